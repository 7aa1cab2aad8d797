# Tabletop Connect Four
#
# Needs two tools, both connected to MIPS:
#   Bitmap Display - unit 4x4, 512x512, base 0x10040000 (heap)
#   Keyboard and Display MMIO Simulator - type 1..7 in the lower box
#
# s0 player   s1 column (1-7)   s2 row (1-6, 1 on top)   s3 discs used

.eqv KEY_READY 0xffff0000
.eqv KEY_DATA  0xffff0004
.eqv WALL      0xe8dcc4
.eqv PLASTIC   0x1c4fd0

.data
# 8 bytes a row; -1 is the edge, shared by the right side and the next left
slots:	.byte -1,-1,-1,-1,-1,-1,-1,-1
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1, 0, 0, 0, 0, 0, 0, 0
	.byte -1,-1,-1,-1,-1,-1,-1,-1,-1
# face, rim
looks:	.word WALL, WALL, 0xe02020, 0x901010, 0xffd000, 0xb08800
# x, y, width, height, colour
scene:	.word 0,0,128,108,WALL
	.word 0,108,128,14,0xa86c38
	.word 0,122,128,6,0x70441e
	.word 18,114,102,4,0x7c4e26
	.word 13,19,102,88,PLASTIC
	.word 10,60,4,54,0x12358f
	.word 114,60,4,54,0x12358f
	.word 5,113,14,3,0x12358f
	.word 109,113,14,3,0x12358f
	.word -1
t_intro: .asciiz "Tabletop Connect Four\nType 1-7 in the MMIO keyboard to drop the disc that hovers over the board.\nFour in a row wins.\n"
t_red:	.asciiz "Red"
t_yel:	.asciiz "Yellow"
t_turn:	.asciiz "'s turn\n"
t_key:	.asciiz "Only the keys 1 to 7 work.\n"
t_full:	.asciiz "That column is full!\n"
t_won:	.asciiz " wins!\n"
t_tie:	.asciiz "Out of discs - a tie.\n"

.text
main:
	la $a0, t_intro
	jal print
	jal draw_room
	li $s0, 1
	li $s3, 0
main.turn:
	li $a0, 4
	li $a1, 0
	move $a2, $s0
	jal draw_disc
	jal print_name
	la $a0, t_turn
	jal print
	jal get_column
	li $a0, 4
	li $a1, 0
	li $a2, 0
	jal draw_disc
	jal let_fall
	addi $s3, $s3, 1
	jal check_lines
	bnez $v0, main.won
	xori $s0, $s0, 3
	blt $s3, 42, main.turn
	la $a0, t_tie
	j main.last
main.won:
	jal strike
	jal print_name
	la $a0, t_won
main.last:
	jal print
	li $v0, 10
	syscall

print_name:
	la $a0, t_red
	beq $s0, 1, print
	la $a0, t_yel
print:
	li $v0, 4
	syscall
	jr $ra

# waits for a playable column and leaves it in s1
get_column:
	lw $t0, KEY_READY
	andi $t0, $t0, 1
	beqz $t0, get_column
	lw $t0, KEY_DATA
	beq $t0, 10, get_column
	addi $s1, $t0, -48
	blt $s1, 1, get_column.key
	bgt $s1, 7, get_column.key
	lb $t0, slots+8($s1)
	bnez $t0, get_column.full
	jr $ra
get_column.key:
	la $a0, t_key
	li $v0, 4
	syscall
	j get_column
get_column.full:
	la $a0, t_full
	jal print
	j get_column

# moves the disc down a row at a time and records where it stops
let_fall:
	addi $sp, $sp, -4
	sw $ra, ($sp)
	li $s2, 0
let_fall.step:
	move $a0, $s1
	move $a1, $s2
	move $a2, $s0
	jal draw_disc
	li $a0, 45
	li $v0, 32
	syscall
	sll $t0, $s2, 3
	add $s4, $t0, $s1
	lb $t1, slots+8($s4)
	bnez $t1, let_fall.stop
	move $a0, $s1
	move $a1, $s2
	li $a2, 0
	jal draw_disc
	addi $s2, $s2, 1
	j let_fall.step
let_fall.stop:
	sb $s0, slots($s4)
	bne $s2, 1, let_fall.out
	move $a0, $s1			# tidy up the trail
	addi $a1, $s2, 1
	li $a2, 0
	jal draw_disc
let_fall.out:
	lw $ra, ($sp)
	addi $sp, $sp, 4
	jr $ra

