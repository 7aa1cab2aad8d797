# Forza 4
.data
ben: .asciiz "Benvenuti a FORZA 4\nGiocatore 1, scegli il simbolo: 1 = @, 2 = $ : "
chi: .asciiz "Tocca a ? - colonna da 1 a 7\n"
no: .asciiz "Mossa non valida\n"
vin: .asciiz "Ha vinto ?!!!"
par: .asciiz "Pareggio"
sep: .asciiz "===============\n"
.text
main:
	li $v0,9
	li $a0,128
	syscall
	move $s7,$v0 # per colonne
	la $a0,ben
	li $v0,4
	syscall
	li $v0,5
	syscall
	li $s0,64
	bne $v0,2,via
	li $s0,36
via:
	jal stampa
mossa:
	sb $s0,chi+8
	la $a0,chi
	li $v0,4
	syscall
	li $v0,5
	syscall
	blt $v0,1,errore
	bgt $v0,7,errore
	mul $t0,$v0,7
	add $t0,$t0,$s7
	lb $t1,5($t0)
	bnez $t1,errore
cerca:
	lb $t1,($t0)
	addi $t0,$t0,1
	bnez $t1,cerca
	sb $s0,-1($t0)
	jal stampa
	li $a1,1
	jal fila
	li $a1,6
	jal fila
	li $a1,7
	jal fila
	li $a1,8
	jal fila
	xori $s0,$s0,100
	addi $s1,$s1,1
	blt $s1,42,mossa
	la $a0,par
esci:
	li $v0,4
	syscall
	li $v0,10
	syscall
errore:
	la $a0,no
	li $v0,4
	syscall
	j mossa
fila:
	li $t0,56
l1:
	add $t1,$s7,$t0
	li $t2,0
l2:
	lb $t3,($t1)
	bne $t3,$s0,l3
	add $t1,$t1,$a1
	addi $t2,$t2,1
	blt $t2,4,l2
	sb $s0,vin+9
	la $a0,vin
	j esci
l3:
	addi $t0,$t0,-1
	bnez $t0,l1
	jr $ra
stampa:
	li $t0,5
	li $v0,11
riga:
	li $t1,7
cella:
	li $a0,':'
	syscall
	add $t2,$t0,$t1
	add $t2,$t2,$s7
	lb $a0,($t2)
	bnez $a0,ok
	li $a0,32
ok:
	syscall
	addi $t1,$t1,7
	ble $t1,49,cella
	li $a0,':'
	syscall
	li $a0,10
	syscall
	addi $t0,$t0,-1
	bgez $t0,riga
	la $a0,sep
	li $v0,4
	syscall
	jr $ra
