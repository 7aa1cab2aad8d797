# Connect 4 (graphics only, nothing goes to the console)
#
# Bitmap Display Configuration:
# - Unit width in pixels: 8
# - Unit height in pixels: 8
# - Display width in pixels: 512
# - Display height in pixels: 512
# - Base Address for Display: 0x10008000 ($gp)
#
# Also connect the Keyboard and Display MMIO Simulator.
# Keys 1-7 drop a piece.

.eqv KEYBOARD 0xffff0000
.eqv BLACK    0x000000
.eqv WHITE    0xffffff
.eqv BLUE     0x2244cc
.eqv RED      0xff2020
.eqv GREEN    0x20e040

.data
# 3x5 font, one row per byte
font:	.byte 2,6,2,2,7		# 1
	.byte 7,1,7,4,7		# 2
	.byte 7,1,7,1,7		# 3
	.byte 5,5,7,1,1		# 4
	.byte 7,4,7,1,7		# 5
	.byte 7,4,7,5,7		# 6
	.byte 7,1,1,1,1		# 7
	.byte 2,5,7,5,5		# A
	.byte 6,5,6,5,6		# B
	.byte 7,4,4,4,7		# C
	.byte 6,5,5,5,6		# D
	.byte 7,4,6,4,7		# E
	.byte 7,4,6,4,4		# F
	.byte 7,2,2,2,7		# I
	.byte 5,5,6,5,5		# K
	.byte 4,4,4,4,7		# L
	.byte 6,5,5,5,5		# N
	.byte 7,5,5,5,7		# O
	.byte 7,5,7,4,4		# P
	.byte 3,4,2,1,6		# S
	.byte 7,2,2,2,2		# T
	.byte 5,5,5,5,7		# U
	.byte 5,5,7,7,5		# W
	.byte 5,5,2,2,2		# Y
	.byte 0,0,0,0,0
chars:	.asciiz "1234567ABCDEFIKLNOPSTUWY "
t_name:	.asciiz "   CONNECT 4"
t_cols:	.asciiz " 1 2 3 4 5 6 7"
t_p1:	.asciiz "P1 TO PLAY"
t_p2:	.asciiz "P2 TO PLAY"
t_w1:	.asciiz "P1 WINS"
t_w2:	.asciiz "P2 WINS"
t_tie:	.asciiz "TIE"
t_bad:	.asciiz "BAD KEY"
t_full:	.asciiz "COL IS FULL"

.text
main:
	la $a0, t_name
	li $a1, 1
	li $a2, WHITE
	jal text
	la $a0, t_cols
	li $a1, 7
	li $a2, WHITE
	jal text
	li $a0, 1		# frame
	li $a1, 13
	li $a2, 58
	li $a3, 43
	li $v1, BLUE
	jal rect
	li $v1, BLACK
	li $s1, 0
init_r:	li $s2, 0
init_c:	jal cell
	addi $s2, $s2, 1
	bne $s2, 7, init_c
	addi $s1, $s1, 1
	bne $s1, 6, init_r
	li $s0, RED		# the colour is also the player
	li $s3, 0

next_turn:
	la $a0, t_p1
	beq $s0, RED, status
	la $a0, t_p2
status:	li $a1, 58
	move $a2, $s0
	jal text
poll:	li $t0, KEYBOARD
	lw $t1, 0($t0)
	andi $t1, $t1, 1
	bnez $t1, key
	li $v0, 32
	li $a0, 20
	syscall
	j poll
key:	lw $s2, 4($t0)
	beq $s2, 10, poll
	addi $s2, $s2, -49
	la $a0, t_bad
	bgeu $s2, 7, status
	li $s1, 5
look:	move $a0, $s1
	move $a1, $s2
	jal colour_at
	beqz $v0, found
	addi $s1, $s1, -1
	bgez $s1, look
	la $a0, t_full
	j status
found:	move $v1, $s0
	jal cell
	li $s4, 0
	li $s5, 1
	jal four
	li $s4, 1
	jal four
	li $s5, 0
	jal four
	li $s5, -1
	jal four
	addi $s3, $s3, 1
	beq $s3, 42, tie
	xori $s0, $s0, 0xdfc060	# RED <-> GREEN
	j next_turn

win:	la $a0, t_w1
	beq $s0, RED, over
	la $a0, t_w2
	j over
tie:	la $a0, t_tie
	li $s0, WHITE
over:	li $a1, 58
	move $a2, $s0
	jal text
	li $v0, 10
	syscall

# line through (s1,s2) in direction (s4,s5)
four:	move $s7, $ra
	li $s6, 1
	move $a0, $s1
	move $a1, $s2
four_a:	add $a0, $a0, $s4
	add $a1, $a1, $s5
	jal colour_at
	bne $v0, $s0, four_b
	addi $s6, $s6, 1
	j four_a
four_b:	move $a0, $s1
	move $a1, $s2
four_c:	sub $a0, $a0, $s4
	sub $a1, $a1, $s5
	jal colour_at
	bne $v0, $s0, four_d
	addi $s6, $s6, 1
	j four_c
four_d:	bge $s6, 4, win
	jr $s7

# no array, the board is read back from the screen. a0 row, a1 col
colour_at:
	li $v0, -1
	bgeu $a0, 6, ca_out
	bgeu $a1, 7, ca_out
	mul $t0, $a0, 1792
	sll $t1, $a1, 5
	add $t0, $t0, $t1
	add $t0, $t0, $gp
	lw $v0, 3596($t0)	# y 14, x 3
ca_out:	jr $ra

# fills square (s1,s2) with v1, falls into rect
cell:	sll $a0, $s2, 3
	addi $a0, $a0, 3
	mul $a1, $s1, 7
	addi $a1, $a1, 14
	li $a2, 6
	li $a3, 6
# x, y, w, h, colour in v1
rect:	sll $t0, $a1, 6
	add $t0, $t0, $a0
	sll $t0, $t0, 2
	add $t0, $t0, $gp
	move $t1, $a2
rect_x:	sw $v1, 0($t0)
	addi $t0, $t0, 4
	addi $t1, $t1, -1
	bnez $t1, rect_x
	addi $a1, $a1, 1
	addi $a3, $a3, -1
	bnez $a3, rect
	jr $ra

# a0 string, a1 y, a2 colour. wipes the line first
text:	sll $t0, $a1, 8
	add $t0, $t0, $gp
	addi $t1, $t0, 1280
wipe:	addi $t1, $t1, -4
	sw $zero, 0($t1)
	bne $t1, $t0, wipe
letter:	lb $t1, 0($a0)
	beqz $t1, text_done
	li $t2, -1
search:	addi $t2, $t2, 1
	lb $t3, chars($t2)
	bne $t3, $t1, search
	mul $t2, $t2, 5
	move $t4, $t0
	li $t5, 5
glyph:	lb $t3, font($t2)
	andi $t6, $t3, 4
	beqz $t6, px2
	sw $a2, 0($t4)
px2:	andi $t6, $t3, 2
	beqz $t6, px3
	sw $a2, 4($t4)
px3:	andi $t6, $t3, 1
	beqz $t6, px4
	sw $a2, 8($t4)
px4:	addi $t4, $t4, 256
	addi $t2, $t2, 1
	addi $t5, $t5, -1
	bnez $t5, glyph
	addi $t0, $t0, 16
	addi $a0, $a0, 1
	j letter
text_done:
	jr $ra
