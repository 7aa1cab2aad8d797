# Vier gewinnt, eine Bitmaske pro Spalte
.macro sag(%s)
.data
t: .asciiz %s
.text
	la $a0,t
	li $v0,4
	syscall
.end_macro
.data
m: .byte 0:32
buf: .space 20
.text
	sag("Willkommen bei Vier gewinnt! Spalten A bis G.\n")
	li $s0,0
	li $s1,42
	jal bild
zug:
	bnez $s0,gelb
	sag("Rot (#) > ")
	j lies
gelb:
	sag("Gelb (o) > ")
lies:
	la $a0,buf
	li $a1,20
	li $v0,8
	syscall
	lb $t0,buf
	ori $t0,$t0,32
	subi $t0,$t0,97
	bgeu $t0,7,falsch
	lb $t1,m($t0)
	lb $t2,m+16($t0)
	or $t1,$t1,$t2
	addi $t1,$t1,1
	beq $t1,64,falsch
	add $t0,$t0,$s0
	lb $t2,m($t0)
	or $t2,$t2,$t1
	sb $t2,m($t0)
	jal bild
	la $t0,m
	add $t0,$t0,$s0
	addi $t9,$t0,7
pruef:
	lb $t1,0($t0)
	lb $t2,1($t0)
	lb $t3,2($t0)
	lb $t4,3($t0)
	srl $t5,$t1,1
	and $t5,$t5,$t1
	srl $t6,$t5,2
	and $t5,$t5,$t6
	bnez $t5,sieg
	li $t8,3
schief:
	and $t5,$t1,$t2
	and $t5,$t5,$t3
	and $t5,$t5,$t4
	bnez $t5,sieg
	beq $t8,2,runter
	sll $t2,$t2,1
	sll $t3,$t3,2
	sll $t4,$t4,3
	j weiter
runter:
	srl $t2,$t2,2
	srl $t3,$t3,4
	srl $t4,$t4,6
weiter:
	subi $t8,$t8,1
	bnez $t8,schief
	addi $t0,$t0,1
	bne $t0,$t9,pruef
	xori $s0,$s0,16
	subi $s1,$s1,1
	bnez $s1,zug
	sag("Unentschieden.")
	j ende
falsch:
	sag("Ungueltiger Zug! ")
	j zug
sieg:
	bnez $s0,s2
	sag("Rot hat gewonnen!")
	j ende
s2:
	sag("Gelb hat gewonnen!")
ende:
	li $v0,10
	syscall
bild:
	li $t0,32
	sag("\n")
ze:
	li $t1,0
fe:
	sag("| ")
	li $a0,32
	lb $t2,m($t1)
	and $t2,$t2,$t0
	beqz $t2,b1
	li $a0,35
b1:
	lb $t2,m+16($t1)
	and $t2,$t2,$t0
	beqz $t2,b2
	li $a0,111
b2:
	li $v0,11
	syscall
	li $a0,32
	syscall
	addi $t1,$t1,1
	blt $t1,7,fe
	sag("|\n+---+---+---+---+---+---+---+\n")
	srl $t0,$t0,1
	bnez $t0,ze
	sag("  A   B   C   D   E   F   G\n")
	jr $ra
