#Connect Four against a bot
#Bitmap setup: unit width 4, unit height 4, width 512, height 512, base $gp is too
#small so use heap (0x10040000)
#Moves are typed in the Run I/O box, one letter, no enter needed

.data
gameBoard: .word 0:42
botLast: .word 3
faceHappy: .byte 0x3c,0x42,0xa5,0x81,0xa5,0x99,0x42,0x3c
faceSad: .byte 0x3c,0x42,0xa5,0x81,0x99,0xa5,0x42,0x3c
faceMeh: .byte 0x3c,0x42,0xa5,0x81,0x81,0xbd,0x42,0x3c
widths: .byte 2,4,5,5,6,6,6,6,5,5,4,2
rules: .asciiz "Can you beat the bot at Connect Four?\nYour coins are white and the bot's are black. Columns are a b c d e f g from the left.\n"
yourGo: .asciiz "\nYour column (a-g): "
notCol: .asciiz "\nThat's not a column."
noSpace: .asciiz "\nThat column has no space."
botGo: .asciiz "\nThe bot drops a coin in "
wonText: .asciiz "\nYou beat the bot. You win!"
lostText: .asciiz "\nThe bot wins!"
drawText: .asciiz "\nDraw."

.text
main:
  li $v0,4
  la $a0,rules
  syscall
  jal drawChecks
  li $s7,0

playerTurn:
  li $v0,4
  la $a0,yourGo
  syscall
  li $v0,12
  syscall
  blt $v0,'a',badLetter
  bgt $v0,'g',badLetter
  sub $s0,$v0,'a'
  jal findRow
  bltz $s1,badFull
  li $s2,1
  jal longest
  bge $v0,4,playerWins
  jal addCoin

botTurn:
  #take the column where the player's line would be longest, if it is 3 or more
  li $s3,2
  li $s4,-1
  li $s0,0
botLook:
  jal findRow
  bltz $s1,botNext
  jal longest
  ble $v0,$s3,botNext
  move $s3,$v0
  move $s4,$s0
botNext:
  add $s0,$s0,1
  blt $s0,7,botLook
  move $s0,$s4
  bgez $s0,botTry
  lw $s0,botLast #otherwise keep building where we were
botTry:
  jal findRow
  bgez $s1,botPlay
  add $s0,$s0,3
  rem $s0,$s0,7
  j botTry
botPlay:
  sw $s0,botLast
  li $v0,4
  la $a0,botGo
  syscall
  li $v0,11
  add $a0,$s0,'a'
  syscall
  li $s2,2
  jal addCoin
  jal longest
  bge $v0,4,botWins
  blt $s7,42,playerTurn
  la $a0,drawText
  la $a1,faceMeh
  j ending

badLetter:
  li $v0,4
  la $a0,notCol
  syscall
  j playerTurn
badFull:
  li $v0,4
  la $a0,noSpace
  syscall
  j playerTurn
playerWins:
  la $a0,wonText
  la $a1,faceHappy
  j ending
botWins:
  la $a0,lostText
  la $a1,faceSad
ending:
  li $v0,4
  syscall
  li $t0,0
  li $t9,0xffff00
facePixel:
  srl $t1,$t0,5
  add $t1,$t1,$a1
  lbu $t1,($t1)
  srl $t2,$t0,1
  and $t2,$t2,7
  srlv $t1,$t1,$t2
  and $t1,$t1,1
  beqz $t1,faceNext
  srl $t1,$t0,4
  sll $t1,$t1,7
  and $t2,$t0,15
  add $t1,$t1,$t2
  sll $t1,$t1,2
  sw $t9,0x100406e0($t1)
faceNext:
  add $t0,$t0,1
  blt $t0,256,facePixel
  li $v0,10
  syscall

#s1 = lowest open row of column s0, or -1
findRow:
  li $s1,-1
  sll $t0,$s0,2
findLoop:
  lw $t1,gameBoard($t0)
  bnez $t1,findDone
  add $s1,$s1,1
  add $t0,$t0,28
  blt $s1,5,findLoop
findDone:
  jr $ra

#longest line of s2 through (s0,s1)
longest:
  move $t9,$ra
  li $v0,0
  li $a0,1
  li $a1,0
  jal bothWays
  li $a0,0
  li $a1,1
  jal bothWays
  li $a0,1
  li $a1,1
  jal bothWays
  li $a0,-1
  li $a1,1
  jal bothWays
  jr $t9
bothWays:
  move $t8,$ra
  li $t7,1
  jal oneWay
  sub $a0,$zero,$a0
  sub $a1,$zero,$a1
  jal oneWay
  ble $t7,$v0,notLonger
  move $v0,$t7
notLonger:
  jr $t8
oneWay:
  add $t0,$s0,$a0
  add $t1,$s1,$a1
wayLoop:
  bltz $t0,wayDone
  bltz $t1,wayDone
  bgt $t0,6,wayDone
  bgt $t1,5,wayDone
  mul $t2,$t1,7
  add $t2,$t2,$t0
  mul $t2,$t2,4
  lw $t2,gameBoard($t2)
  bne $t2,$s2,wayDone
  add $t7,$t7,1
  add $t0,$t0,$a0
  add $t1,$t1,$a1
  j wayLoop
wayDone:
  jr $ra

addCoin:
  add $s7,$s7,1
  mul $t0,$s1,7
  add $t0,$t0,$s0
  mul $t0,$t0,4
  sw $s2,gameBoard($t0)
  li $t9,0xffffff
  beq $s2,1,coinColor
  li $t9,0x000000
coinColor:
  mul $t0,$s1,16
  add $t0,$t0,26
  mul $t0,$t0,128
  mul $t1,$s0,16
  add $t0,$t0,$t1
  add $t0,$t0,16
  li $t1,0
coinRow:
  lb $t2,widths($t1)
  sub $t3,$t0,$t2
  add $t4,$t0,$t2
coinPixel:
  mul $t5,$t3,4
  sw $t9,0x10040000($t5)
  add $t3,$t3,1
  blt $t3,$t4,coinPixel
  add $t0,$t0,128
  add $t1,$t1,1
  blt $t1,12,coinRow
  jr $ra

#the board is a chequered pattern of two greens
drawChecks:
  li $t0,0
checkY:
  li $t1,0
checkX:
  li $t9,0x3a9d5d
  xor $t2,$t0,$t1
  and $t2,$t2,16
  beqz $t2,checkPut
  li $t9,0x2b7a47
checkPut:
  mul $t2,$t0,128
  add $t2,$t2,$t1
  mul $t2,$t2,4
  sw $t9,0x10043020($t2)
  add $t1,$t1,1
  blt $t1,112,checkX
  add $t0,$t0,1
  blt $t0,96,checkY
  jr $ra
