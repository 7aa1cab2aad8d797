# connect four w/ negamax lookahead (recursion requirement)
#
# bitmap display:  256 wide, 512 high, 4x4 units, base address $gp
# the machine always opens. its bricks are cyan, yours are orange.
# the strip of little marks at the top is the history of the game.

        .eqv    DEPTH 3

        .data
cell:   .space  64              # cell[col*8 + row + 8], spare row on top
        .space  16
used:   .space  7
pref:   .byte   3, 4, 2, 5, 1, 6, 0
hop:    .byte   1, 7, 8, 9, 0
        .align  2
hue:    .word   0x303030, 0x00c8c8, 0xff8c1a
m_hi:   .asciiz "connect four. i look three moves ahead and i go first. good luck.\n"
m_me:   .asciiz "i play "
m_you:  .asciiz "\nyour column (0-6)? "
m_eh:   .asciiz "nope, you can't play that."
m_won:  .asciiz "\ngame over: the computer wins.\n"
m_lost: .asciiz "\ngame over: you win. well played.\n"
m_even: .asciiz "\ngame over: draw.\n"

        .text
main:   la      $a0, m_hi
        li      $v0, 4
        syscall
        li      $s0, 0
blank:  div     $a0, $s0, 6
        mfhi    $a1
        lw      $a2, hue
        jal     brick
        addiu   $s0, $s0, 1
        bne     $s0, 42, blank
        li      $s6, 0          # plies played

mine:   li      $a0, 1
        li      $a1, DEPTH
        jal     search
        move    $s0, $v1
        la      $a0, m_me
        li      $v0, 4
        syscall
        move    $a0, $s0
        li      $v0, 1
        syscall
        li      $s1, 1
        jal     play
        la      $s2, m_won
        bnez    $v0, fade

yours:  la      $a0, m_you
        li      $v0, 4
        syscall
        li      $v0, 5
        syscall
        move    $s0, $v0
        bgtu    $s0, 6, huh
        lbu     $t0, used($s0)
        bltu    $t0, 6, fine
huh:    la      $a0, m_eh
        li      $v0, 4
        syscall
        b       yours
fine:   li      $s1, 2
        jal     play
        la      $s2, m_lost
        bnez    $v0, fade
        bne     $s6, 42, mine
        la      $s2, m_even
        b       bye

# the loser's bricks go to half brightness
fade:   xori    $t0, $s1, 3
        sll     $t0, $t0, 2
        lw      $t0, hue($t0)
        srl     $t1, $t0, 1
        andi    $t1, $t1, 0x7f7f7f
        move    $t2, $gp
        addiu   $t3, $gp, 32764
fade1:  lw      $t4, ($t2)
        bne     $t4, $t0, fade2
        sw      $t1, ($t2)
fade2:  addiu   $t2, $t2, 4
        bne     $t2, $t3, fade1
bye:    move    $a0, $s2
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# play: a real move, column s0 for side s1. v0 = won?
play:   move    $s7, $ra
        move    $a0, $s0
        lbu     $a1, used($s0)
        sll     $t0, $s1, 2
        lw      $a2, hue($t0)
        jal     brick
        sll     $t0, $s0, 8     # history mark
        sll     $t1, $s6, 2
        addu    $t0, $t0, $t1
        addu    $t0, $t0, $gp
        sw      $a2, 2604($t0)
        addiu   $s6, $s6, 1
        jal     make
        jr      $s7

# make: put s1 in column s0 (memory only). v0 = won?
make:   lbu     $t0, used($s0)
        addiu   $t1, $t0, 1
        sb      $t1, used($s0)
        sll     $t1, $s0, 3
        addu    $t0, $t0, $t1
        la      $t0, cell+9($t0)
        sb      $s1, ($t0)
        la      $t1, hop
make1:  lb      $t2, ($t1)
        beqz    $t2, make4
        move    $t3, $t0
        move    $t4, $t0
make2:  addu    $t3, $t3, $t2
        lb      $t5, ($t3)
        beq     $t5, $s1, make2
make3:  subu    $t4, $t4, $t2
        lb      $t5, ($t4)
        beq     $t5, $s1, make3
        subu    $t3, $t3, $t4
        div     $t3, $t2
        mflo    $t3
        addiu   $t1, $t1, 1
        blt     $t3, 5, make1
make4:  move    $v0, $t2
        jr      $ra

# search(a0 side, a1 depth): v0 = value, v1 = column
search: li      $v0, 0
        beqz    $a1, leaf
        addiu   $sp, $sp, -28
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        sw      $s2, 12($sp)
        sw      $s3, 16($sp)
        sw      $s4, 20($sp)
        sw      $s5, 24($sp)
        move    $s1, $a0
        move    $s2, $a1
        li      $s3, 0
        li      $s4, -99
each:   lbu     $s0, pref($s3)
        lbu     $t0, used($s0)
        beq     $t0, 6, skip
        jal     make
        beqz    $v0, deeper
        move    $v0, $s2
        b       undo
deeper: xori    $a0, $s1, 3
        addiu   $a1, $s2, -1
        jal     search
        negu    $v0, $v0
undo:   lbu     $t0, used($s0)
        addiu   $t0, $t0, -1
        sb      $t0, used($s0)
        sll     $t1, $s0, 3
        addu    $t0, $t0, $t1
        sb      $zero, cell+9($t0)
        ble     $v0, $s4, skip
        move    $s4, $v0
        move    $s5, $s0
skip:   addiu   $s3, $s3, 1
        bne     $s3, 7, each
        move    $v0, $s4
        move    $v1, $s5
        bne     $s4, -99, back
        li      $v0, 0          # board full
back:   lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        lw      $s2, 12($sp)
        lw      $s3, 16($sp)
        lw      $s4, 20($sp)
        lw      $s5, 24($sp)
        addiu   $sp, $sp, 28
leaf:   jr      $ra

# brick(a0 col, a1 row, a2 colour): 8 wide, 13 high
brick:  mul     $t0, $a1, -15
        addiu   $t0, $t0, 110
        sll     $t0, $t0, 6
        mul     $t1, $a0, 9
        addu    $t0, $t0, $t1
        sll     $t0, $t0, 2
        addu    $t0, $t0, $gp
        li      $t1, 13
brick1: sw      $a2, 4($t0)
        sw      $a2, 8($t0)
        sw      $a2, 12($t0)
        sw      $a2, 16($t0)
        sw      $a2, 20($t0)
        sw      $a2, 24($t0)
        sw      $a2, 28($t0)
        sw      $a2, 32($t0)
        addiu   $t0, $t0, 256
        addiu   $t1, $t1, -1
        bnez    $t1, brick1
        jr      $ra
