# project 2 - uses letters a-i for the boxes
.data
bd: .ascii "abcdefghi"
m: .asciiz "\nWhich box, player "
m2: .asciiz "? "
e: .asciiz "\nTry again"
bar: .asciiz " : "
wn: .asciiz "\nGame over. Winner: player "
ti: .asciiz "\nGame over. It's a draw"
.text
main: li $s7,1
  li $s6,0
top: li $t0,0
  li $a0,10
  li $v0,11
  syscall
row: lb $a0,bd($t0)
  li $v0,11
  syscall
  la $a0,bar
  li $v0,4
  syscall
  lb $a0,bd+1($t0)
  li $v0,11
  syscall
  la $a0,bar
  li $v0,4
  syscall
  lb $a0,bd+2($t0)
  li $v0,11
  syscall
  li $a0,10
  li $v0,11
  syscall
  addi $t0,$t0,3
  bne $t0,9,row
get:
  la $a0,m
  li $v0,4
  syscall
  move $a0,$s7
  li $v0,1
  syscall
  la $a0,m2
  li $v0,4
  syscall
  li $v0,12
  syscall
  blt $v0,'a',err
  bgt $v0,'i',err
  subi $t0,$v0,97
  lb $t1,bd($t0)
  bne $t1,$v0,err
  li $t2,'X'
  beq $s7,1,put
  li $t2,'O'
put: sb $t2,bd($t0)
  li $t3,3
  sub $s7,$t3,$s7
  addi $s6,$s6,1
  li $t0,0
  li $t4,0
lp: lb $t1,bd($t0)
  lb $t2,bd+3($t0)
  lb $t3,bd+6($t0)
  jal same
  lb $t1,bd($t4)
  lb $t2,bd+1($t4)
  lb $t3,bd+2($t4)
  jal same
  addi $t4,$t4,3
  addi $t0,$t0,1
  bne $t0,3,lp
  lb $t1,bd
  lb $t2,bd+4
  lb $t3,bd+8
  jal same
  lb $t1,bd+2
  lb $t3,bd+6
  jal same
  bne $s6,9,top
  la $a0,ti
  li $v0,4
  syscall
  j bye
err:
  la $a0,e
  li $v0,4
  syscall
  j get
same: bne $t1,$t2,ret
  beq $t1,$t3,win
ret: jr $ra
win:
  la $a0,wn
  li $v0,4
  syscall
  move $a0,$s7
  li $v0,1
  syscall
bye: li $v0,10
  syscall
