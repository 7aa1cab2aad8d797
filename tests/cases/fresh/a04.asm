#####################################
# Connect Four      (student)     #
# columns are stacks, 8 bytes each  #
#####################################
        .data
stacks: .space 56
height: .space 7
intro:  .asciiz "Hello and welcome to Connect Four!\nPress a letter from A to G to drop a disc. Four in a line wins.\nRed is R and Yellow is Y.\n"
cols:   .asciiz "\n A  B  C  D  E  F  G\n"
red:    .asciiz "Red"
yellow: .asciiz "Yellow"
prompt: .asciiz ", pick a column (A-G): "
oops:   .asciiz "\nPlease use a letter from A to G.\n"
isfull: .asciiz "\nThat column is full, choose another one.\n"
wins:   .asciiz " is the winner!\n"
drawn:  .asciiz "It's a draw!\n"
        .text
main:   la    $a0, intro
        li    $v0, 4
        syscall
        jal   PrintBoard
        li    $s0, 'R'
        la    $s1, red
        li    $s4, 0
GameLoop:
        jal   GetColumn
        move  $a0, $v0
        jal   PlaceDisc
        beqz  $v0, NextPlayer
        addiu $s4, $s4, 1
        jal   PrintBoard
        jal   CheckWin
        bnez  $v0, Won
        beq   $s4, 42, Draw
NextPlayer:
        beq   $s0, 'R', ToYellow
        li    $s0, 'R'
        la    $s1, red
        b     GameLoop
ToYellow:
        li    $s0, 'Y'
        la    $s1, yellow
        b     GameLoop
Won:    move  $a0, $s1
        li    $v0, 4
        syscall
        la    $a0, wins
        b     Finish
Draw:   la    $a0, drawn
Finish: li    $v0, 4
        syscall
        li    $v0, 10
        syscall

GetColumn:
        move  $a0, $s1
        li    $v0, 4
        syscall
        la    $a0, prompt
        syscall
        li    $v0, 12
        syscall
        ori   $v0, $v0, 0x20
        subiu $v0, $v0, 97
        sltiu $t0, $v0, 7
        bnez  $t0, GotIt
        la    $a0, oops
        li    $v0, 4
        syscall
        b     GetColumn
GotIt:  jr    $ra

PlaceDisc:
        lbu   $t0, height($a0)
        beq   $t0, 6, NoSpace
        sll   $t1, $a0, 3
        addu  $t1, $t1, $t0
        sb    $s0, stacks($t1)
        addiu $t0, $t0, 1
        sb    $t0, height($a0)
        li    $v0, 1
        jr    $ra
NoSpace:
        la    $a0, isfull
        li    $v0, 4
        syscall
        li    $v0, 0
        jr    $ra

CheckWin:
        addiu $sp, $sp, -4
        sw    $ra, 0($sp)
        li    $v0, 0
        li    $a0, 1
        jal   Scan
        li    $a0, 7
        jal   Scan
        li    $a0, 8
        jal   Scan
        li    $a0, 9
        jal   Scan
        lw    $ra, 0($sp)
        addiu $sp, $sp, 4
        jr    $ra

Scan:   li    $t0, 0
ScanStart:
        move  $t1, $t0
        li    $t2, 4
ScanRun:
        bge   $t1, 56, ScanNext
        lbu   $t3, stacks($t1)
        bne   $t3, $s0, ScanNext
        addu  $t1, $t1, $a0
        subiu $t2, $t2, 1
        bnez  $t2, ScanRun
        li    $v0, 1
ScanNext:
        addiu $t0, $t0, 1
        blt   $t0, 56, ScanStart
        jr    $ra

PrintBoard:
        la    $a0, cols
        li    $v0, 4
        syscall
        li    $v0, 11
        li    $t0, 5
PRow:   move  $t1, $t0
PCell:  li    $a0, '['
        syscall
        lbu   $a0, stacks($t1)
        bnez  $a0, PShow
        li    $a0, ' '
PShow:  syscall
        li    $a0, ']'
        syscall
        addiu $t1, $t1, 8
        blt   $t1, 56, PCell
        li    $a0, '\n'
        syscall
        subiu $t0, $t0, 1
        bgez  $t0, PRow
        jr    $ra
