# Lab 7 tic tac toe
.data
grid: .asciiz "\n 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n"
offs: .byte 2, 6, 10, 25, 29, 33, 48, 52, 56
wins: .word 7, 56, 448, 73, 146, 292, 273, 84
p: .asciiz "Player "
q: .asciiz ", your move:"
no: .asciiz "Nope."
w: .asciiz " is the winner"
t: .asciiz "Cat's game"
.text
main: li $s0,'X'
    li $s1, 0 # my squares
    li $s2, 0 # other guy
    la $a0, grid
    li $v0, 4
    syscall
ask: la $a0, p
    li $v0, 4
    syscall
    move $a0, $s0
    li $v0, 11
    syscall
    la $a0, q
    li $v0, 4
    syscall
    li $v0, 5
    syscall
    addi $t0, $v0, -1
    bgeu $t0, 9, bad
    li $t1, 1
    sllv $t1, $t1, $t0
    or $t2, $s1, $s2
    and $t2, $t2, $t1
    bnez $t2, bad
    or $s1, $s1, $t1
    lb $t3, offs($t0)
    sb $s0, grid($t3)
    la $a0, grid
    li $v0, 4
    syscall
    li $t0, 0
chk: lw $t1, wins($t0)
    and $t2, $t1, $s1
    beq $t2, $t1, won
    addi $t0, $t0, 4
    blt $t0, 32, chk
    or $t2, $s1, $s2
    beq $t2, 511, tie
    move $t0, $s1
    move $s1, $s2
    move $s2, $t0
    xori $s0, $s0, 23
    j ask
bad: la $a0, no
    li $v0, 4
    syscall
    j ask
won: move $a0, $s0
    li $v0, 11
    syscall
    la $a0, w
    j end
tie: la $a0, t
end: li $v0, 4
    syscall
    li $v0, 10
    syscall
