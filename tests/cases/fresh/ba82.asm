#==================================================================
# Hall of Mirrors - Connect Four with gems, 8 columns by 7 rows
#
# Bitmap Display setup
#   Unit Width: 4      Unit Height: 4
#   Display Width: 512 Display Height: 512
#   Base Address: 0x10010000 (static data)
#
# Your Reflection answers in the mirror image of your column,
# or the next open one to the right of that.
#==================================================================
.eqv NCOLS 8
.eqv NROWS 7
.eqv C_SLAB   0x605080
.eqv C_SOCKET 0x100818
.eqv C_GOLD   0xE0B040

.data
Pixels:   .space 65536
Stacks:   .word 0:56                  # column after column
Counts:   .word 0:8
# left facet, right facet
Facets:   .word C_SOCKET, C_SOCKET, 0x30E890, 0x10A860, 0xFF5080, 0xC02050
Dirs:     .word 1,0, 0,1, 1,1, 1,-1
ArtWin:   .ascii "X...X.XXX.X..X."
          .ascii "X...X..X..XX.X."
          .ascii "X.X.X..X..X.XX."
          .ascii "XX.XX..X..X..X."
          .ascii "X...X.XXX.X..X."
ArtLose:  .ascii "X...XXX.XXX.XXX"
          .ascii "X...X.X.X...X.."
          .ascii "X...X.X.XXX.XX."
          .ascii "X...X.X...X.X.."
          .ascii "XXX.XXX.XXX.XXX"
ArtTie:   .ascii "..XXX.XXX.XXX.."
          .ascii "...X...X..X...."
          .ascii "...X...X..XX..."
          .ascii "...X...X..X...."
          .ascii "...X..XXX.XXX.."
MsgHi:    .asciiz "Welcome to the Hall of Mirrors!\nSet four emeralds in a line before your Reflection lines up four rubies."
MsgAsk:   .asciiz "Which column, 1 to 8? (100 for a hint)"
MsgOut:   .asciiz "There is no such column in the hall."
MsgShut:  .asciiz "That column is sealed, it is full."
MsgHint:  .asciiz "The mirror whispers: column "
MsgWin:   .asciiz "You win! The mirror cracks."
MsgLose:  .asciiz "You lose. Your Reflection wins."
MsgTie:   .asciiz "A perfect tie."

.text
Main:
	jal	DrawHall
	la	$a0, MsgHi
	li	$a1, 1
	li	$v0, 55
	syscall
	li	$s7, 28
Main_Round:
	jal	GetColumn
	li	$s1, 1
	jal	SetGem
	la	$s2, ArtWin
	la	$s3, MsgWin
	li	$s4, 0x106838
	bnez	$v0, Main_Over
	li	$a0, 600
	li	$v0, 32
	syscall
	jal	Reflect
	li	$s1, 2
	jal	SetGem
	la	$s2, ArtLose
	la	$s3, MsgLose
	li	$s4, 0x701028
	bnez	$v0, Main_Over
	subi	$s7, $s7, 1
	bgtz	$s7, Main_Round
	la	$s2, ArtTie
	la	$s3, MsgTie
	li	$s4, 0x404858
Main_Over:
	li	$a0, 2000
	li	$v0, 32
	syscall
	jal	Curtain
	move	$a0, $s3
	li	$a1, 1
	li	$v0, 55
	syscall
Main_Exit:
	li	$v0, 10
	syscall

#---- GetColumn: $s0 <- column ------------------------------------
GetColumn:
	subi	$sp, $sp, 4
	sw	$ra, ($sp)
GetColumn_Ask:
	la	$a0, MsgAsk
	li	$v0, 51
	syscall
	beq	$a1, -2, Main_Exit
	move	$s0, $a0
	la	$a0, MsgOut
	bltz	$a1, GetColumn_Say
	beq	$s0, 100, GetColumn_Hint
	blez	$s0, GetColumn_Say
	bgt	$s0, NCOLS, GetColumn_Say
	subi	$s0, $s0, 1
	sll	$t0, $s0, 2
	lw	$t0, Counts($t0)
	la	$a0, MsgShut
	bge	$t0, NROWS, GetColumn_Say
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
	jr	$ra
GetColumn_Say:
	li	$a1, 2
	li	$v0, 55
	syscall
	j	GetColumn_Ask
GetColumn_Hint:
	li	$s0, 0
	li	$s1, 1
	li	$s5, 0
GetColumn_Rate:
	sll	$t0, $s0, 2
	lw	$s2, Counts($t0)
	beq	$s2, NROWS, GetColumn_Pass
	jal	Reach
	ble	$v0, $s5, GetColumn_Pass
	move	$s5, $v0
	addi	$a1, $s0, 1
GetColumn_Pass:
	addi	$s0, $s0, 1
	blt	$s0, NCOLS, GetColumn_Rate
	la	$a0, MsgHint
	li	$v0, 56
	syscall
	j	GetColumn_Ask

#---- Reflect: $s0 <- answer to $s0 -------------------------------
Reflect:
	xori	$s0, $s0, 7
Reflect_Look:
	sll	$t0, $s0, 2
	lw	$t0, Counts($t0)
	blt	$t0, NROWS, Reflect_Done
	addi	$s0, $s0, 1
	andi	$s0, $s0, 7
	j	Reflect_Look
Reflect_Done:
	jr	$ra

