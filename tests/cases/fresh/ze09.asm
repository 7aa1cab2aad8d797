## Organizacion del Computador - Proyecto 2
## CUATRO EN RAYA contra la maquina (la maquina siempre abre)

	.data
tablero:  .space 48		# 6 filas de 8 bytes, fila 0 abajo
altura:   .byte 0,0,0,0,0,0,0
orden:    .byte 3,2,4,1,5,0,6
saltos:   .byte 1,8,9,7
fichas:   .ascii "_JM"
portada:  .asciiz "~~~ CUATRO EN RAYA ~~~\nTu ficha es J, la de la maquina es M.\n"
niveles:  .asciiz "\nDificultad:\n 1) Facil\n 2) Normal\n 3) Dificil\nElige: "
cabecera: .asciiz "\n\t1\t2\t3\t4\t5\t6\t7\n"
piensa:   .asciiz "La maquina tira en la "
pide:     .asciiz "Te toca. Columna: "
mal:      .asciiz "Movimiento no permitido.\n"
ganas:    .asciiz "Enhorabuena, has ganado.\n"
pierdes:  .asciiz "Lo siento, has perdido.\n"
tablas:   .asciiz "Tablas: no quedan huecos.\n"

	.text
main:	la $a0,portada
	li $v0,4
	syscall
elegir:	la $a0,niveles
	li $v0,4
	syscall
	li $v0,5
	syscall
	blt $v0,1,elegir
	bgt $v0,3,elegir
	move $s6,$v0
	li $s7,0		# jugadas
	jal pintar

partida:
	jal maquina
	move $s0,$v0
	la $a0,piensa
	li $v0,4
	syscall
	addi $a0,$s0,1
	li $v0,1
	syscall
	move $a0,$s0
	li $a1,2
	jal probar
	move $s1,$v0
	jal poner
	jal pintar
	la $a0,pierdes
	bnez $s1,final
	addi $s7,$s7,1
persona:
	addi $s7,$s7,1
	la $a0,pide
	li $v0,4
	syscall
	li $v0,5
	syscall
	addiu $a0,$v0,-1
	bgeu $a0,7,error
	lb $t0,altura($a0)
	beq $t0,6,error
	li $a1,1
	jal probar
	move $s1,$v0
	jal poner
	jal pintar
	la $a0,ganas
	bnez $s1,final
	blt $s7,42,partida
	la $a0,tablas
final:	li $v0,4
	syscall
	li $v0,10
	syscall
error:	la $a0,mal
	li $v0,4
	syscall
	j persona

## poner(columna, ficha)
poner:	lb $t0,altura($a0)
	sll $t1,$t0,3
	add $t1,$t1,$a0
	sb $a1,tablero($t1)
	addi $t0,$t0,1
	sb $t0,altura($a0)
	jr $ra

## probar(columna, ficha): 1 si tirar ahi hace raya
probar:	li $v0,0
	lb $t0,altura($a0)
	beq $t0,6,pfin
	sll $t0,$t0,3
	add $t0,$t0,$a0
	li $t1,0
pdir:	lb $t2,saltos($t1)
	li $t3,1
	move $t4,$t0
pmas:	add $t4,$t4,$t2
	bge $t4,48,pvuelta
	lb $t5,tablero($t4)
	bne $t5,$a1,pvuelta
	addi $t3,$t3,1
	j pmas
pvuelta: move $t4,$t0
pmenos:	sub $t4,$t4,$t2
	blez $t4,psuma
	lb $t5,tablero($t4)
	bne $t5,$a1,psuma
	addi $t3,$t3,1
	j pmenos
psuma:	sgt $v0,$t3,3
	bnez $v0,pfin
	addi $t1,$t1,1
	blt $t1,4,pdir
pfin:	jr $ra

## facil: azar. normal: remata y tapa. dificil: ademas prefiere el centro
maquina: subi $sp,$sp,4
	sw $ra,($sp)
	beq $s6,1,azar
	li $a1,2
mficha:	li $a0,0
mcol:	jal probar
	bnez $v0,mlisto
	addi $a0,$a0,1
	blt $a0,7,mcol
	subi $a1,$a1,1
	bnez $a1,mficha
	beq $s6,2,azar
	li $t1,0
centro:	lb $a0,orden($t1)
	lb $t0,altura($a0)
	addi $t1,$t1,1
	beq $t0,6,centro
	j mlisto
azar:	li $a0,1
	li $a1,7
	li $v0,42
	syscall
	lb $t0,altura($a0)
	beq $t0,6,azar
mlisto:	move $v0,$a0
	lw $ra,($sp)
	addi $sp,$sp,4
	jr $ra

pintar:	la $a0,cabecera
	li $v0,4
	syscall
	li $v0,11
	li $t0,40
fila:	li $t1,0
celda:	li $a0,9
	syscall
	add $t2,$t0,$t1
	lb $t2,tablero($t2)
	lb $a0,fichas($t2)
	syscall
	addi $t1,$t1,1
	blt $t1,7,celda
	li $a0,10
	syscall
	subi $t0,$t0,8
	bgez $t0,fila
	jr $ra
