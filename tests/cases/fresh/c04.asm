#TicTacToe GUI version (pop ups)
.data
Welcome: .asciiz "Welcome to Tic Tac Toe! X goes first."
Screen: .ascii "1 | 2 | 3\n"
        .ascii "4 | 5 | 6\n"
        .ascii "7 | 8 | 9\n"
Tail:   .ascii "\nPlayer "
Who:    .asciiz "X choose a box:"
Oops: .asciiz "That box is not available"
XWon: .asciiz "\nPlayer X won the game"
OWon: .asciiz "\nPlayer O won the game"
Tied: .asciiz "\nNobody won the game"
.text
Main:
    la $a0, Welcome
    li $a1, 1
    li $v0, 55
    syscall
    la $s7, Screen
    li $s5, 88
Turn:
    sb $s5, Who
    la $a0, Screen
    li $v0, 51
    syscall
    beq $a1, -2, Quit     #cancel button
    bnez $a1, Error
    blt $a0, 1, Error
    bgt $a0, 9, Error
    addi $a0, $a0, -1
    li $t0, 3
    div $a0, $t0
    mflo $t1
    mfhi $t2
    mul $t1, $t1, 10
    mul $t2, $t2, 4
    add $t3, $t1, $t2
    add $t3, $t3, $s7
    lb $t4, ($t3)
    bgt $t4, 57, Error
    sb $s5, ($t3)
    addi $s6, $s6, 1
    beq $s6, 9, Tie
    add $a0, $s7, $t1     #the row they played in
    li $a1, 4
    jal Line
    add $a0, $s7, $t2     #the column
    li $a1, 10
    jal Line
    move $a0, $s7
    li $a1, 14
    jal Line
    addi $a0, $s7, 8
    li $a1, 6
    jal Line
    li $t0, 167
    sub $s5, $t0, $s5
    j Turn
Error:
    la $a0, Oops
    li $a1, 0
    li $v0, 55
    syscall
    j Turn
Line:
    li $t5, 3
L2: lb $t6, ($a0)
    bne $t6, $s5, Back
    add $a0, $a0, $a1
    addi $t5, $t5, -1
    bnez $t5, L2
    la $a1, XWon
    beq $s5, 88, Finish
    la $a1, OWon
    j Finish
Back: jr $ra
Tie:
    la $a1, Tied
Finish:
    sb $zero, Tail
    la $a0, Screen
    li $v0, 59
    syscall
Quit:
    li $v0, 10
    syscall
