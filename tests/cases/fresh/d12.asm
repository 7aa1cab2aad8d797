# Connect-4 using pop ups + Bitmap Display
# set unit size to 16x16, display 512x512, base address = global data (0x10000000)
.data
	Slots: .byte 0:42
	Greeting: .asciiz "Welcome to Connect-4! Player 1 is orange and Player 2 is cyan."
	AskOne: .asciiz "Player 1: enter a column (1-7)"
	AskTwo: .asciiz "Player 2: enter a column (1-7)"
	BadCol: .asciiz "Sorry, you can't go there."
	WinText: .asciiz "We have a winner! Player "
	TieText: .asciiz "The board is full, it is a tie."
.text
Main:
	li $t0, 0x10000000
	li $t1, 0x202080
	PaintLoop:
		sw $t1, 0($t0)
		addi $t0, $t0, 4
		blt $t0, 0x10001000, PaintLoop
	jal Render
	la $a0, Greeting
	li $a1, 1
	li $v0, 55
	syscall
	li $s0, 1
GetMove:
	la $a0, AskOne
	beq $s0, 1, Popup
	la $a0, AskTwo
	Popup:
	li $v0, 51
	syscall
	beq $a1, -2, Exit
	bnez $a1, Refuse
	blt $a0, 1, Refuse
	bgt $a0, 7, Refuse
	addi $t0, $a0, -1
	lb $t1, Slots($t0)
	bnez $t1, Refuse
	Sink:
		bge $t0, 35, Store
		lb $t1, Slots+7($t0)
		bnez $t1, Store
		addi $t0, $t0, 7
		j Sink
	Store:
	sb $s0, Slots($t0)
	li $a0, 67
	li $a1, 200
	li $a2, 115
	li $a3, 90
	li $v0, 31
	syscall
	jal Render
	li $t0, 3
	sub $s0, $t0, $s0
	# first cell, rows, columns, step
	li $a0, 0
	li $a1, 6
	li $a2, 4
	li $a3, 1
	jal Search
	li $a1, 3
	li $a2, 7
	li $a3, 7
	jal Search
	li $a2, 4
	li $a3, 8
	jal Search
	li $a0, 3
	li $a3, 6
	jal Search
	li $t0, 0
	TopRow:
		lb $t1, Slots($t0)
		beqz $t1, GetMove
		addi $t0, $t0, 1
		blt $t0, 7, TopRow
	la $a0, TieText
	li $a1, 1
	li $v0, 55
	syscall
	j Exit
Refuse:
	la $a0, BadCol
	li $a1, 2
	li $v0, 55
	syscall
	j GetMove
Winner:
	la $a0, WinText
	move $a1, $s0
	li $v0, 56
	syscall
Exit:
	li $v0, 10
	syscall

Search:
	li $t0, 0
	SRow:
		li $t1, 0
		SCol:
			mul $t2, $t0, 7
			add $t2, $t2, $t1
			add $t2, $t2, $a0
			lb $t3, Slots($t2)
			beqz $t3, SNext
			li $t5, 3
			SRun:
				add $t2, $t2, $a3
				lb $t4, Slots($t2)
				bne $t4, $t3, SNext
				addi $t5, $t5, -1
				bnez $t5, SRun
			j Winner
			SNext:
			addi $t1, $t1, 1
			blt $t1, $a2, SCol
		addi $t0, $t0, 1
		blt $t0, $a1, SRow
	jr $ra

Render:
	li $t0, 0
	RLoop:
		lb $t1, Slots($t0)
		li $t2, 0xffffff
		beqz $t1, RDraw
		li $t2, 0xff8000
		beq $t1, 1, RDraw
		li $t2, 0x00e0e0
		RDraw:
		div $t3, $t0, 7
		mfhi $t4
		sll $t3, $t3, 9
		sll $t4, $t4, 4
		add $t3, $t3, $t4
		addi $t3, $t3, 0x10000208
		li $t4, 3
		RLine:
			sw $t2, 0($t3)
			sw $t2, 4($t3)
			sw $t2, 8($t3)
			addi $t3, $t3, 128
			addi $t4, $t4, -1
			bnez $t4, RLine
		addi $t0, $t0, 1
		blt $t0, 42, RLoop
	jr $ra
