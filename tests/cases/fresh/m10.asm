# Lab 7: Connect 4 with my own random number generator (multiply with carry)
	.data
m_w:	.word 0
m_z:	.word 0
stack:	.word 0,0,0,0,0,0,0	# one word per column, 2 bits per checker
s_hi:	.asciiz "Welcome to Connect Four, Five-in-a-Row not included!\nYou (H) play the computer (C). Enter two positive numbers to initialize the random number generator.\n"
s_n1:	.asciiz "Number 1: "
s_n2:	.asciiz "Number 2: "
s_hf:	.asciiz "Coin toss... HUMAN goes first.\n"
s_cf:	.asciiz "Coin toss... COMPUTER goes first.\n"
s_hd:	.asciiz "\n1 2 3 4 5 6 7\n-------------\n"
s_ft:	.asciiz "-------------\n"
s_ask:	.asciiz "What column would you like to drop token into? Enter 1-7: "
s_bad:	.asciiz "Illegal move, no such column.\n"
s_ful:	.asciiz "Illegal move, no more room in that column.\n"
s_cpu:	.asciiz "Computer player selected column "
s_hw:	.asciiz "Congratulations, Human Winner!\n"
s_cw:	.asciiz "Computer has won!\n"
s_dr:	.asciiz "Board is full, it is a draw.\n"
glyph:	.ascii ".HC"
	.text
main:	addi	$v0, $0, 4
	la	$a0, s_hi
	syscall
	la	$a0, s_n1
	syscall
	addi	$v0, $0, 5
	syscall
	ori	$v0, $v0, 0x100
	sw	$v0, m_w
	addi	$v0, $0, 4
	la	$a0, s_n2
	syscall
	addi	$v0, $0, 5
	syscall
	ori	$v0, $v0, 0x100
	sw	$v0, m_z
	jal	print
	jal	random
	andi	$s0, $v0, 1
	addi	$s0, $s0, 1
	la	$a0, s_hf
	beq	$s0, 1, toss
	la	$a0, s_cf
toss:	addi	$v0, $0, 4
	syscall
while:	beq	$s0, 2, comp
	la	$a0, s_ask
	addi	$v0, $0, 4
	syscall
	addi	$v0, $0, 5
	syscall
	addiu	$s1, $v0, -1
	la	$a0, s_bad
	sltiu	$t0, $s1, 7
	beq	$t0, $0, toss
	add	$a0, $s1, $0
	addi	$a1, $0, 5
	jal	get
	la	$a0, s_ful
	bne	$v1, $0, toss
	j	place
comp:	jal	random
	addi	$t0, $0, 7
	divu	$v0, $t0
	mfhi	$s1
	add	$a0, $s1, $0
	addi	$a1, $0, 5
	jal	get
	bne	$v1, $0, comp
	la	$a0, s_cpu
	addi	$v0, $0, 4
	syscall
	addi	$a0, $s1, 1
	addi	$v0, $0, 1
	syscall
	addi	$a0, $0, 10
	addi	$v0, $0, 11
	syscall
place:	add	$a0, $s1, $0
	addi	$a1, $0, -1
climb:	addi	$a1, $a1, 1
	jal	get
	bne	$v1, $0, climb
	add	$s2, $a1, $0
	sll	$t0, $s2, 1
	sllv	$t0, $s0, $t0
	sll	$t1, $s1, 2
	lw	$t2, stack($t1)
	or	$t2, $t2, $t0
	sw	$t2, stack($t1)
	jal	print
	addi	$s3, $0, 0		# dx
	addi	$s4, $0, 1		# dy
dir:	addi	$s5, $0, -1
	add	$a0, $s1, $0
	add	$a1, $s2, $0
plus:	addi	$s5, $s5, 1
	add	$a0, $a0, $s3
	add	$a1, $a1, $s4
	jal	get
	beq	$v1, $s0, plus
	add	$a0, $s1, $0
	add	$a1, $s2, $0
minus:	addi	$s5, $s5, 1
	sub	$a0, $a0, $s3
	sub	$a1, $a1, $s4
	jal	get
	beq	$v1, $s0, minus
	bge	$s5, 4, won
	sub	$s4, $s4, $s3
	addi	$s3, $0, 1
	bge	$s4, -1, dir
	xori	$s0, $s0, 3
	addi	$s6, $s6, 1
	bne	$s6, 42, while
	la	$a0, s_dr
	j	end
won:	la	$a0, s_hw
	beq	$s0, 1, end
	la	$a0, s_cw
end:	addi	$v0, $0, 4
	syscall
	addi	$v0, $0, 10
	syscall

# int get(col, row)
get:	add	$v1, $0, $0
	bgeu	$a0, 7, got
	bgeu	$a1, 6, got
	sll	$t0, $a0, 2
	lw	$t0, stack($t0)
	sll	$t1, $a1, 1
	srlv	$t0, $t0, $t1
	andi	$v1, $t0, 3
got:	jr	$ra

# uint32_t get_random()
random:	lw	$t0, m_z
	andi	$t1, $t0, 65535
	mul	$t1, $t1, 36969
	srl	$t0, $t0, 16
	addu	$t2, $t0, $t1
	sw	$t2, m_z
	lw	$t0, m_w
	andi	$t1, $t0, 65535
	mul	$t1, $t1, 18000
	srl	$t0, $t0, 16
	addu	$t3, $t0, $t1
	sw	$t3, m_w
	sll	$t2, $t2, 16
	addu	$v0, $t2, $t3
	srl	$v0, $v0, 4
	jr	$ra

print:	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	la	$a0, s_hd
	addi	$v0, $0, 4
	syscall
	addi	$v0, $0, 11
	addi	$a1, $0, 5
prow:	add	$t7, $0, $0
pcol:	add	$a0, $t7, $0
	jal	get
	lb	$a0, glyph($v1)
	syscall
	addi	$a0, $0, 32
	syscall
	addi	$t7, $t7, 1
	bne	$t7, 7, pcol
	addi	$a0, $0, 10
	syscall
	addi	$a1, $a1, -1
	bgez	$a1, prow
	la	$a0, s_ft
	addi	$v0, $0, 4
	syscall
	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra
