# midterm proj
.data
grid: .byte 46:42
steps: .byte 1,7,8,6
hi: .asciiz "CONNECT FOUR!! get 4 in a row\n"
ask: .asciiz "'s go (0-6) "
bad: .asciiz "nope\n"
full: .asciiz "thats full\n"
won: .asciiz " WINS"
tie: .asciiz "nobody wins"
.text
  la $a0,hi
  li $v0,4
  syscall
  li $s0,'X'
  jal show
loop:
  move $a0,$s0
  li $v0,11
  syscall
  la $a0,ask
  li $v0,4
  syscall
  li $v0,5
  syscall
  bltz $v0,oops
  bgt $v0,6,oops
  addi $t0,$v0,35
fall:
  lb $t1,grid($t0)
  beq $t1,46,put
  subi $t0,$t0,7
  bgez $t0,fall
  la $a0,full
  li $v0,4
  syscall
  j swap
put:
  sb $s0,grid($t0)
  addi $s1,$s1,1
  jal show
  jal check
  bne $s1,42,swap
  la $a0,tie
  j bye
swap:
  xori $s0,$s0,23
  j loop
oops:
  la $a0,bad
  li $v0,4
  syscall
  j loop
check:
  li $t0,0
cell:
  li $t1,0
way:
  lb $t2,steps($t1)
  move $t3,$t0
  li $t4,4
run:
  bgt $t3,41,miss
  lb $t5,grid($t3)
  bne $t5,$s0,miss
  add $t3,$t3,$t2
  subi $t4,$t4,1
  bnez $t4,run
  move $a0,$s0
  li $v0,11
  syscall
  la $a0,won
  j bye
miss:
  addi $t1,$t1,1
  blt $t1,4,way
  addi $t0,$t0,1
  blt $t0,42,cell
  jr $ra
show:
  li $v0,11
  li $t0,0
r:
  li $t1,7
c:
  li $a0,'['
  syscall
  lb $a0,grid($t0)
  syscall
  li $a0,']'
  syscall
  addi $t0,$t0,1
  subi $t1,$t1,1
  bnez $t1,c
  li $a0,10
  syscall
  blt $t0,42,r
  jr $ra
bye:
  li $v0,4
  syscall
  li $v0,10
  syscall
