#-------------------------------------------------------------------
# Four in a row, chalkboard edition. You (X) against the machine (O).
# 8 columns, 7 rows.
#
# Bitmap display: unit size 8x8, display size 1024x512,
#                 base address 0x10000000 (global data)
#-------------------------------------------------------------------
.eqv VRAM   0x10000000
.eqv SLATE  0x1F3D2B
.eqv CHALK  0xD8D8D0

.data
cells:   .byte 0:56
# what a window of four is worth when it already has 0..3 of one side
.align 2
attack:  .word 1, 4, 20, 100000
defend:  .word 0, 3, 16, 5000
tint:    .word 0, 0xFF9EC4, 0x8FE3FF
dRow:    .byte 0, 1, 1, 1
dCol:    .byte 1, 0, 1, -1
glyph:   .byte 0x00,0x00,0x00,0x00,0x00
         .byte 0x11,0x0A,0x04,0x0A,0x11
         .byte 0x0E,0x11,0x11,0x11,0x0E
logo:    .ascii "####..##..#..#.###.."
         .ascii "#....#..#.#..#.#..#."
         .ascii "###..#..#.#..#.###.."
         .ascii "#....#..#.#..#.#.#.."
         .ascii "#.....##...##..#..#."
junk:    .space 16
tWelcome: .asciiz "Four in a row on an 8x7 board. You are X, the computer is O.\nPress Enter to start."
tPrompt: .asciiz "\nYour move (1-8): "
tRange:  .asciiz "Columns go from 1 to 8."
tFull:   .asciiz "That column has no room."
tCpu:    .asciiz "Computer chose "
tYou:    .asciiz "\nYou win!\n"
tMe:     .asciiz "\nThe computer wins!\n"
tDraw:   .asciiz "\nDraw, the board is full.\n"

.text
main:
  jal titleScreen
  jal render
  li $s7, 28                 # pairs of moves left
round:
  la $a0, tPrompt
  li $v0, 4
  syscall
  li $v0, 5
  syscall
  la $a0, tRange
  blez $v0, scold
  bgt $v0, 8, scold
  addi $a1, $v0, -1
  jal lowestRow
  la $a0, tFull
  bltz $v0, scold
  move $a0, $v0
  li $a2, 1
  jal playAt
  la $a0, tYou
  bnez $v0, gameOver

  jal chooseMove
  la $a0, tCpu
  li $v0, 4
  syscall
  addi $a0, $a1, 1
  li $v0, 1
  syscall
  jal lowestRow
  move $a0, $v0
  li $a2, 2
  jal playAt
  la $a0, tMe
  bnez $v0, gameOver
  addi $s7, $s7, -1
  bnez $s7, round
  la $a0, tDraw
gameOver:
  li $v0, 4
  syscall
  li $v0, 10
  syscall
scold:
  li $v0, 4
  syscall
  j round

#--- lowestRow(a1 = col) -> v0 = row or -1
lowestRow:
  li $v0, 6
lr1:
  sll $t0, $v0, 3
  add $t0, $t0, $a1
  lb $t0, cells($t0)
  beqz $t0, lr2
  addi $v0, $v0, -1
  bgez $v0, lr1
lr2:
  jr $ra

#--- playAt(a0 = row, a1 = col, a2 = side) -> v0 = 1 if that won
playAt:
  addi $sp, $sp, -8
  sw $ra, 0($sp)
  sll $t0, $a0, 3
  add $t0, $t0, $a1
  sb $a2, cells($t0)
  jal survey
  sw $v1, 4($sp)
  jal render
  lw $v0, 4($sp)
  lw $ra, 0($sp)
  addi $sp, $sp, 8
  jr $ra

#--- survey(a0 = row, a1 = col): look at every window through this cell
#    v0 = value of the cell for the computer, v1 = 1 if a window is complete
survey:
  li $v0, 0
  li $v1, 0
  li $t9, 0
svDir:
  lb $t2, dRow($t9)
  lb $t3, dCol($t9)
  li $t8, -3
svWindow:
  mul $t0, $t2, $t8
  add $t0, $t0, $a0
  mul $t1, $t3, $t8
  add $t1, $t1, $a1
  li $t4, 0                  # X count
  li $t5, 0                  # O count
  li $t6, 4
