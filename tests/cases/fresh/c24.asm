# Co caro 15x15 - bai tap lon KTMT
.data
banco:  .space 225
nhap:   .space 24
huong:  .byte 0,1, 1,0, 1,1, 1,-1
tbNguoi: .asciiz "Nguoi choi "
tbNhap: .asciiz ", nhap toa do x,y (hang,cot tu 1 den 15): "
tbSai:  .asciiz "Toa do khong hop le, nhap lai.\n"
tbThang: .asciiz " chien thang!\n"
tbHoa:  .asciiz "Hai ben hoa nhau!\n"
tbLai:  .asciiz "Choi lai? (1: co, 0: khong) "
.macro inChuoi(%x)
    li $v0, 4
    la $a0, %x
    syscall
.end_macro
.macro inKyTu(%x)
    li $v0, 11
    li $a0, %x
    syscall
.end_macro
.text
vanMoi:
    li $t0, 0
    li $t1, 32
xoa: sb $t1, banco($t0)
    addi $t0, $t0, 1
    blt $t0, 225, xoa
    li $s6, 0
    jal veBan
luot:
    andi $s5, $s6, 1
    li $s0, 'X'
    beqz $s5, hoi
    li $s0, 'O'
hoi: jal inTen
    inChuoi(tbNhap)
    li $v0, 8
    la $a0, nhap
    li $a1, 24
    syscall
    jal docSo
    bne $v1, 44, sai
    move $s1, $v0
    jal docSo
    bgt $v1, 13, sai
    bgeu $s1, 15, sai
    bgeu $v0, 15, sai
    mul $t0, $s1, 15
    add $t0, $t0, $v0
    lb $t1, banco($t0)
    bne $t1, 32, sai
    sb $s0, banco($t0)
    addi $s6, $s6, 1
    # quet ca ban co
    li $t0, 0
quet: lb $t1, banco($t0)
    bne $t1, $s0, oSau
    li $t1, 0
thu: div $t2, $t0, 15
    mfhi $t3
    lb $t4, huong($t1)
    lb $t5, huong+1($t1)
    li $t6, 4
dem: add $t2, $t2, $t4
    add $t3, $t3, $t5
    bgeu $t2, 15, huongSau
    bgeu $t3, 15, huongSau
    mul $t7, $t2, 15
    add $t7, $t7, $t3
    lb $t7, banco($t7)
    bne $t7, $s0, huongSau
    addi $t6, $t6, -1
    bnez $t6, dem
    jal inTen
    inChuoi(tbThang)
    j ketThuc
huongSau: addi $t1, $t1, 2
    blt $t1, 8, thu
oSau: addi $t0, $t0, 1
    blt $t0, 225, quet
    beq $s6, 225, hoa
    jal veBan
    j luot
sai: inChuoi(tbSai)
    j hoi
hoa: inChuoi(tbHoa)
ketThuc:
    jal veBan
    inChuoi(tbLai)
    li $v0, 5
    syscall
    beq $v0, 1, vanMoi
    li $v0, 10
    syscall

docSo: li $v0, 0
ds1: lb $v1, ($a0)
    addi $a0, $a0, 1
    blt $v1, 48, ds2
    bgt $v1, 57, ds2
    bgt $v0, 99, ds1
    mul $v0, $v0, 10
    add $v0, $v0, $v1
    addi $v0, $v0, -48
    j ds1
ds2: addi $v0, $v0, -1
    jr $ra
inTen: inChuoi(tbNguoi)
    addi $a0, $s5, 1
    li $v0, 1
    syscall
    jr $ra
inSo: bge $t0, 10, is1
    inKyTu(48)
is1: move $a0, $t0
    li $v0, 1
    syscall
    jr $ra
veBan: move $t9, $ra
    li $t0, 0
vb1: jal inSo
    inKyTu(32)
    inKyTu(32)
    addi $t0, $t0, 1
    ble $t0, 15, vb1
    inKyTu(10)
    li $t0, 1
    la $t1, banco
vb2: jal inSo
    addi $t2, $t1, 15
vb3: inKyTu(32)
    inKyTu(124)
    beq $t1, $t2, vb4
    inKyTu(32)
    lb $a0, ($t1)
    syscall
    addi $t1, $t1, 1
    j vb3
vb4: inKyTu(10)
    addi $t0, $t0, 1
    ble $t0, 15, vb2
    jr $t9
