# Project: Connect 4 against computer
# README: open Bitmap Display. unit width 16, unit height 16, 512 by 512, static data
# We dont use an array, we just check what color the pixel is

.data
display:	.space 4096
welcomeMsg:	.asciiz "Hello! Let's play Connect 4. You are RED and the computer is YELLOW.\n"
userMsg:	.asciiz "Please enter the column you would like to drop your piece in (1-7): "
errorMsg:	.asciiz "Sorry, that is not a valid column.\n"
fullMsg:	.asciiz "Sorry, that column has no space left.\n"
compMsg:	.asciiz "The computer has made its move.\n"
userWinMsg:	.asciiz "Congratulations, you have won!\n"
compWinMsg:	.asciiz "The computer has won!\n"
tieMsg:		.asciiz "There are no more moves. Tie game!\n"

.text
	la $s0, display
	li $s1, 0xFF0000	# red
	li $s2, 0xFFFF00	# yellow
	li $s3, 0xFFFFFF	# white = empty
	li $s4, 0x0033CC	# blue

	# paint rows 6 to 31 blue
	addi $t0, $s0, 768
	addi $t1, $s0, 4096
paintBlue:
	sw $s4, 0($t0)
	addi $t0, $t0, 4
	blt $t0, $t1, paintBlue

	# cut out the slots
	li $t5, 0
slotRow:
	li $t6, 0
slotCol:
	addi $a0, $s0, 1036
	add $a0, $a0, $t5
	add $a0, $a0, $t6
	move $a1, $s3
	jal square
	addi $t6, $t6, 16
	blt $t6, 112, slotCol
	addi $t5, $t5, 512
	blt $t5, 3072, slotRow

	li $v0, 4
	la $a0, welcomeMsg
	syscall

userTurn:
	li $v0, 4
	la $a0, userMsg
	syscall
	li $v0, 5
	syscall
	slti $t0, $v0, 1
	bne $t0, $zero, userError
	slti $t0, $v0, 8
	beq $t0, $zero, userError
	sll $t0, $v0, 4
	add $a0, $s0, $t0
	addi $a0, $a0, 1020	# top slot of the column
	lw $t1, 0($a0)
	bne $t1, $s3, userFull
	move $a1, $s1
	jal dropPiece
	jal checkWinner
	beq $v0, 1, userWins

computerTurn:
	li $a0, 0
	li $a1, 7
	li $v0, 42		# random 0-6
	syscall
	sll $t0, $a0, 4
	add $a0, $s0, $t0
	addi $a0, $a0, 1036
	move $a1, $s2
	jal dropPiece
	jal checkWinner
	beq $v0, 1, compWins
	li $v0, 4
	la $a0, compMsg
	syscall

	# tie if there is no white in the top row
	li $t0, 0
tieLoop:
	add $t1, $s0, $t0
	lw $t1, 1036($t1)
	beq $t1, $s3, userTurn
	addi $t0, $t0, 16
	blt $t0, 112, tieLoop
	li $v0, 4
	la $a0, tieMsg
	syscall
	j endProgram

userError:
	li $v0, 4
	la $a0, errorMsg
	syscall
	j userTurn
userFull:
	li $v0, 4
	la $a0, fullMsg
	syscall
	j userTurn

# move down while the slot under us is white
dropPiece:
	lw $t1, 512($a0)
	bne $t1, $s3, square
	addi $a0, $a0, 512
	j dropPiece
square:
	sw $a1, 0($a0)
	sw $a1, 4($a0)
	sw $a1, 128($a0)
	sw $a1, 132($a0)
	jr $ra

# a0 = address of the new piece, a1 = its color
checkWinner:
	move $s7, $ra
	li $a2, 16
	jal countLine
	li $a2, 512
	jal countLine
	li $a2, 528
	jal countLine
	li $a2, 496
	jal countLine
	li $v0, 0
	jr $s7
countLine:
	li $t2, 1
	move $t0, $a0
forward:
	add $t0, $t0, $a2
	lw $t1, 0($t0)
	bne $t1, $a1, turnAround
	addi $t2, $t2, 1
	j forward
turnAround:
	move $t0, $a0
backward:
	sub $t0, $t0, $a2
	lw $t1, 0($t0)
	bne $t1, $a1, counted
	addi $t2, $t2, 1
	j backward
counted:
	bge $t2, 4, isWin
	jr $ra
isWin:
	li $v0, 1
	jr $s7

userWins:
	li $v0, 4
	la $a0, userWinMsg
	syscall
	j endProgram
compWins:
	li $v0, 4
	la $a0, compWinMsg
	syscall
endProgram:
