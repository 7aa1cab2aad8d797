# Asks for a name and a number, and exits with the number.
        .data
ask:    .asciiz "Name: "
hello:  .asciiz "Hello, "
name:   .space 20
        .text
        la    $a0, ask
        li    $v0, 4
        syscall
        la    $a0, name
        li    $a1, 20
        li    $v0, 8
        syscall
        la    $a0, hello
        li    $v0, 4
        syscall
        la    $a0, name
        syscall
        li    $v0, 5
        syscall
        move  $a0, $v0
        li    $v0, 17
        syscall
