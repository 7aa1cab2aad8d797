## Sunset Connect Four -- tournament edition with a score sheet
## Display 512x512, units 16x16, base address 0xffff0000 (memory map)

        .data
file:   .byte   0:7             # discs in each file
        .align  2
grid:   .space  64              # index = file*8 + rank
strides: .byte  1, 8, 9, 7, 0
        .align  2
paint:  .word   0xFFFFFF, 0x101010
sides:  .word   white, black
white:  .asciiz "White"
black:  .asciiz "Black"
banner: .ascii  "SUNSET CONNECT FOUR\n"
        .ascii  "White moves first. Keys 1-7 drop a disc into files a-g.\n"
        .asciiz "Get four in a row to win. Moves are recorded as in chess.\n"
tomove: .asciiz " to move> "
dots1:  .asciiz ". "
dots2:  .asciiz "... "
illeg1: .asciiz "\nIllegal move: use the keys 1 to 7.\n"
illeg2: .asciiz "\nIllegal move: that file is full.\n"
res_w:  .asciiz "#\n1-0  White wins.\n"
res_b:  .asciiz "#\n0-1  Black wins.\n"
res_d:  .asciiz "\n1/2-1/2  Drawn game.\n"

        .text
        .globl  main
main:   lui     $fp, 0xffff
        li      $v0, 4
        la      $a0, banner
        syscall
        move    $s0, $zero              # half-moves played
        jal     render

ply:    andi    $s1, $s0, 1             # side
        sll     $t0, $s1, 2
        lw      $a0, sides($t0)
        li      $v0, 4
        syscall
        la      $a0, tomove
        syscall
getc:   li      $v0, 12
        syscall
        ble     $v0, ' ', getc
        addiu   $s2, $v0, -49
        sltiu   $t0, $s2, 7
        bnez    $t0, exists
        la      $a0, illeg1
        li      $v0, 4
        syscall
        b       ply
exists: lb      $s3, file($s2)
        bne     $s3, 6, legal
        la      $a0, illeg2
        li      $v0, 4
        syscall
        b       ply
legal:  addiu   $t0, $s3, 1
        sb      $t0, file($s2)
        sll     $t0, $s2, 3
        addu    $t0, $t0, $s3
        addiu   $t1, $s1, 1
        sb      $t1, grid($t0)
        addiu   $s0, $s0, 1
        jal     render
        jal     notate
        addiu   $a0, $s1, 1
        jal     mate
        bnez    $v0, decided
        la      $a0, res_d
        beq     $s0, 42, result
        li      $a0, 10
        li      $v0, 11
        syscall
        b       ply
decided:
        la      $a0, res_w
        beqz    $s1, result
        la      $a0, res_b
result: li      $v0, 4
        syscall
        li      $v0, 10
        syscall

## notate: "12. d3" or "12... e1"
notate: li      $v0, 11
        li      $a0, 10
        syscall
        addiu   $a0, $s0, 1
        srl     $a0, $a0, 1
        li      $v0, 1
        syscall
        la      $a0, dots1
        beqz    $s1, n1
        la      $a0, dots2
n1:     li      $v0, 4
        syscall
        li      $v0, 11
        addiu   $a0, $s2, 97
        syscall
        addiu   $a0, $s3, 49
        syscall
        jr      $ra

## mate(a0 = piece). Ranks 6 and 7 stay empty so lines cannot wrap.
mate:   la      $t0, strides
m1:     lb      $t1, ($t0)
        move    $v0, $zero
        beqz    $t1, m5
        move    $t2, $zero
m2:     move    $t3, $t2
        li      $t4, 4
m3:     bge     $t3, 56, m4
        lb      $t5, grid($t3)
        bne     $t5, $a0, m4
        addu    $t3, $t3, $t1
        addiu   $t4, $t4, -1
        bnez    $t4, m3
        li      $v0, 1
        jr      $ra
m4:     addiu   $t2, $t2, 1
        blt     $t2, 56, m2
        addiu   $t0, $t0, 1
        b       m1
m5:     jr      $ra

## render: works like a pixel shader, each of the 1024 units asks
## "what colour am I?" so nothing is drawn twice and nothing flickers.
render: move    $t0, $zero
r1:     andi    $t1, $t0, 31            # x
        srl     $t2, $t0, 5             # y
        li      $t9, 0x2E6B34           # lawn
        bge     $t2, 29, r5
        mul     $t9, $t2, 0x0603FE      # violet fading to orange
        addiu   $t9, $t9, 0x5040B0
        li      $t3, 28
        subu    $t3, $t3, $t2           # height over the lawn
        move    $t4, $zero
        srl     $t5, $t1, 1
        beq     $t1, 1, r3
        beq     $t1, 2, r3
        li      $t4, 1
        beq     $t1, 29, r3
        beq     $t1, 30, r3
        addiu   $t1, $t1, -5
        bgeu    $t1, 22, r5
        bgt     $t3, 18, r5
        li      $t8, 3
        divu    $t1, $t8
        mflo    $t4
        mfhi    $t5
        beqz    $t5, r2
        divu    $t3, $t8
        mflo    $t6
        mfhi    $t5
        beqz    $t5, r2
        sll     $t4, $t4, 3
        addu    $t4, $t4, $t6
        lb      $t4, grid($t4)
        beqz    $t4, r5                 # open hole, sky shows through
        addiu   $t4, $t4, -1
        b       r4
r2:     li      $t9, 0x1F5FA8
        b       r5
r3:     li      $t5, 42                 # pile of side t4
        subu    $t5, $t5, $s0
        addu    $t5, $t5, $t4
        srl     $t5, $t5, 1
        bge     $t3, $t5, r5
r4:     sll     $t4, $t4, 2
        lw      $t9, paint($t4)
r5:     sll     $t1, $t0, 2
        addu    $t1, $t1, $fp
        sw      $t9, ($t1)
        addiu   $t0, $t0, 1
        blt     $t0, 1024, r1
        jr      $ra
