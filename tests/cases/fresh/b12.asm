# Puissance 4 -- (student)
# Une pile de 8 octets par colonne ; l'octet 7 est sa hauteur.

.macro dire(%t)
	.data
txt:	.asciiz %t
	.text
	la	$a0, txt
	li	$v0, 4
	syscall
.end_macro
.macro car(%r)
	move	$a0, %r
	li	$v0, 11
	syscall
.end_macro
.macro entier(%r)
	move	$a0, %r
	li	$v0, 1
	syscall
.end_macro
.macro lire(%r)
	li	$v0, 5
	syscall
	move	%r, $v0
.end_macro
# saute si trois autres pions identiques suivent $t0
.macro aligne(%a, %b, %c)
	lb	$t2, %a($t0)
	lb	$t3, %b($t0)
	lb	$t4, %c($t0)
	bne	$t2, $s1, non
	bne	$t3, $s1, non
	beq	$t4, $s1, trouve
non:
.end_macro

	.data
piles:	.space	96

	.text
main:	dire("Bienvenue dans Puissance 4 !\nAlignez quatre pions (ligne, colonne ou diagonale) pour gagner.\n")
menu:	dire("\n1 - Nouvelle partie\n2 - Aide\n3 - Quitter\nVotre choix : ")
	lire($t0)
	beq	$t0, 1, partie
	beq	$t0, 3, fin
	bne	$t0, 2, menu
	dire("Le joueur 1 a les X, le joueur 2 les O. Tapez un numero de colonne a votre tour.\n")
	j	menu
fin:	dire("Au revoir !\n")
	li	$v0, 10
	syscall

partie:	li	$t0, 55
vider:	sb	$zero, piles($t0)
	addiu	$t0, $t0, -1
	bgez	$t0, vider
	li	$s2, 0
	jal	afficher
tour:	andi	$s0, $s2, 1
	li	$s1, 'X'
	beqz	$s0, numero
	li	$s1, 'O'
numero:	addiu	$s0, $s0, 1
saisie:	dire("Coup ")
	addiu	$t0, $s2, 1
	entier($t0)
	dire(" - joueur ")
	entier($s0)
	dire(", quelle colonne ? ")
	lire($t0)
	addiu	$t0, $t0, -1
	sltiu	$t1, $t0, 7
	bnez	$t1, existe
	dire("Cette colonne n'existe pas.\n")
	j	saisie
existe:	sll	$t0, $t0, 3
	la	$t1, piles
	addu	$t0, $t0, $t1
	lb	$t1, 7($t0)
	blt	$t1, 6, poser
	dire("Cette colonne est pleine.\n")
	j	saisie
poser:	addu	$t2, $t0, $t1
	sb	$s1, 0($t2)
	addiu	$t1, $t1, 1
	sb	$t1, 7($t0)
	addiu	$s2, $s2, 1
	li	$a0, 250
	li	$v0, 32
	syscall
	jal	afficher
	jal	gagne
	bnez	$v0, bravo
	bne	$s2, 42, tour
	dire("Match nul.\n")
	j	menu
bravo:	dire("Victoire du joueur ")
	entier($s0)
	dire(" en ")
	entier($s2)
	dire(" coups !\n")
	j	menu

gagne:	la	$t0, piles
	addiu	$t1, $t0, 56
case:	lb	$t2, 0($t0)
	bne	$t2, $s1, suite
	aligne(1, 2, 3)
	aligne(8, 16, 24)
	aligne(9, 18, 27)
	aligne(7, 14, 21)
suite:	addiu	$t0, $t0, 1
	bne	$t0, $t1, case
	li	$v0, 0
	jr	$ra
trouve:	li	$v0, 1
	jr	$ra

afficher:
	dire("\n     1   2   3   4   5   6   7\n   +---+---+---+---+---+---+---+\n")
	li	$t0, 5
ligne:	dire(" ")
	addiu	$t1, $t0, 1
	entier($t1)
	dire(" |")
	move	$t1, $t0
colonne:
	dire(" ")
	lb	$t2, piles($t1)
	bnez	$t2, pion
	li	$t2, ' '
pion:	car($t2)
	dire(" |")
	addiu	$t1, $t1, 8
	blt	$t1, 56, colonne
	dire("\n   +---+---+---+---+---+---+---+\n")
	addiu	$t0, $t0, -1
	bgez	$t0, ligne
	jr	$ra
