# Project 2 connect4
# started from my tic tac toe lab
.data
spots: .word 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21
       .word 22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42
Welcome: .asciiz "Welcome to Connect 4. Player 1 is X and Player 2 is O. Use the numbers on the top row to choose.\n"
Bar: .asciiz " | "
Line: .asciiz "\n--------------------------------\n"
P1: .asciiz "Player 1 choose a column (1-7):\n"
P2: .asciiz "Player 2 choose a column (1-7):\n"
Wrong: .asciiz "Invalid number\n"
Full: .asciiz "Column is full, pick another\n"
Win1: .ascii "Player 1 Wins!"
Win2: .asciiz "Player 2 Wins!"
Cat: .asciiz "Cats game! It is a draw."
.text
	la $a0, Welcome
	li $v0, 4
	syscall
	li $s0, 88	# X
	li $s1, 0
	jal Print
Start:
	la $a0, P1
	beq $s0, 88, Ask
	la $a0, P2
Ask:
	li $v0, 4
	syscall
	li $v0, 5
	syscall
	slti $t0, $v0, 1
	bne $t0, $0, BadNum
	slti $t0, $v0, 8
	beq $t0, $0, BadNum
	addi $t0, $v0, 34
	add $t0, $t0, $t0
	add $t0, $t0, $t0
Fall:
	lw $t1, spots($t0)
	blt $t1, 43, Place
	sub $t0, $t0, 28
	bge $t0, $0, Fall
	la $a0, Full
	li $v0, 4
	syscall
	j Switch
Place:
	sw $s0, spots($t0)
	add $s1, $s1, 1
	jal Print
	j Checks
Switch:
	li $t0, 167
	sub $s0, $t0, $s0
	j Start
BadNum:
	la $a0, Wrong
	li $v0, 4
	syscall
	j Start

Checks:
	# rows
	li $a0, 6
	li $a1, 4
	li $a2, 4
	jal Scan
	# columns
	li $a0, 3
	li $a1, 7
	li $a2, 28
	jal Scan
	# diagonals
	li $a0, 3
	li $a1, 4
	li $a2, 32
	jal Scan
	bne $s1, 42, Switch
	la $a0, Cat
	j Exit

Scan:
	li $t0, 0
ScanR:
	li $t1, 0
ScanC:
	mul $t2, $t0, 7
	add $t2, $t2, $t1
	mul $t2, $t2, 4
	lw $t3, spots($t2)
	add $t2, $t2, $a2
	lw $t4, spots($t2)
	add $t2, $t2, $a2
	lw $t5, spots($t2)
	add $t2, $t2, $a2
	lw $t6, spots($t2)
	bne $t3, $t4, ScanN
	bne $t4, $t5, ScanN
	bne $t5, $t6, ScanN
	la $a0, Win1
	beq $t3, 88, Exit
	la $a0, Win2
	j Exit
ScanN:
	add $t1, $t1, 1
	blt $t1, $a1, ScanC
	add $t0, $t0, 1
	blt $t0, $a0, ScanR
	jr $ra

Print:
	la $t0, spots
	li $t1, 6
PrintR:
	li $t2, 7
PrintC:
	lw $a0, 0($t0)
	li $v0, 1
	blt $a0, 43, PrintIt
	li $v0, 11
PrintIt:
	syscall
	add $t0, $t0, 4
	sub $t2, $t2, 1
	li $v0, 4
	beq $t2, $0, PrintE
	la $a0, Bar
	syscall
	j PrintC
PrintE:
	la $a0, Line
	syscall
	sub $t1, $t1, 1
	bne $t1, $0, PrintR
	jr $ra

Exit:
	li $v0, 4
	syscall
	li $v0, 10
	syscall
