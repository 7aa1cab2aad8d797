# Where labels, the heap and the start-up code are.
        .data
        .byte 1
moved:
        .word 2
        .byte 3
left:   .space 0
        .word 4
        .byte 5
once:   .align 1
        .word 6
        .byte 7
wide:   .double 1.5
        .align 0
        .byte 8
packed: .word 9
        .data
again:  .half 10:3
        .comm shared 5
        .lcomm small 4
        .extern outside 4
table:  .word moved, left, once, wide, packed, again, shared, small, outside, main, later, show
        .text
main:   move $s2, $ra
        move $a0, $v0
        jal show
        move $a0, $s2
        jal show
        li $s0, 0
next:   lw $a0, table($s0)
        jal show
        addu $s0, 4
        blt $s0, 48, next
        la $t0, later
later:  li $a0, 5
        li $v0, 9
        syscall
        move $a0, $v0
        jal show
        jr $s2

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
