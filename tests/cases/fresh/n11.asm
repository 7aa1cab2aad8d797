# Noughts-and-crosses style Connect 4
# Bitmap display: 512 x 512, unit width 8, unit height 8, base address 0x10010000 (static data)
.data
frameBuffer:	.space 16384
slots:		.word 0:42
nextFree:	.word 35,36,37,38,39,40,41
moveCount:	.word 0
winsOne:	.word 0
winsTwo:	.word 0
cross:		.ascii "x...x.x.x...x...x.x.x...x"
ring:		.ascii ".xxx.x...xx...xx...x.xxx."
dirTable:	.word 0,1,1,0,1,1,1,-1
welcomeMsg:	.asciiz "Welcome to Connect 4. Player 1 has the crosses, player 2 the rings.\n"
modeMsg:	.asciiz "How many human players (1 or 2)? "
playerMsg:	.asciiz "Player "
columnMsg:	.asciiz " - column (1-7): "
invalidMsg:	.asciiz "Invalid column, try again.\n"
winMsg:		.asciiz " wins!\n"
drawMsg:	.asciiz "Draw!\n"
scoreMsg:	.asciiz "Games so far  P1: "
scoreMsg2:	.asciiz "  P2: "
againMsg:	.asciiz "\nEnter 1 to play again, 0 to stop: "
.text
main:
	li $v0, 4
	la $a0, welcomeMsg
	syscall
askMode:
	li $v0, 4
	la $a0, modeMsg
	syscall
	li $v0, 5
	syscall
	blt $v0, 1, askMode
	bgt $v0, 2, askMode
	move $s6, $v0
newGame:
	jal resetGame
	li $s0, 1
takeTurn:
	ble $s0, $s6, humanMove
computerMove:
	li $v0, 42
	li $a0, 0
	li $a1, 7
	syscall
	sll $t0, $a0, 2
	lw $s1, nextFree($t0)
	bltz $s1, computerMove
	j makeMove
humanMove:
	jal printPlayer
	la $a0, columnMsg
	syscall
	li $v0, 5
	syscall
	blt $v0, 1, invalid
	bgt $v0, 7, invalid
	subi $t0, $v0, 1
	sll $t0, $t0, 2
	lw $s1, nextFree($t0)
	bgez $s1, makeMove
invalid:
	li $v0, 4
	la $a0, invalidMsg
	syscall
	j humanMove
makeMove:
	subi $t1, $s1, 7
	sw $t1, nextFree($t0)
	sll $t1, $s1, 2
	sw $s0, slots($t1)
	div $s2, $s1, 7
	mfhi $s3
	jal drawToken
	jal checkForWin
	beq $v0, 1, playerWon
	lw $t0, moveCount
	addi $t0, $t0, 1
	sw $t0, moveCount
	xori $s0, $s0, 3
	blt $t0, 42, takeTurn
	li $v0, 4
	la $a0, drawMsg
	syscall
	j showScores
playerWon:
	jal printPlayer
	la $a0, winMsg
	syscall
	sll $t0, $s0, 2
	lw $t1, moveCount($t0)		# winsOne or winsTwo
	addi $t1, $t1, 1
	sw $t1, moveCount($t0)
showScores:
	la $a0, scoreMsg
	syscall
	li $v0, 1
	lw $a0, winsOne
	syscall
	li $v0, 4
	la $a0, scoreMsg2
	syscall
	li $v0, 1
	lw $a0, winsTwo
	syscall
	li $v0, 4
	la $a0, againMsg
	syscall
	li $v0, 5
	syscall
	beq $v0, 1, newGame
	li $v0, 10
	syscall

printPlayer:
	li $v0, 4
	la $a0, playerMsg
	syscall
	li $v0, 1
	move $a0, $s0
	syscall
	li $v0, 4
	jr $ra

resetGame:
	li $t0, 0
clearLoop:
	sw $zero, frameBuffer($t0)	# the picture and then the slots
	addi $t0, $t0, 4
	blt $t0, 16552, clearLoop
	li $t0, 0
	li $t1, 35
freeLoop:
	sw $t1, nextFree($t0)
	addi $t0, $t0, 4
	addi $t1, $t1, 1
	blt $t1, 42, freeLoop
	li $t3, 0x909090
	li $t0, 0
gridLoop:
	srl $t1, $t0, 6
	andi $t2, $t0, 63
	bgt $t2, 56, gridNext
	andi $t1, $t1, 7
	andi $t2, $t2, 7
	beqz $t1, gridDot
	bnez $t2, gridNext
gridDot:
	sll $t1, $t0, 2
	sw $t3, frameBuffer+2060($t1)
gridNext:
	addi $t0, $t0, 1
	blt $t0, 3136, gridLoop
	jr $ra

drawToken:
	la $t0, cross
	li $t1, 0xFF4060
	beq $s0, 1, haveShape
	la $t0, ring
	li $t1, 0x40C0FF
haveShape:
	sll $t2, $s2, 11
	sll $t3, $s3, 5
	add $t2, $t2, $t3
	li $t3, 5
shapeRow:
	li $t4, 5
shapeCol:
	lb $t5, 0($t0)
	bne $t5, 'x', shapeSkip
	sw $t1, frameBuffer+2580($t2)
shapeSkip:
	addi $t0, $t0, 1
	addi $t2, $t2, 4
	subi $t4, $t4, 1
	bgtz $t4, shapeCol
	addi $t2, $t2, 236
	subi $t3, $t3, 1
	bgtz $t3, shapeRow
	jr $ra

checkForWin:
	li $t9, 0
dirLoop:
	lw $t7, dirTable($t9)
	lw $t8, dirTable + 4($t9)
	li $t6, 1
	li $t5, 2
sideLoop:
	move $t0, $s2
	move $t1, $s3
stepLoop:
	add $t0, $t0, $t7
	add $t1, $t1, $t8
	bltz $t0, sideDone
	bgt $t0, 5, sideDone
	bltz $t1, sideDone
	bgt $t1, 6, sideDone
	mul $t2, $t0, 7
	add $t2, $t2, $t1
	sll $t2, $t2, 2
	lw $t2, slots($t2)
	bne $t2, $s0, sideDone
	addi $t6, $t6, 1
	j stepLoop
sideDone:
	neg $t7, $t7
	neg $t8, $t8
	subi $t5, $t5, 1
	bgtz $t5, sideLoop
	sge $v0, $t6, 4
	bnez $v0, checkDone
	addi $t9, $t9, 8
	blt $t9, 32, dirLoop
checkDone:
	jr $ra
