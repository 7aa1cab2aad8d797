# Generated from seed 3.
        .data
area:   .word 32768, -84, 1386439764, 359221452, -1735206584, 65535, -1, 940627164
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, -43
        l.s $f0, area+28
        li $t1, 1070634238
        l.s $f1, area+32
        li $t2, -823474899
        l.s $f2, area+36
        li $t3, -2147483648
        l.s $f3, area+40
        li $t4, -17
        l.s $f4, area+44
        li $t5, 48
        l.s $f5, area+48
        li $t6, -835052421
        l.s $f6, area+52
        li $t7, -1
        l.s $f7, area+56
        li $zero, -54
        l.s $f8, area+60
again:
l0:     rol $zero, $t2, 28
l1:     movn.d $f4, $f2, $t4
l2:     c.eq.d 2, $f0, $f4
l3:     l.d $f6, 30($s0)
l4:     ble $t2, $t3, l7
l5:     li $t0, 90
l6:     sle $t6, $t1, $zero
l7:     ceil.w.d $f6, $f6
l8:     movt $t2, $t5
l9:     li $t1, -504953242
l10:    mul.s $f5, $f1, $f6
l11:    neg $t6, $t7
l12:    tlt $t5, $t4
l13:    c.eq.d 3, $f6, $f2
l14:    cvt.s.w $f3, $f6
l15:    addu $t5, $t0, -32768
l16:    trunc.w.s $f6, $f3
l17:    srl $t4, $t5, 29
l18:    cvt.s.w $f6, $f2
l19:    sub.d $f4, $f4, $f2
l20:    xor $t5, $t2, $t3
l21:    jal leaf
l22:    floor.w.s $f3, $f2
l23:    sleu $t0, $t3, $t6
l24:    sle $t0, $t3, 0
l25:    s.s $f4, 3($s0)
l26:    addiu $t0, $t1, -52
l27:    slti $t3, $t0, -2951
l28:    sltiu $zero, $t0, -1
l29:    cvt.w.d $f0, $f2
l30:    lb $t3, 3($s0)
l31:    clz $t4, $t4
l32:    mtc1 $t6, $f5
l33:    ceil.w.s $f5, $f7
l34:    bgez $t1, l37
l35:    movn.s $f0, $f2, $t6
l36:    tgeu $t0, $t7
l37:    or $t5, $t6, $t5
l38:    ori $t4, $t4, 1
l39:    sub.s $f0, $f5, $f5
l40:    mthi $t0
l41:    li $t5, -67
l42:    sqrt.s $f5, $f7
l43:    movz.s $f6, $f1, $t3
l44:    bnez $t1, l47
l45:    sltiu $t5, $t4, -22563
l46:    bgtz $t7, l49
l47:    bc1t l50
l48:    or $t3, $t4, $t5
l49:    sb $t4, 37($s0)
l50:    sqrt.s $f0, $f6
l51:    bne $zero, $t2, l54
l52:    slti $t6, $t6, 18454
l53:    xor $zero, $t2, $t2
l54:    movf.s $f2, $f5
l55:    bc1f l58
l56:    add.s $f6, $f0, $f7
l57:    jal leaf
l58:    mfc1 $t2, $f6
l59:    ori $t2, $t1, -487718311
l60:    addiu $t6, $t3, 1
l61:    bc1t l64
l62:    c.eq.d $f6, $f6
l63:    c.lt.s $f7, $f6
l64:    li $t7, 520089439
l65:    tlti $t3, 15195
l66:    mulo $t3, $t7, $t2
l67:    srl $t2, $t5, 11
l68:    negu $t0, $t3
l69:    bgez $t3, l72
l70:    sqrt.s $f3, $f5
l71:    addu $zero, $zero, $zero
l72:    sgtu $t0, $zero, $t5
l73:    usw $t3, ($s0)
l74:    teq $t2, $t0
l75:    l.s $f3, area+8
l76:    mtc1 $t4, $f5
l77:    mfhi $t5
l78:    add.d $f6, $f4, $f2
l79:    l.s $f0, 268501008
l80:    maddu $zero, $t7
l81:    tgeu $t6, $t5
l82:    l.d $f4, 32784($gp)
l83:    bnez $t0, l86
l84:    blez $t5, l87
l85:    c.le.d 4, $f6, $f6
l86:    tgei $t2, 64
l87:    rol $t5, $t0, 5
l88:    c.eq.d $f4, $f4
l89:    tltiu $zero, -1
l90:    mult $t3, $t2
l91:    and $t3, $t1, $zero
l92:    sb $t2, ($s0)
l93:    movt.d $f6, $f4
l94:    round.w.d $f2, $f2
l95:    jal leaf
l96:    jal nested
l97:    bnez $t0, l100
l98:    mfhi $t7
l99:    li $t1, -62
l100:   sltiu $zero, $t1, 26270
l101:   mtc1 $t5, $f6
l102:   seq $t7, $t6, -13
l103:   div.s $f6, $f1, $f4
l104:   c.lt.d $f4, $f6
l105:   li $t6, 1290696344
l106:   jal leaf
l107:   bc1f l110
l108:   mtlo $t2
l109:   jal nested
l110:   div.d $f6, $f4, $f4
l111:   div.d $f0, $f6, $f6
l112:   c.eq.s 1, $f3, $f6
l113:   sra $t4, $t0, 1
l114:   sgeu $t6, $t0, 65535
l115:   neg $t5, $zero
l116:   bc1f 6, l119
l117:   msubu $t2, $t3
l118:   mtlo $t4
l119:   maddu $t6, $t6
l120:   abs $t6, $t7
l121:   divu $t1, $t7, $t5
l122:   tnei $t7, -58
l123:   mfhi $t5
l124:   bnez $t7, l127
l125:   sh $t4, area+5
l126:   li $t3, 32768
l127:   s.d $f6, area
l128:   sgtu $zero, $t4, $t0
l129:   mul.s $f1, $f3, $f3
l130:   sw $t1, 63($s0)
l131:   movz.s $f5, $f2, $t5
l132:   add $t2, $t1, -22
l133:   mtc1 $zero, $f3
l134:   mul.d $f0, $f6, $f0
l135:   abs.s $f0, $f0
l136:   jal leaf
l137:   xori $t1, $t5, 40
l138:   teq $t3, $t3
l139:   addi $t6, $t7, 31
l140:   li $t5, -75
l141:   div.s $f0, $f1, $f4
l142:   and $t1, $t7, $t1
l143:   not $t5, $t1
l144:   mtlo $t6
l145:   subi $t6, $t1, -2112082528
l146:   bgtu $zero, $t4, l149
l147:   trunc.w.s $f3, $f7
l148:   bc1t l151
l149:   addi $t4, $t2, -868675846
l150:   c.le.s 7, $f7, $f2
l151:   sgtu $t3, $t5, 32
l152:   lw $t2, ($s0)
l153:   jal nested
l154:   movz.d $f6, $f2, $t7
l155:   bc1f l158
l156:   ll $t2, ($s0)
l157:   l.d $f4, 32792($gp)
l158:   mov.d $f0, $f6
l159:   movz.s $f6, $f3, $t6
l160:   jal nested
l161:   sh $t0, 20($s0)
l162:   bgeu $t3, 1, l165
l163:   slti $t2, $t7, -100
l164:   trunc.w.s $f3, $f4
l165:   jal leaf
l166:   cvt.s.w $f4, $f6
l167:   cvt.w.s $f4, $f1
l168:   neg $t2, $t4
l169:   blez $zero, l172
l170:   addiu $t6, $t5, -35
l171:   srl $t3, $t7, 20
l172:   cvt.d.s $f0, $f6
l173:   li $t5, 31
l174:   sub $t0, $t6, $t7
l175:   mul $t7, $t4, 874474347
l176:   ble $t6, $t0, l179
l177:   sd $zero, 268501020
l178:   sw $zero, 268501044
l179:   add.s $f2, $f7, $f0
l180:   mulo $t3, $t1, 1184342098
l181:   bgeu $zero, $t6, l184
l182:   c.lt.s $f2, $f1
l183:   c.lt.d 1, $f0, $f2
l184:   neg.s $f6, $f1
l185:   mfc1 $t5, $f0
l186:   movf $t5, $t2
l187:   ble $zero, $t6, l190
l188:   addi $t4, $t1, -242934437
l189:   li $t2, 599689789
l190:   tgeiu $t5, -32768
l191:   sllv $t1, $t3, $t4
l192:   sll $zero, $t0, 11
l193:   sh $t6, ($s0)
l194:   slt $t6, $t2, $zero
l195:   bc1f l198
l196:   bc1f 5, l199
l197:   sll $t6, $t4, 22
l198:   tgeiu $t2, 1
l199:   teq $t1, $t3
l200:   mfhi $zero
l201:   movn.s $f6, $f2, $t2
l202:   tgeiu $t6, 9304
l203:   bc1t l206
l204:   bc1t 1, l207
l205:   bne $t6, -1, l208
l206:   bnez $t4, l209
l207:   rol $t0, $t4, 30
l208:   movz $zero, $zero, $t2
l209:   mflo $t7
l210:   addiu $zero, $t4, -89
l211:   li $zero, 2147483647
l212:   tltiu $zero, 54
l213:   s.s $f4, ($s0)
l214:   s.s $f1, area+25
l215:   sltiu $t6, $t2, 96
l216:   bltz $t1, l219
l217:   sll $t4, $t1, 15
l218:   l.d $f6, 44($s0)
l219:   ceil.w.d $f2, $f0
l220:   mfc1 $t1, $f4
l221:   sra $t3, $t7, 12
l222:   sc $t4, 268501052
l223:   abs $t7, $t4
l224:   mov.d $f4, $f2
l225:   not $zero, $zero
l226:   lbu $t2, area+16
l227:   mflo $t4
l228:   swr $t0, 40($s0)
l229:   sll $t6, $t3, 4
l230:   sub.s $f5, $f3, $f7
l231:   sltiu $zero, $t4, 0
l232:   addi $t6, $t0, 906627481
l233:   mul.d $f0, $f0, $f4
l234:   negu $t7, $t4
l235:   jal nested
l236:   jal nested
l237:   cvt.s.d $f2, $f2
l238:   sge $t7, $t3, $zero
l239:   ror $t2, $t2, 31
l240:   movf.s $f1, $f5
l241:   bltz $t3, l244
l242:   cvt.w.d $f2, $f2
l243:   movz.d $f2, $f6, $t6
l244:   bc1f 6, l247
l245:   ble $t3, 1, l248
l246:   movz.d $f6, $f6, $t2
l247:   ulh $t7, area+16
l248:   c.eq.d $f6, $f0
l249:   sh $t5, 24($s0)
l250:   bgt $t1, 2147483647, l253
l251:   bc1f l254
l252:   ulh $t7, 268501028
l253:   cvt.d.s $f0, $f4
l254:   l.d $f0, area+52
l255:   cvt.d.s $f6, $f2
l256:   movz $zero, $t5, $zero
l257:   xor $t5, $zero, $t1
l258:   beqz $t6, l261
l259:   blt $t4, -135396365, l262
l260:   tlti $t4, 31
l261:   mul.s $f6, $f4, $f1
l262:   multu $t2, $t3
l263:   sgeu $t5, $t6, -2003940499
l264:   l.s $f7, 16($s0)
l265:   mulu $t2, $t0, $t6
l266:   msubu $t1, $t5
l267:   or $t4, $t7, $zero
l268:   subiu $t5, $t7, -1
l269:   mtlo $zero
l270:   sllv $t2, $t0, $t7
l271:   rol $t0, $t2, 26
l272:   bne $t3, $t4, l275
l273:   srlv $t6, $t6, $t4
l274:   remu $t4, $t4, 2019783726
l275:   mov.s $f2, $f6
l276:   seq $t6, $t1, $t3
l277:   l.d $f4, area+12
l278:   sc $t3, area+59
l279:   mthi $t2
l280:   c.le.s 1, $f7, $f6
l281:   sge $t2, $t4, $t4
l282:   cvt.w.s $f6, $f6
l283:   mov.d $f6, $f6
l284:   bc1t l287
l285:   bgtz $t1, l288
l286:   bc1f l289
l287:   tge $t5, $t1
l288:   movf.s $f0, $f6
l289:   div.s $f7, $f1, $f6
l290:   slti $t1, $t6, 22
l291:   lh $t6, 268501012
l292:   srl $t5, $t4, 7
l293:   addi $t1, $t0, 32768
l294:   mtlo $t0
l295:   div $t7, $zero, -44
l296:   neg.d $f2, $f0
l297:   mfc1 $zero, $f0
l298:   ror $t0, $t7, 26
l299:   mtc1 $t5, $f4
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
