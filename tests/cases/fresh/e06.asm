# Tres en raya
.data
t: .ascii "123456789"
ls: .byte 0,1,2, 3,4,5, 6,7,8, 0,3,6, 1,4,7, 2,5,8, 0,4,8, 2,4,6
n1: .space 24
n2: .space 24
a: .asciiz "Nombre del jugador 1 (X): "
c: .asciiz "Nombre del jugador 2 (O): "
tu: .asciiz "Turno de "
ca: .asciiz "Casilla: "
ma: .asciiz "Casilla no valida\n"
ga: .asciiz "Ha ganado "
em: .asciiz "Empate\n"
ot: .asciiz "Otra partida? 1=si 0=no "
ra: .asciiz "|\n+-+-+-+\n"
.text
main:
	la $a0,a
	li $v0,4
	syscall
	la $a0,n1
	li $a1,24
	li $v0,8
	syscall
	la $a0,c
	li $v0,4
	syscall
	la $a0,n2
	li $v0,8
	syscall
nueva: li $s0,88
	la $s2,n1
	la $s3,n2
	li $s1,0
	jal pinta
turno:
	la $a0,tu
	li $v0,4
	syscall
	move $a0,$s2
	syscall
	la $a0,ca
	li $v0,4
	syscall
	li $v0,5
	syscall
	addi $t0,$v0,-1
	bltz $t0,mal
	bgt $t0,8,mal
	lb $t1,t($t0)
	bgt $t1,57,mal
	sb $s0,t($t0)
	jal pinta
	la $t0,ls
	li $t4,8
mira: lb $t1,($t0)
	lb $t2,1($t0)
	lb $t3,2($t0)
	lb $t1,t($t1)
	lb $t2,t($t2)
	lb $t3,t($t3)
	bne $t1,$t2,sig
	beq $t2,$t3,gana
sig: addi $t0,$t0,3
	addi $t4,$t4,-1
	bgt $t4,1,mira
	li $t0,167
	sub $s0,$t0,$s0
	move $t0,$s2
	move $s2,$s3
	move $s3,$t0
	addi $s1,$s1,1
	blt $s1,9,turno
	la $a0,em
	li $v0,4
	syscall
	j otra
mal:
	la $a0,ma
	li $v0,4
	syscall
	j turno
gana:
	la $a0,ga
	li $v0,4
	syscall
	move $a0,$s2
	syscall
otra:
	la $a0,ot
	li $v0,4
	syscall
	li $v0,5
	syscall
	beqz $v0,salir
	li $t0,0
limpia: addi $t1,$t0,49
	sb $t1,t($t0)
	addi $t0,$t0,1
	blt $t0,8,limpia
	j nueva
salir: li $v0,10
	syscall
pinta: li $t0,0
	la $a0,ra+1
	li $v0,4
	syscall
p:
	li $a0,124
	li $v0,11
	syscall
	lb $a0,t($t0)
	syscall
	addi $t0,$t0,1
	rem $t1,$t0,3
	bnez $t1,p
	la $a0,ra
	li $v0,4
	syscall
	blt $t0,9,p
	jr $ra
