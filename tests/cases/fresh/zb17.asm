# CONNECT FOUR - Computer Architecture semester project, group 3
# Instructions: open Tools -> Bitmap Display, set unit width/height to 8,
# display width 512 and display height 512, base address = $gp, connect, run.

.data
# one array per column, the first word is how many coins it has
col1:	.word 0:8
col2:	.word 0:8
col3:	.word 0:8
col4:	.word 0:8
col5:	.word 0:8
col6:	.word 0:8
col7:	.word 0:8
spare:	.word 0:32
coins:	.word 0

userColor:	.word 0xFF0000
compColor:	.word 0x00FF00
gridColor:	.word 0xFFFFFF

rules:		.asciiz "Connect Four: you (red) against the computer (green).\nCoins fall to the lowest open square. Four touching in any direction wins.\n"
userPrompt:	.asciiz "Enter the column for your coin (1 to 7): "
invalidText:	.asciiz "Invalid column number.\n"
fullText:	.asciiz "Column is already full.\n"
compText:	.asciiz "The computer has made its move.\n"
userWinText:	.asciiz "Congratulations, you beat the computer!\n"
compWinText:	.asciiz "Sorry, the computer won.\n"
drawText:	.asciiz "The game is a draw.\n"

.text
main:
	li $v0, 4			# print the rules
	la $a0, rules
	syscall
	jal drawGrid

gameLoop:
	jal userMove
	lw $a1, userColor
	jal addCoin
	jal checkForWin
	la $a0, userWinText
	beq $v0, 1, endGame

	jal computerMove
	lw $a1, compColor
	jal addCoin
	jal checkForWin
	la $a0, compWinText
	beq $v0, 1, endGame

	lw $t0, coins
	blt $t0, 42, gameLoop
	la $a0, drawText
endGame:
	li $v0, 4			# print result
	syscall
	li $v0, 10			# exit
	syscall

userMove:
	li $v0, 4			# prompt
	la $a0, userPrompt
	syscall
	li $v0, 5			# read column
	syscall
	addi $s0, $v0, -1		# make it an index
	blt $s0, 0, invalidColumn
	bgt $s0, 7, invalidColumn
	sll $t0, $s0, 5			# 32 bytes per column
	lw $t0, col1($t0)		# coins in there
	beq $t0, 6, fullColumn
	jr $ra
invalidColumn:
	li $v0, 4
	la $a0, invalidText
	syscall
	j userMove
fullColumn:
	li $v0, 4
	la $a0, fullText
	syscall
	j userMove

computerMove:
	li $v0, 32			# wait half a second
	li $a0, 500
	syscall
pickColumn:
	li $v0, 41			# random int
	li $a0, 0
	syscall
	li $t0, 7
	divu $a0, $t0
	mfhi $s0			# 0 to 6
	sll $t0, $s0, 5
	lw $t0, col1($t0)
	beq $t0, 6, pickColumn
	li $v0, 4
	la $a0, compText
	syscall
	jr $ra

# $s0 = column, $a1 = color
addCoin:
	lw $t0, coins
	addi $t0, $t0, 1
	sw $t0, coins
	sll $t0, $s0, 5
	lw $t1, col1($t0)
	addi $t1, $t1, 1		# new height
	sw $t1, col1($t0)
	sll $t2, $t1, 2
	add $t0, $t0, $t2
	sw $a1, col1($t0)		# store the coin

	li $t2, 7
	sub $t2, $t2, $t1
	sll $t2, $t2, 11		# y
	sll $t3, $s0, 5			# x
	add $t2, $t2, $t3
	add $t2, $t2, $gp
	addi $t2, $t2, 520		# margin inside the square
	li $t3, 5
coinRow:
	sw $a1, 0($t2)
	sw $a1, 4($t2)
	sw $a1, 8($t2)
	sw $a1, 12($t2)
	sw $a1, 16($t2)
	addi $t2, $t2, 256
	addi $t3, $t3, -1
	bgtz $t3, coinRow
	jr $ra

drawGrid:
	lw $t9, gridColor
	li $t0, 0			# y
gridY:
	li $t1, 0			# x
gridX:
	andi $t2, $t0, 7
	andi $t3, $t1, 7
	mul $t2, $t2, $t3
	bnez $t2, noPixel		# only every 8th row / column
	sll $t2, $t0, 8
	sll $t3, $t1, 2
	add $t2, $t2, $t3
	add $t2, $t2, $gp
	sw $t9, 2048($t2)
noPixel:
	addi $t1, $t1, 1
	ble $t1, 56, gridX
	addi $t0, $t0, 1
	ble $t0, 48, gridY
	jr $ra

# $a1 = color to look for
checkForWin:
	li $v0, 1
	la $t0, col1
	la $t9, spare
nextSquare:
	lw $t1, 0($t0)
	bne $t1, $a1, skipSquare
	lw $t1, 4($t0)			# up
	bne $t1, $a1, tryRight
	lw $t1, 8($t0)
	bne $t1, $a1, tryRight
	lw $t1, 12($t0)
	beq $t1, $a1, checkDone
tryRight:
	lw $t1, 32($t0)
	bne $t1, $a1, tryUpRight
	lw $t1, 64($t0)
	bne $t1, $a1, tryUpRight
	lw $t1, 96($t0)
	beq $t1, $a1, checkDone
tryUpRight:
	lw $t1, 36($t0)
	bne $t1, $a1, tryDownRight
	lw $t1, 72($t0)
	bne $t1, $a1, tryDownRight
	lw $t1, 108($t0)
	beq $t1, $a1, checkDone
tryDownRight:
	lw $t1, 28($t0)
	bne $t1, $a1, skipSquare
	lw $t1, 56($t0)
	bne $t1, $a1, skipSquare
	lw $t1, 84($t0)
	beq $t1, $a1, checkDone
skipSquare:
	addi $t0, $t0, 4
	blt $t0, $t9, nextSquare
	li $v0, 0
checkDone:
	jr $ra
