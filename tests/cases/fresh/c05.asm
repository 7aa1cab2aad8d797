##########################################
#  TIC TAC TOE  - tournament edition
#  moves are like chess, eg b2
##########################################
.eqv TURN $s0
.eqv COUNT $s1
.macro puts(%l)
	la $a0, %l
	li $v0, 4
	syscall
.end_macro
.macro putc(%c)
	add $a0, $zero, %c
	li $v0, 11
	syscall
.end_macro
.data
score:	.word 0, 0
names:	.space 64
cells:	.space 9
buf:	.space 16
marks:	.ascii "XO"
n1:	.asciiz "Name of first player: "
n2:	.asciiz "Name of second player: "
foot:	.asciiz "    a   b   c\n"
rule:	.asciiz "  +---+---+---+\n"
mv:	.asciiz ", your move: "
err:	.asciiz "Illegal square.\n"
wn:	.asciiz " wins this round!\n"
dr:	.asciiz "This round is drawn.\n"
sc:	.asciiz "Wins so far: "
more:	.asciiz "\nAnother round? (y/n) "
.text
main:	puts(n1)
	la $a0, names
	jal get_name
	puts(n2)
	la $a0, names+32
	jal get_name
round:	li $t0, 8
	li $t1, 32
wipe:	sb $t1, cells($t0)
	addi $t0, $t0, -1
	bgez $t0, wipe
	li TURN, 0
	li COUNT, 0
	jal render
ask:	jal put_name
	puts(mv)
	la $a0, buf
	li $a1, 16
	li $v0, 8
	syscall
	lb $t0, buf
	ori $t0, $t0, 32
	addi $t0, $t0, -97
	lb $t1, buf+1
	addi $t1, $t1, -49
	lb $t2, buf+2
	bgt $t2, 32, illegal
	bgeu $t0, 3, illegal
	bgeu $t1, 3, illegal
	mul $s3, $t1, 3
	move $s4, $t0
	add $t2, $s3, $s4
	lb $t3, cells($t2)
	bne $t3, 32, illegal
	lb $s2, marks(TURN)
	sb $s2, cells($t2)
	jal render
	move $a0, $s3
	li $a1, 1
	jal test
	move $a0, $s4
	li $a1, 3
	jal test
	li $a0, 0
	li $a1, 4
	jal test
	li $a0, 2
	li $a1, 2
	jal test
	xori TURN, TURN, 1
	addi COUNT, COUNT, 1
	blt COUNT, 9, ask
	puts(dr)
	j table
illegal: puts(err)
	j ask
test:	lb $t0, cells($a0)
	add $a0, $a0, $a1
	lb $t1, cells($a0)
	add $a0, $a0, $a1
	lb $t2, cells($a0)
	bne $t0, $s2, ret
	bne $t1, $s2, ret
	bne $t2, $s2, ret
	jal put_name
	puts(wn)
	sll $t0, TURN, 2
	lw $t1, score($t0)
	addi $t1, $t1, 1
	sw $t1, score($t0)
table:	puts(sc)
	li TURN, 0
tb:	jal put_name
	putc(61)
	sll $t0, TURN, 2
	lw $a0, score($t0)
	li $v0, 1
	syscall
	putc(32)
	addi TURN, TURN, 1
	blt TURN, 2, tb
	puts(more)
	la $a0, buf
	li $a1, 16
	li $v0, 8
	syscall
	lb $t0, buf
	ori $t0, $t0, 32
	beq $t0, 'y', round
	li $v0, 10
	syscall
get_name: li $a1, 30
	li $v0, 8
	syscall
gn:	lb $t0, ($a0)
	addi $a0, $a0, 1
	bge $t0, 32, gn
	sb $zero, -1($a0)
ret:	jr $ra
put_name: sll $t0, TURN, 5
	la $a0, names($t0)
	li $v0, 4
	syscall
	jr $ra
render:	li $t0, 2
r1:	puts(rule)
	addi $t1, $t0, 49
	putc($t1)
	mul $t2, $t0, 3
	addi $t3, $t2, 3
r2:	putc(32)
	putc(124)
	beq $t2, $t3, r3
	putc(32)
	lb $t1, cells($t2)
	putc($t1)
	addi $t2, $t2, 1
	j r2
r3:	putc(10)
	addi $t0, $t0, -1
	bgez $t0, r1
	puts(rule)
	puts(foot)
	jr $ra
