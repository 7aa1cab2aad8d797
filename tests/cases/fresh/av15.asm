# conect four
# me = 1 computer = 5 so 4 in a row adds to 4 or 20
.data
bord: .word 0:42
inp: .space 32
wel: .asciiz "Welcom to conect four! your the X and the computor is O, get for in a row\n"
colums: .asciiz "\n0|1|2|3|4|5|6\n"
chose: .asciiz "chose a colum: "
rong: .asciiz "thats not a vaild colum\n"
comp: .asciiz "\ncomputors turn"
good: .asciiz "wow congradulations you one, i didnt think that was posible\n"
badd: .asciiz "sory but the computor beet you lol. dont tell anyone\n"
tye: .asciiz "welp its a tye, everybody go home\n"
.text
main:
   li $v0,4
   la $a0,wel
   syscall
   li $s0,5
   jal printbord

playerturn:
   li $v0,4
   la $a0,chose
   syscall
   li $v0,8
   la $a0,inp
   li $a1,32
   syscall
   lb $t0,0($a0)
   lb $t1,1($a0)
   sub $t0,$t0,48
   bne $t1,10,notvaild
   blt $t0,0,notvaild
   bgt $t0,6,notvaild
   li $s0,1
   mul $t0,$t0,4
playerdrop:
   add $t1,$t0,140
playerdrop2:
   lw $t2,bord($t1)
   beq $t2,0,putpeice
   sub $t1,$t1,28
   bge $t1,28,playerdrop2
   jal playerdrop

notvaild:
   li $v0,4
   la $a0,rong
   syscall
   jal playerturn

computorturn:
   li $v0,4
   la $a0,comp
   syscall
   li $s0,5
   li $v0,42
   li $a0,0
   li $a1,7
   syscall
   mul $t0,$a0,4
   add $t1,$t0,140
computordrop:
   lw $t2,bord($t1)
   beq $t2,0,putpeice
   blt $t1,56,putpeice
   sub $t1,$t1,28
   jal computordrop

putpeice:
   sw $s0,bord($t1)
   add $s1,$s1,1
   jal printbord

printbord:
   li $v0,4
   la $a0,colums
   syscall
   li $v0,11
   li $t0,0
printlop:
   lw $t1,bord($t0)
   li $a0,'_'
   beq $t1,0,printchar
   li $a0,'X'
   beq $t1,1,printchar
   li $a0,'O'
printchar:
   syscall
   add $t0,$t0,4
   rem $t1,$t0,28
   li $a0,'|'
   bne $t1,0,printsep
   li $a0,10
printsep:
   syscall
   blt $t0,168,printlop
   jal chek

chek:
   li $t0,0
cheklop:
   rem $t8,$t0,28
   lw $t1,bord($t0)
   bgt $t8,12,chekvert
   lw $t2,bord+4($t0)
   lw $t3,bord+8($t0)
   lw $t4,bord+12($t0)
   add $t5,$t1,$t2
   add $t5,$t5,$t3
   add $t5,$t5,$t4
   beq $t5,4,iwin
   beq $t5,20,ilose
chekvert:
   bge $t0,84,cheknext
   lw $t2,bord+28($t0)
   lw $t3,bord+56($t0)
   lw $t4,bord+84($t0)
   add $t5,$t1,$t2
   add $t5,$t5,$t3
   add $t5,$t5,$t4
   beq $t5,4,iwin
   beq $t5,20,ilose
   bgt $t8,12,chekdiag2
   lw $t2,bord+32($t0)
   lw $t3,bord+64($t0)
   lw $t4,bord+96($t0)
   add $t5,$t1,$t2
   add $t5,$t5,$t3
   add $t5,$t5,$t4
   beq $t5,4,iwin
   beq $t5,20,ilose
chekdiag2:
   blt $t8,12,cheknext
   lw $t2,bord+24($t0)
   lw $t3,bord+48($t0)
   lw $t4,bord+72($t0)
   add $t5,$t1,$t2
   add $t5,$t5,$t3
   add $t5,$t5,$t4
   beq $t5,4,iwin
   beq $t5,20,ilose
cheknext:
   add $t0,$t0,4
   blt $t0,168,cheklop
   beq $s1,42,itsatye
   beq $s0,1,computorturn
   jal playerturn

iwin:
   la $a0,good
   jal goodby
ilose:
   la $a0,badd
   jal goodby
itsatye:
   la $a0,tye
goodby:
   li $v0,4
   syscall
   li $v0,10
   syscall
