#####################################################################
# Assembly final project: Four in a row
#
# Bitmap Display Configuration:
# - Unit width in pixels: 8
# - Unit height in pixels: 8
# - Display width in pixels: 256
# - Display height in pixels: 256
# - Base Address for Display: 0x10040000 (heap)
#
# Also open Keyboard and Display MMIO Simulator. Press 1-7 to drop.
#####################################################################
.eqv SCREEN 0x10040000
.eqv GREY 0x707070
.eqv HOLE 0x101010
.eqv GREEN 0x00e040
.eqv ORANGE 0xff8000

.data
state:	.word 0:48
count:	.word 0:8
moves:	.word 0
who:	.word 1
s_intro: .asciiz "Four in a row. Player 1 is green, player 2 is orange.\nPress keys 1-7 in the MMIO keyboard to drop a piece.\n"
s_p1:	.asciiz "Player 1's turn\n"
s_p2:	.asciiz "Player 2's turn\n"
s_no:	.asciiz "Not allowed, press another key\n"
s_w1:	.asciiz "Player 1 (green) wins\n"
s_w2:	.asciiz "Player 2 wins!!\n"
s_tie:	.asciiz "It's a draw\n"

.text
main:
	li $v0, 4
	la $a0, s_intro
	syscall
	li $t0, SCREEN
	li $t1, 1024
	li $t2, GREY
clear:	sw $t2, 0($t0)
	addiu $t0, $t0, 4
	addiu $t1, $t1, -1
	bnez $t1, clear
	jal redraw

next_turn:
	lw $s0, who
	la $a0, s_p1
	beq $s0, 1, say
	la $a0, s_p2
say:	li $v0, 4
	syscall
poll:	li $t0, 0xffff0000
	lw $t1, 0($t0)
	andi $t1, $t1, 1
	beqz $t1, poll
	lw $t1, 4($t0)
	beq $t1, 10, poll
	beq $t1, 0x71, quit		# q
	addi $s1, $t1, -49
	bltz $s1, refuse
	bgt $s1, 6, refuse
	sll $t0, $s1, 2
	lw $t1, count($t0)
	bgt $t1, 6, refuse
	move $s2, $t1
	addi $t1, $t1, 1
	sw $t1, count($t0)
	mul $t1, $s2, 28
	add $t1, $t1, $t0
	la $s3, state($t1)
	sw $s0, 0($s3)
	jal redraw
	j check_row
no_win:
	lw $t0, moves
	addi $t0, $t0, 1
	sw $t0, moves
	la $a0, s_tie
	beq $t0, 42, the_end
	xori $s0, $s0, 3
	sw $s0, who
	j next_turn

refuse:	li $v0, 4
	la $a0, s_no
	syscall
	j poll

check_row:
	li $s4, 1
	li $a0, 1
	li $a1, 0
	jal walk
	li $a0, -1
	jal walk
	beq $s4, 4, winner
check_col:
	li $s4, 1
	li $a0, 0
	li $a1, -1
	jal walk
	beq $s4, 4, winner
check_diag:
	li $s4, 1
	li $a0, 1
	li $a1, 1
	jal walk
	li $a0, -1
	li $a1, -1
	jal walk
	bgt $s4, 3, winner
	li $s4, 1
	li $a0, -1
	li $a1, 1
	jal walk
	li $a0, 1
	li $a1, -1
	jal walk
	bgt $s4, 3, winner
	j no_win

winner:	la $a0, s_w1
	beq $s0, 1, the_end
	la $a0, s_w2
the_end:
	li $v0, 4
	syscall
quit:	li $v0, 10
	syscall

walk:	add $t0, $s1, $a0
	add $t1, $s2, $a1
walk_l:	bltz $t0, walk_x
	bltz $t1, walk_x
	bgt $t0, 6, walk_x
	bgt $t1, 5, walk_x
	mul $t2, $t1, 7
	add $t2, $t2, $t0
	sll $t2, $t2, 2
	lw $t2, state($t2)
	bne $t2, $s0, walk_x
	addi $s4, $s4, 1
	add $t0, $t0, $a0
	add $t1, $t1, $a1
	j walk_l
walk_x:	jr $ra

redraw:
	la $t0, state
	li $t1, SCREEN
	addi $t1, $t1, 3080		# bottom left hole
	li $t2, 0
r_row:	li $t3, 0
r_col:	lw $t4, 0($t0)
	li $t5, HOLE
	beqz $t4, r_go
	li $t5, GREEN
	beq $t4, 1, r_go
	li $t5, ORANGE
r_go:	move $t6, $t1
	li $t7, 3
r_px:	sw $t5, 0($t6)
	sw $t5, 4($t6)
	sw $t5, 8($t6)
	addi $t6, $t6, 128
	addi $t7, $t7, -1
	bnez $t7, r_px
	addi $t0, $t0, 4
	addi $t1, $t1, 16
	addi $t3, $t3, 1
	bne $t3, 7, r_col
	addi $t1, $t1, -624
	addi $t2, $t2, 1
	bne $t2, 6, r_row
	jr $ra
