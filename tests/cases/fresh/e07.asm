# TicTacToe mit Zaehlern pro Zeile/Spalte
.data
feld: .ascii "........."
z: .byte 0:8
wahl: .asciiz "Wer beginnt? (1 = X, 2 = O): "
sp: .asciiz "Spieler "
ein: .asciiz ": Zeile und Spalte als Zahl (11 bis 33): "
f1: .asciiz "Ungueltige Eingabe\n"
f2: .asciiz "Feld belegt\n"
gew: .asciiz " hat gewonnen."
un: .asciiz "Unentschieden."
.text
    la $a0, wahl
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    li $s0, 88
    li $s1, 1
    bne $v0, 2, zug
    li $s0, 79
zug:
    la $a0, sp
    li $v0, 4
    syscall
    move $a0, $s0
    li $v0, 11
    syscall
    la $a0, ein
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    li $t0, 10
    div $v0, $t0
    mflo $s2
    mfhi $s3
    subi $s2, $s2, 1
    subi $s3, $s3, 1
    la $a0, f1
    bgtu $s2, 2, fehler
    bgtu $s3, 2, fehler
    mul $t0, $s2, 3
    add $t0, $t0, $s3
    lb $t1, feld($t0)
    la $a0, f2
    bne $t1, 46, fehler
    sb $s0, feld($t0)
    li $t0, 0
    li $v0, 11
aus: lb $a0, feld($t0)
    syscall
    addi $t0, $t0, 1
    rem $t1, $t0, 3
    li $a0, 9
    bnez $t1, tab
    li $a0, 10
tab: syscall
    blt $t0, 9, aus
    move $a0, $s2
    jal plus
    addi $a0, $s3, 3
    jal plus
    bne $s2, $s3, d2
    li $a0, 6
    jal plus
d2: add $t0, $s2, $s3
    bne $t0, 2, weiter
    li $a0, 7
    jal plus
weiter: neg $s1, $s1
    xori $s0, $s0, 0x17
    addi $s4, $s4, 1
    bne $s4, 9, zug
    la $a0, un
    li $v0, 4
    syscall
    j ende
fehler: li $v0, 4
    syscall
    j zug
plus: lb $t0, z($a0)
    add $t0, $t0, $s1
    sb $t0, z($a0)
    abs $t0, $t0
    beq $t0, 3, sieg
    jr $ra
sieg:
    la $a0, sp
    li $v0, 4
    syscall
    move $a0, $s0
    li $v0, 11
    syscall
    la $a0, gew
    li $v0, 4
    syscall
ende: li $v0, 10
    syscall
