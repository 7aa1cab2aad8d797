# BIG tic tac toe. final project
.data
art:  .asciiz "       ","       ","       "
      .asciiz "  \\ /  ","   X   ","  / \\  "
      .asciiz "  ,-.  "," |   | ","  `-'  "
bar:  .asciiz "#######################\n"
sq:   .byte 0,0,0,0,0,0,0,0,0
txt:  .space 12
q:    .asciiz " - type column,row (like 3,1): "
e1:   .asciiz "Out of bounds!\n"
e2:   .asciiz "Spot taken!\n"
gg:   .asciiz "Congratulations P"
gg2:  .asciiz ", you win!\n"
full: .asciiz "Board is full. Nobody wins.\n"
.text
main:
   li $s0, 1
   li $s1, 0
   jal DRAW_BOARD
NEXT_TURN:
   li $v0, 11
   li $a0, 'P'
   syscall
   addi $a0, $s0, 48
   syscall
   li $v0, 4
   la $a0, q
   syscall
   li $v0, 8
   la $a0, txt
   li $a1, 12
   syscall
   lb $t0, 0($a0)
   lb $t1, 2($a0)
   subi $t0, $t0, 49
   subi $t1, $t1, 49
   la $a0, e1
   bltz $t0, COMPLAIN
   bltz $t1, COMPLAIN
   bgt $t0, 2, COMPLAIN
   bgt $t1, 2, COMPLAIN
   mul $t1, $t1, 3
   add $t1, $t1, $t0
   lb $t2, sq($t1)
   la $a0, e2
   bnez $t2, COMPLAIN
   sb $s0, sq($t1)
   addi $s1, $s1, 1
   jal CHECK
   bnez $v0, WIN
   jal DRAW_BOARD
   xori $s0, $s0, 3
   blt $s1, 9, NEXT_TURN
   la $a0, full
   j END
COMPLAIN:
   li $v0, 4
   syscall
   j NEXT_TURN
WIN:
   li $v0, 4
   la $a0, gg
   syscall
   li $v0, 1
   move $a0, $s0
   syscall
   la $a0, gg2
END:
   li $v0, 4
   syscall
   li $v0, 10
   syscall

CHECK:
   li $v0, 0
   li $t0, 0
ROWS:
   lb $t1, sq($t0)
   lb $t2, sq+1($t0)
   lb $t3, sq+2($t0)
   and $t1, $t1, $t2
   and $t1, $t1, $t3
   or $v0, $v0, $t1
   addi $t0, $t0, 3
   ble $t0, 6, ROWS
   li $t0, 0
COLS:
   lb $t1, sq($t0)
   lb $t2, sq+3($t0)
   lb $t3, sq+6($t0)
   and $t1, $t1, $t2
   and $t1, $t1, $t3
   or $v0, $v0, $t1
   addi $t0, $t0, 1
   blt $t0, 2, COLS
   lb $t1, sq
   lb $t2, sq+8
   and $t1, $t1, $t2
   lb $t2, sq+2
   lb $t3, sq+6
   and $t2, $t2, $t3
   or $t1, $t1, $t2
   lb $t2, sq+4
   and $t1, $t1, $t2
   or $v0, $v0, $t1
   jr $ra

DRAW_BOARD:
   li $t0, 0
D1: li $t1, 0
D2: li $t2, 0
D3: add $t3, $t0, $t2
   lb $t3, sq($t3)
   mul $t3, $t3, 24
   add $t3, $t3, $t1
   la $a0, art($t3)
   li $v0, 4
   syscall
   li $a0, 35
   bne $t2, 2, D4
   li $a0, 10
D4: li $v0, 11
   syscall
   addi $t2, $t2, 1
   blt $t2, 3, D3
   addi $t1, $t1, 8
   blt $t1, 24, D2
   beq $t0, 6, D5
   la $a0, bar
   li $v0, 4
   syscall
   addi $t0, $t0, 3
   j D1
D5: jr $ra
