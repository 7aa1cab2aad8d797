# Conecta 4 - practica 2
.data
tab: .word 0:42
hola: .asciiz "Bienvenidos a Conecta 4\nAlinea cuatro fichas para ganar"
cab: .asciiz "\n1 2 3 4 5 6 7\n"
fic: .ascii "-RA"
tur: .asciiz "Jugador "
col: .asciiz " columna:"
mal: .asciiz "No se puede\n"
gan: .asciiz "Gana el jugador "
emp: .asciiz "Empate"
.align 2
dirs: .word 0,1,1,0,1,1,1,-1
.text
main:
    la $a0,hola
    li $v0,4
    syscall
    li $s0,1
    li $s1,0
    jal pinta
turno:
    la $a0,tur
    li $v0,4
    syscall
    move $a0,$s0
    li $v0,1
    syscall
    la $a0,col
    li $v0,4
    syscall
    li $v0,5
    syscall
    addi $s3,$v0,-1
    bgeu $s3,7,error
    li $s2,5
cae:
    mul $t0,$s2,7
    add $t0,$t0,$s3
    sll $t0,$t0,2
    lw $t1,tab($t0)
    beqz $t1,pon
    addi $s2,$s2,-1
    bgez $s2,cae
error:
    la $a0,mal
    li $v0,4
    syscall
    j turno
pon:
    sw $s0,tab($t0)
    jal pinta
    li $s4,0
dir:
    lw $a0,dirs($s4)
    lw $a1,dirs+4($s4)
    li $v1,1
    jal cuenta
    neg $a0,$a0
    neg $a1,$a1
    jal cuenta
    bge $v1,4,gana
    addi $s4,$s4,8
    blt $s4,32,dir
    xori $s0,$s0,3
    addi $s1,$s1,1
    blt $s1,42,turno
    la $a0,emp
    li $v0,4
    syscall
    j fin
gana:
    la $a0,gan
    li $v0,4
    syscall
    move $a0,$s0
    li $v0,1
    syscall
fin:
    li $v0,10
    syscall
cuenta:
    move $t0,$s2
    move $t1,$s3
c1:
    add $t0,$t0,$a0
    add $t1,$t1,$a1
    bgeu $t0,6,c2
    bgeu $t1,7,c2
    mul $t2,$t0,7
    add $t2,$t2,$t1
    sll $t2,$t2,2
    lw $t2,tab($t2)
    bne $t2,$s0,c2
    addi $v1,$v1,1
    j c1
c2:
    jr $ra
pinta:
    la $a0,cab
    li $v0,4
    syscall
    li $t0,0
    li $v0,11
p1:
    lw $t1,tab($t0)
    lb $a0,fic($t1)
    syscall
    addi $t0,$t0,4
    rem $t1,$t0,28
    li $a0,32
    bnez $t1,p2
    li $a0,10
p2:
    syscall
    blt $t0,168,p1
    jr $ra
