# (student)
# CS 0447 midterm project
.eqv WIDTH 7
.eqv HEIGHT 6
.eqv CELLS 42

.data
board:	.word 0:CELLS
hello:	.ascii "Welcome to connect-4 the MIPS version\n"
	.ascii "This is a 2 player game, each player will take turns placing a token.\n"
	.asciiz "The objective is to create a line of 4 consecutive tokens.\nGood luck!\n\n"
header:	.asciiz " 0 1 2 3 4 5 6\n"
turn1:	.asciiz "Player "
turn2:	.asciiz ", it's your turn.\n"
ask:	.asciiz "Select a column to play. Must be between 0 and 6\n"
bad:	.asciiz "That play is invalid. Try again\n"
won1:	.asciiz "Congratulations player "
won2:	.asciiz ". You won!\n"
tie:	.asciiz "The board is full. Nobody won.\n"
thanks:	.asciiz "Thanks for playing!\n"
glyph:	.ascii "_*+"

.text
.globl main
main:
	la $a0, hello
	jal puts
	jal display_board
	li $s0, 1		# player
	li $s1, 0		# tokens dropped
_main_loop:
	la $a0, turn1
	jal puts
	move $a0, $s0
	li $v0, 1
	syscall
	la $a0, turn2
	jal puts
_main_ask:
	la $a0, ask
	jal puts
	li $v0, 5
	syscall
	move $s3, $v0
	move $a0, $v0
	move $a1, $s0
	jal drop
	bgez $v0, _main_ok
	la $a0, bad
	jal puts
	j _main_ask
_main_ok:
	move $s2, $v0
	jal display_board
	li $a0, 0
	li $a1, 1
	jal line_length
	bge $v0, 4, _main_win
	li $a0, 1
	li $a1, 0
	jal line_length
	bge $v0, 4, _main_win
	li $a0, 1
	li $a1, 1
	jal line_length
	bge $v0, 4, _main_win
	li $a0, 1
	li $a1, -1
	jal line_length
	bge $v0, 4, _main_win
	addi $s1, $s1, 1
	xori $s0, $s0, 3
	blt $s1, CELLS, _main_loop
	la $a0, tie
	jal puts
	j _main_exit
_main_win:
	la $a0, won1
	jal puts
	move $a0, $s0
	li $v0, 1
	syscall
	la $a0, won2
	jal puts
_main_exit:
	la $a0, thanks
	jal puts
	li $v0, 10
	syscall

puts:	li $v0, 4
	syscall
	jr $ra

# drop(col, player) -> row or -1
drop:
	li $v0, -1
	bltz $a0, _drop_out
	bge $a0, WIDTH, _drop_out
	li $v0, HEIGHT
_drop_up:
	addi $v0, $v0, -1
	bltz $v0, _drop_out
	mul $t0, $v0, WIDTH
	add $t0, $t0, $a0
	sll $t0, $t0, 2
	lw $t1, board($t0)
	bnez $t1, _drop_up
	sw $a1, board($t0)
_drop_out:
	jr $ra

# line_length(dr, dc) through (s2, s3)
line_length:
	li $v0, 1
	li $t4, 2
_ll_side:
	move $t0, $s2
	move $t1, $s3
_ll_step:
	add $t0, $t0, $a0
	add $t1, $t1, $a1
	bgeu $t0, HEIGHT, _ll_flip
	bgeu $t1, WIDTH, _ll_flip
	mul $t2, $t0, WIDTH
	add $t2, $t2, $t1
	sll $t2, $t2, 2
	lw $t2, board($t2)
	bne $t2, $s0, _ll_flip
	addi $v0, $v0, 1
	j _ll_step
_ll_flip:
	neg $a0, $a0
	neg $a1, $a1
	addi $t4, $t4, -1
	bnez $t4, _ll_side
	jr $ra

display_board:
	la $a0, header
	li $v0, 4
	syscall
	la $t0, board
	li $t1, HEIGHT
	li $v0, 11
_db_row:
	li $t2, WIDTH
_db_col:
	li $a0, '|'
	syscall
	lw $t3, ($t0)
	lb $a0, glyph($t3)
	syscall
	addi $t0, $t0, 4
	addi $t2, $t2, -1
	bnez $t2, _db_col
	li $a0, '|'
	syscall
	li $a0, '\n'
	syscall
	addi $t1, $t1, -1
	bnez $t1, _db_row
	jr $ra
