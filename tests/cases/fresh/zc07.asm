# Connect 4
# started this last night sorry. the board is just the string so i only print once

	.data
intro:	.asciiz "CONNECT 4!!! red is R and black is B. type the letter over the column"
brd:	.ascii "\n a  b c  d e  f g"
r0:	.ascii "\n .  . .  . .  . ."
	.ascii "\n .  . .  . .  . ."
	.ascii "\n .  . .  . .  . ."
	.ascii "\n .  . .  . .  . ."
	.ascii "\n .  . .  . .  . ."
	.asciiz "\n .  . .  . .  . ."
where:	.byte 2,5,7,10,12,15,17
in:	.space 10
q:	.asciiz "   pick a number "
nope:	.asciiz "nope"
w:	.asciiz "   GAME OVER the winner is "
t:	.asciiz "   GAME OVER its a cats game"

	.text
	li $v0, 4
	la $a0, intro
	syscall
	la $a0, brd
	syscall
	li $s0, 82	# R
	li $s1, 66	# B
	li $s5, 42
again:	li $v0, 4
	la $a0, q
	syscall
	li $v0, 11
	move $a0, $s0
	syscall
	li $a0, 62
	syscall
	li $v0, 8
	la $a0, in
	li $a1, 10
	syscall
	lb $s2, in
	sub $s2, $s2, 97
	blt $s2, $0, bad
	bge $s2, 7, bad
	li $s3, 5
look:	move $a0, $s3
	move $a1, $s2
	jal get
	beq $v0, 46, found
	sub $s3, $s3, 1
	bge $s3, $0, look
bad:	li $v0, 4
	la $a0, nope
	syscall
	j again
found:	sb $s0, r0($v1)
	li $v0, 4
	la $a0, brd
	syscall

	li $a2, 0
	li $a3, 1
	jal streak
	li $a2, 1
	li $a3, 0
	jal streak
	li $a2, 1
	li $a3, 1
	jal streak
	li $a2, -1
	li $a3, 1
	jal streak

	move $t0, $s0
	move $s0, $s1
	move $s1, $t0
	sub $s5, $s5, 1
	bgt $s5, $0, again
	li $v0, 4
	la $a0, t
	syscall
	j stop

# go back 3 then look at 7 spots
streak:	move $s7, $ra
	mul $t0, $a2, 3
	sub $a0, $s3, $t0
	mul $t0, $a3, 3
	sub $a1, $s2, $t0
	li $t5, 0
	li $t6, 0
st1:	jal get
	add $t5, $t5, 1
	beq $v0, $s0, st2
	li $t5, 0
st2:	beq $t5, 4, yay
	add $a0, $a0, $a2
	add $a1, $a1, $a3
	add $t6, $t6, 1
	blt $t6, 7, st1
	jr $s7

get:	li $v0, 0
	blt $a0, $0, g2
	blt $a1, $0, g2
	bgt $a0, 5, g2
	bgt $a1, 6, g2
	lb $v1, where($a1)
	mul $t0, $a0, 18
	add $v1, $v1, $t0
	lb $v0, r0($v1)
g2:	jr $ra

yay:	li $v0, 4
	la $a0, w
	syscall
	li $v0, 11
	move $a0, $s0
	syscall
stop:	li $v0, 4	# show it one more time
	la $a0, brd
	syscall
	li $v0, 10
	syscall
