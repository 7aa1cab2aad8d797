# =============================================================================
# gravity4 : double-buffered Connect Four on 64-bit bitboards
#
# Bitmap Display    unit width 8, unit height 8
#                   display width 512, display height 512
#                   base address 0x10008000 ($gp)
#
# Frame pipeline    stars -> discs -> flying disc -> faceplate -> banner -> flip
# Bitboard          bit (7*column + row), one spare bit above every column
# =============================================================================

.macro enter
        addiu $sp, $sp, -16
        sw    $ra, 0($sp)
        sw    $s0, 4($sp)
        sw    $s1, 8($sp)
.end_macro
.macro leave
        lw    $ra, 0($sp)
        lw    $s0, 4($sp)
        lw    $s1, 8($sp)
        addiu $sp, $sp, 16
        jr    $ra
.end_macro
.macro puts(%s)
        .data
text:   .asciiz %s
        .text
        la    $a0, text
        li    $v0, 4
        syscall
.end_macro
# (%lo,%hi) &= (%lo,%hi) >> %n
.macro fold(%lo, %hi, %n)
        srlv  $t4, %lo, %n
        negu  $t5, %n
        sllv  $t5, %hi, $t5
        or    $t4, $t4, $t5
        srlv  $t5, %hi, %n
        and   %lo, %lo, $t4
        and   %hi, %hi, $t5
.end_macro

.data
back:     .space 16384
plate:    .space 16384          # 0 = transparent
boards:   .word 0, 0, 0, 0      # red lo, red hi, yellow lo, yellow hi
colours:  .word 0xe8352e, 0x8f1712, 0xffd92b, 0xa88600
stars:    .word 0:48
fly_x:    .word -1
fly_y:    .word 0
ribbon:   .word 0
art_win:  .word 0x22e9, 0x224d, 0x2a4b, 0x3649, 0x22e9
art_one:  .word 0xe2, 0xa6, 0xe2, 0x82, 0x87
art_two:  .word 0xe7, 0xa1, 0xe7, 0x84, 0x87
art_tie:  .word 0x777, 0x224, 0x226, 0x224, 0x277
shifts:   .byte 1, 7, 6, 8
tops:     .byte 0:7

.text
main:
        puts("gravity4 - line up four discs before your opponent does.\nRed is player 1, yellow is player 2.\n")
        jal   init_layers
        li    $s6, 0                    # side to move
        li    $s7, 0                    # discs played
        jal   frame
main_ask:
        puts("\n[player ")
        addiu $a0, $s6, 1
        li    $v0, 1
        syscall
        puts("] column 1-7: ")
main_key:
        li    $v0, 12
        syscall
        beq   $v0, 10, main_key
        beq   $v0, 13, main_key
        addiu $s4, $v0, -49
        bltu  $s4, 7, main_room
        puts("\nnot a column, try again")
        j     main_ask
main_room:
        lbu   $s5, tops($s4)
        bltu  $s5, 6, main_play
        puts("\nthat column is full, try again")
        j     main_ask
main_play:
        jal   fall
        addiu $t0, $s5, 1
        sb    $t0, tops($s4)
        mul   $t0, $s4, 7
        addu  $t0, $t0, $s5
        srl   $t1, $t0, 5
        sll   $t1, $t1, 2
        sll   $t2, $s6, 3
        addu  $t1, $t1, $t2
        li    $t2, 1
        sllv  $t2, $t2, $t0
        lw    $t3, boards($t1)
        or    $t3, $t3, $t2
        sw    $t3, boards($t1)
        jal   frame
        jal   has_four
        bnez  $v0, main_win
        xori  $s6, $s6, 1
        addiu $s7, $s7, 1
        bne   $s7, 42, main_ask
        puts("\nboard full - tie game\n")
        li    $t0, 3
        j     main_end
main_win:
        puts("\nplayer ")
        addiu $a0, $s6, 1
        li    $v0, 1
        syscall
        puts(" wins!\n")
        addiu $t0, $s6, 1
main_end:
        sw    $t0, ribbon
        li    $a0, 700
        li    $v0, 32
        syscall
        jal   frame
        li    $v0, 10
        syscall

has_four:
        li    $t0, 3
        li    $v0, 0
hf_dir: sll   $t1, $s6, 3
        lw    $t2, boards+4($t1)
        lw    $t1, boards($t1)
        lbu   $t3, shifts($t0)
        fold($t1, $t2, $t3)
        sll   $t3, $t3, 1
        fold($t1, $t2, $t3)
        or    $v0, $v0, $t1
        or    $v0, $v0, $t2
        addiu $t0, $t0, -1
        bgez  $t0, hf_dir
        jr    $ra

# position and speed are 28.4 fixed point; a bounce keeps a third of the speed
fall:   enter
        sll   $t0, $s4, 3
        addiu $t0, $t0, 4
        sw    $t0, fly_x
        li    $s0, 0
        li    $s1, 0
fl_tick:
        addiu $s1, $s1, 14
        addu  $s0, $s0, $s1
        mul   $t0, $s5, -128
        addiu $t0, $t0, 848
        blt   $s0, $t0, fl_show
        move  $s0, $t0
        blt   $s1, 50, fl_rest
        div   $s1, $s1, -3
fl_show:
        sra   $t0, $s0, 4
        sw    $t0, fly_y
        jal   frame
        li    $a0, 16
        li    $v0, 32
        syscall
        j     fl_tick
fl_rest:
        li    $t0, -1
        sw    $t0, fly_x
        leave

