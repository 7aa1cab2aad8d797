# BTL Kien truc may tinh - nhom 7 - Tro choi Bon quan thang hang
# Moi luot chon: tha quan / di lai / dau hang
.data
	banco:    .word 0:42
	lichsu:   .word 0:42
	sonuoc:   .word 0
	luot:     .word 1
	dilai:    .word 0, 3, 3
	kyhieu:   .asciiz " XO"
	chao:     .asciiz "CHAO MUNG DEN VOI CONNECT 4\nNguoi choi 1: X, nguoi choi 2: O. Moi nguoi duoc di lai 3 lan.\n"
	ke:       .asciiz "\n*****************************\n"
	socot:    .asciiz "  0   1   2   3   4   5   6\n"
	nguoi:    .asciiz "Nguoi choi "
	thucdon:  .asciiz ":\n  1. Tha quan\n  2. Di lai (undo)\n  3. Dau hang\nLua chon: "
	hoicot:   .asciiz "Nhap cot: "
	loi1:     .asciiz "Cot khong hop le, nhap lai!\n"
	loi2:     .asciiz "Cot da day, nhap lai!\n"
	loi3:     .asciiz "Khong the di lai!\n"
	thang:    .asciiz " chien thang!\n"
	hoa:      .asciiz "Hai ben hoa nhau!\n"
.text
main:
	li $v0, 4
	la $a0, chao
	syscall
	jal in_banco
vong_lap:
	jal in_nguoi
	li $v0, 4
	la $a0, thucdon
	syscall
	li $v0, 5
	syscall
	beq $v0, 1, tha_quan
	beq $v0, 2, di_lai
	bne $v0, 3, vong_lap
	jal doi_luot
	j co_nguoi_thang

	tha_quan:
		li $v0, 4
		la $a0, hoicot
		syscall
		li $v0, 5
		syscall
		move $s1, $v0
		la $a0, loi1
		blt $s1, 0, bao_loi
		bgt $s1, 6, bao_loi
		li $s0, 5
		tim_hang:
			mul $t0, $s0, 7
			add $t0, $t0, $s1
			mul $t0, $t0, 4
			lw $t1, banco($t0)
			beq $t1, 0, dat_quan
			sub $s0, $s0, 1
			bge $s0, 0, tim_hang
		la $a0, loi2
	bao_loi:
		li $v0, 4
		syscall
		j tha_quan
	dat_quan:
		lw $s2, luot
		sw $s2, banco($t0)
		lw $s3, sonuoc
		mul $t1, $s3, 4
		sw $t0, lichsu($t1)
		add $s3, $s3, 1
		sw $s3, sonuoc
		jal in_banco
		beq $s3, 42, ket_qua_hoa
		li $a0, 0
		li $a1, 1
		jal dem
		beq $v0, 4, co_nguoi_thang
		li $a0, 1
		li $a1, 0
		jal dem
		beq $v0, 4, co_nguoi_thang
		li $a0, 1
		li $a1, 1
		jal dem
		beq $v0, 4, co_nguoi_thang
		li $a0, 1
		li $a1, -1
		jal dem
		beq $v0, 4, co_nguoi_thang
		jal doi_luot
		j vong_lap

	# rut lai nuoc cua doi thu va nuoc truoc cua minh
	di_lai:
		lw $t0, sonuoc
		blt $t0, 2, khong_duoc
		lw $t1, luot
		mul $t1, $t1, 4
		lw $t2, dilai($t1)
		beq $t2, 0, khong_duoc
		sub $t2, $t2, 1
		sw $t2, dilai($t1)
		sub $t0, $t0, 2
		sw $t0, sonuoc
		mul $t0, $t0, 4
		lw $t1, lichsu($t0)
		sw $0, banco($t1)
		lw $t1, lichsu+4($t0)
		sw $0, banco($t1)
		jal in_banco
		j vong_lap
	khong_duoc:
		li $v0, 4
		la $a0, loi3
		syscall
		j vong_lap

	co_nguoi_thang:
		jal in_nguoi
		la $a0, thang
		j thoat
	ket_qua_hoa:
		la $a0, hoa
	thoat:
		li $v0, 4
		syscall
		li $v0, 10
		syscall

doi_luot:
	lw $t0, luot
	xor $t0, $t0, 3
	sw $t0, luot
	jr $ra

in_nguoi:
	li $v0, 4
	la $a0, nguoi
	syscall
	li $v0, 1
	lw $a0, luot
	syscall
	jr $ra

# dem so quan lien tiep qua o (s0, s1) theo huong (a0, a1)
dem:
	li $v0, 1
	li $t5, 2
	dem_phia:
		move $t0, $s0
		move $t1, $s1
		dem_tiep:
			add $t0, $t0, $a0
			add $t1, $t1, $a1
			blt $t0, 0, dem_het
			bgt $t0, 5, dem_het
			blt $t1, 0, dem_het
			bgt $t1, 6, dem_het
			mul $t2, $t0, 7
			add $t2, $t2, $t1
			mul $t2, $t2, 4
			lw $t2, banco($t2)
			bne $t2, $s2, dem_het
			add $v0, $v0, 1
			j dem_tiep
		dem_het:
		neg $a0, $a0
		neg $a1, $a1
		sub $t5, $t5, 1
		bne $t5, 0, dem_phia
	jr $ra

in_banco:
	li $t0, 0
	in_hang:
		li $v0, 4
		la $a0, ke
		syscall
		beq $t0, 168, in_xong
		li $v0, 11
		li $a0, '*'
		syscall
		li $t1, 0
		in_o:
			li $a0, ' '
			syscall
			lw $t2, banco($t0)
			lb $a0, kyhieu($t2)
			syscall
			li $a0, ' '
			syscall
			li $a0, '*'
			syscall
			add $t0, $t0, 4
			add $t1, $t1, 1
			blt $t1, 7, in_o
		j in_hang
	in_xong:
	la $a0, socot
	syscall
	jr $ra
