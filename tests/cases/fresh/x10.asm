# CONNECT 4 GAME
# the computer is not very smart yet
.data
	Board: .word 0:42
	Count: .word 0
	Empty: .asciiz "|_"
	Human: .asciiz "| X "
	Comp: .asciiz "| O "
	EndRow: .asciiz "|\n"
	Msg1: .asciiz "Hello and welcome to my Connect 4 game!! You will be X.\n"
	Msg2: .asciiz "Please enter the column number you would like to drop your piece in (0-6): "
	Msg3: .asciiz "That column is full!! Try again.\n"
	Msg4: .asciiz "That number is too big!! Try again.\n"
	Msg5: .asciiz "After your move:\n"
	Msg6: .asciiz "After the computers move:\n"
	Msg7: .asciiz "Congratulations you won!!\n"
	Msg8: .asciiz "Sorry the computer won!!\n"
	Msg9: .asciiz "Its a tie!!\n"
.text
	li $v0, 4		#load 4 in v0
	la $a0, Msg1		#load message
	syscall			#print
	jal PrintBoard

PlayerTurn:
	li $v0, 4
	la $a0, Msg2
	syscall
	li $v0, 5		#get the number
	syscall
	bgt $v0, 6, TooBig	#check the number
	mul $s0, $v0, 4
	lw $t0, Board($s0)
	bne $t0, 0, IsFull
	li $s1, 1
	jal AddPiece
	li $v0, 4
	la $a0, Msg5
	syscall
	jal PrintBoard
	jal CheckWin

	li $s0, -4
FindOpen:
	add $s0, $s0, 4		#next column
	lw $t0, Board($s0)
	bne $t0, 0, FindOpen
	li $s1, 2
	jal AddPiece
	li $v0, 4
	la $a0, Msg6
	syscall
	jal PrintBoard
	jal CheckWin
	lw $t0, Count
	blt $t0, 42, PlayerTurn
	la $a0, Msg9
	j Quit
TooBig:
	li $v0, 4
	la $a0, Msg4
	syscall
	j PlayerTurn
IsFull:
	li $v0, 4
	la $a0, Msg3
	syscall
	j PlayerTurn

AddPiece:
	add $s2, $s0, 168
GoUp:
	sub $s2, $s2, 28
	lw $t0, Board($s2)
	bne $t0, 0, GoUp
	sw $s1, Board($s2)
	lw $t0, Count
	add $t0, $t0, 1
	sw $t0, Count
	jr $ra

CheckWin:
	li $t0, 0		#row
RowLoop:
	li $t1, 0		#column
ColLoop:
	li $t2, -1		#-1 0 1 go down, 2 goes across
DirLoop:
	move $t3, $t0
	move $t4, $t1
	li $t5, 0
InARow:
	bgt $t3, 5, NextDir
	bgt $t4, 6, NextDir
	blt $t4, 0, NextDir
	mul $t6, $t3, 7
	add $t6, $t6, $t4
	mul $t6, $t6, 4
	lw $t6, Board($t6)
	bne $t6, $s1, NextDir
	add $t5, $t5, 1
	beq $t5, 4, Winner
	beq $t2, 2, Across
	add $t3, $t3, 1
	add $t4, $t4, $t2
	j InARow
Across:
	add $t4, $t4, 1
	j InARow
NextDir:
	add $t2, $t2, 1
	ble $t2, 2, DirLoop
	add $t1, $t1, 1
	ble $t1, 6, ColLoop
	add $t0, $t0, 1
	ble $t0, 5, RowLoop
	jr $ra
Winner:
	la $a0, Msg7
	bne $t5, 2, Quit	#2 is the computer
	la $a0, Msg8
Quit:
	li $v0, 4
	syscall
	li $v0, 10
	syscall

PrintBoard:
	li $v0, 4
	li $t0, 0
	li $t1, 28
PrintLoop:
	lw $t2, Board($t0)
	la $a0, Empty
	beq $t2, 0, PrintNow
	la $a0, Human
	beq $t2, 1, PrintNow
	la $a0, Comp
PrintNow:
	syscall
	add $t0, $t0, 4
	bne $t0, $t1, PrintLoop
	la $a0, EndRow
	syscall
	add $t1, $t1, 28
	bne $t0, 168, PrintLoop
	jr $ra
