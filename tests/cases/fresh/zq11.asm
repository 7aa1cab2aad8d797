#-----------------------------------------------------------
# FOUR UP  (arcade cabinet version)
# Input comes from the Keyboard and Display MMIO Simulator,
# so connect that tool first. Output goes to the console.
# In a game: 1-7 drop, R resign, C position code.
#-----------------------------------------------------------
.data
wins:		.word 0, 0, 0
resigned:	.word 0
awards:		.word 0
soundOn:	.word 1
opener:		.word 1
stacks:		.byte 0:56		# 8 bytes per column, byte 7 = height
marks:		.ascii ".12"
axes:		.byte 1,0, 0,1, 1,1, 1,-1
title:		.asciiz "\n<<< F O U R   U P >>>\nTwo players. Stack four of your number in a line.\n"
menuText:	.asciiz "\n[P] play   [O] options   [T] stats   [Q] quit\n"
optText1:	.asciiz "\nOPTIONS\n[1] sound: "
optText2:	.asciiz "\n[2] first move: player "
optText3:	.asciiz "\n[B] back\n"
statText1:	.asciiz "\nSTATS\nP1 victories: "
statText2:	.asciiz "\nP2 victories: "
statText3:	.asciiz "\nties: "
statText4:	.asciiz "\nresignations: "
ruler:		.asciiz "---------------\n 1 2 3 4 5 6 7\n"
pText:		.asciiz "PLAYER "
goText:		.asciiz " - press 1-7 (R resign, C code)\n"
badText:	.asciiz "Wrong key!\n"
fullText:	.asciiz "Column full!\n"
winText:	.asciiz " WINS\n"
tieText:	.asciiz "TIE GAME\n"
resText:	.asciiz "Resignation accepted.\n"
codeText:	.asciiz "Position code: "
awardText:	.asciiz "** Achievement: "
award1:		.asciiz "Speedrun **\n"
award2:		.asciiz "Marathon **\n"
award4:		.asciiz "Top Shelf **\n"

.text
main:
	la $a0, title
	jal text
attract:
	la $a0, menuText
	jal text
attractKey:
	jal getch
	beq $v0, 'p', play
	beq $v0, 'o', options
	beq $v0, 't', stats
	bne $v0, 'q', attractKey
	li $v0, 10
	syscall

options:
	la $a0, optText1
	lw $a1, soundOn
	jal field
	la $a0, optText2
	lw $a1, opener
	jal field
	la $a0, optText3
	jal text
	jal getch
	beq $v0, 'b', attract
	beq $v0, '2', optOpener
	bne $v0, '1', options
	lw $t0, soundOn
	xori $t0, $t0, 1
	sw $t0, soundOn
	j options
optOpener:
	lw $t0, opener
	xori $t0, $t0, 3
	sw $t0, opener
	j options

stats:
	la $a0, statText1
	lw $a1, wins+4
	jal field
	la $a0, statText2
	lw $a1, wins+8
	jal field
	la $a0, statText3
	lw $a1, wins
	jal field
	la $a0, statText4
	lw $a1, resigned
	jal field
	j attract

# s0 player, s1 pieces, s2 column, s3 row
play:
	li $t0, 0
playClear:
	sw $zero, stacks($t0)
	addi $t0, $t0, 4
	blt $t0, 56, playClear
	lw $s0, opener
	li $s1, 0
	jal paint
playAsk:
	la $a0, pText
	move $a1, $s0
	jal field
	la $a0, goText
	jal text
playKey:
	jal getch
	beq $v0, 10, playKey
	beq $v0, 'r', playResign
	beq $v0, 'c', playCode
	subi $s2, $v0, '1'
	la $a0, badText
	bgeu $s2, 7, playError
	sll $t0, $s2, 3
	lb $s3, stacks+7($t0)
	la $a0, fullText
	beq $s3, 6, playError
	jal pushPiece
	jal paint
	jal judge
	bnez $v0, playFour
	beq $s1, 42, playTie
	xori $s0, $s0, 3
	j playAsk
playError:
	jal text
	j playAsk
playCode:
	jal positionCode
	j playAsk
playResign:
	la $a0, resText
	jal text
	lw $t0, resigned
	addi $t0, $t0, 1
	sw $t0, resigned
	xori $s0, $s0, 3
	j playWin
playFour:
	bgt $s1, 8, playLong
	li $a1, 1
	la $a2, award1
	jal unlock
playLong:
	blt $s1, 36, playWin
	li $a1, 2
	la $a2, award2
	jal unlock
