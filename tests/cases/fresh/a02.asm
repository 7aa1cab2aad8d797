# connect 4 - (student)
.data
pad0: .space 32
grid: .byte '.':42
pad1: .space 32
m1: .asciiz "*** CONNECT FOUR ***\nGet four in a row before the other guy does. X goes first.\n"
m2: .asciiz "'s move (1-7): "
m3: .asciiz "No such column!\n"
m4: .asciiz "No room in there!\n"
m5: .asciiz " WINS!!!\n"
m6: .asciiz "Cat's game.\n"
foot: .asciiz "-------------\n1 2 3 4 5 6 7\n"
.text
main:
  li $v0,4
  la $a0,m1
  syscall
  li $s0,'X'
  li $s1,'O'
  li $s2,42
  jal show
again:
  li $v0,11
  move $a0,$s0
  syscall
  li $v0,4
  la $a0,m2
  syscall
  li $v0,5
  syscall
  blt $v0,1,nocol
  bgt $v0,7,nocol
  addi $t0,$v0,-1
  lb $t1,grid($t0)
  bne $t1,'.',noroom
fall:
  addi $t2,$t0,7
  bge $t2,42,land
  lb $t1,grid($t2)
  bne $t1,'.',land
  move $t0,$t2
  j fall
land:
  sb $s0,grid($t0)
  jal show
  jal across
  jal down
  jal diags
  addi $s2,$s2,-1
  beqz $s2,cats
  move $t0,$s0
  move $s0,$s1
  move $s1,$t0
  j again
nocol:
  la $a0,m3
  li $v0,4
  syscall
  j again
noroom:
  la $a0,m4
  li $v0,4
  syscall
  j again
cats:
  la $a0,m6
  li $v0,4
  syscall
  j bye
winner:
  move $a0,$s0
  li $v0,11
  syscall
  la $a0,m5
  li $v0,4
  syscall
bye:
  li $v0,10
  syscall

across:
  li $t0,0
  li $t1,0   # streak
ac1:
  lb $t2,grid($t0)
  addi $t1,$t1,1
  beq $t2,$s0,ac2
  li $t1,0
ac2:
  beq $t1,4,winner
  addi $t0,$t0,1
  blt $t0,42,ac1
  jr $ra

down:
  li $t0,0
dn1:
  lb $t2,grid($t0)
  bne $t2,$s0,dn2
  lb $t2,grid+7($t0)
  bne $t2,$s0,dn2
  lb $t2,grid+14($t0)
  bne $t2,$s0,dn2
  lb $t2,grid+21($t0)
  beq $t2,$s0,winner
dn2:
  addi $t0,$t0,1
  blt $t0,21,dn1
  jr $ra

diags:
  li $t0,0
dg1:
  la $t3,grid($t0)
  rem $t4,$t0,7
  bgt $t4,3,dg3
  lb $t2,0($t3)
  bne $t2,$s0,dg2
  lb $t2,8($t3)
  bne $t2,$s0,dg2
  lb $t2,16($t3)
  bne $t2,$s0,dg2
  lb $t2,24($t3)
  beq $t2,$s0,winner
dg2:
  lb $t2,3($t3)
  bne $t2,$s0,dg3
  lb $t2,9($t3)
  bne $t2,$s0,dg3
  lb $t2,15($t3)
  bne $t2,$s0,dg3
  lb $t2,21($t3)
  beq $t2,$s0,winner
dg3:
  addi $t0,$t0,1
  blt $t0,21,dg1
  jr $ra

show:
  li $v0,11
  li $a0,10
  syscall
  li $t0,0
sh1:
  lb $a0,grid($t0)
  syscall
  addi $t0,$t0,1
  rem $t1,$t0,7
  li $a0,32
  bnez $t1,sh2
  li $a0,10
sh2:
  syscall
  blt $t0,42,sh1
  la $a0,foot
  li $v0,4
  syscall
  jr $ra
