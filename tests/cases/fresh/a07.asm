# 四子棋  (student)
# 每个玩家每行用一个字节的位图表示, 第0行在最下面
.data
hei:	.byte 0:12
bai:	.byte 0:12
s_hy:	.asciiz "Huanying lai dao Si Zi Qi!\nLiang ren lunliu luozi, xian lian cheng si zi zhe huosheng. Wanjia 1 shi @, wanjia 2 shi #\n"
s_bt:	.asciiz "\n0 1 2 3 4 5 6\n"
s_wj:	.asciiz "Wanjia "
s_sr:	.asciiz ", qing shuru lie hao (0-6): "
s_wx:	.asciiz "Shuru wuxiao, qing chongxin shuru.\n"
s_ym:	.asciiz "Gai lie yi man, qing chongxin shuru.\n"
s_gx:	.asciiz "Gongxi wanjia "
s_hs:	.asciiz " huosheng!\n"
s_pj:	.asciiz "Qipan yi man, pingju!\n"
.text
main:
	la $a0,s_hy
	addi $v0,$0,4
	syscall
	la $s0,hei		# 当前玩家
	la $s1,bai		# 对手
	addi $s2,$0,1
	jal dayin
shuru:
	la $a0,s_wj
	addi $v0,$0,4
	syscall
	add $a0,$s2,$0
	addi $v0,$0,1
	syscall
	la $a0,s_sr
	addi $v0,$0,4
	syscall
	addi $v0,$0,5
	syscall
	sltiu $t0,$v0,7
	la $a0,s_wx
	beq $t0,$0,cuowu
	addi $t0,$0,1
	sllv $t0,$t0,$v0
	add $t1,$0,$0
zhao:
	lbu $t2,hei($t1)
	lbu $t3,bai($t1)
	or $t2,$t2,$t3
	and $t2,$t2,$t0
	beq $t2,$0,luozi
	addi $t1,$t1,1
	bne $t1,6,zhao
	la $a0,s_ym
cuowu:
	addi $v0,$0,4
	syscall
	j shuru
luozi:
	add $t1,$t1,$s0
	lbu $t2,0($t1)
	or $t2,$t2,$t0
	sb $t2,0($t1)
	jal dayin
	add $a0,$s0,$0
	jal panduan
	bne $v0,$0,shengli
	xor $s0,$s0,$s1
	xor $s1,$s0,$s1
	xor $s0,$s0,$s1
	xori $s2,$s2,3
	lbu $t0,5($s0)
	lbu $t1,5($s1)
	or $t0,$t0,$t1
	bne $t0,127,shuru
	la $a0,s_pj
	j jieshu
shengli:
	la $a0,s_gx
	addi $v0,$0,4
	syscall
	add $a0,$s2,$0
	addi $v0,$0,1
	syscall
	la $a0,s_hs
jieshu:
	addi $v0,$0,4
	syscall
	addi $v0,$0,10
	syscall

panduan:
	add $v0,$0,$0
	addi $a1,$a0,6
pd:	lbu $t0,0($a0)
	lbu $t1,1($a0)
	lbu $t2,2($a0)
	lbu $t3,3($a0)
	srl $t4,$t0,1		# 横
	and $t4,$t4,$t0
	srl $t5,$t4,2
	and $t4,$t4,$t5
	or $v0,$v0,$t4
	and $t4,$t0,$t1		# 竖
	and $t4,$t4,$t2
	and $t4,$t4,$t3
	or $v0,$v0,$t4
	srl $t4,$t3,1		# 斜
	and $t4,$t4,$t2
	srl $t4,$t4,1
	and $t4,$t4,$t1
	srl $t4,$t4,1
	and $t4,$t4,$t0
	or $v0,$v0,$t4
	sll $t4,$t3,1		# 反斜
	and $t4,$t4,$t2
	sll $t4,$t4,1
	and $t4,$t4,$t1
	sll $t4,$t4,1
	and $t4,$t4,$t0
	or $v0,$v0,$t4
	addi $a0,$a0,1
	bne $a0,$a1,pd
	jr $ra

dayin:
	la $a0,s_bt
	addi $v0,$0,4
	syscall
	addi $v0,$0,11
	addi $t0,$0,5
hang:	lbu $t1,hei($t0)
	lbu $t2,bai($t0)
	addi $t3,$0,1
lie:	addi $a0,$0,64
	and $t4,$t1,$t3
	bne $t4,$0,shuchu
	addi $a0,$0,35
	and $t4,$t2,$t3
	bne $t4,$0,shuchu
	addi $a0,$0,45
shuchu:	syscall
	addi $a0,$0,32
	syscall
	sll $t3,$t3,1
	bne $t3,128,lie
	addi $a0,$0,10
	syscall
	addi $t0,$t0,-1
	bgez $t0,hang
	jr $ra
