# Forza 4 contro il computer
# progetto di Architettura degli Elaboratori
.data
matrice:  .space 168
benv:     .asciiz "Benvenuto a Forza 4!\nTu sei 1, il computer e' 2. Metti quattro pedine in fila.\n"
chiedi:   .asciiz "Inserisci la colonna (da 1 a 7): "
errore:   .asciiz "Mossa non valida\n"
pc:       .asciiz "Mossa del computer:\n"
vinto:    .asciiz "Hai vinto!"
perso:    .asciiz "Ha vinto il computer"
pari:     .asciiz "Pareggio"
linea:    .asciiz "-------------\n"

.text
main:
    li $v0, 4
    la $a0, benv
    syscall
    la $s0, matrice
    li $s3, 0
gioco:
    jal mossa_utente
    jal stampa
    li $a1, 1
    jal controlla
    la $a0, vinto
    bne $v0, $zero, esci
    jal mossa_pc
    jal stampa
    li $a1, 2
    jal controlla
    la $a0, perso
    bne $v0, $zero, esci
    addi $s3, $s3, 1
    bne $s3, 21, gioco
    la $a0, pari
esci:
    li $v0, 4
    syscall
    li $v0, 10
    syscall

mossa_utente:
    addi $sp, $sp, -4
    sw $ra, 0($sp)
richiedi:
    li $v0, 4
    la $a0, chiedi
    syscall
    li $v0, 5
    syscall
    blt $v0, 1, sbagliata
    bgt $v0, 7, sbagliata
    addi $a0, $v0, -1
    li $a1, 1
    jal inserisci
    beq $v0, $zero, sbagliata
    lw $ra, 0($sp)
    addi $sp, $sp, 4
    jr $ra
sbagliata:
    li $v0, 4
    la $a0, errore
    syscall
    j richiedi

mossa_pc:
    addi $sp, $sp, -8
    sw $ra, 4($sp)
    li $v0, 4
    la $a0, pc
    syscall
estrai:
    li $v0, 42
    li $a0, 0
    li $a1, 7
    syscall
    li $a1, 2
    jal inserisci
    lw $ra, 4($sp)
    addi $sp, $sp, 8
    beq $v0, $zero, estrai      # colonna piena, riprova
    jr $ra

inserisci:
    sll $t0, $a0, 2
    add $t0, $t0, $s0
    lw $t1, 0($t0)
    li $v0, 0
    bne $t1, $zero, ins_fine
    addi $t0, $t0, 140
ins_su:
    lw $t1, 0($t0)
    beq $t1, $zero, ins_ok
    addi $t0, $t0, -28
    j ins_su
ins_ok:
    sw $a1, 0($t0)
    li $v0, 1
ins_fine:
    jr $ra

stampa:
    move $t0, $s0
    li $t1, 0
st_ciclo:
    lw $a0, 0($t0)
    li $v0, 1
    syscall
    li $a0, 32
    li $v0, 11
    syscall
    addi $t0, $t0, 4
    addi $t1, $t1, 1
    li $t2, 7
    div $t1, $t2
    mfhi $t2
    bne $t2, $zero, st_ciclo
    li $a0, 10
    syscall
    bne $t1, 42, st_ciclo
    li $v0, 4
    la $a0, linea
    syscall
    jr $ra

controlla:
    li $v0, 1
    li $t1, 0                   # riga
c_riga:
    li $t2, 0                   # colonna
c_col:
    mul $t0, $t1, 7
    add $t0, $t0, $t2
    sll $t0, $t0, 2
    add $t0, $t0, $s0
    lw $t3, 0($t0)
    bne $t3, $a1, c_avanti
orizzontale:
    bge $t2, 3, verticale
    lw $t3, 4($t0)
    lw $t4, 8($t0)
    lw $t5, 12($t0)
    bne $t3, $a1, verticale
    bne $t4, $a1, verticale
    beq $t5, $a1, c_fine
verticale:
    bge $t1, 3, c_avanti
    lw $t3, 28($t0)
    lw $t4, 56($t0)
    lw $t5, 84($t0)
    bne $t3, $a1, diag_dx
    bne $t4, $a1, diag_dx
    beq $t5, $a1, c_fine
diag_dx:
    bgt $t2, 3, diag_sx
    lw $t3, 32($t0)
    lw $t4, 64($t0)
    lw $t5, 96($t0)
    bne $t3, $a1, diag_sx
    bne $t4, $a1, diag_sx
    beq $t5, $a1, c_fine
diag_sx:
    blt $t2, 3, c_avanti
    lw $t3, 24($t0)
    lw $t4, 48($t0)
    lw $t5, 72($t0)
    bne $t3, $a1, c_avanti
    bne $t4, $a1, c_avanti
    beq $t5, $a1, c_fine
c_avanti:
    addi $t2, $t2, 1
    bne $t2, 7, c_col
    addi $t1, $t1, 1
    bne $t1, 6, c_riga
    li $v0, 0
c_fine:
    jr $ra
