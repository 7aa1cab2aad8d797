.data
junk: .space 200
A: .word 0:42
# start, step
tbl: .byte 0,1,1,1,2,1,3,1,7,1,8,1,9,1,10,1,14,1,15,1,16,1,17,1
 .byte 21,1,22,1,23,1,24,1,28,1,29,1,30,1,31,1,35,1,36,1,37,1,38,1
 .byte 0,7,1,7,2,7,3,7,4,7,5,7,6,7,7,7,8,7,9,7,10,7
 .byte 11,7,12,7,13,7,14,7,15,7,16,7,17,7,18,7,19,7,20,7
 .byte 0,8,1,8,2,8,3,8,7,8,8,8,9,8,10,8,14,8,15,8,16,8,17,8
 .byte 3,6,4,6,5,6,6,6,7,6,8,6,9,6,10,6,11,6,12,6,13,6,14,6,15,6,16,6,17,6,18,6,19,6,20,6
 .byte 0,0
str1: .asciiz "Connect 4 against the computer. Your pieces are 1, computer is 2\n"
str2: .asciiz "--------------------------------------------------------\n"
str3: .asciiz "Enter column 0-6\n"
str4: .asciiz "Error no such column\n"
str5: .asciiz "Error column full\n"
str6: .asciiz "Computer chose "
str7: .asciiz "Player wins!\n"
str8: .asciiz "Computer wins!\n"
str9: .asciiz "Draw!\n"
.text
main:
li $v0, 4
la $a0, str1
syscall
jal func1
loop:
	li $v0, 4
	la $a0, str3
	syscall
	li $v0, 5
	syscall
	blt $v0, $zero, else1
	bgt $v0, 6, else1
	sll $s1, $v0, 2
	lw $t0, A($s1)
	bne $t0, $zero, else2
	li $s2, 1
	jal func2
	jal func1
	jal func3
	beq $v1, 1, end1

	li $v0, 4
	la $a0, str6
	syscall
	li $v0, 42
	li $a0, 0
	li $a1, 7
	syscall
	sll $s1, $a0, 2
	li $v0, 1
	syscall
	li $v0, 11
	li $a0, 10
	syscall
	li $s2, 2
	jal func2
	jal func1
	jal func3
	beq $v1, 1, end2

	li $t0, 0
loop2:	lw $t1, A($t0)
	beq $t1, $zero, loop
	addi $t0, $t0, 4
	blt $t0, 28, loop2
	li $v0, 4
	la $a0, str9
	syscall
	j end3
else1:
	li $v0, 4
	la $a0, str4
	syscall
	j loop
else2:
	li $v0, 4
	la $a0, str5
	syscall
	j loop
end1:
	li $v0, 4
	la $a0, str7
	syscall
end2:
	li $v0, 4
	la $a0, str8
	syscall
end3:
	li $v0, 10
	syscall

func1:
	li $t0, 0
loop3:	li $t1, 7
loop4:	li $v0, 11
	li $a0, 91
	syscall
	li $v0, 1
	lw $a0, A($t0)
	syscall
	li $v0, 11
	li $a0, 93
	syscall
	addi $t0, $t0, 4
	addi $t1, $t1, -1
	bgtz $t1, loop4
	li $a0, 10
	syscall
	blt $t0, 168, loop3
	li $v0, 4
	la $a0, str2
	syscall
	jr $ra

func2:
	la $t0, A
	add $t0, $t0, $s1
loop5:	lw $t1, 140($t0)
	beq $t1, $zero, loop6
	addi $t0, $t0, -28
	j loop5
loop6:	sw $s2, 140($t0)
	jr $ra

func3:
	la $t0, tbl
	li $v1, 0
loop7:	lb $t1, 0($t0)
	lb $t2, 1($t0)
	addi $t0, $t0, 2
	beq $t2, $zero, loop9
	li $t3, 0
loop8:	sll $t4, $t1, 2
	lw $t4, A($t4)
	bne $t4, $s2, loop7
	add $t1, $t1, $t2
	addi $t3, $t3, 1
	blt $t3, 4, loop8
	li $v1, 1
loop9:	jr $ra
