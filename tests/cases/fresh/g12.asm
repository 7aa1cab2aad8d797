# Projet architecture des ordinateurs : Puissance 4
	.data
grille:	.half 0:42
nom1:	.space 24
nom2:	.space 24
accueil: .asciiz "Bienvenue dans le Puissance 4 !\nAlignez quatre jetons de votre couleur pour gagner.\n"
dem1:	.asciiz "Nom du joueur rouge : "
dem2:	.asciiz "Nom du joueur jaune : "
tour:	.asciiz "Au tour de "
choix:	.asciiz "Choisissez une colonne (1 a 7) : "
erreur:	.asciiz "Coup impossible, recommencez.\n"
bravo:	.asciiz "Bravo ! Le gagnant est "
nul:	.asciiz "Match nul.\n"
rejouer: .asciiz "Rejouer ? (1 = oui, 0 = non) : "
vide:	.asciiz "| . "
rouge:	.asciiz "| Rouge "
jaune:	.asciiz "| Jaune "
bord:	.asciiz "|\n"
trait:	.asciiz "-----------------------------\n"
	.text
main:	la $a0 accueil
	ori $v0 $zero 4
	syscall
	la $a0 dem1
	syscall
	la $a0 nom1
	ori $a1 $zero 24
	ori $v0 $zero 8
	syscall
	la $a0 dem2
	ori $v0 $zero 4
	syscall
	la $a0 nom2
	ori $v0 $zero 8
	syscall

Debut:	ori $t0 $zero 0
Vider:	sh $zero grille($t0)
	addi $t0 $t0 2
	bne $t0 84 Vider
	ori $s0 $zero 1		# rouge = 1, jaune = -1
	ori $s1 $zero 0
	la $s2 nom1		# celui qui joue
	la $s3 nom2		# celui qui attend
	jal Afficher
Boucle:	la $a0 tour
	ori $v0 $zero 4
	syscall
	move $a0 $s2
	syscall
	la $a0 choix
	syscall
	ori $v0 $zero 5
	syscall
	blez $v0 Refus
	bge $v0 8 Refus
	addi $t0 $v0 -1
	sll $t0 $t0 1
Monter:	lh $t1 grille($t0)
	beqz $t1 Poser
	addi $t0 $t0 14
	blt $t0 84 Monter
Refus:	la $a0 erreur
	ori $v0 $zero 4
	syscall
	j Boucle
Poser:	sh $s0 grille($t0)
	addi $s1 $s1 1
	jal Afficher
	jal Lignes
	jal Colonnes
	jal Diagonales
	beq $s1 42 Egalite
	sub $s0 $zero $s0
	move $t0 $s2
	move $s2 $s3
	move $s3 $t0
	j Boucle

Egalite: la $a0 nul
	ori $v0 $zero 4
	syscall
	j Encore
Gagne:	la $a0 bravo
	ori $v0 $zero 4
	syscall
	move $a0 $s2
	syscall
Encore:	la $a0 rejouer
	syscall
	ori $v0 $zero 5
	syscall
	beq $v0 1 Debut
	ori $v0 $zero 10
	syscall

# somme de 4 cases a partir de (t0,t1) avec un pas a0 ; 4 ou -4 = victoire
Somme:	mul $t2 $t0 7
	add $t2 $t2 $t1
	sll $t2 $t2 1
	lh $t3 grille($t2)
	add $t2 $t2 $a0
	lh $t4 grille($t2)
	add $t3 $t3 $t4
	add $t2 $t2 $a0
	lh $t4 grille($t2)
	add $t3 $t3 $t4
	add $t2 $t2 $a0
	lh $t4 grille($t2)
	add $t3 $t3 $t4
	abs $t3 $t3
	beq $t3 4 Gagne
	jr $ra

Lignes:	move $s7 $ra
	ori $a0 $zero 2
	ori $t0 $zero 0
Li1:	ori $t1 $zero 0
Li2:	jal Somme
	addi $t1 $t1 1
	blt $t1 4 Li2
	addi $t0 $t0 1
	blt $t0 6 Li1
	jr $s7

Colonnes: move $s7 $ra
	ori $a0 $zero 14
	ori $t0 $zero 0
Co1:	ori $t1 $zero 0
Co2:	jal Somme
	addi $t1 $t1 1
	blt $t1 7 Co2
	addi $t0 $t0 1
	blt $t0 2 Co1
	jr $s7

Diagonales: move $s7 $ra
	ori $t0 $zero 0
Di1:	ori $t1 $zero 0
Di2:	ori $a0 $zero 16
	jal Somme
	addi $t1 $t1 3
	ori $a0 $zero 12
	jal Somme
	addi $t1 $t1 -2
	blt $t1 4 Di2
	addi $t0 $t0 1
	blt $t0 3 Di1
	jr $s7

Afficher: ori $v0 $zero 4
	la $a0 trait
	syscall
	ori $t0 $zero 70
Af1:	ori $t1 $zero 0
Af2:	add $t2 $t0 $t1
	lh $t2 grille($t2)
	la $a0 vide
	beqz $t2 Af3
	la $a0 rouge
	bgtz $t2 Af3
	la $a0 jaune
Af3:	syscall
	addi $t1 $t1 2
	bne $t1 14 Af2
	la $a0 bord
	syscall
	addi $t0 $t0 -14
	bgez $t0 Af1
	la $a0 trait
	syscall
	jr $ra
