# Uses every segment, and each form that is shorter in a compact layout.
        .extern shared 8
        .data
first:  .word 3, 4
        .kdata
saved:  .word 9
        .text
        la $t0, first
        li $t1, 4
        la $t2, first($t1)
        lw $t3, first
        lw $t4, first($t1)
        lw $t5, first+4
        sb $t3, shared
        l.s $f1, first
        ulw $t6, first
        li $a0, 10
        li $v0, 9
        syscall
        teq $zero, $zero
        la $t7, shared
