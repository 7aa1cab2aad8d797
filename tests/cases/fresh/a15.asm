# Connect Four, macro edition
# (student)
.eqv ME $s0
.eqv NAME $s1
.eqv LEFT $s2
.eqv SPOT $s3

.macro out(%text)
.data
lit: .asciiz %text
.text
  li $v0, 4
  la $a0, lit
  syscall
.end_macro

.macro outr(%reg)
  li $v0, 4
  move $a0, %reg
  syscall
.end_macro

.macro answer
  li $v0, 8
  la $a0, buf
  li $a1, 20
  syscall
  lbu $v0, buf
  ori $v0, $v0, 32
.end_macro

# test one window of four, given as offsets from the new chip
.macro trio(%a, %b, %c)
  lbu $t0, %a(SPOT)
  bne $t0, ME, miss
  lbu $t0, %b(SPOT)
  bne $t0, ME, miss
  lbu $t0, %c(SPOT)
  beq $t0, ME, champion
miss:
.end_macro

.data
buf:   .space 20
       .space 40
rack:  .space 60      # ten bytes per row, 7 used
       .space 40
black: .asciiz "Black"
white: .asciiz "White"
fat0:  .asciiz "    |"
fatB:  .asciiz " BB |"
fatW:  .asciiz " WW |"

.text
main:
  out("~~ Connect Four ~~\nWould you like to read the rules? (y/n) ")
  answer
  bne $v0, 'y', setup
  out("Black and White take turns naming a column, a to g.\nThe chip falls to the bottom. Four in a straight line wins.\n")
setup:
  li LEFT, 42
  li ME, 'B'
  la NAME, black
  jal picture
prompt:
  outr(NAME)
  out(" to play. Column letter (a-g): ")
  answer
  blt $v0, 'a', unknown
  bgt $v0, 'g', unknown
  la SPOT, rack
  add SPOT, SPOT, $v0
  addi SPOT, SPOT, -97
  lbu $t0, 0(SPOT)
  bnez $t0, stuffed
  addi $t1, $v0, -32
  out("Drop in column ")
  move $a0, $t1
  li $v0, 11
  syscall
  out(" - are you sure? (y/n) ")
  answer
  bne $v0, 'y', prompt
  addi SPOT, SPOT, 60
rise:
  addi SPOT, SPOT, -10
  lbu $t0, 0(SPOT)
  bnez $t0, rise
  sb ME, 0(SPOT)
  jal picture
  trio(10, 20, 30)
  trio(1, 2, 3)
  trio(-1, 1, 2)
  trio(-2, -1, 1)
  trio(-3, -2, -1)
  trio(11, 22, 33)
  trio(-11, 11, 22)
  trio(-22, -11, 11)
  trio(-33, -22, -11)
  trio(9, 18, 27)
  trio(-9, 9, 18)
  trio(-18, -9, 9)
  trio(-27, -18, -9)
  addi LEFT, LEFT, -1
  beqz LEFT, deadlock
  xori ME, ME, 21      # B <-> W
  la NAME, black
  beq ME, 'B', prompt
  la NAME, white
  j prompt
unknown:
  out("There is no column with that letter.\n")
  j prompt
stuffed:
  out("That column cannot take any more chips.\n")
  j prompt
deadlock:
  out("All 42 chips played and no line. Honours even.\n")
  j leave
champion:
  out("Four in a row! ")
  outr(NAME)
  out(" takes the game.\n")
leave:
  li $v0, 10
  syscall

picture:
  out("\n  a    b    c    d    e    f    g\n")
  li $t0, 0
pic_row:
  li $t3, 2
pic_line:
  out("|")
  li $t1, 0
pic_cell:
  add $t2, $t0, $t1
  lbu $t2, rack($t2)
  la $t4, fat0
  beqz $t2, pic_put
  la $t4, fatB
  beq $t2, 'B', pic_put
  la $t4, fatW
pic_put:
  outr($t4)
  addi $t1, $t1, 1
  blt $t1, 7, pic_cell
  out("\n")
  addi $t3, $t3, -1
  bnez $t3, pic_line
  out("+----+----+----+----+----+----+----+\n")
  addi $t0, $t0, 10
  blt $t0, 60, pic_row
  jr $ra
