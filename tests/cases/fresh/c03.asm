# noughts and crosses, NO MEMORY for the board! t1..t9 = the numpad keys
.macro say(%s)
.data
m: .asciiz %s
.text
la $a0,m
li $v0,4
syscall
.end_macro
.macro cell(%r)
li $v0,11
li $a0,'['
syscall
move $a0,%r
syscall
li $a0,']'
syscall
.end_macro
.macro try(%k,%r)
bne $s2,%k,skip
bne %r,'_',taken
move %r,$s0
j placed
skip:
.end_macro
.macro three(%a,%b,%c)
bne %a,$s0,n
bne %b,$s0,n
beq %c,$s0,victory
n:
.end_macro
.text
say("Use your number pad, it has the same shape as the grid.\n")
li $t1,'_'
move $t2,$t1
move $t3,$t1
move $t4,$t1
move $t5,$t1
move $t6,$t1
move $t7,$t1
move $t8,$t1
move $t9,$t1
li $s0,'o'
li $s1,'x'
jal draw
top:
beq $s0,'x',cr
say("Noughts> ")
j rd
cr: say("Crosses> ")
rd: li $v0,12
syscall
beq $v0,10,rd
addi $s2,$v0,-48
try(1,$t1)
try(2,$t2)
try(3,$t3)
try(4,$t4)
try(5,$t5)
try(6,$t6)
try(7,$t7)
try(8,$t8)
try(9,$t9)
say("\nthats not on the pad\n")
j top
taken: say("\nsomeone is already there\n")
j top
placed: jal draw
three($t7,$t8,$t9)
three($t4,$t5,$t6)
three($t1,$t2,$t3)
three($t7,$t4,$t1)
three($t8,$t5,$t2)
three($t9,$t6,$t3)
three($t7,$t5,$t3)
three($t9,$t5,$t1)
move $t0,$s0
move $s0,$s1
move $s1,$t0
addi $s3,$s3,1
bne $s3,9,top
say("Stalemate.")
j end
victory: beq $s0,'x',v2
say("Noughts take it!")
j end
v2: say("Crosses take it!")
end: li $v0,10
syscall
draw: say("\n")
cell($t7)
cell($t8)
cell($t9)
say("\n")
cell($t4)
cell($t5)
cell($t6)
say("\n")
cell($t1)
cell($t2)
cell($t3)
say("\n")
jr $ra
