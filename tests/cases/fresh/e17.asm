# Gomoku, board has a border so no edge checks are needed
.data
bd: .space 289
dirs: .word 1, 17, 18, 16
st: .ascii "+@O"
buf: .space 12
hd: .asciiz "\n   A B C D E F G H I J K L M N O\n"
bl: .asciiz "Black"
wh: .asciiz "White"
mv: .asciiz " move (e.g. H8): "
il: .asciiz "Illegal move\n"
wn: .asciiz " wins."
dr: .asciiz "Draw."
.text
main: li $s0, 1
  jal print
turn: jal name
  la $a0, mv
  li $v0, 4
  syscall
  la $a0, buf
  li $a1, 12
  li $v0, 8
  syscall
  lb $t0, ($a0)
  andi $t0, $t0, 0xdf
  addi $t0, $t0, -64
  li $t1, 0
num: addi $a0, $a0, 1
  lb $t2, ($a0)
  addi $t2, $t2, -48
  bgtu $t2, 9, parsed
  mul $t1, $t1, 10
  addu $t1, $t1, $t2
  j num
parsed: blez $t0, bad
  blez $t1, bad
  bgt $t0, 15, bad
  bgt $t1, 15, bad
  mul $s1, $t1, 17
  add $s1, $s1, $t0
  lb $t0, bd($s1)
  bnez $t0, bad
  sb $s0, bd($s1)
  jal print
  li $t0, 0
dir: lw $t1, dirs($t0)
  move $t2, $s1
rew: sub $t2, $t2, $t1
  lb $t3, bd($t2)
  beq $t3, $s0, rew
  li $t4, -1
fwd: add $t2, $t2, $t1
  addi $t4, $t4, 1
  lb $t3, bd($t2)
  beq $t3, $s0, fwd
  bge $t4, 5, win
  addi $t0, $t0, 4
  blt $t0, 16, dir
  xori $s0, $s0, 3
  addi $s2, $s2, 1
  blt $s2, 225, turn
  la $a0, dr
  li $v0, 4
  syscall
  j exit
bad:
  la $a0, il
  li $v0, 4
  syscall
  j turn
win: jal name
  la $a0, wn
  li $v0, 4
  syscall
exit: li $v0, 10
  syscall
name: la $a0, bl
  beq $s0, 1, nm
  la $a0, wh
nm: li $v0, 4
  syscall
  jr $ra
print:
  la $a0, hd
  li $v0, 4
  syscall
  li $t0, 1
pr: bge $t0, 10, wide
  li $a0, 32
  li $v0, 11
  syscall
wide:
  move $a0, $t0
  li $v0, 1
  syscall
  mul $t1, $t0, 17
  addi $t2, $t1, 15
pc: addi $t1, $t1, 1
  li $a0, 32
  li $v0, 11
  syscall
  lb $t3, bd($t1)
  lb $a0, st($t3)
  syscall
  blt $t1, $t2, pc
  li $a0, 10
  li $v0, 11
  syscall
  addi $t0, $t0, 1
  ble $t0, 15, pr
  jr $ra
