# connect four with minimax
# Bitmap Display: unit width 8, unit height 8, display width 512, display height 512
# base address 0x10040000 (heap)

.eqv SCREEN 0x10040000
.eqv DEPTH 2              # 4 works but is too slow in MARS
.eqv HUMAN 1
.eqv AI 2

.data
cells:    .space 64       # cells[col*8 + row], row 0 at the bottom
height:   .space 8
winner:   .word 0
played:   .word 0
palette:  .word 0x00ffffff, 0x00e02020, 0x00ffd700
steps:    .word 1, 8, 9, 7
inset:    .byte 2, 1, 0, 0, 0, 1, 2
s_hello:  .asciiz "Connect Four. You are red, the AI is yellow.\nLine up four discs before it does. Just press a key, no Enter needed.\n"
s_key:    .asciiz "\nPress 1-7: "
s_range:  .asciiz "\nno such column"
s_full:   .asciiz "\nthat column is full"
s_ai:     .asciiz "\nAI plays "
s_human:  .asciiz "\nRed wins. You beat the AI!\n"
s_comp:   .asciiz "\nYellow wins. The AI beat you!\n"
s_draw:   .asciiz "\nBoard full: draw.\n"

.text
main:
    li $v0, 9
    li $a0, 16384
    syscall
    li $v0, 4
    la $a0, s_hello
    syscall
loop:
    jal read_key
    move $a0, $v0
    li $a1, HUMAN
    jal commit
    jal ai_choose
    move $s0, $v0
    li $v0, 4
    la $a0, s_ai
    syscall
    li $v0, 1
    addiu $a0, $s0, 1
    syscall
    move $a0, $s0
    li $a1, AI
    jal commit
    j loop

# make a real move; does not come back if the game is over
commit:
    move $s7, $ra
    jal put
    jal render
    lw $t0, winner
    la $a0, s_human
    beq $t0, HUMAN, game_over
    la $a0, s_comp
    beq $t0, AI, game_over
    lw $t0, played
    addiu $t0, $t0, 1
    sw $t0, played
    la $a0, s_draw
    beq $t0, 42, game_over
    jr $s7
game_over:
    li $v0, 4
    syscall
    li $v0, 10
    syscall

read_key:
    li $v0, 4
    la $a0, s_key
    syscall
rk_get:
    li $v0, 12
    syscall
    beq $v0, 10, rk_get
    addiu $v0, $v0, -49
    la $a0, s_range
    bltz $v0, rk_bad
    bgt $v0, 7, rk_bad
    lb $t0, height($v0)
    la $a0, s_full
    beq $t0, 6, rk_bad
    jr $ra
rk_bad:
    li $v0, 4
    syscall
    j read_key

# put: disc a1 into column a0, sets winner when it makes four
put:
    lb $t0, height($a0)
    addiu $t1, $t0, 1
    sb $t1, height($a0)
    sll $t1, $a0, 3
    addu $t0, $t0, $t1
    sb $a1, cells($t0)
    li $t1, 0
put_dir:
    lw $t2, steps($t1)
    move $t3, $t0
put_back:
    subu $t3, $t3, $t2
    bltz $t3, put_count
    lb $t4, cells($t3)
    beq $t4, $a1, put_back
put_count:
    li $t5, -1
put_fwd:
    addiu $t5, $t5, 1
    addu $t3, $t3, $t2
    bge $t3, 56, put_test
    lb $t4, cells($t3)
    beq $t4, $a1, put_fwd
put_test:
    blt $t5, 4, put_next
    sw $a1, winner
put_next:
    addiu $t1, $t1, 4
    blt $t1, 16, put_dir
    jr $ra

take_back:
    lb $t0, height($a0)
    addiu $t0, $t0, -1
    sb $t0, height($a0)
    sll $t1, $a0, 3
    addu $t0, $t0, $t1
    sb $zero, cells($t0)
    jr $ra

# the first two replies are random so that games differ
ai_choose:
    lw $t0, played
    bgt $t0, 3, ai_search
    li $v0, 42
    li $a0, 1
    li $a1, 7
    syscall
    move $v0, $a0
    jr $ra
ai_search:
    move $s6, $ra
    li $a0, AI
    li $a1, DEPTH
    jal minimax
    move $v0, $v1
    jr $s6

# minimax(a0 side, a1 depth) -> v0 score for that side, v1 column
minimax:
    addiu $sp, $sp, -24
    sw $ra, 0($sp)
    sw $s0, 4($sp)
    sw $s1, 8($sp)
    sw $s2, 12($sp)
    sw $s3, 16($sp)
    sw $s4, 20($sp)
    move $s0, $a0
    move $s1, $a1
    li $s2, 0
    li $s3, -9999
    li $s4, -1
mm_col:
    lb $t0, height($s2)
    beq $t0, 6, mm_skip
    sw $zero, winner
    move $a0, $s2
    move $a1, $s0
    jal put
    lw $t0, winner
    mul $v0, $s1, 100
    bnez $t0, mm_scored
    li $v0, 0
    beq $s1, 1, mm_scored
    xori $a0, $s0, 3
    addiu $a1, $s1, -1
    jal minimax
    negu $t9, $v0
    li $v0, 42                # a little noise breaks ties
    li $a0, 1
    li $a1, 10
    syscall
    addu $v0, $t9, $a0
mm_scored:
    move $a0, $s2
    jal take_back
    ble $v0, $s3, mm_skip
    move $s3, $v0
    move $s4, $s2
mm_skip:
    addiu $s2, $s2, 1
    blt $s2, 7, mm_col
    move $v1, $s4
    move $v0, $s3
    bgez $s4, mm_ret
    li $v0, 0
mm_ret:
    lw $ra, 0($sp)
    lw $s0, 4($sp)
    lw $s1, 8($sp)
    lw $s2, 12($sp)
    lw $s3, 16($sp)
    lw $s4, 20($sp)
    addiu $sp, $sp, 24
    jr $ra

# render: blue panel, then 42 circles
render:
    li $t0, SCREEN
    addiu $t1, $t0, 16384
    addiu $t0, $t0, 2048
    li $t2, 0x001040c0
r_fill:
    sw $t2, ($t0)
    addiu $t0, $t0, 4
    bne $t0, $t1, r_fill
    li $t0, 0                 # column
r_col:
    li $t1, 0                 # row
r_row:
    sll $t2, $t0, 3
    addu $t2, $t2, $t1
    lb $t2, cells($t2)
    sll $t2, $t2, 2
    lw $t2, palette($t2)
    mul $t3, $t1, -9
    addiu $t3, $t3, 55
    sll $t3, $t3, 6
    mul $t4, $t0, 9
    addu $t3, $t3, $t4
    addiu $t3, $t3, 1
    sll $t3, $t3, 2
    li $t4, SCREEN
    addu $t3, $t3, $t4
    li $t4, 0
r_line:
    lb $t5, inset($t4)
    li $t6, 7
    subu $t6, $t6, $t5
r_dot:
    sll $t7, $t5, 2
    addu $t7, $t7, $t3
    sw $t2, ($t7)
    addiu $t5, $t5, 1
    blt $t5, $t6, r_dot
    addiu $t3, $t3, 256
    addiu $t4, $t4, 1
    blt $t4, 7, r_line
    addiu $t1, $t1, 1
    blt $t1, 6, r_row
    addiu $t0, $t0, 1
    blt $t0, 7, r_col
    jr $ra
