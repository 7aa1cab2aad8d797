.data
row5: .word 0,0,0,0,0,0,0
row4: .word 0,0,0,0,0,0,0
row3: .word 0,0,0,0,0,0,0
row2: .word 0,0,0,0,0,0,0
row1: .word 0,0,0,0,0,0,0
row0: .word 0,0,0,0,0,0,0
msg1: .asciiz "Lets play connect four!! Get 4 in a row to win. Player A is a and player B is b\n"
msg2: .asciiz "\nturn #"
msg3: .asciiz "  A pieces left: "
msg4: .asciiz "  B pieces left: "
msg5: .asciiz "\nplayer A column (0-6)? "
msg6: .asciiz "\nplayer B column (0-6)? "
msg7: .asciiz "cant do that"
msg8: .asciiz "player A won\n"
msg9: .asciiz "player B won\n"
msg10: .asciiz "out of pieces, draw\n"
dot: .asciiz ". "
pa: .asciiz "(a) "
pb: .asciiz "(b) "
nl: .asciiz "\n"
.text
main:
 li $v0,4
 la $a0,msg1
 syscall
 li $s0,1   #whos turn
 li $s1,1   #turn number
 li $s2,21
 li $s3,21
 jal print
top:
 li $v0,4
 la $a0,msg2
 syscall
 li $v0,1
 move $a0,$s1
 syscall
 li $v0,4
 la $a0,msg3
 syscall
 li $v0,1
 move $a0,$s2
 syscall
 li $v0,4
 la $a0,msg4
 syscall
 li $v0,1
 move $a0,$s3
 syscall
again:
 la $a0,msg5
 beq $s0,1,again2
 la $a0,msg6
again2:
 li $v0,4
 syscall
 li $v0,5
 syscall
 move $s4,$v0
 bgt $s4,6,cant
 sll $t0,$s4,2
 li $s5,5
 la $s6,row0($t0)
 lw $t1,($s6)
 beqz $t1,ok
 li $s5,4
 la $s6,row1($t0)
 lw $t1,($s6)
 beqz $t1,ok
 li $s5,3
 la $s6,row2($t0)
 lw $t1,($s6)
 beqz $t1,ok
 li $s5,2
 la $s6,row3($t0)
 lw $t1,($s6)
 beqz $t1,ok
 li $s5,1
 la $s6,row4($t0)
 lw $t1,($s6)
 beqz $t1,ok
 li $s5,0
 la $s6,row5($t0)
 lw $t1,($s6)
 beqz $t1,ok
cant:
 li $v0,4
 la $a0,msg7
 syscall
 j again
ok:
 sw $s0,($s6)
 jal print
 jal check
 addi $s1,$s1,1
 beq $s0,2,wasb
 addi $s2,$s2,-1
 li $s0,2
 j top
wasb:
 addi $s3,$s3,-1
 li $s0,1
 bgtz $s3,top
 la $a0,msg10
 j over
won:
 la $a0,msg8
 beq $s0,1,over
 la $a0,msg9
over:
 li $v0,4
 syscall
 li $v0,10
 syscall

check:
 move $s7,$ra
 #side to side
 li $t9,1
 li $a1,0
 li $a2,1
 jal go
 li $a2,-1
 jal go
 beq $t9,4,won
 #down
 li $t9,1
 li $a1,1
 li $a2,0
 jal go
 beq $t9,4,won
 #diagonal
 li $t9,1
 li $a2,1
 jal go
 li $a1,-1
 li $a2,-1
 jal go
 bge $t9,4,won
 #other diagonal
 li $t9,1
 li $a2,1
 jal go
 li $a1,1
 li $a2,-1
 jal go
 bge $t9,4,won
 jr $s7

go:
 move $t0,$s5
 move $t1,$s4
go2:
 add $t0,$t0,$a1
 add $t1,$t1,$a2
 blt $t0,0,stop
 bgt $t0,5,stop
 blt $t1,0,stop
 bgt $t1,6,stop
 mul $t2,$t0,28
 mul $t3,$t1,4
 add $t2,$t2,$t3
 lw $t2,row5($t2)
 bne $t2,$s0,stop
 addi $t9,$t9,1
 j go2
stop:
 jr $ra

print:
 li $v0,4
 la $a0,nl
 syscall
 li $t0,0
 li $t1,0
print2:
 lw $t2,row5($t0)
 la $a0,dot
 beqz $t2,print3
 la $a0,pa
 beq $t2,1,print3
 la $a0,pb
print3:
 syscall
 addi $t0,$t0,4
 addi $t1,$t1,1
 bne $t1,7,print2
 li $t1,0
 la $a0,nl
 syscall
 bne $t0,168,print2
 jr $ra
