##################################################################
#  FOUR  //  blitz
#  Each player is six bytes, one bit per column, bottom row first.
#  Lines are found by AND-ing shifted rows. The screen is a text
#  buffer, so tokens can fall and the result can pop up on top.
##################################################################
.eqv STRIDE 32

.macro puts(%label)
        la      $a0, %label
        li      $v0, 4
        syscall
.end_macro
.macro putn(%reg)
        move    $a0, %reg
        li      $v0, 1
        syscall
.end_macro
.macro nap(%ms)
        li      $a0, %ms
        li      $v0, 32
        syscall
.end_macro

        .data
spent:  .word   0, 0                    # milliseconds
planes: .byte   0:32                    # 16 per player, the rest is padding
screen: .ascii  "\n   1   2   3   4   5   6   7  \n"
rows:   .ascii  " |   |   |   |   |   |   |   | \n"
        .ascii  " |   |   |   |   |   |   |   | \n"
        .ascii  " |   |   |   |   |   |   |   | \n"
        .ascii  " |   |   |   |   |   |   |   | \n"
        .ascii  " |   |   |   |   |   |   |   | \n"
        .ascii  " |   |   |   |   |   |   |   | \n"
        .asciiz " ============================= \n"
marks:  .ascii  "RY"
story:  .ascii  "FOUR // blitz\n"
        .ascii  "Red (R) and Yellow (Y) take turns. Type 1-7 to drop a disc.\n"
        .ascii  "Get four in a row in any direction before your rival does:\n"
        .ascii  "    | Y | Y | Y |   |\n"
        .ascii  "    | R | R | R | R |   <- like so\n"
        .asciiz "The clock keeps track of how long each of you thinks.\n"
red:    .asciiz "Red"
yel:    .asciiz "Yellow"
clk1:   .asciiz " clock: Red "
clk2:   .asciiz "s / Yellow "
clk3:   .asciiz "s\n"
ask:    .asciiz " to move (1-7): "
alarm:  .asciiz " !! Your rival is one disc away from four !!\n"
oops1:  .asciiz "Out of range, pick 1 to 7.\n"
oops2:  .asciiz "Column full, pick another.\n"
edge:   .asciiz "*******************"
boxR:   .asciiz "*    RED WINS!    *"
boxY:   .asciiz "*  YELLOW WINS!   *"
boxD:   .asciiz "*   IT'S A DRAW   *"
thanks: .asciiz "Thanks for playing.\n"

        .text
# s0 = side (0/1), s1 = discs played, s2 = column, s3 = row
main:   la      $t0, story
teletype:
        lbu     $a0, ($t0)
        beqz    $a0, begin
        li      $v0, 11
        syscall
        nap(6)
        addiu   $t0, $t0, 1
        b       teletype
begin:  li      $s0, 0
        li      $s1, 0
        puts(screen)
round:  jal     clocks
        jal     threat
        jal     choose
        sll     $t0, $s0, 4
        addu    $t0, $t0, $s3
        li      $t1, 1
        sllv    $t1, $t1, $s2
        lbu     $t2, planes($t0)
        or      $t2, $t2, $t1
        sb      $t2, planes($t0)
        jal     fall
        move    $a0, $s0
        jal     four
        bnez    $v0, decided
        xori    $s0, $s0, 1
        addiu   $s1, $s1, 1
        blt     $s1, 42, round
        la      $s4, boxD
        b       curtain
decided:
        la      $s4, boxR
        beqz    $s0, curtain
        la      $s4, boxY
curtain:
        nap(800)
        la      $a0, edge
        li      $a1, 2
        jal     overlay
        move    $a0, $s4
        li      $a1, 3
        jal     overlay
        la      $a0, edge
        li      $a1, 4
        jal     overlay
        puts(screen)
        jal     clocks
        puts(thanks)
        li      $v0, 10
        syscall

#---- overlay: copy string a0 over screen row a1
overlay:
        sll     $t0, $a1, 5
        la      $t1, rows
        addu    $t0, $t0, $t1
ov1:    lbu     $t1, ($a0)
        beqz    $t1, ov2
        sb      $t1, 6($t0)
        addiu   $t0, $t0, 1
        addiu   $a0, $a0, 1
        b       ov1
ov2:    jr      $ra

#---- clocks: thinking time so far
clocks: li      $t2, 1000
        puts(clk1)
        lw      $t0, spent
        divu    $t0, $t2
        mflo    $t0
        putn($t0)
        puts(clk2)
        lw      $t0, spent+4
        divu    $t0, $t2
        mflo    $t0
        putn($t0)
        puts(clk3)
        jr      $ra

