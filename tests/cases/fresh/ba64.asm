# ============================================
#   Coin Drop (Connect Four on 8 x 7)
# ============================================
# Bitmap Display Configuration:
# - Unit width in pixels: 4
# - Unit height in pixels: 4
# - Display width in pixels: 512
# - Display height in pixels: 256
# - Base Address for Display: 0x10008000 ($gp)
#
# There is no board array: we read the middle pixel of a tile back.

.eqv TILE_X   32        # bytes to the next tile on the right
.eqv TILE_Y   4096      # bytes to the next tile below
.eqv ORIGIN   2176      # tile (0,0) is at x=32, y=4
.eqv MIDDLE   2064      # pixel (4,4) of a tile
.eqv NIGHT    0x0b1026

.macro say(%text)
	.data
str:	.asciiz %text
	.text
	la	$a0, str
	li	$v0, 4
	syscall
.end_macro
.macro number(%r)
	move	$a0, %r
	li	$v0, 1
	syscall
.end_macro

.data
inks:	.word 0x6a1b9a, 0x4a126c, NIGHT, 0xffc400, 0xfff3b0, 0xa87b00, 0xb0bec5, 0xffffff, 0x62727b
keys:	.asciiz "#= Gg,Ss."
empty:	.ascii "###==###"
	.ascii "##    ##"
	.ascii "#      #"
	.ascii "=      ="
	.ascii "=      ="
	.ascii "#      #"
	.ascii "##    ##"
	.ascii "###==###"
gold:	.ascii "###==###"
	.ascii "##ggGG##"
	.ascii "#gGGGGG#"
	.ascii "=gG,GG,="
	.ascii "=GG,GG,="
	.ascii "#GGGGG,#"
	.ascii "##G,,,##"
	.ascii "###==###"
silver:	.ascii "###==###"
	.ascii "##ssSS##"
	.ascii "#sSSSSS#"
	.ascii "=sS..S.="
	.ascii "=SSSSS.="
	.ascii "#SSSSS.#"
	.ascii "##S...##"
	.ascii "###==###"
reply:	.space 8

.text
Main:
	say("Coin Drop: get four coins in a line before your opponent does.\nPlayer 1 plays gold, player 2 plays silver.\n")
	li	$s6, 0			# score 1
	li	$s7, 0			# score 2
NewRound:
	move	$t0, $gp
	li	$t1, 8192
	li	$t2, NIGHT
Wipe:	sw	$t2, ($t0)
	addiu	$t0, $t0, 4
	addiu	$t1, $t1, -1
	bnez	$t1, Wipe
	li	$s1, 0
Tiles:	andi	$a0, $s1, 7
	srl	$a1, $s1, 3
	jal	TileAddress
	la	$a2, empty
	jal	Stamp
	addiu	$s1, $s1, 1
	bne	$s1, 56, Tiles
	li	$s0, 1
NextCoin:
	say("Player ")
	number($s0)
	say(" - which slot (1-8)? ")
	li	$v0, 5
	syscall
	addiu	$s2, $v0, -1
	sltiu	$t0, $s2, 8
	bnez	$t0, InRange
	say("The slots are numbered 1 to 8.\n")
	j	NextCoin
InRange:
	li	$s3, 6
Seek:	move	$a0, $s2
	move	$a1, $s3
	jal	TileAddress
	lw	$t0, MIDDLE($v0)
	li	$t1, NIGHT
	beq	$t0, $t1, Put
	addiu	$s3, $s3, -1
	bgez	$s3, Seek
	say("No more coins fit in that slot.\n")
	j	NextCoin
Put:	move	$s4, $v0
	sll	$t0, $s0, 6
	la	$a2, empty($t0)
	jal	Stamp
	lw	$s4, MIDDLE($s4)	# colour to look for
	li	$a2, 1
	li	$a3, 0
	jal	Sweep
	li	$a2, 0
	li	$a3, 1
	jal	Sweep
	li	$a2, 1
	li	$a3, 1
	jal	Sweep
	li	$a2, 1
	li	$a3, -1
	jal	Sweep
	xori	$s0, $s0, 3
	addiu	$s1, $s1, -1
	bnez	$s1, NextCoin
	say("All slots are full, this round is a tie.\n")
	j	Score
RoundWon:
	say("Player ")
	number($s0)
	say(" wins this round!\n")
	andi	$t0, $s0, 1
	addu	$s6, $s6, $t0
	srl	$t0, $s0, 1
	addu	$s7, $s7, $t0
Score:	say("Score: gold ")
	number($s6)
	say(", silver ")
	number($s7)
	say("\nPlay again? (y/n) ")
	la	$a0, reply
	li	$a1, 8
	li	$v0, 8
	syscall
	lb	$t0, reply
	beq	$t0, 'y', NewRound
	beq	$t0, 'Y', NewRound
	say("Thanks for playing.\n")
	li	$v0, 10
	syscall

# Looks at the 7 tiles centred on the new coin along (a2,a3).
# Leaves through RoundWon on four equal ones.
Sweep:	move	$s5, $ra
	li	$t7, -3
	li	$t8, 0
SweepTile:
	mul	$a0, $a2, $t7
	addu	$a0, $a0, $s2
	mul	$a1, $a3, $t7
	addu	$a1, $a1, $s3
	bgtu	$a0, 7, Gap
	bgtu	$a1, 6, Gap
	jal	TileAddress
	lw	$t0, MIDDLE($v0)
	bne	$t0, $s4, Gap
	addiu	$t8, $t8, 1
	beq	$t8, 4, RoundWon
	j	Onward
Gap:	li	$t8, 0
Onward:	addiu	$t7, $t7, 1
	ble	$t7, 3, SweepTile
	jr	$s5

TileAddress:
	mul	$t0, $a0, TILE_X
	mul	$t1, $a1, TILE_Y
	addu	$v0, $t0, $t1
	addu	$v0, $v0, $gp
	addiu	$v0, $v0, ORIGIN
	jr	$ra

# Copies the 8x8 art at a2 to address v0
Stamp:	li	$t0, 8
StampRow:
	li	$t1, 8
StampPixel:
	lb	$t2, ($a2)
	li	$t3, -1
FindInk:
	addiu	$t3, $t3, 1
	lb	$t4, keys($t3)
	bne	$t4, $t2, FindInk
	sll	$t3, $t3, 2
	lw	$t3, inks($t3)
	sw	$t3, ($v0)
	addiu	$v0, $v0, 4
	addiu	$a2, $a2, 1
	addiu	$t1, $t1, -1
	bnez	$t1, StampPixel
	addiu	$v0, $v0, 480
	addiu	$t0, $t0, -1
	bnez	$t0, StampRow
	jr	$ra
