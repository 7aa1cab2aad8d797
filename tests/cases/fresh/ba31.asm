# Connect 4 - midterm project
# Bitmap Display: unit width 8, unit height 8
# display width 512, display height 512
# base address 0x10040000 (heap)
.data
grid: .word 0:42
name1: .space 32
name2: .space 32
wins: .word 0,0,0
banner: .asciiz "*************************\n*   C O N N E C T   4   *\n*************************\nGet four in a row to win. First player is red, second is yellow.\n"
askn1: .asciiz "Player 1, enter your name: "
askn2: .asciiz "Player 2, enter your name: "
ask: .asciiz ", pick a column (0-6): "
bad: .asciiz "You can't go there.\n"
won: .asciiz " wins!\n"
tie: .asciiz "The board is full, it's a tie.\n"
sc: .asciiz "Score: "
more: .asciiz "\nAnother round? (1 = yes, 0 = no): "
steps: .word 0,1, 1,0, 1,1, 1,-1
colors: .word 0x000000, 0xff0000, 0xffff00
.text
main:
	la $a0, banner
	jal puts
	la $a0, askn1
	jal puts
	la $a0, name1
	jal getName
	la $a0, askn2
	jal puts
	la $a0, name2
	jal getName
round:
	li $t0, 0
wipe:	sw $0, grid($t0)
	addi $t0, $t0, 4
	blt $t0, 168, wipe
	li $t0, 0x10040000
	li $t1, 0x0000cc
bg:	sw $t1, ($t0)
	addi $t0, $t0, 4
	blt $t0, 0x10044000, bg
	li $s1, 0
holes:	move $a0, $s1
	jal paint
	addi $s1, $s1, 1
	blt $s1, 42, holes
	li $s0, 1
turn:
	la $s7, name1
	beq $s0, 1, prompt
	la $s7, name2
prompt:	move $a0, $s7
	jal puts
	la $a0, ask
	jal puts
	li $v0, 5
	syscall
	bltz $v0, nope
	bgt $v0, 6, nope
	addi $s1, $v0, 35
fall:	sll $t0, $s1, 2
	lw $t1, grid($t0)
	beqz $t1, land
	addi $s1, $s1, -7
	bgez $s1, fall
nope:	la $a0, bad
	jal puts
	j prompt
land:	sw $s0, grid($t0)
	move $a0, $s1
	jal paint
	jal won4
	bnez $v0, victory
	jal isFull
	bnez $v0, tied
	xori $s0, $s0, 3
	j turn
victory:
	move $a0, $s7
	jal puts
	la $a0, won
	jal puts
	sll $t0, $s0, 2
	lw $t1, wins($t0)
	addi $t1, $t1, 1
	sw $t1, wins($t0)
	j score
tied:	la $a0, tie
	jal puts
score:	la $a0, sc
	jal puts
	lw $a0, wins+4
	li $v0, 1
	syscall
	li $a0, '-'
	li $v0, 11
	syscall
	lw $a0, wins+8
	li $v0, 1
	syscall
	la $a0, more
	jal puts
	li $v0, 5
	syscall
	beq $v0, 1, round
	li $v0, 10
	syscall

puts:	li $v0, 4
	syscall
	jr $ra

getName:
	li $a1, 32
	li $v0, 8
	syscall
gn:	lb $t0, ($a0)
	addi $a0, $a0, 1
	bgt $t0, 10, gn
	sb $0, -1($a0)
	jr $ra

# looks at the top row
isFull:
	li $t0, 0
	li $v0, 0
fl:	lw $t1, grid($t0)
	or $v0, $v0, $t1
	addi $t0, $t0, 4
	blt $t0, 28, fl
	jr $ra

# a0 = cell number
paint:
	sll $t0, $a0, 2
	lw $t0, grid($t0)
	sll $t0, $t0, 2
	lw $t0, colors($t0)
	li $t1, 7
	div $a0, $t1
	mflo $t1
	mfhi $t2
	mul $t1, $t1, 2304
	mul $t2, $t2, 36
	add $t1, $t1, $t2
	addi $t1, $t1, 0x10040604
	li $t3, 7
py:	li $t4, 0
px:	add $t5, $t1, $t4
	sw $t0, ($t5)
	addi $t4, $t4, 4
	blt $t4, 28, px
	addi $t1, $t1, 256
	addi $t3, $t3, -1
	bnez $t3, py
	jr $ra

# slide across the new piece in each direction
won4:
	div $t8, $s1, 7
	mfhi $t9
	li $t7, 0
wd:	lw $t5, steps($t7)
	lw $t6, steps+4($t7)
	li $t4, -3
	li $t3, 0
wk:	mul $t0, $t4, $t5
	add $t0, $t0, $t8
	mul $t1, $t4, $t6
	add $t1, $t1, $t9
	bgeu $t0, 6, wz
	bgeu $t1, 7, wz
	mul $t0, $t0, 7
	add $t0, $t0, $t1
	sll $t0, $t0, 2
	lw $t0, grid($t0)
	bne $t0, $s0, wz
	addi $t3, $t3, 1
	blt $t3, 4, wn
	li $v0, 1
	jr $ra
wz:	li $t3, 0
wn:	addi $t4, $t4, 1
	ble $t4, 3, wk
	addi $t7, $t7, 8
	blt $t7, 32, wd
	li $v0, 0
	jr $ra
