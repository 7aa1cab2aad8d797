	.data
board:	.word 0:9
	.space 64
syms:	.asciiz "-XO"
p:	.asciiz "Player "
r:	.asciiz " enter row (0-2): "
c:	.asciiz "enter column (0-2): "
bad:	.asciiz "Invalid move, try again.\n"
w:	.asciiz " is the winner\n"
t:	.asciiz "It is a tie\n"
	.text
	.globl main
main:
	addi $s0, $zero, 1	#player
	addi $s1, $zero, 0	#moves
	jal printBoard
gameLoop:
	jal getMove
	jal printBoard
	jal checkWin
	bne $v0, $zero, winner
	addi $s1, $s1, 1
	beq $s1, 9, tie
	li $t0, 3
	sub $s0, $t0, $s0
	j gameLoop
winner:
	li $v0, 4
	la $a0, p
	syscall
	li $v0, 1
	move $a0, $s0
	syscall
	li $v0, 4
	la $a0, w
	syscall
	j exit
tie:
	li $v0, 4
	la $a0, t
	syscall
exit:
	li $v0, 10
	syscall

getMove:
	li $v0, 4
	la $a0, p
	syscall
	li $v0, 1
	move $a0, $s0
	syscall
	li $v0, 4
	la $a0, r
	syscall
	li $v0, 5
	syscall
	move $t0, $v0
	li $v0, 4
	la $a0, c
	syscall
	li $v0, 5
	syscall
	mul $t0, $t0, 3
	add $t0, $t0, $v0	#index = row*3+col
	blt $t0, 0, invalid
	bgt $t0, 8, invalid
	sll $t0, $t0, 2
	lw $t1, board($t0)
	bnez $t1, invalid
	sw $s0, board($t0)
	jr $ra
invalid:
	li $v0, 4
	la $a0, bad
	syscall
	j getMove

checkWin:
	la $t9, board
	lw $t0, 0($t9)
	lw $t1, 4($t9)
	lw $t2, 8($t9)
	lw $t3, 12($t9)
	lw $t4, 16($t9)
	lw $t5, 20($t9)
	lw $t6, 24($t9)
	lw $t7, 28($t9)
	lw $t8, 32($t9)
	#rows
	and $v0, $t0, $t1
	and $v0, $v0, $t2
	bnez $v0, done
	and $v0, $t3, $t4
	and $v0, $v0, $t5
	bnez $v0, done
	and $v0, $t6, $t7
	and $v0, $v0, $t8
	bnez $v0, done
	#cols
	and $v0, $t0, $t3
	and $v0, $v0, $t6
	bnez $v0, done
	and $v0, $t1, $t4
	and $v0, $v0, $t7
	bnez $v0, done
	and $v0, $t2, $t5
	and $v0, $v0, $t8
	bnez $v0, done
	#diags
	and $v0, $t0, $t4
	and $v0, $v0, $t8
	bnez $v0, done
	and $v0, $t2, $t4
	and $v0, $v0, $t7
done:
	jr $ra

printBoard:
	li $t0, 0
	li $v0, 11
pl:	sll $t1, $t0, 2
	lw $t1, board($t1)
	lb $a0, syms($t1)
	syscall
	addi $t0, $t0, 1
	rem $t2, $t0, 3
	li $a0, 32
	bnez $t2, sp1
	li $a0, 10
sp1:	syscall
	blt $t0, 9, pl
	jr $ra