playWin:
	la $a0, pText
	move $a1, $s0
	jal field
	la $a0, winText
	j playEnd
playTie:
	li $s0, 0
	la $a0, tieText
playEnd:
	jal text
	sll $t0, $s0, 2
	lw $t1, wins($t0)
	addi $t1, $t1, 1
	sw $t1, wins($t0)
	j attract

#--- pushPiece: puts the piece on stack s2 -----------------
pushPiece:
	sll $t0, $s2, 3
	add $t1, $t0, $s3
	sb $s0, stacks($t1)
	addi $t1, $s3, 1
	sb $t1, stacks+7($t0)
	addi $s1, $s1, 1
	lw $t0, soundOn
	beqz $t0, pushAward
	addi $a0, $s3, 60
	li $a1, 120
	li $a2, 80
	li $a3, 90
	li $v0, 31
	syscall
pushAward:
	li $t0, 0			# Top Shelf: the three middle columns are full
	li $t1, 16
pushCount:
	lb $t2, stacks+7($t1)
	add $t0, $t0, $t2
	addi $t1, $t1, 8
	ble $t1, 32, pushCount
	blt $t0, 18, pushDone
	li $a1, 4
	la $a2, award4
	jal unlock
pushDone:
	jr $ra

#--- unlock: award bit a1, name a2 -------------------------
unlock:
	lw $t0, awards
	and $t1, $t0, $a1
	bnez $t1, unlockDone
	or $t0, $t0, $a1
	sw $t0, awards
	li $v0, 4
	la $a0, awardText
	syscall
	move $a0, $a2
	syscall
unlockDone:
	jr $ra

#--- judge: v0 = 1 if the last piece made four -------------
judge:
	addi $sp, $sp, -4
	sw $ra, ($sp)
	li $s4, 0
judgeAxis:
	lb $a0, axes($s4)
	lb $a1, axes+1($s4)
	li $v1, 1
	jal ray
	neg $a0, $a0
	neg $a1, $a1
	jal ray
	li $v0, 1
	bge $v1, 4, judgeDone
	addi $s4, $s4, 2
	blt $s4, 8, judgeAxis
	li $v0, 0
judgeDone:
	lw $ra, ($sp)
	addi $sp, $sp, 4
	jr $ra

ray:
	move $t0, $s2
	move $t1, $s3
rayStep:
	add $t0, $t0, $a0
	add $t1, $t1, $a1
	bgeu $t0, 7, rayDone
	bgeu $t1, 6, rayDone
	sll $t2, $t0, 3
	add $t2, $t2, $t1
	lb $t2, stacks($t2)
	bne $t2, $s0, rayDone
	addi $v1, $v1, 1
	j rayStep
rayDone:
	jr $ra

#--- positionCode: each column as a base 3 number ----------
positionCode:
	li $v0, 4
	la $a0, codeText
	syscall
	li $t0, 0
codeColumn:
	li $a0, 0
	addi $t1, $t0, 5
codeDigit:
	mul $a0, $a0, 3
	lb $t2, stacks($t1)
	add $a0, $a0, $t2
	subi $t1, $t1, 1
	bge $t1, $t0, codeDigit
	li $v0, 1
	syscall
	li $v0, 11
	li $a0, '/'
	syscall
	addi $t0, $t0, 8
	blt $t0, 56, codeColumn
	li $a0, 10
	syscall
	jr $ra

paint:
	li $v0, 11
	li $a0, 10
	syscall
	li $t0, 5
paintRow:
	move $t1, $t0
paintCell:
	li $a0, ' '
	syscall
	lb $t2, stacks($t1)
	lb $a0, marks($t2)
	syscall
	addi $t1, $t1, 8
	blt $t1, 56, paintCell
	li $a0, 10
	syscall
	subi $t0, $t0, 1
	bgez $t0, paintRow
	la $a0, ruler
text:
	li $v0, 4
	syscall
	jr $ra

field:
	li $v0, 4
	syscall
	move $a0, $a1
	li $v0, 1
	syscall
	jr $ra

getch:
	lui $t0, 0xffff
getchWait:
	lw $t1, 0($t0)
	andi $t1, $t1, 1
	bnez $t1, getchRead
	li $v0, 32			# don't burn the CPU
	li $a0, 20
	syscall
	j getchWait
getchRead:
	lw $v0, 4($t0)
	blt $v0, 'A', getchDone
	ori $v0, $v0, 32
getchDone:
	jr $ra
