.data
  b: .byte '.','.','.','.','.','.','.','.','.'
  st: .byte 0,3,6,0,1,2,0,2
  dl: .byte 1,1,1,3,3,3,4,2
  in: .space 6
  m0: .asciiz "You vs the machine. Cells are numbered\n0 1 2\n3 4 5\n6 7 8\n"
  m1: .asciiz "Do you want to be X or O? "
  m2: .asciiz "cell: "
  m3: .asciiz "no good\n"
  m4: .asciiz "Machine picks "
  m5: .asciiz "You beat the machine :)\n"
  m6: .asciiz "You lose :(\n"
  m7: .asciiz "No more moves, draw\n"
.text
main:
  la $a0 m0
  jal pr
pick:
  la $a0 m1
  jal pr
  la $a0 in
  li $a1 6
  li $v0 8
  syscall
  lb $s0 in
  andi $s0 $s0 0xdf
  li $s1 'X'       # s1 = whose turn, X starts
  beq $s0 'X' go
  bne $s0 'O' pick
go:
  bne $s1 $s0 cpu
  la $a0 m2
  jal pr
  li $v0 5
  syscall
  move $s2 $v0
  bgtu $s2 8 ng
  lb $t0 b($s2)
  beq $t0 '.' put
ng:
  la $a0 m3
  jal pr
  j go
cpu:
  li $a0 0
  li $a1 9
  li $v0 42
  syscall
  move $s2 $a0
  lb $t0 b($s2)
  bne $t0 '.' cpu
  la $a0 m4
  jal pr
  move $a0 $s2
  li $v0 1
  syscall
  li $a0 10
  li $v0 11
  syscall
put:
  sb $s1 b($s2)
  li $t0 0
  li $s3 0   # empties
  li $v0 11
d:
  li $a0 32
  syscall
  lb $a0 b($t0)
  syscall
  seq $t1 $a0 46
  add $s3 $s3 $t1
  addi $t0 $t0 1
  rem $t1 $t0 3
  bnez $t1 d
  li $a0 10
  syscall
  bne $t0 9 d
  syscall
  li $t0 8
k:
  addi $t0 $t0 -1
  bltz $t0 cont
  lb $t1 st($t0)
  lb $t2 dl($t0)
  lb $t3 b($t1)
  bne $t3 $s1 k
  add $t1 $t1 $t2
  lb $t3 b($t1)
  bne $t3 $s1 k
  add $t1 $t1 $t2
  lb $t3 b($t1)
  bne $t3 $s1 k
  la $a0 m5
  beq $s0 $s1 over
  la $a0 m6
  j over
cont:
  xori $s1 $s1 0x17
  bnez $s3 go
  la $a0 m7
over:
  jal pr
  li $v0 10
  syscall
pr:
  li $v0 4
  syscall
  jr $ra
