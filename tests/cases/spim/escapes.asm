# Every byte of some strings. SPIM knows few escapes, and keeps the backslash of the rest.
        .data
first:  .ascii "\n\t\"|\\|\r|\q|\x41|\X41|\033|\101|\'"
        .asciiz "cut\000off", "x":2
        .byte 010, 'a'
last:
        .text
main:   la $s0, first
        la $s1, last
next:   lb $a0, ($s0)
        jal show
        addi $s0, 1
        bne $s0, $s1, next
        li $v0, 10
        syscall

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
