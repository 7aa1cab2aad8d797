# hw5
.data
a: .asciiz "...\n...\n...\n\n"
x: .asciiz "X wins\n"
o: .asciiz "O wins\n"
d: .asciiz "Draw\n"
.text
main:
la $s0,a
li $s1,88
li $s2,0
L1:
li $v0,5
syscall
addi $t0,$v0,-1 #x
li $v0,5
syscall
addi $t1,$v0,-1 #y
sll $t1,$t1,2
add $t1,$t1,$t0
add $t1,$t1,$s0
sb $s1,0($t1)
move $a0,$s0
li $v0,4
syscall
li $s3,0
L2:
sll $a0,$s3,2
li $a1,1
jal f
move $a0,$s3
li $a1,4
jal f
addi $s3,$s3,1
bne $s3,3,L2
li $a0,0
li $a1,5
jal f
li $a0,2
li $a1,3
jal f
xori $s1,$s1,23
addi $s2,$s2,1
bne $s2,9,L1
la $a0,d
j L4
f:
add $a0,$a0,$s0
lb $t0,0($a0)
add $a0,$a0,$a1
lb $t1,0($a0)
add $a0,$a0,$a1
lb $t2,0($a0)
bne $t0,$t1,L3
bne $t1,$t2,L3
la $a0,x
beq $t0,88,L4
la $a0,o
beq $t0,79,L4
L3:
jr $ra
L4:
li $v0,4
syscall
li $v0,10
syscall
