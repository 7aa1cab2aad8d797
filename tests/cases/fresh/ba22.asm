# CONNECT FOUR CHAMPIONSHIP (best of three against the CPU)
# Bitmap Display: 512x512 / unit 16x16 / base address 0x10000000 (global data)
.macro SAY(%t)
.data
msg: .asciiz %t
.text
  la $a0,msg
  li $v0,4
  syscall
.end_macro
.macro NUM(%r)
  move $a0,%r
  li $v0,1
  syscall
.end_macro
.macro READ
  la $a0,inbuf
  li $a1,10
  li $v0,8
  syscall
  lbu $v0,inbuf
  ori $v0,$v0,32
.end_macro
.macro RAY(%dc,%dr,%n)
  li $s6,%dc
  li $s7,%dr
  li $a2,%n
  jal ray
.end_macro
.data
B:     .word 0:42
shade: .word 0xff8080,0xe00000,0x800000, 0xffffb0,0xf0d000,0x907000, 0xffffff,0xffffff,0xffffff
inbuf: .space 12
.text
  SAY("CONNECT FOUR CHAMPIONSHIP\nYou (red) against the CPU (yellow), first to two games.\nColumns are A to G from the left. Four in a line wins a game.\n")
  li $s4,0
  li $s5,0
NEWGAME:
  li $t0,0
CLR:
  sll $t1,$t0,2
  sw $0,B($t1)
  addi $t0,$t0,1
  blt $t0,42,CLR
  li $t0,0
CHK_Y:
  li $t1,0
CHK_X:
  xor $t2,$t0,$t1
  andi $t2,$t2,4
  mul $t2,$t2,0x040608
  addi $t2,$t2,0x102070
  sll $t3,$t0,5
  add $t3,$t3,$t1
  sll $t3,$t3,2
  sw $t2,0x10000208($t3)
  addi $t1,$t1,1
  blt $t1,28,CHK_X
  addi $t0,$t0,1
  blt $t0,24,CHK_Y
  li $s3,0
PLAYER:
  li $s2,1
  SAY("Column (A-G): ")
  READ
  addi $s0,$v0,-97
  bltu $s0,7,INRANGE
  SAY("Please type a letter from A to G.\n")
  j PLAYER
INRANGE:
  jal findrow
  bgez $s1,SURE
  SAY("That column is full.\n")
  j PLAYER
SURE:
  SAY("Sure? (y/n): ")
  READ
  bne $v0,121,PLAYER
  j PLACE
CPU:
  li $s2,2
  li $a0,0
  li $a1,7
  li $v0,42
  syscall
  move $s0,$a0
  SAY("CPU picks ")
  addi $a0,$s0,65
  li $v0,11
  syscall
  SAY("\n")
  jal findrow
  bltz $s1,NEXT
PLACE:
  sw $s2,B($v1)
  move $a0,$s0
  move $a1,$s1
  move $a3,$s2
  jal token
  RAY(0,1,4)
  RAY(1,0,4)
  RAY(-1,0,4)
  RAY(1,1,3)
  RAY(-1,-1,3)
  RAY(1,-1,3)
  RAY(-1,1,3)
  addi $s3,$s3,1
NEXT:
  beq $s3,42,TIE
  beq $s2,1,CPU
  j PLAYER
TIE:
  SAY("This game is a draw.\n")
  j SCORE
WON:
  li $t9,6
BLINK:
  li $a3,3
  andi $t0,$t9,1
  movn $a3,$s2,$t0
  move $a0,$s0
  move $a1,$s1
  move $t8,$a2
BLINK2:
  jal token
  add $a0,$a0,$s6
  add $a1,$a1,$s7
  addi $t8,$t8,-1
  bnez $t8,BLINK2
  li $a0,250
  li $v0,32
  syscall
  addi $t9,$t9,-1
  bnez $t9,BLINK
  beq $s2,2,LOST
  SAY("You win this game!\n")
  addi $s4,$s4,1
  j SCORE
LOST:
  SAY("CPU wins this game!\n")
  addi $s5,$s5,1
SCORE:
  SAY("Score ")
  NUM($s4)
  SAY(" - ")
  NUM($s5)
  beq $s4,2,CHAMP
  beq $s5,2,CHUMP
  SAY("\nPress Enter for the next game ")
  READ
  j NEWGAME
CHAMP:
  SAY("\nYou are the champion!\n")
  j QUIT
CHUMP:
  SAY("\nThe CPU is the champion.\n")
QUIT:
  li $v0,10
  syscall

findrow:
  li $s1,5
FR:
  mul $v1,$s1,7
  add $v1,$v1,$s0
  sll $v1,$v1,2
  lw $t0,B($v1)
  beqz $t0,FR_END
  addi $s1,$s1,-1
  bgez $s1,FR
FR_END:
  jr $ra

ray:
  move $t0,$s0
  move $t1,$s1
  li $t2,1
RAY_GO:
  add $t0,$t0,$s6
  add $t1,$t1,$s7
  bgeu $t0,7,RAY_NO
  bgeu $t1,6,RAY_NO
  mul $t3,$t1,7
  add $t3,$t3,$t0
  sll $t3,$t3,2
  lw $t3,B($t3)
  bne $t3,$s2,RAY_NO
  addi $t2,$t2,1
  blt $t2,$a2,RAY_GO
  j WON
RAY_NO:
  jr $ra

token:
  sll $t0,$a1,9
  sll $t1,$a0,4
  add $t0,$t0,$t1
  addi $t0,$t0,0x10000208
  mul $t1,$a3,12
  la $t2,shade
  add $t1,$t1,$t2
  lw $t2,-12($t1)
  sw $t2,4($t0)
  sw $t2,128($t0)
  sw $t2,132($t0)
  lw $t2,-8($t1)
  sw $t2,8($t0)
  sw $t2,136($t0)
  sw $t2,140($t0)
  sw $t2,256($t0)
  sw $t2,260($t0)
  sw $t2,264($t0)
  sw $t2,388($t0)
  lw $t2,-4($t1)
  sw $t2,268($t0)
  sw $t2,392($t0)
  jr $ra
