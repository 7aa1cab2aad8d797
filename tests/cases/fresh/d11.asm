# Projet d'architecture L2 : PUISSANCE 4
# Un octet par colonne et par joueur (bit 0 = ligne du bas)
        .data
pions:  .space 32
score:  .word 0, 0
noms:   .word jaune, rouge
jaune:  .asciiz "Jaune"
rouge:  .asciiz "Rouge"
logo:   .asciiz "#########################\n#      PUISSANCE 4      #\n#########################\nBienvenue ! Deux manches gagnantes.\nChargement"
etat:   .asciiz "\n--- Grille actuelle ---"
apres:  .asciiz "\n--- Apres votre coup ---"
num:    .asciiz "\n: 1 : 2 : 3 : 4 : 5 : 6 : 7 :\n"
cV:     .asciiz ":   "
cJ:     .asciiz ": J "
cR:     .asciiz ": R "
cF:     .asciiz ":\n"
quest:  .asciiz ", a vous de jouer. Colonne ? "
hors:   .asciiz "Erreur : colonne inexistante.\n"
pleine: .asciiz "Erreur : colonne pleine.\n"
gagne:  .asciiz " gagne la manche !\n"
nul:    .asciiz "Match nul.\n"
match:  .asciiz " remporte le match. Au revoir !\n"
suite:  .asciiz "Manche suivante ? (o/n) "
rep:    .space 8
        .macro aff(%x)
        la $a0, %x
        li $v0, 4
        syscall
        .end_macro
        .macro nom()
        lw $a0, noms($s0)
        li $v0, 4
        syscall
        .end_macro
        .text
main:   aff(logo)
        li $t0, 5
attente: li $a0, 400
        li $v0, 32
        syscall
        li $a0, '.'
        li $v0, 11
        syscall
        subi $t0, $t0, 1
        bnez $t0, attente
        li $s5, 0               # on commence a tour de role
manche: li $t0, 31
raz:    sb $zero, pions($t0)
        subi $t0, $t0, 1
        bgez $t0, raz
        move $s0, $s5
        xori $s5, $s5, 4
        li $s1, 0
tour:   aff(etat)
        jal grille
saisie: nom()
        aff(quest)
        li $v0, 5
        syscall
        subiu $t0, $v0, 1
        bltu $t0, 7, dedans
        aff(hors)
        j saisie
dedans: lbu $t1, pions($t0)
        lbu $t2, pions+16($t0)
        or $t1, $t1, $t2
        addi $t1, $t1, 1
        bne $t1, 64, libre
        aff(pleine)
        j saisie
libre:  sll $s2, $s0, 2
        add $t0, $t0, $s2
        lbu $t2, pions($t0)
        or $t2, $t2, $t1
        sb $t2, pions($t0)
        aff(apres)
        jal grille
        la $a0, pions($s2)
        jal aligne
        bnez $v0, victoire
        xori $s0, $s0, 4
        addi $s1, $s1, 1
        bne $s1, 42, tour
        aff(nul)
encore: aff(suite)
        la $a0, rep
        li $a1, 8
        li $v0, 8
        syscall
        lb $t0, rep
        beq $t0, 'o', manche
        bne $t0, 'n', encore
        j sortie
victoire: nom()
        aff(gagne)
        lw $t0, score($s0)
        addi $t0, $t0, 1
        sw $t0, score($s0)
        blt $t0, 2, encore
        nom()
        aff(match)
sortie: li $v0, 10
        syscall

        .macro decale(%a, %b, %c, %d)
        sll $t4, $t0, %a
        sll $t5, $t1, %b
        and $t4, $t4, $t5
        sll $t5, $t2, %c
        and $t4, $t4, $t5
        sll $t5, $t3, %d
        and $t4, $t4, $t5
        or $v0, $v0, $t4
        .end_macro
aligne: li $v0, 0
        addi $t9, $a0, 7
al:     lbu $t0, 0($a0)
        lbu $t1, 1($a0)
        lbu $t2, 2($a0)
        lbu $t3, 3($a0)
        decale(0, 0, 0, 0)
        decale(0, 1, 2, 3)
        decale(3, 2, 1, 0)
        move $t1, $t0
        move $t2, $t0
        move $t3, $t0
        decale(0, 1, 2, 3)
        addi $a0, $a0, 1
        bne $a0, $t9, al
        jr $ra

grille: aff(num)
        li $t0, 32
g1:     li $t1, 0
g2:     la $a0, cJ
        lbu $t2, pions($t1)
        and $t2, $t2, $t0
        bnez $t2, g3
        la $a0, cR
        lbu $t2, pions+16($t1)
        and $t2, $t2, $t0
        bnez $t2, g3
        la $a0, cV
g3:     syscall
        addi $t1, $t1, 1
        bne $t1, 7, g2
        aff(cF)
        srl $t0, $t0, 1
        bnez $t0, g1
        jr $ra
