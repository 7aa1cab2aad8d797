# (student)
# CS447 midterm project

.data
grid:     .byte '-':42
dirs:     .byte 0,1, 0,-1, 1,0, 1,1, -1,-1, 1,-1, -1,1
welcome:  .asciiz "~~~ Connect Four ~~~\nHi! Red (R) and Yellow (Y) take turns dropping checkers.\nFour in a row in any direction wins. Have fun!\n\n"
footer:   .asciiz "=====================\n 1  2  3  4  5  6  7\n\n"
redTurn:  .asciiz "Red's turn. Column (1-7)? "
yelTurn:  .asciiz "Yellow's turn. Column (1-7)? "
tooFar:   .asciiz "Oops, that's off the board.\n"
tooFull:  .asciiz "Oops, no room in that column.\n"
redWon:   .asciiz "Red wins!!\n"
yelWon:   .asciiz "Yellow wins!!\n"
nobody:   .asciiz "Out of spaces, tie game.\n"

.text
main:
    li $v0, 4
    la $a0, welcome
    syscall
    li $s7, 'R'
    li $s6, 42

turn:
    jal printGrid
    beq $s6, $zero, tie
ask:
    la $a0, redTurn
    beq $s7, 'R', askPrint
    la $a0, yelTurn
askPrint:
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    blt $v0, 1, offBoard
    bgt $v0, 7, offBoard
    addi $s1, $v0, -1       # col
    li $s0, 5               # row
findRow:
    mul $t0, $s0, 7
    add $t0, $t0, $s1
    lb $t1, grid($t0)
    beq $t1, '-', place
    addi $s0, $s0, -1
    bgez $s0, findRow
    li $v0, 4
    la $a0, tooFull
    syscall
    j ask
offBoard:
    li $v0, 4
    la $a0, tooFar
    syscall
    j ask
place:
    sb $s7, grid($t0)
    addi $s6, $s6, -1
    jal didWin
    beq $v0, 1, won
    beq $s7, 'R', toYellow
    li $s7, 'R'
    j turn
toYellow:
    li $s7, 'Y'
    j turn

won:
    jal printGrid
    la $a0, redWon
    beq $s7, 'R', goodbye
    la $a0, yelWon
    j goodbye
tie:
    la $a0, nobody
goodbye:
    li $v0, 4
    syscall
    li $v0, 10
    syscall

# walks out from the new checker in every direction
didWin:
    li $t9, 0
nextDir:
    lb $t2, dirs($t9)
    lb $t3, dirs+1($t9)
    move $t4, $s0
    move $t5, $s1
    li $t6, 1
walk:
    add $t4, $t4, $t2
    add $t5, $t5, $t3
    bltz $t4, dirDone
    bgt $t4, 5, dirDone
    bltz $t5, dirDone
    bgt $t5, 6, dirDone
    mul $t0, $t4, 7
    add $t0, $t0, $t5
    lb $t1, grid($t0)
    bne $t1, $s7, dirDone
    addi $t6, $t6, 1
    bne $t6, 4, walk
    li $v0, 1
    jr $ra
dirDone:
    addi $t9, $t9, 2
    blt $t9, 14, nextDir
    li $v0, 0
    jr $ra

printGrid:
    li $t0, 0
    li $t2, 7
    li $v0, 11
cell:
    li $a0, ' '
    syscall
    lb $a0, grid($t0)
    syscall
    li $a0, ' '
    syscall
    addi $t0, $t0, 1
    div $t0, $t2
    mfhi $t1
    bnez $t1, cell
    li $a0, 10
    syscall
    blt $t0, 42, cell
    li $v0, 4
    la $a0, footer
    syscall
    jr $ra
