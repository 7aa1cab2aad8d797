# Puissance 4 -- (student)
# Taille choisie par l'utilisateur, grille sur le tas, rangee par colonnes.
# $s0 grille  $s1 largeur  $s2 hauteur  $s3 joueur  $s4 cases libres
.data
bonjour:  .asciiz "Bienvenue dans Puissance 4 !\nAlignez quatre jetons pour gagner. Joueur 1 : o, joueur 2 : x\n"
q_larg:   .asciiz "Nombre de colonnes (4 a 9, classique 7) : "
q_haut:   .asciiz "Nombre de lignes (4 a 9, classique 6) : "
joueur:   .asciiz "Joueur "
q_col:    .asciiz ", votre colonne : "
refus:    .asciiz "Coup impossible, recommencez.\n"
bravo:    .asciiz "Victoire du joueur "
nul:      .asciiz "Match nul."
jetons:   .ascii "_ox"
.text
main:
   la $a0, bonjour
   li $v0, 4
   syscall
   la $a0, q_larg
   jal dimension
   move $s1, $v0
   la $a0, q_haut
   jal dimension
   move $s2, $v0
   mul $s4, $s1, $s2
   move $a0, $s4
   li $v0, 9
   syscall
   move $s0, $v0
   li $s3, 1
   jal afficher
boucle:
   la $a0, joueur
   li $v0, 4
   syscall
   move $a0, $s3
   li $v0, 1
   syscall
   la $a0, q_col
   li $v0, 4
   syscall
   li $v0, 5
   syscall
   bgeu $v0, $s1, refuser
   mul $t0, $v0, $s2
   add $t0, $t0, $s0
   add $t1, $t0, $s2
monter:
   lb $t2, 0($t0)
   beqz $t2, jouer
   addi $t0, $t0, 1
   bne $t0, $t1, monter
refuser:
   la $a0, refus
   li $v0, 4
   syscall
   j boucle
jouer:
   sb $s3, 0($t0)
   jal afficher
   jal gagnant
   bnez $v0, gagne
   xori $s3, $s3, 3
   addi $s4, $s4, -1
   bgtz $s4, boucle
   la $a0, nul
   li $v0, 4
   syscall
   j fin
gagne:
   la $a0, bravo
   li $v0, 4
   syscall
   move $a0, $s3
   li $v0, 1
   syscall
fin:
   li $v0, 10
   syscall

dimension:
   li $v0, 4
   syscall
   li $v0, 5
   syscall
   blt $v0, 4, dimension
   bgt $v0, 9, dimension
   jr $ra

# toutes les cases, les huit directions
gagnant:
   li $t0, 0
g_x:  li $t1, 0
g_y:  li $t2, -1
g_dx: li $t3, -1
g_dy: or $t4, $t2, $t3
   beqz $t4, g_suite
   move $t4, $t0
   move $t5, $t1
   li $v0, 0
g_pas:
   bgeu $t4, $s1, g_suite
   bgeu $t5, $s2, g_suite
   mul $t6, $t4, $s2
   add $t6, $t6, $t5
   add $t6, $t6, $s0
   lb $t6, 0($t6)
   bne $t6, $s3, g_suite
   add $t4, $t4, $t2
   add $t5, $t5, $t3
   addi $v0, $v0, 1
   blt $v0, 4, g_pas
   jr $ra
g_suite:
   addi $t3, $t3, 1
   ble $t3, 1, g_dy
   addi $t2, $t2, 1
   ble $t2, 1, g_dx
   addi $t1, $t1, 1
   blt $t1, $s2, g_y
   addi $t0, $t0, 1
   blt $t0, $s1, g_x
   li $v0, 0
   jr $ra

afficher:
   li $v0, 11
   move $t0, $s2
a_ligne:
   li $a0, 10
   syscall
   addi $t0, $t0, -1
   li $t1, 0
a_case:
   li $a0, 32
   syscall
   addi $a0, $t1, 48      # sous la grille : les numeros
   bltz $t0, a_car
   mul $t2, $t1, $s2
   add $t2, $t2, $t0
   add $t2, $t2, $s0
   lb $t2, 0($t2)
   lb $a0, jetons($t2)
a_car:
   syscall
   addi $t1, $t1, 1
   blt $t1, $s1, a_case
   bgez $t0, a_ligne
   li $a0, 10
   syscall
   jr $ra
