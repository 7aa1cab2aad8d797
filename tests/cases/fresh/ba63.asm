# connect four - assembly lab final
# set the bitmap display to unit 8 x 8, size 512 x 512, base address $gp
# then press "Connect to MIPS" and run

.data
cells:   .byte 0:42      # cells[col*6 + height]
height:  .byte 0:7
.align 2
# byte offsets of the pixels of one chip from its top left corner
chip:    .word 260,264,268,272, 512,516,520,524,528,532, 768,772,776,780,784,788
         .word 1024,1028,1032,1036,1040,1044, 1280,1284,1288,1292,1296,1300
         .word 1540,1544,1548,1552
colors:  .word 0xfafafa, 0xd81b60, 0x212121
banner:  .asciiz "Welcome to Connect Four!\nPlayer 1 is pink and player 2 is black. The dot shows the last chip played.\n"
p_one:   .asciiz "\nPlayer 1, enter a column (0-6): "
p_two:   .asciiz "\nPlayer 2, enter a column (0-6): "
e_range: .asciiz "Invalid column, try again."
e_full:  .asciiz "Column is full, try again."
w_one:   .asciiz "\nPlayer 1 wins!\n"
w_two:   .asciiz "\nPlayer 2 wins!\n"
w_none:  .asciiz "\nTie game!\n"

.text
.globl main
main:
    jal setup_screen
    li $v0, 4
    la $a0, banner
    syscall
    li $s0, 1           # whose turn
    li $s1, 0           # chips played
    li $s7, 0           # address of the marked chip

game_loop:
    la $a0, p_one
    beq $s0, 1, prompt
    la $a0, p_two
prompt:
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    move $s2, $v0
    bltz $s2, bad_range
    bgt $s2, 6, bad_range
    lb $s3, height($s2)
    beq $s3, 6, bad_full

    addi $t0, $s3, 1
    sb $t0, height($s2)
    mul $t0, $s2, 6
    add $t0, $t0, $s3
    sb $s0, cells($t0)
    addi $s1, $s1, 1
    jal animate
    jal move_marker
    jal check_win
    bnez $v0, have_winner
    beq $s1, 42, have_tie
    li $t0, 3
    sub $s0, $t0, $s0
    j game_loop

bad_range:
    li $v0, 4
    la $a0, e_range
    syscall
    j game_loop
bad_full:
    li $v0, 4
    la $a0, e_full
    syscall
    j game_loop
have_tie:
    la $a0, w_none
    j the_end
have_winner:
    la $a0, w_one
    beq $s0, 1, the_end
    la $a0, w_two
the_end:
    li $v0, 4
    syscall
    li $v0, 10
    syscall

# white page, light blue board, 42 holes
setup_screen:
    move $s6, $ra
    li $t0, 0
ss_pixel:
    lw $t3, colors
    andi $t1, $t0, 63
    srl $t2, $t0, 6
    blt $t1, 3, ss_put
    bgt $t1, 60, ss_put
    blt $t2, 10, ss_put
    bgt $t2, 59, ss_put
    li $t3, 0x64b5f6
ss_put:
    sll $t1, $t0, 2
    add $t1, $t1, $gp
    sw $t3, 0($t1)
    addi $t0, $t0, 1
    blt $t0, 4096, ss_pixel
    li $s2, 0
ss_col:
    li $a1, 0
ss_row:
    lw $a2, colors
    li $a3, 32
    jal paint_chip
    addi $a1, $a1, 1
    blt $a1, 6, ss_row
    addi $s2, $s2, 1
    blt $s2, 7, ss_col
    jr $s6

# s2 column, a1 height, a2 color, a3 number of pixels. v1 = corner address
paint_chip:
    addi $v1, $gp, 13076
    sll $t0, $s2, 5
    add $v1, $v1, $t0
    sll $t0, $a1, 11
    sub $v1, $v1, $t0
    la $t1, chip
pc_next:
    lw $t2, 0($t1)
    add $t2, $t2, $v1
    sw $a2, 0($t2)
    addi $t1, $t1, 4
    addi $a3, $a3, -1
    bgtz $a3, pc_next
    jr $ra

# lets the chip slide down to height s3
animate:
    move $s6, $ra
    li $a1, 5
an_step:
    sll $t0, $s0, 2
    lw $a2, colors($t0)
    li $a3, 32
    jal paint_chip
    beq $a1, $s3, an_done
    li $v0, 32
    li $a0, 50
    syscall
    lw $a2, colors
    li $a3, 28
    jal paint_chip
    addi $a1, $a1, -1
    j an_step
an_done:
    jr $s6

# takes the dot off the old chip and puts it on the one at v1
move_marker:
    beqz $s7, mm_new
    lw $t0, 768($s7)
    sw $t0, 776($s7)
    sw $t0, 780($s7)
    sw $t0, 1032($s7)
    sw $t0, 1036($s7)
mm_new:
    move $s7, $v1
    li $t0, 0xffe082
    sw $t0, 776($s7)
    sw $t0, 780($s7)
    sw $t0, 1032($s7)
    sw $t0, 1036($s7)
    jr $ra

# v0 = 1 if player s0 has four
check_win:
    li $v0, 1
    # rows, left to right
    li $t0, 0
    li $t3, 0
cw_row:
    move $t1, $t0
cw_cell:
    lb $t2, cells($t1)
    addi $t3, $t3, 1
    beq $t2, $s0, cw_same
    li $t3, 0
cw_same:
    beq $t3, 4, cw_out
    addi $t1, $t1, 6
    blt $t1, 42, cw_cell
    addi $t0, $t0, 1
    blt $t0, 6, cw_row
    # the three chips under the new one
    blt $s3, 3, cw_diagonals
    mul $t0, $s2, 6
    add $t0, $t0, $s3
    la $t0, cells($t0)
    lb $t1, -1($t0)
    lb $t2, -2($t0)
    lb $t3, -3($t0)
    and $t1, $t1, $t2
    and $t1, $t1, $t3
    beq $t1, $s0, cw_out
cw_diagonals:
    li $t0, 0
cw_start:
    rem $t1, $t0, 6
    li $t4, 7           # rising from the lower half
    blt $t1, 3, cw_walk
    li $t4, 5           # falling from the upper half
cw_walk:
    move $t1, $t0
    li $t3, 4
cw_four:
    lb $t2, cells($t1)
    bne $t2, $s0, cw_miss
    add $t1, $t1, $t4
    addi $t3, $t3, -1
    bnez $t3, cw_four
    j cw_out
cw_miss:
    addi $t0, $t0, 1
    blt $t0, 24, cw_start
    li $v0, 0
cw_out:
    jr $ra
