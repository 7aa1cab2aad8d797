#************************************************************
#                    G E M   D R O P
#  Bitmap Display settings
#     Unit Width: 4          Unit Height: 4
#     Display Width: 512     Display Height: 256
#     Base address: 0x10010000 (static data)
#************************************************************
		.data
canvas:		.space	32768			# 128 x 64
vault:		.word	0:42			# vault[col*6 + level]
filled:		.word	0:7
points:		.word	0, 0, 0
gemBody:	.word	0, 0x00E0115F, 0x00E0115F
gemGlint:	.word	0, 0x00FF9EC4, 0x00FF9EC4
# windows: first col, last col, first level, last level, byte stride
windows:	.word	0,6,0,2,4,  0,3,0,5,24,  0,3,0,2,28,  0,3,3,5,20
cup:		.ascii	"#########"
		.ascii	"# ##### #"
		.ascii	"# ##### #"
		.ascii	" ####### "
		.ascii	"   ###   "
		.ascii	"    #    "
		.ascii	"  #####  "
strRules:	.asciiz	"GEM DROP\nDrop gems into the lattice. The first to line up four earns a point.\nPlayer 1 has rubies, player 2 has emeralds.\n"
strPlayer:	.asciiz	"Player "
strColumn:	.asciiz	" - column (0-6): "
strWins:	.asciiz	" wins this round!\n"
strDraw:	.asciiz	"The lattice is full. This round is a draw.\n"
strAgain:	.asciiz	"Rematch? (1 = yes, 0 = no): "
strBye:		.asciiz	"Thanks for playing Gem Drop.\n"

		.text
main:		la	$a0, strRules
		li	$v0, 4
		syscall

newRound:	la	$t0, vault
		la	$t1, points
wipeVault:	sw	$zero, 0($t0)		# vault and filled
		addi	$t0, $t0, 4
		bne	$t0, $t1, wipeVault
		li	$s0, 1
		li	$s1, 0
		li	$a1, 0
		li	$a2, 128
		li	$a3, -99
		jal	paintStrip
		jal	paintPips

getMove:	jal	printPlayer
		la	$a0, strColumn
		li	$v0, 4
		syscall
		li	$v0, 5
		syscall
		move	$s2, $v0
		bltz	$s2, getMove
		bgt	$s2, 6, getMove
		sll	$t0, $s2, 2
		lw	$s3, filled($t0)
		beq	$s3, 6, getMove
		addi	$t1, $s3, 1
		sw	$t1, filled($t0)
		jal	dropGem
		addi	$s1, $s1, 1
		jal	findFour
		bnez	$v0, roundWon
		beq	$s1, 42, roundDrawn
		xori	$s0, $s0, 3
		j	getMove

roundWon:	jal	printPlayer
		sll	$t0, $s0, 2
		lw	$t1, points($t0)
		addi	$t1, $t1, 1
		sw	$t1, points($t0)
		lw	$s4, gemBody($t0)
		la	$a0, strWins
		j	roundOver
roundDrawn:	li	$s4, 0x00909090
		la	$a0, strDraw
roundOver:	li	$v0, 4
		syscall
		li	$a0, 2000
		li	$v0, 32
		syscall
		jal	trophyScreen
		jal	paintPips
		la	$a0, strAgain
		li	$v0, 4
		syscall
		li	$v0, 5
		syscall
		beq	$v0, 1, newRound
		la	$a0, strBye
		li	$v0, 4
		syscall
		li	$v0, 10
		syscall

printPlayer:	la	$a0, strPlayer
		li	$v0, 4
		syscall
		move	$a0, $s0
		li	$v0, 1
		syscall
		jr	$ra

#------------------------------------------------------------
# dropGem: accelerate down column s2 to level s3, hop, settle
#------------------------------------------------------------
dropGem:	addi	$sp, $sp, -4
		sw	$ra, 0($sp)
		mul	$a1, $s2, 9
		addi	$a1, $a1, 32
		addi	$a2, $a1, 9
		mul	$s6, $s3, -9
		addi	$s6, $s6, 58		# resting centre
		li	$a3, 2
		li	$s5, 0			# speed
		li	$s7, 0			# has bounced
dropStep:	jal	paintStrip
		li	$a0, 30
		li	$v0, 32
		syscall
		addi	$s5, $s5, 1
		add	$a3, $a3, $s5
		blt	$a3, $s6, dropStep
		move	$a3, $s6
		bnez	$s7, dropDone
		li	$s7, 1
		li	$s5, -3
		j	dropStep
dropDone:	mul	$t0, $s2, 6
		add	$t0, $t0, $s3
		sll	$t0, $t0, 2
		sw	$s0, vault($t0)
		li	$a3, -99
		jal	paintStrip
		lw	$ra, 0($sp)
		addi	$sp, $sp, 4
		jr	$ra

