# tic tac toe w/ a cursor
# s0 = cursor row, s1 = cursor col, s2 = piece, s3 = pieces down
	.data
field:	.ascii	"---------"
trip:	.ascii	"012345678036147258048246"
clear:	.asciiz	"\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n"
help:	.asciiz	" to play.  w/a/s/d = move, e = place\n"
winmsg:	.asciiz	" WINS! GAME OVER\n"
tiemsg:	.asciiz	"TIE! GAME OVER\n"
	.text
main:	li	$s0, 1
	li	$s1, 1
	li	$s2, 'X'
frame:	jal	paint
	move	$a0, $s2
	syscall
	la	$a0, help
	li	$v0, 4
	syscall
key:	li	$v0, 12
	syscall
	beq	$v0, 'w', up
	beq	$v0, 's', down
	beq	$v0, 'a', left
	beq	$v0, 'd', right
	beq	$v0, 'e', place
	b	key
up:	beqz	$s0, frame
	subi	$s0, $s0, 1
	b	frame
down:	beq	$s0, 2, frame
	addi	$s0, $s0, 1
	b	frame
left:	beqz	$s1, frame
	subi	$s1, $s1, 1
	b	frame
right:	beq	$s1, 2, frame
	addi	$s1, $s1, 1
	b	frame
place:	mul	$t0, $s0, 3
	add	$t0, $t0, $s1
	lb	$t1, field($t0)
	bne	$t1, '-', frame
	sb	$s2, field($t0)
	li	$t0, 0
chk:	li	$t1, 0
chk1:	add	$t2, $t0, $t1
	lb	$t2, trip($t2)
	andi	$t2, $t2, 15
	lb	$t2, field($t2)
	bne	$t2, $s2, chk2
	addi	$t1, $t1, 1
	bne	$t1, 3, chk1
	jal	paint
	move	$a0, $s2
	syscall
	la	$a0, winmsg
	b	stop
chk2:	addi	$t0, $t0, 3
	bne	$t0, 24, chk
	xori	$s2, $s2, 23
	addi	$s3, $s3, 1
	bne	$s3, 9, frame
	jal	paint
	la	$a0, tiemsg
stop:	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

paint:	la	$a0, clear
	li	$v0, 4
	syscall
	li	$v0, 11
	la	$t5, field
	li	$t0, 0
pr:	li	$t1, 0
pc:	li	$a0, 32
	li	$t3, 32
	bne	$t0, $s0, plain
	bne	$t1, $s1, plain
	li	$a0, 40
	li	$t3, 41
plain:	syscall
	lb	$a0, ($t5)
	syscall
	move	$a0, $t3
	syscall
	addi	$t5, $t5, 1
	addi	$t1, $t1, 1
	bne	$t1, 3, pc
	li	$a0, 10
	syscall
	addi	$t0, $t0, 1
	bne	$t0, 3, pr
	jr	$ra
