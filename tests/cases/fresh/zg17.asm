# Quatre en ratlla - Estructura de Computadors, practica lliure
# Bitmap Display: unit 4x4, display 512x512, base 0x10040000 (heap)

	.data
tauler:	.space 120		# 10 columnes de 12 bytes (amb marge)
alcada:	.space 8
files:	.byte 108, 92, 76, 60, 44, 44	# y del centre de cada fila
veins:	.byte 1, 11, 12, 13
s_ini:	.asciiz "QUATRE EN RATLLA\nEl tauler es veu al Bitmap Display.\n"
s_qui:	.asciiz "Qui comenca, (v)ermell o (g)roc? "
s_v:	.asciiz "\n[vermell] columna 1-7: "
s_g:	.asciiz "\n[groc] columna 1-7: "
s_err:	.asciiz "\nAquesta columna no val."
s_gv:	.asciiz "\nGuanya el vermell!\n"
s_gg:	.asciiz "\nGuanya el groc!\n"
s_emp:	.asciiz "\nEmpat!\n"

	.text
	.globl main
main:	la	$a0, s_ini
	li	$v0, 4
	syscall
qui:	la	$a0, s_qui
	li	$v0, 4
	syscall
	li	$v0, 12
	syscall
	move	$s0, $v0
	beq	$s0, 'v', fons
	bne	$s0, 'g', qui
fons:	li	$t0, 0x10040000
	li	$t1, 0x10050000
	li	$t2, 0x001848b0
for1:	sw	$t2, 0($t0)
	addiu	$t0, $t0, 4
	bne	$t0, $t1, for1
	li	$s1, 0
for2:	li	$s2, 28
for3:	move	$a0, $s1
	move	$a1, $s2
	li	$a2, 0x00f0f0f0
	jal	cercle
	addiu	$s2, $s2, 16
	ble	$s2, 108, for3
	addiu	$s1, $s1, 1
	blt	$s1, 7, for2
	li	$s3, 1			# numero de torn

while:	la	$a0, s_v
	li	$s4, 0x00e01010
	beq	$s0, 'v', demana
	la	$a0, s_g
	li	$s4, 0x00ffd700
demana:	li	$v0, 4
	syscall
	li	$v0, 12
	syscall
	addiu	$s1, $v0, -49
	bltz	$s1, error
	bgt	$s1, 7, error
	lb	$s2, alcada($s1)
	blt	$s2, 6, tira
error:	la	$a0, s_err
	li	$v0, 4
	syscall
	b	while
tira:	addiu	$t0, $s2, 1
	sb	$t0, alcada($s1)
	mul	$s5, $s1, 12
	addu	$s5, $s5, $s2
	addiu	$s5, $s5, 14
	sb	$s0, tauler($s5)
	move	$a0, $s1
	lb	$a1, files($s2)
	move	$a2, $s4
	jal	cercle
	li	$a0, 72			# so de la fitxa
	li	$a1, 120
	li	$a2, 115
	li	$a3, 100
	li	$v0, 31
	syscall
	jal	ratlla
	bnez	$v0, guanya
	xori	$s0, $s0, 0x11
	addiu	$s3, $s3, 1
	blt	$s3, 42, while
	la	$a0, s_emp
	b	fi
guanya:	la	$a0, s_gv
	beq	$s0, 'v', fi
	la	$a0, s_gg
fi:	li	$v0, 4
	syscall
	li	$v0, 10
	syscall

# cercle(col, y, color): punts amb dx*dx + dy*dy <= 42
cercle:	sll	$a0, $a0, 4
	addiu	$a0, $a0, 12
	li	$t0, -6
c_y:	li	$t1, -6
c_x:	mul	$t2, $t0, $t0
	mul	$t3, $t1, $t1
	addu	$t2, $t2, $t3
	bgt	$t2, 42, c_no
	addu	$t2, $a1, $t0
	sll	$t2, $t2, 7
	addu	$t2, $t2, $a0
	addu	$t2, $t2, $t1
	sll	$t2, $t2, 2
	sw	$a2, 0x10040000($t2)
c_no:	addiu	$t1, $t1, 1
	ble	$t1, 6, c_x
	addiu	$t0, $t0, 1
	ble	$t0, 6, c_y
	jr	$ra

ratlla:	li	$t0, 0
r_dir:	lb	$t1, veins($t0)
	move	$t2, $s5
r_ini:	subu	$t2, $t2, $t1
	lb	$t3, tauler($t2)
	beq	$t3, $s0, r_ini
	li	$t4, 0
r_compta:
	addu	$t2, $t2, $t1
	lb	$t3, tauler($t2)
	bne	$t3, $s0, r_prou
	addiu	$t4, $t4, 1
	b	r_compta
r_prou:	slti	$v0, $t4, 4
	xori	$v0, $v0, 1
	bnez	$v0, r_fi
	addiu	$t0, $t0, 1
	blt	$t0, 4, r_dir
r_fi:	jr	$ra
