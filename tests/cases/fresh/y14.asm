# CS 3340 semester project: Connect 4, human against computer
#
# To see the game: Tools, Bitmap Display
#   Unit Width 16 / Unit Height 16
#   Display Width 512 / Display Height 512
#   Base address 0x10008000 ($gp)

	.data
gameBoard:	.word	0:42
colCount:	.word	0:7
greeting:	.asciiz	"Hello! You are the red player and the computer is the yellow player.\nGet four pieces in a row before it does.\n"
userPrompt:	.asciiz	"\nWhich column do you want to drop your piece in? (0-6) "
rangeError:	.asciiz	"That number is out of range."
fullError:	.asciiz	"That column has no more room."
compMessage:	.asciiz	"The computer dropped its piece in column "
userWon:	.asciiz	"\nCongratulations, you won!"
compWon:	.asciiz	"\nThe computer won. Better luck next time!"
tieGame:	.asciiz	"\nThe game ended in a tie."

	.text
main:
	li	$v0, 4			# print the greeting
	la	$a0, greeting
	syscall
	jal	drawTubes		# draw the empty board
	li	$s4, 0			# rounds played

userTurn:
	li	$v0, 4			# ask for the column
	la	$a0, userPrompt
	syscall
	li	$v0, 5			# read the column
	syscall
	move	$s0, $v0		# $s0 = column
	la	$a0, rangeError
	blt	$s0, $zero, showError	# too small
	bgt	$s0, 6, showError	# too big
	sll	$t0, $s0, 2
	lw	$t1, colCount($t0)	# pieces in that column
	la	$a0, fullError
	bge	$t1, 6, showError
	li	$s2, 1			# $s2 = 1 for the user
	jal	addPiece
	jal	checkForWin
	la	$a0, userWon
	li	$s5, 0x800000
	beq	$v0, 1, endGame

computerTurn:
	li	$v0, 42			# play next to the user: -1, 0 or +1
	li	$a0, 0
	li	$a1, 3
	syscall
	add	$s0, $s0, $a0
	addi	$s0, $s0, 6
	rem	$s0, $s0, 7		# wrap around the sides
	li	$v0, 4			# tell the user
	la	$a0, compMessage
	syscall
	li	$v0, 1
	move	$a0, $s0
	syscall
	li	$s2, 2			# $s2 = 2 for the computer
	jal	addPiece
	jal	checkForWin
	la	$a0, compWon
	li	$s5, 0x808000
	beq	$v0, 1, endGame
	addi	$s4, $s4, 1		# one more round is over
	blt	$s4, 21, userTurn
	la	$a0, tieGame
	li	$s5, 0x0000FF

endGame:
	li	$v0, 4			# print the result
	syscall
	li	$a0, 0x0000FF		# the tubes turn the color of the winner
	move	$t0, $gp
	addi	$t1, $gp, 4096
recolorLoop:
	lw	$t2, 0($t0)
	bne	$t2, $a0, recolorNext
	sw	$s5, 0($t0)
recolorNext:
	addi	$t0, $t0, 4
	blt	$t0, $t1, recolorLoop
	li	$v0, 10			# exit
	syscall

showError:
	li	$v0, 4
	syscall
	j	userTurn

# addPiece: put piece $s2 on top of column $s0. Sets $s1 = row (0 is the bottom)
addPiece:
	sll	$t0, $s0, 2
	lw	$s1, colCount($t0)
	addi	$t1, $s1, 1
	sw	$t1, colCount($t0)	# one more piece in the column
	mul	$t1, $s1, 28
	add	$t1, $t1, $t0
	sw	$s2, gameBoard($t1)	# save it in the array
	li	$t2, 0xFF0000		# red
	beq	$s2, 1, paintPiece
	li	$t2, 0xFFFF00		# yellow
paintPiece:
	sll	$t0, $s0, 4		# 4 units per column
	sll	$t1, $s1, 9		# 4 units per row
	sub	$t0, $t0, $t1
	add	$t0, $t0, $gp
	sw	$t2, 3336($t0)		# 3 by 3 block
	sw	$t2, 3340($t0)
	sw	$t2, 3344($t0)
	sw	$t2, 3464($t0)
	sw	$t2, 3468($t0)
	sw	$t2, 3472($t0)
	sw	$t2, 3592($t0)
	sw	$t2, 3596($t0)
	sw	$t2, 3600($t0)
	jr	$ra

# checkForWin: look three steps out from the new piece in every direction
checkForWin:
	li	$t8, -1			# change in row
rowStepLoop:
	li	$t9, -1			# change in column
colStepLoop:
	or	$t0, $t8, $t9
	beq	$t0, $zero, nextDirection	# (0,0) is not a direction
	move	$t0, $s1
	move	$t1, $s0
	li	$t2, 1			# the new piece counts as one
stepLoop:
	add	$t0, $t0, $t8
	add	$t1, $t1, $t9
	blt	$t0, $zero, nextDirection
	bgt	$t0, 5, nextDirection
	blt	$t1, $zero, nextDirection
	bgt	$t1, 6, nextDirection
	mul	$t3, $t0, 7
	add	$t3, $t3, $t1
	sll	$t3, $t3, 2
	lw	$t3, gameBoard($t3)
	bne	$t3, $s2, nextDirection
	addi	$t2, $t2, 1
	blt	$t2, 4, stepLoop
	li	$v0, 1			# found four
	jr	$ra
nextDirection:
	addi	$t9, $t9, 1
	ble	$t9, 1, colStepLoop
	addi	$t8, $t8, 1
	ble	$t8, 1, rowStepLoop
	li	$v0, 0			# no win yet
	jr	$ra

# drawTubes: eight blue walls, and a shelf under each row
drawTubes:
	li	$t2, 0x0000FF
	li	$t0, 5			# y
tubeRow:
	li	$t1, 1			# x
tubeDot:
	andi	$t3, $t1, 3
	beq	$t3, 1, tubePaint	# wall
	andi	$t3, $t0, 3
	bne	$t3, 1, tubeSkip	# not a shelf
tubePaint:
	sll	$t3, $t0, 5
	add	$t3, $t3, $t1
	sll	$t3, $t3, 2
	add	$t3, $t3, $gp
	sw	$t2, 0($t3)
tubeSkip:
	addi	$t1, $t1, 1
	ble	$t1, 29, tubeDot
	addi	$t0, $t0, 1
	ble	$t0, 29, tubeRow
	jr	$ra
