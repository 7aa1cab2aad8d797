# Assembly Language Project 3: Connect 4 GUI
# Everything is done with the bitmap display and dialog boxes, no console needed.
# Unit Width: 4   Unit Height: 4
# Display Width: 512   Display Height: 512
# Base address: 0x10040000 (heap)

.data
Grid:        .word 0:42
NextRow:     .word 5,5,5,5,5,5,5
Turn:        .word 1
Placed:      .word 0
Colors:      .word 0xF5F5F5, 0xCC0000, 0x111111
WelcomeText: .asciiz "Welcome to Connect 4! Player 1 is red, Player 2 is black. Connect four checkers to win."
P1Text:      .asciiz "Player 1: enter a column from 1 to 7"
P2Text:      .asciiz "Player 2: enter a column from 1 to 7"
BadText:     .asciiz "Invalid column number."
FullText:    .asciiz "This column has no more space."
WinText:     .asciiz "We have a winner! Congratulations Player "
TieText:     .asciiz "The game is a tie."
AgainText:   .asciiz "Play again?"

.text
Main:
   la $a0, WelcomeText
   addi $a1, $zero, 1
   addi $v0, $zero, 55
   syscall
StartGame:
   jal ResetGame
   jal PaintBoard
TurnLoop:
   jal PaintTurnBar
   lw $t0, Turn
   la $a0, P1Text
   beq $t0, 1, ShowInput
   la $a0, P2Text
ShowInput:
   addi $v0, $zero, 51
   syscall
   beq $a1, -2, Quit            # cancel button
   bne $a1, $zero, BadInput
   addi $s1, $a0, -1
   slt $t0, $s1, $zero
   bne $t0, $zero, BadInput
   slti $t0, $s1, 7
   beq $t0, $zero, BadInput
   sll $t0, $s1, 2
   lw $s0, NextRow($t0)
   bltz $s0, FullInput
   addi $t1, $s0, -1
   sw $t1, NextRow($t0)
   mul $t0, $s0, 7
   add $t0, $t0, $s1
   sll $t0, $t0, 2
   lw $t1, Turn
   sw $t1, Grid($t0)
   jal PaintBoard
   jal TestWin
   bne $v0, $zero, ShowWinner
   lw $t0, Placed
   addi $t0, $t0, 1
   sw $t0, Placed
   beq $t0, 42, ShowTie
   lw $t0, Turn
   xori $t0, $t0, 3
   sw $t0, Turn
   j TurnLoop
BadInput:
   la $a0, BadText
   j Warn
FullInput:
   la $a0, FullText
Warn:
   addi $a1, $zero, 2
   addi $v0, $zero, 55
   syscall
   j TurnLoop
ShowWinner:
   la $a0, WinText
   lw $a1, Turn
   addi $v0, $zero, 56
   syscall
   j AskAgain
ShowTie:
   la $a0, TieText
   addi $a1, $zero, 1
   addi $v0, $zero, 55
   syscall
AskAgain:
   la $a0, AgainText
   addi $v0, $zero, 50
   syscall
   beq $a0, $zero, StartGame
Quit:
   addi $v0, $zero, 10
   syscall

# Procedure: ResetGame
ResetGame:
   add $t0, $zero, $zero
ResetLoop:
   sw $zero, Grid($t0)
   addi $t0, $t0, 4
   blt $t0, 168, ResetLoop
   sw $zero, Placed
   addi $t0, $zero, 1
   sw $t0, Turn
   jr $ra

# Procedure: PaintTurnBar  (stripe along the top in the current color)
PaintTurnBar:
   lw $t0, Turn
   sll $t0, $t0, 2
   lw $t0, Colors($t0)
   lui $t1, 0x1004
   addi $t2, $t1, 3072
BarLoop:
   sw $t0, 0($t1)
   addi $t1, $t1, 4
   bne $t1, $t2, BarLoop
   jr $ra

# Procedure: PaintBoard  (18x18 tiles, a pixel is in the circle if x*x+y*y < 50)
PaintBoard:
   add $t0, $zero, $zero
TileLoop:
   div $t1, $t0, 7
   mfhi $t2
   mul $t1, $t1, 9216
   mul $t2, $t2, 72
   add $t1, $t1, $t2
   addi $t1, $t1, 0x10042004
   sll $t2, $t0, 2
   lw $t2, Grid($t2)
   sll $t2, $t2, 2
   lw $t2, Colors($t2)
   addi $t3, $zero, -9
YLoop:
   addi $t4, $zero, -9
   mul $t7, $t3, $t3
XLoop:
   mul $t5, $t4, $t4
   add $t5, $t5, $t7
   move $t6, $t2
   blt $t5, 50, Plot
   li $t6, 0xF2C200
Plot:
   sw $t6, 0($t1)
   addi $t1, $t1, 4
   addi $t4, $t4, 1
   bne $t4, 9, XLoop
   addi $t1, $t1, 440
   addi $t3, $t3, 1
   bne $t3, 9, YLoop
   addi $t0, $t0, 1
   bne $t0, 42, TileLoop
   jr $ra

# Procedure: TestWin  (AND of four cells is nonzero only if they are the same player)
TestWin:
   addi $sp, $sp, -4
   sw $ra, 0($sp)
   add $v0, $zero, $zero
   la $t0, Grid
   add $t1, $zero, $zero
WinRow:
   add $t2, $zero, $zero
WinCol:
   bgt $t2, 3, NoAcross
   addi $a0, $zero, 4
   jal AndFour
NoAcross:
   bgt $t1, 2, WinNext
   addi $a0, $zero, 28
   jal AndFour
   bgt $t2, 3, NoBackslash
   addi $a0, $zero, 32
   jal AndFour
NoBackslash:
   blt $t2, 3, WinNext
   addi $a0, $zero, 24
   jal AndFour
WinNext:
   addi $t0, $t0, 4
   addi $t2, $t2, 1
   bne $t2, 7, WinCol
   addi $t1, $t1, 1
   bne $t1, 6, WinRow
   lw $ra, 0($sp)
   addi $sp, $sp, 4
   jr $ra

AndFour:
   lw $t3, 0($t0)
   add $t4, $t0, $a0
   lw $t5, 0($t4)
   and $t3, $t3, $t5
   add $t4, $t4, $a0
   lw $t5, 0($t4)
   and $t3, $t3, $t5
   add $t4, $t4, $a0
   lw $t5, 0($t4)
   and $t3, $t3, $t5
   or $v0, $v0, $t3
   jr $ra
