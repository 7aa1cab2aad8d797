# ORBITAL - connect four with planets, in full resolution
#
# Open the Bitmap Display and leave every setting at its default
# (unit 1x1, 512x256, base address 0x10010000 static data).
#
# The two planets are ray-shaded once at start-up into 28x28 textures.
# After that only the rectangle that changed is composited again.

.data
vram:       .space 524288
backdrop:   .space 131072           # star brightness, a byte per pixel
textures:   .space 6272             # 2 x 28 x 28 words, 0 = outside
albedo:     .word 255, 110, 50,   70, 170, 255
heading:    .word 1, 16, 17, 15
orbit:      .space 256              # 16 x 16 mailbox, the board starts at (4,4)
depth:      .byte 5, 5, 5, 5, 5, 5, 5
s_welcome:  .ascii  "O R B I T A L\n-------------\nPlayer 1 drops orange planets and player 2 drops blue ones.\n"
            .asciiz "An alignment of four (row, column or diagonal) wins.\n\n"
s_player:   .asciiz "Player "
s_choose:   .asciiz ", choose a column from 1 to 7: "
s_outside:  .asciiz "Lost in space! That column is not on the board.\n"
s_crowded:  .asciiz "That column is already full.\n"
s_aligned:  .asciiz "The planets have aligned. Player "
s_victory:  .asciiz " wins!\n"
s_heat:     .asciiz "Heat death of the universe: a draw.\n"

# s0 mover (1, 2)    s1 column    s2 row from the top    s3 moves left
# s4, s5 corner of the free planet (s5 = -100 hides it)
.text
start:
    li      $v0, 4
    la      $a0, s_welcome
    syscall
    jal     make_stars
    la      $a0, textures
    la      $a1, albedo
    jal     shade_planet
    addiu   $a1, $a1, 12
    jal     shade_planet
    li      $s0, 1
    li      $s3, 42
    li      $s5, -100
    li      $a0, 0
    li      $a1, 0
    li      $a2, 512
    li      $a3, 256
    jal     composite

begin_turn:
    li      $s4, 242
    li      $s5, 12
    jal     refresh_planet
query:
    li      $v0, 4
    la      $a0, s_player
    syscall
    li      $v0, 1
    move    $a0, $s0
    syscall
    li      $v0, 4
    la      $a0, s_choose
    syscall
    li      $v0, 5
    syscall
    la      $a0, s_outside
    blez    $v0, scold
    bgt     $v0, 7, scold
    addiu   $s1, $v0, -1
    lb      $s2, depth($s1)
    bgez    $s2, glide
    la      $a0, s_crowded
scold:
    li      $v0, 4
    syscall
    j       query

glide:                              # slide along the top to the column
    sll     $t0, $s1, 5
    addiu   $t0, $t0, 146
    beq     $s4, $t0, release
    addiu   $s4, $s4, 16
    ble     $s4, $t0, glide_show
    addiu   $s4, $s4, -32
glide_show:
    jal     refresh_planet
    j       glide
release:
    li      $s6, 0
gravity:
    addiu   $s6, $s6, 3
    ble     $s6, 15, below_terminal
    li      $s6, 15
below_terminal:
    addu    $s5, $s5, $s6
    sll     $t0, $s2, 5
    addiu   $t0, $t0, 58
    blt     $s5, $t0, airborne
    move    $s5, $t0
    blt     $s6, 10, landed
    li      $s6, -9
airborne:
    jal     refresh_planet
    j       gravity
landed:
    addiu   $t0, $s2, -1
    sb      $t0, depth($s1)
    sll     $s7, $s2, 4
    addu    $s7, $s7, $s1
    addiu   $s7, $s7, 68
    sb      $s0, orbit($s7)
    jal     refresh_planet

    li      $t0, 12
try_heading:
    lw      $t1, heading($t0)
    move    $t2, $s7
rewind:
    subu    $t2, $t2, $t1
    lb      $t3, orbit($t2)
    beq     $t3, $s0, rewind
    li      $t4, -1
count_up:
    addiu   $t4, $t4, 1
    addu    $t2, $t2, $t1
    lb      $t3, orbit($t2)
    beq     $t3, $s0, count_up
    bge     $t4, 4, alignment
    addiu   $t0, $t0, -4
    bgez    $t0, try_heading

    xori    $s0, $s0, 3
    addiu   $s3, $s3, -1
    bnez    $s3, begin_turn
    la      $a0, s_heat
    j       farewell
alignment:
    li      $v0, 4
    la      $a0, s_aligned
    syscall
    li      $v0, 1
    move    $a0, $s0
    syscall
    la      $a0, s_victory
