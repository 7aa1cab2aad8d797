# GOMOKU 15x15. board has a border (17 wide) so no bounds checks when counting
.data
dirs:	.word 1, 17, 18, 16
goban:	.space 289
line:	.space 12
letters: .asciiz "\n   A B C D E F G H I J K L M N O\n"
stones:	.ascii "+@O"
black:	.asciiz "Black (@)"
white:	.asciiz "White (O)"
tomove:	.asciiz " to move (e.g. H8): "
illegal: .asciiz "Illegal move\n"
five:	.asciiz " has five in a row and wins.\n"
jigo:	.asciiz "The board is full: draw.\n"
.text
main:	li $s0, 1
	li $s1, 225
	jal print
turn:	la $s5, black
	beq $s0, 1, t1
	la $s5, white
t1:	move $a0, $s5
	li $v0, 4
	syscall
	la $a0, tomove
	syscall
	la $a0, line
	li $a1, 12
	li $v0, 8
	syscall
	lb $t0, ($a0)
	andi $t0, $t0, 0xDF
	subi $t0, $t0, 64
	blez $t0, bad
	bgt $t0, 15, bad
	li $t1, 0
atoi:	addi $a0, $a0, 1
	lb $t2, ($a0)
	ble $t2, 13, parsed
	subi $t2, $t2, 48
	bgtu $t2, 9, bad
	mul $t1, $t1, 10
	add $t1, $t1, $t2
	bgt $t1, 15, bad
	j atoi
parsed:	beqz $t1, bad
	mul $s2, $t1, 17
	add $s2, $s2, $t0
	lb $t0, goban($s2)
	bnez $t0, bad
	sb $s0, goban($s2)
	jal print
	li $s3, 0
dir:	lw $a0, dirs($s3)
	li $v1, 1
	jal walk
	neg $a0, $a0
	jal walk
	bge $v1, 5, win
	addi $s3, $s3, 4
	bne $s3, 16, dir
	xori $s0, $s0, 3
	subi $s1, $s1, 1
	bnez $s1, turn
	la $a0, jigo
	j last
bad:	la $a0, illegal
	li $v0, 4
	syscall
	j turn
win:	move $a0, $s5
	li $v0, 4
	syscall
	la $a0, five
last:	li $v0, 4
	syscall
	li $v0, 10
	syscall

walk:	move $t0, $s2
w1:	add $t0, $t0, $a0
	lb $t1, goban($t0)
	bne $t1, $s0, w2
	addi $v1, $v1, 1
	j w1
w2:	jr $ra

print:	la $a0, letters
	li $v0, 4
	syscall
	li $t0, 15
p1:	bge $t0, 10, p2
	li $a0, 32
	li $v0, 11
	syscall
p2:	move $a0, $t0
	li $v0, 1
	syscall
	mul $t1, $t0, 17
	addi $t2, $t1, 15
	li $v0, 11
p3:	addi $t1, $t1, 1
	li $a0, 32
	syscall
	lb $a0, goban($t1)
	lb $a0, stones($a0)
	syscall
	bne $t1, $t2, p3
	li $a0, 10
	syscall
	subi $t0, $t0, 1
	bnez $t0, p1
	jr $ra
