# 计算机组成原理 课程设计 四子棋
# Bitmap Display: unit 16*16, 512*512, base $gp (0x10008000)
# 控制台也输出一份数组, 方便调试
.data
qipan:  .word 0:42
yanse:  .word 0xdeb887, 0x000000, 0xffffff      # 空 黑 白
s0:     .asciiz "Si Zi Qi (Connect 4). Black=1 White=2, black first. Four connected will win.\n"
s1:     .asciiz "step "
s2:     .asciiz ", black input(0~6):"
s3:     .asciiz ", white input(0~6):"
s4:     .asciiz "input error!\n"
s5:     .asciiz "black win!\n"
s6:     .asciiz "white win!\n"
s7:     .asciiz "no one win!\n"
douhao: .asciiz ", "
jiewei: .asciiz "]\n"

.macro idx(%d,%i,%j)
    li %d,7
    multu %d,%i
    mflo %d
    addu %d,%d,%j
    sll %d,%d,2
.end_macro
.macro out(%s)
    la $a0,%s
    li $v0,4
    syscall
.end_macro

.text
    out(s0)
    li $t0,0
    li $t1,0x5c3a1e
beijing:
    addu $t2,$gp,$t0
    sw $t1,0($t2)
    addiu $t0,$t0,4
    bne $t0,4096,beijing
    jal huatu
    li $s0,1            # 步数
    li $s1,1            # 当前玩家
while:
    out(s1)
    move $a0,$s0
    li $v0,1
    syscall
    beq $s1,2,else_1
    out(s2)
    j end_1
else_1:
    out(s3)
end_1:
    li $v0,5
    syscall
    move $s3,$v0
    bltz $s3,cuowu
    bgt $s3,6,cuowu
    li $s2,5
for_1:
    idx($t0,$s2,$s3)
    lw $t1,qipan($t0)
    beqz $t1,luozi
    addiu $s2,$s2,-1
    bgez $s2,for_1
cuowu:
    out(s4)
    j while
luozi:
    sw $s1,qipan($t0)
    jal huatu
    li $a1,0
    li $a2,1
    jal panduan
    li $a1,1
    li $a2,0
    jal panduan
    li $a1,1
    li $a2,1
    jal panduan
    li $a1,1
    li $a2,-1
    jal panduan
    xori $s1,$s1,3
    addiu $s0,$s0,1
    blt $s0,42,while    # 下满了就是平局
    out(s7)
    j jieshu
ying:
    beq $s1,2,ying_2
    out(s5)
    j jieshu
ying_2:
    out(s6)
jieshu:
    li $v0,10
    syscall

# 先退到边界, 再沿着方向数
panduan:
    move $t0,$s2
    move $t1,$s3
tui:
    subu $t0,$t0,$a1
    subu $t1,$t1,$a2
    bgeu $t0,6,shu_0
    bltu $t1,7,tui
shu_0:
    li $t2,0
shu:
    addu $t0,$t0,$a1
    addu $t1,$t1,$a2
    bgeu $t0,6,shu_end
    bgeu $t1,7,shu_end
    idx($t3,$t0,$t1)
    lw $t3,qipan($t3)
    bne $t3,$s1,shu_0
    addiu $t2,$t2,1
    beq $t2,4,ying
    j shu
shu_end:
    jr $ra

huatu:
    li $t0,0
for_i:
    li $a0,91
    li $v0,11
    syscall
    li $t1,0
for_j:
    idx($t2,$t0,$t1)
    lw $a0,qipan($t2)
    li $v0,1
    syscall
    sll $t2,$a0,2
    lw $t2,yanse($t2)
    sll $t3,$t0,9
    sll $t4,$t1,4
    addu $t3,$t3,$t4
    addu $t3,$t3,$gp
    sw $t2,520($t3)
    sw $t2,524($t3)
    sw $t2,528($t3)
    sw $t2,648($t3)
    sw $t2,652($t3)
    sw $t2,656($t3)
    sw $t2,776($t3)
    sw $t2,780($t3)
    sw $t2,784($t3)
    addiu $t1,$t1,1
    beq $t1,7,for_j_end
    out(douhao)
    j for_j
for_j_end:
    out(jiewei)
    addiu $t0,$t0,1
    bne $t0,6,for_i
    jr $ra
