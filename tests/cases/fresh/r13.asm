# Connect-4  (pair project)
# one of us did the menu + cpu, the other did the checking
.data
tbl: .space 42
menuStr: .asciiz "\n====== CONNECT-4 ======\n[P] Play with a friend\n[C] Play against the CPU\n[H] How to play\n[Q] Quit\nSelect: "
helpStr: .asciiz "\nPlayers take turns choosing a column. The chip falls to the bottom.\nFour chips in a row in any direction wins.\n"
turnStr: .asciiz "Turn #"
p1Str: .asciiz "  Player 1 (x) column 1-7: "
p2Str: .asciiz "  Player 2 (o) column 1-7: "
cpuStr: .asciiz "  CPU chooses "
errStr: .asciiz "Invalid move!\n"
topStr: .asciiz "\n    1   2   3   4   5   6   7\n"
w1Str: .asciiz "Player 1 wins "
w2Str: .asciiz "Player 2 wins "
wcStr: .asciiz "CPU wins "
hStr: .asciiz "horizontally!\n"
vStr: .asciiz "vertically!\n"
dStr: .asciiz "diagonally!\n"
tieStr: .asciiz "Tie! The board is full.\n"
buf: .space 16

.text
menu:
    li $v0,4
    la $a0,menuStr
    syscall
    li $v0,8
    la $a0,buf
    li $a1,16
    syscall
    lb $s7,buf
    andi $s7,$s7,0xDF   # uppercase
    beq $s7,'P',begin
    beq $s7,'C',begin
    beq $s7,'Q',quit
    bne $s7,'H',menu
    li $v0,4
    la $a0,helpStr
    syscall
    j menu
quit:
    li $v0,10
    syscall

begin:
    li $t0,0
    li $t1,' '
clr:
    sb $t1,tbl($t0)
    addi $t0,$t0,1
    bne $t0,42,clr
    li $s6,1        # turn number
    li $s0,'x'
    jal draw
turn:
    li $v0,4
    la $a0,turnStr
    syscall
    li $v0,1
    move $a0,$s6
    syscall
    la $a0,p1Str
    beq $s0,'x',person
    la $a0,p2Str
    beq $s7,'P',person
    # cpu: half the time it copies you, otherwise random
cpu:
    li $v0,42
    li $a0,0
    li $a1,14
    syscall
    bge $a0,7,cpu2
    move $s2,$a0
cpu2:
    lb $t0,tbl($s2)
    bne $t0,' ',cpu
    li $v0,4
    la $a0,cpuStr
    syscall
    li $v0,1
    addi $a0,$s2,1
    syscall
    j drop
person:
    li $v0,4
    syscall
    li $v0,5
    syscall
    addi $s2,$v0,-1
    blt $s2,0,err
    bgt $s2,6,err
    lb $t0,tbl($s2)
    beq $t0,' ',drop
err:
    li $v0,4
    la $a0,errStr
    syscall
    j turn
drop:
    li $s1,5
    addi $s3,$s2,35
drop2:
    lb $t0,tbl($s3)
    beq $t0,' ',drop3
    addi $s3,$s3,-7
    addi $s1,$s1,-1
    j drop2
drop3:
    sb $s0,tbl($s3)
    jal draw
    j checkH
noWin:
    xori $s0,$s0,0x17   # x <-> o
    addi $s6,$s6,1
    blt $s6,42,turn
    li $v0,4
    la $a0,tieStr
    syscall
    j menu

# ---- checking (s0 chip, s1 row, s2 col) ----
checkH:
    la $s4,hStr
    move $t0,$s1
    li $t1,0
    li $t2,0
    li $t3,1
    jal sweep
    la $s4,vStr
    li $t0,0
    move $t1,$s2
    li $t2,1
    li $t3,0
    jal sweep
    la $s4,dStr
    li $t0,0
    sub $t1,$s2,$s1
    li $t2,1
    li $t3,1
    jal sweep
    li $t0,0
    add $t1,$s2,$s1
    li $t2,1
    li $t3,-1
    jal sweep
    j noWin
sweep:
    li $t4,0
    li $t5,7
sw1:
    addi $t4,$t4,1
    bgt $t0,5,sw2
    blt $t1,0,sw2
    bgt $t1,6,sw2
    mul $t6,$t0,7
    add $t6,$t6,$t1
    lb $t6,tbl($t6)
    beq $t6,$s0,sw3
sw2:
    li $t4,0
sw3:
    beq $t4,4,win
    add $t0,$t0,$t2
    add $t1,$t1,$t3
    addi $t5,$t5,-1
    bnez $t5,sw1
    jr $ra

win:
    la $a0,w1Str
    beq $s0,'X',win2
    la $a0,w2Str
    beq $s7,'P',win2
    la $a0,wcStr
win2:
    li $v0,4
    syscall
    move $a0,$s4
    syscall
    j menu

draw:
    li $v0,4
    la $a0,topStr
    syscall
    li $v0,11
    li $t0,0
    li $t1,'6'
dr1:
    move $a0,$t1
    syscall
    li $a0,' '
    syscall
    li $t2,7
dr2:
    li $a0,' '
    syscall
    li $a0,'['
    syscall
    lb $a0,tbl($t0)
    syscall
    li $a0,']'
    syscall
    addi $t0,$t0,1
    addi $t2,$t2,-1
    bnez $t2,dr2
    li $a0,'\n'
    syscall
    addi $t1,$t1,-1
    bne $t1,'0',dr1
    jr $ra
