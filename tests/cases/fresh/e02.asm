# Jogo da velha
.data
tab: .word 0:9
simb: .ascii "_XO"
m1: .asciiz "\nVez do jogador "
m2: .asciiz "\nLinha (0-2): "
m3: .asciiz "Coluna (0-2): "
m4: .asciiz "Jogada invalida!"
m5: .asciiz "Venceu o jogador "
m6: .asciiz "Deu velha!"
.text
main: li $s0,1
  li $s1,0
  jal mostra
jogo: li $v0,4
  la $a0,m1
  syscall
  li $v0,1
  move $a0,$s0
  syscall
  li $v0,4
  la $a0,m2
  syscall
  li $v0,5
  syscall
  move $t0,$v0
  li $v0,4
  la $a0,m3
  syscall
  li $v0,5
  syscall
  bgtu $t0,2,erro
  bgtu $v0,2,erro
  mul $t0,$t0,3
  add $t0,$t0,$v0
  sll $t0,$t0,2
  lw $t1,tab($t0)
  bnez $t1,erro
  sw $s0,tab($t0)
  addi $s1,$s1,1
  jal mostra
  beq $s1,9,velha
  li $a0,0
  li $a1,4
  jal testa
  li $a0,12
  jal testa
  li $a0,24
  jal testa
  li $a1,12
  li $a0,0
  jal testa
  li $a0,4
  jal testa
  li $a0,8
  jal testa
  li $a1,8
  jal testa
  li $a0,0
  li $a1,16
  jal testa
  xori $s0,$s0,3
  j jogo
erro: li $v0,4
  la $a0,m4
  syscall
  j jogo
testa: lw $t0,tab($a0)
  add $t3,$a0,$a1
  lw $t1,tab($t3)
  add $t3,$t3,$a1
  lw $t2,tab($t3)
  and $t0,$t0,$t1
  and $t0,$t0,$t2
  bnez $t0,ganhou
  jr $ra
ganhou: li $v0,4
  la $a0,m5
  syscall
  li $v0,1
  move $a0,$s0
  syscall
  j fim
velha: li $v0,4
  la $a0,m6
  syscall
fim: li $v0,10
  syscall
mostra: li $t0,0
  li $v0,11
l1: li $t2,3
l2: lw $t1,tab($t0)
  lb $a0,simb($t1)
  syscall
  li $a0,32
  syscall
  addi $t0,$t0,4
  addi $t2,$t2,-1
  bnez $t2,l2
  li $a0,10
  syscall
  blt $t0,36,l1
  jr $ra
