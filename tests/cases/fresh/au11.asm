# Connect Four - wooden tabletop edition
#
# Bitmap Display Configuration:
# - Unit width in pixels: 4
# - Unit height in pixels: 4
# - Display width in pixels: 512
# - Display height in pixels: 256
# - Base Address for Display: 0x10008000 ($gp)
#
# Type a letter a-g in the console (no Enter needed).
# State: one bitboard per player, split into a
# "low" word for rows 0-3 and a "high" word for rows 4-5, 8 bits per row.

.eqv FELT   0x1E5A32
.eqv WOOD   0xA06A30
.eqv HOLE   0x5A3814
.eqv CHALK  0xD8E8D8

.data
bits:       .word 0, 0          # black low, high
            .word 0, 0          # white low, high
left:       .word 21, 21
stone:      .word 0x101010, 0xF8F8F0
fumbles:    .word 0, 0
middles:    .word 0, 0
started:    .word 0
# 3x5 chalk letters, one byte per vertical stroke
abc:        .byte 30,5,30, 31,21,10, 14,17,17, 31,17,14, 31,21,17, 31,5,1, 14,17,29
round7:     .byte 0x1C, 0x3E, 0x7F, 0x7F, 0x7F, 0x3E, 0x1C

msg_hello:  .ascii  "Connect Four, tabletop edition.\n"
            .ascii  "Black and White take stones from their piles and drop them in slots a to g.\n"
            .asciiz "Make a line of four to end the game.\n"
msg_black:  .asciiz "\nBlack, slot (a-g): "
msg_white:  .asciiz "\nWhite, slot (a-g): "
msg_letter: .asciiz "\nNot a slot, use the letters a to g."
msg_full:   .asciiz "\nThat slot is filled to the brim."
msg_bwin:   .asciiz "\n\nBlack wins the game.\n"
msg_wwin:   .ascii  "\n\nWhite wins the game.\n"
msg_draw:   .asciiz "\n\nBoth piles are empty, the game is a draw.\n"
msg_s1:     .asciiz "\nSummary (Black / White)\n  stones left    "
msg_s2:     .asciiz "\n  centre stones  "
msg_s3:     .asciiz "\n  fumbles        "
msg_s4:     .asciiz "\n  seconds played "
msg_slash:  .asciiz " / "

.text
.globl main
main:
    la      $a0, msg_hello
    li      $v0, 4
    syscall
    li      $v0, 30
    syscall
    sw      $a0, started
    jal     draw_table
    li      $s0, 0                  # 0 black, 4 white (word offset)

game_turn:
    li      $a0, 60                 # the next stone waits above the middle
    li      $a1, 0
    lw      $a2, stone($s0)
    jal     draw_stone
game_prompt:
    la      $a0, msg_black
    beq     $s0, $0, game_read
    la      $a0, msg_white
game_read:
    li      $v0, 4
    syscall
game_char:
    li      $v0, 12
    syscall
    beq     $v0, 10, game_char
    ori     $v0, $v0, 32
    addi    $s1, $v0, -97           # s1 = column
    la      $a0, msg_letter
    sltiu   $t0, $s1, 7
    beq     $t0, $0, game_fumble
    li      $s2, 0                  # s2 = row
game_rise:
    move    $a0, $s1
    move    $a1, $s2
    li      $a2, 0
    jal     test_bit
    move    $s3, $v0
    li      $a2, 4
    jal     test_bit
    or      $s3, $s3, $v0
    beq     $s3, $0, game_place
    addi    $s2, $s2, 1
    bne     $s2, 6, game_rise
    la      $a0, msg_full
game_fumble:
    li      $v0, 4
    syscall
    lw      $t0, fumbles($s0)
    addi    $t0, $t0, 1
    sw      $t0, fumbles($s0)
    j       game_prompt

game_place:
    sll     $t0, $s0, 1
    andi    $t1, $s2, 4
    add     $t0, $t0, $t1
    sll     $t1, $s2, 3
    add     $t1, $t1, $s1
    li      $t2, 1
    sllv    $t2, $t2, $t1
    lw      $t3, bits($t0)
    or      $t3, $t3, $t2
    sw      $t3, bits($t0)
    bne     $s1, 3, game_take
    lw      $t0, middles($s0)
    addi    $t0, $t0, 1
    sw      $t0, middles($s0)
