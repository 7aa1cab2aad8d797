# c4.asm - vector style connect four
# display 512x256, unit 1x1, heap base (0x10040000)
# rings = player 1, crosses = player 2; the stacks at the sides are what you have left

.eqv GREEN 0x33ff66
.eqv MAGENTA 0xff44dd
.eqv GREY 0x9090a0

.data
# 9 wide, 3 = wall
pad: .byte 3,3,3,3,3,3,3,3,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,0,0,0,0,0,0,0,3
     .byte 3,3,3,3,3,3,3,3,3
left: .byte 0,21,21
hi: .asciiz "Connect 4 - columns 1-7\n"
pr: .asciiz "P?> "
no: .asciiz "illegal move\n"
wn: .asciiz "P? wins\n"
dr: .asciiz "draw\n"

.text
  lui $a0,8
  li $v0,9
  syscall
  move $fp,$v0          # frame buffer
  la $a0,hi
  li $v0,4
  syscall
  jal init
  li $s0,1
  li $s1,0
loop:
  addi $t0,$s0,48
  sb $t0,pr+1
  sb $t0,wn+1
  la $a0,pr
  li $v0,4
  syscall
  li $v0,5
  syscall
  move $s2,$v0
  blez $s2,range
  bgt $s2,7,range
  move $s3,$s2
  li $s4,0
down:
  lb $t0,pad+9($s3)
  bnez $t0,stop
  addi $s3,$s3,9
  addi $s4,$s4,1
  b down
stop:
  beqz $s4,full
  sb $s0,pad($s3)
  jal token
  jal take
  li $a0,1
  jal run
  li $a0,8
  jal run
  li $a0,9
  jal run
  li $a0,10
  jal run
  addi $s1,$s1,1
  la $a0,dr
  beq $s1,42,end
next:
  xori $s0,$s0,3
  b loop
range:
  la $a0,no
  li $v0,4
  syscall
  b loop
full:
  la $a0,no
  li $v0,4
  syscall
  b next
win:
  la $a0,wn
end:
  li $v0,4
  syscall
  li $v0,10
  syscall

# go to the end of the run in direction a0, then count back
run:
  move $t0,$s3
r1: add $t0,$t0,$a0
  lb $t1,pad($t0)
  beq $t1,$s0,r1
  li $t2,-1
r2: sub $t0,$t0,$a0
  addi $t2,$t2,1
  lb $t1,pad($t0)
  beq $t1,$s0,r2
  bge $t2,4,win
  jr $ra

# a2 pixels from (a0,a1), a3 bytes apart, colour v1
line:
  sll $t0,$a1,9
  add $t0,$t0,$a0
  sll $t0,$t0,2
  add $t0,$t0,$fp
  move $t1,$a2
l1: sw $v1,($t0)
  add $t0,$t0,$a3
  addi $t1,$t1,-1
  bnez $t1,l1
  jr $ra

init:
  move $s7,$ra
  li $v1,GREY
  li $a0,130
  li $a1,20
  li $a2,253
  li $a3,4
i1: jal line
  addi $a1,$a1,36
  ble $a1,236,i1
  li $a1,20
  li $a2,217
  li $a3,2048
i2: jal line
  addi $a0,$a0,36
  ble $a0,382,i2
  li $a1,232
  li $a2,30
  li $a3,4
i3: li $a0,50
  li $v1,GREEN
  jal line
  li $a0,432
  li $v1,MAGENTA
  jal line
  addi $a1,$a1,-6
  bgt $a1,106,i3
  jr $s7

# remove the top one from the player's stack
take:
  lb $t0,left($s0)
  beqz $t0,t1
  addi $t0,$t0,-1
  sb $t0,left($s0)
  mul $a1,$t0,-6
  addi $a1,$a1,232
  mul $a0,$s0,382
  addi $a0,$a0,-332
  li $a2,30
  li $a3,4
  li $v1,0
  b line
t1: jr $ra

# token of s0 in column s2, row s4 (both from 1)
token:
  move $s7,$ra
  ble $s4,1,k9
  bgt $s4,6,k9
  mul $s5,$s2,36
  addi $s5,$s5,112
  mul $s6,$s4,36
  addi $s6,$s6,2
  beq $s0,2,k2
  li $v1,GREEN
  li $a2,13
  jal circle
  li $a2,12
  jal circle
  b k9
k2: li $v1,MAGENTA
  li $a2,23
  addi $a1,$s6,-11
  li $a3,2052
  addi $a0,$s5,-11
  jal line
  addi $a0,$s5,-10
  jal line
  li $a3,2044
  addi $a0,$s5,11
  jal line
  addi $a0,$s5,12
  jal line
k9: jr $s7

.macro quad(%x,%y)
  sll $t4,%x,2
  sll $t5,%y,11
  add $t6,$t0,$t5
  sub $t7,$t0,$t5
  add $t8,$t6,$t4
  sw $v1,($t8)
  sub $t8,$t6,$t4
  sw $v1,($t8)
  add $t8,$t7,$t4
  sw $v1,($t8)
  sub $t8,$t7,$t4
  sw $v1,($t8)
.end_macro

# bresenham, centre (s5,s6), radius a2
circle:
  sll $t0,$s6,9
  add $t0,$t0,$s5
  sll $t0,$t0,2
  add $t0,$t0,$fp
  li $t1,0
  move $t2,$a2
  mul $t3,$a2,-2
  addi $t3,$t3,3
c1: quad($t1,$t2)
  quad($t2,$t1)
  sll $t4,$t1,2
  add $t3,$t3,$t4
  addi $t3,$t3,6
  addi $t4,$t4,6
  blt $t3,$t4,c2
  sll $t4,$t2,2
  sub $t3,$t3,$t4
  addi $t3,$t3,4
  addi $t2,$t2,-1
c2: addi $t1,$t1,1
  ble $t1,$t2,c1
  jr $ra
