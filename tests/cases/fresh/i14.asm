# Trabalho de Organizacao de Computadores - Lig 4
# jogador contra a maquina, quem comeca e sorteado

.data
	matriz:      .space 42
	nome:        .space 24
	msgInicio:   .asciiz "===== LIG 4 =====\nAlinhe quatro pecas antes do computador!\n"
	msgNome:     .asciiz "Digite seu nome: "
	msgVoce:     .asciiz "Sorteio: voce comeca.\n"
	msgEle:      .asciiz "Sorteio: o computador comeca.\n"
	msgColuna:   .asciiz "Escolha uma coluna (1 a 7): "
	msgErro:     .asciiz "Jogada invalida!\n"
	msgPC:       .asciiz "O computador jogou na coluna "
	msgVitoria:  .asciiz "Parabens, voce venceu, "
	msgDerrota:  .asciiz "Que pena, o computador venceu!\n"
	msgEmpate:   .asciiz "Deu empate!\n"
	topo:        .asciiz "\n<1> <2> <3> <4> <5> <6> <7>\n"
	vazio:       .asciiz " -  "
	pecaJ:       .asciiz " J  "
	pecaC:       .asciiz " C  "
	pula:        .asciiz "\n\n"

.text
main:
	li $v0, 4
	la $a0, msgInicio
	syscall
	la $a0, msgNome
	syscall
	li $v0, 8
	la $a0, nome
	li $a1, 24
	syscall
	li $v0, 30
	syscall
	move $a1, $a0
	li $a0, 0
	li $v0, 40		# semente
	syscall
	jal imprime
	li $s7, 0
	li $v0, 42
	li $a0, 0
	li $a1, 2
	syscall
	li $v0, 4
	beqz $a0, comecaJogador
	la $a0, msgEle
	syscall
	j vezComputador
comecaJogador:
	la $a0, msgVoce
	syscall

vezJogador:
	beq $s7, 42, empate
	li $v0, 4
	la $a0, msgColuna
	syscall
	li $v0, 5
	syscall
	addi $s1, $v0, -1
	bltz $s1, erro
	bgt $s1, 6, erro
	lb $t0, matriz($s1)
	bnez $t0, erro
	li $s0, 1
	jal insere
	jal imprime
	jal verifica
	beq $v0, 1, vitoria
	j vezComputador
erro:
	li $v0, 4
	la $a0, msgErro
	syscall
	j vezJogador

vezComputador:
	beq $s7, 42, empate
	li $v0, 42
	li $a0, 0
	li $a1, 7
	syscall
	move $s1, $a0
	lb $t0, matriz($s1)
	bnez $t0, vezComputador
	li $v0, 4
	la $a0, msgPC
	syscall
	li $v0, 1
	addi $a0, $s1, 1
	syscall
	li $s0, 2
	jal insere
	jal imprime
	jal verifica
	beq $v0, 1, vitoria
	j vezJogador

vitoria:
	li $v0, 4
	la $a0, msgVitoria
	syscall
	la $a0, nome
	syscall
	j sair
derrota:
	li $v0, 4
	la $a0, msgDerrota
	syscall
	j sair
empate:
	li $v0, 4
	la $a0, msgEmpate
	syscall
sair:
	li $v0, 10
	syscall

insere:
	addi $t0, $s1, 42
	insereLaco:
	addi $t0, $t0, -7
	lb $t1, matriz($t0)
	bnez $t1, insereLaco
	sb $s0, matriz($t0)
	addi $s7, $s7, 1
	jr $ra

# a0 = passo, a1 = primeira coluna, a2 = ultima coluna, a3 = ultima linha
verifica:
	move $s6, $ra
	li $v0, 0
	li $a0, 1
	li $a1, 0
	li $a2, 3
	li $a3, 5
	jal varre
	li $a0, 8
	li $a3, 2
	jal varre
	li $a0, 7
	li $a2, 6
	jal varre
	li $a0, 6
	li $a1, 3
	jal varre
	jr $s6

varre:
	li $t0, 0
	varreLinha:
	move $t1, $a1
	varreColuna:
	mul $t2, $t0, 7
	add $t2, $t2, $t1
	li $t3, 4
	varrePeca:
	lb $t4, matriz($t2)
	bne $t4, $s0, varreProx
	add $t2, $t2, $a0
	addi $t3, $t3, -1
	bnez $t3, varrePeca
	li $v0, 1
	varreProx:
	addi $t1, $t1, 1
	ble $t1, $a2, varreColuna
	addi $t0, $t0, 1
	ble $t0, $a3, varreLinha
	jr $ra

imprime:
	li $v0, 4
	la $a0, topo
	syscall
	li $t0, 0
	li $t2, 0
	imprimeLaco:
	lb $t1, matriz($t0)
	la $a0, pecaJ
	beq $t1, 1, imprimeCasa
	la $a0, pecaC
	beq $t1, 2, imprimeCasa
	la $a0, vazio
	imprimeCasa:
	syscall
	addi $t0, $t0, 1
	addi $t2, $t2, 1
	bne $t2, 7, imprimeLaco
	li $t2, 0
	la $a0, pula
	syscall
	bne $t0, 42, imprimeLaco
	jr $ra
