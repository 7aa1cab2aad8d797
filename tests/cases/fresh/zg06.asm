#####################################################################
# CSCB58 Assembly Final Project: DROP FOUR
#
# Bitmap Display Configuration:
# - Unit width in pixels: 4
# - Unit height in pixels: 4
# - Display width in pixels: 512
# - Display height in pixels: 256
# - Base Address for Display: 0x10040000 (heap)
#
# Milestones reached: 1, 2, 3 (title screen, side panel, win text)
#####################################################################
.eqv SCREEN   0x10040000
.eqv KEYBOARD 0xffff0000
.eqv NIGHT    0x001a1a2e
.eqv GRID     0x00808098
.eqv CYAN     0x0000e5ff
.eqv PINK     0x00ff4081
.eqv WHITE    0x00ffffff

.data
grid:   .word 0:42      # holds colours, row 0 at the bottom
# start column range, start row range, index step
scans:  .word 0,3,0,5,1,  0,6,0,2,7,  0,3,0,2,8,  3,6,0,2,6
# 3x5 glyphs:  P      1      2      W      I      N      S      T      E      G      O
font:   .word 0x7be4,0x2c97,0x73e7,0x5b7d,0x7497,0x7b6d,0x79cf,0x7492,0x79e7,0x796f,0x7b6f
w_p1:   .byte 0,1,-1
w_p2:   .byte 0,2,-1
w_wins: .byte 3,4,5,6,-1
w_tie:  .byte 7,4,8,-1
w_go:   .byte 9,10,-1
keys1:  .asciiz "1234567"
keys2:  .asciiz "qwertyu"
help:   .asciiz "DROP FOUR\nP1 drops with 1 2 3 4 5 6 7, P2 drops with q w e r t y u.\nPress SPACE to start.\n"
nope:   .asciiz "can't play that key now\n"

.macro push(%r)
  addi $sp, $sp, -4
  sw %r, 0($sp)
.end_macro
.macro pop(%r)
  lw %r, 0($sp)
  addi $sp, $sp, 4
.end_macro
.macro box(%x, %y, %w, %h, %c)
  li $a0, %x
  li $a1, %y
  li $a2, %w
  li $a3, %h
  li $v1, %c
  jal fill_rect
.end_macro

.text
main:
  li $v0, 4
  la $a0, help
  syscall
  box(0, 0, 128, 64, NIGHT)
  li $v1, WHITE
  la $a0, w_go
  li $a1, 26
  jal draw_word
title_wait:
  jal get_key
  bne $v0, 32, title_wait
  box(0, 0, 128, 64, NIGHT)
  li $s0, 4
v_lines:                      # the board is only grid lines
  move $a0, $s0
  li $a1, 2
  li $a2, 1
  li $a3, 61
  li $v1, GRID
  jal fill_rect
  addi $s0, $s0, 10
  ble $s0, 74, v_lines
  li $s0, 2
h_lines:
  li $a0, 4
  move $a1, $s0
  li $a2, 71
  li $a3, 1
  jal fill_rect
  addi $s0, $s0, 10
  ble $s0, 62, h_lines
  li $s7, 0

game_loop:
  li $s0, CYAN
  la $s1, keys1
  la $s2, w_p1
  andi $t0, $s7, 1
  beqz $t0, show_turn
  li $s0, PINK
  la $s1, keys2
  la $s2, w_p2
show_turn:
  box(80, 0, 48, 64, NIGHT)
  move $v1, $s0
  move $a0, $s2
  li $a1, 14
  jal draw_word
read_move:
  jal get_key
  beq $v0, 10, read_move
  li $s3, 0
match_key:
  add $t0, $s1, $s3
  lb $t0, 0($t0)
  beqz $t0, bad_key
  beq $t0, $v0, find_row
  addi $s3, $s3, 1
  j match_key
bad_key:
  li $v0, 4
  la $a0, nope
  syscall
  j read_move
find_row:
  sll $t0, $s3, 2
  li $a1, 54
next_row:
  lw $t1, grid($t0)
  beqz $t1, place
  addi $t0, $t0, 28
  addi $a1, $a1, -10
  bgtz $a1, next_row
  j bad_key
place:
  sw $s0, grid($t0)
  mul $a0, $s3, 10
  addi $a0, $a0, 6
  li $a2, 7
  li $a3, 7
  move $v1, $s0
  jal fill_rect
  jal has_won
  bnez $v0, victory
  addi $s7, $s7, 1
  blt $s7, 42, game_loop
  box(80, 0, 48, 64, NIGHT)
  la $a0, w_tie
  j last_word
victory:
  la $a0, w_wins
last_word:
  li $v1, WHITE
  li $a1, 30
  jal draw_word
halt:
  jal get_key                 # any key closes
  li $v0, 10
  syscall

get_key:
  li $t9, KEYBOARD
  lw $t8, 0($t9)
  beq $t8, 1, got_key
  li $v0, 32
  li $a0, 20
  syscall
  j get_key
got_key:
  lw $v0, 4($t9)
  jr $ra

fill_rect:
  sll $t0, $a1, 7
  add $t0, $t0, $a0
  sll $t0, $t0, 2
  addi $t0, $t0, SCREEN
fr_row:
  move $t1, $t0
  move $t2, $a2
fr_px:
  sw $v1, 0($t1)
  addi $t1, $t1, 4
  addi $t2, $t2, -1
  bgtz $t2, fr_px
  addi $t0, $t0, 512
  addi $a3, $a3, -1
  bgtz $a3, fr_row
  jr $ra

draw_word:
  push($ra)
  move $t9, $a0
  move $t8, $a1
  li $t7, 86
dw_glyph:
  lb $t6, 0($t9)
  bltz $t6, dw_end
  sll $t6, $t6, 2
  lw $t6, font($t6)
  li $t5, 0
dw_bit:
  sllv $t4, $t6, $t5
  andi $t4, $t4, 0x4000
  beqz $t4, dw_skip
  li $t4, 3
  div $t5, $t4
  mfhi $a0
  mflo $a1
  sll $a0, $a0, 1
  sll $a1, $a1, 1
  add $a0, $a0, $t7
  add $a1, $a1, $t8
  li $a2, 2
  li $a3, 2
  jal fill_rect
dw_skip:
  addi $t5, $t5, 1
  blt $t5, 15, dw_bit
  addi $t7, $t7, 8
  addi $t9, $t9, 1
  j dw_glyph
dw_end:
  pop($ra)
  jr $ra

has_won:
  la $t9, scans
  addi $t8, $t9, 80
hw_scan:
  lw $t0, 8($t9)
  lw $t7, 16($t9)
  sll $t7, $t7, 2
hw_row:
  lw $t1, 0($t9)
hw_col:
  mul $t2, $t0, 7
  add $t2, $t2, $t1
  sll $t2, $t2, 2
  li $v0, 0
hw_cell:
  lw $t3, grid($t2)
  bne $t3, $s0, hw_miss
  add $t2, $t2, $t7
  addi $v0, $v0, 1
  blt $v0, 4, hw_cell
  jr $ra
hw_miss:
  addi $t1, $t1, 1
  lw $t3, 4($t9)
  ble $t1, $t3, hw_col
  addi $t0, $t0, 1
  lw $t3, 12($t9)
  ble $t0, $t3, hw_row
  addi $t9, $t9, 20
  bne $t9, $t8, hw_scan
  li $v0, 0
  jr $ra
