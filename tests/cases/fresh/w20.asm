# Connect Four
#
# Setup
#   1. Tools > Bitmap Display. Unit 4 x 4, display 512 x 512, base 0x10010000.
#   2. Tools > Keyboard and Display MMIO Simulator.
#   3. Connect both, assemble, run.
# A number key holds the disc over a column and Enter lets go of it.
# Discs slide down behind the frame. The result is written above the board.

.eqv SKY    0x101018
.eqv FRAME  0x2962ff

.data
vram:       .space 65536
owner:      .space 42
level:      .space 7
.align 2
discColor:  .word 0, 0xff1744, 0xffea00
verdicts:   .word bannerTie, bannerRed, bannerYellow
circle:     .half 0x01e0,0x07f8,0x0ffc,0x1ffe,0x1ffe,0x3fff,0x3fff
            .half 0x3fff,0x3fff,0x1ffe,0x1ffe,0x0ffc,0x07f8,0x01e0
bannerRed:
    .ascii  "        ##  ### ##    #   # # #  #  ##        /"
    .ascii  "        # # #   # #   #   # # ## # #          /"
    .ascii  "        ##  ##  # #   # # # # # ##  #         /"
    .ascii  "        # # #   # #   ## ## # #  #   #        /"
    .asciiz "        # # ### ##    #   # # #  # ##         /"
bannerYellow:
    .ascii  "# # ### #   #    #  #   #   #   # # #  #  ##/"
    .ascii  "# # #   #   #   # # #   #   #   # # ## # #  /"
    .ascii  " #  ##  #   #   # # # # #   # # # # # ##  # /"
    .ascii  " #  #   #   #   # # ## ##   ## ## # #  #   #/"
    .asciiz " #  ### ### ###  #  #   #   #   # # #  # ## /"
bannerTie:
    .ascii  "                ### ### ###/"
    .ascii  "                 #   #  #  /"
    .ascii  "                 #   #  ## /"
    .ascii  "                 #   #  #  /"
    .asciiz "                 #  ### ###/"
greeting:   .asciiz "Connect Four for two players. Red starts.\nPress 1-7 to hold your disc over a column, then Enter to drop it.\n"
unknownKey: .asciiz "Unknown key.\n"
blocked:    .asciiz "Blocked: this column is full.\n"

.text
.globl main
main:
    addiu   $sp, $sp, -4
    sw      $ra, 0($sp)
    la      $a0, greeting
    li      $v0, 4
    syscall
    jal     build_scene
    li      $s0, 1                  # player
    li      $s1, 0                  # discs played

  new_disc:
    sll     $t0, $s0, 2
    lw      $s3, discColor($t0)
    li      $s2, -1                 # not over any column yet
  await_key:
    lw      $t0, 0xffff0000
    andi    $t0, $t0, 1
    beqz    $t0, await_key
    lw      $s4, 0xffff0004
    beq     $s4, 10, release
    bltz    $s2, pick
    li      $a0, 8
    li      $a1, SKY
    jal     stamp
  pick:
    addiu   $s2, $s4, -49
    bltu    $s2, 7, hover
    li      $s2, -1
    la      $a0, unknownKey
    li      $v0, 4
    syscall
    j       await_key
  hover:
    li      $a0, 8
    move    $a1, $s3
    jal     stamp
    j       await_key

  release:
    bltz    $s2, await_key
    lbu     $s5, level($s2)
    bne     $s5, 6, let_go
    la      $a0, blocked
    li      $v0, 4
    syscall
    j       await_key
  let_go:
    jal     slide
    addiu   $t0, $s5, 1
    sb      $t0, level($s2)
    mul     $t0, $s5, 7
    addu    $t0, $t0, $s2
    sb      $s0, owner($t0)
    jal     made_four
    bnez    $v0, finished
    xori    $s0, $s0, 3
    addiu   $s1, $s1, 1
    bne     $s1, 42, new_disc
    li      $s0, 0
  finished:
    sll     $t0, $s0, 2
    lw      $a0, verdicts($t0)
    jal     write_banner
    lw      $ra, 0($sp)
    addiu   $sp, $sp, 4
    jr      $ra

