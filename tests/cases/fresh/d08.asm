# Trabalho de Organizacao de Computadores - Lig 4 (melhor de tres)
.data
tabuleiro: .space 42
folga:     .space 30
altura:    .space 7
simbolos:  .asciiz " XO"
abertura:  .asciiz "Bem-vindo ao LIG 4! Melhor de tres partidas.\n"
placar:    .ascii "\nPlacar: J1 "
pts1:      .ascii "0 x "
pts2:      .asciiz "0 J2\n"
vez:       .ascii "Jogador "
vezN:      .asciiz "?, digite a coluna (1 a 7): "
invalida:  .asciiz "Jogada invalida! Tente novamente.\n"
venceu:    .ascii "O jogador "
venceuN:   .asciiz "? venceu a partida!\n"
empate:    .asciiz "Deu empate!\n"
campeao:   .asciiz "Fim do campeonato. Placar salvo em placar.txt\n"
rodape:    .asciiz " 1  2  3  4  5  6  7\n"
arquivo:   .asciiz "placar.txt"
.text
  la $a0, abertura
  jal escreve
partida:
  li $t0, 0
zera:
  sb $zero, tabuleiro($t0)
  addi $t0, $t0, 1
  blt $t0, 42, zera
  li $t0, 0
zeraAltura:
  sb $zero, altura($t0)
  addi $t0, $t0, 1
  blt $t0, 6, zeraAltura
  li $s0, 1
  li $s1, 0
  la $a0, placar
  jal escreve
  jal mostra
jogada:
  addi $t0, $s0, 48
  sb $t0, vezN
  sb $t0, venceuN
  la $a0, vez
  jal escreve
  li $v0, 5
  syscall
  blt $v0, 1, recusa
  bgt $v0, 7, recusa
  addi $t0, $v0, -1
  lb $t1, altura($t0)
  bge $t1, 6, recusa
  addi $t2, $t1, 1
  sb $t2, altura($t0)
  mul $t1, $t1, 7
  add $t1, $t1, $t0
  sb $s0, tabuleiro($t1)
  jal mostra
  li $s2, 0
linhas:
  li $s3, 0
colunas:
  li $a1, 7
  jal quatro
  bgt $s3, 3, soEsquerda
  li $a1, 1
  jal quatro
  li $a1, 8
  jal quatro
soEsquerda:
  blt $s3, 3, proxima
  li $a1, 6
  jal quatro
proxima:
  addi $s3, $s3, 1
  blt $s3, 7, colunas
  addi $s2, $s2, 7
  blt $s2, 42, linhas
  xori $s0, $s0, 3
  addi $s1, $s1, 1
  blt $s1, 42, jogada
  la $a0, empate
  jal escreve
  j partida
recusa:
  la $a0, invalida
  jal escreve
  j jogada
vitoria:
  la $a0, venceu
  jal escreve
  la $t0, pts1
  beq $s0, 1, soma
  la $t0, pts2
soma:
  lb $t1, ($t0)
  addi $t1, $t1, 1
  sb $t1, ($t0)
  bne $t1, '2', partida
  la $a0, placar
  jal escreve
  la $a0, arquivo
  li $a1, 1
  li $a2, 0
  li $v0, 13
  syscall
  move $a0, $v0
  la $a1, placar
  li $a2, 21
  li $v0, 15
  syscall
  li $v0, 16
  syscall
  la $a0, campeao
  jal escreve
  li $v0, 10
  syscall

quatro:
  add $t0, $s2, $s3
  li $t1, 0
q1: lb $t2, tabuleiro($t0)
  bne $t2, $s0, q2
  add $t0, $t0, $a1
  addi $t1, $t1, 1
  beq $t1, 4, vitoria
  j q1
q2: jr $ra

mostra:
  li $v0, 11
  li $t0, 35
m1: li $t1, 0
m2: li $a0, '['
  syscall
  add $t2, $t0, $t1
  lb $t2, tabuleiro($t2)
  lb $a0, simbolos($t2)
  syscall
  li $a0, ']'
  syscall
  addi $t1, $t1, 1
  blt $t1, 7, m2
  li $a0, 10
  syscall
  addi $t0, $t0, -7
  bgez $t0, m1
  la $a0, rodape
escreve:
  li $v0, 4
  syscall
  jr $ra
