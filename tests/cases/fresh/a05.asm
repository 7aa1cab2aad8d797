# Connect 4 with graphics -- (student)
# Bitmap Display settings:
#   Unit Width in Pixels: 8
#   Unit Height in Pixels: 8
#   Display Width in Pixels: 512
#   Display Height in Pixels: 512
#   Base address: 0x10010000 (static data)
.eqv BLUE 0x1040C0
.eqv HOLE 0x101010
.eqv RED 0xE02020
.eqv GOLD 0xF0D000
.macro say(%s)
	.data
txt:	.asciiz %s
	.text
	la $a0, txt
	li $v0, 4
	syscall
.end_macro
.macro nap(%ms)
	li $a0, %ms
	li $v0, 32
	syscall
.end_macro

.data
screen:	.space 16384
shape:	.byte 0x1e, 0x3f, 0x3f, 0x3f, 0x3f, 0x1e
.text
main:
	say("Welcome to Connect 4! Open the Bitmap Display to see the board.\nPlayer 1 is red, player 2 is yellow. Line up four discs to win.\n")
	li $t0, 2560
	li $t1, BLUE
paint:	sw $t1, screen($t0)
	addi $t0, $t0, 4
	blt $t0, 15872, paint
	li $s0, 0
holes:	div $a1, $s0, 7
	mfhi $a2
	li $a3, HOLE
	jal disc
	addi $s0, $s0, 1
	blt $s0, 42, holes
	li $s7, 0
round:
	andi $s6, $s7, 1
	li $s5, RED
	beqz $s6, ask
	li $s5, GOLD
ask:	say("Player ")
	addi $a0, $s6, 1
	li $v0, 1
	syscall
	say(" - column (1 to 7, left to right)? ")
	li $v0, 5
	syscall
	addiu $s1, $v0, -1
	bltu $s1, 7, inside
	say("Out of range.\n")
	j ask
inside:	li $a1, 0
	move $a2, $s1
	jal peek
	beq $v1, HOLE, animate
	say("Column is already full.\n")
	j ask
animate:
	move $a3, $s5
	jal disc
	nap(60)
	addi $a1, $a1, 1
	jal peek
	addi $a1, $a1, -1
	bne $v1, HOLE, landed
	li $a3, HOLE
	jal disc
	addi $a1, $a1, 1
	j animate
landed:	move $s0, $a1
	li $s2, 0
	li $s3, 1
	jal window
	li $s2, 1
	jal window
	li $s3, 0
	jal window
	li $s3, -1
	jal window
	addi $s7, $s7, 1
	blt $s7, 42, round
	say("Tie game!\n")
	j quit
victory:
	say("Player ")
	addi $a0, $s6, 1
	li $v0, 1
	syscall
	say(" has won the game!\n")
quit:	nap(500)
	li $v0, 10
	syscall

# look at the 7 cells centred on the new disc
window:	move $t9, $ra
	li $t7, -3
	li $t8, 0
w_loop:	mul $a1, $t7, $s2
	add $a1, $a1, $s0
	mul $a2, $t7, $s3
	add $a2, $a2, $s1
	jal peek
	seq $t0, $v1, $s5
	addi $t8, $t8, 1
	mul $t8, $t8, $t0
	beq $t8, 4, victory
	addi $t7, $t7, 1
	ble $t7, 3, w_loop
	jr $t9

# colour of cell (a1,a2), the screen is the board
peek:	li $v1, 0
	bgeu $a1, 6, p_out
	bgeu $a2, 7, p_out
	sll $t0, $a1, 11
	sll $t1, $a2, 5
	add $t0, $t0, $t1
	lw $v1, screen+3868($t0)
p_out:	jr $ra

disc:	sll $t0, $a1, 11
	sll $t1, $a2, 5
	add $t0, $t0, $t1
	addi $t0, $t0, 3348
	li $t1, 0
d_row:	lbu $t2, shape($t1)
	move $t3, $t0
d_pix:	andi $t4, $t2, 1
	beqz $t4, d_skip
	sw $a3, screen($t3)
d_skip:	addi $t3, $t3, 4
	srl $t2, $t2, 1
	bnez $t2, d_pix
	addi $t0, $t0, 256
	addi $t1, $t1, 1
	blt $t1, 6, d_row
	jr $ra
