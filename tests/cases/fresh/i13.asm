# connect four w/ bitmasks + undo
# each player has 6 bytes, one per row, bit n = column n
# every player gets ONE undo per game

.data
xs:	.byte 0,0,0,0,0,0,0,0,0
os:	.byte 0,0,0,0,0,0,0,0,0
undos:	.byte 1,1
banner:	.asciiz "~ connect four ~\nfour in a line wins. you each get one undo, use it wisely\n"
blank:	.asciiz "___ "
xtok:	.asciiz "X "
otok:	.asciiz "O "
rowlbl:	.asciiz " <- row "
under:	.asciiz "^0  ^1  ^2  ^3  ^4  ^5  ^6\n"
q:	.asciiz " to move: "
undoq:	.asciiz "undo that move? (y/n) "
undone:	.asciiz "\nok, taken back\n"
huh:	.asciiz "no such column\n"
stuffed: .asciiz "column's full\n"
yay:	.asciiz " wins, gg\n"
meh:	.asciiz "draw, gg\n"

.text
main:	la $a0 banner
	li $v0 4
	syscall
	li $s0 0		# 0 = X, 1 = O
	li $s1 0
	jal dump
top:	mul $s2 $s0 9
	la $s2 xs($s2)
	jal who
	la $a0 q
	li $v0 4
	syscall
	li $v0 5
	syscall
	sltiu $t0 $v0 7
	la $a0 huh
	beqz $t0 moan
	li $s3 1
	sllv $s3 $s3 $v0
	li $t0 0
seek:	lb $t1 xs($t0)
	lb $t2 os($t0)
	or $t1 $t1 $t2
	and $t1 $t1 $s3
	beqz $t1 got
	addi $t0 $t0 1
	bne $t0 6 seek
	la $a0 stuffed
moan:	li $v0 4
	syscall
	j top
got:	add $s4 $s2 $t0
	lb $t1 ($s4)
	or $t1 $t1 $s3
	sb $t1 ($s4)
	jal dump

	move $t9 $s2
	addi $t8 $s2 6
chk:	lb $t0 0($t9)
	lb $t1 1($t9)
	lb $t2 2($t9)
	lb $t3 3($t9)
	srl $t4 $t0 1		# -
	and $t4 $t4 $t0
	srl $t5 $t4 2
	and $t7 $t4 $t5
	and $t4 $t0 $t1		# |
	and $t4 $t4 $t2
	and $t4 $t4 $t3
	or $t7 $t7 $t4
	srl $t4 $t3 1		# /
	and $t4 $t4 $t2
	srl $t4 $t4 1
	and $t4 $t4 $t1
	srl $t4 $t4 1
	and $t4 $t4 $t0
	or $t7 $t7 $t4
	sll $t4 $t3 1		# the other one
	and $t4 $t4 $t2
	sll $t4 $t4 1
	and $t4 $t4 $t1
	sll $t4 $t4 1
	and $t4 $t4 $t0
	or $t7 $t7 $t4
	bnez $t7 win
	addi $t9 $t9 1
	bne $t9 $t8 chk
	la $a0 meh
	beq $s1 41 out

	lb $t0 undos($s0)
	beqz $t0 keep
	la $a0 undoq
	li $v0 4
	syscall
	li $v0 12
	syscall
	beq $v0 'y' undo
	li $a0 10
	li $v0 11
	syscall
keep:	addi $s1 $s1 1
	xori $s0 $s0 1
	j top
undo:	sb $0 undos($s0)
	lb $t1 ($s4)
	xor $t1 $t1 $s3
	sb $t1 ($s4)
	la $a0 undone
	li $v0 4
	syscall
	jal dump
	j top
win:	jal who
	la $a0 yay
out:	li $v0 4
	syscall
	li $v0 10
	syscall

who:	mul $a0 $s0 -9
	addi $a0 $a0 'X'
	li $v0 11
	syscall
	jr $ra

dump:	li $t0 5
	li $a0 10
	li $v0 11
	syscall
du1:	li $t1 1
	li $v0 4
du2:	lb $t2 xs($t0)
	and $t2 $t2 $t1
	la $a0 xtok
	bnez $t2 du3
	lb $t2 os($t0)
	and $t2 $t2 $t1
	la $a0 otok
	bnez $t2 du3
	la $a0 blank
du3:	syscall
	sll $t1 $t1 1
	bne $t1 128 du2
	la $a0 rowlbl
	syscall
	move $a0 $t0
	li $v0 1
	syscall
	li $a0 10
	li $v0 11
	syscall
	addi $t0 $t0 -1
	bgez $t0 du1
	la $a0 under
	li $v0 4
	syscall
	jr $ra
