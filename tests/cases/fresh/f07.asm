# Connect4 with keyboard MMIO simulator + bitmap
# Unit 8x8, Display 256x256, Base address 0x10040000 (heap)
.data
cells: .word 0:120
jumps: .word 4,28,32,36
intro: .asciiz "Welcome! a = left, d = right, space = drop. Four in a line wins\n"
nofit: .asciiz "column is full\n"
ga: .asciiz "GREEN (player 1) WON\n"
gb: .asciiz "PINK (player 2) WON\n"
gc: .asciiz "DRAW\n"
.text
    la $a0,intro
    li $v0,4
    syscall
    li $s0,0x00cc00
    li $s1,3
    li $s2,0
    li $s3,0
init:
    andi $a0,$s3,7
    beq $a0,7,skip
    srl $a1,$s3,3
    addi $a1,$a1,1
    li $a2,0x555555
    jal square
skip:
    addi $s3,$s3,1
    blt $s3,48,init
cursor:
    move $a0,$s1
    li $a1,0
    move $a2,$s0
    jal square
poll:
    lui $t0,0xffff
    lw $t1,($t0)
    andi $t1,$t1,1
    beqz $t1,poll
    lw $s4,4($t0)
    li $a2,0
    jal square
    beq $s4,32,drop
    beq $s4,'a',left
    bne $s4,'d',cursor
    beq $s1,6,cursor
    addi $s1,$s1,1
    j cursor
left:
    beqz $s1,cursor
    addi $s1,$s1,-1
    j cursor
drop:
    li $a1,6
seek:
    sll $s5,$a1,3
    add $s5,$s5,$s1
    sll $s5,$s5,2
    addi $s5,$s5,32
    lw $t0,cells($s5)
    beqz $t0,place
    addi $a1,$a1,-1
    bnez $a1,seek
    la $a0,nofit
    li $v0,4
    syscall
    j cursor
place:
    sw $s0,cells($s5)
    move $a2,$s0
    jal square
    li $t0,12
line:
    lw $t1,jumps($t0)
    li $t4,1
side:
    move $t2,$s5
step:
    add $t2,$t2,$t1
    lw $t3,cells($t2)
    bne $t3,$s0,flip
    addi $t4,$t4,1
    j step
flip:
    neg $t1,$t1
    bltz $t1,side
    bge $t4,4,win
    addi $t0,$t0,-4
    bgez $t0,line
    xori $s0,$s0,0xffaacc
    addi $s2,$s2,1
    bne $s2,42,cursor
    la $a0,gc
    j quit
win:
    la $a0,ga
    beq $s0,0xcc00,quit
    la $a0,gb
quit:
    li $v0,4
    syscall
    li $v0,10
    syscall
square:
    sll $t0,$a1,5
    add $t0,$t0,$a0
    sll $t0,$t0,4
    addi $t0,$t0,0x10040108
    li $t1,3
sq:
    sw $a2,0($t0)
    sw $a2,4($t0)
    sw $a2,8($t0)
    addi $t0,$t0,128
    addi $t1,$t1,-1
    bnez $t1,sq
    jr $ra
