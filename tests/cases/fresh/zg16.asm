# Tugas Besar Organisasi dan Arsitektur Komputer
# Connect Four (dikembangkan dari tugas tic-tac-toe kelompok kami)

.data
papan:    .word 0:42
lambang:  .ascii ".@%"
judul:    .asciiz "Selamat datang di Connect Four!\nPilih kotak dengan baris dan kolom. Kotak di bawahnya harus sudah terisi.\n"
menu:     .asciiz "\n1. Cara bermain\n2. Mulai\n3. Keluar\nPilihan: "
cara:     .asciiz "Dua pemain bergantian menaruh koin. Empat koin segaris berarti menang.\n"
kepala:   .asciiz "\n    1 2 3 4 5 6 7\n"
antara:   .asciiz " : "
giliran:  .asciiz "Giliran pemain "
tbaris:   .asciiz "\nBaris (1-6, 1 paling bawah): "
tkolom:   .asciiz "Kolom (1-7): "
salah:    .asciiz "Kotak itu tidak bisa dipilih.\n"
menang1:  .asciiz "Pemain "
menang2:  .asciiz " menang!\n"
seri:     .asciiz "Permainan seri.\n"
arah:     .byte 0,1, 0,-1, -1,0, 1,1, -1,-1, 1,-1, -1,1

.text
main:
  li $v0, 4
  la $a0, judul
  syscall
menu_utama:
  li $v0, 4
  la $a0, menu
  syscall
  li $v0, 5
  syscall
  beq $v0, 2, main_baru
  beq $v0, 3, keluar
  li $v0, 4
  la $a0, cara
  syscall
  j menu_utama
keluar:
  li $v0, 10
  syscall

main_baru:
  li $t0, 164
  hapus:
    sw $zero, papan($t0)
    subi $t0, $t0, 4
    bgez $t0, hapus
  li $s0, 1
  li $s1, 0
  jal cetak
  putaran:
    addi $s1, $s1, 1
    li $v0, 4
    la $a0, giliran
    syscall
    li $v0, 1
    move $a0, $s0
    syscall
    li $v0, 4
    la $a0, tbaris
    syscall
    li $v0, 5
    syscall
    subi $s2, $v0, 1
    li $v0, 4
    la $a0, tkolom
    syscall
    li $v0, 5
    syscall
    subi $s3, $v0, 1
    bgeu $s2, 6, ditolak
    bgeu $s3, 7, ditolak
    mul $t0, $s2, 7
    add $t0, $t0, $s3
    sll $t0, $t0, 2
    lw $t1, papan($t0)
    bnez $t1, ditolak
    beqz $s2, taruh
    subi $t1, $t0, 28
    lw $t1, papan($t1)
    bnez $t1, taruh
  ditolak:
    li $v0, 4
    la $a0, salah
    syscall
    j putaran
  taruh:
    sw $s0, papan($t0)
    jal cetak
    jal cek_menang
    bnez $v0, ada_pemenang
    xori $s0, $s0, 3
    blt $s1, 42, putaran
  li $v0, 4
  la $a0, seri
  syscall
  j menu_utama
  ada_pemenang:
  li $v0, 4
  la $a0, menang1
  syscall
  li $v0, 1
  move $a0, $s0
  syscall
  li $v0, 4
  la $a0, menang2
  syscall
  j menu_utama

# dari koin terakhir, lihat tiga kotak ke tujuh arah
cek_menang:
  li $t7, 0
  tiap_arah:
    lb $t2, arah($t7)
    lb $t3, arah+1($t7)
    move $t0, $s2
    move $t1, $s3
    li $t4, 3
    tiap_kotak:
      add $t0, $t0, $t2
      add $t1, $t1, $t3
      bgeu $t0, 6, arah_lain
      bgeu $t1, 7, arah_lain
      mul $t5, $t0, 7
      add $t5, $t5, $t1
      sll $t5, $t5, 2
      lw $t5, papan($t5)
      bne $t5, $s0, arah_lain
      subi $t4, $t4, 1
      bnez $t4, tiap_kotak
    li $v0, 1
    jr $ra
    arah_lain:
    addi $t7, $t7, 2
    blt $t7, 14, tiap_arah
  li $v0, 0
  jr $ra

cetak:
  li $v0, 4
  la $a0, kepala
  syscall
  li $t0, 6
  tiap_baris:
    li $v0, 1
    move $a0, $t0
    syscall
    li $v0, 4
    la $a0, antara
    syscall
    mul $t2, $t0, 28
    subi $t1, $t2, 28
    li $v0, 11
    tiap_kolom:
      lw $t3, papan($t1)
      lb $a0, lambang($t3)
      syscall
      li $a0, 32
      syscall
      addi $t1, $t1, 4
      blt $t1, $t2, tiap_kolom
    li $a0, 10
    syscall
    subi $t0, $t0, 1
    bnez $t0, tiap_baris
  jr $ra
