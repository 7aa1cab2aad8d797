# Connect 4 on the bitmap display, one player
#
# HOW TO RUN: Tools > Bitmap Display
#	unit width 16, unit height 16
#	display width 512, display height 512
#	base address 0x10008000 ($gp)
# then Connect to MIPS, assemble and run. Type columns in Run I/O.

.data
state:	.space 168
blue:	.word 0x1f3fbf
black:	.word 0x101010
red:	.word 0xe02020
gold:	.word 0xf0d000
t1:	.asciiz "Connect 4! Your discs are red and the CPU's are yellow.\nColumns are numbered 1 to 7 from the left.\n"
t2:	.asciiz "Drop a disc in column: "
t3:	.asciiz "Can't go there. Try again.\n"
t4:	.asciiz "Player wins!\n"
t5:	.asciiz "CPU wins!\n"
t6:	.asciiz "Draw!\n"

.text
main:
	li $v0, 4
	la $a0, t1
	syscall
	li $v0, 30		# seed with the clock
	syscall
	move $a1, $a0
	li $a0, 0
	li $v0, 40
	syscall

	# frame
	li $a0, 1
	li $a1, 4
	li $a2, 29
	li $a3, 25
	lw $v1, blue
	jal rect
	li $s0, 0
holeRows:
	li $s1, 0
holeCols:
	lw $v1, black
	jal disc
	addi $s1, $s1, 1
	bne $s1, 7, holeCols
	addi $s0, $s0, 1
	bne $s0, 6, holeRows
	li $s5, 0

you:
	li $v0, 4
	la $a0, t2
	syscall
	li $v0, 5
	syscall
	ble $v0, 0, nope
	bge $v0, 8, nope
	sub $s1, $v0, 1
	sll $t0, $s1, 2
	lw $t0, state($t0)
	bnez $t0, nope
	li $s2, 1
	lw $s3, red
	jal fall
	jal scan
	beq $v0, 4, youWin
	move $s6, $s1
	j cpu
nope:
	li $v0, 31
	li $a0, 40
	li $a1, 300
	li $a2, 80
	li $a3, 90
	syscall
	li $v0, 4
	la $a0, t3
	syscall
	j you

# the cpu likes to play next to you, otherwise anywhere
cpu:
	li $v0, 42
	li $a0, 0
	li $a1, 3
	syscall
	add $s1, $s6, $a0
	sub $s1, $s1, 1
	bltz $s1, cpuAny
	bgt $s1, 6, cpuAny
cpuTest:
	sll $t0, $s1, 2
	lw $t0, state($t0)
	beqz $t0, cpuGo
cpuAny:
	li $v0, 42
	li $a0, 0
	li $a1, 7
	syscall
	move $s1, $a0
	j cpuTest
cpuGo:
	li $s2, -1
	lw $s3, gold
	jal fall
	jal scan
	beq $v0, -4, cpuWin
	addi $s5, $s5, 2
	blt $s5, 42, you
	la $a0, t6
	j over
youWin:	la $a0, t4
	j over
cpuWin:	la $a0, t5
over:	li $v0, 4
	syscall
	li $v0, 33
	li $a0, 67
	li $a1, 700
	li $a2, 9
	li $a3, 100
	syscall
	li $v0, 10
	syscall

# animates a disc falling down column s1
fall:
	move $s7, $ra
	li $s0, 0
	sll $s4, $s1, 2
fallStep:
	move $v1, $s3
	jal disc
	beq $s0, 5, landed
	addi $t0, $s4, 28
	lw $t0, state($t0)
	bnez $t0, landed
	li $v0, 32
	li $a0, 60
	syscall
	lw $v1, black
	jal disc
	addi $s0, $s0, 1
	addi $s4, $s4, 28
	j fallStep
landed:
	sw $s2, state($s4)
	li $v0, 31
	li $a0, 55
	li $a1, 100
	li $a2, 115
	li $a3, 127
	syscall
	jr $s7

# s0 row, s1 col, v1 colour
disc:
	sll $a0, $s1, 2
	addi $a0, $a0, 2
	sll $a1, $s0, 2
	addi $a1, $a1, 5
	li $a2, 3
	li $a3, 3
# x y w h colour
rect:
	sll $t0, $a1, 5
	add $t0, $t0, $a0
	sll $t0, $t0, 2
	add $t0, $t0, $gp
rectY:	move $t1, $t0
	move $t2, $a2
rectX:	sw $v1, 0($t1)
	addi $t1, $t1, 4
	sub $t2, $t2, 1
	bnez $t2, rectX
	addi $t0, $t0, 128
	sub $a3, $a3, 1
	bnez $a3, rectY
	jr $ra

# adds up every group of four. v0 = 4 or -4 if somebody has one
scan:
	move $s7, $ra
	li $t8, 0
scanR:	li $t9, 0
scanC:	mul $a0, $t8, 7
	add $a0, $a0, $t9
	sll $a0, $a0, 2
	bgt $t9, 3, skipH
	li $a1, 4
	jal sum
skipH:	bgt $t8, 2, skipAll
	li $a1, 28
	jal sum
	bgt $t9, 3, skipD
	li $a1, 32
	jal sum
skipD:	blt $t9, 3, skipAll
	li $a1, 24
	jal sum
skipAll:
	addi $t9, $t9, 1
	bne $t9, 7, scanC
	addi $t8, $t8, 1
	bne $t8, 6, scanR
	li $v0, 0
scanOut:
	jr $s7
sum:	lw $v0, state($a0)
	add $t0, $a0, $a1
	lw $t1, state($t0)
	add $v0, $v0, $t1
	add $t0, $t0, $a1
	lw $t1, state($t0)
	add $v0, $v0, $t1
	add $t0, $t0, $a1
	lw $t1, state($t0)
	add $v0, $v0, $t1
	abs $t1, $v0
	beq $t1, 4, scanOut
	jr $ra
