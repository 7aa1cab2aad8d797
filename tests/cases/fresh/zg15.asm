# Computer Structure term project : SAMOK (4-mok) vs CPU
# [Bitmap Display] unit 16x16, display 512x512, base 0x10010000 (static data)
# [Keyboard MMIO]  keys 1..7
# smiling face = you win, sad face = CPU wins, flat face = draw

.data
vram:	.space	4096
map:	.space	256		# 16 bytes per floor, board starts at floor 3, offset 4
top:	.space	8
delta:	.byte	1, 15, 17
str_hi:	.asciiz	"SAMOK: you are black, CPU is white. Press 1-7 on the MMIO keyboard.\n"
str_no:	.asciiz	"cannot put there\n"

.text
main:
	la	$a0, str_hi
	li	$v0, 4
	syscall
	li	$t0, 0
	li	$t1, 0xdcb35c
L1:	sw	$t1, vram($t0)
	addi	$t0, $t0, 4
	bne	$t0, 4096, L1
	li	$s0, 0
L2:	li	$s1, 0
L3:	li	$a2, 0xa07830
	jal	stone
	addi	$s1, $s1, 1
	bne	$s1, 6, L3
	addi	$s0, $s0, 1
	bne	$s0, 7, L2
	li	$s5, 0

user:
	lui	$t0, 0xffff
L4:	lw	$t1, 0($t0)
	andi	$t1, $t1, 1
	beqz	$t1, L4
	lw	$t1, 4($t0)
	beq	$t1, 10, L4
	addi	$s0, $t1, -49
	bgeu	$s0, 7, wrong
	lb	$s1, top($s0)
	bne	$s1, 6, L5
wrong:	la	$a0, str_no
	li	$v0, 4
	syscall
	j	cpu
L5:	li	$s2, 1
	li	$a2, 0x000000
	jal	put
	jal	judge
	bnez	$v0, smile
	beq	$s5, 42, flat

cpu:	li	$a0, 400
	li	$v0, 32
	syscall
L6:	li	$a0, 0
	li	$a1, 7
	li	$v0, 42
	syscall
	move	$s0, $a0
	lb	$s1, top($s0)
	beq	$s1, 6, L6
	li	$s2, 2
	li	$a2, 0xffffff
	jal	put
	jal	judge
	bnez	$v0, sad
	bne	$s5, 42, user

flat:	li	$t1, 0x404040
	li	$t2, 640
	j	face
smile:	li	$t1, 0x008000
	li	$t2, 512
	j	face
sad:	li	$t1, 0xc00000
	li	$t2, 768
face:	la	$t0, vram+52
	sw	$t1, 132($t0)		# eyes
	sw	$t1, 140($t0)
	sw	$t1, 644($t0)		# mouth
	sw	$t1, 648($t0)
	sw	$t1, 652($t0)
	add	$t0, $t0, $t2
	sw	$t1, 0($t0)		# corners of the mouth
	sw	$t1, 16($t0)
	li	$v0, 10
	syscall

put:	addi	$t0, $s1, 1
	sb	$t0, top($s0)
	addi	$s5, $s5, 1
	sll	$s3, $s1, 4
	add	$s3, $s3, $s0
	addi	$s3, $s3, 52
	sb	$s2, map($s3)
stone:	mul	$t0, $s1, -512
	sll	$t1, $s0, 4
	add	$t0, $t0, $t1
	addi	$t0, $t0, 3592
	li	$t1, 3
L7:	sw	$a2, vram($t0)
	sw	$a2, vram+4($t0)
	sw	$a2, vram+8($t0)
	addi	$t0, $t0, 128
	addi	$t1, $t1, -1
	bnez	$t1, L7
	jr	$ra

judge:	li	$v0, 1
	ble	$s1, 3, L8		# need 3 stones underneath
	la	$t3, map($s3)
	lb	$t0, -16($t3)
	lb	$t1, -32($t3)
	lb	$t2, -48($t3)
	and	$t0, $t0, $t1
	and	$t0, $t0, $t2
	beq	$t0, $s2, L12
L8:	li	$t9, 0
L9:	lb	$t8, delta($t9)
	move	$t0, $s3
	move	$t1, $s3
	li	$t3, 0
L10:	add	$t0, $t0, $t8
	addi	$t3, $t3, 1
	lb	$t2, map($t0)
	beq	$t2, $s2, L10
L11:	sub	$t1, $t1, $t8
	addi	$t3, $t3, 1
	lb	$t2, map($t1)
	beq	$t2, $s2, L11
	bge	$t3, 5, L12
	addi	$t9, $t9, 1
	bne	$t9, 3, L9
	li	$v0, 0
L12:	jr	$ra
