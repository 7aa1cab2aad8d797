# Connect Four, single player
# easy  = computer is random
# hard  = computer also covers you when you have three stacked up

.data
Board:      .word 0, 0, 0, 0, 0, 0, 0
            .word 0, 0, 0, 0, 0, 0, 0
            .word 0, 0, 0, 0, 0, 0, 0
            .word 0, 0, 0, 0, 0, 0, 0
            .word 0, 0, 0, 0, 0, 0, 0
            .word 0, 0, 0, 0, 0, 0, 0
Spare:      .space 112
NextRow:    .word 0:7
Level:      .word 0
Symbols:    .asciiz "_XO"
Title:      .asciiz "~~~ Connect Four ~~~\nYou play X. Stack, row or diagonal of four wins.\n"
LevelAsk:   .asciiz "Select difficulty (1 = easy, 2 = hard): "
MoveAsk:    .asciiz "Choose a column [0-6]: "
RangeErr:   .asciiz "Error: no such column.\n"
FullErr:    .asciiz "Error: column is full. Choose another one: "
CpuSays:    .asciiz "CPU played in column "
Footer:     .asciiz " 0 1 2 3 4 5 6\n\n"
WinText:    .asciiz "You won the game!\n"
LoseText:   .asciiz "You lost the game!\n"
TieText:    .asciiz "The game ended in a tie.\n"

.text
Main:
    la   $a0, Title
    li   $v0, 4
    syscall
    la   $a0, LevelAsk
    syscall
    li   $v0, 5
    syscall
    sw   $v0, Level
    li   $s4, 0
    jal  ShowBoard

Round:
    jal  ReadMove
    move $s0, $v0
    li   $s2, 1
    jal  AddPiece
    jal  ShowBoard
    jal  FindFour
    bnez $v0, Won
    jal  CpuMove
    move $s0, $v0
    la   $a0, CpuSays
    li   $v0, 4
    syscall
    move $a0, $s0
    li   $v0, 1
    syscall
    li   $s2, 2
    jal  AddPiece
    jal  ShowBoard
    jal  FindFour
    bnez $v0, Lost
    blt  $s4, 42, Round
    la   $a0, TieText
    j    Leave
Won:
    la   $a0, WinText
    j    Leave
Lost:
    la   $a0, LoseText
Leave:
    li   $v0, 4
    syscall
    li   $v0, 17
    li   $a0, 0
    syscall

#---------------------------------------------
ReadMove:
    la   $a0, MoveAsk
    li   $v0, 4
    syscall
    li   $v0, 5
    syscall
    slti $t0, $v0, 0
    sgt  $t1, $v0, 6
    or   $t0, $t0, $t1
    beqz $t0, InRange
    la   $a0, RangeErr
    li   $v0, 4
    syscall
    j    ReadMove
InRange:
    sll  $t0, $v0, 2
    lw   $t0, NextRow($t0)
    blt  $t0, 6, MoveOk
    la   $a0, FullErr
    li   $v0, 4
    syscall
    li   $v0, 5
    syscall
MoveOk:
    jr   $ra

#---------------------------------------------
# s0, s1 still hold the player's last move
CpuMove:
    lw   $t0, Level
    bne  $t0, 2, CpuRandom
    blt  $s1, 2, CpuRandom
    bge  $s1, 5, CpuRandom
    lw   $t1, -28($s3)
    bne  $t1, 1, CpuRandom
    lw   $t1, -56($s3)
    bne  $t1, 1, CpuRandom
    move $v0, $s0
    jr   $ra
CpuRandom:
    li   $a0, 0
    li   $a1, 700
    li   $v0, 42
    syscall
    div  $v0, $a0, 100
CpuSlide:
    sll  $t0, $v0, 2
    lw   $t0, NextRow($t0)
    blt  $t0, 6, CpuDone
    addi $v0, $v0, 1
    rem  $v0, $v0, 7
    j    CpuSlide
CpuDone:
    jr   $ra

#---------------------------------------------
AddPiece:
    sll  $t0, $s0, 2
    lw   $s1, NextRow($t0)
    addi $t1, $s1, 1
    sw   $t1, NextRow($t0)
    mul  $t1, $s1, 28
    add  $t1, $t1, $t0
    la   $s3, Board
    add  $s3, $s3, $t1
    sw   $s2, 0($s3)
    addi $s4, $s4, 1
    jr   $ra

#---------------------------------------------
ShowBoard:
    li   $v0, 11
    li   $a0, 10
    syscall
    la   $t0, Board+140
    la   $t3, Board
ShowRow:
    li   $t1, 0
ShowCell:
    li   $a0, '|'
    syscall
    add  $t2, $t0, $t1
    lw   $t2, 0($t2)
    lb   $a0, Symbols($t2)
    syscall
    addi $t1, $t1, 4
    blt  $t1, 28, ShowCell
    li   $a0, '|'
    syscall
    li   $a0, 10
    syscall
    subi $t0, $t0, 28
    bge  $t0, $t3, ShowRow
    la   $a0, Footer
    li   $v0, 4
    syscall
    jr   $ra

#---------------------------------------------
# slides from 3 before the new piece to 3 after it
FindFour:
    subi $sp, $sp, 4
    sw   $ra, 0($sp)
    li   $a0, 0
    li   $a1, 1
    jal  Slide
    bnez $v0, FindDone
    li   $a0, 1
    li   $a1, 0
    jal  Slide
    bnez $v0, FindDone
    li   $a0, 1
    li   $a1, 1
    jal  Slide
    bnez $v0, FindDone
    li   $a0, 1
    li   $a1, -1
    jal  Slide
FindDone:
    lw   $ra, 0($sp)
    addi $sp, $sp, 4
    jr   $ra
Slide:
    li   $t0, -3
    li   $t1, 0
SlideLoop:
    mul  $t2, $t0, $a0
    add  $t2, $t2, $s1
    mul  $t3, $t0, $a1
    add  $t3, $t3, $s0
    bgtu $t2, 5, SlideMiss
    bgtu $t3, 6, SlideMiss
    mul  $t2, $t2, 7
    add  $t2, $t2, $t3
    sll  $t2, $t2, 2
    lw   $t2, Board($t2)
    bne  $t2, $s2, SlideMiss
    addi $t1, $t1, 1
    li   $v0, 1
    bne  $t1, 4, SlideNext
    jr   $ra
SlideMiss:
    li   $t1, 0
SlideNext:
    addi $t0, $t0, 1
    ble  $t0, 3, SlideLoop
    li   $v0, 0
    jr   $ra
