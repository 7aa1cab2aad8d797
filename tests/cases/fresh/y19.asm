#Connect Four
#Bitmap: Unit Width 16, Unit Height 16, Display Width 512, Display Height 512, Base Address heap
#Player 1 = blue, Player 2 = orange

.data
baseAddr: .word 0x10040000
white: .word 0x00ffffff
gray: .word 0x00b0b0b0
blue: .word 0x002060ff
orange: .word 0x00ff8000

#where each spot is on the screen, bottom to top (worked out in a spreadsheet)
col1: .word 3084, 2572, 2060, 1548, 1036, 524
col2: .word 3100, 2588, 2076, 1564, 1052, 540
col3: .word 3116, 2604, 2092, 1580, 1068, 556
col4: .word 3132, 2620, 2108, 1596, 1084, 572
col5: .word 3148, 2636, 2124, 1612, 1100, 588
col6: .word 3164, 2652, 2140, 1612, 1116, 604
col7: .word 3180, 2668, 2156, 1644, 1132, 620

filled: .word 0, 0, 0, 0, 0, 0, 0, 0
spots: .space 400

start: .asciiz "Connect Four\nPlayers take turns. First one with four in a row is the winner.\n"
p1text: .asciiz "Player 1 (blue) choose column 1-7: "
p2text: .asciiz "Player 2 (orange) choose column 1-7: "
badtext: .asciiz "Invalid input\n"
fulltext: .asciiz "Column is full\n"
p1wintext: .asciiz "Game over, Player 1 (blue) wins"
p2wintext: .asciiz "Game over, Player 2 (orange) wins"
tietext: .asciiz "Game over, tie"

.text
li $v0, 4
la $a0, start
syscall

lw $s0, baseAddr
lw $t1, white
li $t0, 0
background:
add $t2, $s0, $t0
sw $t1, 0($t2)
addi $t0, $t0, 4
bne $t0, 4096, background

lw $a1, gray
li $t5, 524
emptyrow:
li $t6, 0
emptyspot:
add $a0, $t5, $t6
jal drawspot
addi $t6, $t6, 16
bne $t6, 112, emptyspot
addi $t5, $t5, 512
bne $t5, 3596, emptyrow
li $s5, 0

player1:
li $v0, 4
la $a0, p1text
syscall
li $v0, 5
syscall
blt $v0, 1, p1bad
bgt $v0, 7, p1bad
sll $t0, $v0, 2
lw $t1, filled($t0)
beq $t1, 6, p1full
li $s1, 1
lw $a1, blue
jal place
jal check
beq $v1, 1, p1win
j player2
p1bad:
li $v0, 4
la $a0, badtext
syscall
j player1
p1full:
li $v0, 4
la $a0, fulltext
syscall
j player1

player2:
li $v0, 4
la $a0, p2text
syscall
li $v0, 5
syscall
blt $v0, 1, p1bad
bgt $v0, 7, p2bad
sll $t0, $v0, 2
lw $t1, filled($t0)
beq $t1, 6, p2full
li $s1, 2
lw $a1, orange
jal place
jal check
beq $v1, 1, p2win
addi $s5, $s5, 2
beq $s5, 42, tie
j player1
p2bad:
li $v0, 4
la $a0, badtext
syscall
j player2
p2full:
li $v0, 4
la $a0, fulltext
syscall
j player2

#v0 = column, t0 = column*4, t1 = how many are in it
place:
addi $t2, $t1, 1
sw $t2, filled($t0)
mul $t2, $v0, 10
add $t2, $t2, $t1
addi $s2, $t2, 40
sb $s1, spots($s2)
addi $t2, $v0, -1
mul $t2, $t2, 6
add $t2, $t2, $t1
sll $t2, $t2, 2
lw $a0, col1($t2)
drawspot:
add $t2, $s0, $a0
sw $a1, 0($t2)
sw $a1, 4($t2)
sw $a1, 128($t2)
sw $a1, 132($t2)
jr $ra

check:
move $s6, $ra
li $v1, 0
li $a0, 1
jal checkdir
li $a0, 10
jal checkdir
li $a0, 11
jal checkdir
li $a0, 9
jal checkdir
jr $s6

checkdir:
move $t0, $s2
goback:
sub $t0, $t0, $a0
lb $t1, spots($t0)
beq $t1, $s1, goback
add $t0, $t0, $a0
add $t0, $t0, $a0
lb $t1, spots($t0)
bne $t1, $s1, no
add $t0, $t0, $a0
lb $t1, spots($t0)
bne $t1, $s1, no
add $t0, $t0, $a0
lb $t1, spots($t0)
bne $t1, $s1, no
li $v1, 1
no:
jr $ra

p1win:
la $a0, p1wintext
j end
p2win:
la $a0, p2wintext
j end
tie:
la $a0, tietext
lw $a1, gray
end:
li $v0, 4
syscall
#frame around the screen
li $t0, 0
frame:
sll $t1, $t0, 2
add $t1, $t1, $s0
sw $a1, 0($t1)
sw $a1, 3968($t1)
sll $t1, $t0, 7
add $t1, $t1, $s0
sw $a1, 0($t1)
sw $a1, 124($t1)
addi $t0, $t0, 1
bne $t0, 32, frame
li $v0, 10
syscall
