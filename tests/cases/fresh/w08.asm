# Assembly Language Lab - Final
# Connect 4 (two players)
# - Unit width in pixels: 4
# - Unit height in pixels: 4
# - Display width in pixels: 512
# - Display height in pixels: 256
# - Base Address for Display: 0x10008000 ($gp)
# Each player's unused pieces are stacked at the side of the board.

.data
displayAddress: .word 0x10008000
colX:	.word 33, 42, 51, 60, 69, 78, 87
rowY:	.word 52, 43, 34, 25, 16, 16
col0:	.space 8
col1:	.space 8
col2:	.space 8
col3:	.space 8
col4:	.space 8
col5:	.space 8
col6:	.space 8
filled:	.byte 0,0,0,0,0,0,0,0
name1:	.space 24
name2:	.space 24
cup:	.byte 0xff, 0xbd, 0xbd, 0x7e, 0x3c, 0x18, 0x18, 0x7e
banner:	.asciiz "Welcome to Connect 4! Line up four of your pieces before your friend does.\n"
who1:	.asciiz "Name of player 1 (black): "
who2:	.asciiz "Name of player 2 (red): "
goMsg:	.asciiz ", which column? (1 to 7) "
errMsg:	.asciiz "You can't put a piece there.\n"
winMsg:	.asciiz " has won the game!\n"
tieMsg:	.asciiz "Out of pieces. Nobody wins, it's a tie.\n"

.text
main:
	li $v0, 4
	la $a0, banner
	syscall
	la $a0, who1
	la $a2, name1
	jal getName
	la $a0, who2
	la $a2, name2
	jal getName

	li $a0, 0			# felt
	li $a1, 0
	li $a2, 128
	li $a3, 64
	li $v1, 0x2e7d32
	jal rect
	li $a0, 31			# wooden frame
	li $a1, 5
	li $a2, 65
	li $a3, 56
	li $v1, 0x8d5a2b
	jal rect
	li $a2, 7
	li $a3, 7
	li $v1, 0xf5deb3
	li $a1, 7
slotRows:
	li $a0, 33
slotCols:
	jal rect
	addi $a0, $a0, 9
	ble $a0, 87, slotCols
	addi $a1, $a1, 9
	ble $a1, 52, slotRows
	li $a2, 10
	li $a3, 1
	li $a1, 20
stacks:
	li $a0, 10
	li $v1, 0x111111
	jal rect
	li $a0, 108
	li $v1, 0xcc0000
	jal rect
	addi $a1, $a1, 2
	ble $a1, 60, stacks

	li $s0, 0			# move number
gameLoop:
	la $s1, name1
	li $s2, 0x111111
	li $s3, 10
	andi $s4, $s0, 1
	beq $s4, $zero, prompt
	la $s1, name2
	li $s2, 0xcc0000
	li $s3, 108
prompt:
	addi $s4, $s4, 1
	li $v0, 4
	move $a0, $s1
	syscall
	la $a0, goMsg
	syscall
	li $v0, 5
	syscall
	blez $v0, error
	slti $t0, $v0, 8
	beq $t0, $zero, error
	addi $t0, $v0, -1
	lb $t1, filled($t0)
	beq $t1, 6, error
	addi $t2, $t1, 1
	sb $t2, filled($t0)
	sll $t2, $t0, 3
	add $t2, $t2, $t1
	sb $s4, col0($t2)

	sll $t0, $t0, 2			# draw the piece
	lw $a0, colX($t0)
	sll $t1, $t1, 2
	lw $a1, rowY($t1)
	addi $a0, $a0, 1
	addi $a1, $a1, 1
	li $a2, 5
	li $a3, 5
	move $v1, $s2
	jal rect
	move $a0, $s3			# and take one off the stack
	andi $a1, $s0, 0xfe
	addi $a1, $a1, 20
	li $a2, 10
	li $a3, 1
	li $v1, 0x2e7d32
	jal rect

	li $a0, 1
	jal runs
	li $a0, 8
	jal runs
	li $a0, 7
	jal runs
	li $a0, 9
	jal runs
	addi $s0, $s0, 1
	blt $s0, 42, gameLoop
	li $v0, 4
	la $a0, tieMsg
	syscall
	j end
error:
	li $v0, 4
	la $a0, errMsg
	syscall
	j gameLoop

winner:					# trophy over the winner's stack
	li $a2, 1
	li $a3, 1
	li $v1, 0xffd700
	li $s5, 0
cupLoop:
	srl $a1, $s5, 3
	lbu $t0, cup($a1)
	andi $a0, $s5, 7
	srlv $t0, $t0, $a0
	andi $t0, $t0, 1
	beq $t0, $zero, cupSkip
	add $a0, $a0, $s3
	addi $a0, $a0, 1
	addi $a1, $a1, 7
	jal rect
cupSkip:
	addi $s5, $s5, 1
	blt $s5, 64, cupLoop
	li $v0, 4
	move $a0, $s1
	syscall
	la $a0, winMsg
	syscall
end:
	li $v0, 10
	syscall

# counts runs of player $s4 that are $a0 bytes apart
runs:
	li $t0, 0
runStart:
	move $t1, $t0
	li $t2, 0
runLoop:
	bge $t1, 56, runNext
	lb $t3, col0($t1)
	bne $t3, $s4, runNext
	addi $t2, $t2, 1
	beq $t2, 4, winner
	add $t1, $t1, $a0
	j runLoop
runNext:
	addi $t0, $t0, 1
	blt $t0, 56, runStart
	jr $ra

getName:
	li $v0, 4
	syscall
	move $a0, $a2
	li $a1, 24
	li $v0, 8
	syscall
chop:
	lbu $t0, 0($a0)
	addi $a0, $a0, 1
	bgt $t0, 10, chop
	sb $zero, -1($a0)
	jr $ra

# x, y, w, h in $a0-$a3, colour in $v1
rect:
	lw $t4, displayAddress
	sll $t5, $a1, 9
	add $t4, $t4, $t5
	sll $t5, $a0, 2
	add $t4, $t4, $t5
	move $t5, $a3
rectRow:
	move $t6, $t4
	move $t7, $a2
rectPixel:
	sw $v1, 0($t6)
	addi $t6, $t6, 4
	addi $t7, $t7, -1
	bgtz $t7, rectPixel
	addi $t4, $t4, 512
	addi $t5, $t5, -1
	bgtz $t5, rectRow
	jr $ra
