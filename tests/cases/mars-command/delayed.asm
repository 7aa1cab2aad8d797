# Gives other results when the instruction after a branch runs first.
        li $t0, 6
        beq $t0, $t0, over
        addi $t1, $t1, 1
over:   jal leaf
        addi $t2, $t2, 1
        addi $t2, $t2, 10
        bne $t0, $t0, over
        addi $t3, $t3, 1
        div $t4, $t0, $t2
        mulo $t5, $t0, $t0
        j one
        j two
one:    addi $t6, $t6, 1
two:    li $v0, 10
        syscall
leaf:   jr $ra
        addi $t7, $t7, 1
