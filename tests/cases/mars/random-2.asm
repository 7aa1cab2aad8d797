# Generated from seed 2.
        .data
area:   .word 2147483647, 9, 65535, 2147483647, -1, -1392478346, -2147483648, 0
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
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
l0:     mtc1 $t6, $f6
l1:     c.lt.s $f6, $f4
l2:     mtc1 $t1, $f3
l3:     bc1f l6
l4:     movn $t0, $t3, $t5
l5:     beqz $t0, l8
l6:     sh $t4, 32823($gp)
l7:     s.s $f2, area
l8:     sge $t6, $zero, $zero
l9:     ori $t1, $t2, -58
l10:    move $t5, $t1
l11:    blez $t0, l14
l12:    sqrt.d $f0, $f4
l13:    mtlo $t1
l14:    andi $t2, $t6, -32768
l15:    sgeu $t7, $t6, 65535
l16:    subu $t3, $t0, 3
l17:    mfc1 $t0, $f1
l18:    abs $t3, $t1
l19:    seq $t2, $zero, 1654867700
l20:    ld $t5, area+48
l21:    li $t2, -37
l22:    cvt.s.w $f3, $f4
l23:    sltiu $t4, $t3, 17080
l24:    addi $t5, $t6, 1
l25:    add $t0, $zero, $t5
l26:    cvt.w.d $f0, $f4
l27:    round.w.s $f5, $f2
l28:    s.s $f0, ($s0)
l29:    ulhu $t3, area
l30:    swl $t2, 268501040
l31:    bltu $t3, 46, l34
l32:    s.s $f0, 32800($gp)
l33:    rol $t0, $t3, 13
l34:    jal nested
l35:    li $t3, 32768
l36:    bltu $t3, $t6, l39
l37:    movn.s $f4, $f7, $t7
l38:    bltz $zero, l41
l39:    ror $t7, $t5, 15
l40:    movz.d $f6, $f2, $t3
l41:    rol $t3, $t7, 20
l42:    round.w.s $f2, $f3
l43:    li $t7, 67
l44:    ror $t4, $t6, 5
l45:    beqz $t3, l48
l46:    li $t1, 91
l47:    bgeu $zero, -27, l50
l48:    trunc.w.s $f6, $f1
l49:    ror $t6, $t4, 27
l50:    l.d $f6, ($s0)
l51:    bc1t l54
l52:    sqrt.s $f4, $f2
l53:    l.d $f2, 0($s0)
l54:    jal leaf
l55:    jal nested
l56:    c.lt.d $f0, $f4
l57:    abs $t0, $t2
l58:    cvt.s.w $f0, $f6
l59:    jal leaf
l60:    ceil.w.d $f2, $f4
l61:    div $t1, $t2
l62:    ceil.w.d $f0, $f6
l63:    tltiu $t2, -1
l64:    ld $t4, 0($s0)
l65:    ror $t7, $t5, 17
l66:    blt $t5, $t0, l69
l67:    madd $t4, $t5
l68:    lh $t2, 40($s0)
l69:    seq $t3, $t4, -1499404910
l70:    trunc.w.s $f0, $f4
l71:    ulh $t7, 4($s0)
l72:    mfhi $t1
l73:    add.d $f6, $f2, $f2
l74:    lbu $zero, 268501039
l75:    mtc1 $t5, $f5
l76:    mfc1 $t1, $f3
l77:    movz.d $f4, $f4, $t6
l78:    sle $t0, $t1, $t7
l79:    trunc.w.d $f2, $f6
l80:    c.le.s 3, $f7, $f7
l81:    sllv $t7, $zero, $t0
l82:    xori $t7, $zero, 0
l83:    not $t7, $t7
l84:    c.le.d $f2, $f6
l85:    mul $t4, $t5, $t3
l86:    bgez $t3, l89
l87:    srlv $t2, $t0, $zero
l88:    movz.s $f3, $f1, $t7
l89:    beq $t7, $t6, l92
l90:    addi $t6, $zero, 20643
l91:    divu $t6, $t2, $t1
l92:    floor.w.d $f6, $f6
l93:    c.eq.d $f2, $f2
l94:    tltiu $t4, -21
l95:    sh $t3, area+40
l96:    s.s $f3, ($s0)
l97:    mfc1 $t6, $f6
l98:    blez $t2, l101
l99:    sll $t7, $t7, 5
l100:   sgtu $t7, $t1, 31
l101:   movz.d $f0, $f2, $t6
l102:   tgeu $t4, $t7
l103:   lb $t3, 32($s0)
l104:   bc1f l107
l105:   tltiu $t6, 0
l106:   nor $t1, $zero, $t3
l107:   div.s $f0, $f0, $f7
l108:   l.s $f6, 15($s0)
l109:   divu $t2, $t6, -32768
l110:   bnez $t7, l113
l111:   sle $t4, $t4, 1766070453
l112:   addu $t3, $t6, 32768
l113:   bc1f 2, l116
l114:   swr $t2, 56($s0)
l115:   beqz $t0, l118
l116:   mul $t4, $t3, $t4
l117:   sgeu $t7, $t0, $t3
l118:   sllv $zero, $zero, $t6
l119:   addi $t7, $t4, -1
l120:   sc $t7, area
l121:   subi $t3, $t5, 0
l122:   c.lt.d 0, $f4, $f4
l123:   sne $t5, $t7, -1656895103
l124:   lb $t0, 268501052
l125:   mfc1 $t5, $f3
l126:   sleu $t6, $t4, -99
l127:   maddu $t5, $t0
l128:   movn.d $f6, $f6, $t0
l129:   bc1t l132
l130:   floor.w.s $f4, $f6
l131:   sll $t6, $t2, 17
l132:   sltu $t7, $t0, $t4
l133:   cvt.w.s $f6, $f0
l134:   c.eq.s $f5, $f2
l135:   ori $t1, $t2, 48
l136:   movz $t2, $t0, $t4
l137:   seq $t4, $t1, 20
l138:   ceil.w.d $f4, $f0
l139:   and $zero, $t1, $t1
l140:   slt $t7, $t1, $t3
l141:   tltiu $t6, -3435
l142:   srl $t1, $t2, 3
l143:   bgt $t6, $t5, l146
l144:   mov.d $f6, $f4
l145:   bc1t 6, l148
l146:   msub $t2, $t3
l147:   li $t2, 31
l148:   ld $t2, area+5
l149:   movz.s $f7, $f1, $t0
l150:   mul $t3, $t6, 36
l151:   tltiu $t7, -32768
l152:   mov.s $f0, $f3
l153:   li $t4, -110441619
l154:   sub.s $f7, $f3, $f5
l155:   xori $zero, $t0, -90
l156:   li $t4, -44
l157:   jal nested
l158:   c.le.s $f5, $f7
l159:   tltiu $t6, 23409
l160:   sub $t1, $t6, $t2
l161:   tnei $zero, 32
l162:   sub.s $f1, $f0, $f7
l163:   ceil.w.d $f0, $f2
l164:   bc1f 1, l167
l165:   cvt.s.w $f3, $f1
l166:   tgei $t0, -1
l167:   bge $t1, $t1, l170
l168:   bc1t 0, l171
l169:   li $zero, -1731428466
l170:   and $zero, $t0, $t5
l171:   multu $t2, $t3
l172:   sgtu $zero, $t1, $t5
l173:   mthi $t1
l174:   add.s $f3, $f5, $f4
l175:   mulou $t2, $t7, 23
l176:   sge $t5, $t3, $t2
l177:   negu $t5, $t2
l178:   lb $t1, 32812($gp)
l179:   sub.s $f4, $f2, $f0
l180:   cvt.w.d $f6, $f4
l181:   mflo $t2
l182:   move $t2, $t7
l183:   srl $t0, $t0, 27
l184:   divu $t6, $zero, $t4
l185:   slt $t1, $t7, $t1
l186:   xori $t4, $t6, -56
l187:   cvt.w.d $f6, $f4
l188:   mflo $zero
l189:   abs.d $f4, $f0
l190:   c.le.s 6, $f5, $f4
l191:   la $t4, area
l192:   rem $t2, $t6, $t2
l193:   swl $t0, area+48
l194:   lbu $t2, 25($s0)
l195:   addi $t5, $t5, -9
l196:   add.d $f2, $f0, $f2
l197:   sd $t4, 48($s0)
l198:   cvt.w.s $f4, $f2
l199:   addi $t3, $t1, -32768
l200:   srav $t3, $t4, $t7
l201:   negu $t3, $t1
l202:   li $t6, 2
l203:   sltiu $t4, $t3, -57
l204:   tltu $t5, $t1
l205:   neg.s $f0, $f7
l206:   sqrt.s $f1, $f0
l207:   usw $t5, 9($s0)
l208:   divu $t0, $t0
l209:   cvt.w.d $f0, $f6
l210:   mflo $t1
l211:   ll $t3, 268501008
l212:   mfc1 $t1, $f2
l213:   sub.d $f2, $f2, $f0
l214:   div $t6, $t6, $t5
l215:   move $t5, $t5
l216:   jal leaf
l217:   c.le.s $f0, $f5
l218:   addiu $t2, $t7, 12057
l219:   sra $t4, $t7, 29
l220:   cvt.d.w $f0, $f0
l221:   ulw $t1, 28($s0)
l222:   tgeiu $t3, -22256
l223:   sgt $t2, $t5, 1289274632
l224:   movz.d $f2, $f0, $t4
l225:   cvt.d.s $f2, $f2
l226:   tgeiu $t3, -16311
l227:   movn.s $f4, $f3, $t0
l228:   bge $t6, $t2, l231
l229:   div.d $f4, $f0, $f0
l230:   sle $t3, $zero, $t4
l231:   bc1f 5, l234
l232:   add.d $f0, $f0, $f2
l233:   ld $t1, 11($s0)
l234:   mfc1 $zero, $f1
l235:   mtc1 $t1, $f5
l236:   cvt.d.s $f4, $f2
l237:   cvt.d.s $f6, $f4
l238:   clz $t6, $t5
l239:   rem $t7, $t0, 3
l240:   cvt.w.s $f5, $f4
l241:   sgeu $t6, $t2, 1
l242:   c.le.d $f6, $f6
l243:   movn.d $f6, $f0, $t2
l244:   beq $zero, $t5, l247
l245:   bgtu $t1, $t0, l248
l246:   andi $t2, $t2, 4
l247:   sub.d $f0, $f2, $f0
l248:   ulh $t4, area+40
l249:   tgeu $t1, $t3
l250:   sd $t0, area+32
l251:   addiu $t6, $t7, 20
l252:   teq $t0, $t1
l253:   or $t0, $t7, $zero
l254:   tlti $t3, 26203
l255:   mtc1 $zero, $f4
l256:   mtlo $t5
l257:   cvt.d.w $f0, $f0
l258:   bltu $t6, 57, l261
l259:   abs.s $f5, $f7
l260:   mflo $t6
l261:   addi $t2, $t3, 45
l262:   movf $t6, $t3
l263:   addiu $t2, $t3, -2147483648
l264:   bgeu $t5, -1690075221, l267
l265:   beqz $t1, l268
l266:   subiu $t1, $t7, 1566661932
l267:   rol $t0, $zero, 15
l268:   l.s $f0, ($s0)
l269:   subu $t1, $t0, 42
l270:   nor $t3, $t6, $t2
l271:   movt $t0, $t3
l272:   clz $t0, $t0
l273:   sd $t5, area+56
l274:   mtc1 $t7, $f1
l275:   sub.s $f5, $f0, $f4
l276:   abs $t1, $t3
l277:   mulou $t5, $t3, 360512723
l278:   c.eq.s 4, $f2, $f0
l279:   bgtu $t5, $t7, l282
l280:   tlti $zero, 32767
l281:   la $t2, 32812($gp)
l282:   li $zero, -71
l283:   sh $t7, 268501051
l284:   mfhi $zero
l285:   movf.s $f4, $f4
l286:   neg.d $f0, $f4
l287:   tltiu $t6, 31
l288:   addi $t6, $t0, 2
l289:   s.d $f4, 32800($gp)
l290:   bgtu $t6, -832182052, l293
l291:   xor $zero, $t0, $t1
l292:   sra $t1, $t3, 24
l293:   move $t0, $t0
l294:   mfc1 $t0, $f7
l295:   add $t1, $t4, -2147483648
l296:   teqi $t3, -32768
l297:   sleu $zero, $t7, -534476934
l298:   s.s $f1, area+8
l299:   rem $t5, $t1, 74
l300:
        addi $s7, $s7, -1
        bgtz $s7, again
        li $v0, 34
        move $a0, $s6
        syscall
        jal save
        li $s0, 0
show:   li $a0, ' '
        li $v0, 11
        syscall
        lw $a0, area($s0)
        li $v0, 34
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
