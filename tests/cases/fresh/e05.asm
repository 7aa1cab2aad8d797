# tictactoe vs cpu (random)
.data
cells: .word 0:9
trip: .byte 0, 1, 3, 1, 6, 1, 0, 3, 1, 3, 2, 3, 0, 4, 2, 2
sy: .ascii "O.X"
menu: .asciiz "\n1) New game\n2) Quit\nChoice: "
pr: .asciiz "Pick a spot 1-9 "
inv: .asciiz "cant go there\n"
cp: .asciiz "CPU picks "
yw: .asciiz "You win!!"
yl: .asciiz "You lose :("
dr: .asciiz "Nobody wins"
.text
main:
  la $a0, menu
  li $v0, 4
  syscall
  li $v0, 5
  syscall
  beq $v0, 2, quit
  bne $v0, 1, main
  li $t0, 32
z: sw $0, cells($t0)
  addi $t0, $t0, -4
  bgez $t0, z
  li $s0, 0
  jal show
human:
  la $a0, pr
  li $v0, 4
  syscall
  li $v0, 5
  syscall
  blt $v0, 1, wrong
  bgt $v0, 9, wrong
  sll $t0, $v0, 2
  addi $t0, $t0, -4
  lw $t1, cells($t0)
  bnez $t1, wrong
  li $t1, 1
  sw $t1, cells($t0)
  jal show
  jal sums
  addi $s0, $s0, 1
  la $a0, dr
  beq $s0, 5, over
cpu: li $a0, 0
  li $a1, 9
  li $v0, 42
  syscall
  addi $t2, $a0, 1
  sll $t0, $a0, 2
  lw $t1, cells($t0)
  bnez $t1, cpu
  li $t1, -1
  sw $t1, cells($t0)
  la $a0, cp
  li $v0, 4
  syscall
  move $a0, $t2
  li $v0, 1
  syscall
  jal show
  jal sums
  j human
wrong:
  la $a0, inv
  li $v0, 4
  syscall
  j human
sums: li $t0, 0
s1: lb $t1, trip($t0)
  lb $t2, trip+1($t0)
  sll $t1, $t1, 2
  sll $t2, $t2, 2
  lw $t3, cells($t1)
  add $t1, $t1, $t2
  lw $t4, cells($t1)
  add $t3, $t3, $t4
  add $t1, $t1, $t2
  lw $t4, cells($t1)
  add $t3, $t3, $t4
  la $a0, yw
  beq $t3, 3, over
  la $a0, yl
  beq $t3, -3, over
  addi $t0, $t0, 2
  blt $t0, 16, s1
  jr $ra
over: li $v0, 4
  syscall
  j main
show: li $t0, 0
sh1: rem $t1, $t0, 12
  bnez $t1, sh2
  li $a0, 10
  li $v0, 11
  syscall
sh2: lw $t1, cells($t0)
  lb $a0, sy+1($t1)
  li $v0, 11
  syscall
  addi $t0, $t0, 4
  blt $t0, 36, sh1
  li $a0, 10
  li $v0, 11
  syscall
  jr $ra
quit: li $v0, 10
  syscall