game_take:
    lw      $a1, left($s0)
    addi    $a1, $a1, -1
    sw      $a1, left($s0)
    move    $a0, $s0
    li      $a2, FELT
    jal     draw_pile_piece
    jal     glide
    move    $a0, $s1
    move    $a1, $s2
    lw      $a2, stone($s0)
    jal     draw_cell

    move    $a0, $s0
    jal     any_line
    bne     $v0, $0, game_won
    xori    $s0, $s0, 4
    lw      $t0, left($s0)
    bne     $t0, $0, game_turn
    la      $a0, msg_draw
    j       game_end
game_won:
    la      $a0, msg_bwin
    beq     $s0, $0, game_end
    la      $a0, msg_wwin
game_end:
    li      $v0, 4
    syscall
    la      $a0, msg_s1
    la      $a1, left
    jal     print_pair
    la      $a0, msg_s2
    la      $a1, middles
    jal     print_pair
    la      $a0, msg_s3
    la      $a1, fumbles
    jal     print_pair
    la      $a0, msg_s4
    li      $v0, 4
    syscall
    li      $v0, 30
    syscall
    lw      $t0, started
    subu    $a0, $a0, $t0
    div     $a0, $a0, 1000
    li      $v0, 1
    syscall
    li      $v0, 10
    syscall

# print_pair(label, address of two words)
print_pair:
    li      $v0, 4
    syscall
    lw      $a0, 0($a1)
    li      $v0, 1
    syscall
    la      $a0, msg_slash
    li      $v0, 4
    syscall
    lw      $a0, 4($a1)
    li      $v0, 1
    syscall
    jr      $ra

# test_bit(column, row, player) -> 0 or 1. Only touches t0, t1
test_bit:
    sll     $t0, $a2, 1
    andi    $t1, $a1, 4
    add     $t0, $t0, $t1
    lw      $v0, bits($t0)
    sll     $t1, $a1, 3
    add     $t1, $t1, $a0
    srlv    $v0, $v0, $t1
    andi    $v0, $v0, 1
    jr      $ra

# any_line(player) -> nonzero if the player has four in a row.
# Takes a 32 bit window of four rows and slides a mask over it.
any_line:
    sll     $t0, $a0, 1
    lw      $t8, bits($t0)
    lw      $t9, bits+4($t0)
    li      $v0, 1
    li      $t7, 0                  # bottom row of the window
al_window:
    li      $t1, 0x0000000F         # ----
    li      $t2, 0
al_across:
    and     $t3, $t8, $t1
    beq     $t3, $t1, al_done
    sll     $t1, $t1, 1
    addi    $t2, $t2, 1
    blt     $t2, 4, al_across
    li      $t1, 0x01010101         # |
    li      $t2, 0
al_upright:
    and     $t3, $t8, $t1
    beq     $t3, $t1, al_done
    sll     $t1, $t1, 1
    addi    $t2, $t2, 1
    blt     $t2, 7, al_upright
    li      $t1, 0x08040201         # /
    li      $t2, 0
al_slash:
    and     $t3, $t8, $t1
    beq     $t3, $t1, al_done
    sll     $t1, $t1, 1
    addi    $t2, $t2, 1
    blt     $t2, 3, al_slash
    li      $t1, 0x01020408         # backslash
    li      $t2, 0
al_backslash:
    and     $t3, $t8, $t1
    beq     $t3, $t1, al_done
    sll     $t1, $t1, 1
    addi    $t2, $t2, 1
    blt     $t2, 4, al_backslash
    srl     $t8, $t8, 8
    sll     $t3, $t9, 24
    or      $t8, $t8, $t3
    srl     $t9, $t9, 8
    addi    $t7, $t7, 1
    blt     $t7, 6, al_window
    li      $v0, 0
al_done:
    jr      $ra

