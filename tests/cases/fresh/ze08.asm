# ECE 232 honors project -- graphical Connect 4
# Tools -> Bitmap Display: unit 1x1, 256 wide x 256 high, base 0x10010000 (static data)

.data
frameBuffer:	.space 0x40000
Grid:		.space 42		# row 0 is the TOP row
ColumnX:	.word 26, 60, 94, 128, 162, 196, 230
RowY:		.word 90, 90, 124, 158, 192, 226
Banner:		.asciiz "CONNECT 4 -- red moves first, then black. Columns are numbered 0-6 from the left.\n"
P1Text:		.asciiz "\nPlayer 1 (red): "
P2Text:		.asciiz "\nPlayer 2 (black): "
RangeText:	.asciiz "Out of bounds, pick again."
FullText:	.asciiz "Column is stacked to the top, pick again."
P1WinText:	.asciiz "\nPlayer 1 is victorious!"
P2WinText:	.asciiz "\nPlayer 2 is victorious!"
DrawText:	.asciiz "\nIt's a draw!"

.text
Main:
	la	$a0, Banner
	li	$v0, 4
	syscall
	jal	DrawRack
	li	$s7, 0			# move number
NextMove:
	andi	$s0, $s7, 1
	addi	$s0, $s0, 1
	la	$a0, P1Text
	li	$s3, 0xD01010
	beq	$s0, 1, Prompt
	la	$a0, P2Text
	li	$s3, 0x181818
Prompt:
	li	$v0, 4
	syscall
	li	$v0, 5
	syscall
	move	$s1, $v0
	la	$a0, RangeText
	bltz	$s1, Complain
	bgt	$s1, 6, Complain
	la	$a0, FullText
	lb	$t0, Grid($s1)
	bnez	$t0, Complain
	li	$s2, 6
Sink:
	addi	$s2, $s2, -1
	mul	$t0, $s2, 7
	add	$t0, $t0, $s1
	lb	$t1, Grid($t0)
	bnez	$t1, Sink
	sb	$s0, Grid($t0)
	jal	DrawChecker
	jal	WinCheck
	bnez	$v0, Winner
	addi	$s7, $s7, 1
	bne	$s7, 42, NextMove
	la	$a0, DrawText
	j	Goodbye
Complain:
	li	$v0, 4
	syscall
	j	NextMove
Winner:
	la	$a0, P1WinText
	beq	$s0, 1, Goodbye
	la	$a0, P2WinText
Goodbye:
	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

#Procedure: DrawChecker -- checker with a lighter centre at column $s1, row $s2
DrawChecker:
	addiu	$sp, $sp, -4
	sw	$ra, 0($sp)
	sll	$t0, $s1, 2
	lw	$a0, ColumnX($t0)
	sll	$t0, $s2, 2
	lw	$a1, RowY($t0)
	move	$a2, $s3
	li	$a3, 14
	jal	FillCircle
	addi	$a2, $s3, 0x282828
	li	$a3, 8
	jal	FillCircle
	lw	$ra, 0($sp)
	addiu	$sp, $sp, 4
	jr	$ra

#Procedure: FillCircle -- $a0 x, $a1 y, $a2 colour, $a3 radius
FillCircle:
	mul	$t9, $a3, $a3
	neg	$t0, $a3
CircleLine:
	mul	$t1, $t0, $t0
	move	$t2, $a3
Shrink:
	mul	$t3, $t2, $t2
	add	$t3, $t3, $t1
	ble	$t3, $t9, Span
	addi	$t2, $t2, -1
	j	Shrink
Span:
	add	$t3, $a1, $t0
	sll	$t3, $t3, 8
	add	$t3, $t3, $a0
	add	$t4, $t3, $t2
	sub	$t3, $t3, $t2
	sll	$t3, $t3, 2
	sll	$t4, $t4, 2
SpanDot:
	sw	$a2, frameBuffer($t3)
	addi	$t3, $t3, 4
	ble	$t3, $t4, SpanDot
	addi	$t0, $t0, 1
	ble	$t0, $a3, CircleLine
	jr	$ra

#Procedure: DrawRack -- white wall, yellow rack, 42 holes
DrawRack:
	addiu	$sp, $sp, -4
	sw	$ra, 0($sp)
	la	$t0, frameBuffer
	addi	$t1, $t0, 0x9000
	li	$t2, 0xFFFFFF
Wall:	sw	$t2, 0($t0)
	addi	$t0, $t0, 4
	bne	$t0, $t1, Wall
	la	$t1, Grid
	li	$t2, 0xF2C81E
Rack:	sw	$t2, 0($t0)
	addi	$t0, $t0, 4
	bne	$t0, $t1, Rack
	li	$a2, 0xFFFFFF
	li	$a3, 14
	li	$a1, 56
HoleRow:
	li	$a0, 26
Hole:	jal	FillCircle
	addi	$a0, $a0, 34
	ble	$a0, 230, Hole
	addi	$a1, $a1, 34
	ble	$a1, 226, HoleRow
	lw	$ra, 0($sp)
	addiu	$sp, $sp, 4
	jr	$ra

#Procedure: WinCheck -- $v0 = 1 if the checker just played makes four
WinCheck:
	addiu	$sp, $sp, -4
	sw	$ra, 0($sp)
	li	$v1, 1			# horizontal
	li	$a0, 0
	li	$a1, 1
	jal	Ray
	li	$a1, -1
	jal	Ray
	bge	$v1, 4, WinDone
	li	$v1, 1			# vertical
	li	$a0, 1
	li	$a1, 0
	jal	Ray
	bge	$v1, 4, WinDone
	li	$v1, 1			# back slash
	li	$a1, 1
	jal	Ray
	li	$a0, -1
	li	$a1, -1
	jal	Ray
	bge	$v1, 4, WinDone
	li	$v1, 1			# forward slash
	li	$a0, 1
	li	$a1, -1
	jal	Ray
	bge	$v1, 4, WinDone
	li	$v1, 1
	li	$a0, -1
	li	$a1, 1
	jal	Ray
WinDone:
	sge	$v0, $v1, 4
	lw	$ra, 0($sp)
	addiu	$sp, $sp, 4
	jr	$ra

#Procedure: Ray -- adds the matching checkers in direction ($a0,$a1) to $v1
Ray:
	move	$t0, $s2
	move	$t1, $s1
RayStep:
	add	$t0, $t0, $a0
	add	$t1, $t1, $a1
	bgtu	$t0, 5, RayEnd
	bgtu	$t1, 6, RayEnd
	mul	$t2, $t0, 7
	add	$t2, $t2, $t1
	lb	$t2, Grid($t2)
	bne	$t2, $s0, RayEnd
	addi	$v1, $v1, 1
	j	RayStep
RayEnd:
	jr	$ra
