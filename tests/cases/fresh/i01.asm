# Connect Four - final project
# $s0 = whos turn (1 red, 2 yellow)  $s1 = moves  $s2 = red score  $s3 = yellow score
# $s4 = ties
.data
grid:	.word 0:42
name1:	.space 32
name2:	.space 32
hello:	.asciiz "*** CONNECT FOUR ***\nTake turns droping checkers. First to line up four is the champion.\n\n"
ask1:	.asciiz "RED, what is your name? "
ask2:	.asciiz "YELLOW, what is your name? "
top:	.asciiz "\n\t1\t2\t3\t4\t5\t6\t7\n"
red:	.asciiz "\tRED"
yel:	.asciiz "\tYELLOW"
none:	.asciiz "\t-"
pick:	.asciiz ", pick a column (1-7): "
bad:	.asciiz "Thats not on the board!\n"
full:	.asciiz "No more room there!\n"
won:	.asciiz " has won the round!\n"
tie:	.asciiz "Cats game, its a tie.\n"
sc1:	.asciiz "SCORE  red: "
sc2:	.asciiz "  yellow: "
sc3:	.asciiz "  ties: "
again:	.asciiz "\nPlay again? (1 = yes, 0 = no): "
.text
main:
	li $v0, 4
	la $a0, hello
	syscall
	la $a0, ask1
	syscall
	li $v0, 8
	la $a0, name1
	li $a1, 32
	syscall
	jal chop
	li $v0, 4
	la $a0, ask2
	syscall
	li $v0, 8
	la $a0, name2
	li $a1, 32
	syscall
	jal chop
newRound:
	li $t0, 0
wipe:	sw $zero, grid($t0)
	addi $t0, $t0, 4
	blt $t0, 168, wipe
	li $s0, 1
	li $s1, 0
	jal show
turn:
	jal sayName
	la $a0, pick
	syscall
	li $v0, 5
	syscall
	blt $v0, 1, notOnBoard
	bgt $v0, 7, notOnBoard
	addi $t0, $v0, 34
	sll $t0, $t0, 2
fall:	lw $t1, grid($t0)
	beqz $t1, put
	addi $t0, $t0, -28
	bgez $t0, fall
	li $v0, 4
	la $a0, full
	syscall
	j turn
notOnBoard:
	li $v0, 4
	la $a0, bad
	syscall
	j turn
put:	sw $s0, grid($t0)
	addi $s1, $s1, 1
	jal show
	# look at every square
	li $t8, 0
rowL:	li $t9, 0
colL:	mul $t0, $t8, 7
	add $t0, $t0, $t9
	sll $t0, $t0, 2
	lw $t1, grid($t0)
	bne $t1, $s0, nextSq
	bgt $t9, 3, down
	lw $t1, grid+4($t0)
	bne $t1, $s0, down
	lw $t1, grid+8($t0)
	bne $t1, $s0, down
	lw $t1, grid+12($t0)
	beq $t1, $s0, winner
down:	bgt $t8, 2, nextSq
	lw $t1, grid+28($t0)
	bne $t1, $s0, downR
	lw $t1, grid+56($t0)
	bne $t1, $s0, downR
	lw $t1, grid+84($t0)
	beq $t1, $s0, winner
downR:	bgt $t9, 3, downL
	lw $t1, grid+32($t0)
	bne $t1, $s0, downL
	lw $t1, grid+64($t0)
	bne $t1, $s0, downL
	lw $t1, grid+96($t0)
	beq $t1, $s0, winner
downL:	blt $t9, 3, nextSq
	lw $t1, grid+24($t0)
	bne $t1, $s0, nextSq
	lw $t1, grid+48($t0)
	bne $t1, $s0, nextSq
	lw $t1, grid+72($t0)
	beq $t1, $s0, winner
nextSq:	addi $t9, $t9, 1
	blt $t9, 7, colL
	addi $t8, $t8, 1
	blt $t8, 6, rowL
	beq $s1, 42, cats
	xori $s0, $s0, 3
	j turn
cats:	li $v0, 4
	la $a0, tie
	syscall
	addi $s4, $s4, 1
	j scores
winner:	jal sayName
	la $a0, won
	syscall
	beq $s0, 2, yelPoint
	addi $s2, $s2, 1
	j scores
yelPoint:
	addi $s3, $s3, 1
scores:	li $v0, 4
	la $a0, sc1
	syscall
	li $v0, 1
	move $a0, $s2
	syscall
	li $v0, 4
	la $a0, sc2
	syscall
	li $v0, 1
	move $a0, $s3
	syscall
	li $v0, 4
	la $a0, sc3
	syscall
	li $v0, 1
	move $a0, $s4
	syscall
	li $v0, 4
	la $a0, again
	syscall
	li $v0, 5
	syscall
	beq $v0, 1, newRound
	li $v0, 10
	syscall

sayName:
	la $a0, name1
	beq $s0, 1, sayIt
	la $a0, name2
sayIt:	li $v0, 4
	syscall
	jr $ra

chop:	lb $t0, ($a0)		# get rid of the enter
	addi $a0, $a0, 1
	bgt $t0, 10, chop
	sb $zero, -1($a0)
	jr $ra

show:	li $v0, 4
	la $a0, top
	syscall
	li $t0, 0
	li $t2, 'A'
showR:	li $v0, 11
	move $a0, $t2
	syscall
	li $t3, 7
showC:	lw $t1, grid($t0)
	la $a0, none
	beqz $t1, showP
	la $a0, red
	beq $t1, 1, showP
	la $a0, yel
showP:	li $v0, 4
	syscall
	addi $t0, $t0, 4
	addi $t3, $t3, -1
	bnez $t3, showC
	li $v0, 11
	li $a0, 10
	syscall
	addi $t2, $t2, 1
	blt $t2, 'G', showR
	jr $ra