#------------------------------------------------------------
# paintStrip: repaint x = a1..a2-1, falling gem centred at y = a3
#------------------------------------------------------------
paintStrip:	move	$t0, $a1
		li	$t9, 9
stripX:		li	$t1, 0
stripY:		mul	$t8, $t1, 0x00020200	# sky
		addi	$t8, $t8, 0x002870E8
		addi	$t2, $t0, -32
		bgeu	$t2, 63, stripPut
		div	$t2, $t9
		mflo	$t2			# column
		mfhi	$t3
		addi	$t3, $t3, -4		# dx
		abs	$t4, $t3
		blt	$t1, 9, stripLoose
		div	$t1, $t9
		mflo	$t5
		mfhi	$t6
		addi	$t6, $t6, -4
		abs	$t7, $t6
		add	$t7, $t7, $t4
		bgt	$t5, 6, stripBar
		bgt	$t7, 3, stripBar
		mul	$t2, $t2, 6
		addi	$t2, $t2, 6
		sub	$t2, $t2, $t5
		sll	$t2, $t2, 2
		lw	$t2, vault($t2)
		bnez	$t2, stripGem
stripLoose:	sub	$t6, $t1, $a3
		abs	$t7, $t6
		add	$t7, $t7, $t4
		bgt	$t7, 3, stripPut
		move	$t2, $s0
stripGem:	sll	$t2, $t2, 2
		lw	$t8, gemBody($t2)
		and	$t6, $t6, $t3
		bgez	$t6, stripPut
		lw	$t8, gemGlint($t2)	# upper left facet
		j	stripPut
stripBar:	li	$t8, 0x003A2C18
stripPut:	sll	$t2, $t1, 7
		add	$t2, $t2, $t0
		sll	$t2, $t2, 2
		sw	$t8, canvas($t2)
		addi	$t1, $t1, 1
		blt	$t1, 64, stripY
		addi	$t0, $t0, 1
		blt	$t0, $a2, stripX
		jr	$ra

#------------------------------------------------------------
# paintPips: one gold pip per point, player 1 left, player 2 right
#------------------------------------------------------------
paintPips:	li	$t3, 0x00FFD700
		li	$t4, 4
		li	$t5, 2104
pipSide:	lw	$t0, points($t4)
		move	$t1, $t5
pipNext:	beqz	$t0, pipEnd
		bgt	$t1, 31000, pipEnd
		la	$t2, canvas($t1)
		sw	$t3, 0($t2)
		sw	$t3, 4($t2)
		sw	$t3, 512($t2)
		sw	$t3, 516($t2)
		addi	$t1, $t1, 2048
		addi	$t0, $t0, -1
		j	pipNext
pipEnd:		addi	$t5, $t5, 392
		addi	$t4, $t4, 4
		ble	$t4, 8, pipSide
		jr	$ra

#------------------------------------------------------------
# trophyScreen: the cup, 4x size, in colour s4
#------------------------------------------------------------
trophyScreen:	li	$t0, 0
trophyPx:	li	$t8, 0x00140A24
		andi	$t1, $t0, 127
		srl	$t2, $t0, 7
		addi	$t1, $t1, -46
		addi	$t2, $t2, -18
		bgeu	$t1, 36, trophyPut
		bgeu	$t2, 28, trophyPut
		srl	$t1, $t1, 2
		srl	$t2, $t2, 2
		mul	$t2, $t2, 9
		add	$t2, $t2, $t1
		lb	$t2, cup($t2)
		beq	$t2, 32, trophyPut
		move	$t8, $s4
trophyPut:	sll	$t1, $t0, 2
		sw	$t8, canvas($t1)
		addi	$t0, $t0, 1
		blt	$t0, 8192, trophyPx
		jr	$ra

#------------------------------------------------------------
# findFour: AND the four cells of every window together
#------------------------------------------------------------
findFour:	la	$t0, windows
		addi	$t9, $t0, 80
fourKind:	lw	$t1, 0($t0)
		lw	$t5, 16($t0)
fourCol:	lw	$t2, 8($t0)
fourLevel:	mul	$t3, $t1, 6
		add	$t3, $t3, $t2
		sll	$t3, $t3, 2
		li	$v0, 3
		li	$t6, 4
fourCell:	lw	$t4, vault($t3)
		and	$v0, $v0, $t4
		add	$t3, $t3, $t5
		addi	$t6, $t6, -1
		bnez	$t6, fourCell
		bnez	$v0, fourExit
		addi	$t2, $t2, 1
		lw	$t4, 12($t0)
		ble	$t2, $t4, fourLevel
		addi	$t1, $t1, 1
		lw	$t4, 4($t0)
		ble	$t1, $t4, fourCol
		addi	$t0, $t0, 20
		bne	$t0, $t9, fourKind
fourExit:	jr	$ra
