# CSC258 final project: Connect 4
# - Unit width 8, unit height 8, display width 512, height 512
# - Base Address for Display: 0x10008000 ($gp)
# s starts, j / l move the arrow (wraps), k drops, r restarts after a game, q quits
# Player 1 is an orange ring, player 2 a purple cross.
.data
B: .space 42
H: .space 7
.align 2
SPR: .word 0x0001000,0x0e8c62e,0x1151151,0x0023be0
PAL: .word 0x808080,0xff9000,0xb040ff,0xffffff
GLY: .word 0x00f83e0,0x0e210c4,0x1f1320e
HI: .asciiz "Welcome to Connect 4. s: start, j/l: move, k: drop, r: play again, q: quit\n"
NO: .asciiz "That column is full\n"
.text
main: la $a0,HI
  li $v0,4
  syscall
  jal wipe
  li $a0,30
  li $a1,28
  li $a2,0x0847d29
  li $a3,0xffffff
  jal blit
title: jal getch
  bne $v0,'s',title
new: jal wipe
  li $t0,48
clr: sb $zero,B($t0)
  addi $t0,$t0,-1
  bgez $t0,clr
  li $s0,0
  li $s1,1
  li $s2,0
loop: jal paint
  jal getch
  beq $v0,'k',put
  li $t0,1
  beq $v0,'l',slide
  li $t0,6
  bne $v0,'j',loop
slide: add $s0,$s0,$t0
  rem $s0,$s0,7
  j loop
put: lb $s3,H($s0)
  blt $s3,6,room
  la $a0,NO
  li $v0,4
  syscall
  j loop
room: addi $t0,$s3,1
  sb $t0,H($s0)
  mul $t0,$s0,6
  add $t0,$t0,$s3
  sb $s1,B($t0)
  li $s4,0
ray: div $t0,$s4,3
  rem $t1,$s4,3
  addi $t0,$t0,-1
  addi $t1,$t1,-1
  li $t2,-3
  li $t3,0
probe: mul $t4,$t2,$t0
  add $t4,$t4,$s0
  mul $t5,$t2,$t1
  add $t5,$t5,$s3
  addi $t3,$t3,1
  bgeu $t4,7,miss
  bgeu $t5,6,miss
  mul $t4,$t4,6
  add $t4,$t4,$t5
  lb $t4,B($t4)
  beq $t4,$s1,hit
miss: li $t3,0
hit: beq $t3,4,done
  addi $t2,$t2,1
  ble $t2,3,probe
  addi $s4,$s4,1
  bne $s4,4,ray
  xori $s1,$s1,3
  li $s0,0
  addi $s2,$s2,1
  bne $s2,42,loop
  li $s1,0
done: jal paint
  sll $t0,$s1,2
  lw $a2,GLY($t0)
  li $a3,0x00ff00
  li $a0,30
  li $a1,57
  jal blit
wait: jal getch
  beq $v0,'r',new
  j wait
getch: lw $t0,0xffff0000
  beq $t0,1,got
  li $v0,32
  li $a0,16
  syscall
  j getch
got: lw $v0,0xffff0004
  beq $v0,'q',quit
  jr $ra
quit: li $v0,10
  syscall
wipe: li $t0,16380
w1: add $t1,$t0,$gp
  sw $zero,($t1)
  addi $t0,$t0,-4
  bgez $t0,w1
  jr $ra
paint: addi $sp,$sp,-4
  sw $ra,($sp)
  li $s5,0
p1: mul $a0,$s5,7
  addi $a0,$a0,9
  li $a1,4
  li $a2,0
  bne $s5,$s0,p2
  lw $a2,SPR+12
p2: sll $t0,$s1,2
  lw $a3,PAL($t0)
  jal blit
  li $s6,0
p3: mul $t0,$s5,6
  add $t0,$t0,$s6
  lb $t0,B($t0)
  sll $t0,$t0,2
  lw $a2,SPR($t0)
  lw $a3,PAL($t0)
  mul $a1,$s6,-7
  addi $a1,$a1,48
  jal blit
  addi $s6,$s6,1
  bne $s6,6,p3
  addi $s5,$s5,1
  bne $s5,7,p1
  lw $ra,($sp)
  addi $sp,$sp,4
  jr $ra
blit: sll $t0,$a1,6
  add $t0,$t0,$a0
  sll $t0,$t0,2
  add $t0,$t0,$gp
  li $t1,5
b1: addi $t2,$t0,20
b2: andi $t3,$a2,1
  mul $t3,$t3,$a3
  sw $t3,($t0)
  srl $a2,$a2,1
  addi $t0,$t0,4
  bne $t0,$t2,b2
  addi $t0,$t0,236
  addi $t1,$t1,-1
  bnez $t1,b1
  jr $ra