svCell:
  bgeu $t0, 7, svNext
  bgeu $t1, 8, svNext
  sll $t7, $t0, 3
  add $t7, $t7, $t1
  lb $t7, cells($t7)
  andi $a3, $t7, 1
  add $t4, $t4, $a3
  srl $a3, $t7, 1
  add $t5, $t5, $a3
  add $t0, $t0, $t2
  add $t1, $t1, $t3
  addi $t6, $t6, -1
  bnez $t6, svCell
  beq $t4, 4, svFour
  beq $t5, 4, svFour
  bnez $t4, svTheirs
  sll $t7, $t5, 2
  lw $t7, attack($t7)
  add $v0, $v0, $t7
  j svNext
svTheirs:
  bnez $t5, svNext
  sll $t7, $t4, 2
  lw $t7, defend($t7)
  add $v0, $v0, $t7
  j svNext
svFour:
  li $v1, 1
svNext:
  addi $t8, $t8, 1
  blez $t8, svWindow
  addi $t9, $t9, 1
  blt $t9, 4, svDir
  jr $ra

#--- chooseMove -> a1 = best column
chooseMove:
  addi $sp, $sp, -4
  sw $ra, 0($sp)
  li $s0, -1
  li $a1, 0
cm1:
  jal lowestRow
  bltz $v0, cm2
  move $a0, $v0
  jal survey
  ble $v0, $s0, cm2
  move $s0, $v0
  move $s1, $a1
cm2:
  addi $a1, $a1, 1
  blt $a1, 8, cm1
  move $a1, $s1
  lw $ra, 0($sp)
  addi $sp, $sp, 4
  jr $ra

wipe:
  li $t0, VRAM
  li $t1, 8192
  li $t2, SLATE
wp1:
  sw $t2, 0($t0)
  addi $t0, $t0, 4
  addi $t1, $t1, -1
  bnez $t1, wp1
  jr $ra

titleScreen:
  move $s0, $ra
  jal wipe
  li $t9, CHALK
  li $t1, 0
ts1:
  li $t0, 0
ts2:
  srl $t2, $t1, 2
  mul $t2, $t2, 20
  srl $t3, $t0, 2
  add $t2, $t2, $t3
  lb $t2, logo($t2)
  beq $t2, '.', ts3
  addi $t2, $t1, 22
  sll $t2, $t2, 7
  add $t2, $t2, $t0
  addi $t2, $t2, 26
  sll $t2, $t2, 2
  sw $t9, VRAM($t2)
ts3:
  addi $t0, $t0, 1
  blt $t0, 80, ts2
  addi $t1, $t1, 1
  blt $t1, 20, ts1
  la $a0, tWelcome
  li $v0, 4
  syscall
  la $a0, junk
  li $a1, 16
  li $v0, 8
  syscall
  jr $s0

#--- render: draws everything from the cells array
render:
  move $s0, $ra
  jal wipe
  li $t9, CHALK
  li $t8, 0x1000067C         # x = 31, y = 3
  li $t0, 0
rdH:
  sll $t2, $t0, 12
  add $t2, $t2, $t8
  li $t1, 0
rdH2:
  sw $t9, 0($t2)
  addi $t2, $t2, 4
  addi $t1, $t1, 1
  ble $t1, 65, rdH2
  addi $t0, $t0, 1
  ble $t0, 7, rdH
  li $t0, 0
rdV:
  sll $t2, $t0, 5
  add $t2, $t2, $t8
  li $t1, 0
rdV2:
  sw $t9, 0($t2)
  addi $t2, $t2, 512
  addi $t1, $t1, 1
  ble $t1, 57, rdV2
  addi $t0, $t0, 1
  ble $t0, 8, rdV
  li $t0, 0
rdCell:
  lb $t1, cells($t0)
  sll $t9, $t1, 2
  lw $t9, tint($t9)
  mul $t1, $t1, 5
  srl $t2, $t0, 3
  sll $t2, $t2, 12
  andi $t3, $t0, 7
  sll $t3, $t3, 5
  add $t2, $t2, $t3
  add $t2, $t2, $t8
  addi $t2, $t2, 1032
  li $t3, 5
rdRow:
  lb $t4, glyph($t1)
  move $t5, $t2
rdBit:
  andi $t6, $t4, 1
  beqz $t6, rdOff
  sw $t9, 0($t5)
rdOff:
  addi $t5, $t5, 4
  srl $t4, $t4, 1
  bnez $t4, rdBit
  addi $t1, $t1, 1
  addi $t2, $t2, 512
  addi $t3, $t3, -1
  bnez $t3, rdRow
  addi $t0, $t0, 1
  blt $t0, 56, rdCell
  jr $s0
