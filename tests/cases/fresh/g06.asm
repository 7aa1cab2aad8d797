# Connect4.asm
# 0 = empty, 1 = player one, 2 = player two
# I wrote it in C first and then translated it
	.data
arr:	.space	168
buf:	.space	8
str0:	.asciiz	"CONNECT 4\nGet four of your number in a row, column or diagonal before your oponent does.\n"
str1:	.asciiz	"Who goes first? (1 or 2): "
str2:	.asciiz	"Move "
str3:	.asciiz	" of 42 | Player "
str4:	.asciiz	" | column [0-6]: "
str5:	.asciiz	"Drop in column "
str6:	.asciiz	", are you sure? [y/n]: "
str7:	.asciiz	"ERROR: cannot play there\n"
str8:	.asciiz	"Tie game.\n"
str9:	.asciiz	"Winner: player "
	.text
main:
	la	$a0, str0
	jal	puts
L0:	la	$a0, str1
	jal	puts
	addi	$v0, $0, 5
	syscall
	add	$s0, $v0, $0
	blt	$s0, 1, L0
	bgt	$s0, 2, L0
	add	$s1, $0, $0
	jal	dump
L1:	la	$a0, str2
	jal	puts
	addi	$a0, $s1, 1
	jal	puti
	la	$a0, str3
	jal	puts
	add	$a0, $s0, $0
	jal	puti
	la	$a0, str4
	jal	puts
	addi	$v0, $0, 5
	syscall
	add	$s2, $v0, $0
	add	$s3, $0, $0
L2:	add	$a0, $s3, $0		# while (get(r,c) > 0) r++
	add	$a1, $s2, $0
	jal	get
	bltz	$v0, L3
	beq	$v0, $0, L4
	addi	$s3, $s3, 1
	j	L2
L3:	la	$a0, str7
	jal	puts
	j	L1
L4:	add	$s4, $v1, $0
	la	$a0, str5
	jal	puts
	add	$a0, $s2, $0
	jal	puti
	la	$a0, str6
	jal	puts
	la	$a0, buf
	addi	$a1, $0, 8
	addi	$v0, $0, 8
	syscall
	lb	$t0, buf
	beq	$t0, 89, L5
	bne	$t0, 121, L1
L5:	sw	$s0, 0($s4)
	addi	$s1, $s1, 1
	jal	dump
	jal	status
	beq	$v0, 3, L6
	bne	$v0, $0, L7
	xori	$s0, $s0, 3
	j	L1
L6:	la	$a0, str8
	jal	puts
	j	L8
L7:	la	$a0, str9
	jal	puts
	add	$a0, $s0, $0
	jal	puti
L8:	addi	$v0, $0, 10
	syscall

# int status()  0 keep going, 1/2 winner, 3 tie
status:
	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	addi	$v0, $0, 3
	beq	$s1, 42, S2
	li	$a2, 0
	li	$a3, 1
	jal	span
	bge	$v0, 4, S1
	li	$a2, 1
	li	$a3, 0
	jal	span
	bge	$v0, 4, S1
	li	$a2, 1
	li	$a3, 1
	jal	span
	bge	$v0, 4, S1
	li	$a2, -1
	li	$a3, 1
	jal	span
	bge	$v0, 4, S1
	add	$v0, $0, $0
	j	S2
S1:	add	$v0, $s0, $0
S2:	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra

# int span(dr, dc)
span:
	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	add	$a0, $s3, $0
	add	$a1, $s2, $0
P1:	sub	$a0, $a0, $a2
	sub	$a1, $a1, $a3
	jal	get
	beq	$v0, $s0, P1
	addi	$t8, $0, -1
P2:	addi	$t8, $t8, 1
	add	$a0, $a0, $a2
	add	$a1, $a1, $a3
	jal	get
	beq	$v0, $s0, P2
	add	$v0, $t8, $0
	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra

# int get(r, c)  -1 when outside, address in v1
get:	addi	$v0, $0, -1
	bltz	$a0, G1
	bltz	$a1, G1
	bgt	$a0, 5, G1
	bgt	$a1, 6, G1
	mul	$t0, $a0, 7
	add	$t0, $t0, $a1
	sll	$t0, $t0, 2
	la	$v1, arr
	add	$v1, $v1, $t0
	lw	$v0, 0($v1)
G1:	jr	$ra

dump:	add	$t9, $ra, $0
	li	$t5, 5
	li	$a0, 10
	li	$v0, 11
	syscall
D1:	li	$a1, 0
D2:	add	$a0, $t5, $0
	jal	get
	add	$a0, $v0, $0
	jal	puti
	li	$a0, 32
	li	$v0, 11
	syscall
	addi	$a1, $a1, 1
	bne	$a1, 7, D2
	li	$a0, 10
	syscall
	addi	$t5, $t5, -1
	bgez	$t5, D1
	jr	$t9

puts:	addi	$v0, $0, 4
	syscall
	jr	$ra
puti:	addi	$v0, $0, 1
	syscall
	jr	$ra
