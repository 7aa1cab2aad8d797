        .data
        .byte 200
        .unheard_of
        .text
        .set noreorder
        li $a0, 4294967298
        li $v0, 1
        syscall
