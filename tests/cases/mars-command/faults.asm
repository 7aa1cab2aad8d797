        li $a0, 5
        li $v0, 1
        syscall
        lw $t0, 0($a0)
