# =====================================================
#  Connect 4 : Sunset Edition
#  Computer Architecture term project, group 11
#  Bitmap Display: Unit 2x2, Width 256, Height 256, Base = heap
# =====================================================
.data
fb:        .word 0
state:     .space 48            # 6 rows of 8, row 0 is the bottom
outer:     .word 0, 0x00B01030, 0x00108040
inner:     .word 0, 0x00FFFFFF, 0x00FFFFFF
dirs:      .byte 0,1, 1,0, 1,1, 1,-1
txtMenu:   .asciiz "\n===== CONNECT 4 =====\n1) Player vs Computer\n2) Player vs Player\n3) Quit\nSelect an option: "
txtRules:  .asciiz "Take turns dropping poker chips. First to get four in a line takes it.\n"
txtP1:     .asciiz "[Player 1] Column (1-7) > "
txtP2:     .asciiz "[Player 2] Column (1-7) > "
txtThink:  .asciiz "Computer is thinking...\n"
txtIllegal:.asciiz "Illegal move, choose again.\n"
txtW1:     .asciiz ">>> PLAYER 1 WINS <<<\n"
txtW2:     .asciiz ">>> PLAYER 2 WINS <<<\n"
txtWC:     .asciiz ">>> COMPUTER WINS <<<\n"
txtD:      .asciiz ">>> DRAW <<<\n"

.text
main:
    li    $v0, 9
    li    $a0, 65536
    syscall
    sw    $v0, fb
    la    $a0, txtRules
    jal   puts
menu:
    la    $a0, txtMenu
    jal   puts
    li    $v0, 5
    syscall
    move  $s7, $v0              # mode
    beq   $s7, 1, newGame
    beq   $s7, 2, newGame
    bne   $s7, 3, menu
    li    $v0, 10
    syscall

newGame:
    li    $t0, 47
wipe:
    sb    $zero, state($t0)
    addi  $t0, $t0, -1
    bgez  $t0, wipe
    jal   paintScene
    li    $s0, 1
    li    $s1, 0
round:
    la    $a0, txtP1
    beq   $s0, 1, person
    la    $a0, txtP2
    beq   $s7, 2, person
    jal   cpuChoose
    j     commit
person:
    jal   puts
    li    $v0, 5
    syscall
    addiu $s2, $v0, -1
    bgeu  $s2, 7, illegal
    jal   landing
    blt   $s3, 6, commit
illegal:
    la    $a0, txtIllegal
    jal   puts
    j     round
commit:
    sll   $t0, $s3, 3
    add   $t0, $t0, $s2
    sb    $s0, state($t0)
    sll   $s4, $s0, 2
    li    $a2, 40
    lw    $a3, outer($s4)
    jal   blob
    li    $a2, 9
    lw    $a3, inner($s4)
    jal   blob
    move  $a0, $s0
    jal   connects
    bnez  $v0, finished
    li    $t0, 3
    sub   $s0, $t0, $s0
    addi  $s1, $s1, 1
    bne   $s1, 42, round
    la    $a0, txtD
    j     report
finished:
    la    $a0, txtW1
    beq   $s0, 1, report
    la    $a0, txtW2
    beq   $s7, 2, report
    la    $a0, txtWC
report:
    jal   puts
    j     menu

puts:
    li    $v0, 4
    syscall
    jr    $ra

# ---- landing: s3 = first free row of column s2 (6 = full)
landing:
    li    $s3, 0
    move  $t0, $s2
landing_l:
    lb    $t1, state($t0)
    beqz  $t1, landing_r
    addi  $t0, $t0, 8
    addi  $s3, $s3, 1
    blt   $s3, 6, landing_l
landing_r:
    jr    $ra

# ---- cpuChoose: win if it can, else block, else random
cpuChoose:
    addi  $sp, $sp, -4
    sw    $ra, ($sp)
    la    $a0, txtThink
    jal   puts
    li    $a0, 600
    li    $v0, 32
    syscall
    li    $s5, 2
cpu_pass:
    li    $s2, 0
