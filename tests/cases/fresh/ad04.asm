# CS0447 project 1
# open Tools > Bitmap Display, 512 x 512, units 16 x 16, base 0x10000000 (global data)
# type moves in Run I/O
.data
grid:	.byte 0:160	# 10 bytes a column, with padding all round
hist:	.word 0:56
pal:	.word 0xffffff,0xd01010,0x10a010
dull:	.word 0xffffff,0x684040,0x406040
dirs:	.byte 1,9,10,11
m_w:	.asciiz "Connect 4 on a big 8x7 board. Player 1 is red, player 2 is green.\nGet four in a row. Enter 99 to take back a move.\n"
m_p:	.asciiz "Player "
m_c:	.asciiz ", column (0-7)? "
m_r:	.asciiz "Out of range!\n"
m_f:	.asciiz "Column is full!\n"
m_u:	.asciiz "Move taken back.\n"
m_v:	.asciiz " is the winner!\n"
m_d:	.asciiz "Board full - draw.\n"
.text
main:
	la	$a0, m_w
	jal	puts
	lui	$s7, 0x1000
	li	$t0, 0
	li	$t1, 0x203060
_bg:	add	$t2, $s7, $t0
	sw	$t1, ($t2)
	add	$t0, $t0, 4
	blt	$t0, 4096, _bg
	li	$a3, 1		# current player
	li	$s0, 0		# tokens played
_loop:
	jal	render
_ask:
	jal	say_player
	la	$a0, m_c
	jal	puts
	li	$v0, 5
	syscall
	beq	$v0, 99, _undo
	bltz	$v0, _range
	bgt	$v0, 7, _range
	mul	$s1, $v0, 10
	add	$s1, $s1, 21
	lb	$t0, grid+6($s1)
	bnez	$t0, _full
_rise:	lb	$t0, grid($s1)
	beqz	$t0, _place
	add	$s1, $s1, 1
	b	_rise
_place:	sb	$a3, grid($s1)
	sll	$t0, $s0, 2
	sw	$s1, hist($t0)
	add	$s0, $s0, 1
	jal	check
	bnez	$v0, _win
	xor	$a3, $a3, 3
	blt	$s0, 56, _loop
	jal	render
	la	$a0, m_d
	jal	puts
	b	_exit
_range:	la	$a0, m_r
	jal	puts
	b	_ask
_full:	la	$a0, m_f
	jal	puts
	jal	buzz
	b	_loop
_undo:	beqz	$s0, _range
	sub	$s0, $s0, 1
	sll	$t0, $s0, 2
	lw	$t0, hist($t0)
	sb	$zero, grid($t0)
	xor	$a3, $a3, 3
	la	$a0, m_u
	jal	puts
	b	_loop
_win:	jal	dim_loser
	jal	say_player
	la	$a0, m_v
	jal	puts
_exit:	li	$v0, 10
	syscall

puts:	li	$v0, 4
	syscall
	jr	$ra

say_player:
	la	$a0, m_p
	li	$v0, 4
	syscall
	move	$a0, $a3
	li	$v0, 1
	syscall
	jr	$ra

buzz:	li	$a0, 40
	li	$a1, 200
	li	$a2, 58
	li	$a3, 100
	li	$v0, 31
	syscall
	jr	$ra

check:	li	$t0, 3
_d:	lb	$t1, dirs($t0)
	li	$t2, -1
	move	$t3, $s1
_p:	add	$t2, $t2, 1
	add	$t3, $t3, $t1
	lb	$t4, grid($t3)
	beq	$t4, $a3, _p
	move	$t3, $s1
_m:	add	$t2, $t2, 1
	sub	$t3, $t3, $t1
	lb	$t4, grid($t3)
	beq	$t4, $a3, _m
	sgt	$v0, $t2, 3
	bnez	$v0, _r
	sub	$t0, $t0, 1
	bgez	$t0, _d
_r:	jr	$ra

dim_loser:
	xor	$t0, $a3, 3
	sll	$t0, $t0, 2
	lw	$t1, pal($t0)
	lw	$t2, dull($t0)
	add	$t3, $s7, 4092
_dl:	lw	$t4, ($t3)
	bne	$t4, $t1, _dn
	sw	$t2, ($t3)
_dn:	sub	$t3, $t3, 4
	bge	$t3, $s7, _dl
	jr	$ra

render:	li	$t0, 0
_col:	li	$t1, 0
_row:	mul	$t2, $t0, 10
	add	$t2, $t2, $t1
	lb	$t2, grid+21($t2)
	sll	$t3, $t2, 2
	lw	$t3, pal($t3)
	mul	$t4, $t1, -384
	mul	$t5, $t0, 12
	add	$t4, $t4, $t5
	add	$t4, $t4, $s7
	sw	$t3, 3088($t4)
	sw	$t3, 3092($t4)
	sw	$t3, 3216($t4)
	sw	$t3, 3220($t4)
	add	$t1, $t1, 1
	blt	$t1, 7, _row
	li	$t3, 0x203060	# lid on a full column
	beqz	$t2, _lid
	li	$t3, 0
_lid:	sw	$t3, 2832($t4)
	sw	$t3, 2836($t4)
	add	$t0, $t0, 1
	blt	$t0, 8, _col
	sll	$t0, $a3, 2	# lamp
	lw	$t0, pal($t0)
	sw	$t0, 132($s7)
	li	$t0, 0		# progress bar
_bar:	li	$t3, 0x101830
	bge	$t0, $s0, _b2
	li	$t3, 0x60c0ff
_b2:	sll	$t1, $t0, 1
	add	$t1, $t1, $s7
	sw	$t3, 3720($t1)
	add	$t0, $t0, 2
	blt	$t0, 56, _bar
	jr	$ra
