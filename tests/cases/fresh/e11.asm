.data
board: .ascii "*********"
in: .space 10
title: .asciiz "Welcome to Noughts and Crosses!\n"
turn: .asciiz " to play. Enter row,col (1-3) e.g. 1,3: "
off: .asciiz "Out of bounds!\n"
used: .asciiz "Already taken!\n"
won: .asciiz "Congratulations "
full: .asciiz "Stalemate"
.text
main:
  la $a0, title
  li $v0, 4
  syscall
  li $s0, 79
  li $s1, 0
next: xori $s0, $s0, 23
  jal draw
again:
  move $a0, $s0
  li $v0, 11
  syscall
  la $a0, turn
  li $v0, 4
  syscall
  la $a0, in
  li $a1, 10
  li $v0, 8
  syscall
  lb $t0, in
  lb $t1, in+2
  addi $t0, $t0, -49
  addi $t1, $t1, -49
  bgtu $t0, 2, oob
  bgtu $t1, 2, oob
  mul $t0, $t0, 3
  add $t0, $t0, $t1
  lb $t2, board($t0)
  beq $t2, 42, ok
  la $a0, used
  li $v0, 4
  syscall
  j next
oob:
  la $a0, off
  li $v0, 4
  syscall
  j again
ok: sb $s0, board($t0)
  li $a1, 1
  li $a2, 0
rows: jal three
  addi $a2, $a2, 1
  ble $a2, 6, rows
  li $a1, 3
  li $a2, 0
cols: jal three
  addi $a2, $a2, 1
  ble $a2, 2, cols
  li $a1, 4
  li $a2, 0
  jal three
  li $a1, 2
  li $a2, 2
  jal three
  addi $s1, $s1, 1
  blt $s1, 9, next
  jal draw
  la $a0, full
  li $v0, 4
  syscall
  li $v0, 10
  syscall
three: move $t0, $a2
  li $t1, 3
th: lb $t2, board($t0)
  bne $t2, $s0, back
  add $t0, $t0, $a1
  addi $t1, $t1, -1
  bnez $t1, th
  jal draw
  la $a0, won
  li $v0, 4
  syscall
  move $a0, $s0
  li $v0, 11
  syscall
  li $v0, 10
  syscall
draw: li $t0, 0
dl:
  li $a0, 32
  li $v0, 11
  syscall
  lb $a0, board($t0)
  syscall
  addi $t0, $t0, 1
  rem $t1, $t0, 3
  bnez $t1, dl
  li $a0, 10
  li $v0, 11
  syscall
  syscall
  blt $t0, 9, dl
back: jr $ra
