.data
b: .asciiz "-|-|-\n-|-|-\n-|-|-\n"
hi: .asciiz "TIC TAC TOE\nsquares are 0-8 left to right\n"
p1: .asciiz "P1: "
p2: .asciiz "P2: "
w1: .asciiz "P1 wins"
w2: .asciiz "P2 wins"
d: .asciiz "tie"
.text
main:
    la $a0,hi
    li $v0,4
    syscall
    la $s0,b
    li $s1,0
loop:
    la $a0,p1
    li $v0,4
    syscall
    li $v0,5
    syscall
    sll $v0,$v0,1
    add $t0,$s0,$v0
    li $a1,'x'
    sb $a1,($t0)
    la $a0,b
    li $v0,4
    syscall
    jal check
    la $a0,w1
    bnez $v1,done
    addi $s1,$s1,1
    la $a0,d
    beq $s1,5,done
    la $a0,p2
    li $v0,4
    syscall
    li $v0,5
    syscall
    sll $v0,$v0,1
    add $t0,$s0,$v0
    li $a1,'o'
    sb $a1,($t0)
    la $a0,b
    li $v0,4
    syscall
    jal check
    la $a0,w2
    beqz $v1,loop
done:
    li $v0,4
    syscall
    li $v0,10
    syscall
check:
    li $v1,1
    lb $t1,0($s0)
    lb $t2,2($s0)
    lb $t3,4($s0)
    lb $t4,6($s0)
    lb $t5,8($s0)
    lb $t6,10($s0)
    lb $t7,12($s0)
    lb $t8,14($s0)
    lb $t9,16($s0)
    bne $t1,$a1,c3
    bne $t2,$a1,c1
    beq $t3,$a1,yes
c1: bne $t4,$a1,c2
    beq $t7,$a1,yes
c2: bne $t5,$a1,c3
    beq $t9,$a1,yes
c3: bne $t5,$a1,c6
    bne $t4,$a1,c4
    beq $t6,$a1,yes
c4: bne $t2,$a1,c5
    beq $t8,$a1,yes
c5: bne $t3,$a1,c6
    beq $t7,$a1,yes
c6: bne $t9,$a1,c8
    bne $t3,$a1,c7
    beq $t6,$a1,yes
c7: bne $t7,$a1,c8
    beq $t8,$a1,yes
c8: li $v1,0
yes: jr $ra
