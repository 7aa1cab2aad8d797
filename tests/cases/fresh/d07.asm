# Rechnerarchitektur Blatt 9: Vier gewinnt
# Feld spaltenweise, 8 Byte pro Spalte. 3 = Teil der Gewinnreihe
	.data
feld:	.space 96
verlauf: .space 44
bild:	.asciiz "     ", "     ", " \\ / ", " / \\ ", " .-. ", " '-' ", " *** ", " *** "
linie:	.asciiz "+-----+-----+-----+-----+-----+-----+-----+\n"
kopf:	.asciiz "\n   A     B     C     D     E     F     G\n"
gruss:	.asciiz "Herzlich willkommen bei VIER GEWINNT!\nSpieler 1 hat die Kreuze, Spieler 2 die Kreise.\n"
bisher:	.asciiz "Bisherige Zuege: "
spieler: .asciiz "\nSpieler "
frage:	.asciiz " ist am Zug. Spalte (A-G): "
falsch:	.asciiz "Ungueltige Eingabe!"
voll:	.asciiz "Diese Spalte ist schon voll!"
sieg:	.asciiz " hat gewonnen!\n"
remis:	.asciiz "\nUnentschieden!\n"
puffer:	.space 16
richt:	.byte 1, 7, 8, 9
	.text
main:	la $a0, gruss
	li $v0, 4
	syscall
	li $s0, 0
	jal zeichne
zug:	andi $s1, $s0, 1
	addi $s1, $s1, 1
	jal nenne
	la $a0, frage
	syscall
	la $a0, puffer
	li $a1, 16
	li $v0, 8
	syscall
	lb $t0, puffer
	andi $t0, $t0, 0xDF
	la $a0, falsch
	blt $t0, 'A', fehler
	bgt $t0, 'G', fehler
	addi $t1, $t0, -65
	sll $t1, $t1, 3
	lb $t2, feld+5($t1)
	la $a0, voll
	bnez $t2, fehler
	sb $t0, verlauf($s0)
	addi $s0, $s0, 1
hoch:	lb $t2, feld($t1)
	addi $t1, $t1, 1
	bnez $t2, hoch
	addi $t1, $t1, -1
	sb $s1, feld($t1)
	jal pruefe
	move $s2, $v0
	jal zeichne
	bnez $s2, gewonnen
	bne $s0, 42, zug
	la $a0, remis
	j ende
fehler:	li $v0, 4
	syscall
	j zug
gewonnen: jal nenne
	la $a0, sieg
ende:	li $v0, 4
	syscall
	li $v0, 10
	syscall

nenne:	la $a0, spieler
	li $v0, 4
	syscall
	move $a0, $s1
	li $v0, 1
	syscall
	li $v0, 4
	jr $ra

pruefe:	li $t0, 0
p1:	li $t1, 0
p2:	lb $t2, richt($t1)
	la $t3, feld($t0)
	add $t4, $t3, $t2
	add $t5, $t4, $t2
	add $t6, $t5, $t2
	lb $t7, ($t3)
	lb $t8, ($t4)
	and $t7, $t7, $t8
	lb $t8, ($t5)
	and $t7, $t7, $t8
	lb $t8, ($t6)
	and $v0, $t7, $t8
	beqz $v0, p3
	li $t7, 3		# markieren
	sb $t7, ($t3)
	sb $t7, ($t4)
	sb $t7, ($t5)
	sb $t7, ($t6)
	jr $ra
p3:	addi $t1, $t1, 1
	blt $t1, 4, p2
	addi $t0, $t0, 1
	blt $t0, 56, p1
	jr $ra

zeichne: li $v0, 4
	la $a0, kopf
	syscall
	la $a0, linie
	syscall
	li $t0, 5
z1:	li $t1, 0
z2:	move $t2, $t0
z3:	li $a0, '|'
	li $v0, 11
	syscall
	bge $t2, 56, z4
	lb $t3, feld($t2)
	mul $t3, $t3, 12
	add $t3, $t3, $t1
	la $a0, bild($t3)
	li $v0, 4
	syscall
	addi $t2, $t2, 8
	j z3
z4:	li $a0, 10
	syscall
	addi $t1, $t1, 6
	blt $t1, 12, z2
	li $v0, 4
	la $a0, linie
	syscall
	addi $t0, $t0, -1
	bgez $t0, z1
	la $a0, bisher
	syscall
	la $a0, verlauf
	syscall
	jr $ra
