# Computer Architecture Lab - Assignment: FOUR IN A ROW
# s0 = current player (0/1), s1 = pieces on board, s2 = last cell
.data
grid:   .space 42
piece:  .byte 'X','O'
undo:   .word 3,3
viol:   .word 0,0
hi:     .asciiz "========= WELCOME TO FOUR IN A ROW =========\n* The first move of each player must be in the centre column (4)\n* Each player can undo 3 times\n* 3 violations and you lose the game\n\n"
pl:     .asciiz "Player "
gets:   .asciiz " is assigned piece "
st1:    .asciiz " | violations: "
st2:    .asciiz " | undo left: "
ask:    .asciiz "\nEnter column (1-7): "
askU:   .asciiz "Do you want to undo your move? (1 = yes, 0 = no): "
e1:     .asciiz "VIOLATION: out of the board!\n"
e2:     .asciiz "VIOLATION: this column is full!\n"
e3:     .asciiz "VIOLATION: your first move must be in the centre column!\n"
lost:   .asciiz "Too many violations.\n"
won:    .asciiz " WINS! Pieces on the board: "
tie:    .asciiz "The game is a TIE.\n"
bar:    .asciiz "+---+---+---+---+---+---+---+\n"
nums:   .asciiz "\n  1   2   3   4   5   6   7\n"
dirs:   .word 0,1, 1,0, 1,1, 1,-1
.macro ps(%l)
	la $a0,%l
	li $v0,4
	syscall
.end_macro
.macro pc(%c)
	add $a0,$zero,%c
	li $v0,11
	syscall
.end_macro
.macro who
	ps(pl)
	addi $a0,$s0,1
	li $v0,1
	syscall
.end_macro
.text
main:	ps(hi)
	li $v0,42
	li $a0,0
	li $a1,2
	syscall
	beqz $a0,noswap
	li $t0,'O'
	sb $t0,piece
	li $t0,'X'
	sb $t0,piece + 1
noswap:	li $s0,0
tell:	who
	ps(gets)
	lb $t0,piece($s0)
	pc($t0)
	pc(10)
	addi $s0,$s0,1
	blt $s0,2,tell
	li $v0,42
	li $a0,0
	li $a1,2
	syscall
	move $s0,$a0		# who starts
	li $s1,0
	jal show
turn:	sll $s3,$s0,2
	who
	ps(st1)
	lw $a0,viol($s3)
	li $v0,1
	syscall
	ps(st2)
	lw $a0,undo($s3)
	li $v0,1
	syscall
	ps(ask)
	li $v0,5
	syscall
	la $a0,e1
	blt $v0,1,violate
	bgt $v0,7,violate
	addi $s5,$v0,-1
	bge $s1,2,free
	la $a0,e3
	bne $s5,3,violate
free:	la $a0,e2
	lb $t0,grid($s5)
	bnez $t0,violate
	addi $s2,$s5,35
	li $s4,5
up:	lb $t0,grid($s2)
	beqz $t0,put
	addi $s2,$s2,-7
	addi $s4,$s4,-1
	j up
put:	lb $s6,piece($s0)
	sb $s6,grid($s2)
	addi $s1,$s1,1
	jal show
	jal check
	bnez $v0,winner
	beq $s1,42,draw
	ble $s1,2,next		# no undo on the opening
	lw $t5,undo($s3)
	beqz $t5,next
again:	ps(askU)
	li $v0,5
	syscall
	beqz $v0,next
	bne $v0,1,again
	addi $t5,$t5,-1
	sw $t5,undo($s3)
	sb $zero,grid($s2)
	addi $s1,$s1,-1
	jal show
	j turn
next:	xori $s0,$s0,1
	j turn
violate: li $v0,4
	syscall
	lw $t0,viol($s3)
	addi $t0,$t0,1
	sw $t0,viol($s3)
	blt $t0,3,turn
	ps(lost)
	xori $s0,$s0,1
winner:	who
	ps(won)
	move $a0,$s1
	li $v0,1
	syscall
	j bye
draw:	ps(tie)
bye:	li $v0,10
	syscall

show:	ps(nums)
	ps(bar)
	li $t0,0
s_r:	li $t1,7
s_c:	pc('|')
	pc(32)
	lb $t2,grid($t0)
	bnez $t2,s_p
	li $t2,32
s_p:	pc($t2)
	pc(32)
	addi $t0,$t0,1
	addi $t1,$t1,-1
	bnez $t1,s_c
	pc('|')
	pc(10)
	ps(bar)
	blt $t0,42,s_r
	jr $ra

check:	li $t0,0
c_d:	lw $t1,dirs($t0)
	lw $t2,dirs+4($t0)
	li $t3,1
	li $t4,2
c_s:	move $t5,$s4
	move $t6,$s5
c_w:	add $t5,$t5,$t1
	add $t6,$t6,$t2
	bgeu $t5,6,c_e
	bgeu $t6,7,c_e
	mul $t7,$t5,7
	add $t7,$t7,$t6
	lb $t7,grid($t7)
	bne $t7,$s6,c_e
	addi $t3,$t3,1
	j c_w
c_e:	neg $t1,$t1
	neg $t2,$t2
	addi $t4,$t4,-1
	bnez $t4,c_s
	sge $v0,$t3,4
	bnez $v0,c_x
	addi $t0,$t0,8
	blt $t0,32,c_d
c_x:	jr $ra
