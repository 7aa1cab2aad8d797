#Connect Four (started from my tic tac toe lab)
#set bitmap to 4x4 units, 512x512, base 0x10010000
.data
screen:	.space 65536
spots:	.space 168
intro:	.asciiz "Connect Four. X goes first. Columns are numbered 1 to 7 from the left.\n"
turnA:	.asciiz "It is "
turnB:	.asciiz "'s turn. Enter column number: "
oops:	.asciiz "ERROR: out of range\n"
oops2:	.asciiz "ERROR: column filled\n"
winTxt:	.asciiz " has won the game\n"
catTxt:	.asciiz "Cat's game! It is a tie\n"

.text
main:
	addi $s7, $zero, 0x00ffffff	#everything is white
	la $s6, screen
	jal drawGrid
	addi $v0, $zero, 4
	la $a0, intro
	syscall
	addi $s0, $zero, 88		#X
	addi $s1, $zero, 0		#number of marks

takeTurn:
	addi $v0, $zero, 4
	la $a0, turnA
	syscall
	addi $v0, $zero, 11
	add $a0, $zero, $s0
	syscall
	addi $v0, $zero, 4
	la $a0, turnB
	syscall
	addi $v0, $zero, 5
	syscall
	blt $v0, 1, rangeError
	bgt $v0, 7, rangeError
	addi $s2, $v0, -1		#col
	addi $s3, $zero, 5		#row
findRow:
	mul $t0, $s3, 7
	add $t0, $t0, $s2
	sll $t0, $t0, 2
	lw $t1, spots($t0)
	beq $t1, $zero, foundRow
	addi $s3, $s3, -1
	bgez $s3, findRow
	addi $v0, $zero, 4
	la $a0, oops2
	syscall
	j swap
foundRow:
	sw $s0, spots($t0)
	addi $s1, $s1, 1
	#top left corner of the mark
	sll $t0, $s3, 13
	sll $t1, $s2, 6
	add $a0, $t0, $t1
	addi $a0, $a0, 10284
	add $a0, $a0, $s6
	beq $s0, 79, itsO
	jal drawX
	j drawn
itsO:	jal drawO
drawn:	jal checkAll
	beq $s1, 42, cats
swap:	addi $t0, $zero, 167		#88+79
	sub $s0, $t0, $s0
	j takeTurn
rangeError:
	addi $v0, $zero, 4
	la $a0, oops
	syscall
	j takeTurn

drawGrid:
	addi $t0, $s6, 8736		#x=8 y=17
	addi $t1, $zero, 7
hLines:	addi $t2, $zero, 0
hLine:	add $t3, $t0, $t2
	sw $s7, 0($t3)
	addi $t2, $t2, 4
	ble $t2, 448, hLine
	addi $t0, $t0, 8192
	addi $t1, $t1, -1
	bne $t1, $zero, hLines
	addi $t0, $s6, 8736
	addi $t1, $zero, 8
vLines:	addi $t2, $zero, 0
vLine:	add $t3, $t0, $t2
	sw $s7, 0($t3)
	addi $t2, $t2, 512
	blt $t2, 49152, vLine
	addi $t0, $t0, 64
	addi $t1, $t1, -1
	bne $t1, $zero, vLines
	jr $ra

drawX:
	addi $t1, $a0, 40
	addi $t2, $zero, 11
xLoop:	sw $s7, 0($a0)
	sw $s7, 0($t1)
	addi $a0, $a0, 516
	addi $t1, $t1, 508
	addi $t2, $t2, -1
	bne $t2, $zero, xLoop
	jr $ra

drawO:
	add $t0, $zero, $a0
	add $t1, $zero, $a0
	addi $t2, $zero, 7
oLoop:	sw $s7, 8($t0)			#top
	sw $s7, 5128($t0)		#bottom
	sw $s7, 1024($t1)		#left
	sw $s7, 1064($t1)		#right
	addi $t0, $t0, 4
	addi $t1, $t1, 512
	addi $t2, $t2, -1
	bne $t2, $zero, oLoop
	sw $s7, 516($a0)
	sw $s7, 548($a0)
	sw $s7, 4612($a0)
	sw $s7, 4644($a0)
	jr $ra

#a0 first row, a1 last row, a2 last col, a3 step
checkAll:
	add $s5, $zero, $ra
	li $a0, 0			#across
	li $a1, 5
	li $a2, 3
	li $a3, 4
	jal sweep
	li $a0, 0			#down
	li $a1, 2
	li $a2, 6
	li $a3, 28
	jal sweep
	li $a0, 0			#down right
	li $a1, 2
	li $a2, 3
	li $a3, 32
	jal sweep
	li $a0, 4			#up right
	li $a1, 5
	li $a2, 3
	li $a3, -24
	jal sweep
	jr $s5

sweep:	li $t0, 0
sweep2:	mul $t1, $a0, 7
	add $t1, $t1, $t0
	sll $t1, $t1, 2
	li $t2, 4
sweep3:	lw $t3, spots($t1)
	bne $t3, $s0, sweep4
	add $t1, $t1, $a3
	addi $t2, $t2, -1
	bne $t2, $zero, sweep3
	j winner
sweep4:	addi $t0, $t0, 1
	ble $t0, $a2, sweep2
	addi $a0, $a0, 1
	ble $a0, $a1, sweep
	jr $ra

winner:	addi $v0, $zero, 11
	add $a0, $zero, $s0
	syscall
	addi $v0, $zero, 4
	la $a0, winTxt
	syscall
	addi $v0, $zero, 17
	addi $a0, $zero, 0
	syscall
cats:	addi $v0, $zero, 4
	la $a0, catTxt
	syscall
	addi $v0, $zero, 10
	syscall
