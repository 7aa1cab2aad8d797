# connect four (started from my tic tac toe lab)

.data
brd:    .asciiz "                                          "
rules:  .asciiz "Connect Four. Pick an open square by its row and column.\nYour piece slides down from there as far as it can go. 4 in a line wins.\n"
head:   .asciiz "\n    0   1   2   3   4   5   6\n"
line:   .asciiz "\n   ---+---+---+---+---+---+---\n"
sep:    .asciiz " | "
sp3:    .asciiz "   "
who:    .asciiz "\n\nTurn: "
rq:     .asciiz "\nRow: "
cq:     .asciiz "Column: "
oob:    .asciiz "Out of bounds!"
taken:  .asciiz "Square already taken!"
wmsg:   .asciiz "\n\nWinner: "
dmsg:   .asciiz "\n\nWinner: none (draw)"
# first row, last row, first col, last col, step
tbl:    .byte 0,5,0,3,1,  0,2,0,6,7,  0,2,0,3,8,  0,2,3,6,6

.text
main:
  li $v0, 4
  la $a0, rules
  syscall
  la $s0, brd
  li $s1, 'X'
  li $s2, 'O'

top:
  # draw it
  li $v0, 4
  la $a0, head
  syscall
  li $t0, 0
  move $t2, $s0
r_loop:
  li $v0, 1
  move $a0, $t0
  syscall
  li $v0, 4
  la $a0, sp3
  syscall
  li $t1, 0
c_loop:
  li $v0, 11
  lb $a0, 0($t2)
  syscall
  addi $t2, $t2, 1
  addi $t1, $t1, 1
  li $v0, 4
  beq $t1, 7, c_end
  la $a0, sep
  syscall
  j c_loop
c_end:
  addi $t0, $t0, 1
  beq $t0, 6, check
  la $a0, line
  syscall
  j r_loop

  # did the one who just went (s2) win
check:
  la $t9, tbl
  li $t8, 4
k0:
  lb $t0, 0($t9)
k1:
  lb $t1, 2($t9)
k2:
  mul $t2, $t0, 7
  add $t2, $t2, $t1
  add $t2, $t2, $s0
  lb $t3, 4($t9)
  lb $t4, 0($t2)
  bne $t4, $s2, k3
  add $t2, $t2, $t3
  lb $t4, 0($t2)
  bne $t4, $s2, k3
  add $t2, $t2, $t3
  lb $t4, 0($t2)
  bne $t4, $s2, k3
  add $t2, $t2, $t3
  lb $t4, 0($t2)
  beq $t4, $s2, win
k3:
  addi $t1, $t1, 1
  lb $t4, 3($t9)
  ble $t1, $t4, k2
  addi $t0, $t0, 1
  lb $t4, 1($t9)
  ble $t0, $t4, k1
  addi $t9, $t9, 5
  addi $t8, $t8, -1
  bnez $t8, k0

  # any space left on the top row?
  move $t0, $s0
  addi $t1, $s0, 7
sp_loop:
  lb $t2, 0($t0)
  beq $t2, 32, input
  addi $t0, $t0, 1
  bne $t0, $t1, sp_loop
  li $v0, 4
  la $a0, dmsg
  syscall
  j end

input:
  li $v0, 4
  la $a0, who
  syscall
  li $v0, 11
  move $a0, $s1
  syscall
again:
  li $v0, 4
  la $a0, rq
  syscall
  li $v0, 5
  syscall
  move $t0, $v0
  li $v0, 4
  la $a0, cq
  syscall
  li $v0, 5
  syscall
  move $t1, $v0
  la $a0, oob
  bltz $t0, no
  bltz $t1, no
  bgt $t0, 5, no
  bgt $t1, 6, no
  mul $t2, $t0, 7
  add $t2, $t2, $t1
  add $t2, $t2, $s0
  lb $t3, 0($t2)
  la $a0, taken
  bne $t3, 32, no
slide:
  beq $t0, 5, land
  lb $t3, 7($t2)
  bne $t3, 32, land
  addi $t2, $t2, 7
  addi $t0, $t0, 1
  j slide
land:
  sb $s1, 0($t2)
  move $t0, $s1
  move $s1, $s2
  move $s2, $t0
  j top
no:
  li $v0, 4
  syscall
  j again

win:
  li $v0, 4
  la $a0, wmsg
  syscall
  li $v0, 11
  move $a0, $s2
  syscall
end:
  li $v0, 10
  syscall
