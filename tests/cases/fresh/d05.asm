# Practica 3 - Conecta 4 con ventanas
# El tablero es directamente el texto que sale en la ventana
.data
hola:	.asciiz "Bienvenidos a Conecta 4!\nGana quien alinee cuatro fichas."
vent:	.ascii " 1 2 3 4 5 6 7 \n"
tab:	.ascii "|_|_|_|_|_|_|_|\n"
	.ascii "|_|_|_|_|_|_|_|\n"
	.ascii "|_|_|_|_|_|_|_|\n"
	.ascii "|_|_|_|_|_|_|_|\n"
	.ascii "|_|_|_|_|_|_|_|\n"
	.ascii "|_|_|_|_|_|_|_|\n"
pie:	.space 120
p1:	.asciiz "Turno del jugador 1 (R). Elige columna:"
p2:	.asciiz "Turno del jugador 2 (A). Elige columna:"
g1:	.asciiz "Ha ganado el jugador 1 (R)!"
g2:	.asciiz "Ha ganado el jugador 2 (A)!"
emp:	.asciiz "Empate, no quedan casillas."
mal:	.asciiz "Columna incorrecta, debe estar entre 1 y 7."
llena:	.asciiz "Esa columna esta llena, prueba otra."
otra:	.asciiz "Quereis jugar otra partida?"
saltos:	.byte 2,16,18,14,0
.text
.globl main
main:	la $a0,hola
	li $a1,1
	li $v0,55
	syscall
nueva:	li $t0,0
	li $t2,'_'
limpia:	lb $t1,tab($t0)
	beq $t1,'R',borra
	bne $t1,'A',sigue
borra:	sb $t2,tab($t0)
sigue:	addi $t0,$t0,1
	blt $t0,96,limpia
	li $s0,0
turno:	andi $s2,$s0,1
	la $a0,p1
	li $s1,'R'
	beqz $s2,pide
	la $a0,p2
	li $s1,'A'
pide:	jal copiar
	li $v0,51
	syscall
	beq $a1,-2,fin		# cancelar
	bnez $a1,error1
	blez $a0,error1
	bgt $a0,7,error1
	sll $t0,$a0,1
	addi $t0,$t0,79
busca:	lb $t1,tab($t0)
	beq $t1,'_',pone
	addi $t0,$t0,-16
	bgez $t0,busca
	la $a0,llena
	j error
error1:	la $a0,mal
error:	li $a1,0
	li $v0,55
	syscall
	j turno
pone:	sb $s1,tab($t0)
	addi $s0,$s0,1
	la $s3,saltos
otrodir: lb $a1,($s3)
	beqz $a1,nadie
	li $s4,0
ini:	move $a0,$s4
	jal cuenta
	beq $v0,4,gana
	addi $s4,$s4,1
	blt $s4,96,ini
	addi $s3,$s3,1
	j otrodir
nadie:	blt $s0,42,turno
	la $a0,emp
	j final
gana:	la $a0,g1
	beqz $s2,final
	la $a0,g2
final:	jal copiar
	li $a1,1
	li $v0,55
	syscall
	la $a0,otra
	li $v0,50
	syscall
	beqz $a0,nueva
fin:	li $v0,10
	syscall

cuenta:	li $v0,0
cu1:	bge $a0,96,cu2
	lb $t0,tab($a0)
	bne $t0,$s1,cu2
	addi $v0,$v0,1
	add $a0,$a0,$a1
	j cu1
cu2:	jr $ra

copiar:	la $t0,pie
co1:	lb $t1,($a0)
	sb $t1,($t0)
	addi $a0,$a0,1
	addi $t0,$t0,1
	bnez $t1,co1
	la $a0,vent
	jr $ra
