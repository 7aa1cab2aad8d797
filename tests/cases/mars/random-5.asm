# Generated from seed 5.
        .data
area:   .word -1, -32768, 63, 2147483647, 1831785428, 2, -2147483648, -1261506978
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, 16
        l.s $f0, area+28
        li $t1, 62
        l.s $f1, area+32
        li $t2, -352502528
        l.s $f2, area+36
        li $t3, -20
        l.s $f3, area+40
        li $t4, -82
        l.s $f4, area+44
        li $t5, 32768
        l.s $f5, area+48
        li $t6, 61
        l.s $f6, area+52
        li $t7, 2147483647
        l.s $f7, area+56
        li $zero, -747877567
        l.s $f8, area+60
again:
l0:     trunc.w.s $f1, $f4
l1:     neg.s $f5, $f4
l2:     c.lt.s $f7, $f0
l3:     add.s $f7, $f0, $f5
l4:     bc1f l7
l5:     sub.d $f2, $f4, $f2
l6:     cvt.w.s $f2, $f4
l7:     l.s $f3, 43($s0)
l8:     bltu $t1, -859787724, l11
l9:     cvt.s.w $f0, $f1
l10:    li $zero, 2147483647
l11:    cvt.w.d $f0, $f2
l12:    bc1t 4, l15
l13:    neg.d $f0, $f4
l14:    sll $t5, $t1, 30
l15:    mfc1 $t3, $f4
l16:    li $t4, 205213782
l17:    round.w.s $f3, $f3
l18:    mfc1 $t3, $f5
l19:    sleu $zero, $t3, 1613775493
l20:    mult $t6, $t7
l21:    lwr $t5, ($s0)
l22:    srav $t3, $t0, $t7
l23:    teq $t1, $t6
l24:    blez $t6, l27
l25:    jal nested
l26:    c.le.d 0, $f6, $f4
l27:    tgei $zero, 1
l28:    li $t2, 1663378320
l29:    mul.s $f7, $f3, $f0
l30:    bc1f l33
l31:    sgeu $t7, $t7, $t1
l32:    jal leaf
l33:    sra $t3, $t1, 13
l34:    addiu $t2, $t0, -1
l35:    andi $t7, $t1, -232918998
l36:    mfhi $t1
l37:    div $t3, $t1, $t0
l38:    cvt.d.s $f0, $f6
l39:    s.d $f2, 32788($gp)
l40:    div $t7, $t4
l41:    movz.s $f6, $f6, $t4
l42:    c.lt.d 1, $f4, $f6
l43:    clz $t6, $t6
l44:    li $t2, 1412816203
l45:    divu $t0, $t1, 522766378
l46:    slti $t3, $t6, -50
l47:    bltu $zero, $t1, l50
l48:    bnez $t6, l51
l49:    la $t1, 54($s0)
l50:    andi $t5, $t3, 31
l51:    li $t0, 2147483647
l52:    abs $t2, $zero
l53:    subi $zero, $t3, 78
l54:    neg.d $f0, $f2
l55:    bc1f l58
l56:    subiu $t0, $t7, -874705837
l57:    bnez $t6, l60
l58:    movt $t0, $t1
l59:    tge $zero, $t3
l60:    rem $t3, $t4, $zero
l61:    li $t1, -1407107329
l62:    divu $t2, $t1
l63:    ror $t7, $t3, 28
l64:    sleu $t0, $t6, -58
l65:    movz.d $f6, $f0, $t5
l66:    mflo $t4
l67:    bc1f 7, l70
l68:    div $t5, $t3, $t1
l69:    mflo $t5
l70:    movz.d $f6, $f0, $t3
l71:    c.eq.s 2, $f1, $f3
l72:    tltiu $t7, -12227
l73:    abs $t4, $t6
l74:    mtc1 $t1, $f3
l75:    sgtu $t6, $t5, 2
l76:    movz.s $f2, $f4, $t3
l77:    rem $t5, $t7, 32
l78:    seq $t7, $t5, $t6
l79:    sub.d $f2, $f2, $f6
l80:    c.eq.d $f4, $f4
l81:    movf $t3, $zero
l82:    cvt.d.s $f2, $f2
l83:    mtc1 $t2, $f0
l84:    andi $t4, $t3, -17
l85:    movz.d $f0, $f0, $t5
l86:    s.s $f2, 32($s0)
l87:    mulu $t4, $t6, -2147483648
l88:    mflo $t2
l89:    bc1f 2, l92
l90:    tlti $t6, -1
l91:    jal nested
l92:    or $t4, $t1, $zero
l93:    bc1f 5, l96
l94:    cvt.w.d $f0, $f6
l95:    swr $t7, ($s0)
l96:    movn.d $f4, $f4, $t6
l97:    bgez $t7, l100
l98:    tne $t0, $zero
l99:    sne $t2, $t5, $zero
l100:   remu $t1, $t5, $t2
l101:   cvt.s.w $f2, $f0
l102:   msub $t3, $t5
l103:   ulhu $t5, area
l104:   addi $t4, $t0, 0
l105:   slti $zero, $t2, -26944
l106:   ror $t4, $t5, $t5
l107:   swr $t1, 60($s0)
l108:   nor $zero, $t0, $t6
l109:   movz.s $f7, $f6, $zero
l110:   jal leaf
l111:   rol $t2, $t2, $t5
l112:   mul.s $f2, $f7, $f4
l113:   bc1t l116
l114:   l.s $f1, area+60
l115:   msub $t5, $zero
l116:   sgtu $t5, $t7, $t5
l117:   srl $t0, $t4, 4
l118:   movf.s $f3, $f6
l119:   cvt.w.d $f6, $f2
l120:   trunc.w.s $f5, $f4
l121:   rol $t5, $t2, $t2
l122:   tgeiu $t1, -1
l123:   swr $t2, 268501008
l124:   mtc1 $t4, $f3
l125:   trunc.w.d $f4, $f0
l126:   li $t6, -2027807391
l127:   addiu $t0, $t5, 2147483647
l128:   c.lt.s 6, $f1, $f3
l129:   mul.s $f4, $f6, $f6
l130:   add.s $f5, $f6, $f6
l131:   movn.s $f5, $f6, $t5
l132:   bltz $t2, l135
l133:   bge $t0, $t2, l136
l134:   c.lt.s $f6, $f0
l135:   add.d $f0, $f6, $f4
l136:   movn.s $f7, $f1, $t7
l137:   jal leaf
l138:   tltu $t3, $t6
l139:   andi $t2, $t3, 32
l140:   seq $t1, $t0, 32767
l141:   sltiu $t4, $t4, 32767
l142:   ori $t5, $t4, -1662495587
l143:   mtc1 $t1, $f2
l144:   sc $t2, 24($s0)
l145:   mov.d $f6, $f2
l146:   sh $t3, 24($s0)
l147:   cvt.w.s $f5, $f3
l148:   sltiu $t6, $t6, -41
l149:   jal leaf
l150:   slti $t3, $zero, -60
l151:   tlti $t2, 17085
l152:   movz.s $f5, $f3, $t4
l153:   ld $t1, ($s0)
l154:   tlt $t2, $zero
l155:   mfc1 $t4, $f3
l156:   not $t7, $t7
l157:   ush $t6, 53($s0)
l158:   round.w.s $f3, $f3
l159:   tlti $t1, -36
l160:   cvt.w.s $f6, $f5
l161:   li $t5, 1
l162:   subi $t4, $t7, -237130153
l163:   mtlo $t5
l164:   mul.d $f4, $f2, $f0
l165:   srl $t5, $t4, 16
l166:   divu $t7, $t0, $t5
l167:   floor.w.d $f0, $f2
l168:   movt.d $f6, $f2
l169:   teqi $t2, 31
l170:   blt $t1, $t4, l173
l171:   bleu $t0, $t4, l174
l172:   sub.s $f0, $f7, $f5
l173:   sltu $t4, $zero, $t7
l174:   mfc1 $t2, $f0
l175:   andi $t5, $t2, -32768
l176:   bc1t 4, l179
l177:   blez $t0, l180
l178:   sle $zero, $t5, 551552514
l179:   mtlo $t3
l180:   subi $t6, $zero, 2
l181:   subu $t6, $zero, $t0
l182:   movz.d $f6, $f2, $t3
l183:   ror $zero, $t4, 23
l184:   sgt $t3, $zero, $zero
l185:   mfc1 $t4, $f4
l186:   neg.s $f4, $f3
l187:   c.le.s 4, $f6, $f2
l188:   mulu $t4, $zero, 92
l189:   cvt.s.d $f2, $f0
l190:   li $t1, 360518376
l191:   s.s $f2, 5($s0)
l192:   li $t4, 1739646482
l193:   sgeu $t5, $t7, -583135475
l194:   subi $t5, $zero, 46
l195:   movn.d $f0, $f0, $t1
l196:   round.w.s $f4, $f0
l197:   floor.w.d $f6, $f0
l198:   srl $t4, $t6, 11
l199:   mthi $t5
l200:   jal nested
l201:   bgez $t4, l204
l202:   movn.s $f7, $f4, $t6
l203:   movf.s $f5, $f0
l204:   floor.w.s $f1, $f3
l205:   div $t4, $t4, $t3
l206:   c.eq.d 5, $f6, $f2
l207:   div.d $f4, $f2, $f2
l208:   bgtu $t3, $t6, l211
l209:   jal leaf
l210:   movt.d $f0, $f6
l211:   movz.d $f2, $f6, $t2
l212:   nor $t7, $t3, $t7
l213:   sqrt.s $f0, $f1
l214:   sd $t1, area
l215:   tltu $t5, $t7
l216:   slt $t0, $t5, $t6
l217:   c.le.s 2, $f1, $f7
l218:   rol $t6, $t0, 4
l219:   lb $t5, 268501040
l220:   movt $t4, $zero
l221:   neg.d $f6, $f6
l222:   xori $t7, $t3, -32768
l223:   usw $t4, ($s0)
l224:   addi $t6, $t2, 0
l225:   addi $t6, $t2, 24361
l226:   jal nested
l227:   lh $t7, 268501002
l228:   divu $t1, $t5, $t0
l229:   ulw $t3, area
l230:   addi $t7, $t4, -47
l231:   sh $t7, area+0
l232:   li $t0, 2
l233:   slti $t2, $zero, 99
l234:   jal leaf
l235:   ori $t3, $t0, 32768
l236:   slt $t1, $t2, $t3
l237:   mthi $t6
l238:   movn.s $f6, $f0, $t1
l239:   ulw $t5, 48($s0)
l240:   teqi $t4, 80
l241:   jal leaf
l242:   movn.d $f4, $f4, $zero
l243:   cvt.d.w $f4, $f2
l244:   sgt $t7, $t7, $t5
l245:   sub.d $f2, $f2, $f2
l246:   movz.d $f4, $f6, $t6
l247:   mfhi $t3
l248:   movn.d $f6, $f6, $t5
l249:   multu $t2, $t1
l250:   sub.d $f6, $f4, $f2
l251:   addi $t2, $t0, 89
l252:   movz.d $f6, $f0, $t7
l253:   jal leaf
l254:   bc1t 4, l257
l255:   li $t5, -1
l256:   tlt $t5, $t4
l257:   mul.d $f2, $f4, $f6
l258:   addiu $t3, $t4, -1
l259:   tnei $t0, 6137
l260:   li $zero, 708014388
l261:   teq $t6, $t3
l262:   addi $t2, $t2, 71
l263:   jal nested
l264:   cvt.w.d $f2, $f4
l265:   mfc1 $t4, $f3
l266:   movn.s $f6, $f7, $t6
l267:   xor $t3, $t3, $t0
l268:   abs.d $f0, $f2
l269:   ulw $t2, 268501040
l270:   div.s $f2, $f2, $f6
l271:   mfc1 $t6, $f3
l272:   bc1f l275
l273:   mul $t6, $t6, -1109399662
l274:   jal leaf
l275:   sc $t6, area+56
l276:   ulw $t4, 4($s0)
l277:   neg.s $f5, $f1
l278:   mfhi $t6
l279:   blez $zero, l282
l280:   tgeiu $t5, 7737
l281:   addi $zero, $t2, 1682
l282:   mtlo $t3
l283:   mthi $t4
l284:   ulhu $t7, 44($s0)
l285:   mulo $t0, $zero, -1619246675
l286:   add.s $f2, $f7, $f3
l287:   li $t7, -100
l288:   movf $t5, $t2
l289:   tlti $t2, 1
l290:   mfc1 $t4, $f6
l291:   trunc.w.d $f4, $f0
l292:   movt.d $f6, $f2
l293:   cvt.s.d $f2, $f0
l294:   jal nested
l295:   slti $zero, $t7, -20497
l296:   bgtz $t7, l299
l297:   cvt.d.w $f2, $f2
l298:   tlti $t2, 3
l299:   movz.d $f0, $f6, $zero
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
