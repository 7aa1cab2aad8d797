# Connect 4 vs MIPSBOT
# by (student)
.data
brd: .word 0:42
next: .word 35,36,37,38,39,40,41
s1: .asciiz "Welcome to Connect 4. Can you beat MIPSBOT?\nYou are H, the bot is C. Get 4 in a row to win.\n"
s2: .asciiz "Your move (0-6): "
s3: .asciiz "Invalid column, try again.\n"
s4: .asciiz "MIPSBOT plays column "
s5: .asciiz "You win! Nice job.\n"
s6: .asciiz "MIPSBOT wins. Better luck next time.\n"
s7: .asciiz "Tie game.\n"
s8: .asciiz "\n  0   1   2   3   4   5   6\n"
e0: .asciiz " ( )"
e1: .asciiz " (H)"
e2: .asciiz " (C)"
nl: .asciiz "\n"
.text
li $v0, 4
la $a0, s1
syscall
jal print
li $s5, 21

you:
li $v0, 4
la $a0, s2
syscall
li $v0, 5
syscall
blt $v0, 0, nope
bgt $v0, 6, nope
mul $t0, $v0, 4
lw $t1, next($t0)
blt $t1, 0, nope
li $s0, 1
jal put
jal print
jal check
la $a0, s5
beq $v1, 1, end

bot:
li $v0, 42
li $a0, 1
li $a1, 7
syscall
move $t5, $a0
mul $t0, $a0, 4
lw $t1, next($t0)
blt $t1, 0, bot
li $v0, 4
la $a0, s4
syscall
li $v0, 1
move $a0, $t5
syscall
li $s0, 2
jal put
jal print
jal check
la $a0, s6
beq $v1, 1, end
sub $s5, $s5, 1
bgt $s5, 0, you
la $a0, s7

end:
li $v0, 4
syscall
li $v0, 10
syscall

nope:
li $v0, 4
la $a0, s3
syscall
j you

put:
mul $t2, $t1, 4
sw $s0, brd($t2)
sub $t1, $t1, 7
sw $t1, next($t0)
jr $ra

check:
move $s7, $ra
li $v1, 0
li $t0, 0
c1:
div $t1, $t0, 7
rem $t2, $t0, 7
bgt $t2, 3, c2
li $a1, 1
jal four
c2:
bgt $t1, 2, c4
li $a1, 7
jal four
bgt $t2, 3, c3
li $a1, 8
jal four
c3:
blt $t2, 3, c4
li $a1, 6
jal four
c4:
add $t0, $t0, 1
blt $t0, 42, c1
jr $s7

four:
li $t3, 0
f1:
mul $t4, $t3, $a1
add $t4, $t4, $t0
mul $t4, $t4, 4
lw $t4, brd($t4)
bne $t4, $s0, f2
add $t3, $t3, 1
blt $t3, 4, f1
li $v1, 1
f2:
jr $ra

print:
li $v0, 4
la $a0, s8
syscall
li $t0, 0
p1:
lw $t1, brd($t0)
la $a0, e0
beq $t1, 0, p2
la $a0, e1
beq $t1, 1, p2
la $a0, e2
p2:
syscall
add $t0, $t0, 4
rem $t1, $t0, 28
bne $t1, 0, p1
la $a0, nl
syscall
blt $t0, 168, p1
jr $ra
