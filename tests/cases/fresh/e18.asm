# five in a row 15x15
.data
map: .byte 46:225
step: .byte 1,15,16,14
a: .asciiz "player "
x: .asciiz " x(0-14):"
y: .asciiz "y(0-14):"
er: .asciiz "error, input again\n"
w: .asciiz " win!"
f: .asciiz "board full, draw"
.text
main: li $s0,88
	li $s1,225
input:
	la $a0,a
	li $v0,4
	syscall
	move $a0,$s0
	li $v0,11
	syscall
	la $a0,x
	li $v0,4
	syscall
	li $v0,5
	syscall
	move $t0,$v0
	la $a0,y
	li $v0,4
	syscall
	li $v0,5
	syscall
	bgeu $t0,15,error
	bgeu $v0,15,error
	mul $t1,$v0,15
	add $t1,$t1,$t0
	lb $t2,map($t1)
	bne $t2,46,error
	sb $s0,map($t1)
	li $t0,0
	li $t1,15
	li $v0,11
out: lb $a0,map($t0)
	syscall
	li $a0,32
	syscall
	addi $t0,$t0,1
	bne $t0,$t1,out
	li $a0,10
	syscall
	addi $t1,$t1,15
	bne $t0,225,out
	jal scan
	xori $s0,$s0,23
	addi $s1,$s1,-1
	bnez $s1,input
	la $a0,f
	li $v0,4
	syscall
	j end
error:
	la $a0,er
	li $v0,4
	syscall
	j input
scan: li $t0,0
cell: li $t1,0
way: lb $t2,step($t1)
	move $t3,$t0
	li $t4,0
run: bge $t3,225,stop
	lb $t5,map($t3)
	bne $t5,$s0,stop
	add $t3,$t3,$t2
	addi $t4,$t4,1
	beq $t4,5,five
	j run
stop: addi $t1,$t1,1
	blt $t1,4,way
	addi $t0,$t0,1
	blt $t0,225,cell
	jr $ra
five:
	la $a0,a
	li $v0,4
	syscall
	move $a0,$s0
	li $v0,11
	syscall
	la $a0,w
	li $v0,4
	syscall
end: li $v0,10
	syscall
