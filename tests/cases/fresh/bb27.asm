# Connect Four
# board is 9 wide and 8 tall with a border of 9s so I dont go off the edge

.data
board:  .byte 9,9,9,9,9,9,9,9,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,0,0,0,0,0,0,0,9
        .byte 9,9,9,9,9,9,9,9,9
height: .byte 0,0,0,0,0,0,0,0,0,0
welcome: .asciiz "Welcome to Connect Four\nDrop pieces and make 4 in a row\n"
header: .asciiz "\n1 2 3 4 5 6 7\n"
blank:  .asciiz "_ "
one:    .asciiz "P1 "
two:    .asciiz "P2 "
newline: .asciiz "\n"
turn1:  .asciiz "Player 1 choose column 1-7: "
turn2:  .asciiz "Player 2 choose column 1-7: "
range:  .ascii "That is out of range.\n"
full:   .asciiz "That column is full.\n"
win1:   .asciiz "Player 1 has won the game"
win2:   .asciiz "Player 2 has won the game"
tie:    .asciiz "The game is tied"

.text
main:
        li $v0, 4
        la $a0, welcome
        syscall
        li $s0, 2
        li $s4, 0
        jal printBoard
switch:
        li $t0, 3
        sub $s0, $t0, $s0
getMove:
        la $a0, turn1
        beq $s0, 1, getMove2
        la $a0, turn2
getMove2:
        li $v0, 4
        syscall
        li $v0, 5
        syscall
        move $s1, $v0
        blt $s1, 1, outOfRange
        bgt $s1, 8, outOfRange
        lb $t0, height($s1)
        beq $t0, 6, isFull
        addi $t0, $t0, 1
        sb $t0, height($s1)
        mul $s2, $t0, 9
        add $s2, $s2, $s1
        sb $s0, board($s2)
        addi $s4, $s4, 1
        jal printBoard

        li $s3, 1
direction:
        li $t5, 1
        add $t0, $s2, $s3
plusSide:
        lb $t1, board($t0)
        bne $t1, $s0, plusDone
        addi $t5, $t5, 1
        add $t0, $t0, $s3
        j plusSide
plusDone:
        sub $t0, $s2, $s3
minusSide:
        lb $t1, board($t0)
        bne $t1, $s0, minusDone
        addi $t5, $t5, 1
        sub $t0, $t0, $s3
        j minusSide
minusDone:
        bge $t5, 4, won
        bne $s3, 1, notFirst
        li $s3, 7
notFirst:
        addi $s3, $s3, 1          # 1 then 8 9 10
        ble $s3, 10, direction
        blt $s4, 42, switch
        la $a0, tie
        j gameOver

outOfRange:
        li $v0, 4
        la $a0, range
        syscall
        j getMove
isFull:
        li $v0, 4
        la $a0, full
        syscall
        j switch

printBoard:
        li $v0, 4
        la $a0, header
        syscall
        li $t0, 55
printCell:
        lb $t1, board($t0)
        la $a0, blank
        beq $t1, 0, printIt
        la $a0, one
        beq $t1, 1, printIt
        la $a0, two
printIt:
        syscall
        addi $t0, $t0, 1
        rem $t2, $t0, 9
        bne $t2, 8, printCell
        la $a0, newline
        syscall
        addi $t0, $t0, -16
        bgt $t0, 9, printCell
        jr $ra

won:
        la $a0, win1
        beq $s0, 1, gameOver
        la $a0, win2
gameOver:
        li $v0, 4
        syscall
