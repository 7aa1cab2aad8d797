# five in a row (wuziqi)
.data
map: .byte 46:225
str_p: .asciiz "player "
str_r: .asciiz " please input row(0~14):"
str_c: .asciiz "please input col(0~14):"
str_e: .asciiz "input error!\n"
str_w: .asciiz " win!\n"
str_d: .asciiz "no one win, draw\n"
.text
main:
    li $s0,88
    li $s7,0
    jal print_map
loop_begin:
    jal print_player
    la $a0,str_r
    syscall
    li $v0,5
    syscall
    move $s1,$v0
    la $a0,str_c
    li $v0,4
    syscall
    li $v0,5
    syscall
    move $s2,$v0
    bltz $s1,if_error
    bltz $s2,if_error
    bgt $s1,14,if_error
    bgt $s2,14,if_error
    mul $s3,$s1,15
    add $s3,$s3,$s2
    lb $t0,map($s3)
    bne $t0,46,if_error
    sb $s0,map($s3)
    jal print_map
    li $a1,1
    jal judge
    li $a1,15
    jal judge
    li $a1,16
    jal judge
    li $a1,14
    jal judge
    xori $s0,$s0,23
    addi $s7,$s7,1
    bne $s7,225,loop_begin
    la $a0,str_d
    j end
if_error:
    la $a0,str_e
    li $v0,4
    syscall
    j loop_begin
if_win:
    jal print_player
    la $a0,str_w
end:
    li $v0,4
    syscall
    li $v0,10
    syscall

judge:
    li $t2,1
    move $t0,$s3
for_1:
    add $t0,$t0,$a1
    bgt $t0,224,for_1_end
    lb $t1,map($t0)
    bne $t1,$s0,for_1_end
    addi $t2,$t2,1
    j for_1
for_1_end:
    move $t0,$s3
for_2:
    sub $t0,$t0,$a1
    bltz $t0,for_2_end
    lb $t1,map($t0)
    bne $t1,$s0,for_2_end
    addi $t2,$t2,1
    j for_2
for_2_end:
    beq $t2,5,if_win
    jr $ra

print_player:
    la $a0,str_p
    li $v0,4
    syscall
    move $a0,$s0
    li $v0,11
    syscall
    li $v0,4
    jr $ra

print_map:
    li $t0,0
    li $v0,11
for_i:
    li $t1,15
for_j:
    lb $a0,map($t0)
    syscall
    li $a0,32
    syscall
    addi $t0,$t0,1
    addi $t1,$t1,-1
    bnez $t1,for_j
    li $a0,10
    syscall
    bne $t0,225,for_i
    jr $ra