# circle(a0 x, a1 y, a2 fill, a3 rim, v1 layer) in an 8x8 box
circle: sll   $t0, $a1, 6
        addu  $t0, $t0, $a0
        sll   $t0, $t0, 2
        addu  $t0, $t0, $v1
        li    $t1, -7
ci_row: li    $t2, -7
        mul   $t4, $t1, $t1
ci_px:  mul   $t3, $t2, $t2
        addu  $t3, $t3, $t4
        bgt   $t3, 40, ci_next
        sw    $a3, ($t0)
        bgt   $t3, 18, ci_next
        sw    $a2, ($t0)
ci_next:
        addiu $t0, $t0, 4
        addiu $t2, $t2, 2
        ble   $t2, 7, ci_px
        addiu $t0, $t0, 224
        addiu $t1, $t1, 2
        ble   $t1, 7, ci_row
        jr    $ra

init_layers:
        enter
        li    $s0, 188
il_star:
        li    $a0, 0
        li    $a1, 4096
        li    $v0, 42
        syscall
        sll   $a0, $a0, 2
        sw    $a0, stars($s0)
        addiu $s0, $s0, -4
        bgez  $s0, il_star
        li    $t0, 3072
        li    $t1, 0x2244cc
il_fill:
        andi  $t2, $t0, 255
        addiu $t2, $t2, -12
        bgeu  $t2, 232, il_edge
        sw    $t1, plate($t0)
il_edge:
        addiu $t0, $t0, 4
        blt   $t0, 15872, il_fill
        la    $v1, plate
        li    $a2, 0
        li    $a3, 0
        li    $a1, 13
il_row: li    $a0, 4
il_col: jal   circle
        addiu $a0, $a0, 8
        blt   $a0, 60, il_col
        addiu $a1, $a1, 8
        blt   $a1, 61, il_row
        leave

# stamp(a0 five row masks, a1 byte offset of the top right pixel)
stamp:  li    $t0, 5
        li    $t4, 0xffffff
sp_row: lw    $t1, ($a0)
        move  $t2, $a1
sp_bit: andi  $t3, $t1, 1
        beqz  $t3, sp_gap
        sw    $t4, back($t2)
sp_gap: addiu $t2, $t2, -4
        srl   $t1, $t1, 1
        bnez  $t1, sp_bit
        addiu $a0, $a0, 4
        addiu $a1, $a1, 256
        addiu $t0, $t0, -1
        bnez  $t0, sp_row
        jr    $ra

frame:  enter
        la    $v1, back
        move  $t0, $v1
        addiu $t1, $v1, 16384
        li    $t2, 0x05051a
fr_clear:
        sw    $t2, 0($t0)
        sw    $t2, 4($t0)
        sw    $t2, 8($t0)
        sw    $t2, 12($t0)
        addiu $t0, $t0, 16
        bne   $t0, $t1, fr_clear
        li    $t0, 188
        li    $t2, 0xb0b8e0
fr_star:
        lw    $t1, stars($t0)
        sw    $t2, back($t1)
        addiu $t0, $t0, -4
        bgez  $t0, fr_star
        li    $s0, 0                    # bit number over both boards
fr_bit: srl   $t0, $s0, 5
        sll   $t0, $t0, 2
        lw    $t0, boards($t0)
        srlv  $t0, $t0, $s0
        andi  $t0, $t0, 1
        beqz  $t0, fr_none
        andi  $t0, $s0, 63
        li    $t1, 7
        divu  $t0, $t1
        mflo  $a0
        mfhi  $a1
        sll   $a0, $a0, 3
        addiu $a0, $a0, 4
        mul   $a1, $a1, -8
        addiu $a1, $a1, 53
        srl   $t0, $s0, 6
        sll   $t0, $t0, 3
        lw    $a2, colours($t0)
        lw    $a3, colours+4($t0)
        jal   circle
fr_none:
        addiu $s0, $s0, 1
        bne   $s0, 128, fr_bit
        lw    $a0, fly_x
        bltz  $a0, fr_plate
        lw    $a1, fly_y
        sll   $t0, $s6, 3
        lw    $a2, colours($t0)
        lw    $a3, colours+4($t0)
        jal   circle
fr_plate:
        addiu $t0, $v1, 3072
        addiu $t1, $v1, 15872
fr_mask:
        lw    $t2, 16384($t0)
        beqz  $t2, fr_hole
        sw    $t2, ($t0)
fr_hole:
        addiu $t0, $t0, 4
        bne   $t0, $t1, fr_mask
        lw    $s1, ribbon
        beqz  $s1, fr_flip
        li    $t0, 8192
        li    $t2, 0x5a1a78
fr_band:
        sw    $t2, back($t0)
        addiu $t0, $t0, 4
        bne   $t0, 10496, fr_band
        la    $a0, art_tie
        li    $a1, 8852
        beq   $s1, 3, fr_word
        la    $a0, art_one
        beq   $s1, 1, fr_who
        la    $a0, art_two
fr_who: li    $a1, 8808
        jal   stamp
        la    $a0, art_win
        li    $a1, 8880
fr_word:
        jal   stamp
fr_flip:
        move  $t0, $gp
        addiu $t1, $gp, 16384
fr_copy:
        lw    $t2, 0($v1)
        lw    $t3, 4($v1)
        sw    $t2, 0($t0)
        sw    $t3, 4($t0)
        addiu $v1, $v1, 8
        addiu $t0, $t0, 8
        bne   $t0, $t1, fr_copy
        leave
