##############################################################
# Connect 4, configurable route        (student)
# Each player has one word per row; bit c is column c.
##############################################################
        .data
rowsA:  .word   0:16
rowsB:  .word   0:16
line:   .space  32
outbuf: .space  64
banner: .ascii  "CONNECT FOUR\n------------\n"
        .ascii  "Welcome! Two players, A and B, drop discs by typing a column number.\n"
        .asciiz "Whoever first makes a straight line of four takes the game.\n\n"
qstd:   .asciiz "Use the standard 7x6 board? (y/n): "
qw:     .asciiz "Width (4-9): "
qh:     .asciiz "Height (4-9): "
tag:    .asciiz "[?] column> "
enum:   .asciiz "error: no such column\n"
efull:  .asciiz "error: column has no free slot\n"
res:    .asciiz "Result: player ? wins\n"
resd:   .asciiz "Result: draw\n"
qagain: .asciiz "Another game? (y/n): "

# s0 width, s1 height, s2 mover's rows, s3 other's rows, s4 letter, s5 free cells
        .text
main:   la      $a0, banner
        li      $v0, 4
        syscall
        li      $s0, 7
        li      $s1, 6
        la      $a1, qstd
        jal     yesno
        bnez    $v0, game
        la      $a1, qw
        jal     size
        move    $s0, $v0
        la      $a1, qh
        jal     size
        move    $s1, $v0

game:   la      $s2, rowsA
        la      $s3, rowsB
        addiu   $t0, $s2, 128
zero:   addiu   $t0, $t0, -4
        sw      $zero, ($t0)
        bne     $t0, $s2, zero
        li      $s4, 'A'
        mul     $s5, $s0, $s1
        jal     render
move1:  sb      $s4, tag+1
        la      $a0, tag
        jal     query
        la      $a0, enum
        lbu     $t0, line+1
        bgtu    $t0, 10, refuse
        addiu   $t0, $v0, -49
        bgeu    $t0, $s0, refuse
        li      $t1, 1
        sllv    $t1, $t1, $t0
        li      $t2, 0
rise:   sll     $t3, $t2, 2
        addu    $t4, $s3, $t3
        addu    $t3, $s2, $t3
        lw      $t5, ($t3)
        lw      $t4, ($t4)
        or      $t4, $t4, $t5
        and     $t4, $t4, $t1
        beqz    $t4, land
        addiu   $t2, $t2, 1
        bne     $t2, $s1, rise
        la      $a0, efull
refuse: li      $v0, 4
        syscall
        b       move1
land:   or      $t5, $t5, $t1
        sw      $t5, ($t3)
        jal     render
        jal     four
        sb      $s4, res+15
        la      $a0, res
        bnez    $v0, over
        move    $t0, $s2
        move    $s2, $s3
        move    $s3, $t0
        xori    $s4, $s4, 3
        addiu   $s5, $s5, -1
        bnez    $s5, move1
        la      $a0, resd
over:   li      $v0, 4
        syscall
        la      $a1, qagain
        jal     yesno
        bnez    $v0, game
        li      $a0, 0
        li      $v0, 17
        syscall

# print a0, read a line, return its first character
query:  li      $v0, 4
        syscall
        la      $a0, line
        li      $a1, 32
        li      $v0, 8
        syscall
        lbu     $v0, line
        jr      $ra

yesno:  move    $t8, $ra
        move    $t9, $a1
yn1:    move    $a0, $t9
        jal     query
        ori     $t0, $v0, 32
        seq     $v0, $t0, 'y'
        bnez    $v0, yn2
        bne     $t0, 'n', yn1
yn2:    jr      $t8

size:   move    $a0, $a1
        li      $v0, 4
        syscall
        li      $v0, 5
        syscall
        blt     $v0, 4, size
        bgt     $v0, 9, size
        jr      $ra

# v0 != 0 when the mover has four
four:   li      $v0, 0
        move    $t0, $s2
        move    $t9, $s1
f1:     lw      $t1, 0($t0)
        lw      $t2, 4($t0)
        lw      $t3, 8($t0)
        lw      $t4, 12($t0)
        srl     $t5, $t1, 1             # along the row
        and     $t5, $t5, $t1
        srl     $t6, $t5, 2
        and     $t5, $t5, $t6
        or      $v0, $v0, $t5
        and     $t5, $t1, $t2           # upward
        and     $t5, $t5, $t3
        and     $t5, $t5, $t4
        or      $v0, $v0, $t5
        srl     $t5, $t4, 1             # up and right
        and     $t5, $t5, $t3
        srl     $t5, $t5, 1
        and     $t5, $t5, $t2
        srl     $t5, $t5, 1
        and     $t5, $t5, $t1
        or      $v0, $v0, $t5
        sll     $t5, $t4, 1             # up and left
        and     $t5, $t5, $t3
        sll     $t5, $t5, 1
        and     $t5, $t5, $t2
        sll     $t5, $t5, 1
        and     $t5, $t5, $t1
        or      $v0, $v0, $t5
        addiu   $t0, $t0, 4
        addiu   $t9, $t9, -1
        bnez    $t9, f1
        jr      $ra

# builds each row in outbuf; row -1 is the column numbers
render: addiu   $t0, $s1, -1
r1:     la      $t1, outbuf
        li      $t2, 0
r2:     addiu   $t5, $t2, 49
        li      $t6, ' '
        li      $t7, ' '
        bltz    $t0, r4
        li      $t6, '['
        li      $t7, ']'
        sll     $t3, $t0, 2
        lw      $t4, rowsA($t3)
        srlv    $t4, $t4, $t2
        andi    $t4, $t4, 1
        li      $t5, 'A'
        bnez    $t4, r4
        lw      $t4, rowsB($t3)
        srlv    $t4, $t4, $t2
        andi    $t4, $t4, 1
        li      $t5, 'B'
        bnez    $t4, r4
        li      $t5, ' '
r4:     sb      $t6, 0($t1)
        sb      $t5, 1($t1)
        sb      $t7, 2($t1)
        addiu   $t1, $t1, 3
        addiu   $t2, $t2, 1
        bne     $t2, $s0, r2
        li      $t5, 10
        sb      $t5, 0($t1)
        sb      $zero, 1($t1)
        la      $a0, outbuf
        li      $v0, 4
        syscall
        addiu   $t0, $t0, -1
        bge     $t0, -1, r1
        jr      $ra
