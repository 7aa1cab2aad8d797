.data
row0: .word 0,0,0,0,0,0,0
row1: .word 0,0,0,0,0,0,0
row2: .word 0,0,0,0,0,0,0
row3: .word 0,0,0,0,0,0,0
row4: .word 0,0,0,0,0,0,0
row5: .word 0,0,0,0,0,0,0
e: .asciiz "|__"
p: .asciiz "|P1"
c: .asciiz "|CPU"
eol: .asciiz "|\n"
nl: .asciiz "\n"
str1: .asciiz "Column (0-6): "
str2: .asciiz "try again\n"
str3: .asciiz "P1 wins\n"
str4: .asciiz "CPU wins\n"
str5: .asciiz "tie\n"

.text
main:
 la $s0, row0
 li $s1, 0
 jal print
loop:
 li $v0, 4
 la $a0, str1
 syscall
 li $v0, 5
 syscall
 bgt $v0, 6, wrong
 blt $v0, 0, wrong
 mul $t0, $v0, 4
 add $t0, $t0, $s0
 lw $t1, ($t0)
 bne $t1, 0, wrong
 add $t0, $t0, 140
loop2:
 lw $t1, ($t0)
 beq $t1, 0, store
 sub $t0, $t0, 28
 j loop2
wrong:
 li $v0, 4
 la $a0, str2
 syscall
 j loop
store:
 li $t1, 1
 sw $t1, ($t0)
 li $s2, 4
 jal check
 beq $s3, 1, p1wins
 # computer just takes the first column that is open
 move $t0, $s0
loop3:
 lw $t1, ($t0)
 beq $t1, 0, found
 add $t0, $t0, 4
 j loop3
found:
 add $t0, $t0, 140
loop4:
 lw $t1, ($t0)
 beq $t1, 0, store2
 sub $t0, $t0, 28
 j loop4
store2:
 li $t1, -1
 sw $t1, ($t0)
 li $s2, -4
 jal check
 beq $s3, 1, cpuwins
 jal print
 add $s1, $s1, 2
 blt $s1, 42, loop
 la $a0, str5
 j done
p1wins:
 jal print
 la $a0, str3
 j done
cpuwins:
 jal print
 la $a0, str4
done:
 li $v0, 4
 syscall
 li $v0, 10
 syscall

# adds up 4 spots, if its 4 or -4 somebody won
check:
 li $s3, 1
 li $t0, 0
h1: li $t1, 0
h2: add $t2, $t0, $t1
 add $t2, $t2, $s0
 lw $t3, 0($t2)
 lw $t4, 4($t2)
 lw $t5, 8($t2)
 lw $t6, 12($t2)
 add $t3, $t3, $t4
 add $t3, $t3, $t5
 add $t3, $t3, $t6
 beq $t3, $s2, back
 add $t1, $t1, 4
 blt $t1, 16, h2
 add $t0, $t0, 28
 blt $t0, 168, h1
 li $t0, 0
v1: li $t1, 0
v2: add $t2, $t0, $t1
 add $t2, $t2, $s0
 lw $t3, 0($t2)
 lw $t4, 28($t2)
 lw $t5, 56($t2)
 lw $t6, 84($t2)
 add $t3, $t3, $t4
 add $t3, $t3, $t5
 add $t3, $t3, $t6
 beq $t3, $s2, back
 add $t1, $t1, 4
 blt $t1, 24, v2
 add $t0, $t0, 28
 blt $t0, 84, v1
 li $t0, 0
d1: li $t1, 0
d2: add $t2, $t0, $t1
 add $t2, $t2, $s0
 lw $t3, 0($t2)
 lw $t4, 32($t2)
 lw $t5, 64($t2)
 lw $t6, 96($t2)
 add $t3, $t3, $t4
 add $t3, $t3, $t5
 add $t3, $t3, $t6
 beq $t3, $s2, back
 lw $t3, 12($t2)
 lw $t4, 36($t2)
 lw $t5, 60($t2)
 lw $t6, 84($t2)
 add $t3, $t3, $t4
 add $t3, $t3, $t5
 add $t3, $t3, $t6
 beq $t3, $s2, back
 add $t1, $t1, 4
 blt $t1, 16, d2
 add $t0, $t0, 28
 blt $t0, 84, d1
 li $s3, 0
back:
 jr $ra

print:
 li $v0, 4
 li $t0, 0
pr1:
 lw $t1, row0($t0)
 la $a0, e
 beq $t1, 0, pr2
 la $a0, p
 beq $t1, 1, pr2
 la $a0, c
pr2:
 syscall
 add $t0, $t0, 4
 rem $t1, $t0, 28
 bne $t1, 0, pr1
 la $a0, eol
 syscall
 bne $t0, 168, pr1
 la $a0, nl
 syscall
 jr $ra
