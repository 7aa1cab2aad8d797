# Lig 4 / Connect 4
# (student)
.data
l0: .asciiz "-------"
l1: .asciiz "-------"
l2: .asciiz "-------"
l3: .asciiz "-------"
l4: .asciiz "-------"
l5: .asciiz "-------"
ola: .asciiz "Hi! This is Connect 4. Player A and player B put pieces in the columns.\nWho makes 4 in line is the winner.\n\n"
num: .asciiz "1234567\n"
vez: .asciiz "Turn of player "
col: .asciiz ". Type the column (1 until 7): "
err: .asciiz "\nWrong column, type other.\n"
che: .asciiz "\nThis column is full, type other.\n"
ven: .asciiz "The winner is player "
emp: .asciiz "Nobody wins, it is a draw."
.text
main:
	la $a0, ola
	jal escreve
	jal mostra
	li $s0, 65
	li $s1, 0
laco:
	jal jogada
	li $a0, 10
	li $v0, 11
	syscall
	jal mostra
	addi $s1, $s1, 1
	xori $s0, $s0, 3
	jal verifica
	bne $v0, $zero, venceu
	bne $s1, 42, laco
	la $a0, emp
	jal escreve
	j sai
venceu:
	la $a0, ven
	jal escreve
	move $a0, $s0
	li $v0, 11
	syscall
sai:
	li $v0, 10
	syscall

escreve:
	li $v0, 4
	syscall
	jr $ra

jogada:
	la $a0, vez
	li $v0, 4
	syscall
	move $a0, $s0
	li $v0, 11
	syscall
	la $a0, col
	li $v0, 4
	syscall
	li $v0, 12
	syscall
	addi $t0, $v0, -49
	blt $t0, $zero, errada
	bgt $t0, 6, errada
	addi $t0, $t0, 40
procura:
	lb $t1, l0($t0)
	beq $t1, 45, coloca
	addi $t0, $t0, -8
	bge $t0, $zero, procura
	la $a0, che
	jal escreve
	j jogada
errada:
	la $a0, err
	li $v0, 4
	syscall
	j jogada
coloca:
	sb $s0, l0($t0)
	jr $ra

# v0 = 1 if there are 4 equal pieces
verifica:
	li $t0, 0
casa:
	lb $t1, l0($t0)
	blt $t1, 65, proxima
	li $t2, 1
direcao:
	add $t3, $t0, $t2
	add $t4, $t3, $t2
	add $t5, $t4, $t2
	bgt $t5, 47, outra
	lb $t3, l0($t3)
	lb $t4, l0($t4)
	lb $t5, l0($t5)
	bne $t3, $t1, outra
	bne $t4, $t1, outra
	bne $t5, $t1, outra
	li $v0, 1
	jr $ra
outra:
	bne $t2, 1, soma
	li $t2, 6
soma:
	addi $t2, $t2, 1
	ble $t2, 9, direcao
proxima:
	addi $t0, $t0, 1
	blt $t0, 48, casa
	li $v0, 0
	jr $ra

mostra:
	li $t0, 0
linha:
	la $a0, l0($t0)
	li $v0, 4
	syscall
	li $a0, 10
	li $v0, 11
	syscall
	addi $t0, $t0, 8
	bne $t0, 48, linha
	la $a0, num
	li $v0, 4
	syscall
	jr $ra
