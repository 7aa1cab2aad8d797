# Team project: Connect Four with A.I.
.data
board:  .word 0:42
glyph:  .asciiz ".@#"
title:  .asciiz "*** CONNECT FOUR ***\n\n1) Play the computer (easy)\n2) Play the computer (hard)\n3) Play a friend\nSelect mode: "
head:   .asciiz "\n  1  2  3  4  5  6  7\n"
mv1:    .asciiz "Move #"
mv2:    .asciiz " - Player "
mv3:    .asciiz ", which column? "
oops:   .asciiz "Illegal move.\n"
cpu:    .asciiz "The computer is thinking...\n"
w1:     .asciiz "Game over: Player 1 has won.\n"
w2:     .asciiz "Game over: Player 2 has won.\n"
w3:     .asciiz "Game over: the computer has won.\n"
w0:     .asciiz "Game over: it's a draw.\n"
.macro puts (%s)
        li      $v0, 4
        la      $a0, %s
        syscall
.end_macro
.macro puti (%r)
        li      $v0, 1
        move    $a0, %r
        syscall
.end_macro
.macro ray (%dr, %dc)
        move    $t0, $v1
        move    $t1, $a0
step:   addi    $t0, $t0, %dr
        addi    $t1, $t1, %dc
        bgeu    $t0, 6, stop
        bgeu    $t1, 7, stop
        mul     $t2, $t0, 7
        add     $t2, $t2, $t1
        sll     $t2, $t2, 2
        lw      $t2, board($t2)
        bne     $t2, $a1, stop
        addi    $v0, $v0, 1
        b       step
stop:   nop
.end_macro
.text
main:   puts (title)
        li      $v0, 5
        syscall
        blt     $v0, 1, main
        bgt     $v0, 3, main
        move    $s7, $v0
        li      $s0, 1
        li      $s1, 1
        jal     display
gameLoop:
        beq     $s7, 3, human
        beq     $s0, 2, computer
human:  puts (mv1)
        puti ($s1)
        puts (mv2)
        puti ($s0)
        puts (mv3)
        li      $v0, 5
        syscall
        addiu   $a0, $v0, -1
        bgeu    $a0, 7, illegal
        jal     freeRow
        bgez    $v1, commit
illegal: puts (oops)
        b       human
computer:
        puts (cpu)
        beq     $s7, 1, random
        li      $a1, 2          # win first, then block
think:  li      $a0, 0
try:    jal     freeRow
        bltz    $v1, tryNext
        jal     makesFour
        bge     $v0, 3, commit
tryNext: addi   $a0, $a0, 1
        blt     $a0, 7, try
        addi    $a1, $a1, -1
        bnez    $a1, think
random: li      $a0, 0
        li      $a1, 7
        li      $v0, 42
        syscall
        jal     freeRow
        bltz    $v1, random
commit: mul     $t0, $v1, 7
        add     $t0, $t0, $a0
        sll     $t0, $t0, 2
        sw      $s0, board($t0)
        move    $a1, $s0
        jal     makesFour
        move    $s2, $v0
        jal     display
        beq     $s1, 42, drawn
        bge     $s2, 3, someoneWon
        addi    $s1, $s1, 1
        xori    $s0, $s0, 3
        b       gameLoop
drawn:  puts (w0)
        b       done
someoneWon:
        beq     $s0, 2, second
        puts (w1)
        b       done
second: bne     $s7, 3, machine
        puts (w2)
        b       done
machine: puts (w3)
done:   li      $v0, 10
        syscall

freeRow: li     $v1, 5
fr:     mul     $t0, $v1, 7
        add     $t0, $t0, $a0
        sll     $t0, $t0, 2
        lw      $t0, board($t0)
        beqz    $t0, frOut
        addi    $v1, $v1, -1
        bgez    $v1, fr
frOut:  jr      $ra

makesFour:
        li      $v0, 0
        ray (0, 1)
        ray (0, -1)
        bge     $v0, 3, mfOut
        li      $v0, 0
        ray (1, 0)
        bge     $v0, 3, mfOut
        li      $v0, 0
        ray (1, 1)
        ray (-1, -1)
        bge     $v0, 3, mfOut
        li      $v0, 0
        ray (1, -1)
        ray (-1, 1)
mfOut:  jr      $ra

display: puts (head)
        li      $v0, 11
        li      $t0, 0
dl:     li      $a0, 32
        syscall
        syscall
        lw      $t1, board($t0)
        lb      $a0, glyph($t1)
        syscall
        addi    $t0, $t0, 4
        rem     $t1, $t0, 28
        bnez    $t1, dl
        li      $a0, 10
        syscall
        blt     $t0, 168, dl
        jr      $ra
