# Tugas besar Arsikom: Connect Four lawan komputer
.data
papan: .byte 45:100
arah: .byte 1,7,8,9
nama: .space 24
a: .asciiz "Selamat datang! Siapa namamu? "
b1: .asciiz "Masukkan angka keberuntungan: "
c: .asciiz "Pilih kolom 1 s/d 7: "
d: .asciiz "Kolom salah, ulangi\n"
e: .asciiz "Komputer memilih kolom "
f: .asciiz "Pemenang: "
g: .asciiz "Seri\n"
.text
main:   la $a0,a
        li $v0,4
        syscall
        la $a0,nama
        li $a1,24
        li $v0,8
        syscall
        la $a0,b1
        li $v0,4
        syscall
        li $v0,5
        syscall
        move $s7,$v0
        jal cetak
ulang:  la $a0,c
        li $v0,4
        syscall
        li $v0,5
        syscall
        addiu $a0,$v0,-1
        bgeu $a0,7,salah
        lb $t0,papan($a0)
        beq $t0,45,oke
salah:  la $a0,d
        li $v0,4
        syscall
        j ulang
oke:    li $a1,'P'
        jal jatuh
        jal cek
        bnez $v0,menang
        la $a0,e
        li $v0,4
        syscall
acak:   mul $s7,$s7,1103515245
        addiu $s7,$s7,12345
        srl $t0,$s7,16
        rem $t0,$t0,7
        addi $a0,$t0,1
        li $v0,1
        syscall
        move $a0,$t0
        li $a1,'K'
        jal jatuh
        jal cek
        bnez $v0,menang
        jal cetak
        addi $s0,$s0,2
        blt $s0,42,ulang
        la $a0,g
        j akhir
menang: jal cetak
        la $a0,f
        li $v0,4
        syscall
        la $a0,nama
akhir:  li $v0,4
        syscall
        li $v0,10
        syscall
jatuh:  bge $a0,40,taruh
        lb $t0,papan+8($a0)
        bne $t0,45,taruh
        addi $a0,$a0,8
        j jatuh
taruh:  sb $a1,papan($a0)
        jr $ra
cek:    li $t0,3
cek1:   lb $t1,arah($t0)
        li $t2,47
cek2:   move $t3,$t2
        li $v0,0
cek3:   lb $t4,papan($t3)
        bne $t4,$a1,cek4
        add $t3,$t3,$t1
        addi $v0,$v0,1
        blt $v0,4,cek3
        jr $ra
cek4:   addi $t2,$t2,-1
        bgez $t2,cek2
        addi $t0,$t0,-1
        bgez $t0,cek1
        li $v0,0
        jr $ra
cetak:  li $v0,11
        li $t0,0
        li $a0,10
        syscall
baris:  li $t1,7
kolom:  lb $a0,papan($t0)
        syscall
        addi $t0,$t0,1
        addi $t1,$t1,-1
        bnez $t1,kolom
        li $a0,10
        syscall
        addi $t0,$t0,1
        blt $t0,48,baris
        jr $ra