farewell:
    li      $v0, 4
    syscall
    li      $v0, 10
    syscall

make_stars:
    li      $t0, 900
ms_one:
    li      $v0, 41
    li      $a0, 0
    syscall
    srl     $t1, $a0, 15
    ori     $a0, $a0, 64
    sb      $a0, backdrop($t1)
    addiu   $t0, $t0, -1
    bnez    $t0, ms_one
    jr      $ra

# Lambert term plus a highlight. a0 = texture (advanced), a1 = rgb
shade_planet:
    li      $t1, -27
sh_row:
    li      $t0, -27
sh_texel:
    mul     $t2, $t0, $t0
    mul     $t3, $t1, $t1
    addu    $t2, $t2, $t3
    li      $t3, 760
    subu    $t2, $t3, $t2
    li      $t7, 0
    bltz    $t2, sh_store
    mtc1    $t2, $f0
    cvt.s.w $f0, $f0
    sqrt.s  $f0, $f0
    cvt.w.s $f0, $f0
    mfc1    $t2, $f0
    sll     $t2, $t2, 1
    subu    $t2, $t2, $t0
    subu    $t2, $t2, $t1           # n . (-1,-1,2), at most 67
    li      $t7, 0xffffff
    bge     $t2, 66, sh_store
    bgez    $t2, sh_lit
    li      $t2, 0
sh_lit:
    mul     $t2, $t2, 3
    addiu   $t2, $t2, 56
    li      $t7, 0
    li      $t4, 0
sh_channel:
    addu    $t5, $a1, $t4
    lw      $t5, ($t5)
    mul     $t5, $t5, $t2
    srl     $t5, $t5, 8
    sll     $t7, $t7, 8
    or      $t7, $t7, $t5
    addiu   $t4, $t4, 4
    bne     $t4, 12, sh_channel
sh_store:
    sw      $t7, ($a0)
    addiu   $a0, $a0, 4
    addiu   $t0, $t0, 2
    ble     $t0, 27, sh_texel
    addiu   $t1, $t1, 2
    ble     $t1, 27, sh_row
    jr      $ra

# the free planet and anywhere it could have been a frame ago
refresh_planet:
    li      $v0, 32
    li      $a0, 10
    syscall
    addiu   $a0, $s4, -16
    addiu   $a2, $s4, 44
    addiu   $a1, $s5, -15
    addiu   $a3, $s5, 36
    bgez    $a1, composite
    li      $a1, 0

# composite x = a0..a2-1, y = a1..a3-1, front to back
composite:
    move    $t0, $a0
cp_pixel:
    sll     $t9, $a1, 9
    addu    $t9, $t9, $t0
    addiu   $t1, $t0, -144
    addiu   $t2, $a1, -56
    sltiu   $t3, $t1, 224
    sltiu   $t4, $t2, 192
    and     $t3, $t3, $t4
    beqz    $t3, cp_free
    andi    $t3, $t1, 31
    andi    $t4, $t2, 31
    addiu   $t3, $t3, -2
    addiu   $t4, $t4, -2
    li      $t8, 0x4a5060
    bgeu    $t3, 28, cp_write
    bgeu    $t4, 28, cp_write
    mul     $t4, $t4, 28
    addu    $t4, $t4, $t3
    sll     $t4, $t4, 2
    lw      $t5, textures($t4)      # the planet's outline is also the hole
    beqz    $t5, cp_write
    srl     $t1, $t1, 5
    srl     $t2, $t2, 5
    sll     $t2, $t2, 4
    addu    $t1, $t1, $t2
    lb      $t1, orbit+68($t1)
    beqz    $t1, cp_free
    move    $t8, $t5
    beq     $t1, 1, cp_write
    lw      $t8, textures+3136($t4)
    j       cp_write
cp_free:
    subu    $t4, $a1, $s5
    bgeu    $t4, 28, cp_space
    subu    $t3, $t0, $s4
    bgeu    $t3, 28, cp_space
    addiu   $t5, $s0, -1
    mul     $t5, $t5, 28
    addu    $t4, $t4, $t5
    mul     $t4, $t4, 28
    addu    $t4, $t4, $t3
    sll     $t4, $t4, 2
    lw      $t8, textures($t4)
    bnez    $t8, cp_write
cp_space:
    lbu     $t8, backdrop($t9)
    mul     $t8, $t8, 0x10101
cp_write:
    sll     $t9, $t9, 2
    sw      $t8, vram($t9)
    addiu   $t0, $t0, 1
    bne     $t0, $a2, cp_pixel
    addiu   $a1, $a1, 1
    bne     $a1, $a3, composite
    jr      $ra
