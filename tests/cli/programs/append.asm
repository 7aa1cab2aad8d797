# Reads a file's name, appends "+" to that file, and prints what the file then holds.
        .data
plus:   .ascii "+"
name:   .space 400
held:   .space 100
        .text
        la    $a0, name
        li    $a1, 400
        li    $v0, 8
        syscall
chop:   addi  $a0, $a0, 1
        lbu   $t0, 0($a0)
        bne   $t0, '\n', chop
        sb    $zero, 0($a0)

        la    $a0, name
        li    $a1, 9
        li    $v0, 13
        syscall
        move  $a0, $v0
        la    $a1, plus
        li    $a2, 1
        li    $v0, 15
        syscall
        li    $v0, 16
        syscall

        la    $a0, name
        li    $a1, 0
        li    $v0, 13
        syscall
        move  $a0, $v0
        la    $a1, held
        li    $a2, 99
        li    $v0, 14
        syscall
        la    $a0, held
        li    $v0, 4
        syscall
