# Juego del gato - Arquitectura de computadoras
.data
tablero: .asciiz "abcdefghi"
lineas: .asciiz "abcdefghiadgbehcfiaeiceg"
entrada: .space 8
turno: .asciiz "\nTurno del jugador "
letra: .asciiz ". Escribe una letra: "
ocupada: .asciiz "Casilla ocupada, elige otra\n"
fuera: .asciiz "Esa casilla no existe\n"
gana: .asciiz "\nFelicidades, gana el jugador "
empate: .asciiz "\nEmpate"
otra: .asciiz "\nJugar de nuevo? 1=Si 2=No: "
.text
	li $s1,0 #jugadas
inicio:
	li $t0,0
limpiar: addi $t1,$t0,97
	sb $t1,tablero($t0)
	addi $t0,$t0,1
	bne $t0,9,limpiar
	li $s0,88
	jal imprimir
ciclo:
	li $v0,4
	la $a0,turno
	syscall
	li $v0,11
	move $a0,$s0
	syscall
	li $v0,4
	la $a0,letra
	syscall
	li $v0,8
	la $a0,entrada
	li $a1,8
	syscall
	lb $t0,entrada
	blt $t0,97,noexiste
	bgt $t0,105,noexiste
	subi $t1,$t0,97
	lb $t2,tablero($t1)
	beq $t2,$t0,poner
	li $v0,4
	la $a0,ocupada
	syscall
	j cambiar
noexiste: li $v0,4
	la $a0,fuera
	syscall
	j ciclo
poner:	sb $s0,tablero($t1)
	addi $s1,$s1,1
	jal imprimir
	li $t0,0
revisar: li $t3,0
	li $t4,0
rev2:	lb $t1,lineas($t0)
	subi $t1,$t1,97
	lb $t1,tablero($t1)
	seq $t1,$t1,$s0
	add $t3,$t3,$t1
	addi $t0,$t0,1
	addi $t4,$t4,1
	blt $t4,3,rev2
	beq $t3,3,ganador
	blt $t0,24,revisar
	bne $s1,9,cambiar
	li $v0,4
	la $a0,empate
	syscall
	j fin
cambiar: beq $s0,88,esO
	li $s0,88
	j ciclo
esO:	li $s0,79
	j ciclo
ganador: li $v0,4
	la $a0,gana
	syscall
	li $v0,11
	move $a0,$s0
	syscall
fin:	li $v0,4
	la $a0,otra
	syscall
	li $v0,5
	syscall
	beq $v0,1,inicio
	li $v0,10
	syscall
imprimir: li $v0,11
	li $t0,0
fila:	li $a0,10
	syscall
	lb $a0,tablero($t0)
	syscall
	li $a0,124
	syscall
	lb $a0,tablero+1($t0)
	syscall
	li $a0,124
	syscall
	lb $a0,tablero+2($t0)
	syscall
	addi $t0,$t0,3
	bne $t0,9,fila
	li $a0,10
	syscall
	jr $ra
