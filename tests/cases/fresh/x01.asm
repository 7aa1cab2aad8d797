# Connect 4 term project
# user is 1 and the computer is 2, 0 is nothing there
.data
grid: .space 168
hello: .asciiz "Lets play connect four! You are 1 and the computer is 2. Get four in a row to win\n"
cur: .asciiz "Current board: "
ask: .asciiz "Enter a column 1-7: "
bad: .asciiz "thats not a column\n"
full: .asciiz "that one is filled up already\n"
cpu: .asciiz "computer picked "
uwin: .asciiz "YOU WIN!!!"
cwin: .asciiz "the computer won, better luck next time"
tie: .asciiz "its a tie"
sp: .asciiz " "
nl: .asciiz "\n"
.text
main:
li $v0,4
la $a0,hello
syscall
li $s7,0 #how many pieces
jal show
user:
li $v0,4
la $a0,ask
syscall
li $v0,5
syscall
blt $v0,1,notcol
bgt $v0,7,notcol
addi $s0,$v0,-1
sll $t0,$s0,2
lw $t1,grid($t0)
bnez $t1,filled
li $s1,1
jal put
jal show
jal check
beq $v1,1,userwon
computer:
li $a0,0
li $a1,7
li $v0,42
syscall
move $s0,$a0
sll $t0,$s0,2
lw $t1,grid($t0)
bnez $t1,computer
li $v0,4
la $a0,cpu
syscall
li $v0,1
addi $a0,$s0,1
syscall
li $v0,4
la $a0,nl
syscall
li $s1,2
jal put
jal show
jal check
beq $v1,1,compwon
beq $s7,42,tied
j user
notcol:
li $v0,4
la $a0,bad
syscall
j user
filled:
li $v0,4
la $a0,full
syscall
j user

put:
sll $t0,$s0,2
addi $t0,$t0,140
put2:
lw $t1,grid($t0)
beqz $t1,put3
addi $t0,$t0,-28
j put2
put3:
sw $s1,grid($t0)
addi $s7,$s7,1
jr $ra

show:
li $v0,4
la $a0,cur
syscall
li $t0,0
li $t2,0
show2:
lw $a0,grid($t0)
li $v0,1
syscall
li $v0,4
la $a0,sp
syscall
addi $t0,$t0,4
addi $t2,$t2,1
bne $t2,7,show2
li $t2,0
la $a0,nl
syscall
bne $t0,168,show2
jr $ra

#and the 4 spots together, if its still the player then they won
check:
li $v1,0
li $t0,0
li $t9,0 #column
chk:
lw $t1,grid($t0)
bne $t1,$s1,next
bgt $t9,3,down
lw $t2,grid+4($t0)
lw $t3,grid+8($t0)
lw $t4,grid+12($t0)
and $t2,$t2,$t3
and $t2,$t2,$t4
beq $t2,$s1,yes
down:
bge $t0,84,next
lw $t2,grid+28($t0)
lw $t3,grid+56($t0)
lw $t4,grid+84($t0)
and $t2,$t2,$t3
and $t2,$t2,$t4
beq $t2,$s1,yes
bgt $t9,3,left
lw $t2,grid+32($t0)
lw $t3,grid+64($t0)
lw $t4,grid+96($t0)
and $t2,$t2,$t3
and $t2,$t2,$t4
beq $t2,$s1,yes
left:
blt $t9,3,next
lw $t2,grid+24($t0)
lw $t3,grid+48($t0)
lw $t4,grid+72($t0)
and $t2,$t2,$t3
and $t2,$t2,$t4
beq $t2,$s1,yes
next:
addi $t9,$t9,1
bne $t9,7,next2
li $t9,0
next2:
addi $t0,$t0,4
blt $t0,168,chk
jr $ra
yes:
li $v1,1
jr $ra

userwon:
la $a0,uwin
j end
compwon:
la $a0,cwin
j end
tied:
la $a0,tie
end:
li $v0,4
syscall
