# Name: (student)
# Midterm project: Connect 4

.data
board: .word
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0
last_row:	.word 0
last_col:	.word 0
player:		.word 1
count:		.word 0
welcome_msg:	.asciiz "Welcome to Connect 4!\nPlayers take turns dropping tokens. Make a line of 4 to win.\n"
p1_msg:		.asciiz "Player 1 (*), choose a column from 0 to 6: "
p2_msg:		.asciiz "Player 2 (+), choose a column from 0 to 6: "
invalid_msg:	.asciiz "That play is invalid. Try again\n"
p1_win_msg:	.asciiz "Congratulations player 1. You won!\n"
p2_win_msg:	.asciiz "Congratulations player 2. You won!\n"
tie_msg:	.asciiz "The game ended in a tie.\n"
numbers:	.asciiz "\n 0 1 2 3 4 5 6\n"
tile_empty:	.asciiz "|_"
tile_p1:	.asciiz "|*"
tile_p2:	.asciiz "|+"
row_end:	.asciiz "|\n"

.macro push(%r)
	addi $sp, $sp, -4
	sw %r, 0($sp)
.end_macro
.macro pop(%r)
	lw %r, 0($sp)
	addi $sp, $sp, 4
.end_macro

.text
.globl main
main:
	la $a0, welcome_msg
	li $v0, 4
	syscall
_main_loop:
	jal display_board
	jal player_move
	jal check_win
	beq $v0, 1, _main_won
	lw $t0, count
	addi $t0, $t0, 1
	sw $t0, count
	la $a0, tie_msg
	beq $t0, 42, _main_end
	lw $t0, player
	rem $t0, $t0, 2
	addi $t0, $t0, 1
	sw $t0, player
	j _main_loop
_main_won:
	lw $t0, player
	la $a0, p1_win_msg
	beq $t0, 1, _main_end
	la $a0, p2_win_msg
_main_end:
	li $v0, 4
	syscall
	li $v0, 10
	syscall

# a0 = row, a1 = col. v0 = tile (-1 if outside), v1 = address
get_tile:
	li $v0, -1
	blt $a0, 0, _get_tile_end
	bgt $a0, 5, _get_tile_end
	blt $a1, 0, _get_tile_end
	bgt $a1, 6, _get_tile_end
	mul $t0, $a0, 28
	mul $t1, $a1, 4
	la $v1, board
	add $v1, $v1, $t0
	add $v1, $v1, $t1
	lw $v0, ($v1)
_get_tile_end:
	jr $ra

player_move:
	push($ra)
_move_ask:
	lw $t9, player
	la $a0, p1_msg
	beq $t9, 1, _move_print
	la $a0, p2_msg
_move_print:
	li $v0, 4
	syscall
	li $v0, 5
	syscall
	move $a1, $v0
	li $a0, 5
_move_find:
	jal get_tile
	beq $v0, 0, _move_place
	subi $a0, $a0, 1
	bne $v0, -1, _move_find
	la $a0, invalid_msg
	li $v0, 4
	syscall
	j _move_ask
_move_place:
	sw $t9, ($v1)
	sw $a0, last_row
	sw $a1, last_col
	pop($ra)
	jr $ra

# matching tokens next to the last one, going (a2, a3)
count_dir:
	push($ra)
	lw $a0, last_row
	lw $a1, last_col
	lw $t9, player
	li $t8, -1
_count_loop:
	addi $t8, $t8, 1
	add $a0, $a0, $a2
	add $a1, $a1, $a3
	jal get_tile
	beq $v0, $t9, _count_loop
	move $v0, $t8
	pop($ra)
	jr $ra

check_win:
	push($ra)
	push($s0)
	# horizontal
	li $a2, 0
	li $a3, -1
	jal count_dir
	move $s0, $v0
	li $a3, 1
	jal count_dir
	add $s0, $s0, $v0
	bge $s0, 3, _check_yes
	# vertical
	li $a2, 1
	li $a3, 0
	jal count_dir
	bge $v0, 3, _check_yes
	# diagonal \
	li $a2, 1
	li $a3, 1
	jal count_dir
	move $s0, $v0
	li $a2, -1
	li $a3, -1
	jal count_dir
	add $s0, $s0, $v0
	bge $s0, 3, _check_yes
	# diagonal /
	li $a2, 1
	li $a3, -1
	jal count_dir
	move $s0, $v0
	li $a2, -1
	li $a3, 1
	jal count_dir
	add $s0, $s0, $v0
	bgt $s0, 3, _check_yes
	li $v0, 0
	j _check_end
_check_yes:
	li $v0, 1
_check_end:
	pop($s0)
	pop($ra)
	jr $ra

display_board:
	push($ra)
	la $a0, numbers
	li $v0, 4
	syscall
	li $t6, 0
_display_row:
	li $a1, 0
_display_col:
	move $a0, $t6
	jal get_tile
	la $a0, tile_empty
	beq $v0, 0, _display_tile
	la $a0, tile_p1
	beq $v0, 1, _display_tile
	la $a0, tile_p2
_display_tile:
	li $v0, 4
	syscall
	addi $a1, $a1, 1
	blt $a1, 7, _display_col
	la $a0, row_end
	syscall
	addi $t6, $t6, 1
	blt $t6, 6, _display_row
	pop($ra)
	jr $ra
