# Rechnerarchitektur Blatt 9: Drei gewinnt gegen den Rechner
# Rechner: erst gewinnen, dann blocken, sonst Mitte/Ecke/Rand
        .data
feld:   .space 10                  # 0 leer, 1 Mensch, 4 Rechner
reihen: .byte 1,2,3,4,5,6,7,8,9,1,4,7,2,5,8,3,6,9,1,5,9,7,5,3
gern:   .byte 5,1,9,3,7,2,4,6,8
zeich:  .ascii " X  O"
wer:    .asciiz "Felder 1-9, oben links ist 1. Du bist X.\nWer beginnt? (1 = Du, 2 = Rechner): "
zug:    .asciiz "Dein Zug: "
falsch: .asciiz "Ungueltige Eingabe.\n"
sieg:   .asciiz "Du hast gewonnen!\n"
verl:   .asciiz "Der Rechner hat gewonnen!\n"
remis:  .asciiz "Unentschieden!\n"
strich: .asciiz "-------\n"
        .text
main:   la   $a0, wer
        li   $v0, 4
        syscall
        li   $v0, 5
        syscall
        beq  $v0, 2, rechner
        bne  $v0, 1, main
mensch: jal  ausgabe
lesen:  la   $a0, zug
        li   $v0, 4
        syscall
        li   $v0, 5
        syscall
        blt  $v0, 1, fehler
        bgt  $v0, 9, fehler
        lb   $t0, feld($v0)
        bnez $t0, fehler
        li   $t0, 1
        sb   $t0, feld($v0)
        li   $a0, 3
        jal  suche
        la   $a0, sieg
        bnez $v0, ende
        addi $s0, $s0, 1
        beq  $s0, 9, voll
rechner: li  $a0, 8
        jal  suche
        bnez $v0, frei
        li   $a0, 2
        jal  suche
        bnez $v0, frei
        la   $v0, gern
frei:   lb   $t0, ($v0)
        addi $v0, $v0, 1
        lb   $t1, feld($t0)
        bnez $t1, frei
        li   $t1, 4
        sb   $t1, feld($t0)
        li   $a0, 12
        jal  suche
        la   $a0, verl
        bnez $v0, ende
        addi $s0, $s0, 1
        bne  $s0, 9, mensch
voll:   la   $a0, remis
ende:   li   $v0, 4
        syscall
        jal  ausgabe
        li   $v0, 10
        syscall
fehler: la   $a0, falsch
        li   $v0, 4
        syscall
        j    lesen

# Reihe mit Summe a0 suchen
suche:  la   $v0, reihen
        li   $t4, 8
su1:    lb   $t0, 0($v0)
        lb   $t1, 1($v0)
        lb   $t2, 2($v0)
        lb   $t0, feld($t0)
        lb   $t1, feld($t1)
        lb   $t2, feld($t2)
        add  $t0, $t0, $t1
        add  $t0, $t0, $t2
        beq  $t0, $a0, su2
        addi $v0, $v0, 3
        addi $t4, $t4, -1
        bnez $t4, su1
        li   $v0, 0
su2:    jr   $ra

ausgabe: li  $t0, 1
au1:    la   $a0, strich
        li   $v0, 4
        syscall
        beq  $t0, 10, su2
        li   $v0, 11
        addi $t2, $t0, 3
        li   $a0, '|'
        syscall
au2:    lb   $t1, feld($t0)
        lb   $a0, zeich($t1)
        syscall
        li   $a0, '|'
        syscall
        addi $t0, $t0, 1
        bne  $t0, $t2, au2
        li   $a0, 10
        syscall
        j    au1