# v0 = 1 if the disc at s4 made a line; s5 and s6 are its two ends
check_lines:
	addi $sp, $sp, -4
	sw $ra, ($sp)
	li $a0, 1
	jal measure
	bnez $v0, check_lines.out
	li $a0, 8
	jal measure
	bnez $v0, check_lines.out
	li $a0, 7
	jal measure
	bnez $v0, check_lines.out
	li $a0, 9
	jal measure
check_lines.out:
	lw $ra, ($sp)
	addi $sp, $sp, 4
	jr $ra

measure:
	addi $sp, $sp, -4
	sw $ra, ($sp)
	jal ray
	move $t1, $v0
	move $s5, $v1
	neg $a0, $a0
	jal ray
	move $s6, $v1
	add $t1, $t1, $v0
	sge $v0, $t1, 3
	lw $ra, ($sp)
	addi $sp, $sp, 4
	jr $ra

# v0 = matching discs beyond s4 in steps of a0, v1 = the last of them
ray:
	li $v0, 0
	move $v1, $s4
ray.next:
	add $t0, $v1, $a0
	lb $t2, slots($t0)
	bne $t2, $s0, ray.end
	move $v1, $t0
	addi $t1, $v0, 1
	move $v0, $t1
	j ray.next
ray.end:
	jr $ra

# white line from the centre of slot s5 to the centre of slot s6
strike:
	andi $t0, $s5, 7
	srl $t1, $s5, 3
	andi $t2, $s6, 7
	srl $t3, $s6, 3
	sub $t2, $t2, $t0
	sub $t3, $t3, $t1
	mul $t0, $t0, 14
	mul $t1, $t1, 14
	li $t4, 0
	li $t7, 0xffffff
strike.dot:
	mul $t5, $t2, $t4
	sra $t5, $t5, 3
	add $t5, $t5, $t0
	mul $t6, $t3, $t4
	sra $t6, $t6, 3
	add $t6, $t6, $t1
	sll $t6, $t6, 7
	add $t6, $t6, $t5
	sll $t6, $t6, 2
	addi $t6, $t6, 0x10041a1c
	sw $t7, 0($t6)
	sw $t7, 4($t6)
	sw $t7, 512($t6)
	sw $t7, 516($t6)
	addi $t4, $t4, 1
	ble $t4, 112, strike.dot
	jr $ra

# a0 column, a1 row (0 = hovering), a2 look
draw_disc:
	mul $t0, $a0, 14
	addi $t0, $t0, 8
	mul $t1, $a1, 14
	addi $t1, $t1, 14
	bnez $a1, draw_disc.go
	li $t1, 10
draw_disc.go:
	sll $t2, $a2, 3
	li $t3, -5
draw_disc.y:
	li $t4, -5
draw_disc.x:
	mul $t5, $t3, $t3
	mul $t6, $t4, $t4
	add $t5, $t5, $t6
	bgt $t5, 30, draw_disc.skip
	lw $t7, looks($t2)
	blt $t5, 17, draw_disc.put
	lw $t7, looks+4($t2)
draw_disc.put:
	add $t5, $t1, $t3
	sll $t5, $t5, 7
	add $t5, $t5, $t0
	add $t5, $t5, $t4
	sll $t5, $t5, 2
	sw $t7, 0x10040000($t5)
draw_disc.skip:
	addi $t4, $t4, 1
	ble $t4, 5, draw_disc.x
	addi $t3, $t3, 1
	ble $t3, 5, draw_disc.y
	jr $ra

draw_room:
	addi $sp, $sp, -4
	sw $ra, ($sp)
	la $t9, scene
draw_room.rect:
	lw $t1, 4($t9)
	lw $t3, 12($t9)
	lw $t4, 16($t9)
draw_room.line:
	lw $t0, 0($t9)
	lw $t2, 8($t9)
	sll $t5, $t1, 7
	add $t5, $t5, $t0
	sll $t5, $t5, 2
draw_room.px:
	sw $t4, 0x10040000($t5)
	addi $t5, $t5, 4
	addi $t2, $t2, -1
	bgtz $t2, draw_room.px
	addi $t1, $t1, 1
	addi $t3, $t3, -1
	bgtz $t3, draw_room.line
	addi $t9, $t9, 20
	lw $t0, ($t9)
	bgez $t0, draw_room.rect
	li $a2, 0
	li $a1, 6
draw_room.row:
	li $a0, 7
draw_room.hole:
	jal draw_disc
	addi $a0, $a0, -1
	bgtz $a0, draw_room.hole
	addi $a1, $a1, -1
	bgtz $a1, draw_room.row
	lw $ra, ($sp)
	addi $sp, $sp, 4
	jr $ra
