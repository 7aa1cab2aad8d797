# Connect 4 with round chips
# Bitmap: Unit Width 4, Unit Height 4, Display Width 512, Display Height 512, Base 0x10040000 (heap)
.data
pal: .word 0xffffff,0xe02020,0x20b040
who: .word 0,nr,ng
d: .word 1,6,7,8
.space 32
b: .space 96 # column major, 7 bytes per column
nr: .asciiz "Red"
ng: .asciiz "Green"
wel: .asciiz "Open the bitmap display, then hit ENTER to begin"
q: .asciiz " > column 0..6: "
e: .asciiz "Nope, pick another\n"
wn: .asciiz " takes it!\n"
ti: .asciiz "No more room, nobody wins\n"
tmp: .space 8
.text
li $a0,65536
	li $v0,9
	syscall
	move $s7,$v0
	la $a0,wel
	li $v0,4
	syscall
	la $a0,tmp
	li $a1,8
	li $v0,8
	syscall
	move $t0,$s7
	li $t1,16384
	li $t2,0x203080
bg: sw $t2,($t0)
	addi $t0,$t0,4
	addi $t1,$t1,-1
	bgtz $t1,bg
	li $s1,0
ini: rem $t0,$s1,7
	beq $t0,6,skip
	li $a2,0
	li $a3,50
	jal chip
skip: addi $s1,$s1,1
	blt $s1,49,ini
	li $s0,4
turn: lw $a0,who($s0)
	li $v0,4
	syscall
	la $a0,q
	syscall
	li $v0,5
	syscall
	bgeu $v0,7,bad
	mul $s1,$v0,7
	lb $t0,b($s1)
	bnez $t0,bad
anim: move $a2,$s0
	jal chip
	rem $t0,$s1,7
	beq $t0,5,land
	lb $t0,b+1($s1)
	bnez $t0,land
	li $a0,40
	li $v0,32
	syscall
	li $a2,0
	jal chip
	addi $s1,$s1,1
	j anim
bad: la $a0,e
	li $v0,4
	syscall
	j turn
land: sb $s0,b($s1)
	li $s1,0
sc: li $s2,0
sd: lw $s3,d($s2)
	move $t0,$s1
	li $s4,0
sk: lb $t1,b($t0)
	bne $t1,$s0,sn
	add $t0,$t0,$s3
	addi $s4,$s4,1
	blt $s4,4,sk
mark: li $a2,0
	li $a3,3
	jal chip
	add $s1,$s1,$s3
	addi $s4,$s4,-1
	bnez $s4,mark
	lw $a0,who($s0)
	li $v0,4
	syscall
	la $a0,wn
	j fin
sn: addi $s2,$s2,4
	blt $s2,16,sd
	addi $s1,$s1,1
	blt $s1,48,sc
	xori $s0,$s0,12
	addi $s5,$s5,1
	blt $s5,42,turn
	la $a0,ti
fin: li $v0,4
	syscall
	li $v0,10
	syscall
chip: div $t0,$s1,7
	rem $t1,$s1,7
	mul $t0,$t0,18
	mul $t1,$t1,18
	addi $t0,$t0,10
	addi $t1,$t1,20
	lw $t7,pal($a2)
	li $t3,-7
cy: li $t2,-7
cx: mul $t4,$t2,$t2
	mul $t5,$t3,$t3
	add $t4,$t4,$t5
	bgt $t4,$a3,cn
	add $t4,$t1,$t3
	sll $t4,$t4,7
	add $t4,$t4,$t0
	add $t4,$t4,$t2
	sll $t4,$t4,2
	add $t4,$t4,$s7
	sw $t7,($t4)
cn: addi $t2,$t2,1
	ble $t2,7,cx
	addi $t3,$t3,1
	ble $t3,7,cy
	jr $ra
