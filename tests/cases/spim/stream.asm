# Each read leaves what it has no room for, and finds nothing at the end.
        .data
buffer: .space 16
        .text
main:   li $a1, 4
        jal string
        jal integer
        jal character
        jal character
        jal character
        li $a1, 1
        jal string
        jal integer
        jal integer
        jal integer
        jal real
        jal real
        jal real
        li $a1, 2
        jal string
        jal character
        jal character
        li $a0, 0
        la $a1, buffer
        li $a2, 3
        li $v0, 14
        syscall
        move $a0, $v0
        jal show
        li $a1, 16
        jal string
        jal integer
        jal character
        li $a1, 16
        jal string
        li $v0, 10
        syscall

string: la $a0, buffer
        li $v0, 8
        syscall
        li $v0, 4
        syscall
        move $a0, $a1
        j show

real:   li $v0, 7
        syscall
        mov.d $f12, $f0
        li $v0, 3
        syscall
        li $a0, 0
        j show

integer:
        li $v0, 5
        b read
character:
        li $v0, 12
read:   syscall
        move $a0, $v0

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
