        .data
hello:  .asciiz "hello"
        .text
        .globl greet
greet:  la $a0, hello
        li $v0, 4
        syscall
        jr $ra
