# deep sea connect 4
# bitmap display 512x256, unit 8x8, base address $gp
# the board is a string, rows end in a | so lines cant wrap
.data
pad1: .ascii "||||||||||"
sea: .ascii ".......|.......|.......|.......|.......|.......|"
pad2: .ascii "||||||||||"
fish: .byte 2,3,2,1,57,7,57,7,58,3,2,1,0
s1: .asciiz "~~~ deep sea connect 4 ~~~\nsink four shells in a line to win. the loser opens the next game\n"
s2: .asciiz "player 1 pick a shell: 1 coral 2 gold (player 2 gets the other) "
s3: .asciiz "player "
s4: .asciiz " column 0-6: "
s5: .asciiz "cant go there, try again\n"
s6: .asciiz " wins!!\n"
s7: .asciiz "its a draw\n"
s8: .asciiz "again? (y/n) "
j0: .asciiz "a crab could do better\n"
j1: .asciiz "something smells fishy\n"
j2: .asciiz "you are out of your depth\n"
buf: .space 8
.align 2
jokes: .word j0,j1,j2
shell: .word 0xff6050,0xffd020
.text
li $v0,4
la $a0,s1
syscall
la $a0,s2
syscall
li $v0,5
syscall
bne $v0,2,same
lw $t0,shell
lw $t1,shell+4
sw $t1,shell
sw $t0,shell+4
same:
li $s0,49
game:
li $t0,0
water:
srl $t1,$t0,8
mul $t1,$t1,-1028
addi $t1,$t1,0x0090e0
add $t2,$t0,$gp
sw $t1,($t2)
addi $t0,$t0,4
bne $t0,8192,water
la $t0,fish
addi $t1,$gp,2564
li $t4,0xc0c0d0
fish1:
lb $t2,($t0)
beqz $t2,wipe
sll $t2,$t2,2
add $t1,$t1,$t2
lb $t2,1($t0)
fish2:
sw $t4,($t1)
addi $t1,$t1,4
subi $t2,$t2,1
bnez $t2,fish2
addi $t0,$t0,2
j fish1
wipe:
li $s1,0
wipe1:
andi $t0,$s1,7
beq $t0,7,wipe2
li $t0,46
sb $t0,sea($s1)
move $a0,$s1
li $a1,0x001020
jal blob
wipe2:
addi $s1,$s1,1
bne $s1,48,wipe1
li $s2,41
turn:
jal pname
la $a0,s4
li $v0,4
syscall
li $v0,5
syscall
bgtu $v0,6,bad
addi $s1,$v0,40
sink:
lb $t0,sea($s1)
beq $t0,46,sunk
subi $s1,$s1,8
bgez $s1,sink
bad:
la $a0,s5
li $v0,4
syscall
j turn
sunk:
sb $s0,sea($s1)
li $s3,1
jal look
li $s3,7
jal look
li $s3,8
jal look
li $s3,9
jal look
jal mycol
move $a0,$s1
jal blob
xori $s0,$s0,3
subi $s2,$s2,1
beqz $s2,draw
andi $t0,$s2,7
bnez $t0,turn
li $a0,1
li $a1,3
li $v0,42
syscall
sll $a0,$a0,2
lw $a0,jokes($a0)
li $v0,4
syscall
j turn
draw:
la $a0,s7
j again

look:
move $s4,$s1
look1:
sub $s4,$s4,$s3
lb $t0,sea($s4)
beq $t0,$s0,look1
move $t1,$s4
li $t2,-1
look2:
add $t1,$t1,$s3
addi $t2,$t2,1
lb $t0,sea($t1)
beq $t0,$s0,look2
bge $t2,4,win
jr $ra

win:
li $s5,47
fade:
lb $t0,sea($s5)
xor $t0,$t0,$s0
bne $t0,3,fade1
move $a0,$s5
li $a1,0x506070
jal blob
fade1:
subi $s5,$s5,1
bgez $s5,fade
li $s6,6
blink:
jal mycol
andi $t0,$s6,1
bnez $t0,blink1
li $a1,0xffffff
blink1:
add $s5,$s4,$s3
blink2:
beq $s5,$s1,blink3
move $a0,$s5
jal blob
blink3:
add $s5,$s5,$s3
lb $t0,sea($s5)
beq $t0,$s0,blink2
li $a0,200
li $v0,32
syscall
subi $s6,$s6,1
bnez $s6,blink
jal pname
xori $s0,$s0,3
la $a0,s6
again:
li $v0,4
syscall
la $a0,s8
syscall
la $a0,buf
li $a1,8
li $v0,8
syscall
lb $t0,buf
beq $t0,121,game
li $v0,10
syscall

pname:
la $a0,s3
li $v0,4
syscall
move $a0,$s0
li $v0,11
syscall
jr $ra

mycol:
subi $t0,$s0,49
sll $t0,$t0,2
lw $a1,shell($t0)
jr $ra

blob:
srl $t0,$a0,3
mul $t0,$t0,1280
andi $t1,$a0,7
mul $t1,$t1,24
add $t0,$t0,$t1
add $t0,$t0,$gp
addi $t0,$t0,584
sw $a1,4($t0)
sw $a1,8($t0)
sw $a1,256($t0)
sw $a1,260($t0)
sw $a1,264($t0)
sw $a1,268($t0)
sw $a1,512($t0)
sw $a1,516($t0)
sw $a1,520($t0)
sw $a1,524($t0)
jr $ra
