        li $t0, 1
        lw $t1, 1($t0)
        li $t2, 2
        .ktext 0x80000180
        mfc0 $k0, $14
        addi $k0, $k0, 4
        mtc0 $k0, $14
        eret