#---- height: v0 = first free row of column a0, 6 if full
height: li      $v0, 0
ht1:    lbu     $t0, planes($v0)
        lbu     $t1, planes+16($v0)
        or      $t0, $t0, $t1
        srlv    $t0, $t0, $a0
        andi    $t0, $t0, 1
        beqz    $t0, ht2
        addiu   $v0, $v0, 1
        b       ht1
ht2:    jr      $ra

#---- choose: ask side s0, set s2 and s3, charge the clock
choose: move    $s7, $ra
        li      $v0, 30
        syscall
        move    $s6, $a0
ch1:    la      $a0, red
        beqz    $s0, ch2
        la      $a0, yel
ch2:    li      $v0, 4
        syscall
        puts(ask)
        li      $v0, 5
        syscall
        addiu   $s2, $v0, -1
        sltiu   $t0, $s2, 7
        bnez    $t0, ch3
        puts(oops1)
        b       ch1
ch3:    move    $a0, $s2
        jal     height
        move    $s3, $v0
        blt     $s3, 6, ch4
        puts(oops2)
        b       ch1
ch4:    li      $v0, 30
        syscall
        subu    $t1, $a0, $s6
        sll     $t0, $s0, 2
        lw      $t2, spent($t0)
        addu    $t2, $t2, $t1
        sw      $t2, spent($t0)
        jr      $s7

#---- fall: animate the disc from the top of column s2 to row s3
fall:   la      $t0, rows
        sll     $t1, $s2, 2
        addu    $t0, $t0, $t1
        addiu   $t0, $t0, 3
        lbu     $t2, marks($s0)
        li      $t3, ' '
        sb      $t2, ($t0)              # the disc enters at the top
        beq     $s3, 5, fl3
        li      $t4, 4
        beq     $t4, $s3, fl2
fl1:    puts(screen)
        nap(60)
        sb      $t3, ($t0)
        addiu   $t0, $t0, STRIDE
        sb      $t2, ($t0)
        addiu   $t4, $t4, -1
        bgt     $t4, $s3, fl1
        puts(screen)
        nap(60)
        sb      $t3, ($t0)
fl2:    sb      $t2, STRIDE($t0)        # and comes to rest
fl3:    puts(screen)
        jr      $ra

#---- four: v0 != 0 if side a0 has a line
four:   sll     $t0, $a0, 4
        la      $t1, planes
        addu    $t0, $t0, $t1
        addiu   $t9, $t0, 6
        li      $v0, 0
fr1:    lbu     $t1, 0($t0)
        lbu     $t2, 1($t0)
        lbu     $t3, 2($t0)
        lbu     $t4, 3($t0)
        srl     $t5, $t1, 1             # along the row
        and     $t5, $t5, $t1
        srl     $t6, $t5, 2
        and     $t5, $t5, $t6
        or      $v0, $v0, $t5
        and     $t5, $t1, $t2           # straight up
        and     $t5, $t5, $t3
        and     $t5, $t5, $t4
        or      $v0, $v0, $t5
        srl     $t5, $t4, 1             # up and right
        and     $t5, $t5, $t3
        srl     $t5, $t5, 1
        and     $t5, $t5, $t2
        srl     $t5, $t5, 1
        and     $t5, $t5, $t1
        or      $v0, $v0, $t5
        sll     $t5, $t4, 1             # up and left
        and     $t5, $t5, $t3
        sll     $t5, $t5, 1
        and     $t5, $t5, $t2
        sll     $t5, $t5, 1
        and     $t5, $t5, $t1
        or      $v0, $v0, $t5
        addiu   $t0, $t0, 1
        bne     $t0, $t9, fr1
        jr      $ra

#---- threat: try the rival's disc in each column and sound the alarm
threat: move    $s7, $ra
        li      $s4, 6
th1:    move    $a0, $s4
        jal     height
        beq     $v0, 6, th2
        xori    $a0, $s0, 1
        sll     $s5, $a0, 4
        addu    $s5, $s5, $v0
        lbu     $s6, planes($s5)
        li      $t0, 1
        sllv    $t0, $t0, $s4
        or      $t0, $t0, $s6
        sb      $t0, planes($s5)
        jal     four
        sb      $s6, planes($s5)
        beqz    $v0, th2
        puts(alarm)
        jr      $s7
th2:    addiu   $s4, $s4, -1
        bgez    $s4, th1
        jr      $s7
