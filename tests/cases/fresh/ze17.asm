# Architektura komputerow - projekt MIPS: CZWORKI (gracz kontra komputer)
# Bitmap Display: unit 2x2, 256x256, base address 0x10040000 (heap)
# Komputer gra krzyzykami, gracz kolkami. Rundy zaczyna sie na zmiane, pierwsza komputer.
# Wygrane rundy to kreski nad plansza.

	.eqv	EKRAN, 0x10040000
	.eqv	TUSZ, 0x202060
	.eqv	PAPIER, 0xFAF5E6

	.data
linie:	.space	276		# 69 linii po 4 numery pol
pola:	.space	42		# 0 puste, 1 gracz, 5 komputer
wynik:	.byte	0, 0
kier:	.byte	1,0, 0,1, 1,1, -1,1
# ocena linii wedlug sumy jej pol
waga:	.word	1, 2, 9, 400, 0, 3, 0, 0, 0, 0, 12, 0, 0, 0, 0, 9000, 0, 0, 0, 0, 0
t_wst:	.asciiz	"CZWORKI - uloz cztery kolka w linii, zanim komputer ulozy cztery krzyzyki.\n"
t_kol:	.asciiz	"Podaj kolumne A-G: "
t_zle:	.asciiz	"\nNiedozwolony ruch.\n"
t_kom:	.asciiz	"\nKomputer: "
t_wyg:	.asciiz	"\nWygrales!\n"
t_prz:	.asciiz	"Wygral komputer.\n"
t_rem:	.asciiz	"\nRemis.\n"
t_jes:	.asciiz	"Jeszcze raz? [t/n] "

	.text
main:	li	$v0, 4
	la	$a0, t_wst
	syscall
	jal	tablica
	li	$s7, 5			# kto zaczyna
runda:	jal	kartka
	move	$s0, $s7
	xori	$s7, $s7, 4
	li	$s1, 42
ruch:	beq	$s0, 5, komp
	li	$v0, 4
	la	$a0, t_kol
	syscall
	li	$v0, 12
	syscall
	ori	$a0, $v0, 0x20
	subiu	$a0, $a0, 'a'
	bgeu	$a0, 7, zle
	jal	wolne
	move	$s2, $v0
	bgez	$s2, stawiaj
zle:	li	$v0, 4
	la	$a0, t_zle
	syscall
	b	ruch
komp:	jal	mysl
	li	$v0, 4
	la	$a0, t_kom
	syscall
	remu	$a0, $s2, 7
	addiu	$a0, $a0, 'A'
	li	$v0, 11
	syscall
	li	$a0, '\n'
	syscall
stawiaj:
	sb	$s0, pola($s2)
	jal	znak
	li	$a1, 0
	sll	$s3, $s0, 2
szukaj:	jal	suma
	beq	$v0, $s3, koniec
	addiu	$a1, $a1, 4
	bne	$a1, 276, szukaj
	xori	$s0, $s0, 4
	subiu	$s1, $s1, 1
	bnez	$s1, ruch
	la	$a0, t_rem
	b	pytaj
koniec:	srl	$t0, $s0, 2
	lbu	$t1, wynik($t0)
	addiu	$t1, $t1, 1
	sb	$t1, wynik($t0)
	jal	kreski
	la	$a0, t_wyg
	beq	$s0, 1, pytaj
	la	$a0, t_prz
pytaj:	li	$v0, 4
	syscall
	la	$a0, t_jes
	syscall
	li	$v0, 12
	syscall
	ori	$v0, $v0, 0x20
	beq	$v0, 't', runda
	li	$v0, 10
	syscall

wolne:	addiu	$v0, $a0, 35
wol1:	lbu	$t0, pola($v0)
	beqz	$t0, wol2
	subiu	$v0, $v0, 7
	bgez	$v0, wol1
wol2:	jr	$ra

# suma pol linii $a1; $v1 = 1, gdy linia zawiera pole $a2
suma:	li	$v0, 0
	li	$v1, 0
	addiu	$t0, $a1, 4
sum1:	subiu	$t0, $t0, 1
	lbu	$t1, linie($t0)
	bne	$t1, $a2, sum2
	li	$v1, 1
sum2:	lbu	$t1, pola($t1)
	addu	$v0, $v0, $t1
	bne	$t0, $a1, sum1
	jr	$ra

mysl:	move	$s6, $ra
	li	$s3, -1
	li	$s4, 6
