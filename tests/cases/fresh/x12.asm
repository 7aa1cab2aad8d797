# midterm project
# matrix holds 1 for the first player and -1 for the second so i can just negate
.data
matrix: .word 0:42
lines: .word q0, q1, q2, q3, q4
dx: .word 1, -1, 0, 1, -1, 1, -1
dy: .word 0, 0, 1, 1, -1, -1, 1
hi: .asciiz "This is connect four. Player 1 plays 1s, player 2 plays -1s. Columns are numbered 0 to 6.\n"
tn: .asciiz "Turn "
pl: .asciiz " / Player "
q0: .asciiz ": pick a column "
q1: .asciiz ": you're up, which column? "
q2: .asciiz ": choose your column wisely... "
q3: .asciiz ": what column will it be? "
q4: .asciiz ": go ahead, name a column "
open: .asciiz "["
comma: .asciiz ", "
close: .asciiz "]\n"
gg1: .asciiz "GG! Player "
gg2: .asciiz " won on turn "
gg3: .asciiz "GG! It ended in a draw"
.text
main:
    la $a0, hi
    jal puts
    li $s0, 1
    li $s1, 1
    jal print_matrix
_turn:
    andi $s5, $s1, 1
    li $t0, 2
    sub $s5, $t0, $s5
    la $a0, tn
    jal puts
    move $a0, $s1
    jal puti
    la $a0, pl
    jal puts
    move $a0, $s5
    jal puti
    rem $t0, $s1, 5
    sll $t0, $t0, 2
    lw $a0, lines($t0)
    jal puts
    li $v0, 5
    syscall
    move $s2, $v0
    blt $s2, 0, _turn
    bgt $s2, 6, _turn
    li $s3, 6
_find:
    addi $s3, $s3, -1
    blt $s3, 0, _turn
    move $a0, $s2
    move $a1, $s3
    jal get
    bne $v0, 0, _find
    sw $s0, 0($v1)
    jal print_matrix
    jal check_win
    beq $v0, 1, _won
    neg $s0, $s0
    addi $s1, $s1, 1
    ble $s1, 42, _turn
    la $a0, gg3
    jal puts
    j _exit
_won:
    la $a0, gg1
    jal puts
    move $a0, $s5
    jal puti
    la $a0, gg2
    jal puts
    move $a0, $s1
    jal puti
    j _exit

# go 3 steps out from the new token in each direction (no need for up)
check_win:
    move $t9, $ra
    li $t8, 0
_dir:
    lw $t6, dx($t8)
    lw $t7, dy($t8)
    move $a0, $s2
    move $a1, $s3
    li $t5, 3
_step:
    add $a0, $a0, $t6
    add $a1, $a1, $t7
    jal get
    bne $v0, $s0, _miss
    addi $t5, $t5, -1
    bgt $t5, 0, _step
    li $v0, 1
    jr $t9
_miss:
    addi $t8, $t8, 4
    blt $t8, 28, _dir
    li $v0, 0
    jr $t9

get:
    li $v0, 0
    bgtu $a0, 6, _got
    bgtu $a1, 5, _got
    mul $v1, $a1, 7
    add $v1, $v1, $a0
    sll $v1, $v1, 2
    la $v1, matrix($v1)
    lw $v0, 0($v1)
_got:
    jr $ra

print_matrix:
    move $t9, $ra
    la $t0, matrix
    li $t1, 0
_row:
    la $a0, open
    li $t2, 0
_col:
    jal puts
    lw $a0, 0($t0)
    jal puti
    la $a0, comma
    addi $t0, $t0, 4
    addi $t2, $t2, 1
    blt $t2, 7, _col
    la $a0, close
    jal puts
    addi $t1, $t1, 1
    blt $t1, 6, _row
    jr $t9

puts:
    li $v0, 4
    syscall
    jr $ra
puti:
    li $v0, 1
    syscall
    jr $ra
_exit:
