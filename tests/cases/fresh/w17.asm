# CONNECT 4 - hot seat
# Use the Keyboard MMIO tool. Left/right = A/D, drop = SPACE.
# Bitmap display: Unit Width 8, Unit Height 8, Display Width 1024, Display Height 512,
# Base address 0x10040000 (heap)
# The chosen column lights up.

.data
	Board:		.word	0:42
	Column:		.word	0
	Player:		.word	1
	Turns:		.word	0
	Colors:		.word	0x000000, 0xFF69B4, 0x7CFC00
	Title:		.asciiz	"CONNECT 4\nPlayer 1 is pink, Player 2 is green.\nA = left, D = right, SPACE = drop\n"
	FullText:	.asciiz	"FULL! Choose another column.\n"
	WinText:	.asciiz	"GAME OVER. The winner is Player "
	DrawText:	.asciiz	"GAME OVER. It's a draw."

.text
Main:
	li	$v0, 4
	la	$a0, Title
	syscall

Refresh:
	jal	Render
Poll:
	li	$t0, 0xFFFF0000
	lw	$t1, ($t0)
	andi	$t1, $t1, 0x0001
	beqz	$t1, Poll
	lbu	$t1, 4($t0)
	lw	$s0, Column
	beq	$t1, ' ', Drop
	ori	$t1, $t1, 0x20
	beq	$t1, 'a', GoLeft
	beq	$t1, 'd', GoRight
	j	Poll
GoLeft:
	beqz	$s0, Poll
	subi	$s0, $s0, 1
	sw	$s0, Column
	j	Refresh
GoRight:
	beq	$s0, 6, Poll
	addi	$s0, $s0, 1
	sw	$s0, Column
	j	Refresh

Drop:
	lw	$t0, Turns
	addi	$t0, $t0, 1
	sw	$t0, Turns
	li	$s1, 0
DropLoop:
	mul	$t0, $s1, 7
	add	$t0, $t0, $s0
	sll	$t0, $t0, 2
	lw	$t1, Board($t0)
	beqz	$t1, DropFound
	addi	$s1, $s1, 1
	blt	$s1, 6, DropLoop
	li	$v0, 4
	la	$a0, FullText
	syscall
	j	Poll
DropFound:
	lw	$s2, Player
	sw	$s2, Board($t0)
	li	$v0, 31		# click
	li	$a0, 72
	li	$a1, 80
	li	$a2, 115
	li	$a3, 90
	syscall
	xori	$t0, $s2, 3
	sw	$t0, Player
	jal	CheckRow
	li	$a0, 0
	jal	CheckSlope
	li	$a0, 1
	jal	CheckSlope
	li	$a0, -1
	jal	CheckSlope
	lw	$t0, Turns
	blt	$t0, 42, Refresh
	jal	Render
	li	$v0, 4
	la	$a0, DrawText
	syscall
	j	Quit

Winner:
	li	$t0, -1		# lights off
	sw	$t0, Column
	jal	Render
	li	$v0, 4
	la	$a0, WinText
	syscall
	li	$v0, 1
	lw	$a0, Player
	syscall
Quit:
	li	$v0, 10
	syscall

CheckRow:
	mul	$t0, $s1, 28
	addi	$t1, $t0, 28
	li	$t2, 0
RowLoop:
	lw	$t3, Board($t0)
	beqz	$t3, RowNext
	addi	$t2, $t2, 1
	beq	$t3, $s2, RowTest
	li	$t2, 0
RowTest:
	beq	$t2, 4, Winner
RowNext:
	addi	$t0, $t0, 4
	blt	$t0, $t1, RowLoop
	jr	$ra

# goes up the board, moving $a0 columns for each row (0 = straight up)
CheckSlope:
	mul	$t0, $s1, $a0
	sub	$t0, $s0, $t0
	li	$t1, 0
	li	$t2, 0
SlopeLoop:
	bltz	$t0, SlopeReset
	bgt	$t0, 6, SlopeReset
	mul	$t3, $t1, 7
	add	$t3, $t3, $t0
	sll	$t3, $t3, 2
	lw	$t3, Board($t3)
	bne	$t3, $s2, SlopeReset
	addi	$t2, $t2, 1
	beq	$t2, 4, Winner
	j	SlopeNext
SlopeReset:
	li	$t2, 0
SlopeNext:
	add	$t0, $t0, $a0
	addi	$t1, $t1, 1
	blt	$t1, 6, SlopeLoop
	jr	$ra

# Draws all of the 10x10 cells. Player's color is shown in a block on the left.
Render:
	li	$t0, 0
RenderCell:
	li	$t1, 7
	div	$t0, $t1
	mflo	$t1
	mfhi	$t2
	li	$t8, 0x483D8B
	lw	$t3, Column
	bne	$t2, $t3, NotChosen
	li	$t8, 0x9F94E8
NotChosen:
	sll	$t3, $t0, 2
	lw	$t3, Board($t3)
	sll	$t3, $t3, 2
	lw	$t9, Colors($t3)
	mul	$t1, $t1, -5120
	mul	$t2, $t2, 40
	add	$t1, $t1, $t2
	addi	$t1, $t1, 0x10046874
	li	$t2, -9
RenderY:
	li	$t3, -9
RenderX:
	mul	$t4, $t2, $t2
	mul	$t5, $t3, $t3
	add	$t4, $t4, $t5
	slti	$t4, $t4, 60
	move	$t5, $t8
	movn	$t5, $t9, $t4
	sw	$t5, ($t1)
	addi	$t1, $t1, 4
	addi	$t3, $t3, 2
	ble	$t3, 9, RenderX
	addi	$t1, $t1, 472
	addi	$t2, $t2, 2
	ble	$t2, 9, RenderY
	addi	$t0, $t0, 1
	blt	$t0, 42, RenderCell
	lw	$t0, Player
	sll	$t0, $t0, 2
	lw	$t9, Colors($t0)
	li	$t1, 0x10040828
	li	$t2, 0
RenderBlock:
	srl	$t3, $t2, 3
	sll	$t3, $t3, 9
	andi	$t4, $t2, 7
	sll	$t4, $t4, 2
	add	$t3, $t3, $t4
	add	$t3, $t3, $t1
	sw	$t9, ($t3)
	addi	$t2, $t2, 1
	blt	$t2, 64, RenderBlock
	jr	$ra
