# (student), Project 1
.data
cells:    .half 0:42
current:  .word 1
moves:    .word 0
score:    .word 0, 0, 0
# first row, last row, first col, last col, byte step
shapes:   .word 0,5,0,3,2,  0,2,0,6,14,  0,2,0,3,16,  0,2,3,6,12
menuTxt:  .asciiz "\n===== CONNECT 4 =====\n1) New game\n2) How to play\n3) Scores\n4) Quit\nChoice: "
helpTxt:  .asciiz "Take turns dropping pieces. The board shows 1 for P1, 2 for P2 and 0 for empty.\nFour in any direction wins.\n"
hiTxt:    .asciiz "Welcome, players!\n"
pTxt:     .asciiz "P"
colTxt:   .asciiz " enter column [0-6]> "
errTxt:   .asciiz "ERROR: illegal move\n"
winTxt:   .asciiz " wins this round!\n"
tieTxt:   .asciiz "This round is a tie.\n"
dashTxt:  .asciiz " - "
.text
main:
    la $a0, hiTxt
    li $v0, 4
    syscall
menu:
    la $a0, menuTxt
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    beq $v0, 1, newGame
    beq $v0, 2, help
    beq $v0, 3, scores
    bne $v0, 4, menu
    li $v0, 10
    syscall
help:
    la $a0, helpTxt
    li $v0, 4
    syscall
    j menu
scores:
    lw $a0, score + 4
    li $v0, 1
    syscall
    la $a0, dashTxt
    li $v0, 4
    syscall
    lw $a0, score + 8
    li $v0, 1
    syscall
    j menu
newGame:
    jal resetGame
    jal drawBoard
play:
    jal sayPlayer
    la $a0, colTxt
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    bltz $v0, illegal
    bgt $v0, 6, illegal
    sll $t0, $v0, 1
    addi $t0, $t0, 70
seek:
    lh $t1, cells($t0)
    beqz $t1, found
    subi $t0, $t0, 14
    bgez $t0, seek
illegal:
    la $a0, errTxt
    li $v0, 4
    syscall
    j play
found:
    lw $t1, current
    sh $t1, cells($t0)
    jal drawBoard
    jal anyFour
    bnez $v0, roundWon
    lw $t0, moves
    addi $t0, $t0, 1
    sw $t0, moves
    bge $t0, 42, roundTied
    lw $t1, current
    li $t2, 3
    sub $t1, $t2, $t1
    sw $t1, current
    j play
roundWon:
    jal sayPlayer
    la $a0, winTxt
    li $v0, 4
    syscall
    lw $t0, current
    sll $t0, $t0, 2
    lw $t1, score($t0)
    addi $t1, $t1, 1
    sw $t1, score($t0)
    j menu
roundTied:
    la $a0, tieTxt
    li $v0, 4
    syscall
    j menu

resetGame:
    li $t0, 0
resetLoop:
    sh $zero, cells($t0)
    addi $t0, $t0, 2
    blt $t0, 84, resetLoop
    li $t0, 1
    sw $t0, current
    jr $ra

sayPlayer:
    la $a0, pTxt
    li $v0, 4
    syscall
    lw $a0, current
    li $v0, 1
    syscall
    jr $ra

anyFour:
    la $t9, shapes
    addi $t8, $t9, 80
eachShape:
    lw $t0, 0($t9)
    lw $t7, 16($t9)
eachRow:
    lw $t1, 8($t9)
eachCol:
    mul $t2, $t0, 7
    add $t2, $t2, $t1
    sll $t2, $t2, 1
    lh $v0, cells($t2)
    add $t2, $t2, $t7
    lh $t3, cells($t2)
    and $v0, $v0, $t3
    add $t2, $t2, $t7
    lh $t3, cells($t2)
    and $v0, $v0, $t3
    add $t2, $t2, $t7
    lh $t3, cells($t2)
    and $v0, $v0, $t3
    bnez $v0, fourDone
    addi $t1, $t1, 1
    lw $t3, 12($t9)
    ble $t1, $t3, eachCol
    addi $t0, $t0, 1
    lw $t3, 4($t9)
    ble $t0, $t3, eachRow
    addi $t9, $t9, 20
    bne $t9, $t8, eachShape
fourDone:
    jr $ra

drawBoard:
    li $t0, 0
drawRow:
    li $a0, 10
    li $v0, 11
    syscall
    addi $t1, $t0, 14
drawCell:
    lh $a0, cells($t0)
    li $v0, 1
    syscall
    li $a0, 9
    li $v0, 11
    syscall
    addi $t0, $t0, 2
    bne $t0, $t1, drawCell
    bne $t0, 84, drawRow
    li $a0, 10
    syscall
    jr $ra
