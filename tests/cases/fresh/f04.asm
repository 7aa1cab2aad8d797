# Bitmap Display: unit width 16, unit height 16
# display width 256, display height 256, base address 0x10008000 ($gp)
.data
offs: .word 8,128,136,120
w: .asciiz "Welcome to Connect 4, open the bitmap display\n"
p1: .asciiz "Red, pick 1-7: "
p2: .asciiz "Yellow, pick 1-7: "
e: .asciiz "Can't go there.\n"
w1: .asciiz "Red is the winner\n"
w2: .asciiz "Yellow is the winner\n"
d: .asciiz "Tie game\n"
.text
main:
    la $a0,w
    li $v0,4
    syscall
    li $t0,0
    li $t1,0x0000ff
bg:
    add $t2,$gp,$t0
    sw $t1,($t2)
    addi $t0,$t0,4
    blt $t0,832,bg
    li $t0,68
    li $t1,0xffffff
holes:
    li $t3,7
hole:
    add $t2,$gp,$t0
    sw $t1,($t2)
    addi $t0,$t0,8
    addi $t3,$t3,-1
    bnez $t3,hole
    addi $t0,$t0,72
    blt $t0,832,holes
red:
    li $s0,0xff0000
    la $s1,p1
    la $s2,w1
    j play
yellow:
    li $s0,0xffff00
    la $s1,p2
    la $s2,w2
play:
    move $a0,$s1
    li $v0,4
    syscall
    li $v0,5
    syscall
    blt $v0,1,err
    bgt $v0,7,err
    sll $t0,$v0,3
    add $s3,$t0,$gp
    addi $s3,$s3,60
    lw $t1,($s3)
    bne $t1,0xffffff,err
anim:
    sw $s0,($s3)
    li $a0,40
    li $v0,32
    syscall
    lw $t1,128($s3)
    bne $t1,0xffffff,landed
    sw $t1,($s3)
    addi $s3,$s3,128
    j anim
landed:
    addi $s5,$s5,1
    la $a0,d
    beq $s5,42,over
    li $t0,0
scan:
    lw $t1,offs($t0)
    li $t4,-1
    move $t2,$s3
fwd:
    addi $t4,$t4,1
    add $t2,$t2,$t1
    lw $t3,($t2)
    beq $t3,$s0,fwd
    move $t2,$s3
back:
    addi $t4,$t4,1
    sub $t2,$t2,$t1
    lw $t3,($t2)
    beq $t3,$s0,back
    move $a0,$s2
    bge $t4,4,over
    addi $t0,$t0,4
    blt $t0,16,scan
    beq $s0,0xff0000,yellow
    j red
err:
    la $a0,e
    li $v0,4
    syscall
    j play
over:
    li $v0,4
    syscall
    li $v0,10
    syscall
