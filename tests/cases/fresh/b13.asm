#(student)
#connect.asm
.data
board: .word
 0,0,0,0,0,0,0,
 0,0,0,0,0,0,0,
 0,0,0,0,0,0,0,
 0,0,0,0,0,0,0,
 0,0,0,0,0,0,0,
 0,0,0,0,0,0,0
player: .word 1
tokens: .word 0
str1: .asciiz "Welcome to connect-4 the MIPS version\nThis is a 2 player game, each player will take turns placing a token.\nThe objective is to create a line of 4 consecutive tokens.\nGood luck!\n"
str2: .asciiz "\n 0 1 2 3 4 5 6\n"
str3: .asciiz "Player "
str4: .asciiz ", it's your turn.\n"
str5: .asciiz "Select a column to play. Must be between 0 and 6\n"
str6: .asciiz "That play is invalid. Try again\n"
str7: .asciiz "Congratulations player "
str8: .asciiz ". You won!\nThanks for playing!\n"
str9: .asciiz "The board is full, it is a draw.\nThanks for playing!\n"
e: .asciiz "|_"
p1: .asciiz "|*"
p2: .asciiz "|+"
eol: .asciiz "|\n"
.text
main:
la $a0,str1
jal puts
loop:
jal draw
lw $t0,tokens
bge $t0,42,tied
jal play
li $a0,0	#horizontal
li $a1,4
li $a2,6
li $a3,4
jal check
li $a0,0	#vertical
li $a1,7
li $a2,3
li $a3,28
jal check
li $a0,0	#diagonal
li $a1,4
li $a2,3
li $a3,32
jal check
li $a0,3	#other diagonal
li $a1,7
li $a2,3
li $a3,24
jal check
lw $t0,player
li $t1,3
sub $t0,$t1,$t0
sw $t0,player
j loop

tied:
la $a0,str9
jal puts
j quit
winner:
la $a0,str7
jal puts
lw $a0,player
li $v0,1
syscall
la $a0,str8
jal puts
quit:
li $v0,10
syscall

puts:
li $v0,4
syscall
jr $ra

play:
move $s5,$ra
la $a0,str3
jal puts
lw $a0,player
li $v0,1
syscall
la $a0,str4
jal puts
input:
la $a0,str5
jal puts
li $v0,5
syscall
blt $v0,0,invalid
bgt $v0,6,invalid
lw $t0,tokens
addi $t0,$t0,1
sw $t0,tokens
sll $t1,$v0,2
addi $t1,$t1,140
up:
lw $t2,board($t1)
beq $t2,0,put
addi $t1,$t1,-28
bge $t1,0,up
invalid:
la $a0,str6
jal puts
j input
put:
lw $t2,player
sw $t2,board($t1)
jr $s5

#a0 first column, a1 end column, a2 rows, a3 step in bytes
check:
lw $t7,player
li $t0,0
crow:
move $t1,$a0
ccol:
mul $t2,$t0,7
add $t2,$t2,$t1
mul $t2,$t2,4
li $t3,0
cfour:
lw $t4,board($t2)
bne $t4,$t7,cnext
add $t2,$t2,$a3
addi $t3,$t3,1
beq $t3,4,winner
j cfour
cnext:
addi $t1,$t1,1
blt $t1,$a1,ccol
addi $t0,$t0,1
blt $t0,$a2,crow
jr $ra

draw:
move $s5,$ra
la $a0,str2
jal puts
li $t0,0
drow:
addi $t1,$t0,28
dcol:
lw $t2,board($t0)
la $a0,e
beq $t2,0,dput
la $a0,p1
beq $t2,1,dput
la $a0,p2
dput:
jal puts
addi $t0,$t0,4
blt $t0,$t1,dcol
la $a0,eol
jal puts
blt $t0,168,drow
jr $s5
