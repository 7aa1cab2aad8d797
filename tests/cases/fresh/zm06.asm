# Connect Four with graphics, human vs CPU
# Bitmap display: unit 16 x 16, display 512 x 512, base 0x10010000 (static data)
.data
screen:		.space 4096
slots:		.space 96	# column*8 + row
Welcome:	.asciiz "Welcome to MIPS Connect Four\nYou are red and the CPU is yellow. Connect four to win\n"
Choose:		.asciiz "Choose your column (1-7)\n"
Wrong:		.asciiz "ERROR out of bounds\n"
Filled:		.asciiz "ERROR column filled\n"
Thinking:	.asciiz "CPU is thinking...\n"
HumanW:		.asciiz "You won!\n"
CpuW:		.asciiz "CPU won, you lose\n"
TieW:		.asciiz "Tie game\n"

.text
Main:
	la	$a0, Welcome
	li	$v0, 4
	syscall
	jal	DrawFrame
	add	$t7, $0, $0		# number of chips

Human:
	la	$a0, Choose
	li	$v0, 4
	syscall
	li	$v0, 5
	syscall
	addi	$s0, $v0, -1
	blt	$s0, 0, OutOfBounds
	bgt	$s0, 6, OutOfBounds
	sll	$t0, $s0, 3
	lb	$t1, slots+5($t0)
	bne	$t1, $0, IsFilled
	li	$s2, 1
	li	$a2, 0xff0000
	jal	Place
	jal	Scan
	bne	$v0, $0, HumanWin

	la	$a0, Thinking
	li	$v0, 4
	syscall
	li	$a0, 300
	li	$v0, 32
	syscall
	# block if the human has 3 stacked
	blt	$s1, 2, Random
	beq	$s1, 5, Random
	sll	$t0, $s0, 3
	add	$t0, $t0, $s1
	la	$t0, slots($t0)
	lb	$t1, -1($t0)
	bne	$t1, 1, Random
	lb	$t1, -2($t0)
	beq	$t1, 1, CpuGo
Random:
	li	$a0, 0
	li	$a1, 7
	li	$v0, 42
	syscall
	move	$s0, $a0
	sll	$t0, $s0, 3
	lb	$t1, slots+5($t0)
	bne	$t1, $0, Random
CpuGo:
	li	$s2, 2
	li	$a2, 0xffff00
	jal	Place
	jal	Scan
	bne	$v0, $0, CpuWin
	addi	$t7, $t7, 2
	beq	$t7, 42, Tie
	j	Human

OutOfBounds:
	la	$a0, Wrong
	li	$v0, 4
	syscall
	j	Human
IsFilled:
	la	$a0, Filled
	li	$v0, 4
	syscall
	j	Human
HumanWin:
	la	$a0, HumanW
	li	$v0, 4
	syscall
	j	Exit
CpuWin:
	la	$a0, HumanW
	li	$v0, 4
	syscall
	j	Exit
Tie:
	la	$a0, TieW
	li	$v0, 4
	syscall
Exit:
	li	$v0, 10
	syscall

Place:
	sll	$t0, $s0, 3
	li	$s1, 0
PlaceL:	lb	$t1, slots($t0)
	beq	$t1, $0, PlaceD
	addi	$t0, $t0, 1
	addi	$s1, $s1, 1
	j	PlaceL
PlaceD:	sb	$s2, slots($t0)
Square:					# 3x3 at s0,s1
	li	$t0, 5
	sub	$t0, $t0, $s1
	sll	$t0, $t0, 9
	sll	$t1, $s0, 4
	add	$t0, $t0, $t1
	la	$t7, screen
	add	$t0, $t0, $t7
	addi	$t0, $t0, 648
	sw	$a2, 0($t0)
	sw	$a2, 4($t0)
	sw	$a2, 8($t0)
	sw	$a2, 128($t0)
	sw	$a2, 132($t0)
	sw	$a2, 136($t0)
	sw	$a2, 256($t0)
	sw	$a2, 260($t0)
	sw	$a2, 264($t0)
	jr	$ra

DrawFrame:
	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	li	$t2, 0x0000ff
	li	$t0, 4
FrY:	li	$t1, 1
FrX:	sll	$t3, $t0, 5
	add	$t3, $t3, $t1
	sll	$t3, $t3, 2
	sw	$t2, screen($t3)
	addi	$t1, $t1, 1
	ble	$t1, 29, FrX
	addi	$t0, $t0, 1
	ble	$t0, 28, FrY
	li	$a2, 0
	li	$s0, 0
HoX:	li	$s1, 0
HoY:	jal	Square
	addi	$s1, $s1, 1
	bne	$s1, 6, HoY
	addi	$s0, $s0, 1
	bne	$s0, 7, HoX
	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra

# and all 4 together, 1&2 is 0 so it only stays if they match
Scan:
	la	$t0, slots
	addi	$t6, $t0, 56
ScanL:	lb	$t1, 0($t0)
	lb	$t2, 1($t0)
	lb	$t3, 2($t0)
	lb	$t4, 3($t0)
	and	$v0, $t1, $t2
	and	$v0, $v0, $t3
	and	$v0, $v0, $t4
	bne	$v0, $0, ScanD
	lb	$t2, 8($t0)
	lb	$t3, 16($t0)
	lb	$t4, 24($t0)
	and	$v0, $t1, $t2
	and	$v0, $v0, $t3
	and	$v0, $v0, $t4
	bne	$v0, $0, ScanD
	lb	$t2, 9($t0)
	lb	$t3, 18($t0)
	lb	$t4, 27($t0)
	and	$v0, $t1, $t2
	and	$v0, $v0, $t3
	and	$v0, $v0, $t4
	bne	$v0, $0, ScanD
	lb	$t2, 7($t0)
	lb	$t3, 14($t0)
	lb	$t4, 21($t0)
	and	$v0, $t1, $t2
	and	$v0, $v0, $t3
	and	$v0, $v0, $t4
	bne	$v0, $0, ScanD
	addi	$t0, $t0, 1
	bne	$t0, $t6, ScanL
ScanD:	jr	$ra
