# Connect 4 with bitmasks
# every player has one byte per row, bit n = column n
# no Enter needed, just hit the number key

	.data
maskX:	.byte 0:12
maskO:	.byte 0:12
height:	.byte 0:8
over:	.word 0
mTitle:	.asciiz "Connect 4, bit edition. X goes first. Get four in a row!\n"
mHead:	.asciiz "\n 0  1  2  3  4  5  6\n"
mKey:	.asciiz " to move, press 0-6: "
mNo:	.asciiz "\nnot allowed\n"
mWin:	.asciiz " is the winner!\n"
mDraw:	.asciiz "Draw, board is full\n"
mMore:	.asciiz "Another game? y/n "

	.text
main:	la	$a0, mTitle
	li	$v0, 4
	syscall
fresh:	li	$t0, 31
clr:	sb	$0, maskX($t0)
	addiu	$t0, $t0, -1
	bgez	$t0, clr
	li	$s0, 'X'		# whose go
	la	$s1, maskX		# their mask
	li	$s2, 42			# spaces left
	jal	dump
prompt:	move	$a0, $s0
	li	$v0, 11
	syscall
	la	$a0, mKey
	li	$v0, 4
	syscall
	jal	key
	addiu	$t0, $v0, -48
	sltiu	$t1, $t0, 6
	beq	$t1, $0, refuse
	lbu	$t2, height($t0)
	slti	$t1, $t2, 5
	beq	$t1, $0, refuse
	addu	$t3, $s1, $t2
	lbu	$t4, ($t3)
	li	$t5, 1
	sllv	$t5, $t5, $t0
	or	$t4, $t4, $t5
	sb	$t4, ($t3)
	addiu	$t2, $t2, 1
	sb	$t2, height($t0)
	addiu	$s2, $s2, -1
	jal	dump
	jal	test
	lw	$t0, over
	bne	$t0, $0, champ
	beq	$s2, $0, full
	beq	$s0, 'X', toO
	li	$s0, 'X'
	la	$s1, maskX
	j	prompt
toO:	li	$s0, 'O'
	la	$s1, maskO
	j	prompt
refuse:	la	$a0, mNo
	li	$v0, 4
	syscall
	j	prompt
full:	la	$a0, mDraw
	j	tell
champ:	move	$a0, $s0
	li	$v0, 11
	syscall
	la	$a0, mWin
tell:	li	$v0, 4
	syscall
	la	$a0, mMore
	syscall
	jal	key
	beq	$v0, 'y', fresh
	li	$v0, 10
	syscall

# one key, skips Enter in case you press it anyway
key:	li	$v0, 12
	syscall
	beq	$v0, 10, key
	jr	$ra

# shift and AND the rows together
test:	li	$t0, 0
tloop:	addu	$t1, $s1, $t0
	lbu	$t2, 0($t1)
	lbu	$t3, 1($t1)
	lbu	$t4, 2($t1)
	lbu	$t5, 3($t1)
	# flat
	lbu	$t6, maskX($t0)
	srl	$t7, $t6, 1
	and	$t6, $t6, $t7
	srl	$t7, $t6, 2
	and	$t6, $t6, $t7
	bne	$t6, $0, hit
	# straight up
	bgt	$t0, 0, slant
	and	$t6, $t2, $t3
	and	$t6, $t6, $t4
	and	$t6, $t6, $t5
	bne	$t6, $0, hit
slant:	srl	$t6, $t3, 1
	and	$t6, $t6, $t2
	srl	$t7, $t4, 2
	and	$t6, $t6, $t7
	srl	$t7, $t5, 3
	and	$t6, $t6, $t7
	andi	$t6, $t6, 0x3
	bne	$t6, $0, hit
	sll	$t6, $t3, 1
	and	$t6, $t6, $t2
	sll	$t7, $t4, 2
	and	$t6, $t6, $t7
	sll	$t7, $t5, 3
	and	$t6, $t6, $t7
	bne	$t6, $0, hit
	addiu	$t0, $t0, 1
	bne	$t0, 6, tloop
	jr	$ra
hit:	sw	$t6, over
	jr	$ra

dump:	la	$a0, mHead
	li	$v0, 4
	syscall
	li	$v0, 11
	li	$t0, 5
drow:	lbu	$t1, maskX($t0)
	lbu	$t2, maskO($t0)
	li	$t3, 1
dbit:	li	$a0, '['
	syscall
	li	$a0, 'X'
	and	$t4, $t1, $t3
	bne	$t4, $0, dput
	li	$a0, 'O'
	and	$t4, $t2, $t3
	bne	$t4, $0, dput
	li	$a0, ' '
dput:	syscall
	li	$a0, ']'
	syscall
	sll	$t3, $t3, 1
	bne	$t3, 128, dbit
	li	$a0, 10
	syscall
	addiu	$t0, $t0, -1
	bgez	$t0, drow
	jr	$ra
