# Connect4.asm
# translated from my python version
# board[row][col], 'A' = AI, 'H' = human

.data
.align 2
next:	.word 5,5,5,5,5,5,5	# next open row for each col
board:	.byte '_':42
intro:	.asciiz "Connect Four: Human (H) vs AI (A). Connect 4 pieces to win, the AI moves first.\n"
open:	.asciiz "['"
comma:	.asciiz "', '"
close:	.asciiz "']\n"
aimsg:	.asciiz "\nAI move -> "
prompt:	.asciiz "col (0-6) -> "
fullmsg: .asciiz "full column\n"
badmsg:	.asciiz "bad column\n"
hwin:	.asciiz "GAME OVER - Human wins\n"
awin:	.asciiz "GAME OVER - AI wins\n"
nowin:	.asciiz "GAME OVER - Draw\n"

.text
main:
	li	$v0, 30			# random.seed(time)
	syscall
	move	$a1, $a0
	li	$a0, 0
	li	$v0, 40
	syscall
	la	$a0, intro
	li	$v0, 4
	syscall
	jal	print_board
	li	$s7, 0

while:
	jal	ai_col
	move	$s0, $v0
	la	$a0, aimsg
	li	$v0, 4
	syscall
	move	$a0, $s0
	li	$v0, 1
	syscall
	li	$a0, 10
	li	$v0, 11
	syscall
	li	$s2, 'A'
	jal	drop_piece
	jal	print_board
	jal	winning_move
	la	$a0, hwin
	bnez	$v0, finish

	jal	human_col
	move	$s0, $v0
	li	$s2, 'H'
	jal	drop_piece
	jal	print_board
	jal	winning_move
	la	$a0, hwin
	bnez	$v0, finish

	addi	$s7, $s7, 2
	blt	$s7, 42, while
	la	$a0, nowin
finish:
	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

# def ai_col(): random col, move right until there is space
ai_col:
	li	$a0, 0
	li	$a1, 7
	li	$v0, 42
	syscall
ai_while:
	sll	$t0, $a0, 2
	lw	$t0, next($t0)
	bgez	$t0, ai_ret
	addi	$a0, $a0, 1
	rem	$a0, $a0, 7
	j	ai_while
ai_ret:	move	$v0, $a0
	jr	$ra

# def human_col():
human_col:
	la	$a0, prompt
	li	$v0, 4
	syscall
	li	$v0, 5
	syscall
	la	$a0, badmsg
	bltz	$v0, human_err
	bgt	$v0, 6, human_err
	sll	$t0, $v0, 2
	lw	$t0, next($t0)
	la	$a0, fullmsg
	bltz	$t0, human_err
	jr	$ra
human_err:
	li	$v0, 4
	syscall
	j	human_col

# def drop_piece(col, piece): leaves the row in s1
drop_piece:
	sll	$t0, $s0, 2
	lw	$s1, next($t0)
	addi	$t1, $s1, -1
	sw	$t1, next($t0)
	mul	$t0, $s1, 7
	add	$t0, $t0, $s0
	sb	$s2, board($t0)
	jr	$ra

# def print_board(): for row in board: print(row)
print_board:
	la	$t0, board
	addi	$t2, $t0, 42
pb_row:	la	$a0, open
	addi	$t1, $t0, 7
pb_col:	li	$v0, 4
	syscall
	lb	$a0, ($t0)
	li	$v0, 11
	syscall
	la	$a0, comma
	addi	$t0, $t0, 1
	bne	$t0, $t1, pb_col
	la	$a0, close
	li	$v0, 4
	syscall
	bne	$t0, $t2, pb_row
	jr	$ra

# def winning_move(): for dr in -1..1, for dc in -1..1, walk away from the piece
winning_move:
	li	$t0, -1
wm_dr:	li	$t1, -1
wm_dc:	or	$t2, $t0, $t1
	beqz	$t2, wm_next
	move	$t2, $s1
	move	$t3, $s0
	li	$t4, 0
wm_walk:
	bgeu	$t2, 6, wm_stop
	bgeu	$t3, 7, wm_stop
	mul	$t5, $t2, 7
	add	$t5, $t5, $t3
	lb	$t5, board($t5)
	bne	$t5, $s2, wm_stop
	add	$t2, $t2, $t0
	add	$t3, $t3, $t1
	addi	$t4, $t4, 1
	j	wm_walk
wm_stop:
	sge	$v0, $t4, 4
	bnez	$v0, wm_ret
wm_next:
	addi	$t1, $t1, 1
	ble	$t1, 1, wm_dc
	addi	$t0, $t0, 1
	ble	$t0, 1, wm_dr
wm_ret:	jr	$ra
