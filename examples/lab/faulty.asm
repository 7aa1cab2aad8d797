# A submission for connect4-lab.toml, with two faults: `drop_token` never uses the top row, and
# `check_win` lets a line run on from the end of one row to the start of the next.
        .data
board:  .space  168
steps:  .word   1, 7, 8, 6, 0
row:    .asciiz "row "
four:   .asciiz "four in a row!"

        .text
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        li      $a1, 1
        jal     drop_token
        move    $t0, $v0
        la      $a0, row
        li      $v0, 4
        syscall
        move    $a0, $t0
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

drop_token:
        bltz    $a0, refuse
        bgt     $a0, 6, refuse
        li      $v0, 5
        sll     $t0, $a0, 2
        addi    $t0, $t0, 140
look:   lw      $t1, board($t0)
        beqz    $t1, place
        addi    $t0, $t0, -28
        addi    $v0, $v0, -1
        bgtz    $v0, look
refuse: li      $v0, -1
        jr      $ra
place:  sw      $a1, board($t0)
        jr      $ra

check_win:
        la      $t9, steps
step:   lw      $t2, 0($t9)
        beqz    $t2, no_win
        li      $t0, 0
start:  move    $t1, $t0
        li      $t3, 4
cell:   bge     $t1, 42, next
        sll     $t4, $t1, 2
        add     $t4, $t4, $a0
        lw      $t4, 0($t4)
        bne     $t4, $a1, next
        add     $t1, $t1, $t2
        addi    $t3, $t3, -1
        bnez    $t3, cell
        li      $v0, 1
        jr      $ra
next:   addi    $t0, $t0, 1
        blt     $t0, 42, start
        addi    $t9, $t9, 4
        j       step
no_win: li      $v0, 0
        jr      $ra
