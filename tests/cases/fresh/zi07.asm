# COMP1521-style command shell connect four. One bit mask per row per player.
	.data
masks:	.byte 0:32
hist:	.space 44
line:	.space 32
intro:	.asciiz "c4 shell. Commands: 'drop N' (N from 0 to 6), 'undo', 'quit'\n"
ps:	.asciiz "hash> "
ps2:	.asciiz "ring> "
huh:	.asciiz "error: cannot do that\n"
rule:	.asciiz "+----+----+----+----+----+----+----+\n"
art:	.asciiz "|    ","| ## ","| /\\ ","|    ","| ## ","| \\/ "
eol:	.asciiz "|\n"
res:	.asciiz "result: hash 1 - 0 ring\n"
res2:	.asciiz "result: hash 0 - 1 ring\n"
res3:	.asciiz "result: 1/2 - 1/2\n"
	.text
main:
	la	$a0, intro
	li	$v0, 4
	syscall
main__show:
	jal	render
main__prompt:
	andi	$s1, $s0, 1
	sll	$s1, $s1, 4
	la	$a0, ps
	beqz	$s1, main__read
	la	$a0, ps2
main__read:
	li	$v0, 4
	syscall
	la	$a0, line
	li	$a1, 32
	li	$v0, 8
	syscall
	lb	$t0, line
	beq	$t0, 'q', main__exit
	beq	$t0, 'u', main__undo
	bne	$t0, 'd', main__error
	lb	$t0, line+4
	bne	$t0, 32, main__error
	lb	$t0, line+6
	bgt	$t0, 32, main__error
	lb	$t0, line+5
	addi	$t0, $t0, -48
	bgeu	$t0, 7, main__error
	li	$t1, 1
	sllv	$t1, $t1, $t0
	li	$t2, 0
main__climb:
	lb	$t3, masks($t2)
	lb	$t4, masks+16($t2)
	or	$t3, $t3, $t4
	and	$t3, $t3, $t1
	beqz	$t3, main__place
	addi	$t2, $t2, 1
	blt	$t2, 6, main__climb
main__error:
	la	$a0, huh
	li	$v0, 4
	syscall
	b	main__prompt
main__undo:
	beqz	$s0, main__error
	addi	$s0, $s0, -1
	lbu	$t0, hist($s0)
	srl	$t2, $t0, 3
	andi	$t0, $t0, 7
	li	$t1, 1
	sllv	$t1, $t1, $t0
	lb	$t3, masks($t2)
	xor	$t3, $t3, $t1
	sb	$t3, masks($t2)
	b	main__show
main__place:
	add	$t2, $t2, $s1
	lb	$t3, masks($t2)
	or	$t3, $t3, $t1
	sb	$t3, masks($t2)
	sll	$t2, $t2, 3
	or	$t2, $t2, $t0
	sb	$t2, hist($s0)
	addi	$s0, $s0, 1
	jal	render
	li	$t0, 0
main__row:
	add	$t1, $t0, $s1
	lb	$t2, masks($t1)
	move	$t3, $t2
	move	$t4, $t2
	move	$t5, $t2
	move	$t6, $t2
	li	$t7, 1
main__fold:
	add	$t8, $t1, $t7
	lb	$t8, masks($t8)
	and	$t3, $t3, $t8
	sllv	$t9, $t8, $t7
	and	$t4, $t4, $t9
	srlv	$t9, $t8, $t7
	and	$t5, $t5, $t9
	srlv	$t9, $t2, $t7
	and	$t6, $t6, $t9
	addi	$t7, $t7, 1
	blt	$t7, 4, main__fold
	or	$t3, $t3, $t4
	or	$t5, $t5, $t6
	or	$t3, $t3, $t5
	bnez	$t3, main__won
	addi	$t0, $t0, 1
	blt	$t0, 6, main__row
	blt	$s0, 42, main__prompt
	la	$a0, res3
	b	main__tell
main__won:
	la	$a0, res
	beqz	$s1, main__tell
	la	$a0, res2
main__tell:
	li	$v0, 4
	syscall
main__exit:
	li	$v0, 10
	syscall
render:
	li	$v0, 4
	li	$t0, 5
render__rule:
	la	$a0, rule
	syscall
	bltz	$t0, render__end
	li	$t1, 0
render__half:
	lb	$t2, masks($t0)
	lb	$t3, masks+16($t0)
	li	$t4, 7
render__cell:
	andi	$t5, $t3, 1
	sll	$t5, $t5, 1
	andi	$t6, $t2, 1
	or	$t5, $t5, $t6
	mul	$t5, $t5, 6
	add	$t5, $t5, $t1
	la	$a0, art($t5)
	syscall
	srl	$t2, $t2, 1
	srl	$t3, $t3, 1
	addi	$t4, $t4, -1
	bnez	$t4, render__cell
	la	$a0, eol
	syscall
	xori	$t1, $t1, 18
	bnez	$t1, render__half
	addi	$t0, $t0, -1
	b	render__rule
render__end:
	jr	$ra
