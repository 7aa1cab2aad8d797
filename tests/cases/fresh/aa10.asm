# connect4 w/ bitmap
# bitmap settings: 16x16 units, 512x512, base = $gp
.data
spots: .byte 0:80
height: .word 0,0,0,0,0,0,0
# pieces are little 3x3 pictures, one char per pixel
hole:   .asciiz "........."
piece1: .asciiz "rrrrrrrrr"
piece2: .asciiz "yyyyoyyyy"
m_hi: .asciiz "Connect 4!! open the bitmap display to see the board\nP1 = red [R], P2 = yellow [Y]\n"
m_p1: .asciiz "P1 [R] column (0-6): "
m_p2: .asciiz "P2 [Y] column (0-6): "
m_oob: .asciiz "out of bounds\n"
m_full: .asciiz "column full\n"
m_w1: .asciiz "P1 won the game\n"
m_w2: .asciiz "P2 won the game\n"
m_tie: .asciiz "board is full, nobody won\n"

.text
main:
  la $a0 m_hi
  li $v0 4
  syscall
  # background
  li $t0 0
  li $t1 0x2222dd
bg:
  add $t2 $gp $t0
  sw $t1 0($t2)
  addi $t0 $t0 4
  blt $t0 4096 bg
  li $s0 0
holes:
  move $a0 $s0
  la $a1 hole
  jal sprite
  addi $s0 $s0 1
  blt $s0 42 holes

  li $s1 1
loop:
  la $a0 m_p1
  la $s2 piece1
  beq $s1 1 prompt
  la $a0 m_p2
  la $s2 piece2
prompt:
  li $v0 4
  syscall
  li $v0 5
  syscall
  move $a0 $v0
  jal addPiece
  beqz $v0 loop
  #jal dump
  jal checkWin
  bnez $v0 win
  jal checkTie
  bnez $v0 tie
  xori $s1 $s1 3
  j loop

win:
  la $a0 m_w1
  beq $s1 1 out
  la $a0 m_w2
  j out
tie:
  la $a0 m_tie
out:
  li $v0 4
  syscall
  li $v0 10
  syscall

addPiece:
  bltz $a0 oob
  bgt $a0 6 oob
  sll $t0 $a0 2
  lw $t1 height($t0)
  bge $t1 5 colfull
  mul $t2 $t1 7
  add $a0 $a0 $t2
  sb $s1 spots($a0)
  addi $t1 $t1 1
  sw $t1 height($t0)
  move $a1 $s2
  move $s7 $ra
  jal sprite
  li $v0 1
  jr $s7
oob:
  la $a0 m_oob
  j refuse
colfull:
  la $a0 m_full
refuse:
  li $v0 4
  syscall
  li $v0 0
  jr $ra

checkTie:
  li $t0 0
  li $v0 0
ct:
  lw $t1 height($t0)
  blt $t1 5 ctdone
  addi $t0 $t0 4
  blt $t0 28 ct
  li $v0 1
ctdone:
  jr $ra

checkWin:
  li $t0 0
cw:
  lb $t1 spots($t0)
  beqz $t1 cwnext
  rem $t5 $t0 7
  # sideways
  lb $t2 spots+1($t0)
  lb $t3 spots+2($t0)
  lb $t4 spots+3($t0)
  and $v0 $t1 $t2
  and $v0 $v0 $t3
  and $v0 $v0 $t4
  bnez $v0 cwdone
  # up
  lb $t2 spots+7($t0)
  lb $t3 spots+14($t0)
  lb $t4 spots+21($t0)
  and $v0 $t1 $t2
  and $v0 $v0 $t3
  and $v0 $v0 $t4
  bnez $v0 cwdone
  # up right
  bgt $t5 3 upleft
  lb $t2 spots+8($t0)
  lb $t3 spots+16($t0)
  lb $t4 spots+24($t0)
  and $v0 $t1 $t2
  and $v0 $v0 $t3
  and $v0 $v0 $t4
  bnez $v0 cwdone
upleft:
  blt $t5 3 cwnext
  lb $t2 spots+6($t0)
  lb $t3 spots+12($t0)
  lb $t4 spots+18($t0)
  and $v0 $t1 $t2
  and $v0 $v0 $t3
  and $v0 $v0 $t4
  bnez $v0 cwdone
cwnext:
  addi $t0 $t0 1
  blt $t0 42 cw
  li $v0 0
cwdone:
  jr $ra

# a0 = spot number (0 is bottom left) a1 = picture
sprite:
  li $t0 7
  div $a0 $t0
  mflo $t1
  mfhi $t2
  mul $t1 $t1 -512
  sll $t2 $t2 4
  add $t0 $t1 $t2
  add $t0 $t0 $gp
  addi $t0 $t0 3080
  #addi $t0 $t0 2952
  li $t1 3
sp1:
  li $t2 3
sp2:
  lb $t3 0($a1)
  li $t4 0xff0000
  beq $t3 'r' sp3
  li $t4 0xffff00
  beq $t3 'y' sp3
  li $t4 0xffcc00
  beq $t3 'o' sp3
  li $t4 0
sp3:
  sw $t4 0($t0)
  addi $a1 $a1 1
  addi $t0 $t0 4
  addi $t2 $t2 -1
  bnez $t2 sp2
  addi $t0 $t0 116
  addi $t1 $t1 -1
  bnez $t1 sp1
  jr $ra

# not used anymore
dump:
  li $t0 0
du:
  lb $a0 spots($t0)
  li $v0 1
  syscall
  addi $t0 $t0 1
  blt $t0 42 du
  jr $ra
