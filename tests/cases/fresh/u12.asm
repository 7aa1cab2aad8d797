#-----------------------------------------------------------
# GEM DROP (connect four with diamonds)
# Unit Width: 4   Unit Height: 4
# Display Width: 256   Display Height: 256
# Base Address: 0x10008000 ($gp)
#-----------------------------------------------------------
	.data
Field:	.space	64		# Field[col*8 + row]
Line:	.space	16
Lefts:	.word	3, 11, 19, 28, 36, 44, 53, 61
Widths:	.word	0, 1, 2, 3, 2, 1, 0
Glyphs:	.half	0x2BED, 0x6BAE, 0x3923, 0x6B6E, 0x79A7, 0x79A4, 0x396B	# A..G
Title:	.asciiz	"GEM DROP\nLine up 4 gems across, down or diagonally.\n"
HowMany:.asciiz	"How many players? (1 or 2): "
Ruby:	.asciiz	"Ruby"
Emerald:.asciiz	"Emerald"
Which:	.asciiz	" player, type a column letter (A-G): "
Huh:	.asciiz	"No such column.\n"
Packed:	.asciiz	"That one is packed.\n"
Bot:	.asciiz	"The computer drops an emerald.\n"
Wins:	.asciiz	" wins the match!\n"
Nobody:	.asciiz	"Out of gems. Tie!\n"

	.text
Main:	la	$a0, Title
	li	$v0, 4
	syscall
AskMode:la	$a0, HowMany
	li	$v0, 4
	syscall
	li	$v0, 5
	syscall
	blt	$v0, 1, AskMode
	bgt	$v0, 2, AskMode
	move	$s5, $v0
	jal	Setup
	li	$s0, 1			# whose go
	li	$s4, 0			# gems used

Play:	la	$s6, Ruby
	li	$s7, 0xE0115F
	beq	$s0, 1, GetMove
	la	$s6, Emerald
	li	$s7, 0x50C878
	beq	$s5, 1, BotMove
GetMove:move	$a0, $s6
	li	$v0, 4
	syscall
	la	$a0, Which
	syscall
	la	$a0, Line
	li	$a1, 16
	li	$v0, 8
	syscall
	lbu	$t0, Line
	andi	$t0, $t0, 0xDF		# upper case
	subi	$s1, $t0, 65
	la	$a0, Huh
	bltz	$s1, Scold
	bgt	$s1, 7, Scold
	sll	$s3, $s1, 3
	lb	$t0, Field+5($s3)
	beqz	$t0, Stack
	la	$a0, Packed
Scold:	li	$v0, 4
	syscall
	j	GetMove

BotMove:li	$v0, 41
	li	$a0, 0
	syscall
	remu	$s1, $a0, 7
	sll	$s3, $s1, 3
	lb	$t0, Field+5($s3)
	bnez	$t0, BotMove
	la	$a0, Bot
	li	$v0, 4
	syscall

Stack:	lb	$t0, Field($s3)
	beqz	$t0, Store
	addi	$s3, $s3, 1
	j	Stack
Store:	sb	$s0, Field($s3)
	jal	Test4
	bnez	$v0, Champ
	andi	$s2, $s3, 7
	jal	Gem
	xori	$s0, $s0, 3
	addi	$s4, $s4, 1
	blt	$s4, 42, Play
	la	$a0, Nobody
	j	Last
Champ:	move	$a0, $s6
	li	$v0, 4
	syscall
	la	$a0, Wins
Last:	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

# rows 6 and 7 are always 0 so lines cant jump columns
Test4:	li	$t9, 0x09080701		# the four strides
T4Dir:	andi	$t8, $t9, 0xFF
	li	$t0, 0
T4From:	move	$t1, $t0
	li	$t2, 0
T4Run:	bge	$t1, 56, T4Next
	lb	$t3, Field($t1)
	bne	$t3, $s0, T4Next
	add	$t1, $t1, $t8
	addi	$t2, $t2, 1
	bne	$t2, 4, T4Run
	li	$v0, 1
	jr	$ra
T4Next:	addi	$t0, $t0, 1
	bne	$t0, 56, T4From
	srl	$t9, $t9, 8
	bnez	$t9, T4Dir
	li	$v0, 0
	jr	$ra

# dim gems for the empty spots and letters along the top
Setup:	subi	$sp, $sp, 4
	sw	$ra, ($sp)
	li	$s7, 0x383848
	li	$s1, 0
SuCol:	li	$s2, 0
SuRow:	jal	Gem
	addi	$s2, $s2, 1
	bne	$s2, 6, SuRow
	sll	$t0, $s1, 1
	lhu	$t1, Glyphs($t0)
	sll	$t0, $s1, 2
	lw	$t0, Lefts($t0)
	sll	$t0, $t0, 2
	add	$t0, $t0, $gp
	addi	$t0, $t0, 776
	li	$t2, 0x4000
	li	$t5, 0xC0C0C0
SuY:	li	$t3, 3
SuX:	and	$t4, $t1, $t2
	beqz	$t4, SuOff
	sw	$t5, ($t0)
SuOff:	addi	$t0, $t0, 4
	srl	$t2, $t2, 1
	subi	$t3, $t3, 1
	bnez	$t3, SuX
	addi	$t0, $t0, 244
	bnez	$t2, SuY
	addi	$s1, $s1, 1
	bne	$s1, 7, SuCol
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
	jr	$ra

# s1 = col, s2 = row, s7 = color
Gem:	sll	$t0, $s1, 2
	lw	$t0, Lefts($t0)
	mul	$t1, $s2, -512
	add	$t0, $t0, $t1
	addi	$t0, $t0, 3395		# y = 53, x + 3
	sll	$t0, $t0, 2
	add	$t0, $t0, $gp
	li	$t1, 0
GemY:	lw	$t2, Widths($t1)
GemX:	sll	$t3, $t2, 2
	add	$t4, $t0, $t3
	sw	$s7, ($t4)
	sub	$t4, $t0, $t3
	sw	$s7, ($t4)
	subi	$t2, $t2, 1
	bgez	$t2, GemX
	addi	$t0, $t0, 256
	addi	$t1, $t1, 4
	bne	$t1, 28, GemY
	jr	$ra
