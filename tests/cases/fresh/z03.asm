##############################################
#  Connect 4 vs the computer
#  stored by column, with an empty border so we dont need bounds checks
#  cell = 9 + col*8 + height
##############################################
.macro say(%s)
	.data
str:	.asciiz %s
	.text
	la $a0, str
	li $v0, 4
	syscall
.end_macro
.macro num(%r)
	move $a0, %r
	li $v0, 1
	syscall
.end_macro

.data
steps:   .word 1, 7, 8, 9
heights: .word 0:7
cells:   .byte 0:80

.text
main:
	say("Hello! Lets play Connect 4. I am RED and you are YELLOW. I get to start.\n")
	jal Display
	li $s5, 21		# rounds

Round:
	# ---- computer: win if it can, else block, else random
	li $s2, 1
Think:	li $s0, 0
TryCol:	sll $t0, $s0, 2
	lw $s1, heights($t0)
	beq $s1, 6, NextCol
	jal Longest
	bge $v0, 4, Chosen
NextCol:
	addi $s0, $s0, 1
	blt $s0, 7, TryCol
	addi $s2, $s2, 1
	beq $s2, 2, Think
Roll:	li $a0, 0
	li $a1, 7
	li $v0, 42
	syscall
	move $s0, $a0
	sll $t0, $s0, 2
	lw $s1, heights($t0)
	beq $s1, 6, Roll
Chosen:	li $s2, 1
	jal Put
	say("My move is ")
	num($s0)
	say("\n")
	jal Display
	jal Longest
	blt $v0, 4, Human
	say("Sorry, you lose! Better luck next time.\n")
	j Quit

Human:	say("Your move [0..6] >> ")
	li $v0, 5
	syscall
	move $s0, $v0
	bgeu $s0, 7, Illegal
	sll $t0, $s0, 2
	lw $s1, heights($t0)
	beq $s1, 6, Illegal
	li $s2, 2
	jal Put
	jal Display
	jal Longest
	blt $v0, 4, Again
	say("You beat me! Good game.\n")
	j Quit
Illegal:
	say("You can't go there.\n")
	j Human
Again:	addi $s5, $s5, -1
	bnez $s5, Round
	say("Looks like a stalemate.\n")
Quit:	li $v0, 10
	syscall

# s0 = column, s1 = height, s2 = who
Put:	sll $t0, $s0, 3
	add $t0, $t0, $s1
	sb $s2, cells+9($t0)
	sll $t0, $s0, 2
	addi $t1, $s1, 1
	sw $t1, heights($t0)
	jr $ra

# longest line that s2 has (or would have) through s0,s1
Longest:
	sll $t0, $s0, 3
	add $t0, $t0, $s1
	la $t1, cells
	add $t0, $t0, $t1
	addi $t0, $t0, 9
	li $v0, 0
	li $t7, 0
L0:	lw $t1, steps($t7)
	li $t2, 0
	move $t3, $t0
L1:	addi $t2, $t2, 1
	add $t3, $t3, $t1
	lb $t4, ($t3)
	beq $t4, $s2, L1
	move $t3, $t0
L2:	sub $t3, $t3, $t1
	lb $t4, ($t3)
	bne $t4, $s2, L3
	addi $t2, $t2, 1
	j L2
L3:	ble $t2, $v0, L4
	move $v0, $t2
L4:	addi $t7, $t7, 4
	blt $t7, 16, L0
	jr $ra

Display:
	say("\n")
	li $t0, 5
D0:	move $t1, $t0
D1:	lb $t2, cells+9($t1)
	beq $t2, 1, D2
	beq $t2, 2, D3
	say("empty ")
	j D4
D2:	say("RED ")
	j D4
D3:	say("YELLOW ")
D4:	addi $t1, $t1, 8
	blt $t1, 56, D1
	say("\n")
	addi $t0, $t0, -1
	bgez $t0, D0
	say("\n")
	jr $ra