#---- SetGem: column $s0, owner $s1; $v0 <- won -------------------
SetGem:
	subi	$sp, $sp, 4
	sw	$ra, ($sp)
	sll	$t0, $s0, 2
	lw	$s2, Counts($t0)
	addi	$t1, $s2, 1
	sw	$t1, Counts($t0)
	mul	$t0, $s0, NROWS
	add	$t0, $t0, $s2
	sll	$t0, $t0, 2
	sw	$s1, Stacks($t0)
	jal	DrawGem
	bne	$s2, 6, SetGem_Test
	mul	$a0, $s0, 14
	addi	$a0, $a0, 9
	li	$a1, 15
	li	$a2, 11
	li	$a3, 3
	li	$t8, C_GOLD
	jal	Slab
SetGem_Test:
	jal	Reach
	sgt	$v0, $v0, 3
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
	jr	$ra

#---- Reach: best line of $s1 through ($s0, $s2) ------------------
Reach:
	li	$v0, 1
	la	$t0, Dirs
	addi	$t9, $t0, 32
Reach_Dir:
	li	$t1, 1
	li	$t2, 1
Reach_Arm:
	lw	$t3, 0($t0)
	lw	$t4, 4($t0)
	mul	$t3, $t3, $t2
	mul	$t4, $t4, $t2
	move	$t5, $s0
	move	$t6, $s2
Reach_Step:
	add	$t5, $t5, $t3
	add	$t6, $t6, $t4
	bltz	$t5, Reach_End
	bltz	$t6, Reach_End
	bge	$t5, NCOLS, Reach_End
	bge	$t6, NROWS, Reach_End
	mul	$t7, $t5, NROWS
	add	$t7, $t7, $t6
	sll	$t7, $t7, 2
	lw	$t7, Stacks($t7)
	bne	$t7, $s1, Reach_End
	addi	$t1, $t1, 1
	j	Reach_Step
Reach_End:
	subi	$t2, $t2, 2
	beq	$t2, -1, Reach_Arm
	ble	$t1, $v0, Reach_Next
	move	$v0, $t1
Reach_Next:
	addi	$t0, $t0, 8
	bne	$t0, $t9, Reach_Dir
	jr	$ra

#---- Slab: $a0,$a1 corner, $a2 x $a3, colour $t8 -----------------
Slab:
	li	$t0, 0
Slab_Y:
	add	$t2, $a1, $t0
	sll	$t2, $t2, 7
	add	$t2, $t2, $a0
	sll	$t2, $t2, 2
	li	$t1, 0
Slab_X:
	sw	$t8, Pixels($t2)
	addi	$t2, $t2, 4
	addi	$t1, $t1, 1
	blt	$t1, $a2, Slab_X
	addi	$t0, $t0, 1
	blt	$t0, $a3, Slab_Y
	jr	$ra

#---- DrawGem: a diamond of owner $s1 at ($s0, $s2) ---------------
DrawGem:
	mul	$t0, $s0, 56
	mul	$t1, $s2, -7168
	add	$t0, $t0, $t1
	addi	$t0, $t0, 57400
	sll	$t7, $s1, 3
	li	$t1, -6
DrawGem_Y:
	abs	$t2, $t1
	subi	$t2, $t2, 6
	neg	$t3, $t2
DrawGem_X:
	lw	$t4, Facets($t7)
	blez	$t2, DrawGem_Put
	lw	$t4, Facets+4($t7)
DrawGem_Put:
	sll	$t5, $t1, 7
	add	$t5, $t5, $t2
	sll	$t5, $t5, 2
	add	$t5, $t5, $t0
	sw	$t4, Pixels($t5)
	addi	$t2, $t2, 1
	ble	$t2, $t3, DrawGem_X
	addi	$t1, $t1, 1
	ble	$t1, 6, DrawGem_Y
	jr	$ra

#---- DrawHall: marble checks, the slab, the empty sockets --------
DrawHall:
	subi	$sp, $sp, 4
	sw	$ra, ($sp)
	li	$t0, 0
DrawHall_Tile:
	srl	$t1, $t0, 7
	xor	$t1, $t1, $t0
	andi	$t1, $t1, 32
	li	$t2, 0xD8D8E8
	beqz	$t1, DrawHall_Put
	li	$t2, 0x9090B0
DrawHall_Put:
	sw	$t2, Pixels($t0)
	addi	$t0, $t0, 4
	blt	$t0, 65536, DrawHall_Tile
	li	$a0, 6
	li	$a1, 19
	li	$a2, 115
	li	$a3, 103
	li	$t8, C_SLAB
	jal	Slab
	li	$s1, 0
	li	$s0, 0
DrawHall_Col:
	li	$s2, 0
DrawHall_Row:
	jal	DrawGem
	addi	$s2, $s2, 1
	blt	$s2, NROWS, DrawHall_Row
	addi	$s0, $s0, 1
	blt	$s0, NCOLS, DrawHall_Col
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
	jr	$ra

#---- Curtain: colour $s4 over everything, then the word at $s2 ---
Curtain:
	subi	$sp, $sp, 4
	sw	$ra, ($sp)
	li	$a0, 0
	li	$a1, 0
	li	$a2, 128
	li	$a3, 128
	move	$t8, $s4
	jal	Slab
	li	$t8, C_GOLD
	li	$a2, 7
	li	$a3, 7
	li	$a1, 46
Curtain_Y:
	li	$a0, 11
Curtain_X:
	lb	$t0, ($s2)
	bne	$t0, 'X', Curtain_Gap
	jal	Slab
Curtain_Gap:
	addi	$s2, $s2, 1
	addi	$a0, $a0, 7
	blt	$a0, 116, Curtain_X
	addi	$a1, $a1, 7
	blt	$a1, 81, Curtain_Y
	lw	$ra, ($sp)
	addi	$sp, $sp, 4
	jr	$ra
