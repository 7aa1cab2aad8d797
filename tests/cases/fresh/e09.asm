# Tris contro il computer
.data
campo: .space 9
pref: .byte 4, 0, 2, 6, 8, 1, 3, 5, 7
tris: .byte 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 3, 6, 1, 4, 7, 2, 5, 8, 0, 4, 8, 2, 4, 6
r: .asciiz "riga (1-3):"
c: .asciiz "colonna (1-3):"
oc: .asciiz "mossa non valida\n"
v: .asciiz "Hai vinto!"
p: .asciiz "Ha vinto il computer"
pa: .asciiz "Pareggio"
.text
main: jal stampa
	li $s0, 0
gioca:
	la $a0, r
	li $v0, 4
	syscall
	li $v0, 5
	syscall
	addi $s1, $v0, -1
	la $a0, c
	li $v0, 4
	syscall
	li $v0, 5
	syscall
	addi $s2, $v0, -1
	mul $t0, $s1, 3
	add $t0, $t0, $s2
	bltz $t0, no
	bgt $t0, 8, no
	lb $t1, campo($t0)
	bnez $t1, no
	li $a1, 88
	sb $a1, campo($t0)
	la $s3, v
	jal controlla
	addi $s0, $s0, 1
	la $s3, pa
	beq $s0, 5, fine
	li $t2, 0
pc: lb $t0, pref($t2)
	addi $t2, $t2, 1
	lb $t1, campo($t0)
	bnez $t1, pc
	li $a1, 79
	sb $a1, campo($t0)
	la $s3, p
	jal controlla
	jal stampa
	j gioca
no:
	la $a0, oc
	li $v0, 4
	syscall
	j gioca
controlla: li $t0, 0
k1: li $t2, 0
	addi $t3, $t0, 3
k2: lb $t1, tris($t0)
	lb $t1, campo($t1)
	seq $t1, $t1, $a1
	add $t2, $t2, $t1
	addi $t0, $t0, 1
	bne $t0, $t3, k2
	beq $t2, 3, fine
	bne $t0, 24, k1
	jr $ra
fine: jal stampa
	move $a0, $s3
	li $v0, 4
	syscall
	li $v0, 10
	syscall
stampa: li $t0, 0
st1:
	li $a0, 124
	li $v0, 11
	syscall
	lb $a0, campo($t0)
	bnez $a0, st2
	li $a0, 95
st2: syscall
	addi $t0, $t0, 1
	rem $t1, $t0, 3
	bnez $t1, st1
	li $a0, 124
	li $v0, 11
	syscall
	li $a0, 10
	li $v0, 11
	syscall
	bne $t0, 9, st1
	li $a0, 10
	li $v0, 11
	syscall
	jr $ra
