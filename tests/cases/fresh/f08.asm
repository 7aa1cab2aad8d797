.data
pad: .space 16
B: .asciiz ".......\n.......\n.......\n.......\n.......\n.......\n"
pad2: .space 16
s1: .asciiz "Welcome to Connect 4. You are H, the computer is C\n"
s2: .asciiz "1234567\nYour move: "
s3: .asciiz "Invalid, again\n"
s4: .asciiz "Computer is thinking...\n"
s5: .asciiz "You win :)"
s6: .asciiz "Computer wins :("
s7: .asciiz "Board full, draw"
.text
main:
  li $v0,4
  la $a0,s1
  syscall
  la $a0,B
  syscall
  li $s7,21
human:
  li $v0,4
  la $a0,s2
  syscall
  li $v0,5
  syscall
  addi $a1,$v0,-1
  li $a2,'H'
  la $a3,s5
  jal go
  beqz $v1,cpu
  li $v0,4
  la $a0,s3
  syscall
  j human
cpu:
  li $v0,4
  la $a0,s4
  syscall
  li $v0,32
  li $a0,700
  syscall
roll:
  li $v0,42
  li $a0,0
  li $a1,7
  syscall
  move $a1,$a0
  li $a2,'C'
  la $a3,s6
  jal go
  bnez $v1,roll
  addi $s7,$s7,-1
  bnez $s7,human
  la $a3,s7
done:
  move $a0,$a3
  li $v0,4
  syscall
  li $v0,10
  syscall
go:
  li $v1,1
  bgeu $a1,7,ret
  addi $a1,$a1,48
up:
  addi $a1,$a1,-8
  bltz $a1,ret
  lb $t0,B($a1)
  bne $t0,'.',up
  sb $a2,B($a1)
  li $v0,4
  la $a0,B
  syscall
  move $t9,$ra
  li $t1,1
  jal four
  li $t1,8
  jal four
  li $t1,9
  jal four
  move $ra,$t9
  li $v1,0
ret:
  jr $ra
four:
  la $t2,B($a1)
f1:
  sub $t2,$t2,$t1
  lb $t3,($t2)
  beq $t3,$a2,f1
  li $t4,4
f2:
  beqz $t4,done
  add $t2,$t2,$t1
  addi $t4,$t4,-1
  lb $t3,($t2)
  beq $t3,$a2,f2
  jr $ra
