# Lig 4 / Connect 4 - trabalho final de Organizacao de Computadores
# Bitmap Display: 4x4, 512x512, 0x10010000 (static data)
# As jogadas sao lidas por janelas de dialogo

.macro retangulo(%x, %y, %w, %h, %cor)
	add $a0, $zero, %x
	add $a1, $zero, %y
	add $a2, $zero, %w
	add $a3, $zero, %h
	add $v1, $zero, %cor
	jal pinta
.end_macro
.macro aviso(%txt, %tipo)
	la $a0, %txt
	li $a1, %tipo
	li $v0, 55
	syscall
.end_macro

.data
tela:		.space 65536
# cada coluna eh um byte, um bit por linha
pecas1:		.byte 0:10
pecas2:		.byte 0:10
msg_inicio:	.asciiz "Welcome to Connect 4! Join four pieces in any direction to be the champion."
msg_j1:		.asciiz "Player 1 (black) - choose a column from 1 to 7"
msg_j2:		.asciiz "Player 2 (white) - choose a column from 1 to 7"
msg_erro:	.asciiz "Invalid column!"
msg_cheia:	.asciiz "This column is already full!"
msg_venceu:	.asciiz "Victory of player "
msg_empate:	.asciiz "The game ended in a draw."

.text
abertura:				# tela de titulo: um C4 gigante
	retangulo(0, 0, 128, 128, 0x301050)
	retangulo(20, 34, 10, 60, 0xff8800)
	retangulo(20, 34, 38, 10, 0xff8800)
	retangulo(20, 84, 38, 10, 0xff8800)
	retangulo(70, 34, 10, 36, 0xffffff)
	retangulo(70, 62, 40, 10, 0xffffff)
	retangulo(94, 34, 10, 60, 0xffffff)
	aviso(msg_inicio, 1)

	retangulo(0, 0, 128, 128, 0x0b5d2a)
	li $s0, 0
casas_x:
	li $s1, 0
casas_y:
	jal posicao
	retangulo($s4, $s5, 15, 15, 0x2e9e55)
	addi $s1, $s1, 1
	blt $s1, 6, casas_y
	addi $s0, $s0, 1
	blt $s0, 7, casas_x
	li $s2, 0			# rodada

jogada:
	andi $s3, $s2, 1
	la $a0, msg_j1
	la $s6, pecas1
	li $s7, 0x000000
	beqz $s3, pergunta
	la $a0, msg_j2
	la $s6, pecas2
	li $s7, 0xffffff
pergunta:
	li $v0, 51
	syscall
	beq $a1, -2, fim		# cancelar
	bnez $a1, invalida
	blt $a0, 1, invalida
	bgt $a0, 7, invalida
	addi $s0, $a0, -1
	lbu $t0, pecas1($s0)
	lbu $t1, pecas2($s0)
	or $t0, $t0, $t1
	beq $t0, 63, cheia
	addi $t0, $t0, 1		# proximo bit livre
	add $t2, $s6, $s0
	lbu $t1, 0($t2)
	or $t1, $t1, $t0
	sb $t1, 0($t2)
	clz $t0, $t0
	li $s1, 31
	sub $s1, $s1, $t0

	jal posicao			# peca com sombra
	addi $s4, $s4, 3
	addi $s5, $s5, 3
	retangulo($s4, $s5, 11, 11, 0x145028)
	addi $s4, $s4, -1
	addi $s5, $s5, -1
	retangulo($s4, $s5, 11, 11, $s7)

	jal verifica
	bnez $v0, vitoria
	addi $s2, $s2, 1
	blt $s2, 42, jogada
	aviso(msg_empate, 1)
	j fim
invalida:
	aviso(msg_erro, 0)
	j jogada
cheia:
	aviso(msg_cheia, 2)
	j jogada
vitoria:
	la $a0, msg_venceu
	addi $a1, $s3, 1
	li $v0, 56
	syscall
fim:
	li $v0, 10
	syscall

posicao:
	mul $s4, $s0, 17
	addi $s4, $s4, 5
	mul $s5, $s1, -17
	addi $s5, $s5, 104
	jr $ra

pinta:
	add $a3, $a3, $a1
pinta_l:
	sll $t0, $a1, 9
	sll $t1, $a0, 2
	add $t0, $t0, $t1
	la $t0, tela($t0)
	sll $t1, $a2, 2
	add $t1, $t1, $t0
pinta_c:
	sw $v1, 0($t0)
	addi $t0, $t0, 4
	bne $t0, $t1, pinta_c
	addi $a1, $a1, 1
	bne $a1, $a3, pinta_l
	jr $ra

.macro junta(%op, %r1, %r2, %r3)
	%op $t4, %r1, 1
	and $t5, $t0, $t4
	%op $t4, %r2, 2
	and $t5, $t5, $t4
	%op $t4, %r3, 3
	and $t5, $t5, $t4
	or $v0, $v0, $t5
.end_macro
verifica:
	li $v0, 0
	move $t8, $s6
	addi $t9, $s6, 7
ver_col:
	lbu $t0, 0($t8)
	lbu $t1, 1($t8)
	lbu $t2, 2($t8)
	lbu $t3, 3($t8)
	and $t5, $t0, $t1		# horizontal
	and $t5, $t5, $t2
	and $t5, $t5, $t3
	or $v0, $v0, $t5
	junta(srl, $t0, $t0, $t0)	# vertical
	junta(srl, $t1, $t2, $t3)	# diagonais
	junta(sll, $t1, $t2, $t3)
	addi $t8, $t8, 1
	bne $t8, $t9, ver_col
	jr $ra
