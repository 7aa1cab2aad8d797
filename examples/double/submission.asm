# An answer to the same task as double.asm, with a mistake for its test cases to find.
        .data
prompt: .asciiz "Number: "
answer: .asciiz "Twice that is "

        .text
main:   la    $a0, prompt
        li    $v0, 4            # print a string
        syscall
        li    $v0, 5            # read an integer
        syscall
        abs   $t0, $v0
        sll   $t0, $t0, 1

        la    $a0, answer
        li    $v0, 4
        syscall
        move  $a0, $t0
        li    $v0, 1            # print an integer
        syscall
        li    $a0, '\n'
        li    $v0, 11           # print a character
        syscall
        li    $v0, 10           # exit
        syscall
