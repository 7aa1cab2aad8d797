# BTL Kien truc may tinh - Four in a Row
# ban co: 6 hang x 7 cot, hang 0 o tren cung
.data
banco:	.byte 32:42
.align 2
# moi nguoi: ten(24) quan(4) remove(4) block(4) loi(4)
ng1:	.space 24
	.word 88,1,1,3
ng2:	.space 24
	.word 79,1,1,3
chao:	.asciiz "~~~ Welcome to FOUR IN A ROW ~~~\nEach player can remove one piece of the opponent and block once.\nFirst piece of the game goes in the middle column.\n"
ten1:	.asciiz "Name of player 1: "
ten2:	.asciiz "Name of player 2: "
dau:	.asciiz " goes first.\n"
luot:	.asciiz "'s turn, piece "
mang:	.asciiz ". Chances remaining: "
hoiX:	.asciiz "Remove one piece of your opponent? (y/n): "
hoiB:	.asciiz "Block your opponent's next move? (y/n): "
hoiC:	.asciiz "Choose a column from 0 to 6: "
hoiH:	.asciiz "Row from 0 (top) to 5: "
sai:	.asciiz "Inappropriate move! You lose one chance.\n"
thang:	.asciiz " won the game. Congratulation!\n"
hoa:	.asciiz "Draw game!\n"
so:	.asciiz "    0   1   2   3   4   5   6\n"
vach:	.asciiz " | "
tam:	.space 8
huong:	.byte 0,1,1,0,1,1,1,-1
.macro in(%s)
	la $a0,%s
	li $v0,4
	syscall
.end_macro
.macro inten
	move $a0,$s0
	li $v0,4
	syscall
.end_macro
.macro kytu(%r)
	addu $a0,$0,%r
	li $v0,11
	syscall
.end_macro
.macro nhap(%s)
	in(%s)
	li $v0,5
	syscall
.end_macro
.macro hoi(%s)
	in(%s)
	la $a0,tam
	li $a1,8
	li $v0,8
	syscall
	lb $v0,tam
.end_macro
.text
main:	in(chao)
	la $s0,ng1
	la $s1,ng2
	in(ten1)
	move $a0,$s0
	jal docten
	in(ten2)
	move $a0,$s1
	jal docten
	li $v0,30
	syscall
	andi $a0,$a0,1
	beqz $a0,batdau
	jal doi
batdau:	inten
	in(dau)
	li $s2,0
	jal ve
vong:	inten
	in(luot)
	lw $s3,24($s0)
	kytu($s3)
	in(mang)
	lw $t0,36($s0)
	addi $t0,$t0,48
	kytu($t0)
	kytu(10)
	blt $s2,2,tha
	lw $t0,28($s0)
	beqz $t0,tha
	hoi(hoiX)
	bne $v0,'y',tha
	nhap(hoiH)
	move $t0,$v0
	nhap(hoiC)
	bgeu $t0,6,loi
	bgeu $v0,7,loi
	mul $t0,$t0,7
	add $t0,$t0,$v0
	lb $t1,banco($t0)
	lw $t2,24($s1)
	bne $t1,$t2,loi
	sw $0,28($s0)
roi:	blt $t0,7,dinh
	addi $t0,$t0,-7
	lb $t1,banco($t0)
	sb $t1,banco+7($t0)
	j roi
dinh:	li $t1,32
	sb $t1,banco($t0)
	addi $s2,$s2,-1
	j xong
tha:	nhap(hoiC)
	bgeu $v0,7,loi
	bnez $s2,tha1
	bne $v0,3,loi
tha1:	addi $t0,$v0,42
tha2:	addi $t0,$t0,-7
	bltz $t0,loi
	lb $t1,banco($t0)
	bne $t1,32,tha2
	sb $s3,banco($t0)
	addi $s2,$s2,1
xong:	jal ve
	jal kiemtra
	jal doi
	jal kiemtra
	beq $s2,42,hoaco
	blt $s2,3,vong
	lw $t0,32($s1)
	beqz $t0,vong
	hoi(hoiB)
	bne $v0,'y',vong
	sw $0,32($s1)
	jal doi
	j vong
loi:	in(sai)
	lw $t0,36($s0)
	addi $t0,$t0,-1
	sw $t0,36($s0)
	bnez $t0,vong
	jal doi
chienthang: inten
	in(thang)
	j het
hoaco:	in(hoa)
het:	li $v0,10
	syscall
doi:	move $t0,$s0
	move $s0,$s1
	move $s1,$t0
	jr $ra
docten:	li $a1,24
	li $v0,8
	syscall
dt:	lbu $t0,($a0)
	addi $a0,$a0,1
	bgt $t0,10,dt
	sb $0,-1($a0)
	jr $ra
kiemtra: lw $t9,24($s0)
	li $t0,0
k1:	srl $t1,$t0,2
	div $t2,$t1,7
	mfhi $t3
	andi $t1,$t0,3
	sll $t1,$t1,1
	lb $t4,huong($t1)
	lb $t5,huong+1($t1)
	li $t6,0
k2:	bgeu $t2,6,k3
	bgeu $t3,7,k3
	mul $t7,$t2,7
	add $t7,$t7,$t3
	lb $t7,banco($t7)
	bne $t7,$t9,k3
	addi $t6,$t6,1
	beq $t6,4,chienthang
	add $t2,$t2,$t4
	add $t3,$t3,$t5
	j k2
k3:	addi $t0,$t0,1
	blt $t0,168,k1
	jr $ra
ve:	in(so)
	li $t0,0
	li $t1,48
v1:	kytu($t1)
	addi $t2,$t0,7
v2:	in(vach)
	lb $t3,banco($t0)
	kytu($t3)
	addi $t0,$t0,1
	bne $t0,$t2,v2
	in(vach)
	kytu(10)
	addi $t1,$t1,1
	bne $t0,42,v1
	jr $ra
