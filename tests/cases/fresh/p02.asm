###########################################
##  FOUR IN A ROW
##  Tools > Bitmap Display: unit 4x4, 512 x 512, base 0x10040000 (heap)
##  Tools > Keyboard and Display MMIO Simulator: keys 1..7
###########################################
        .data
cells:  .byte 0:100                # 9 wide with a border all round
steps:  .byte 1, 8, 9, 10
intro:  .asciiz "FOUR IN A ROW\nType 1-7 in the MMIO keyboard window to drop a disc. Red goes first.\n"
nope:   .asciiz "can't go there\n"
# 3x5 letters, 15 bits each
txtRed: .word 0x6BAD,0x79A7,0x6B6E,0,0x5BFD,0x7497,0x7B6D,0x388E,-1
txtYel: .word 0x5A92,0x79A7,0x4927,0x4927,0x7B6F,0x5BFD,0,0x5BFD,0x7497,0x7B6D,0x388E,-1
txtDrw: .word 0x6B6E,0x6BAD,0x2BED,0x5BFD,-1

.macro plot(%x, %y, %c)
        sll  $t8, %y, 7
        addu $t8, $t8, %x
        sll  $t8, $t8, 2
        addu $t8, $t8, $fp
        sw   %c, 0($t8)
.end_macro
.macro centre(%i)
        li   $t9, 9
        divu %i, $t9
        mfhi $a0
        mflo $a1
        sll  $a0, $a0, 4
        sll  $a1, $a1, 4
        addi $a1, $a1, 16
.end_macro
        .text
        lui  $fp, 0x1004
        li   $v0, 4
        la   $a0, intro
        syscall
        li   $t2, 0x1040C0
        li   $t1, 22
_fy:    li   $t0, 6
_fx:    plot($t0, $t1, $t2)
        addi $t0, $t0, 1
        ble  $t0, 122, _fx
        addi $t1, $t1, 1
        ble  $t1, 122, _fy
        li   $s0, 10
_hole:  centre($s0)
        beqz $a0, _skip
        beq  $a0, 128, _skip
        li   $a2, 0
        jal  circle
_skip:  addi $s0, $s0, 1
        blt  $s0, 62, _hole
        li   $s1, 1
        li   $s2, 42
poll:   lui  $t0, 0xffff
        lw   $t1, 0($t0)
        andi $t1, $t1, 1
        beqz $t1, poll
        lw   $t1, 4($t0)
        blt  $t1, '1', refuse
        bgt  $t1, '7', refuse
        addi $s0, $t1, 6           # '1' -> 55
_up:    lb   $t2, cells($s0)
        beqz $t2, place
        addi $s0, $s0, -9
        bgt  $s0, 9, _up
refuse: li   $v0, 4
        la   $a0, nope
        syscall
        j    poll
place:  sb   $s1, cells($s0)
        centre($s0)
        li   $a2, 0xE02020
        bgtz $s1, _col
        li   $a2, 0xF0E020
_col:   jal  circle
        li   $s3, 0
_dir:   lb   $s6, steps($s3)
        move $s4, $s0
        move $s5, $s0
        li   $t3, -1
_lo:    addi $t3, $t3, 1
        sub  $s4, $s4, $s6
        lb   $t2, cells($s4)
        beq  $t2, $s1, _lo
_hi:    addi $t3, $t3, 1
        add  $s5, $s5, $s6
        lb   $t2, cells($s5)
        beq  $t2, $s1, _hi
        bgt  $t3, 3, victory
        addi $s3, $s3, 1
        bne  $s3, 4, _dir
        neg  $s1, $s1
        addi $s2, $s2, -1
        bnez $s2, poll
        la   $s7, txtDrw
        li   $a2, 0xFFFFFF
        j    banner
victory:                           # strike through the discs
        add  $s4, $s4, $s6
        sub  $s5, $s5, $s6
        centre($s5)
        move $t4, $a0
        move $t5, $a1
        centre($s4)
        li   $t2, 0xFFFFFF
_line:  plot($a0, $a1, $t2)
        slt  $t0, $a0, $t4
        slt  $t1, $t4, $a0
        sub  $t0, $t0, $t1
        slt  $t1, $a1, $t5
        add  $a0, $a0, $t0
        add  $a1, $a1, $t1
        or   $t0, $t0, $t1
        bnez $t0, _line
        la   $s7, txtRed
        bgtz $s1, banner
        la   $s7, txtYel
banner: li   $t6, 42
_let:   lw   $t3, 0($s7)
        bltz $t3, quit
        li   $t1, 8
_ly:    move $t0, $t6
_lx:    andi $t2, $t3, 0x4000
        beqz $t2, _off
        plot($t0, $t1, $a2)
_off:   sll  $t3, $t3, 1
        addi $t0, $t0, 1
        sub  $t2, $t0, $t6
        blt  $t2, 3, _lx
        addi $t1, $t1, 1
        blt  $t1, 13, _ly
        addi $t6, $t6, 4
        addi $s7, $s7, 4
        j    _let
quit:   li   $v0, 10
        syscall

circle: li   $t1, -6
_cy:    li   $t0, -6
_cx:    mul  $t2, $t0, $t0
        mul  $t3, $t1, $t1
        add  $t2, $t2, $t3
        bgt  $t2, 40, _cn
        add  $t2, $a0, $t0
        add  $t3, $a1, $t1
        plot($t2, $t3, $a2)
_cn:    addi $t0, $t0, 1
        ble  $t0, 6, _cx
        addi $t1, $t1, 1
        ble  $t1, 6, _cy
        jr   $ra