mys1:	move	$a0, $s4
	jal	wolne
	bltz	$v0, mys4
	move	$a2, $v0
	li	$a0, 0
	li	$a1, 12
	li	$v0, 42
	syscall
	move	$s5, $a0		# troche losowosci
	li	$a1, 0
mys2:	jal	suma
	beqz	$v1, mys3
	sll	$v0, $v0, 2
	lw	$t0, waga($v0)
	addu	$s5, $s5, $t0
mys3:	addiu	$a1, $a1, 4
	bne	$a1, 276, mys2
	ble	$s5, $s3, mys4
	move	$s3, $s5
	move	$s2, $a2
mys4:	subiu	$s4, $s4, 1
	bgez	$s4, mys1
	jr	$s6

tablica:
	la	$t9, linie
	li	$t8, 0
tab1:	lb	$t6, kier($t8)
	lb	$t7, kier+1($t8)
	li	$t0, 0
tab2:	remu	$t1, $t0, 7
	divu	$t2, $t0, 7
	mul	$t3, $t6, 3
	addu	$t1, $t1, $t3
	mul	$t3, $t7, 3
	addu	$t2, $t2, $t3
	bgeu	$t1, 7, tab4
	bgeu	$t2, 6, tab4
	mul	$t3, $t7, 7
	addu	$t3, $t3, $t6
	move	$t4, $t0
	addiu	$t5, $t9, 4
tab3:	sb	$t4, ($t9)
	addu	$t4, $t4, $t3
	addiu	$t9, $t9, 1
	bne	$t9, $t5, tab3
tab4:	addiu	$t0, $t0, 1
	bne	$t0, 42, tab2
	addiu	$t8, $t8, 2
	bne	$t8, 8, tab1
	jr	$ra

# czysta kartka w kratke, pola 16x16 od (8,24)
kartka:	li	$t0, 41
kar0:	sb	$zero, pola($t0)
	subiu	$t0, $t0, 1
	bgez	$t0, kar0
	li	$t9, EKRAN
	li	$t1, -24
kar1:	li	$t0, -8
kar2:	li	$t2, PAPIER
	bgtu	$t0, 112, kar4
	bgtu	$t1, 96, kar4
	andi	$t3, $t0, 15
	beqz	$t3, kar3
	andi	$t3, $t1, 15
	bnez	$t3, kar4
kar3:	li	$t2, 0x90B0D0
kar4:	sw	$t2, ($t9)
	addiu	$t9, $t9, 4
	addiu	$t0, $t0, 1
	bne	$t0, 120, kar2
	addiu	$t1, $t1, 1
	bne	$t1, 104, kar1
kreski:	li	$t9, 0x10041020
	li	$t8, 12
	lbu	$t0, wynik
	li	$t2, TUSZ
kre1:	beqz	$t0, kre3
	li	$t1, 3584
kre2:	addu	$t3, $t9, $t1
	sw	$t2, ($t3)
	subiu	$t1, $t1, 512
	bgez	$t1, kre2
	addu	$t9, $t9, $t8
	subiu	$t0, $t0, 1
	b	kre1
kre3:	bltz	$t8, kre4
	li	$t9, 0x100411E0
	li	$t8, -12
	lbu	$t0, wynik+1
	b	kre1
kre4:	jr	$ra

# kolko albo krzyzyk w polu $s2, oba tym samym tuszem
znak:	remu	$t0, $s2, 7
	divu	$t1, $s2, 7
	sll	$t0, $t0, 6
	sll	$t1, $t1, 13
	li	$t9, 0x10044040
	addu	$t9, $t9, $t0
	addu	$t9, $t9, $t1
	li	$t8, TUSZ
	li	$t1, -5
zna1:	li	$t0, -5
zna2:	mul	$t2, $t0, $t0
	mul	$t3, $t1, $t1
	beq	$s0, 1, zna3
	beq	$t2, $t3, zna4
	b	zna5
zna3:	addu	$t2, $t2, $t3
	blt	$t2, 16, zna5
	bgt	$t2, 29, zna5
zna4:	sll	$t2, $t1, 7
	addu	$t2, $t2, $t0
	sll	$t2, $t2, 2
	addu	$t2, $t2, $t9
	sw	$t8, ($t2)
zna5:	addiu	$t0, $t0, 1
	ble	$t0, 5, zna2
	addiu	$t1, $t1, 1
	ble	$t1, 5, zna1
	jr	$ra
