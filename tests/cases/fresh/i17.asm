# Connect Four, human vs. machine, on the bitmap
# Unit Width: 4   Unit Height: 4
# Display Width: 512   Display Height: 512
# Base Address: 0x10040000 (heap)
# Press 1-7 in the MMIO keyboard. The machine always opens in the middle.
# The winning four get a white dot.

	.data
map:	.space	128			# 10 per row, first cell at 11
way:	.byte	1, 9, 10, 11, 0
t_open:	.asciiz	"CONNECT FOUR\nThe machine (black) opens in the middle. You are orange.\n"
t_key:	.asciiz	"Press a key from 1 to 7\n"
t_bad:	.asciiz	"Wrong key!\n"
t_top:	.asciiz	"That one is full!\n"
t_you:	.asciiz	"Game over - you win.\n"
t_mac:	.asciiz	"Game over - the machine wins.\n"
t_tie:	.asciiz	"Game over - tie.\n"

	.text
start:	la	$a0, t_open
	jal	puts
	li	$t0, 0x10040000
	li	$t1, 0x1004E000
	li	$t2, 0x2060FF
fill:	sw	$t2, 0($t0)
	addi	$t0, $t0, 4
	bne	$t0, $t1, fill
	li	$s0, 11
	li	$a2, 0xD0D0D0
	li	$a3, 49
empties:
	rem	$t0, $s0, 10
	addi	$t0, $t0, -1
	bgeu	$t0, 7, nohole
	move	$a1, $s0
	jal	circle
nohole:	addi	$s0, $s0, 1
	ble	$s0, 67, empties
	li	$a0, 1000
	li	$v0, 32
	syscall
	li	$s7, 42
	li	$s0, 4
	j	mgo

human:	la	$a0, t_key
	jal	puts
	lui	$t0, 0xffff
wait:	lw	$t1, 0($t0)
	andi	$t1, $t1, 1
	beq	$t1, $0, wait
	lw	$s0, 4($t0)
	addi	$s0, $s0, -48
	la	$a0, t_bad
	blez	$s0, retry
	bgt	$s0, 7, retry
	la	$a0, t_top
	lb	$t0, map+10($s0)
	bnez	$t0, retry
	li	$s1, 1
	li	$a2, 0xFF8000
	la	$s6, t_you
	la	$s5, machine
	j	play
retry:	jal	puts
	j	human

machine:
	li	$a0, 0
	li	$a1, 7
	li	$v0, 42
	syscall
	addi	$s0, $a0, 1
	lb	$t0, map+10($s0)
	bnez	$t0, machine
mgo:	li	$s1, 2
	li	$a2, 0x101010
	la	$s6, t_mac
	la	$s5, human

play:	addi	$s0, $s0, 70
rise:	addi	$s0, $s0, -10
	lb	$t0, map($s0)
	bnez	$t0, rise
	sb	$s1, map($s0)
	move	$a1, $s0
	jal	circle
	la	$s2, way
look:	lb	$s3, 0($s2)
	beqz	$s3, nowin
	addi	$s2, $s2, 1
	move	$a1, $s0
toend:	sub	$a1, $a1, $s3
	lb	$t0, map($a1)
	beq	$t0, $s1, toend
	add	$a1, $a1, $s3
	add	$t1, $a1, $s3
	lb	$t0, map($t1)
	bne	$t0, $s1, look
	add	$t1, $t1, $s3
	lb	$t0, map($t1)
	bne	$t0, $s1, look
	add	$t1, $t1, $s3
	lb	$t0, map($t1)
	bne	$t0, $s1, look
	li	$a2, 0xFFFFFF
	li	$a3, 4
	jal	circle
	add	$a1, $a1, $s3
	jal	circle
	add	$a1, $a1, $s3
	jal	circle
	add	$a1, $a1, $s3
	jal	circle
	move	$a0, $s6
	j	finish
nowin:	addi	$s7, $s7, -1
	la	$a0, t_tie
	beqz	$s7, finish
	jr	$s5
finish:	jal	puts
	li	$v0, 10
	syscall

puts:	li	$v0, 4
	syscall
	jr	$ra

# a1 = cell, a2 = colour, a3 = radius squared
circle:	li	$t0, 10
	div	$a1, $t0
	mflo	$t8
	mfhi	$t9
	mul	$t8, $t8, 18
	addi	$t8, $t8, -7
	mul	$t9, $t9, 18
	addi	$t9, $t9, -8
	li	$t0, -7
cy:	li	$t1, -7
cx:	mul	$t2, $t0, $t0
	mul	$t3, $t1, $t1
	add	$t2, $t2, $t3
	bge	$t2, $a3, outside
	add	$t2, $t8, $t0
	sll	$t2, $t2, 7
	add	$t2, $t2, $t9
	add	$t2, $t2, $t1
	sll	$t2, $t2, 2
	sw	$a2, 0x10040000($t2)
outside:
	addi	$t1, $t1, 1
	ble	$t1, 7, cx
	addi	$t0, $t0, 1
	ble	$t0, 7, cy
	jr	$ra
