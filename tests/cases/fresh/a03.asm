# Cuatro en raya - (student)
# El tablero es el propio texto: 30 bytes por fila, 4 por casilla
	.data
titulo:	.asciiz "Bienvenidos al CUATRO EN RAYA\nGana quien junte cuatro fichas seguidas. R = rojas, A = amarillas.\n"
pide1:	.asciiz "Nombre del primer jugador: "
pide2:	.asciiz "Nombre del segundo jugador: "
nom1:	.space 32
nom2:	.space 32
	.space 64
cabeza:	.ascii "\n  1   2   3   4   5   6   7  \n"
tab:	.ascii "|   |   |   |   |   |   |   |\n"
	.ascii "|   |   |   |   |   |   |   |\n"
	.ascii "|   |   |   |   |   |   |   |\n"
	.ascii "|   |   |   |   |   |   |   |\n"
	.ascii "|   |   |   |   |   |   |   |\n"
	.ascii "|   |   |   |   |   |   |   |\n"
	.asciiz "+---+---+---+---+---+---+---+\n"
	.space 16
elige:	.asciiz ", elige columna: "
fuera:	.asciiz "Esa columna no existe.\n"
llena:	.asciiz "Esa columna ya esta llena.\n"
gana:	.asciiz "Enhorabuena, ha ganado "
tablas:	.asciiz "Empate, no quedan huecos."
otra:	.asciiz "\nOtra partida? (s/n): "
adios:	.asciiz "\nHasta luego.\n"
resp:	.space 8
saltos:	.byte 4, 30, 34, 26, 0

	.text
main:	la	$a0, titulo
	li	$v0, 4
	syscall
	la	$a0, pide1
	la	$a2, nom1
	jal	leer_nombre
	la	$a0, pide2
	la	$a2, nom2
	jal	leer_nombre
partida:
	jal	limpiar
	li	$s7, 0
	la	$a0, cabeza
	li	$v0, 4
	syscall
turno:	li	$s0, 'R'
	la	$s1, nom1
	andi	$t0, $s7, 1
	beqz	$t0, pedir
	li	$s0, 'A'
	la	$s1, nom2
pedir:	move	$a0, $s1
	li	$v0, 4
	syscall
	la	$a0, elige
	syscall
	li	$v0, 5
	syscall
	la	$a0, fuera
	blez	$v0, error
	bgt	$v0, 7, error
	sll	$t0, $v0, 2
	la	$t1, tab
	add	$s2, $t1, $t0
	addi	$s2, $s2, 148
	la	$a0, llena
subir:	lb	$t2, ($s2)
	beq	$t2, 32, poner
	addi	$s2, $s2, -30
	bge	$s2, $t1, subir
error:	li	$v0, 4
	syscall
	j	pedir
poner:	sb	$s0, ($s2)
	la	$a0, cabeza
	li	$v0, 4
	syscall
	jal	comprobar
	bnez	$v0, victoria
	addi	$s7, $s7, 1
	bne	$s7, 42, turno
	la	$a0, tablas
	li	$v0, 4
	syscall
	j	repetir
victoria:
	la	$a0, gana
	li	$v0, 4
	syscall
	move	$a0, $s1
	syscall
repetir:
	la	$a0, otra
	li	$v0, 4
	syscall
	la	$a0, resp
	li	$a1, 8
	li	$v0, 8
	syscall
	lb	$t0, resp
	ori	$t0, $t0, 32
	beq	$t0, 's', partida
	la	$a0, adios
	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

leer_nombre:
	li	$v0, 4
	syscall
	move	$a0, $a2
	li	$a1, 31
	li	$v0, 8
	syscall
ln1:	lbu	$t0, ($a2)
	addi	$a2, $a2, 1
	bgt	$t0, 10, ln1
	sb	$zero, -1($a2)
	jr	$ra

limpiar:
	li	$t0, 0
	li	$t2, 32
lim1:	lb	$t1, tab($t0)
	blt	$t1, 'A', lim2
	bgt	$t1, 'Z', lim2
	sb	$t2, tab($t0)
lim2:	addi	$t0, $t0, 1
	blt	$t0, 180, lim1
	jr	$ra

# el marco hace de borde: retrocedo hasta el principio de la linea y cuento
comprobar:
	la	$t9, saltos
co1:	lb	$t0, ($t9)
	li	$v0, 0
	beqz	$t0, co4
	move	$t1, $s2
co2:	sub	$t1, $t1, $t0
	lb	$t2, ($t1)
	beq	$t2, $s0, co2
co3:	add	$t1, $t1, $t0
	addi	$v0, $v0, 1
	lb	$t2, ($t1)
	beq	$t2, $s0, co3
	addi	$t9, $t9, 1
	blt	$v0, 5, co1
co4:	jr	$ra
