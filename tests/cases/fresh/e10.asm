# XOX - numpad duzeni
.data
tahta: .ascii "?         "
sihir: .byte 0,2,7,6,9,5,1,4,3,8
g: .asciiz "XOX oyunu\n7 8 9\n4 5 6\n1 2 3\n"
s: .asciiz ". oyuncu hamlesi: "
h: .asciiz "Gecersiz hamle!\n"
k: .asciiz ". oyuncu kazandi"
be: .asciiz "Berabere"
ci: .asciiz "\n-----\n"
.text
main:
    la $a0,g
    li $v0,4
    syscall
    li $s0,0
el: andi $s1,$s0,1
    addi $s1,$s1,1
    li $s2,88
    beq $s1,1,sor
    li $s2,79
sor:
    move $a0,$s1
    li $v0,1
    syscall
    la $a0,s
    li $v0,4
    syscall
    li $v0,5
    syscall
    blez $v0,hata
    bge $v0,10,hata
    lb $t0,tahta($v0)
    bne $t0,32,hata
    sb $s2,tahta($v0)
    li $t0,7
ciz: li $v0,11
    lb $a0,tahta($t0)
    syscall
    li $a0,124
    li $v0,11
    syscall
    lb $a0,tahta+1($t0)
    syscall
    li $a0,124
    li $v0,11
    syscall
    lb $a0,tahta+2($t0)
    syscall
    beq $t0,1,bak
    la $a0,ci
    li $v0,4
    syscall
    addi $t0,$t0,-3
    j ciz
bak:
    li $a0,10
    li $v0,11
    syscall
# sihirli kare: toplami 15 olan uc kare
    li $t0,1
i: lb $t3,tahta($t0)
    bne $t3,$s2,ni
    addi $t1,$t0,1
jj: lb $t3,tahta($t1)
    bne $t3,$s2,nj
    addi $t2,$t1,1
kk: lb $t3,tahta($t2)
    bne $t3,$s2,nk
    lb $t4,sihir($t0)
    lb $t5,sihir($t1)
    lb $t6,sihir($t2)
    add $t4,$t4,$t5
    add $t4,$t4,$t6
    beq $t4,15,kazan
nk: addi $t2,$t2,1
    ble $t2,9,kk
nj: addi $t1,$t1,1
    ble $t1,8,jj
ni: addi $t0,$t0,1
    ble $t0,7,i
    addi $s0,$s0,1
    blt $s0,9,el
    la $a0,be
    li $v0,4
    syscall
    j son
hata:
    la $a0,h
    li $v0,4
    syscall
    j sor
kazan:
    move $a0,$s1
    li $v0,1
    syscall
    la $a0,k
    li $v0,4
    syscall
son: li $v0,10
    syscall
