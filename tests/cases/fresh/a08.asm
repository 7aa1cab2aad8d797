# connect.asm
# Author: (student)
# The board lives on the heap, 9 x 8 words with a wall of -1 around it.

	.data
banner:	.asciiz "+--------------------+\n|  FOUR  IN  A  ROW  |\n+--------------------+\nPlayer One (x) and Player Two (o) take turns. Connect four to win.\nPress Enter to begin..."
junk:	.space 16
one:	.asciiz "Player One"
two:	.asciiz "Player Two"
which:	.asciiz ": which column, 1 through 7?\n"
sorry:	.asciiz "Sorry, you can't go there.\n"
rule:	.asciiz "+-+-+-+-+-+-+-+\n"
nums:	.asciiz " 1 2 3 4 5 6 7\n"
over:	.asciiz "Game over. The winner is "
stale:	.asciiz "Game over. Stalemate!"
marks:	.asciiz " xo"
	.align 2
names:	.word 0, one, two
steps:	.word 4, 32, 36, 40

	.text
main:
	li	$v0, 4
	la	$a0, banner
	syscall
	li	$v0, 8
	la	$a0, junk
	li	$a1, 16
	syscall
	jal	make_board
	jal	render
	li	$s1, 2
next_turn:
	xori	$s1, $s1, 3
	sll	$t0, $s1, 2
	lw	$s2, names($t0)
	jal	take_move
	move	$s3, $v0
	jal	render
	jal	board_full
	bnez	$v0, end_stale
	jal	connected
	beqz	$v0, next_turn
	li	$v0, 4
	la	$a0, over
	syscall
	move	$a0, $s2
	syscall
	j	done
end_stale:
	li	$v0, 4
	la	$a0, stale
	syscall
done:
	li	$v0, 17
	li	$a0, 0
	syscall

make_board:
	li	$v0, 9
	li	$a0, 288
	syscall
	move	$s0, $v0
	li	$t0, 0
mb_loop:
	li	$t1, 9
	div	$t0, $t1
	mflo	$t1
	mfhi	$t2
	li	$t3, -1
	beqz	$t1, mb_set
	beq	$t1, 7, mb_set
	beqz	$t2, mb_set
	beq	$t2, 8, mb_set
	li	$t3, 0
mb_set:
	sw	$t3, ($v0)
	addi	$v0, $v0, 4
	addi	$t0, $t0, 1
	blt	$t0, 72, mb_loop
	jr	$ra

take_move:
	li	$v0, 4
	move	$a0, $s2
	syscall
	la	$a0, which
	syscall
	li	$v0, 5
	syscall
	blt	$v0, 1, tm_bad
	bgt	$v0, 7, tm_bad
	sll	$v0, $v0, 2
	add	$v0, $v0, $s0
	lw	$t0, 36($v0)
	bnez	$t0, tm_bad
tm_sink:
	addi	$v0, $v0, 36
	lw	$t0, 36($v0)
	beqz	$t0, tm_sink
	sw	$s1, ($v0)
	jr	$ra
tm_bad:
	li	$v0, 4
	la	$a0, sorry
	syscall
	j	take_move

board_full:
	li	$v0, 1
	addi	$t0, $s0, 40
	addi	$t1, $s0, 68
bf_loop:
	lw	$t2, ($t0)
	movz	$v0, $zero, $t2
	addi	$t0, $t0, 4
	bne	$t0, $t1, bf_loop
	jr	$ra

connected:
	subi	$sp, $sp, 12
	sw	$ra, 0($sp)
	sw	$s4, 4($sp)
	sw	$s5, 8($sp)
	li	$s4, 0
cn_loop:
	move	$a0, $s3
	lw	$a1, steps($s4)
	jal	run
	move	$s5, $v0
	move	$a0, $s3
	neg	$a1, $a1
	jal	run
	add	$v0, $v0, $s5
	sge	$v0, $v0, 3
	bnez	$v0, cn_out
	addi	$s4, $s4, 4
	blt	$s4, 16, cn_loop
cn_out:
	lw	$ra, 0($sp)
	lw	$s4, 4($sp)
	lw	$s5, 8($sp)
	addi	$sp, $sp, 12
	jr	$ra

# recursive: how many of my pieces follow a0 in direction a1
run:
	add	$a0, $a0, $a1
	lw	$t0, ($a0)
	li	$v0, 0
	bne	$t0, $s1, run_out
	subi	$sp, $sp, 4
	sw	$ra, ($sp)
	jal	run
	addi	$v0, $v0, 1
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
run_out:
	jr	$ra

render:
	li	$v0, 4
	la	$a0, nums
	syscall
	la	$a0, rule
	syscall
	addi	$t0, $s0, 40
rn_cell:
	li	$v0, 11
	li	$a0, '|'
	syscall
	lw	$t1, ($t0)
	addi	$t0, $t0, 4
	bltz	$t1, rn_eol
	lb	$a0, marks($t1)
	syscall
	j	rn_cell
rn_eol:
	li	$a0, '\n'
	syscall
	li	$v0, 4
	la	$a0, rule
	syscall
	addi	$t0, $t0, 4
	lw	$t1, ($t0)
	bgez	$t1, rn_cell
	jr	$ra
