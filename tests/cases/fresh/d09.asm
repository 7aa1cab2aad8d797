# Final project - Four in a line
# Bitmap display 256 x 256, units 4 x 4, base address 0x10010000 (static data)
# Keyboard MMIO:  A / D move the arrow, SPACE drops, R restarts after a game
# The pixels ARE the board, there is no other array.
.eqv RED 0xFF0000
.eqv YEL 0xFFFF00
.data
screen:	.space 16384
	.space 10240
ball:	.word 0x3C,0x7E,0x7E,0x7E,0x7E,0x3C,0
arrow:	.word 0x18,0x18,0x7E,0x3C,0x18,0
# P1 WINS etc, 32 pixels wide
tP1:	.word 0xE408AE97,0xAC08A4D4,0xE40AA4B7,0x840AA491,0x8E054E97,0
tP2:	.word 0xEE08AE97,0xA208A4D4,0xEE0AA4B7,0x880AA491,0x8E054E97,0
tTie:	.word 0x3BB800,0x112000,0x113000,0x112000,0x13B800,0
tFull:	.word 0xEA8800,0x8A8800,0xCA8800,0x8A8800,0x8EEE00,0
offs:	.word 32, 2048, 2080, 2016, 0
hello:	.asciiz "Welcome to Four in a Line. A/D to move, SPACE to drop, R for a rematch.\n"
.text
main:	la $a0, hello
	li $v0, 4
	syscall
reset:	li $t0, 3840
	li $t1, 0x0000AA
fill:	sw $t1, screen($t0)
	addiu $t0, $t0, 4
	bne $t0, 16384, fill
	jal wipe
	li $s0, 4096
h_row:	li $s1, 0
h_col:	addu $a0, $s0, $s1
	la $a1, ball
	li $a2, 0
	jal sprite
	addiu $s1, $s1, 32
	bne $s1, 224, h_col
	addiu $s0, $s0, 2048
	bne $s0, 16384, h_row
	li $s0, 96		# arrow x in bytes
	li $s1, RED
	li $s2, 42
redraw:	jal wipe
	addiu $a0, $s0, 2304
	la $a1, arrow
	move $a2, $s1
	jal sprite
input:	jal key
	beq $v0, ' ', release
	beq $v0, 'd', east
	bne $v0, 'a', input
	beqz $s0, input
	addiu $s0, $s0, -32
	b redraw
east:	beq $s0, 192, input
	addiu $s0, $s0, 32
	b redraw
release: addiu $s3, $s0, 4096
	lw $t0, screen+544($s3)
	beqz $t0, falling
	la $a1, tFull
	li $a2, 0xFFFFFF
	jal banner
	b input
falling: move $a0, $s3
	la $a1, ball
	move $a2, $s1
	jal sprite
	bge $s3, 14336, rest
	lw $t0, screen+2592($s3)
	bnez $t0, rest
	li $a0, 40
	li $v0, 32
	syscall
	move $a0, $s3
	la $a1, ball
	li $a2, 0
	jal sprite
	addiu $s3, $s3, 2048
	b falling
rest:	la $t0, offs
axis:	lw $t1, ($t0)
	beqz $t1, nowin
	li $t4, 0
	move $t2, $s3
one:	addu $t2, $t2, $t1
	addiu $t4, $t4, 1
	lw $t3, screen+544($t2)
	beq $t3, $s1, one
	move $t2, $s3
two:	subu $t2, $t2, $t1
	addiu $t4, $t4, 1
	blt $t2, 4096, both
	lw $t3, screen+544($t2)
	beq $t3, $s1, two
both:	addiu $t0, $t0, 4
	blt $t4, 5, axis
	la $a1, tP1
	beq $s1, RED, result
	la $a1, tP2
	b result
nowin:	xori $s1, $s1, 0xFF00
	addiu $s2, $s2, -1
	bnez $s2, redraw
	la $a1, tTie
	li $s1, 0xFFFFFF
result:	jal wipe
	move $a2, $s1
	jal banner
wait:	jal key
	beq $v0, 'r', reset
	bne $v0, 'q', wait
	li $v0, 10
	syscall

key:	lui $t0, 0xFFFF
	lw $t1, ($t0)
	andi $t1, $t1, 1
	beqz $t1, key
	lw $v0, 4($t0)
	ori $v0, $v0, 32
	jr $ra
wipe:	li $t0, 3840
w1:	addiu $t0, $t0, -4
	sw $0, screen($t0)
	bnez $t0, w1
	jr $ra
banner:	li $a0, 656
sprite:	lw $t0, ($a1)
	beqz $t0, sp3
	addiu $t1, $a0, 44	# bit 0 is the rightmost pixel
sp1:	andi $t2, $t0, 1
	beqz $t2, sp2
	sw $a2, screen($t1)
sp2:	addiu $t1, $t1, -4
	srl $t0, $t0, 1
	bnez $t0, sp1
	addiu $a0, $a0, 256
	addiu $a1, $a1, 4
	b sprite
sp3:	jr $ra
