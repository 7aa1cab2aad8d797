# Lig 4 - trabalho de arquitetura
.macro esc(%l)
  la $a0,%l
  li $v0,4
  syscall
.end_macro
.data
nomes: .space 64
t: .space 100
ds: .byte 1,7,8,9
mn: .asciiz "\n=== Bem-vindo ao LIG 4 ===\n1) Jogar\n2) Regras\n3) Sair\nOpcao: "
rg: .asciiz "Faca 4 em linha, coluna ou diagonal.\n"
nm: .asciiz "Digite o nome do jogador: "
vz: .asciiz "Vez de "
cl: .asciiz "Coluna (1 a 7): "
iv: .asciiz "Jogada invalida\n"
vc: .asciiz "Parabens! Venceu: "
vl: .asciiz "Deu velha!\n"
.text
menu:
  esc(mn)
  li $v0,5
  syscall
  beq $v0,1,novo
  beq $v0,3,sair
  bne $v0,2,menu
  esc(rg)
  j menu
novo:
  li $a1,32
  esc(nm)
  la $a0,nomes
  li $v0,8
  syscall
  esc(nm)
  la $a0,nomes+32
  li $v0,8
  syscall
  li $t0,99
zera:
  sb $zero,t($t0)
  subi $t0,$t0,1
  bgez $t0,zera
  li $s0,1
  li $s1,0
  jal mostra
vez:
  esc(vz)
  jal nome
  esc(cl)
  li $v0,5
  syscall
  blez $v0,ruim
  bgt $v0,7,ruim
  addi $s2,$v0,16
sobe:
  lb $t0,t($s2)
  beqz $t0,poe
  addi $s2,$s2,8
  blt $s2,64,sobe
ruim:
  esc(iv)
  j vez
poe:
  sb $s0,t($s2)
  jal mostra
  li $t0,3
d1:
  lb $t1,ds($t0)
  move $t2,$s2
d2:
  sub $t2,$t2,$t1
  lb $t3,t($t2)
  beq $t3,$s0,d2
  li $t4,0
d3:
  add $t2,$t2,$t1
  addi $t4,$t4,1
  lb $t3,t($t2)
  beq $t3,$s0,d3
  bgt $t4,4,venceu
  subi $t0,$t0,1
  bgez $t0,d1
  xori $s0,$s0,3
  addi $s1,$s1,1
  bne $s1,42,vez
  esc(vl)
  j menu
venceu:
  esc(vc)
  jal nome
  j menu
nome:
  sll $t0,$s0,5
  la $a0,nomes
  add $a0,$a0,$t0
  subi $a0,$a0,32
  syscall
  jr $ra
mostra:
  li $t0,57
m1:
  lb $a0,t($t0)
  li $v0,1
  syscall
  li $a0,9
  li $v0,11
  syscall
  addi $t0,$t0,1
  andi $t1,$t0,7
  bnez $t1,m1
  li $a0,10
  syscall
  subi $t0,$t0,15
  bgt $t0,16,m1
  jr $ra
sair:
  li $v0,10
  syscall
