# Changes one of its instructions, then runs code that lies in its data.
        .data
code:   .word 0x200a0063, 0x03e00008    # addi $t2, $zero, 99; jr $ra
        .text
        lw $t0, patch
        addi $t0, $t0, 41
        sw $t0, patch
patch:  addi $t1, $zero, 1
        la $t3, code
        jalr $t3
