# Generated from seed 2.
        .data
area:   .word 2147483647, 9, 65535, 2147483647, -1, -1392478346, -2147483648, 0
        .float 2.5, -3.5, 0.1, 3.0e9
        .double 0.001, -7.5
        .space 128
        .text
        .globl main
main:
        la $s0, area
        li $s7, 3
        li $t0, -66
        l.s $f0, area+28
        li $t1, -1
        l.s $f1, area+32
        li $t2, 50
        l.s $f2, area+36
        li $t3, 94
        l.s $f3, area+40
        li $t4, 2
        l.s $f4, area+44
        li $t5, 60
        l.s $f5, area+48
        li $t6, 34167059
        l.s $f6, area+52
        li $t7, -80
        l.s $f7, area+56
        li $zero, -1225580466
        l.s $f8, area+60
again:
l0:     l.d $f6, 8($s0)
l1:     add.d $f2, $f4, $f4
l2:     li.s $f2, 2.5
l3:     sgeu $t4, $t1, $t0
l4:     addi $t2, $t0, -32768
l5:     slt $t6, -114435904
l6:     l.s $f2, ($s0)
l7:     addi $t0, $t0, 12622
l8:     blezl $zero, l11
l9:     bc1fl l12
l10:    li.s $f4, -0.75
l11:    tlti $t2, 32742
l12:    sd $t1, area+1
l13:    li $t0, -54
l14:    mflo $t4
l15:    blt $t4, $zero, l18
l16:    tgeu $t3, $t4
l17:    beql $t3, 1961968312, l20
l18:    subu $t2, $t1, 0
l19:    addu $zero, l22+4
l20:    bc1fl l23
l21:    movt $t4, $t0, 0
l22:    or $t7, $t3, 1
l23:    li $t6, 2017869922
l24:    s.s $f5, area
l25:    bc1f l28
l26:    mul $t5, $t7, $t4
l27:    li $t5, -28
l28:    movf.s $f4, $f4, 0
l29:    bltz $zero, l32
l30:    mov.d $f2, $f6
l31:    mfc1 $t2, $f5
l32:    c.eq.d 0, $f0, $f2
l33:    li $t7, 67
l34:    bgez $t1, l37
l35:    la $t5, l38
l36:    bnel $t4, -92527895, l39
l37:    trunc.w.s $f6, $f1
l38:    bc1f 0, l41
l39:    bgt $t3, 467332232, l42
l40:    mthi $t3
l41:    l.d $f2, 0($s0)
l42:    andi $t6, $t7, 1224818906
l43:    abs $t0, $t2
l44:    bgezl $t5, l47
l45:    ceil.w.d $f2, $f4
l46:    sll $t7, $t5, 7
l47:    tltiu $t2, 32767
l48:    movn.d $f6, $f6, $t2
l49:    la $t4, l52
l50:    bc1t l53
l51:    ulw $t1, 46($s0)
l52:    seq $t3, $t4, -1499404910
l53:    lb $t4, 48($s0)
l54:    trunc.w.s $f1, $f1
l55:    xori $t3, $t4, 0
l56:    sllv $t5, $t0, $t5
l57:    sle $t4, $zero, $t7
l58:    bc1f l61
l59:    xor $t7, $t3, $t0
l60:    c.ule.s 0, $f3, $f7
l61:    bltzal $zero, l64
l62:    li $zero, l65+4
l63:    sllv $t7, 26
l64:    swr $t0, 268501017
l65:    bgez $t3, l68
l66:    round.w.d $f6, $f6
l67:    li $t4, 2
l68:    addi $t6, $zero, 20643
l69:    andi $t1, $t7, -600923390
l70:    c.eq.d $f2, $f2
l71:    li $t3, -67
l72:    mov.s $f7, $f2
l73:    movz.d $f6, $f2, $t0
l74:    blez $t2, l77
l75:    sra $t1, $t0, $t3
l76:    addi $zero, $t7, -92
l77:    tgeu $t4, $t7
l78:    li.s $f6, -0.75
l79:    mfc1 $zero, $f6
l80:    addu $t7, -2147483648
l81:    lwr $t0, ($s0)
l82:    srl $t0, $t7, 23
l83:    tlti $t2, 32767
l84:    bgtz $t6, l87
l85:    sltiu $t6, 32768
l86:    bltu $t4, 1219772167, l89
l87:    cvt.d.s $f6, $f0
l88:    sra $t4, $t0, 21
l89:    sgtu $t4, $t4, $zero
l90:    addi $t7, $t4, -1
l91:    rol $t7, $t2, 4
l92:    li $t0, -944467208
l93:    li.d $f0, 2.5
l94:    c.ole.d 0, $f2, $f0
l95:    li $zero, area+4
l96:    bgez $zero, l99
l97:    lwl $t2, 32776($gp)
l98:    bc1f 0, l101
l99:    bc1tl l102
l100:   mtc1 $t1, $f1
l101:   abs $t3, $t0
l102:   bgezall $t7, l105
l103:   la $t6, l106
l104:   la $t2, l107
l105:   movz $t2, $t0, $t4
l106:   li.s $f4, 2.5
l107:   div.s $f0, $f0, $f0
l108:   addiu $t3, $t5, 694819521
l109:   mfc1 $t7, $f7
l110:   sne $t0, $t5, $t6
l111:   bc1f 0, l114
l112:   jal leaf
l113:   msub $t2, $t3
l114:   sllv $t3, 15
l115:   mfhi $t3
l116:   ror $t0, $t0, 11
l117:   cvt.d.s $f2, $f6
l118:   sgeu $t6, $t1, 32
l119:   movn.d $f6, $f4, $t1
l120:   li $zero, 84
l121:   sgtu $t1, $t4, -44
l122:   bc1fl l125
l123:   mfc1 $t1, $f5
l124:   sub $t1, $t6, $t2
l125:   la $t5, l128
l126:   la $zero, l129
l127:   bne $t5, $t5, l130
l128:   la $t3, l131
l129:   lw $t0, 268501004
l130:   srl $t5, $t0, $t3
l131:   movn.d $f0, $f0, $t3
l132:   bc1tl l135
l133:   mfhi $t2
l134:   bc1tl l137
l135:   li.s $f3, -0.75
l136:   mulou $t2, $t7, 23
l137:   ll $t2, 32784($gp)
l138:   lb $t1, 32812($gp)
l139:   srlv $t0, 24
l140:   l.d $f2, area+44
l141:   ror $t1, $zero, 4
l142:   divu $t6, $zero, $t4
l143:   bne $t1, 2147483647, l146
l144:   cvt.s.d $f6, $f6
l145:   abs.d $f6, $f6
l146:   li $t7, 59
l147:   swr $t1, 268501024
l148:   li $t6, area+4
l149:   li $t7, 1609695945
l150:   sllv $t2, 22
l151:   srlv $t5, $t4, 22
l152:   sllv $t4, 28
l153:   c.ult.d 0, $f6, $f4
l154:   tnei $t0, 32695
l155:   srav $t3, $t4, $t7
l156:   sltiu $t3, $t2, -22604
l157:   sltiu $t4, $t3, -57
l158:   cvt.d.s $f6, $f2
l159:   addu $t2, area+4
l160:   bltzal $t5, l163
l161:   li.s $f1, -0.75
l162:   li.d $f0, -0.75
l163:   divu $t4, $t5
l164:   tne $zero, $t0
l165:   srav $t0, $t2, 13
l166:   li.s $f5, -0.75
l167:   movz $t5, $t5, $t6
l168:   li $t6, 2147483647
l169:   c.ole.d $f0, $f2
l170:   floor.w.d $f0, $f2
l171:   bltzal $t1, l174
l172:   s.s $f2, 24($s0)
l173:   sw $zero, 16($s0)
l174:   sltu $t4, $t0, $t2
l175:   jal leaf
l176:   movn.s $f4, $f3, $t0
l177:   ulw $t6, 61($s0)
l178:   addi $t3, -2093558795
l179:   mov.s $f4, $f5
l180:   srlv $t6, $t1, 6
l181:   mfc1 $zero, $f1
l182:   mfc1 $t7, $f4
l183:   ulhu $t0, area
l184:   mov.s $f6, $f6
l185:   bc1fl l188
l186:   jal leaf
l187:   abs.s $f0, $f6
l188:   mtc1 $t5, $f3
l189:   srlv $t1, 29
l190:   add.s $f0, $f1, $f5
l191:   abs $t6, $t6
l192:   beql $t6, $t5, l195
l193:   s.s $f6, area+3
l194:   mfc1 $t7, $f2
l195:   bc1fl l198
l196:   teq $t0, $t1
l197:   la $zero, l200
l198:   swl $t1, ($s0)
l199:   mtlo $t5
l200:   add $t4, 32768
l201:   cvt.w.s $f0, $f5
l202:   msubu $t1, $t0
l203:   mflo $t2
l204:   neg.s $f2, $f7
l205:   sleu $t5, $t4, 90
l206:   xori $t1, $t3, 787686648
l207:   mfhi $t7
l208:   la $t5, 268500992
l209:   srlv $t0, 14
l210:   srlv $t6, 8
l211:   teqi $t2, 11702
l212:   bltzall $t5, l215
l213:   tltu $t0, $t7
l214:   addiu $t0, $t4, 32767
l215:   beql $t7, -20, l218
l216:   la $t5, l219
l217:   bc1fl l220
l218:   tlti $zero, 32767
l219:   abs.d $f2, $f4
l220:   addu $t1, area+4
l221:   bnel $t0, -21, l224
l222:   mtc1 $t1, $f4
l223:   beq $t6, $t2, l226
l224:   jal leaf
l225:   addu $t0, area+4
l226:   mtc1 $t4, $f6
l227:   mov.d $f6, $f6
l228:   addu $t1, area+4
l229:   sne $t6, $t2, $t0
l230:   sltiu $t0, -2147483648
l231:   li.s $f0, -0.75
l232:   subu $t0, $t6, $t0
l233:   movz.d $f6, $f6, $t2
l234:   sra $t0, $zero, $t5
l235:   bc1fl l238
l236:   tne $t7, $t7
l237:   neg.d $f2, $f4
l238:   blez $t7, l241
l239:   srlv $t6, 27
l240:   bgez $t6, l243
l241:   sle $zero, $t3, $zero
l242:   cvt.s.w $f1, $f1
l243:   li.s $f1, -0.75
l244:   li $t7, 31
l245:   li $t6, -1107669505
l246:   tlti $zero, 28795
l247:   sra $t2, $t5, $t7
l248:   li $zero, 70
l249:   bc1t l252
l250:   sra $t3, $t1, $t1
l251:   trunc.w.s $f6, $f0
l252:   cvt.w.d $f6, $f4
l253:   bc1fl l256
l254:   clz $t5, $t5
l255:   sb $t2, ($s0)
l256:   mul.s $f3, $f5, $f3
l257:   ror $t6, $t0, 11
l258:   l.d $f6, 56($s0)
l259:   addiu $zero, $t2, 47
l260:   addi $t5, 5
l261:   addu $t5, l264+4
l262:   mulo $t3, $t3, -64
l263:   mult $zero, $zero
l264:   bnel $t1, $t1, l267
l265:   mfhi $t1
l266:   neg $t7, $t3
l267:   srav $t1, $t7, $t2
l268:   sb $t5, area
l269:   addu $t7, $t5, 2
l270:   bc1tl l273
l271:   la $t6, l274
l272:   li $t1, 65535
l273:   andi $t1, $t1, -2147483648
l274:   movn $t4, $t1, $zero
l275:   li $t1, 791403022
l276:   mthi $t5
l277:   sltiu $t2, $t0, 31
l278:   neg $zero, $zero
l279:   li $t7, area+4
l280:   movz.s $f0, $f5, $t6
l281:   slt $t2, $t3, $t4
l282:   xor $t7, $t4, $zero
l283:   c.ule.s $f0, $f6
l284:   ceil.w.s $f2, $f2
l285:   lwr $t1, 268501001
l286:   jal leaf
l287:   rol $t0, $t2, 12
l288:   addi $t4, $t7, 24607
l289:   beql $t0, $t2, l292
l290:   movz $t0, $t3, $t7
l291:   srlv $t4, $t0, $t7
l292:   beql $t7, $t6, l295
l293:   sll $t0, $t3, 31
l294:   sub.d $f2, $f0, $f2
l295:   bgtzl $t3, l298
l296:   addi $t0, $t7, 49
l297:   mul $t7, $t0, -1832433026
l298:   c.eq.s 0, $f5, $f7
l299:   tlti $t0, 22452
        nop
