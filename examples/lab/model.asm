# The model solution of connect4-lab.toml.
        .eqv    WIDTH 7
        .eqv    HEIGHT 6

        .data
board:  .word   0:42
# The step in rows and in columns along each kind of line.
steps:  .word   0, 1,  1, 0,  1, 1,  1, -1
steps_end:
row:    .asciiz "Row "
four:   .asciiz "Four in a row!\n"

        .text
# Drops player 1's tokens in the columns that are typed, until they make a line.
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        li      $a1, 1
        jal     drop_token
        move    $s0, $v0
        la      $a0, row
        li      $v0, 4
        syscall
        move    $a0, $s0
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
        la      $a0, board
        li      $a1, 1
        jal     check_win
        beqz    $v0, main
        la      $a0, four
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# drop_token(column, player): the row where the token lands, or -1.
drop_token:
        li      $v0, -1
        bgeu    $a0, WIDTH, dropped
        li      $v0, HEIGHT
climb:  addi    $v0, $v0, -1
        bltz    $v0, dropped
        mul     $t0, $v0, WIDTH
        add     $t0, $t0, $a0
        sll     $t0, $t0, 2
        lw      $t1, board($t0)
        bnez    $t1, climb
        sw      $a1, board($t0)
dropped:
        jr      $ra

# check_win(cells, player): 1 if the player has four in a row, and otherwise 0.
check_win:
        la      $t9, steps
each_step:
        lw      $t2, 0($t9)
        lw      $t3, 4($t9)
        li      $t0, 0                  # the row where the line starts
each_row:
        li      $t1, 0                  # and its column
each_column:
        move    $t4, $t0
        move    $t5, $t1
        li      $t6, 4
each_cell:
        bgeu    $t4, HEIGHT, broken
        bgeu    $t5, WIDTH, broken
        mul     $t7, $t4, WIDTH
        add     $t7, $t7, $t5
        sll     $t7, $t7, 2
        add     $t7, $t7, $a0
        lw      $t7, 0($t7)
        bne     $t7, $a1, broken
        add     $t4, $t4, $t2
        add     $t5, $t5, $t3
        addi    $t6, $t6, -1
        bnez    $t6, each_cell
        li      $v0, 1
        jr      $ra
broken: addi    $t1, $t1, 1
        blt     $t1, WIDTH, each_column
        addi    $t0, $t0, 1
        blt     $t0, HEIGHT, each_row
        addi    $t9, $t9, 8
        la      $t7, steps_end
        blt     $t9, $t7, each_step
        li      $v0, 0
        jr      $ra
