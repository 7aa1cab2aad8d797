# The flags of an open are those of Linux.
        .data
name:   .asciiz "scores.txt"
text:   .ascii "abcdef"
        .align 2
buffer: .space 16
flags:  .word 0, 1, 0x41, 0xc1, 0x401, 2, 0, 9, 0, 0x202, 0
        .text
main:   li $s0, 0
next:   la $a0, name
        lw $a1, flags($s0)
        li $a2, 0x1a4
        li $v0, 13
        jal call
        move $a0, $s1
        srl $a1, $s0, 3
        la $a1, text($a1)
        li $a2, 1
        move $s2, $s1
        li $v0, 15
        jal call
        move $a0, $s2
        la $a1, buffer
        li $a2, 8
        li $v0, 14
        jal call
        lw $a0, buffer
        jal show
        move $a0, $s2
        li $v0, 16
        jal call
        addi $s0, 4
        blt $s0, 44, next
        li $v0, 10
        syscall

call:   syscall
        move $s1, $v0
        move $a0, $v0

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
