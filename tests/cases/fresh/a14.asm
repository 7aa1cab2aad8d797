# Connect Four - (student)
# Tools > Bitmap Display: unit width 16, unit height 16,
# display width 512, display height 512, base address 0x10008000 ($gp)
.data
state:	.space 42
	.space 22
fill:	.word 0:8
colors:	.word 0x00FFFFFF, 0x00FF0000, 0x0000C000
greet:	.asciiz "Let's play Connect Four! The board is on the bitmap display.\nFour squares in a line wins.\n"
askR:	.asciiz "RED, type a column 0-6: "
askG:	.asciiz "GREEN, type a column 0-6: "
badC:	.asciiz "Bad column.\n"
fullC:	.asciiz "That one is filled up.\n"
winR:	.asciiz "RED WINS\n"
winG:	.asciiz "GREEN WINS\n"
none:	.asciiz "DRAW\n"
.text
MAIN:	LI $v0, 4
	LA $a0, greet
	SYSCALL
	JAL BACKDROP
	JAL REPAINT
	LI $s0, 1
	LI $s1, 0
TURN:	LA $a0, askR
	BEQ $s0, 1, ASK
	LA $a0, askG
ASK:	LI $v0, 4
	SYSCALL
	LI $v0, 5
	SYSCALL
	MOVE $s2, $v0
	LA $a0, badC
	BGT $s2, 6, COMPLAIN
	SLL $t0, $s2, 2
	LW $s3, fill($t0)
	LA $a0, fullC
	BEQ $s3, 6, COMPLAIN
	ADDI $t1, $s3, 1
	SW $t1, fill($t0)
	MUL $t1, $s3, 7
	ADD $t1, $t1, $s2
	SB $s0, state($t1)
	JAL REPAINT
	JAL ROWCHECK
	JAL COLCHECK
	JAL DIAGCHECK
	XORI $s0, $s0, 3
	ADDI $s1, $s1, 1
	BLT $s1, 42, TURN
	LA $a0, none
	J STOP
COMPLAIN:
	LI $v0, 4
	SYSCALL
	J TURN
WIN:	LA $a0, winR
	BEQ $s0, 1, STOP
	LA $a0, winG
STOP:	LI $v0, 4
	SYSCALL
	LI $v0, 10
	SYSCALL

ROWCHECK:
	MUL $t0, $s3, 7
	ADDI $t1, $t0, 7
RC0:	LI $t2, 0
RC1:	BEQ $t0, $t1, RC2
	LB $t3, state($t0)
	ADDI $t0, $t0, 1
	BNE $t3, $s0, RC0
	ADDI $t2, $t2, 1
	BLT $t2, 4, RC1
	J WIN
RC2:	JR $ra

COLCHECK:
	LI $t0, 0
CC0:	LI $t2, 0
CC1:	BGE $t0, 5, CC2
	MUL $t1, $t0, 7
	ADD $t1, $t1, $s2
	LB $t3, state($t1)
	ADDI $t0, $t0, 1
	BNE $t3, $s0, CC0
	ADDI $t2, $t2, 1
	BLT $t2, 4, CC1
	J WIN
CC2:	JR $ra

DIAGCHECK:
	LI $t4, 1
DC0:	LI $t0, 0
	MUL $t1, $s3, $t4
	SUB $t1, $s2, $t1
	LI $t2, 0
DC1:	BGEU $t1, 7, DC2
	MUL $t3, $t0, 7
	ADD $t3, $t3, $t1
	LB $t3, state($t3)
	BNE $t3, $s0, DC2
	ADDI $t2, $t2, 1
	BEQ $t2, 4, WIN
	J DC3
DC2:	LI $t2, 0
DC3:	ADD $t1, $t1, $t4
	ADDI $t0, $t0, 1
	BLT $t0, 6, DC1
	NEG $t4, $t4
	BLTZ $t4, DC0
	JR $ra

BACKDROP:
	MOVE $t0, $gp
	ADDI $t1, $gp, 4096
	LI $t2, 0x000000AA
BD1:	SW $t2, 0($t0)
	ADDI $t0, $t0, 4
	BNE $t0, $t1, BD1
	JR $ra

REPAINT:
	LI $t0, 0
	LI $t5, 7
RP1:	DIV $t0, $t5
	MFLO $t1
	MFHI $t2
	SLL $t1, $t1, 9
	SLL $t2, $t2, 4
	ADDI $t3, $gp, 3208
	SUB $t3, $t3, $t1
	ADD $t3, $t3, $t2
	LB $t4, state($t0)
	SLL $t4, $t4, 2
	LW $t4, colors($t4)
	SW $t4, 0($t3)
	SW $t4, 4($t3)
	SW $t4, 8($t3)
	SW $t4, 128($t3)
	SW $t4, 132($t3)
	SW $t4, 136($t3)
	SW $t4, 256($t3)
	SW $t4, 260($t3)
	SW $t4, 264($t3)
	ADDI $t0, $t0, 1
	BLT $t0, 42, RP1
	JR $ra
