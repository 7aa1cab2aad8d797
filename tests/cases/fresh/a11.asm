# Vier gewinnt - (student)
# Extras: Zug zuruecknehmen, Revanche
	.data
feld:	.space 42		# Zeile 0 ist unten
tabelle: .space 280		# 69 Viererreihen zu je 4 Indizes
richt:	.byte 0,1, 1,0, 1,1, 1,-1
t_hallo: .asciiz "Willkommen bei Vier gewinnt!\nWer zuerst vier Steine in eine Reihe bringt, gewinnt.\nSpieler 1 hat X, Spieler 2 hat O.\n"
t_sp:	.asciiz "Spieler "
t_frage: .asciiz ", welche Spalte (1-7)? "
t_falsch: .asciiz "Ungueltige Eingabe!\n"
t_voll:	.asciiz "Diese Spalte ist voll!\n"
t_undo:	.asciiz "Zug zuruecknehmen? (1 = ja, 0 = nein) "
t_sieg:	.asciiz " hat gewonnen!\n"
t_remis: .asciiz "Unentschieden!\n"
t_neu:	.asciiz "Noch einmal spielen? (1 = ja, 0 = nein) "
t_fuss:	.asciiz "=================\n  1 2 3 4 5 6 7\n"
t_li:	.asciiz "# "
t_re:	.asciiz "#\n"
stein:	.asciiz ". ", "X ", "O "

	.macro text (%adr)
	la $a0, %adr
	li $v0, 4
	syscall
	.end_macro
	.macro lies
	li $v0, 5
	syscall
	.end_macro
	.macro spieler
	text (t_sp)
	move $a0, $s0
	li $v0, 1
	syscall
	.end_macro

	.text
main:	text (t_hallo)
	jal baue_tabelle
start:	li $t0, 41
leeren:	sb $zero, feld($t0)
	addi $t0, $t0, -1
	bgez $t0, leeren
	li $s0, 1
	li $s1, 0
	jal zeige
zug:	spieler
	text (t_frage)
	lies
	addiu $s2, $v0, -1
	bltu $s2, 7, suche
	text (t_falsch)
	j zug
suche:	lb $t0, feld($s2)
	beqz $t0, setze
	addi $s2, $s2, 7
	blt $s2, 42, suche
	text (t_voll)
	j zug
setze:	sb $s0, feld($s2)
	jal zeige
	jal pruefe
	bnez $v0, sieg
	beq $s1, 41, remis
nachfrage:
	text (t_undo)
	lies
	beqz $v0, weiter
	bne $v0, 1, nachfrage
	sb $zero, feld($s2)
	jal zeige
	j zug
weiter:	addi $s1, $s1, 1
	xori $s0, $s0, 3
	j zug
sieg:	spieler
	text (t_sieg)
	j ende
remis:	text (t_remis)
ende:	text (t_neu)
	lies
	beq $v0, 1, start
	li $v0, 10
	syscall

baue_tabelle:
	la $s7, tabelle
	li $t0, 0
bt_r:	lb $t1, richt($t0)
	lb $t2, richt+1($t0)
	mul $t3, $t1, 7
	add $t3, $t3, $t2
	mul $t1, $t1, 3
	mul $t2, $t2, 3
	li $t4, 0
bt_f:	divu $t5, $t4, 7
	mfhi $t6
	add $t5, $t5, $t1
	add $t6, $t6, $t2
	bgeu $t5, 6, bt_n
	bgeu $t6, 7, bt_n
	sb $t4, 0($s7)
	add $t5, $t4, $t3
	sb $t5, 1($s7)
	add $t5, $t5, $t3
	sb $t5, 2($s7)
	add $t5, $t5, $t3
	sb $t5, 3($s7)
	addi $s7, $s7, 4
bt_n:	addi $t4, $t4, 1
	blt $t4, 42, bt_f
	addi $t0, $t0, 2
	blt $t0, 8, bt_r
	jr $ra

pruefe:	la $t0, tabelle
pr_r:	move $v0, $s0
	addi $t1, $t0, 4
pr_s:	lb $t2, ($t0)
	lb $t2, feld($t2)
	and $v0, $v0, $t2
	addi $t0, $t0, 1
	bne $t0, $t1, pr_s
	bnez $v0, pr_e
	bne $t0, $s7, pr_r
pr_e:	jr $ra

zeige:	li $a0, 10
	li $v0, 11
	syscall
	li $t0, 35
ze_z:	text (t_li)
	li $t1, 0
ze_s:	add $t2, $t0, $t1
	lb $t2, feld($t2)
	mul $t2, $t2, 3
	la $a0, stein($t2)
	syscall
	addi $t1, $t1, 1
	blt $t1, 7, ze_s
	text (t_re)
	addi $t0, $t0, -7
	bgez $t0, ze_z
	text (t_fuss)
	jr $ra
