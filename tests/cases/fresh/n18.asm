# connect four vs cpu
# bitmap display: unit width 4, unit height 4, display width 512, display height 256, base address 0x10040000 (heap)
# keyboard MMIO: press 1..7
.eqv KEY_READY 0xffff0000
.eqv KEY_DATA  0xffff0004
.eqv VRAM      0x10040000
.eqv HUMAN 1
.eqv CPU   2
.data
pad0:    .space 48
state:   .space 60          # 10 per row, 3 spare
pad1:    .space 48
palette: .word 0xdddddd, 0xd01030, 0x151515
jumps:   .byte 1, 10, 11, 9
note0:   .asciiz "Connect four! You are red, the cpu is black. Press keys 1 to 7 to drop a checker.\n"
note1:   .asciiz "can't play there\n"
note2:   .asciiz "cpu: "
note3:   .asciiz "you win :)\n"
note4:   .asciiz "cpu wins :(\n"
note5:   .asciiz "draw :|\n"
.text
init:
  la $a0, note0
  li $v0, 4
  syscall
  li $t0, 0
  li $t1, 0xf0c000
  init.fill:
    andi $t2, $t0, 511
    blt $t2, 104, init.skip
    bge $t2, 404, init.skip
    sw $t1, VRAM($t0)
  init.skip:
    addi $t0, $t0, 4
    blt $t0, 32768, init.fill
  li $s0, 0
  init.holes:
    rem $t0, $s0, 10
    bgt $t0, 6, init.next
    jal circle
  init.next:
    addi $s0, $s0, 1
    blt $s0, 60, init.holes
  li $s4, 0

play:
  lw $t0, KEY_READY
  andi $t0, $t0, 1
  beqz $t0, play
  lw $t0, KEY_DATA
  blt $t0, '1', play.bad
  bgt $t0, '8', play.bad
  addi $s1, $t0, -49
  lb $t0, state($s1)
  beqz $t0, play.ok
  play.bad:
    la $a0, note1
    li $v0, 4
    syscall
    j play
  play.ok:
    li $s2, HUMAN
    jal put
    jal circle
    jal four
    la $a0, note3
    bnez $v0, halt
    li $a0, 250
    li $v0, 32
    syscall
  play.cpu:
    li $a0, 0
    li $a1, 7
    li $v0, 42
    syscall
    move $s1, $a0
    lb $t0, state($s1)
    bnez $t0, play.cpu
    la $a0, note2
    li $v0, 4
    syscall
    addi $a0, $s1, 1
    li $v0, 1
    syscall
    li $a0, 10
    li $v0, 11
    syscall
    li $s2, CPU
    jal put
    jal circle
    jal four
    la $a0, note4
    bnez $v0, halt
    addi $s4, $s4, 1
    blt $s4, 21, play
    la $a0, note5
halt:
  li $v0, 4
  syscall
  li $v0, 10
  syscall

put:
  addi $s0, $s1, 60
  put.up:
    addi $s0, $s0, -10
    lb $t0, state($s0)
    bnez $t0, put.up
  sb $s2, state($s0)
  jr $ra

four:
  li $t0, 0
  four.dir:
    lb $t1, jumps($t0)
    li $t2, 1
    move $t3, $s0
    four.a:
      add $t3, $t3, $t1
      lb $t4, state($t3)
      bne $t4, $s2, four.turn
      addi $t2, $t2, 1
      j four.a
    four.turn:
      move $t3, $s0
    four.b:
      sub $t3, $t3, $t1
      lb $t4, state($t3)
      bne $t4, $s2, four.sum
      addi $t2, $t2, 1
      j four.b
    four.sum:
    sge $v0, $t2, 4
    bnez $v0, four.ret
    addi $t0, $t0, 1
    blt $t0, 3, four.dir
  four.ret:
  jr $ra

circle:
  lb $t9, state($s0)
  sll $t9, $t9, 2
  lw $t9, palette($t9)
  div $t0, $s0, 10
  mfhi $t1
  mul $t0, $t0, 5120
  mul $t1, $t1, 40
  add $t8, $t0, $t1
  addi $t8, $t8, 3716
  li $t0, -4
  circle.y:
    li $t1, -4
    circle.x:
      mul $t2, $t0, $t0
      mul $t3, $t1, $t1
      add $t2, $t2, $t3
      bgt $t2, 18, circle.out
      sll $t2, $t0, 7
      add $t2, $t2, $t1
      sll $t2, $t2, 2
      add $t2, $t2, $t8
      sw $t9, VRAM($t2)
    circle.out:
      addi $t1, $t1, 1
      ble $t1, 4, circle.x
    addi $t0, $t0, 1
    ble $t0, 4, circle.y
  jr $ra
