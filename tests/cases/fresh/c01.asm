# Project 2 - tic tac toe
# the board is just one string and I poke the letters into it
.data
key:   .asciiz "\nPositions:        Game:\n"
grid:  .asciiz " 1 | 2 | 3          |   |   \n---+---+---      ---+---+---\n 4 | 5 | 6          |   |   \n---+---+---      ---+---+---\n 7 | 8 | 9          |   |   \n"
where: .word 0,18,22,26,76,80,84,134,138,142
wins:  .byte 1,2,3,4,5,6,7,8,9,1,4,7,2,5,8,3,6,9,1,5,9,3,5,7,0
ask:   .asciiz "'s go. Which square? "
no:    .asciiz "Can't go there\n"
yay:   .asciiz " got three in a row!!\n"
cat:   .asciiz "Cat's game\n"
.text
main:	li $s0,'X'
	li $s1,9
	jal show
again:	move $a0,$s0
	li $v0,11
	syscall
	la $a0,ask
	li $v0,4
	syscall
	li $v0,5
	syscall
	blez $v0,nope
	bgt $v0,9,nope
	move $a0,$v0
	jal peek
	bne $v0,32,nope
	sb $s0,grid($v1)
	jal show
	la $s2,wins
scan:	lb $a0,($s2)
	beqz $a0,nobody
	jal peek
	bne $v0,$s0,nxt
	lb $a0,1($s2)
	jal peek
	bne $v0,$s0,nxt
	lb $a0,2($s2)
	jal peek
	beq $v0,$s0,won
nxt:	addi $s2,$s2,3
	j scan
nobody:	subi $s1,$s1,1
	la $a0,cat
	beqz $s1,bye
	xori $s0,$s0,23   # X <-> O trick from lab
	j again
nope:	la $a0,no
	li $v0,4
	syscall
	j again
won:	move $a0,$s0
	li $v0,11
	syscall
	la $a0,yay
bye:	li $v0,4
	syscall
	li $v0,10
	syscall
peek:	sll $a0,$a0,2
	lw $v1,where($a0)
	lb $v0,grid($v1)
	jr $ra
show:	li $v0,4
	la $a0,key
	syscall
	la $a0,grid
	syscall
	jr $ra
