# (student)
# Connect 4
.eqv W 7
.eqv H 6
.data
board:   .word 0:42
marks:   .word m0, m1, m2
m0:      .asciiz "0 "
m1:      .asciiz "1 "
m2:      .asciiz "2 "
s_hi:    .asciiz "Selamat datang di Connect 4!\nDua pemain bergiliran menjatuhkan koin. Empat koin segaris menang.\n0 = kosong, 1 = pemain 1, 2 = pemain 2\n"
s_head:  .asciiz "\n0 1 2 3 4 5 6\n-------------\n"
s_p:     .asciiz "Pemain "
s_ask:   .asciiz ", pilih kolom (0-6): "
s_range: .asciiz "Kolom tidak valid, coba lagi.\n"
s_full:  .asciiz "Kolom sudah penuh, coba lagi.\n"
s_win1:  .asciiz "Selamat, pemain "
s_win2:  .asciiz " menang!\n"
s_draw:  .asciiz "Papan penuh, permainan seri.\n"

.text
.globl main
main:
	la   $a0, s_hi
	li   $v0, 4
	syscall
	jal  display_board
	li   $s0, 1		# pemain sekarang
	li   $s1, 0		# jumlah langkah
_main_loop:
	jal  read_column
	move $a0, $v0
	jal  drop_token
	move $s2, $v0		# baris
	move $s3, $v1		# kolom
	jal  display_board
	jal  check_win
	bnez $v0, _main_win
	addi $s1, $s1, 1
	xori $s0, $s0, 3
	blt  $s1, 42, _main_loop
	la   $a0, s_draw
	j    _main_end
_main_win:
	la   $a0, s_win1
	li   $v0, 4
	syscall
	move $a0, $s0
	li   $v0, 1
	syscall
	la   $a0, s_win2
_main_end:
	li   $v0, 4
	syscall
	li   $v0, 10
	syscall

display_board:
	li   $v0, 4
	la   $a0, s_head
	syscall
	la   $t0, board
	li   $t1, H
_db_row:
	li   $t2, W
_db_col:
	lw   $t3, 0($t0)
	sll  $t3, $t3, 2
	lw   $a0, marks($t3)
	li   $v0, 4
	syscall
	addi $t0, $t0, 4
	subi $t2, $t2, 1
	bgtz $t2, _db_col
	li   $a0, '\n'
	li   $v0, 11
	syscall
	subi $t1, $t1, 1
	bgtz $t1, _db_row
	jr   $ra

read_column:
	la   $a0, s_p
	li   $v0, 4
	syscall
	move $a0, $s0
	li   $v0, 1
	syscall
	la   $a0, s_ask
	li   $v0, 4
	syscall
	li   $v0, 5
	syscall
	la   $a0, s_range
	bltz $v0, _rc_bad
	bge  $v0, W, _rc_bad
	sll  $t0, $v0, 2
	lw   $t0, board($t0)
	la   $a0, s_full
	bnez $t0, _rc_bad
	jr   $ra
_rc_bad:
	li   $v0, 4
	syscall
	j    read_column

drop_token:
	move $v1, $a0
	li   $v0, H
_dt_up:
	subi $v0, $v0, 1
	mul  $t0, $v0, W
	add  $t0, $t0, $v1
	sll  $t0, $t0, 2
	lw   $t1, board($t0)
	bnez $t1, _dt_up
	sw   $s0, board($t0)
	jr   $ra

check_win:
	addi $sp, $sp, -4
	sw   $ra, 0($sp)
	li   $a0, 0
	li   $a1, 1
	jal  check_line
	bnez $v0, _cw_out
	li   $a0, 1
	li   $a1, 0
	jal  check_line
	bnez $v0, _cw_out
	li   $a0, 1
	li   $a1, 1
	jal  check_line
	bnez $v0, _cw_out
	li   $a0, 1
	li   $a1, -1
	jal  check_line
_cw_out:
	lw   $ra, 0($sp)
	addi $sp, $sp, 4
	jr   $ra

# periksa arah (a0, a1) dari -3 sampai +3
check_line:
	li   $t0, -3
	li   $t1, 0
_cl_next:
	mul  $t2, $t0, $a0
	add  $t2, $t2, $s2
	mul  $t3, $t0, $a1
	add  $t3, $t3, $s3
	bgeu $t2, H, _cl_reset
	bgeu $t3, W, _cl_reset
	mul  $t2, $t2, W
	add  $t2, $t2, $t3
	sll  $t2, $t2, 2
	lw   $t2, board($t2)
	bne  $t2, $s0, _cl_reset
	addi $t1, $t1, 1
	blt  $t1, 4, _cl_step
	li   $v0, 1
	jr   $ra
_cl_reset:
	li   $t1, 0
_cl_step:
	addi $t0, $t0, 1
	ble  $t0, 3, _cl_next
	li   $v0, 0
	jr   $ra
