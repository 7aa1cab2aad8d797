# Connect Four, human vs. MIPS
# Tools > Bitmap Display: 512 x 256 with 1 x 1 units, base address "heap".
# The board is on the left. The log of moves is drawn on the right.

.data
arr:	.word 0:42		# 0 empty, 1 human, 10 computer. Row 0 = bottom
dx:	.word 1, 0, 1, 1
dy:	.word 0, 1, 1, -1
t_open:	.asciiz "Connect Four: Human vs. MIPS\nYou are blue, MIPS is red. Fill four slots in a row to win.\n"
t_ask:	.asciiz "\nHuman, type a column 1-7 and press enter: "
t_big:	.asciiz "There are only 7 columns."
t_full:	.asciiz "Sorry, that column is full."
t_mips:	.asciiz "MIPS takes column "
t_hwin:	.asciiz "\nResult: Human wins"
t_cwin:	.asciiz "\nResult: Computer wins"
t_tie:	.asciiz "\nResult: Tie"

.text
main:
	la $a0, t_open
	addi $v0, $0, 4
	syscall
	lui $t0, 0x1004
	lui $t1, 0x100c
	li $t2, 0xfffaf0
bg:	sw $t2, 0($t0)
	addiu $t0, $t0, 4
	bne $t0, $t1, bg
	addi $s0, $0, 0
grid:	li $t0, 7
	div $s0, $t0
	mfhi $a0
	mflo $a1
	li $a2, 0x999999
	li $a3, 19
	jal tile
	li $a2, 0xfffaf0
	li $a3, 17
	jal tile
	addi $s0, $s0, 1
	bne $s0, 42, grid
	addi $s7, $0, 0

human:	la $a0, t_ask
	addi $v0, $0, 4
	syscall
	addi $v0, $0, 5
	syscall
	bgt $v0, 7, big
	addi $a0, $v0, -1
	jal lowest
	beq $a1, 6, full
	addi $s1, $0, 1
	li $a2, 0x1e6fd9
	jal put
	addi $a3, $0, 4
	jal window
	la $a0, t_hwin
	bnez $v0, stop
	j mips
big:	la $a0, t_big
	j moan
full:	la $a0, t_full
moan:	addi $v0, $0, 4
	syscall
	j human

mips:	addi $a3, $0, 3		# three of the human's and a gap?
	jal window
	beqz $v0, random
	move $a0, $t8
	move $a1, $t9
	j go
random:	addi $a0, $0, 0
	addi $a1, $0, 7
	addi $v0, $0, 42
	syscall
	jal lowest
	beq $a1, 6, random
go:	addi $s2, $a0, 1
	addi $s1, $0, 10
	li $a2, 0xd9301e
	jal put
	la $a0, t_mips
	addi $v0, $0, 4
	syscall
	move $a0, $s2
	addi $v0, $0, 1
	syscall
	addi $a3, $0, 40
	jal window
	la $a0, t_cwin
	bnez $v0, stop
	blt $s7, 42, human
	la $a0, t_tie
stop:	addi $v0, $0, 4
	syscall
	lui $t0, 0x1004		# rule off the log
	li $t1, 0x7d520
	add $t0, $t0, $t1
	addi $t1, $t0, 640
rule:	sw $0, 0($t0)
	sw $0, 2048($t0)
	addi $t0, $t0, 4
	bne $t0, $t1, rule
	addi $v0, $0, 10
	syscall

# a1 = first empty row of column a0 (6 = none)
lowest:	addi $a1, $0, 0
	sll $t0, $a0, 2
low1:	lw $t1, arr($t0)
	beqz $t1, low2
	addi $t0, $t0, 28
	addi $a1, $a1, 1
	bne $a1, 6, low1
low2:	jr $ra

# is there a window of four that adds up to a3? (t8,t9) = its empty slot
window:	addi $t0, $0, 0
win1:	andi $t1, $t0, 3
	sll $t1, $t1, 2
	lw $t2, dx($t1)
	lw $t3, dy($t1)
	srl $t1, $t0, 2
	li $t4, 7
	div $t1, $t4
	mfhi $t4
	mflo $t5
	addi $t6, $0, 0
	addi $t7, $0, 4
win2:	bgt $t4, 6, win4
	bgt $t5, 5, win4
	bltz $t5, win4
	mul $t1, $t5, 7
	add $t1, $t1, $t4
	sll $t1, $t1, 2
	lw $t1, arr($t1)
	add $t6, $t6, $t1
	bnez $t1, win3
	move $t8, $t4
	move $t9, $t5
win3:	add $t4, $t4, $t2
	add $t5, $t5, $t3
	addi $t7, $t7, -1
	bnez $t7, win2
	addi $v0, $0, 1
	beq $t6, $a3, win5
win4:	addi $t0, $t0, 1
	bne $t0, 168, win1
	addi $v0, $0, 0
win5:	jr $ra

# store s1 at (a0,a1), draw it in a2 and add it to the log
put:	mul $t0, $a1, 7
	add $t0, $t0, $a0
	sll $t0, $t0, 2
	sw $s1, arr($t0)
	srl $t0, $s7, 1		# log: one dot per column number
	mul $t0, $t0, 22528
	andi $t1, $s7, 1
	mul $t1, $t1, 320
	add $t0, $t0, $t1
	addi $t0, $t0, 0x10046540
	move $t1, $a0
dot:	sw $a2, 0($t0)
	sw $a2, 4($t0)
	sw $a2, 8($t0)
	sw $a2, 2048($t0)
	sw $a2, 2052($t0)
	sw $a2, 2056($t0)
	sw $a2, 4096($t0)
	sw $a2, 4100($t0)
	sw $a2, 4104($t0)
	addi $t0, $t0, 32
	addi $t1, $t1, -1
	bgez $t1, dot
	addi $s7, $s7, 1
	li $a3, 15
# square with cut corners, half-width a3
tile:	mul $t0, $a1, -41
	addi $t0, $t0, 230
	mul $t1, $a0, 41
	addi $t1, $t1, 34
	sub $t2, $0, $a3
til1:	sub $t3, $0, $a3
til2:	mul $t4, $t2, $t3
	abs $t4, $t4
	addi $t5, $a3, -3
	mul $t5, $t5, $a3
	bgt $t4, $t5, til3
	add $t4, $t0, $t2
	sll $t4, $t4, 9
	add $t4, $t4, $t1
	add $t4, $t4, $t3
	sll $t4, $t4, 2
	lui $t5, 0x1004
	add $t4, $t4, $t5
	sw $a2, 0($t4)
til3:	addi $t3, $t3, 1
	ble $t3, $a3, til2
	addi $t2, $t2, 1
	ble $t2, $a3, til1
	jr $ra
