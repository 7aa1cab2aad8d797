.data
r1: .asciiz "- - - - - - -\n"
r2: .asciiz "- - - - - - -\n"
r3: .asciiz "- - - - - - -\n"
r4: .asciiz "- - - - - - -\n"
r5: .asciiz "- - - - - - -\n"
r6: .asciiz "- - - - - - -\n"
extra: .space 64
m0: .asciiz "connect 4, cpu starts. cpu is c and you are u\n"
m1: .asciiz "your turn (0 to 6)>"
m2: .asciiz "no\n"
m3: .asciiz "cpu turn\n"
m4: .asciiz "you beat the cpu\n"
m5: .asciiz "cpu beat you\n"
m6: .asciiz "tie game\n"
.text
# every row is 15 bytes
# the "AI" goes in the middle and after that just does what you did
main:
  la $a0 m0
  li $v0 4
  syscall
  jal pb
  li $s0 3
  li $s2 0
cpu:
  la $a0 m3
  li $v0 4
  syscall
cpu1:
  sll $t0 $s0 1
  lb $t1 r1($t0)
  beq $t1 45 cpu2
  addi $s0 $s0 1
  blt $s0 7 cpu1
  li $s0 0
  j cpu1
cpu2:
  li $s1 99
  jal dr
  la $s3 m5
  jal cw
  jal pb
me:
  la $a0 m1
  li $v0 4
  syscall
  li $v0 5
  syscall
  move $s0 $v0
  bltz $s0 no
  bgt $s0 7 no
  sll $t0 $s0 1
  lb $t1 r1($t0)
  beq $t1 99 no
  beq $t1 117 no
  li $s1 117
  jal dr
  la $s3 m4
  jal cw
  jal pb
  addi $s2 $s2 1
  bne $s2 21 cpu
  la $s3 m6
  j done
no:
  la $a0 m2
  li $v0 4
  syscall
  j me

dr:
  sll $t0 $s0 1
  addi $t0 $t0 75
dr1:
  lb $t1 r1($t0)
  blt $t1 99 dr2
  addi $t0 $t0 -15
  j dr1
dr2:
  sb $s1 r1($t0)
  jr $ra

cw:
  li $t0 0
cw1:
  lb $t1 r1($t0)
  bne $t1 $s1 cw5
  lb $t1 r1+2($t0)
  bne $t1 $s1 cw2
  lb $t1 r1+4($t0)
  bne $t1 $s1 cw2
  lb $t1 r1+6($t0)
  beq $t1 $s1 done
cw2:
  bgt $t0 44 cw5
  lb $t1 r1+15($t0)
  bne $t1 $s1 cw3
  lb $t1 r1+30($t0)
  bne $t1 $s1 cw3
  lb $t1 r1+45($t0)
  beq $t1 $s1 done
cw3:
  lb $t1 r1+17($t0)
  bne $t1 $s1 cw4
  lb $t1 r1+34($t0)
  bne $t1 $s1 cw4
  lb $t1 r1+51($t0)
  beq $t1 $s1 done
cw4:
  lb $t1 r1+13($t0)
  bne $t1 $s1 cw5
  lb $t1 r1+26($t0)
  bne $t1 $s1 cw5
  lb $t1 r1+39($t0)
  beq $t1 $s1 done
cw5:
  addi $t0 $t0 1
  blt $t0 90 cw1
  jr $ra

pb:
  li $v0 4
  la $a0 r1
  syscall
  la $a0 r2
  syscall
  la $a0 r3
  syscall
  la $a0 r4
  syscall
  la $a0 r5
  syscall
  la $a0 r6
  syscall
  jr $ra

done:
  move $a0 $s3
  li $v0 4
  syscall
  li $v0 10
  syscall