# Moves the disc down two pixels at a time until it reaches row $s5.
slide:
    addiu   $sp, $sp, -4
    sw      $ra, 0($sp)
    li      $s6, 8
    sll     $s7, $s5, 4
    subu    $s7, $zero, $s7
    addiu   $s7, $s7, 110
  slide_step:
    move    $a0, $s6
    li      $a1, SKY
    jal     stamp
    addiu   $s6, $s6, 2
    move    $a0, $s6
    move    $a1, $s3
    jal     stamp
    li      $a0, 8
    li      $v0, 32
    syscall
    bne     $s6, $s7, slide_step
    lw      $ra, 0($sp)
    addiu   $sp, $sp, 4
    jr      $ra

# Disc in column $s2 at height $a0, color $a1. Never paints over the frame.
stamp:
    li      $a2, FRAME
stamp_except:
    sll     $t0, $a0, 7
    sll     $t1, $s2, 4
    addu    $t0, $t0, $t1
    sll     $t0, $t0, 2
    la      $t0, vram+36($t0)
    li      $t1, 0
  stamp_row:
    lhu     $t2, circle($t1)
    move    $t3, $t0
  stamp_pixel:
    andi    $t4, $t2, 1
    beqz    $t4, stamp_skip
    lw      $t4, 0($t3)
    beq     $t4, $a2, stamp_skip
    sw      $a1, 0($t3)
  stamp_skip:
    addiu   $t3, $t3, 4
    srl     $t2, $t2, 1
    bnez    $t2, stamp_pixel
    addiu   $t0, $t0, 512
    addiu   $t1, $t1, 2
    bne     $t1, 28, stamp_row
    jr      $ra

build_scene:
    move    $s7, $ra
    li      $t0, 0
  scene_pixel:
    li      $t3, SKY
    blt     $t0, 3456, scene_store
    andi    $t1, $t0, 127
    blt     $t1, 6, scene_store
    bgt     $t1, 121, scene_store
    li      $t3, FRAME
  scene_store:
    sll     $t1, $t0, 2
    sw      $t3, vram($t1)
    addiu   $t0, $t0, 1
    bne     $t0, 16384, scene_pixel
    li      $a1, SKY
    li      $a2, -1
    li      $s2, 6
  scene_column:
    li      $a0, 30
  scene_hole:
    jal     stamp_except
    addiu   $a0, $a0, 16
    ble     $a0, 110, scene_hole
    addiu   $s2, $s2, -1
    bgez    $s2, scene_column
    jr      $s7

# One pass over the board sorts the player's discs into a bit pattern for each
# of the four lines through ($s2, $s5); then we look for 1111 in any of them.
made_four:
    li      $t9, 0                  # four patterns, a byte each
    li      $t0, 0
  four_cell:
    lbu     $t1, owner($t0)
    bne     $t1, $s0, four_next
    divu    $t1, $t0, 7
    mfhi    $t2
    subu    $t3, $t1, $s5
    subu    $t4, $t2, $s2
    li      $t5, 1
    sllv    $t6, $t5, $t1
    sllv    $t5, $t5, $t2
    bnez    $t3, four_column
    or      $t9, $t9, $t5
  four_column:
    sll     $t6, $t6, 8
    bnez    $t4, four_rising
    or      $t9, $t9, $t6
  four_rising:
    sll     $t6, $t6, 8
    bne     $t3, $t4, four_falling
    or      $t9, $t9, $t6
  four_falling:
    sll     $t6, $t6, 8
    addu    $t3, $t3, $t4
    bnez    $t3, four_next
    or      $t9, $t9, $t6
  four_next:
    addiu   $t0, $t0, 1
    bne     $t0, 42, four_cell
    srl     $t0, $t9, 1
    and     $t9, $t9, $t0
    srl     $t0, $t9, 2
    and     $v0, $t9, $t0
    jr      $ra

write_banner:
    la      $t0, vram+4176
    move    $t1, $t0
    li      $t3, 0xffffff
  banner_char:
    lbu     $t2, 0($a0)
    addiu   $a0, $a0, 1
    beqz    $t2, banner_done
    beq     $t2, '/', banner_line
    beq     $t2, ' ', banner_gap
    sw      $t3, 0($t1)
    sw      $t3, 4($t1)
    sw      $t3, 512($t1)
    sw      $t3, 516($t1)
  banner_gap:
    addiu   $t1, $t1, 8
    j       banner_char
  banner_line:
    addiu   $t0, $t0, 1024
    move    $t1, $t0
    j       banner_char
  banner_done:
    jr      $ra
