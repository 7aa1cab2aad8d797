# Connect Four, 1 or 2 players. (student)
# board: 6 rows of 8 bytes in main's stack frame ($fp), row 0 = bottom
.data
sHi:	.asciiz "Connect Four - drop discs, first to connect four wins.\n"
sMode:	.asciiz "Who is your opponent?\n  1. The computer\n  2. A friend\n> "
sP1:	.asciiz "Player 1 (O)"
sP2:	.asciiz "Player 2 (X)"
sCpu:	.asciiz "Computer (X)"
sGo:	.asciiz " to move. Column 1-7, or q to quit: "
sThink:	.asciiz "Computer is thinking...\n"
sHuh:	.asciiz "I didn't understand that.\n"
sFull:	.asciiz "Column full.\n"
sWin:	.asciiz " connects four and wins.\n"
sDraw:	.asciiz "No more moves: drawn game.\n"
sTop:	.asciiz "\n    1  2  3  4  5  6  7\n"
line:	.space 32
dirs:	.byte 1,7,8,9
.text
main:	addiu $sp,$sp,-48
	move $fp,$sp
	move $t0,$fp
	addiu $t1,$fp,48
zero:	sw $0,($t0)
	addiu $t0,$t0,4
	bne $t0,$t1,zero
	la $a0,sHi
	jal str
mode:	la $a0,sMode
	jal str
	jal getline
	subiu $s6,$v0,49	# 0 = cpu
	bgtu $s6,1,mode
	li $s7,0
	jal board
top:	li $s0,'O'
	la $s1,sP1
	andi $t0,$s7,1
	beqz $t0,human
	li $s0,'X'
	la $s1,sP2
	bnez $s6,human
	la $s1,sCpu
	la $a0,sThink
	jal str
	li $a0,400
	li $v0,32
	syscall
	li $a1,'X'
	jal threat
	bgez $v0,commit
	li $a1,'O'
	jal threat
	bgez $v0,commit
roll:	li $a0,0
	li $a1,7
	li $v0,42
	syscall
	jal slot
	bltz $v0,roll
	j commit
human:	move $a0,$s1
	jal str
	la $a0,sGo
	jal str
	jal getline
	beq $v0,'q',exit
	subiu $a0,$v0,49
	bltu $a0,7,try
	la $a0,sHuh
	jal str
	j human
try:	jal slot
	bgez $v0,commit
	la $a0,sFull
	jal str
	j human
commit:	move $s2,$v0
	addu $t0,$fp,$s2
	sb $s0,($t0)
	jal board
	move $a0,$s2
	move $a1,$s0
	jal makes4
	bnez $v1,win
	addiu $s7,$s7,1
	bne $s7,42,top
	la $a0,sDraw
	jal str
	j exit
win:	move $a0,$s1
	jal str
	la $a0,sWin
	jal str
exit:	li $v0,10
	syscall

str:	li $v0,4
	syscall
	jr $ra

# returns the only character on the line, or 0
getline:
	la $a0,line
	li $a1,32
	li $v0,8
	syscall
	lbu $v0,0($a0)
	lbu $t0,1($a0)
	ble $t0,32,gl_ok
	li $v0,0
gl_ok:	jr $ra

slot:	move $v0,$a0
sl_up:	addu $t0,$fp,$v0
	lb $t0,($t0)
	beqz $t0,sl_ok
	addiu $v0,$v0,8
	blt $v0,48,sl_up
	li $v0,-1
sl_ok:	jr $ra

threat:	addiu $sp,$sp,-4
	sw $ra,($sp)
	li $s3,6
th_col:	move $a0,$s3
	jal slot
	bltz $v0,th_nx
	move $a0,$v0
	jal makes4
	bnez $v1,th_out
th_nx:	addiu $s3,$s3,-1
	bgez $s3,th_col
	li $v0,-1
th_out:	lw $ra,($sp)
	addiu $sp,$sp,4
	jr $ra

makes4:	li $t5,3
m_dir:	lb $t1,dirs($t5)
	li $t2,0
m_half:	move $t3,$a0
m_walk:	addu $t3,$t3,$t1
	bgeu $t3,48,m_end
	addu $t4,$t3,$fp
	lb $t4,($t4)
	bne $t4,$a1,m_end
	addiu $t2,$t2,1
	j m_walk
m_end:	negu $t1,$t1
	bltz $t1,m_half
	sgt $v1,$t2,2
	bnez $v1,m_ret
	addiu $t5,$t5,-1
	bgez $t5,m_dir
m_ret:	jr $ra

board:	la $a0,sTop
	li $v0,4
	syscall
	li $v0,11
	li $t0,6
b_row:	addiu $a0,$t0,48
	syscall
	li $a0,32
	syscall
	addiu $t0,$t0,-1
	sll $t1,$t0,3
	addu $t1,$t1,$fp
	addiu $t2,$t1,7
b_col:	li $a0,32
	syscall
	syscall
	lb $a0,($t1)
	li $t3,'.'
	movz $a0,$t3,$a0
	syscall
	addiu $t1,$t1,1
	bne $t1,$t2,b_col
	li $a0,10
	syscall
	bnez $t0,b_row
	jr $ra
