##################################################
# CONNECT 4
# Unit Width in pixels: 8
# Unit Height in pixels: 8
# Display Width in pixels: 512
# Display Height in pixels: 512
# Base Address for Display: 0x10008000 ($gp)
# Use the Keyboard and Display MMIO Simulator
##################################################
.data
state:	.word 0:80
help:	.asciiz "CONNECT 4 - a = left, d = right, s = drop, q = quit\n"
full:	.asciiz "column full!\n"
g_won:	.asciiz "GREEN WINS\n"
p_won:	.asciiz "PINK WINS\n"
no_won:	.asciiz "TIE GAME\n"
.text
	la	$a0, help
	li	$v0, 4
	syscall
	li	$s0, 0
frame:	rem	$a0, $s0, 7
	div	$a1, $s0, 7
	addi	$a1, $a1, 1
	li	$a2, 0x505050
	jal	block
	addi	$s0, $s0, 1
	blt	$s0, 42, frame
	li	$s0, 3			# cursor
	li	$s1, 0x00e060		# colour = player
	li	$s2, 0
cursor:	move	$a0, $s0
	li	$a1, 0
	move	$a2, $s1
	jal	block
poll:	lw	$t0, 0xffff0000
	andi	$t0, $t0, 1
	beqz	$t0, poll
	lw	$s3, 0xffff0004
	move	$a0, $s0
	li	$a2, 0
	jal	block
	beq	$s3, 97, left
	beq	$s3, 100, right
	beq	$s3, 115, drop
	beq	$s3, 113, exit
	j	cursor
left:	beqz	$s0, cursor
	subi	$s0, $s0, 1
	j	cursor
right:	beq	$s0, 6, cursor
	addi	$s0, $s0, 1
	j	cursor
drop:	li	$a1, 6
seek:	subi	$t0, $a1, 1
	mul	$t0, $t0, 7
	add	$t0, $t0, $s0
	sll	$t0, $t0, 2
	lw	$t1, state($t0)
	beqz	$t1, found
	subi	$a1, $a1, 1
	bnez	$a1, seek
	la	$a0, full
	li	$v0, 4
	syscall
	j	cursor
found:	sw	$s1, state($t0)
	move	$a0, $s0
	move	$a2, $s1
	jal	block
	li	$a0, 4
	li	$a1, 0
	li	$a2, 6
	jal	scan
	li	$a0, 28
	jal	scan
	li	$a0, 32
	li	$a2, 3
	jal	scan
	li	$a0, 24
	li	$a1, 3
	li	$a2, 6
	jal	scan
	addi	$s2, $s2, 1
	la	$a0, no_won
	beq	$s2, 42, over
	xori	$s1, $s1, 0xff80a0
	j	cursor
win:	la	$a0, g_won
	beq	$s1, 0x00e060, over
	la	$a0, p_won
over:	li	$v0, 4
	syscall
exit:	li	$v0, 10
	syscall

# a0 = stride, a1..a2 = columns where a line can start
scan:	li	$t0, 0
sc1:	rem	$t1, $t0, 7
	blt	$t1, $a1, sc3
	bgt	$t1, $a2, sc3
	sll	$t2, $t0, 2
	li	$t3, 4
sc2:	lw	$t4, state($t2)
	bne	$t4, $s1, sc3
	add	$t2, $t2, $a0
	subi	$t3, $t3, 1
	bnez	$t3, sc2
	j	win
sc3:	addi	$t0, $t0, 1
	blt	$t0, 42, sc1
	jr	$ra

block:	mul	$t0, $a1, 2304
	mul	$t1, $a0, 36
	add	$t0, $t0, $t1
	add	$t0, $t0, $gp
	addi	$t0, $t0, 260
	li	$t1, 7
bl1:	sw	$a2, 0($t0)
	sw	$a2, 4($t0)
	sw	$a2, 8($t0)
	sw	$a2, 12($t0)
	sw	$a2, 16($t0)
	sw	$a2, 20($t0)
	sw	$a2, 24($t0)
	addi	$t0, $t0, 256
	subi	$t1, $t1, 1
	bnez	$t1, bl1
	jr	$ra
