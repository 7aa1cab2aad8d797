# Bitmap Tic-Tac-Toe
# Unit Width in pixels: 8
# Unit Height in pixels: 8
# Display Width in Pixels: 256
# Display Height in Pixels: 256
# Base Address for Display: 0x10008000 ($gp)
.data
state:	.word 0:9
xpic:	.byte 0x21,0x12,0x0c,0x0c,0x12,0x21
opic:	.byte 0x1e,0x21,0x21,0x21,0x21,0x1e
combo:	.byte 0,4,8, 12,16,20, 24,28,32, 0,12,24, 4,16,28, 8,20,32, 0,16,32, 8,16,24
redq:	.asciiz "Red (X) pick a square 1-9: "
bluq:	.asciiz "Blue (O) pick a square 1-9: "
redw:	.asciiz "RED WINS"
bluw:	.asciiz "BLUE WINS"
tiem:	.asciiz "TIE GAME"
errm:	.asciiz "Pick a different one.\n"
.text
	li	$t0, 0
	li	$t1, 0xffffff
gridLoop:
	sll	$t2, $t0, 2
	add	$t2, $t2, $gp
	sw	$t1, 1280($t2)		# row 10
	sw	$t1, 2688($t2)		# row 21
	sll	$t2, $t0, 7
	add	$t2, $t2, $gp
	sw	$t1, 40($t2)
	sw	$t1, 84($t2)
	addi	$t0, $t0, 1
	blt	$t0, 32, gridLoop
	li	$s0, 1			# 1 red, -1 blue
input:
	la	$a0, redq
	la	$s2, xpic
	li	$s3, 0xff0000
	bgtz	$s0, prompt
	la	$a0, bluq
	la	$s2, opic
	li	$s3, 0x0000ff
prompt:
	li	$v0, 4
	syscall
	li	$v0, 5
	syscall
	addiu	$a0, $v0, -1
	sltiu	$t0, $a0, 9
	beqz	$t0, retry
	sll	$t0, $a0, 2
	lw	$t1, state($t0)
	bnez	$t1, retry
	sw	$s0, state($t0)
	jal	sprite
	la	$t0, combo
	addi	$t9, $t0, 24
sum:
	lb	$t1, 0($t0)
	lb	$t2, 1($t0)
	lb	$t3, 2($t0)
	lw	$t1, state($t1)
	lw	$t2, state($t2)
	lw	$t3, state($t3)
	add	$t1, $t1, $t2
	add	$t1, $t1, $t3
	la	$a0, redw
	beq	$t1, 3, gameOver
	la	$a0, bluw
	beq	$t1, -3, gameOver
	addi	$t0, $t0, 3
	bne	$t0, $t9, sum
	neg	$s0, $s0
	addi	$s1, $s1, 1
	blt	$s1, 9, input
	la	$a0, tiem
gameOver:
	li	$v0, 4
	syscall
	li	$v0, 10
	syscall
retry:
	la	$a0, errm
	li	$v0, 4
	syscall
	j	input
sprite:
	div	$t0, $a0, 3
	mfhi	$t1
	mul	$t0, $t0, 1408
	mul	$t1, $t1, 44
	add	$t0, $t0, $t1
	add	$t0, $t0, $gp
	li	$t1, 6
sRow:	lb	$t2, ($s2)
	addi	$t3, $t0, 264
sBit:	andi	$t4, $t2, 1
	beqz	$t4, sSkip
	sw	$s3, ($t3)
sSkip:	addi	$t3, $t3, 4
	srl	$t2, $t2, 1
	bnez	$t2, sBit
	addi	$s2, $s2, 1
	addi	$t0, $t0, 128
	addi	$t1, $t1, -1
	bnez	$t1, sRow
	jr	$ra
