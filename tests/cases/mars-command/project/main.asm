        .globl main
main:   jal greet
        li $v0, 10
        syscall
