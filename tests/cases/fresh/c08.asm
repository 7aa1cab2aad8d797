# JOGO DA VELHA - trabalho de OAC
# cada jogador eh uma mascara de 9 bits
.data
masc: .word 7,56,448,73,146,292,273,84
cab: .asciiz "\n  1 2 3\n"
vez1: .asciiz "Jogador 1 (X), digite linha e coluna juntas (ex: 23): "
vez2: .asciiz "Jogador 2 (O), digite linha e coluna juntas (ex: 23): "
inv: .asciiz "Jogada invalida!\n"
g1: .asciiz "Jogador 1 (X) venceu!\n"
g2: .asciiz "Jogador 2 (O) venceu!\n"
velha: .asciiz "Deu velha!\n"
.text
main:
li $s0, 0
li $s1, 0
li $s2, 0
laco:
jal desenha
la $a0, vez1
beqz $s2, pede
la $a0, vez2
pede:
li $v0, 4
syscall
li $v0, 5
syscall
div $t0, $v0, 10
mfhi $t1
addi $t0, $t0, -1
addi $t1, $t1, -1
bgtu $t0, 2, erro
bgtu $t1, 2, erro
mul $t0, $t0, 3
add $t0, $t0, $t1
li $t1, 1
sllv $t1, $t1, $t0
or $t2, $s0, $s1
and $t2, $t2, $t1
bnez $t2, erro
bnez $s2, bola
or $s0, $s0, $t1
move $t7, $s0
j troca
bola:
or $s1, $s1, $t1
move $t7, $s1
troca:
xori $s2, $s2, 1
li $t0, 0
verifica:
lw $t1, masc($t0)
and $t2, $t1, $t7
beq $t1, $t2, venceu
addi $t0, $t0, 4
blt $t0, 32, verifica
or $t2, $s0, $s1
bne $t2, 511, laco
jal desenha
la $a0, velha
j sair
erro:
la $a0, inv
li $v0, 4
syscall
j laco
venceu:
jal desenha
la $a0, g1
beqz $s2, sair
la $a0, g2
sair:
li $v0, 4
syscall
li $v0, 10
syscall

desenha:
la $a0, cab
li $v0, 4
syscall
li $v0, 11
li $t0, 49
li $t1, 1
lin:
move $a0, $t0
syscall
li $t2, 3
col:
li $a0, 32
syscall
li $a0, '#'
and $t3, $t1, $s0
beqz $t3, naox
li $a0, 'X'
naox:
and $t3, $t1, $s1
beqz $t3, naoo
li $a0, 'O'
naoo:
syscall
sll $t1, $t1, 1
addi $t2, $t2, -1
bnez $t2, col
li $a0, 10
syscall
addi $t0, $t0, 1
bne $t0, 52, lin
jr $ra