cpu_col:
    jal   landing
    beq   $s3, 6, cpu_next
    move  $a0, $s5
    jal   connects
    bnez  $v0, cpu_done
cpu_next:
    addi  $s2, $s2, 1
    blt   $s2, 7, cpu_col
    addi  $s5, $s5, -1
    bnez  $s5, cpu_pass
cpu_rand:
    li    $a0, 1
    li    $a1, 7
    li    $v0, 42
    syscall
    move  $s2, $a0
    jal   landing
    beq   $s3, 6, cpu_rand
cpu_done:
    lw    $ra, ($sp)
    addi  $sp, $sp, 4
    jr    $ra

# ---- connects: would a chip of a0 at (s3,s2) make four?
connects:
    li    $t9, 0
con_dir:
    lb    $t0, dirs($t9)
    lb    $t1, dirs+1($t9)
    li    $t2, 0
    li    $t8, 2
con_side:
    move  $t3, $s3
    move  $t4, $s2
con_walk:
    add   $t3, $t3, $t0
    add   $t4, $t4, $t1
    bgeu  $t3, 6, con_flip
    bgeu  $t4, 7, con_flip
    sll   $t5, $t3, 3
    add   $t5, $t5, $t4
    lb    $t5, state($t5)
    bne   $t5, $a0, con_flip
    addi  $t2, $t2, 1
    j     con_walk
con_flip:
    neg   $t0, $t0
    neg   $t1, $t1
    addi  $t8, $t8, -1
    bnez  $t8, con_side
    sge   $v0, $t2, 3
    bnez  $v0, con_ret
    addi  $t9, $t9, 2
    blt   $t9, 8, con_dir
con_ret:
    jr    $ra

# ---- paintScene: purple to orange fade, with see-through navy mesh on top
paintScene:
    lw    $t0, fb
    li    $t1, 0
ps_y:
    addi  $t2, $t1, 110         # red
    sll   $t2, $t2, 8
    addi  $t3, $t1, 50          # green
    or    $t2, $t2, $t3
    sll   $t2, $t2, 8
    li    $t3, 190
    sub   $t3, $t3, $t1         # blue
    or    $t2, $t2, $t3
    li    $t4, 0
ps_x:
    move  $t5, $t2
    addi  $t6, $t4, -8
    addi  $t7, $t1, -22
    bgeu  $t6, 113, ps_put
    bgeu  $t7, 97, ps_put
    andi  $t6, $t6, 15
    andi  $t7, $t7, 15
    addi  $t6, $t6, -8
    addi  $t7, $t7, -8
    mul   $t6, $t6, $t6
    mul   $t7, $t7, $t7
    add   $t6, $t6, $t7
    ble   $t6, 40, ps_put       # inside a hole, sky shows through
    li    $t5, 0x00141450
ps_put:
    sw    $t5, ($t0)
    addi  $t0, $t0, 4
    addi  $t4, $t4, 1
    blt   $t4, 128, ps_x
    addi  $t1, $t1, 1
    blt   $t1, 128, ps_y
    jr    $ra

# ---- blob: a2 = radius squared, a3 = color, at (s3,s2)
blob:
    lw    $t9, fb
    li    $t0, 0
blob_l:
    andi  $t1, $t0, 15
    srl   $t2, $t0, 4
    addi  $t1, $t1, -8
    addi  $t2, $t2, -8
    mult  $t1, $t1
    madd  $t2, $t2
    mflo  $t3
    bgt   $t3, $a2, blob_n
    sll   $t3, $s3, 4
    sub   $t2, $t2, $t3
    addi  $t2, $t2, 110
    sll   $t3, $s2, 4
    add   $t1, $t1, $t3
    addi  $t1, $t1, 16
    sll   $t2, $t2, 7
    add   $t2, $t2, $t1
    sll   $t2, $t2, 2
    add   $t2, $t2, $t9
    sw    $a3, ($t2)
blob_n:
    addi  $t0, $t0, 1
    blt   $t0, 256, blob_l
    jr    $ra
