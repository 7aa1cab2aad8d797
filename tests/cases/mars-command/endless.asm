        li $a0, '.'
        li $v0, 11
loop:   syscall
        addi $t0, $t0, 1
        j loop
