#### 4 in a row, with power ups ####
	.data
A:	.byte '-':42
left:	.byte 0,0,0,0,  2,1,0,0,  2,1,0,0	# undo, block for each player
intro:	.asciiz "Hello and welcome to 4 IN A ROW!\nEveryone has 2 undos and 1 block (opponent loses a turn).\n"
tX:	.asciiz "\n>>> Turn of X"
tO:	.asciiz "\n>>> Turn of O"
inf1:	.asciiz "  [undo x"
inf2:	.asciiz ", block x"
menu:	.asciiz "]\n 1. Drop a piece\n 2. Undo last round\n 3. Block opponent\nYour choice: "
colq:	.asciiz "Column (0-6): "
bad:	.asciiz "Invalid, please try again.\n"
cant:	.asciiz "You can not do that now.\n"
blk:	.asciiz "Opponent will be blocked for one turn!\n"
wX:	.asciiz "\nX is the winner!!!\n"
wO:	.asciiz "\nO is the winner!!!\n"
dr:	.asciiz "\nNo more space. Draw!\n"
top:	.asciiz "\n0 1 2 3 4 5 6\n"
stack:	.space 200
	.text
	la $a0, intro
	jal say
	li $s0, 1
	li $s1, 0	# moves in stack
	li $s7, 0	# block flag
	jal printA
LOOP:
	la $a0, tX
	li $s2, 'X'
	beq $s0, 1, L1
	la $a0, tO
	li $s2, 'O'
L1:	jal say
	sll $s3, $s0, 2
	la $a0, inf1
	jal say
	lb $a0, left($s3)
	li $v0, 1
	syscall
	la $a0, inf2
	jal say
	lb $a0, left+1($s3)
	li $v0, 1
	syscall
	la $a0, menu
	jal say
	li $v0, 5
	syscall
	beq $v0, 1, DROP
	beq $v0, 2, UNDO
	beq $v0, 3, BLOCK
NOPE:	la $a0, cant
	jal say
	j LOOP
UNDO:	lb $t0, left($s3)
	beqz $t0, NOPE
	blt $s1, 2, NOPE
	addi $t0, $t0, -1
	sb $t0, left($s3)
	addi $s1, $s1, -2
	li $t1, '-'
	lb $t0, stack($s1)
	sb $t1, A($t0)
	lb $t0, stack+1($s1)
	sb $t1, A($t0)
	jal printA
	j LOOP
BLOCK:	lb $t0, left+1($s3)
	beqz $t0, NOPE
	sb $0, left+1($s3)
	li $s7, 1
	la $a0, blk
	jal say
	j DROP
BAD:	la $a0, bad
	jal say
DROP:	la $a0, colq
	jal say
	li $v0, 5
	syscall
	bltz $v0, BAD
	bgt $v0, 6, BAD
	addi $t0, $v0, 35
D1:	lb $t1, A($t0)
	beq $t1, '-', D2
	addi $t0, $t0, -7
	bltz $t0, BAD
	j D1
D2:	sb $s2, A($t0)
	sb $t0, stack($s1)
	addi $s1, $s1, 1
	jal printA
	jal checkAll
	beq $s1, 42, DRAW
	move $t0, $s7
	li $s7, 0
	bnez $t0, LOOP
	xori $s0, $s0, 3
	j LOOP
WIN:	la $a0, wX
	beq $s0, 1, END
	la $a0, wO
	j END
DRAW:	la $a0, dr
END:	jal say
	li $v0, 10
	syscall

say:	li $v0, 4
	syscall
	jr $ra

checkAll:
	li $t0, 0
CA:	lb $t1, A($t0)
	bne $t1, $s2, CN
	rem $t2, $t0, 7
	bgt $t2, 3, CV
	lb $t3, A+1($t0)
	lb $t4, A+2($t0)
	lb $t5, A+3($t0)
	bne $t3, $t1, CD
	bne $t4, $t1, CD
	beq $t5, $t1, WIN
CD:	bgt $t0, 20, CN
	lb $t3, A+8($t0)
	lb $t4, A+16($t0)
	lb $t5, A+24($t0)
	bne $t3, $t1, CV
	bne $t4, $t1, CV
	beq $t5, $t1, WIN
CV:	bgt $t0, 20, CN
	lb $t3, A+7($t0)
	lb $t4, A+14($t0)
	lb $t5, A+21($t0)
	bne $t3, $t1, CE
	bne $t4, $t1, CE
	beq $t5, $t1, WIN
CE:	ble $t2, 3, CN
	lb $t3, A+6($t0)
	lb $t4, A+12($t0)
	lb $t5, A+18($t0)
	bne $t3, $t1, CN
	bne $t4, $t1, CN
	beq $t5, $t1, WIN
CN:	addi $t0, $t0, 1
	blt $t0, 42, CA
	jr $ra

printA:	la $a0, top
	li $v0, 4
	syscall
	li $v0, 11
	li $t0, 0
PA:	lb $a0, A($t0)
	syscall
	addi $t0, $t0, 1
	rem $t1, $t0, 7
	li $a0, ' '
	bnez $t1, PB
	li $a0, '\n'
PB:	syscall
	bne $t0, 42, PA
	jr $ra
