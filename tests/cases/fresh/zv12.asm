# Bilgisayar Organizasyonu donem projesi: HEDEF 4
# Bitmap Display: Unit 8x8, Display 512x512, Base address 0x10040000 (heap)

.data
tahta:		.space 42		# satir 0 = en alt
yukseklik:	.space 7
gecmis:		.space 42
giris:		.space 10
satirY:		.byte 50, 42, 34, 26, 18, 18
menuYazi:	.asciiz "\n===== HEDEF 4 =====\n1 - Oyuna basla\n2 - Kurallar\n3 - Cikis\nSeciminiz: "
kurallar:	.asciiz "\nOyuncular sirayla bir sutuna tas birakir.\nYatay, dikey veya capraz 4 tasi dizen kazanir.\nOyuncu 1 kirmizi, Oyuncu 2 sari. U son hamleyi geri alir.\n"
hamleYazi:	.asciiz "\nHamle "
oyuncuYazi:	.asciiz " | Oyuncu "
sutunYazi:	.asciiz ", sutun secin (A-G): "
hataYazi:	.asciiz "Gecersiz sutun!"
doluYazi:	.asciiz "Bu sutun dolu!"
geriYazi:	.asciiz "Hamle geri alindi."
testYazi:	.asciiz "h="
kazan1:		.asciiz "\nTebrikler, Oyuncu 1 kazandi!\n"
kazan2:		.asciiz "\nTebrikler, Oyuncu 2 kazandi!\n"
berabere:	.asciiz "\nOyun berabere bitti.\n"

.text
menu:
	la $a0, menuYazi
	li $v0, 4
	syscall
	li $v0, 5
	syscall
	beq $v0, 1, yeniOyun
	beq $v0, 2, kuralGoster
	bne $v0, 3, menu
	li $v0, 10
	syscall
kuralGoster:
	la $a0, kurallar
	li $v0, 4
	syscall
	j menu

yeniOyun:
	li $t0, 48
sifirla:
	sb $zero, tahta($t0)		# tahta + yukseklik
	addi $t0, $t0, -1
	bgez $t0, sifirla
	jal tahtaCiz
	li $s0, 1			# oyuncu
	li $s1, 0			# hamle sayisi

sor:
	la $a0, hamleYazi
	li $v0, 4
	syscall
	addi $a0, $s1, 1
	li $v0, 1
	syscall
	la $a0, oyuncuYazi
	li $v0, 4
	syscall
	move $a0, $s0
	li $v0, 1
	syscall
	la $a0, sutunYazi
	li $v0, 4
	syscall
	la $a0, giris
	li $a1, 10
	li $v0, 8
	syscall
	lb $t0, giris
	blt $t0, 97, buyukHarf
	addi $t0, $t0, -32
buyukHarf:
	beq $t0, 'U', geriAl
	blt $t0, 'A', hata
	bgt $t0, 'G', hata
	addi $s2, $t0, -65
	lb $s3, yukseklik($s2)
	beq $s3, 6, dolu
	addi $t1, $s3, 1
	sb $t1, yukseklik($s2)
	la $a0, testYazi
	li $v0, 4
	syscall
	move $a0, $t1
	li $v0, 1
	syscall
	mul $t0, $s3, 7
	add $t0, $t0, $s2
	sb $s0, tahta($t0)
	sb $s2, gecmis($s1)
	addi $s1, $s1, 1
	li $a2, 0xdd0000
	beq $s0, 1, renkTamam
	li $a2, 0xffdd00
renkTamam:
	jal tasCiz
	jal kontrol
	bnez $v0, kazandi
	la $a0, berabere
	beq $s1, 42, sonuc
	xori $s0, $s0, 3
	j sor
kazandi:
	la $a0, kazan1
	beq $s0, 1, sonuc
	la $a0, kazan2
sonuc:
	li $v0, 4
	syscall
	j menu
hata:
	la $a0, hataYazi
	j uyari
dolu:
	la $a0, doluYazi
uyari:
	li $v0, 4
	syscall
	j sor

geriAl:
	beqz $s1, hata
	addi $s1, $s1, -1
	lb $s2, gecmis($s1)
	lb $s3, yukseklik($s2)
	addi $s3, $s3, -1
	sb $s3, yukseklik($s2)
	mul $t0, $s3, 7
	add $t0, $t0, $s2
	sb $zero, tahta($t0)
	li $a2, 0xffffff
	jal tasCiz
	la $a0, geriYazi
	j uyari

# son tasin satiri, sutunu ve caprazlari
kontrol:
	li $v0, 1
	mul $t0, $s3, 7
	addi $t1, $t0, 7
	li $t2, 0
yatay:
	lb $t3, tahta($t0)
	beqz $t3, yatayDevam
	addi $t2, $t2, 1
	beq $t3, $s0, yatayBak
	li $t2, 0
yatayBak:
	beq $t2, 4, donus
yatayDevam:
	addi $t0, $t0, 1
	blt $t0, $t1, yatay

	li $t4, -1			# sutun adimi -1, 0, 1
yon:
	li $t0, 0
	mul $t1, $t4, $s3
	sub $t1, $s2, $t1
	li $t2, 0
yukari:
	bgtu $t1, 6, kesildi
	add $t3, $t0, $t1
	lb $t3, tahta($t3)
	bne $t3, $s0, kesildi
	addi $t2, $t2, 1
	beq $t2, 4, donus
	j ilerle
kesildi:
	li $t2, 0
ilerle:
	add $t1, $t1, $t4
	addi $t0, $t0, 7
	blt $t0, 42, yukari
	addi $t4, $t4, 1
	ble $t4, 1, yon
	li $v0, 0
donus:
	jr $ra

# s2 sutun, s3 satir, a2 renk
tasCiz:
	lb $a1, satirY($s3)
	sll $a0, $s2, 3
	addi $a0, $a0, 5
kare:
	sll $t0, $a1, 6
	add $t0, $t0, $a0
	sll $t0, $t0, 2
	lui $t1, 0x1004
	add $t0, $t0, $t1
	li $t1, 0
kareSatir:
	sw $a2, 4($t0)
	sw $a2, 8($t0)
	sw $a2, 12($t0)
	sw $a2, 16($t0)
	beq $t1, 0, koseYok
	beq $t1, 5, koseYok
	sw $a2, 0($t0)
	sw $a2, 20($t0)
koseYok:
	addi $t0, $t0, 256
	addi $t1, $t1, 1
	blt $t1, 6, kareSatir
	jr $ra

tahtaCiz:
	move $s7, $ra
	lui $t0, 0x1004
	addi $t1, $t0, 16384
	li $t2, 0x2244aa
boya:
	sw $t2, ($t0)
	addi $t0, $t0, 4
	blt $t0, $t1, boya
	li $a2, 0xffffff
	li $a1, 10
delikY:
	li $a0, 5
delikX:
	jal kare
	addi $a0, $a0, 8
	blt $a0, 60, delikX
	addi $a1, $a1, 8
	blt $a1, 56, delikY
	jr $s7
