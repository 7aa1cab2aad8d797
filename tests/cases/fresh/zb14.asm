# Midterm project: connect.asm
# board holds 0 / 1 / 2 and is printed as it is

.data
board: .word
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0
player: .word 1
tokens: .word 0
str_welcome: .asciiz "Hello, this is my Connect 4 game.\nTwo players drop token by turns. 0 means the place is empty.\nWho first makes 4 in a line is the winner.\n"
str_cols: .asciiz "\ncol: 0  1  2  3  4  5  6\n     -------------------\n"
str_indent: .asciiz "     "
str_gap: .asciiz "  "
str_nl: .asciiz "\n"
str_p: .asciiz "Now is player"
str_in: .asciiz ", please input the column(0~6):"
str_wrong: .asciiz "Wrong input! Please input again.\n"
str_win: .asciiz "Game over! The winner is player"
str_draw: .asciiz "Game over! The board is full and there is no winner."

.text
main:
    la $a0, str_welcome
    li $v0, 4
    syscall
    jal display_board
_main_loop:
    jal get_input
    move $a0, $v0
    jal drop_token
    jal display_board
    jal check_horizontal
    bnez $v0, _main_win
    jal check_vertical
    bnez $v0, _main_win
    jal check_diagonal
    bnez $v0, _main_win
    lw $t0, tokens
    beq $t0, 42, _main_draw
    lw $t0, player
    andi $t0, $t0, 1
    addi $t0, $t0, 1
    sw $t0, player
    j _main_loop
_main_win:
    la $a0, str_win
    li $v0, 4
    syscall
    lw $a0, player
    li $v0, 1
    syscall
    j _main_exit
_main_draw:
    la $a0, str_draw
    li $v0, 4
    syscall
_main_exit:
    li $v0, 10
    syscall

get_input:
    la $a0, str_p
    li $v0, 4
    syscall
    lw $a0, player
    li $v0, 1
    syscall
    la $a0, str_in
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    slt $t0, $v0, $zero
    bne $t0, $zero, _input_wrong
    slti $t0, $v0, 7
    beq $t0, $zero, _input_wrong
    la $t1, board
    sll $t0, $v0, 2
    add $t1, $t1, $t0
    lw $t0, 0($t1)
    bne $t0, $zero, _input_wrong
    jr $ra
_input_wrong:
    la $a0, str_wrong
    li $v0, 4
    syscall
    j get_input

drop_token:
    la $t1, board
    sll $t0, $a0, 2
    add $t1, $t1, $t0
    addi $t1, $t1, 168
_drop_loop:
    addi $t1, $t1, -28
    lw $t0, 0($t1)
    bne $t0, $zero, _drop_loop
    lw $t0, player
    sw $t0, 0($t1)
    lw $t0, tokens
    addi $t0, $t0, 1
    sw $t0, tokens
    jr $ra

display_board:
    la $a0, str_cols
    li $v0, 4
    syscall
    la $t0, board
    li $t1, 0
_display_i:
    la $a0, str_indent
    syscall
    li $t2, 0
_display_j:
    lw $a0, 0($t0)
    li $v0, 1
    syscall
    la $a0, str_gap
    li $v0, 4
    syscall
    addi $t0, $t0, 4
    addi $t2, $t2, 1
    bne $t2, 7, _display_j
    la $a0, str_nl
    syscall
    addi $t1, $t1, 1
    bne $t1, 6, _display_i
    jr $ra

# a0 = i, a1 = j, a2 = distance between the tiles
same_four:
    li $t0, 7
    mult $a0, $t0
    mflo $t0
    add $t0, $t0, $a1
    sll $t0, $t0, 2
    la $t1, board
    add $t1, $t1, $t0
    lw $t2, player
    li $t3, 0
    li $v0, 0
_same_loop:
    lw $t4, 0($t1)
    bne $t4, $t2, _same_end
    add $t1, $t1, $a2
    addi $t3, $t3, 1
    bne $t3, 4, _same_loop
    li $v0, 1
_same_end:
    jr $ra

check_horizontal:
    addi $sp, $sp, -4
    sw $ra, 0($sp)
    li $a2, 4
    li $a0, 0
_h_i:
    li $a1, 0
_h_j:
    jal same_four
    bnez $v0, _h_end
    addi $a1, $a1, 1
    bne $a1, 4, _h_j
    addi $a0, $a0, 1
    bne $a0, 6, _h_i
_h_end:
    lw $ra, 0($sp)
    addi $sp, $sp, 4
    jr $ra

check_vertical:
    addi $sp, $sp, -4
    sw $ra, 0($sp)
    li $a2, 28
    li $a0, 0
_v_i:
    li $a1, 0
_v_j:
    jal same_four
    bnez $v0, _v_end
    addi $a1, $a1, 1
    bne $a1, 7, _v_j
    addi $a0, $a0, 1
    bne $a0, 3, _v_i
_v_end:
    lw $ra, 0($sp)
    addi $sp, $sp, 4
    jr $ra

check_diagonal:
    addi $sp, $sp, -4
    sw $ra, 0($sp)
    li $a0, 0
_d_i:
    li $a1, 0
_d_j:
    li $a2, 32
    jal same_four
    bnez $v0, _d_end
    addi $sp, $sp, -4
    sw $a1, 0($sp)
    addi $a1, $a1, 3
    li $a2, 24
    jal same_four
    bnez $v0, _d_end
    lw $a1, 0($sp)
    addi $sp, $sp, 4
    addi $a1, $a1, 1
    bne $a1, 4, _d_j
    addi $a0, $a0, 1
    bne $a0, 3, _d_i
_d_end:
    lw $ra, 0($sp)
    addi $sp, $sp, 4
    jr $ra
