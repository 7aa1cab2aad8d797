# tictactoe with "AI"
.data
userMsg: .asciiz "\nYour turn! Enter a number from 1 to 9: "
compMsg: .asciiz "\nComputer's turn...\n"
wrongMsg: .asciiz "You can't do that."
userWinMsg: .asciiz "\nYou win!"
compWinMsg: .asciiz "\nComputer wins!"
drawMsg: .asciiz "\nIt's a draw!"
divider: .asciiz " | "
rowDivider: .asciiz "\n---------\n"
.align 2
gameArray: .word 49,50,51,52,53,54,55,56,57

.text
main:
	la $s0, gameArray
	li $s1, 0 # rounds
	jal displayArray
	while:
		li $v0, 4
		la $a0, userMsg
		syscall
		li $v0, 5
		syscall
		blt $v0, 1, wrong
		bgt $v0, 9, wrong
		addi $t0, $v0, -1
		sll $t0, $t0, 2
		add $t0, $t0, $s0
		lw $t1, 0($t0)
		beq $t1, 88, wrong
		li $t1, 88
		sw $t1, 0($t0)
		jal displayArray
		la $s2, userWinMsg
		jal checkAll

		li $v0, 4
		la $a0, compMsg
		syscall
		move $t0, $s0
		findSpot:
			lw $t1, 0($t0)
			blt $t1, 49, keepLooking
			ble $t1, 57, foundSpot
			keepLooking:
			addi $t0, $t0, 4
			j findSpot
		foundSpot:
		li $t1, 79
		sw $t1, 0($t0)
		jal displayArray
		la $s2, compWinMsg
		jal checkAll
		addi $s1, $s1, 2
		blt $s1, 9, while
	la $s2, drawMsg
	j finish
	wrong:
		li $v0, 4
		la $a0, wrongMsg
		syscall
		j while
finish:
	li $v0, 4
	move $a0, $s2
	syscall
	li $v0, 10
	syscall

checkAll:
	addi $sp, $sp, -4
	sw $ra, 0($sp)
	li $a1, 4
	addi $a0, $s0, 4
	jal checkMiddle
	addi $a0, $s0, 28
	jal checkMiddle
	addi $a0, $s0, 16
	jal checkMiddle
	li $a1, 8
	jal checkMiddle
	li $a1, 16
	jal checkMiddle
	li $a1, 12
	jal checkMiddle
	addi $a0, $s0, 12
	jal checkMiddle
	addi $a0, $s0, 20
	jal checkMiddle
	lw $ra, 0($sp)
	addi $sp, $sp, 4
	jr $ra
checkMiddle:
	lw $t0, 0($a0)
	add $t1, $a0, $a1
	sub $t2, $a0, $a1
	lw $t1, 0($t1)
	lw $t2, 0($t2)
	bne $t0, $t1, notSame
	beq $t0, $t2, finish
	notSame: jr $ra

displayArray:
	move $t0, $s0
	li $t1, 1
	displayLoop:
		li $v0, 11
		lw $a0, 0($t0)
		syscall
		beq $t1, 9, notSame
		la $a0, rowDivider
		beq $t1, 3, printIt
		beq $t1, 6, printIt
		la $a0, divider
		printIt: li $v0, 4
		syscall
		addi $t0, $t0, 4
		addi $t1, $t1, 1
		j displayLoop
