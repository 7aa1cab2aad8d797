# Connect4 vs CPU
# bitmap settings: unit width 16, unit height 16, display width 512, display height 512
# base address 0x10010000 (static data)
.data
screen:   .space 4096
cells:    .space 42
greet:    .asciiz "Connect 4! You are orange and the CPU is purple. First to four in a row wins.\n"
prompt:   .asciiz "Drop in which column (0 to 6)? "
invalid:  .asciiz "Can't go there.\n"
cpuMsg:   .asciiz "CPU drops in column "
youWin:   .asciiz "YOU WIN\n"
youLose:  .asciiz "YOU LOSE\n"
tieMsg:   .asciiz "TIE GAME\n"

.text
main:
    li $v0, 4
    la $a0, greet
    syscall
    # gray grid lines every 4 pixels
    li $t9, 0x909090
    li $t0, 0
gridY:
    li $t1, 0
gridX:
    andi $t2, $t0, 3
    andi $t3, $t1, 3
    mul $t2, $t2, $t3
    bnez $t2, gridSkip
    sll $t2, $t0, 7
    sll $t3, $t1, 2
    add $t2, $t2, $t3
    sw $t9, screen+388($t2)
gridSkip:
    addi $t1, $t1, 1
    ble $t1, 28, gridX
    addi $t0, $t0, 1
    ble $t0, 24, gridY

playerMove:
    li $v0, 4
    la $a0, prompt
    syscall
    li $v0, 5
    syscall
    move $s0, $v0
    bltz $s0, playerBad
    bgt $s0, 6, playerBad
    lb $t0, cells($s0)
    bnez $t0, playerBad
    li $s2, 1
    li $s3, 0xFF8800
    jal dropPiece
    jal checkWin
    la $a0, youWin
    bnez $v0, gameOver
    j cpuMove
playerBad:
    li $v0, 4
    la $a0, invalid
    syscall
    j playerMove

cpuMove:
    li $v0, 32
    li $a0, 400
    syscall
    li $v0, 42
    li $a0, 0
    li $a1, 7
    syscall
    move $s0, $a0
    li $v0, 4
    la $a0, cpuMsg
    syscall
    li $v0, 1
    move $a0, $s0
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    li $s2, 2
    li $s3, 0x9920DD
    jal dropPiece
    jal checkWin
    la $a0, youLose
    bnez $v0, gameOver
    li $t0, 0
anyRoom:
    lb $t1, cells($t0)
    beqz $t1, playerMove
    addi $t0, $t0, 1
    blt $t0, 7, anyRoom
    la $a0, tieMsg
gameOver:
    li $v0, 4
    syscall
    li $v0, 10
    syscall

dropPiece:
    li $s1, 0
    move $t0, $s0
dropLoop:
    beq $s1, 5, dropHere
    lb $t1, cells+7($t0)
    bnez $t1, dropHere
    addi $t0, $t0, 7
    addi $s1, $s1, 1
    j dropLoop
dropHere:
    sb $s2, cells($t0)
    sll $t0, $s1, 9
    sll $t1, $s0, 4
    add $t0, $t0, $t1
    la $t1, screen+520
    add $t0, $t0, $t1
    sw $s3, 0($t0)
    sw $s3, 4($t0)
    sw $s3, 8($t0)
    sw $s3, 128($t0)
    sw $s3, 132($t0)
    sw $s3, 136($t0)
    sw $s3, 256($t0)
    sw $s3, 260($t0)
    sw $s3, 264($t0)
    jr $ra

checkWin:
    move $s7, $ra
    li $a0, 0
    li $a1, 1
    jal countLine
    li $a0, 1
    li $a1, 0
    jal countLine
    li $a0, 1
    li $a1, 1
    jal countLine
    li $a0, 1
    li $a1, -1
    jal countLine
    li $v0, 0
    jr $s7
countLine:
    move $t0, $s1
    move $t1, $s0
backUp:
    sub $t0, $t0, $a0
    sub $t1, $t1, $a1
    bgeu $t0, 6, forward
    bgeu $t1, 7, forward
    mul $t2, $t0, 7
    add $t2, $t2, $t1
    lb $t2, cells($t2)
    beq $t2, $s2, backUp
forward:
    li $t3, 4
fwdLoop:
    add $t0, $t0, $a0
    add $t1, $t1, $a1
    bgeu $t0, 6, noLine
    bgeu $t1, 7, noLine
    mul $t2, $t0, 7
    add $t2, $t2, $t1
    lb $t2, cells($t2)
    bne $t2, $s2, noLine
    addi $t3, $t3, -1
    bnez $t3, fwdLoop
    li $v0, 1
    jr $s7
noLine:
    jr $ra
