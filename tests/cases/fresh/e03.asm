# Morpion - cases A1 a C3
.macro ecrire(%s)
.data
x: .asciiz %s
.text
	la $a0, x
	li $v0, 4
	syscall
.end_macro
.data
g: .space 9
buf: .space 16
lig: .byte 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 3, 6, 1, 4, 7, 2, 5, 8, 0, 4, 8, 2, 4, 6
.text
debut: li $t0, 0
	li $t1,' '
vide: sb $t1, g($t0)
	addi $t0, $t0, 1
	bne $t0, 9, vide
	li $s0,'O'
	li $s1, 9
	jal affiche
tour: ecrire("Au tour de ")
	move $a0, $s0
	li $v0, 11
	syscall
	ecrire(" (ex: B2) > ")
	la $a0, buf
	li $a1, 16
	li $v0, 8
	syscall
	lb $t0, 0($a0)
	lb $t1, 1($a0)
	ori $t0, $t0, 32
	subi $t0, $t0, 97
	subi $t1, $t1, 49
	bgeu $t0, 3, refus
	bgeu $t1, 3, refus
	mul $t1, $t1, 3
	add $t0, $t0, $t1
	lb $t1, g($t0)
	bne $t1, 32, refus
	sb $s0, g($t0)
	jal affiche
	li $t0, 0
v1: li $t3, 0
v2: add $t1, $t0, $t3
	lb $t1, lig($t1)
	lb $t1, g($t1)
	bne $t1, $s0, v3
	addi $t3, $t3, 1
	blt $t3, 3, v2
	move $a0, $s0
	li $v0, 11
	syscall
	ecrire(" a gagne !\n")
	j encore
v3: addi $t0, $t0, 3
	blt $t0, 24, v1
	xori $s0, $s0, 23
	subi $s1, $s1, 1
	bgtz $s1, tour
	ecrire("Match nul.\n")
encore: ecrire("Rejouer ? (o/n) ")
	la $a0, buf
	li $a1, 16
	li $v0, 8
	syscall
	lb $t0, buf
	beq $t0,'o',debut
	li $v0, 10
	syscall
refus: ecrire("Coup impossible\n")
	j tour
affiche: ecrire("\n   A  B  C\n")
	li $t0, 0
	li $t1,'1'
	li $v0, 11
a1: move $a0, $t1
	syscall
	li $a0, 32
	syscall
	addi $t2, $t0, 3
a2: li $a0,'['
	syscall
	lb $a0, g($t0)
	syscall
	li $a0,']'
	syscall
	addi $t0, $t0, 1
	blt $t0, $t2, a2
	li $a0, 10
	syscall
	addi $t1, $t1, 1
	blt $t0, 9, a1
	jr $ra
