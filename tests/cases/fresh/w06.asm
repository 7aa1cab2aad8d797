# four in a row vs the CPU
# bitmap: 8,8,512,512, 0x10000000 (global data)
# there is no array, i just read the colors back out of the display

.data
s1: .asciiz "Four in a row! The CPU is orange and starts. You are purple.\n"
s2: .asciiz "\nyour move, press 1-7 > "
s3: .asciiz "\nnot a legal move"
s4: .asciiz "\nCPU wins :(\n"
s5: .asciiz "\nyou win :)\n"
offs: .word 32, 2048, 2080, 2016

.text
li $v0,4
la $a0,s1
syscall
li $v0,30
syscall
move $a1,$a0
li $a0,0
li $v0,40
syscall

# 8 posts and a floor
li $s0,0x10000000
li $t2,0xaaaaaa
addi $t0,$s0,2060
li $t3,8
post:
move $t1,$t0
li $t4,48
post2:
sw $t2,0($t1)
addi $t1,$t1,256
addi $t4,$t4,-1
bgtz $t4,post2
addi $t0,$t0,32
addi $t3,$t3,-1
bgtz $t3,post
addi $t0,$s0,14348
li $t3,57
floor:
sw $t2,0($t0)
addi $t0,$t0,4
addi $t3,$t3,-1
bgtz $t3,floor

cputurn:
li $s1,0xff8000
li $a0,400
li $v0,32
syscall
again:
li $a0,0
li $a1,7
li $v0,42
syscall
jal slot
beqz $v0,again
jal gem
la $s2,s4
jal check

myturn:
li $s1,0x9933ff
li $v0,4
la $a0,s2
syscall
li $v0,12
syscall
addi $a0,$v0,-49
blt $a0,0,illegal
bgt $a0,6,illegal
jal slot
beqz $v0,illegal
jal gem
la $s2,s5
jal check
j cputurn
illegal:
li $v0,4
la $a0,s3
syscall
j myturn

# address of the middle of the first black slot in column a0
slot:
sll $v0,$a0,5
add $v0,$v0,$s0
addi $v0,$v0,13084
li $t1,6
slot2:
lw $t0,0($v0)
beqz $t0,slot3
addi $v0,$v0,-2048
addi $t1,$t1,-1
bgtz $t1,slot2
li $v0,0
slot3:
jr $ra

# diamond around v0
gem:
sw $s1,-768($v0)
sw $s1,-516($v0)
sw $s1,-512($v0)
sw $s1,-508($v0)
sw $s1,-264($v0)
sw $s1,-260($v0)
sw $s1,-256($v0)
sw $s1,-252($v0)
sw $s1,-248($v0)
sw $s1,-12($v0)
sw $s1,-8($v0)
sw $s1,-4($v0)
sw $s1,0($v0)
sw $s1,4($v0)
sw $s1,8($v0)
sw $s1,12($v0)
sw $s1,248($v0)
sw $s1,252($v0)
sw $s1,256($v0)
sw $s1,260($v0)
sw $s1,264($v0)
sw $s1,508($v0)
sw $s1,512($v0)
sw $s1,516($v0)
sw $s1,768($v0)
jr $ra

# everything around the board is black so no bounds are needed
check:
li $t0,0
check2:
lw $t1,offs($t0)
move $t2,$v0
rewind:
sub $t2,$t2,$t1
lw $t3,0($t2)
beq $t3,$s1,rewind
li $t4,-1
count:
add $t2,$t2,$t1
addi $t4,$t4,1
lw $t3,0($t2)
beq $t3,$s1,count
bgt $t4,3,done
addi $t0,$t0,4
blt $t0,16,check2
jr $ra

# border in the color that won
done:
li $t0,0
border:
add $t1,$s0,$t0
sw $s1,0($t1)
sw $s1,16128($t1)
sll $t1,$t0,6
add $t1,$t1,$s0
sw $s1,0($t1)
sw $s1,252($t1)
addi $t0,$t0,4
blt $t0,256,border
li $v0,4
move $a0,$s2
syscall
li $v0,10
syscall