# glide: carries the waiting stone over to column s1, then removes it
glide:
    addi    $sp, $sp, -4
    sw      $ra, 0($sp)
    li      $t8, 60
    sll     $t9, $s1, 3
    addi    $t9, $t9, 36
glide_step:
    move    $a0, $t8
    li      $a1, 0
    li      $a2, FELT
    jal     draw_stone
    beq     $t8, $t9, glide_done
    addi    $t8, $t8, 4
    ble     $t8, $t9, glide_show
    addi    $t8, $t8, -8
glide_show:
    move    $a0, $t8
    lw      $a2, stone($s0)
    jal     draw_stone
    li      $a0, 30
    li      $v0, 32
    syscall
    j       glide_step
glide_done:
    lw      $ra, 0($sp)
    addi    $sp, $sp, 4
    jr      $ra

# draw_cell(column, row, colour), continues into draw_stone
draw_cell:
    sll     $a0, $a0, 3
    addi    $a0, $a0, 36
    sll     $a1, $a1, 3
    li      $t0, 49
    sub     $a1, $t0, $a1
# draw_stone(x, y, colour)
draw_stone:
    sll     $t0, $a1, 7
    add     $t0, $t0, $a0
    sll     $t0, $t0, 2
    add     $t0, $t0, $gp
    li      $t1, 0
ds_line:
    lbu     $t2, round7($t1)
    move    $t3, $t0
ds_dot:
    andi    $t4, $t2, 1
    beq     $t4, $0, ds_skip
    sw      $a2, 0($t3)
ds_skip:
    addi    $t3, $t3, 4
    srl     $t2, $t2, 1
    bne     $t2, $0, ds_dot
    addi    $t0, $t0, 512
    addi    $t1, $t1, 1
    bne     $t1, 7, ds_line
    jr      $ra

# draw_pile_piece(player, number 0-20, colour): piles are 3 wide, 7 tall
draw_pile_piece:
    li      $t0, 3
    div     $a1, $t0
    mfhi    $t0
    mflo    $t1
    mul     $a0, $a0, 24
    sll     $t0, $t0, 3
    add     $a0, $a0, $t0
    addi    $a0, $a0, 4
    sll     $t1, $t1, 3
    li      $a1, 55
    sub     $a1, $a1, $t1
    j       draw_stone

draw_table:
    addi    $sp, $sp, -4
    sw      $ra, 0($sp)
    move    $t0, $gp
    li      $t1, 0
dt_y:
    li      $t2, 0
dt_x:
    li      $t3, FELT
    blt     $t1, 8, dt_put
    bgt     $t1, 56, dt_put
    blt     $t2, 34, dt_put
    bgt     $t2, 92, dt_put
    li      $t3, WOOD
dt_put:
    sw      $t3, 0($t0)
    addi    $t0, $t0, 4
    addi    $t2, $t2, 1
    bne     $t2, 128, dt_x
    addi    $t1, $t1, 1
    bne     $t1, 64, dt_y
    li      $t8, 0
dt_holes:
    rem     $a0, $t8, 7
    div     $a1, $t8, 7
    li      $a2, HOLE
    jal     draw_cell
    andi    $a0, $t8, 1
    sll     $a0, $a0, 2
    srl     $a1, $t8, 1
    lw      $a2, stone($a0)
    jal     draw_pile_piece
    addi    $t8, $t8, 1
    bne     $t8, 42, dt_holes
    li      $t8, 0
    li      $t5, CHALK
dt_stroke:
    div     $t0, $t8, 3
    mul     $t0, $t0, 5
    add     $t0, $t0, $t8
    addi    $t0, $t0, 7462          # y 58, x 38
    sll     $t0, $t0, 2
    add     $t0, $t0, $gp
    lbu     $t1, abc($t8)
dt_chalk:
    andi    $t2, $t1, 1
    beq     $t2, $0, dt_lift
    sw      $t5, 0($t0)
dt_lift:
    addi    $t0, $t0, 512
    srl     $t1, $t1, 1
    bne     $t1, $0, dt_chalk
    addi    $t8, $t8, 1
    bne     $t8, 21, dt_stroke
    lw      $ra, 0($sp)
    addi    $sp, $sp, 4
    jr      $ra
