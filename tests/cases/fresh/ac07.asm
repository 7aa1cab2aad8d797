# Connect 4 term project
# human = R, computer = Y
# We keep the game in "state" and a ready-to-print copy in "canvas".

.data
state:    .space 168
spare:    .space 32
filled:   .word 0,0,0,0,0,0,0
rng:      .word 0
began:    .word 0
rowStart: .word 110, 88, 66, 44, 22, 22
answer:   .space 24
caption:  .ascii "\n 1  2  3  4  5  6  7\n"
canvas:  .ascii "[ ][ ][ ][ ][ ][ ][ ]\n"
          .ascii "[ ][ ][ ][ ][ ][ ][ ]\n"
          .ascii "[ ][ ][ ][ ][ ][ ][ ]\n"
          .ascii "[ ][ ][ ][ ][ ][ ][ ]\n"
          .ascii "[ ][ ][ ][ ][ ][ ][ ]\n"
          .asciiz "[ ][ ][ ][ ][ ][ ][ ]\n"
msg1:  .asciiz "Welcome to Connect 4! Connect four R's before the computer connects four Y's.\nType your lucky number: "
msg2:  .asciiz "Coin toss! Heads or tails (h/t)? "
msg3:  .asciiz "You called it, so you go first.\n"
msg4:  .asciiz "Wrong call, so the computer goes first.\n"
msg5:  .asciiz "Column? "
msg6:  .asciiz "I need a number between 1 and 7.\n"
msg7:  .asciiz "Can't go there, it's full.\n"
msg8:  .asciiz "Computer takes column "
msg9:  .asciiz "You are the winner!\n"
msg10: .asciiz "The computer is the winner!\n"
msg11: .asciiz "Nobody wins, the board is full.\n"
msg12: .asciiz "That game took "
msg13: .asciiz " seconds.\nPlay again (y/n)? "

.text
main:
la $a0,msg1
li $v0,4
syscall
li $v0,5
syscall
li $t0,0x2545F491
xor $t0,$t0,$v0
ori $t0,$t0,0x10000
sw $t0,rng

newgame:
la $t0,state
la $t1,rng
wipe:
sw $0,0($t0)
addi $t0,$t0,4
bne $t0,$t1,wipe
li $s1,0 #number of moves
li $v0,30
syscall
sw $a0,began

toss:
la $a0,msg2
jal getline
ori $v0,$v0,32
li $s2,0
beq $v0,'h',flip
li $s2,1
bne $v0,'t',toss
flip:
jal xorshift
srl $v0,$v0,9
andi $v0,$v0,1
li $s0,1 #1 human, -1 computer
la $a0,msg3
beq $v0,$s2,tossed
li $s0,-1
la $a0,msg4
tossed:
li $v0,4
syscall
la $a0,caption
syscall

play:
bltz $s0,computer
human:
la $a0,msg5
jal getline
la $a0,msg6
bgt $v1,32,nope
addi $s2,$v0,-49
bltz $s2,nope
bgt $s2,6,nope
sll $t0,$s2,2
lw $t0,filled($t0)
li $s3,'R'
blt $t0,6,place
la $a0,msg7
nope:
li $v0,4
syscall
j human

computer:
jal xorshift
rem $s2,$v0,7
abs $s2,$s2
comptest:
sll $t0,$s2,2
lw $t0,filled($t0)
blt $t0,6,compok
jal xorshift #full, roll again
rem $s2,$v0,7
j comptest
compok:
la $a0,msg8
li $v0,4
syscall
addi $a0,$s2,1
li $v0,1
syscall
li $s3,'Y'

place:
sll $t0,$s2,2
lw $t1,filled($t0)
addi $t2,$t1,1
sw $t2,filled($t0)
mul $t2,$t1,28
add $t2,$t2,$t0
sw $s0,state($t2)
sll $t1,$t1,2
lw $t1,rowStart($t1)
mul $t2,$s2,3
add $t1,$t1,$t2
sb $s3,canvas+1($t1)
la $a0,caption
li $v0,4
syscall
jal checkall
bnez $v0,victory
neg $s0,$s0
addi $s1,$s1,1
bne $s1,42,play
la $a0,msg11
j ending
victory:
la $a0,msg9
bgtz $s0,ending
la $a0,msg10
ending:
li $v0,4
syscall
la $a0,msg12
syscall
li $v0,30
syscall
lw $t0,began
subu $a0,$a0,$t0
div $a0,$a0,1000
li $v0,1
syscall
la $a0,msg13
jal getline
ori $v0,$v0,32
beq $v0,'y',newgame
li $v0,10
syscall

#prints a0, reads a line, returns its first two characters
getline:
li $v0,4
syscall
la $a0,answer
li $a1,24
li $v0,8
syscall
lb $v0,0($a0)
lb $v1,1($a0)
jr $ra

xorshift:
lw $v0,rng
sll $t0,$v0,13
xor $v0,$v0,$t0
srl $t0,$v0,17
xor $v0,$v0,$t0
sll $t0,$v0,5
xor $v0,$v0,$t0
sw $v0,rng
jr $ra

#four cells that add up to 4 or -4 are a line
checkall:
move $t9,$ra
sll $t8,$s0,2
li $t5,0
crow:
li $t6,0
ccol:
mul $t0,$t5,7
add $t0,$t0,$t6
sll $t0,$t0,2
la $a0,state($t0)
bgt $t6,3,notright
li $a1,4
jal sum4
bgt $t5,2,cnext
li $a1,32
jal sum4
notright:
bgt $t5,2,cnext
li $a1,28
jal sum4
blt $t6,3,cnext
li $a1,24
jal sum4
cnext:
addi $t6,$t6,1
blt $t6,7,ccol
addi $t5,$t5,1
blt $t5,6,crow
li $v0,0
jr $t9
sum4:
lw $t1,0($a0)
add $t0,$a0,$a1
lw $t2,0($t0)
add $t1,$t1,$t2
add $t0,$t0,$a1
lw $t2,0($t0)
add $t1,$t1,$t2
add $t0,$t0,$a1
lw $t2,0($t0)
add $t1,$t1,$t2
beq $t1,$t8,gotit
jr $ra
gotit:
li $v0,1
jr $t9
