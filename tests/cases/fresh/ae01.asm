# Connect 4 midterm
# Tools > Bitmap Display
#   unit width 8, unit height 8, display 512 x 256, base address $gp
.data
# first string is the BOTTOM row. each one is 18 bytes
rows:	.asciiz "[ . . . . . . . ]"
	.asciiz "[ . . . . . . . ]"
	.asciiz "[ . . . . . . . ]"
	.asciiz "[ . . . . . . . ]"
	.asciiz "[ . . . . . . . ]"
	.asciiz "[ . . . . . . . ]"
val:	.byte 0:42		# +1 red, -1 yellow
# first cell and step of all 69 lines
lines:	.byte 0,1,1,1,2,1,3,1,7,1,8,1,9,1,10,1,14,1,15,1,16,1,17,1
	.byte 21,1,22,1,23,1,24,1,28,1,29,1,30,1,31,1,35,1,36,1,37,1,38,1
	.byte 0,7,1,7,2,7,3,7,4,7,5,7,6,7,7,7,8,7,9,7,10,7,11,7,12,7,13,7
	.byte 14,7,15,7,16,7,17,7,18,7,19,7,20,7
	.byte 0,8,1,8,2,8,3,8,7,8,8,8,9,8,10,8,14,8,15,8,16,8,17,8
	.byte 3,6,4,6,5,6,6,6,10,6,11,6,12,6,13,6,17,6,18,6,19,6,20,6
hi:	.asciiz "CONNECT 4\nTake turns dropping chips, four in a line wins. Type 9 to give up and quit.\n"
nums:	.asciiz "\n  0 1 2 3 4 5 6\n"
askR:	.asciiz "Red, column? "
askY:	.asciiz "Yellow, column? "
bad:	.asciiz "Can't go there.\n"
rw:	.asciiz "Red wins!!\n"
yw:	.asciiz "Yellow wins!!\n"
again:	.asciiz "Play again? (1 = yes, 0 = no) "
.text
main:	la $a0,hi
	li $v0,4
	syscall
start:	li $s0,1
	jal show
turn:	la $a0,askR
	bgtz $s0,ask
	la $a0,askY
ask:	li $v0,4
	syscall
	li $v0,5
	syscall
	beq $v0,9,quit
	bgeu $v0,7,nope
	move $t0,$v0
	sll $t1,$v0,1
	addi $t1,$t1,2
up:	lb $t2,val($t0)
	beqz $t2,put
	addi $t0,$t0,7
	addi $t1,$t1,18
	blt $t0,42,up
nope:	la $a0,bad
	li $v0,4
	syscall
	j turn
put:	sb $s0,val($t0)
	li $t2,'R'
	bgtz $s0,put2
	li $t2,'Y'
put2:	sb $t2,rows($t1)
	jal show
	la $t0,lines
	li $t9,69
chk:	lb $t1,0($t0)
	lb $t2,1($t0)
	li $t3,0
	li $t4,4
sum:	lb $t5,val($t1)
	add $t3,$t3,$t5
	add $t1,$t1,$t2
	addi $t4,$t4,-1
	bnez $t4,sum
	beq $t3,4,redwin
	beq $t3,-4,yelwin
	addi $t0,$t0,2
	addi $t9,$t9,-1
	bnez $t9,chk
	neg $s0,$s0
	j turn

redwin:	la $a0,rw
	li $v0,4
	syscall
yelwin:	la $a0,yw
	li $v0,4
	syscall
	la $a0,again
	syscall
	li $v0,5
	syscall
	beq $v0,1,start
quit:	li $v0,10
	syscall

# console first and then the bitmap
show:	la $a0,nums
	li $v0,4
	syscall
	li $t0,90
sh1:	la $a0,rows($t0)
	li $v0,4
	syscall
	li $a0,10
	li $v0,11
	syscall
	addi $t0,$t0,-18
	bgez $t0,sh1
	li $t0,0
	li $t1,0x0000cc
bgy:	sll $t2,$t0,8
	add $t2,$t2,$gp
	li $t3,36
bgx:	sw $t1,56($t2)
	addi $t2,$t2,4
	addi $t3,$t3,-1
	bnez $t3,bgx
	addi $t0,$t0,1
	blt $t0,31,bgy
	li $t0,0
chip:	lb $t2,val($t0)
	li $t1,0xffffff
	beqz $t2,chip2
	li $t1,0xff0000
	bgtz $t2,chip2
	li $t1,0xffff00
chip2:	li $t2,7
	div $t0,$t2
	mflo $t3
	mfhi $t4
	mul $t3,$t3,-1280
	mul $t4,$t4,20
	add $t3,$t3,$t4
	add $t3,$t3,$gp
	addi $t3,$t3,6716
	sw $t1,4($t3)
	sw $t1,8($t3)
	sw $t1,256($t3)
	sw $t1,260($t3)
	sw $t1,264($t3)
	sw $t1,268($t3)
	sw $t1,512($t3)
	sw $t1,516($t3)
	sw $t1,520($t3)
	sw $t1,524($t3)
	sw $t1,772($t3)
	sw $t1,776($t3)
	addi $t0,$t0,1
	blt $t0,42,chip
	jr $ra
