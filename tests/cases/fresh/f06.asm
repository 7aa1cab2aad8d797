# puissance 4
.data
g: .space 160
h: .space 7
pas: .byte 1,10,11,9
sy: .ascii "_xo"
m0: .asciiz "Bonjour, voici le Puissance 4 !\n"
m1: .asciiz "\nJoueur 1, colonne 0-6 ? "
m2: .asciiz "\nBravo joueur 1, tu as gagne"
m3: .asciiz "\nMatch nul"
m4: .asciiz "\nRejouer ? (o/n) "
.text
	la $a0,m0
	li $v0,4
	syscall
partie:
	li $t0,0
raz:
	sb $0,g($t0)
	addi $t0,$t0,1
	blt $t0,160,raz
	li $s0,1
	li $s1,0
	jal aff
tour:
	addi $t0,$s0,48
	sb $t0,m1+8
	sb $t0,m2+14
	la $a0,m1
	li $v0,4
	syscall
	li $v0,5
	syscall
	bgeu $v0,7,tour
	lb $t0,h($v0)
	beq $t0,6,tour
	addi $t1,$t0,1
	sb $t1,h($v0)
	mul $t0,$t0,10
	add $t0,$t0,$v0
	sb $s0,g($t0)
	jal aff
	jal test
	la $a0,m2
	bnez $v1,finp
	xori $s0,$s0,3
	addi $s1,$s1,1
	blt $s1,42,tour
	la $a0,m3
finp:
	li $v0,4
	syscall
	la $a0,m4
	syscall
	li $v0,12
	syscall
	beq $v0,'o',partie
	li $v0,10
	syscall
test:
	li $t0,239
te1:
	andi $t1,$t0,3
	lb $t1,pas($t1)
	srl $t2,$t0,2
	move $v1,$s0
	li $t4,4
te2:
	lb $t3,g($t2)
	and $v1,$v1,$t3
	add $t2,$t2,$t1
	addi $t4,$t4,-1
	bnez $t4,te2
	bnez $v1,te3
	addi $t0,$t0,-1
	bgez $t0,te1
te3:
	jr $ra
aff:
	li $t0,50
	li $v0,11
af1:
	li $a0,10
	syscall
	addi $t2,$t0,7
af2:
	lb $t1,g($t0)
	lb $a0,sy($t1)
	syscall
	li $a0,'|'
	syscall
	addi $t0,$t0,1
	bne $t0,$t2,af2
	addi $t0,$t0,-17
	bgez $t0,af1
	jr $ra
