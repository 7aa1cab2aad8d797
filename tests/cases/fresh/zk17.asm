# Fyra i rad. Bitmap 512x512, unit 32x32, base 0x10040000 (heap). Keyboard MMIO.
# 1-7 selects a column, Enter drops. Top bar shows the turn, bottom bar the winner (white = draw).
.data
steg: .word 4,32,28,36
rutor: .word 0:90
.text
li $a0,1024
	li $v0,9
	syscall
	move $s7,$v0
	li $s0,0x00ff80
	li $s6,0xff4040
	li $s1,0
varv: jal rita
	move $a0,$s7
	move $a1,$s0
	jal rand
tangent: lui $t0,0xffff
	lb $t1,($t0)
	beqz $t1,tangent
	lb $t1,4($t0)
	beq $t1,10,slapp
	addi $t1,$t1,-49
	bgeu $t1,7,tangent
	sll $s1,$t1,2
	j varv
slapp: addi $t0,$s1,160
leta: lw $t1,rutor($t0)
	beqz $t1,lagg
blt $t0,32,lagg
addi $t0,$t0,-32
	j leta
lagg: sw $s0,rutor($t0)
	addi $s2,$s2,1
beq $s2,42,lika
li $t0,0
v1: li $t1,0
v2: lw $t2,steg($t1)
	lw $t4,rutor($t0)
	bne $t4,$s0,v3
	add $t3,$t0,$t2
	lw $t4,rutor($t3)
	bne $t4,$s0,v3
	add $t3,$t3,$t2
	lw $t4,rutor($t3)
	bne $t4,$s0,v3
	add $t3,$t3,$t2
	lw $t4,rutor($t3)
	beq $t4,$s0,slut
v3: addi $t1,$t1,4
	blt $t1,16,v2
	addi $t0,$t0,4
	blt $t0,192,v1
	move $t0,$s0
	move $s0,$s6
	move $s6,$t0
	j varv
lika: li $s0,0xffffff
slut: jal rita
	addi $a0,$s7,960
	move $a1,$s0
	jal rand
	li $v0,10
	syscall
rand: li $t0,16
r1: sw $a1,($a0)
	addi $a0,$a0,4
	addi $t0,$t0,-1
	bnez $t0,r1
	jr $ra
rita: li $t0,0
r2: andi $t1,$t0,31
	beq $t1,28,r4
	sll $t2,$t1,1
	add $t2,$t2,$s7
	seq $t3,$t1,$s1
	mul $t3,$t3,0xaaaaaa
	sw $t3,68($t2)
	srl $t3,$t0,5
	sll $t3,$t3,7
	add $t2,$t2,$t3
	lw $t3,rutor($t0)
	bnez $t3,r3
	li $t3,0x404070
r3: sw $t3,196($t2)
r4: addi $t0,$t0,4
	blt $t0,192,r2
	jr $ra
