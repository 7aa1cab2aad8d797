# connect4.asm  -- command driven
.data
brd: .space 42
cmd: .space 20
log: .space 200
m0: .asciiz "Connect Four v1.3\nType a column number 1-7 to play, p to print the board, h for history, q to quit.\n"
m1: .asciiz "black> "
m2: .asciiz "white> "
m3: .asciiz "unknown command\n"
m4: .asciiz "no room in that column\n"
m5: .asciiz "black wins\n"
m6: .asciiz "white wins\n"
m7: .asciiz "drawn game\n"
m8: .asciiz "=============\n1 2 3 4 5 6 7\n"
# start, step, length of every line on the board
lines: .byte 0,1,7, 7,1,7, 14,1,7, 21,1,7, 28,1,7, 35,1,7
.byte 0,7,6, 1,7,6, 2,7,6, 3,7,6, 4,7,6, 5,7,6, 6,7,6
.byte 14,8,4, 7,8,5, 0,8,6, 1,8,6, 2,8,5, 3,8,4
.byte 3,6,4, 4,6,5, 5,6,6, 6,6,6, 13,6,5, 20,6,4, -1
.text
main:
li $v0,4
la $a0,m0
syscall
li $s0,66
li $s1,0
la $s2,log
print:
li $t0,0
li $v0,11
pr1:
li $t1,0
pr2:
lb $a0,brd($t0)
bne $a0,$0,pr3
li $a0,46
pr3:
syscall
li $a0,32
syscall
addi $t0,$t0,1
addi $t1,$t1,1
bne $t1,7,pr2
li $a0,10
syscall
bne $t0,42,pr1
li $v0,4
la $a0,m8
syscall
beq $s1,42,tie
prompt:
la $a0,m1
beq $s0,66,prompt2
la $a0,m2
prompt2:
li $v0,4
syscall
li $v0,8
la $a0,cmd
li $a1,20
syscall
lb $t0,cmd
beq $t0,112,print
beq $t0,113,quit
li $v0,4
la $a0,log
beq $t0,104,tell
la $a0,m3
blt $t0,49,tell
bgt $t0,55,tell
addi $t1,$t0,-14
place:
lb $t2,brd($t1)
beq $t2,$0,place2
addi $t1,$t1,-7
bge $t1,$0,place
la $a0,m4
syscall
j swap
place2:
sb $s0,brd($t1)
addi $s1,$s1,1
sb $t0,0($s2)
li $t0,10
sb $t0,1($s2)
addi $s2,$s2,2
la $t9,lines
line:
lb $t0,0($t9)
bltz $t0,swap
lb $t1,1($t9)
lb $t2,2($t9)
addi $t9,$t9,3
li $t3,0
cell:
lb $t4,brd($t0)
addi $t3,$t3,1
beq $t4,$s0,cell2
li $t3,0
cell2:
beq $t3,4,win
add $t0,$t0,$t1
addi $t2,$t2,-1
bgtz $t2,cell
j line
swap:
li $t0,153
sub $s0,$t0,$s0
j print
tell:
syscall
j prompt
win:
la $a0,m5
beq $s0,66,last
la $a0,m6
j last
tie:
la $a0,m7
last:
li $v0,4
syscall
quit:
li $v0,10
syscall