l300:
        addi $s7, $s7, -1
        bgtz $s7, again
        li $v0, 1
        move $a0, $s6
        syscall
        jal save
        li $s0, 0
show:   li $a0, ' '
        li $v0, 11
        syscall
        lw $a0, area($s0)
        li $v0, 1
        syscall
        addi $s0, $s0, 4
        blt $s0, 160, show
        li $v0, 10
        syscall
nested: addiu $sp, $sp, -4
        sw $ra, ($sp)
        jal leaf
        lw $ra, ($sp)
        addiu $sp, $sp, 4
leaf:   rol $s6, $s6, 5
        xor $s6, $s6, $t0
        addu $s6, $s6, $t1
        xor $s6, $s6, $t2
        addu $s6, $s6, $t3
        jr $ra
        .ktext 0x80000180
        mfc0 $k0, $13
        addu $s6, $s6, $k0
        mfc0 $k0, $8
        xor $s6, $s6, $k0
        mfc0 $k0, $14
        addu $s6, $s6, $k0
        addiu $k0, $k0, 4
        mtc0 $k0, $14
        eret
        .text
save:
        sw $t0, 80($s0)
        s.s $f0, 84($s0)
        sw $t1, 88($s0)
        s.s $f1, 92($s0)
        sw $t2, 96($s0)
        s.s $f2, 100($s0)
        sw $t3, 104($s0)
        s.s $f3, 108($s0)
        sw $t4, 112($s0)
        s.s $f4, 116($s0)
        sw $t5, 120($s0)
        s.s $f5, 124($s0)
        sw $t6, 128($s0)
        s.s $f6, 132($s0)
        sw $t7, 136($s0)
        s.s $f7, 140($s0)
        sw $zero, 144($s0)
        s.s $f8, 148($s0)
        jr $ra
