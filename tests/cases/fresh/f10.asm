# CS 0447 connect.asm
.data
board: .half 0:140
deltas: .half 2,18,20,22
tiles: .asciiz "_*+"
hello: .asciiz "Welcome to connect-4, line up 4 tokens.\nHit enter to begin"
top: .asciiz " 0 1 2 3 4 5 6\n"
q: .asciiz "Column?\n"
inv: .asciiz "That play is invalid. Try again\n"
grats: .asciiz "Congratulations player "
none: .asciiz "It's a draw."
junk: .space 8
.text
main:
    la $a0,hello
    li $v0,4
    syscall
    la $a0,junk
    li $a1,8
    li $v0,8
    syscall
    li $s0,1
_loop:
    jal display
    la $a0,none
    li $v0,4
    beq $s1,42,_tie
_ask:
    la $a0,q
    li $v0,4
    syscall
    li $v0,5
    syscall
    bgtu $v0,6,_inv
    sll $t0,$v0,1
    addi $t0,$t0,100
_drop:
    lh $t1,board($t0)
    beqz $t1,_set
    subi $t0,$t0,20
    bgez $t0,_drop
_inv:
    la $a0,inv
    li $v0,4
    syscall
    j _ask
_set:
    sh $s0,board($t0)
    addi $s1,$s1,1
    jal has_won
    xori $s0,$s0,3
    beqz $v0,_loop
    la $a0,grats
    li $v0,4
    syscall
    move $a0,$s0
    li $v0,1
_tie:
    syscall
    li $v0,10
    syscall
has_won:
    li $t0,0
_d:
    lh $t1,deltas($t0)
    li $t2,0
_c:
    lh $v0,board($t2)
    add $t3,$t2,$t1
    lh $t4,board($t3)
    and $v0,$v0,$t4
    add $t3,$t3,$t1
    lh $t4,board($t3)
    and $v0,$v0,$t4
    add $t3,$t3,$t1
    lh $t4,board($t3)
    and $v0,$v0,$t4
    bnez $v0,_out
    addi $t2,$t2,2
    blt $t2,120,_c
    addi $t0,$t0,2
    blt $t0,8,_d
_out:
    jr $ra
display:
    la $a0,top
    li $v0,4
    syscall
    li $v0,11
    li $t0,0
_t:
    li $a0,'|'
    syscall
    rem $t1,$t0,20
    lh $t2,board($t0)
    lb $a0,tiles($t2)
    bne $t1,14,_p
    li $a0,10
    addi $t0,$t0,4
_p:
    syscall
    addi $t0,$t0,2
    blt $t0,120,_t
    jr $ra
