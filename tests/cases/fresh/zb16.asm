# CSE 331 - Homework 3 - Connect Four
# converted from our C code, board size is chosen by the user
#
# s0 = board (malloc)  s1 = rows  s2 = cols  s3 = mode  s4 = current char

.data
t_hello:  .asciiz "Connect Four\nThe user who puts four cells next to each other wins the game.\n"
t_rows:   .asciiz "Enter number of rows (4-10, classic game is 6): "
t_cols:   .asciiz "Enter number of columns (4-10, classic game is 7): "
t_mode:   .asciiz "Enter P for player vs player, C for player vs computer: "
t_user1:  .asciiz "User1 (x) move: "
t_user2:  .asciiz "User2 (o) move: "
t_comp:   .asciiz "Computer move: "
t_ill:    .asciiz "Illegal position!! Enter one of the letters above the board.\n"
t_full:   .asciiz "This column is not empty anymore, try another one.\n"
t_w1:     .asciiz "User1 WON\n"
t_w2:     .asciiz "User2 WON\n"
t_wc:     .asciiz "Computer WON\n"
t_draw:   .asciiz "Game ended in a draw\n"
input:    .space 12
delta:    .byte 0,1,1,0,1,1,-1,1

.text
main:
        li      $v0,4
        la      $a0,t_hello
        syscall
        la      $a2,t_rows
        jal     readSize
        move    $s1,$v0
        la      $a2,t_cols
        jal     readSize
        move    $s2,$v0
L_mode:
        la      $a0,t_mode
        jal     readLetter
        move    $s3,$v0
        beq     $s3,'p',L_alloc
        bne     $s3,'c',L_mode
L_alloc:
        mul     $s5,$s1,$s2             # bos hucre sayisi
        move    $a0,$s5
        li      $v0,9
        syscall
        move    $s0,$v0
        add     $t0,$s0,$s5
        li      $t1,'.'
L_fill: addi    $t0,$t0,-1
        sb      $t1,0($t0)
        bne     $t0,$s0,L_fill
        jal     printBoard
        li      $s4,'x'

L_while:                                # while (true)
        la      $a0,t_user1
        beq     $s4,'x',L_user
        la      $a0,t_user2
        beq     $s3,'p',L_user
        jal     computerMove
        move    $s6,$v0
        li      $v0,4
        la      $a0,t_comp
        syscall
        li      $v0,11
        addi    $a0,$s6,97
        syscall
        j       L_play
L_user: jal     readLetter
        addi    $s6,$v0,-97
        la      $a0,t_ill
        bgeu    $s6,$s2,L_error
        add     $t0,$s0,$s6
        lb      $t0,0($t0)
        beq     $t0,'.',L_play
        la      $a0,t_full
L_error:
        li      $v0,4
        syscall
        j       L_while
L_play:
        move    $a1,$s6
        jal     findRow
        sb      $s4,0($v1)
        move    $a2,$s4
        jal     longest
        move    $s7,$v0
        jal     printBoard
        bge     $s7,4,L_won
        addi    $s5,$s5,-1
        la      $a0,t_draw
        beqz    $s5,L_exit
        xori    $s4,$s4,23              # x <-> o
        j       L_while
L_won:  la      $a0,t_w1
        beq     $s4,'x',L_exit
        la      $a0,t_w2
        beq     $s3,'p',L_exit
        la      $a0,t_wc
L_exit: li      $v0,4
        syscall
        li      $v0,10
        syscall

# int readSize(char* msg)
readSize:
        move    $a0,$a2
        li      $v0,4
        syscall
        li      $v0,5
        syscall
        blt     $v0,4,readSize
        bgt     $v0,10,readSize
        jr      $ra

# char readLetter(char* msg)
readLetter:
        li      $v0,4
        syscall
        la      $a0,input
        li      $a1,12
        li      $v0,8
        syscall
        lb      $v0,0($a0)
        ori     $v0,$v0,0x20
        lb      $t0,1($a0)
        ble     $t0,32,RL_ok
        li      $v0,0
RL_ok:  jr      $ra

# findRow(col a1): a0 = row, v1 = address
findRow:
        move    $a0,$s1
FR_for: addi    $a0,$a0,-1
        mul     $v1,$a0,$s2
        add     $v1,$v1,$a1
        add     $v1,$v1,$s0
        lb      $t0,0($v1)
        bne     $t0,'.',FR_for
        jr      $ra

# int longest(row, col, ch)
longest:
        li      $v0,0
        li      $t0,0
LG_dir: lb      $t1,delta($t0)
        lb      $t2,delta+1($t0)
        li      $t3,1
        li      $t7,0
LG_half:
        move    $t4,$a0
        move    $t5,$a1
LG_step:
        add     $t4,$t4,$t1
        add     $t5,$t5,$t2
        bgeu    $t4,$s1,LG_stop
        bgeu    $t5,$s2,LG_stop
        mul     $t6,$t4,$s2
        add     $t6,$t6,$t5
        add     $t6,$t6,$s0
        lb      $t6,0($t6)
        bne     $t6,$a2,LG_stop
        addi    $t3,$t3,1
        j       LG_step
LG_stop:
        sub     $t1,$zero,$t1
        sub     $t2,$zero,$t2
        xori    $t7,$t7,1
        bnez    $t7,LG_half
        ble     $t3,$v0,LG_next
        move    $v0,$t3
LG_next:
        addi    $t0,$t0,2
        blt     $t0,8,LG_dir
        jr      $ra

# greedy: the column that makes (or cuts) the longest line
computerMove:
        addi    $sp,$sp,-8
        sw      $ra,0($sp)
        li      $t8,0
        li      $a1,0
CM_for: add     $t0,$s0,$a1
        lb      $t0,0($t0)
        bne     $t0,'.',CM_next
        jal     findRow
        li      $a2,'o'
        jal     longest
        sll     $t9,$v0,1
        addi    $t9,$t9,1
        li      $a2,'x'
        jal     longest
        sll     $v0,$v0,1
        bge     $t9,$v0,CM_cmp
        move    $t9,$v0
CM_cmp: ble     $t9,$t8,CM_next
        move    $t8,$t9
        sw      $a1,4($sp)
CM_next:
        addi    $a1,$a1,1
        blt     $a1,$s2,CM_for
        lw      $v0,4($sp)
        lw      $ra,0($sp)
        addi    $sp,$sp,8
        jr      $ra

printBoard:
        li      $v0,11
        li      $a0,10
        syscall
        li      $t0,0
PB_head:
        addi    $a0,$t0,97
        syscall
        addi    $t0,$t0,1
        blt     $t0,$s2,PB_head
        move    $t2,$s0
        li      $t1,0
PB_row: li      $a0,10
        syscall
        beq     $t1,$s1,PB_end
        li      $t0,0
PB_col: lb      $a0,0($t2)
        syscall
        addi    $t2,$t2,1
        addi    $t0,$t0,1
        blt     $t0,$s2,PB_col
        addi    $t1,$t1,1
        j       PB_row
PB_end: jr      $ra
