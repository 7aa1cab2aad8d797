# Forza 4 contro il calcolatore - progetto di Architettura degli Elaboratori
.data
g:	.byte 0:80
alt:	.byte 0:7
segni:	.asciiz "_XO"
ciao:	.asciiz "Benvenuto a FORZA 4! Tu sei X, il computer e' O.\nLivello (1 facile, 2 difficile): "
chiedi:	.asciiz "Scegli la colonna (1-7): "
errore:	.asciiz "Mossa non valida, riprova.\n"
pc:	.asciiz "Il computer gioca nella colonna "
tu:	.asciiz "Complimenti, hai vinto!\n"
lui:	.asciiz "Hai perso, vince il computer!\n"
pari:	.asciiz "Pareggio!\n"
testa:	.asciiz "\n 1 2 3 4 5 6 7\n"
passi:	.byte 1,8,9,7
.text
main:	li $v0,4
	la $a0,ciao
	syscall
	li $v0,5
	syscall
	move $s6,$v0
	li $s5,21		# coppie di mosse
	jal stampa
umano:	li $v0,4
	la $a0,chiedi
	syscall
	li $v0,5
	syscall
	addiu $s0,$v0,-1
	bgeu $s0,7,no
	lb $t0,alt($s0)
	blt $t0,6,si
no:	li $v0,4
	la $a0,errore
	syscall
	j umano
si:	li $a1,1
	jal metti
	jal stampa
	la $a0,tu
	bge $v1,4,fine
	bne $s6,2,caso
	lb $t0,alt($s0)		# difficile: copre chi ne ha gia' tre
	beq $t0,6,caso
	beq $v1,3,gioca
caso:	li $v0,42
	li $a0,1
	li $a1,6
	syscall
	move $s0,$a0
	lb $t0,alt($s0)
	beq $t0,6,caso
gioca:	li $v0,4
	la $a0,pc
	syscall
	li $v0,1
	addi $a0,$s0,1
	syscall
	li $a1,2
	jal metti
	jal stampa
	la $a0,lui
	bge $v1,4,fine
	addi $s5,$s5,-1
	bnez $s5,umano
	la $a0,pari
fine:	li $v0,4
	syscall
	li $v0,10
	syscall

# inserisce e ritorna in v1 la fila piu' lunga
metti:	lb $t0,alt($s0)
	addi $t0,$t0,1
	sb $t0,alt($s0)
	sll $t0,$t0,3
	add $t0,$t0,$s0
	addi $t0,$t0,1
	sb $a1,g($t0)
	li $v1,0
	li $t1,0
verso:	lb $t2,passi($t1)
	li $t3,1
	add $t4,$t0,$t2
avanti:	lb $t5,g($t4)
	bne $t5,$a1,gira
	addi $t3,$t3,1
	add $t4,$t4,$t2
	j avanti
gira:	sub $t4,$t0,$t2
dietro:	lb $t5,g($t4)
	bne $t5,$a1,max
	addi $t3,$t3,1
	sub $t4,$t4,$t2
	j dietro
max:	ble $t3,$v1,oltre
	move $v1,$t3
oltre:	addi $t1,$t1,1
	blt $t1,3,verso
	jr $ra

stampa:	li $v0,4
	la $a0,testa
	syscall
	li $v0,11
	li $t0,49
riga:	li $a0,'|'
	syscall
	andi $t1,$t0,7
	beqz $t1,acapo
	lb $t1,g($t0)
	lb $a0,segni($t1)
	syscall
	addi $t0,$t0,1
	j riga
acapo:	li $a0,10
	syscall
	addi $t0,$t0,-15
	bgt $t0,8,riga
	jr $ra
