# Connect Four, graphical edition
# Bitmap Display: unit width 4, unit height 4, display width 512, display height 512
# Base address 0x10040000 (heap)
.eqv FB 0x10040000
.eqv BLUE 0x1040C0
.eqv HOLE 0xF0F0F0
.data
cells:  .byte 0:100      # 9 wide with a fence of zeros
height: .byte 0:8
colour: .word 0, 0xE02020, 0xFFD800
steps:  .byte 1,8,9,10
sHello: .asciiz "Welcome to Connect Four! Connect the bitmap display and turn your sound on.\n"
sRed:   .asciiz "Red"
sYel:   .asciiz "Yellow"
sAsk:   .asciiz ", pick a slot from 1 to 7: "
sRange: .asciiz "There is no such slot.\n"
sFull:  .asciiz "That slot is already filled to the top.\n"
sWin:   .asciiz " connected four and wins!\n"
sDraw:  .asciiz "Stalemate, nobody wins.\n"
.text
main:
    li $v0, 4
    la $a0, sHello
    syscall
    li $t0, FB
    addi $t1, $t0, 65536
    addi $t0, $t0, 8192
    li $t2, BLUE
bg: sw $t2, ($t0)
    addi $t0, $t0, 4
    bne $t0, $t1, bg
    li $s0, 0
holes:
    li $t0, 7
    div $s0, $t0
    mfhi $a0
    mflo $a1
    li $a2, HOLE
    jal disc
    addi $s0, $s0, 1
    blt $s0, 42, holes
    li $s7, 1
    li $s6, 42
play:
    jal name
    la $a0, sAsk
    syscall
    li $v0, 5
    syscall
    addiu $s0, $v0, -1
    la $a0, sRange
    bgeu $s0, 7, buzz
    lb $s1, height($s0)
    la $a0, sFull
    beq $s1, 6, buzz
    addi $t0, $s1, 1
    sb $t0, height($s0)
    li $s2, 5
fall:                       # animation
    move $a0, $s0
    move $a1, $s2
    sll $t0, $s7, 2
    lw $a2, colour($t0)
    jal disc
    beq $s2, $s1, landed
    li $v0, 32
    li $a0, 60
    syscall
    move $a0, $s0
    li $a2, HOLE
    jal disc
    addi $s2, $s2, -1
    j fall
landed:
    li $a0, 60
    jal beep
    mul $t0, $s1, 9
    add $t0, $t0, $s0
    la $s3, cells+10
    add $s3, $s3, $t0
    sb $s7, ($s3)
    li $t0, 0
dir: lb $t1, steps($t0)
    move $t2, $s3
back: sub $t2, $t2, $t1
    lb $t3, ($t2)
    beq $t3, $s7, back
    li $t4, -1
fwd: add $t2, $t2, $t1
    addi $t4, $t4, 1
    lb $t3, ($t2)
    beq $t3, $s7, fwd
    bge $t4, 4, victory
    addi $t0, $t0, 1
    blt $t0, 4, dir
    xori $s7, $s7, 3
    addi $s6, $s6, -1
    bgtz $s6, play
    la $a0, sDraw
    li $v0, 4
    syscall
    j quit
buzz:
    li $v0, 4
    syscall
    li $a0, 36
    jal beep
    j play
victory:
    jal name
    la $a0, sWin
    syscall
    li $a0, 72
    jal beep
    li $a0, 76
    jal beep
    li $a0, 79
    jal beep
quit:
    li $v0, 10
    syscall
name:
    la $a0, sRed
    beq $s7, 1, name2
    la $a0, sYel
name2: li $v0, 4
    syscall
    jr $ra
beep:
    li $a1, 150
    li $a2, 12
    li $a3, 100
    li $v0, 33
    syscall
    jr $ra
# a0 column, a1 row from the bottom, a2 colour
disc:
    mul $t8, $a0, 18
    addi $t8, $t8, 10
    mul $t9, $a1, -18
    addi $t9, $t9, 117
    li $t0, -7
dy: li $t1, -7
dx: mul $t2, $t0, $t0
    mul $t3, $t1, $t1
    add $t2, $t2, $t3
    bgt $t2, 52, skip
    add $t2, $t9, $t0
    sll $t2, $t2, 7
    add $t2, $t2, $t8
    add $t2, $t2, $t1
    sll $t2, $t2, 2
    sw $a2, FB($t2)
skip: addi $t1, $t1, 1
    ble $t1, 7, dx
    addi $t0, $t0, 1
    ble $t0, 7, dy
    jr $ra
