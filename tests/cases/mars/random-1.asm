# Generated from seed 1.
        .data
area:   .word -20, 345245400, 32768, -57, 1218441811, -1242919626, -8, 655638338
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, 2147483647
        l.s $f0, area+28
        li $t1, -32768
        l.s $f1, area+32
        li $t2, 32
        l.s $f2, area+36
        li $t3, -1815872930
        l.s $f3, area+40
        li $t4, 427175397
        l.s $f4, area+44
        li $t5, 1133517323
        l.s $f5, area+48
        li $t6, -10
        l.s $f6, area+52
        li $t7, -44
        l.s $f7, area+56
        li $zero, -2147483648
        l.s $f8, area+60
again:
l0:     div.d $f6, $f2, $f0
l1:     sgt $t4, $t1, $t3
l2:     mfc1 $t0, $f2
l3:     addiu $t7, $t2, 1
l4:     addi $zero, $t1, 1095908836
l5:     or $t0, $t6, $t4
l6:     sub.s $f3, $f7, $f7
l7:     addiu $t4, $t7, -1798106729
l8:     rem $t3, $t5, 53
l9:     mfc1 $t6, $f5
l10:    sltiu $t2, $t5, 20
l11:    mtc1 $t5, $f7
l12:    s.d $f6, area+56
l13:    usw $t3, 32800($gp)
l14:    s.s $f5, 44($s0)
l15:    sgtu $t6, $t3, $t7
l16:    mthi $t2
l17:    clo $t0, $t2
l18:    rem $t5, $t7, $t1
l19:    mthi $t3
l20:    mfc1 $zero, $f5
l21:    beq $t1, -2147483648, l24
l22:    clz $zero, $t3
l23:    ld $t6, area+46
l24:    c.lt.s 1, $f7, $f5
l25:    subi $zero, $t0, 32768
l26:    li $t7, -158763165
l27:    addi $t0, $t4, 69
l28:    li $t6, -97
l29:    trunc.w.s $f5, $f6
l30:    bgtz $t0, l33
l31:    bltu $t6, $t3, l34
l32:    l.s $f7, 32800($gp)
l33:    c.eq.d 3, $f6, $f6
l34:    cvt.w.s $f3, $f3
l35:    seq $zero, $t3, -2147483648
l36:    subi $t1, $zero, -2147483648
l37:    tgei $zero, -1
l38:    c.le.d 3, $f0, $f0
l39:    c.eq.s 5, $f3, $f3
l40:    movn.s $f6, $f4, $t1
l41:    movz.s $f3, $f7, $t3
l42:    bnez $t7, l45
l43:    movz.d $f6, $f4, $t7
l44:    c.eq.d 5, $f2, $f2
l45:    bnez $t7, l48
l46:    movt.d $f4, $f2
l47:    sgeu $t1, $t4, 13
l48:    bltz $t0, l51
l49:    move $t4, $t1
l50:    rol $t0, $t3, 13
l51:    tgeu $t4, $zero
l52:    sgt $t5, $t3, $zero
l53:    slti $t3, $t4, 8
l54:    sc $t5, area+56
l55:    c.le.d $f2, $f0
l56:    jal leaf
l57:    bc1t 4, l60
l58:    cvt.w.s $f1, $f4
l59:    bc1t l62
l60:    sleu $t4, $t1, $t0
l61:    bc1f 0, l64
l62:    bleu $t6, $t1, l65
l63:    bgtz $zero, l66
l64:    bgtz $t5, l67
l65:    floor.w.d $f4, $f0
l66:    sgtu $t7, $t4, $t4
l67:    bc1f l70
l68:    ll $t5, 268501012
l69:    s.s $f7, 16($s0)
l70:    mfc1 $t3, $f6
l71:    round.w.d $f4, $f6
l72:    cvt.w.d $f0, $f6
l73:    sqrt.d $f0, $f4
l74:    div $t4, $t3
l75:    ror $t3, $t7, 7
l76:    add.s $f5, $f6, $f0
l77:    lwl $zero, 32($s0)
l78:    move $zero, $t3
l79:    ror $t1, $t6, 15
l80:    clz $t5, $t0
l81:    c.eq.s 6, $f6, $f5
l82:    cvt.w.s $f6, $f5
l83:    mfc1 $zero, $f3
l84:    sleu $t3, $t5, $t3
l85:    lh $t7, 4($s0)
l86:    teqi $t4, -4156
l87:    li $t7, -35
l88:    addi $zero, $t5, -3
l89:    seq $t7, $t2, $t3
l90:    bgtz $t3, l93
l91:    mulou $t5, $t7, 32767
l92:    tgei $zero, 0
l93:    rem $t1, $zero, 381302370
l94:    cvt.d.s $f0, $f6
l95:    sltu $t2, $t0, $zero
l96:    l.s $f1, area+42
l97:    bc1t l100
l98:    tltu $zero, $zero
l99:    teqi $t3, -1
l100:   ush $zero, 32800($gp)
l101:   slti $t2, $t3, 21
l102:   bc1t l105
l103:   li $t4, 2147483647
l104:   sra $t4, $t2, 31
l105:   seq $t1, $t2, 80935669
l106:   srlv $t1, $t5, $t4
l107:   ror $t4, $t1, 8
l108:   ceil.w.s $f7, $f1
l109:   l.s $f4, area
l110:   cvt.w.d $f4, $f2
l111:   sltiu $zero, $t4, -5092
l112:   lwr $t7, area
l113:   sqrt.d $f6, $f2
l114:   mult $zero, $t7
l115:   tgeu $t5, $t2
l116:   sgtu $t7, $t4, -2147483648
l117:   bc1t l120
l118:   slt $t2, $t6, $t4
l119:   bc1t 2, l122
l120:   sge $zero, $t6, $t2
l121:   mfc1 $t7, $f5
l122:   bc1f 5, l125
l123:   srl $t7, $t0, 5
l124:   movn.d $f2, $f2, $t5
l125:   div.d $f2, $f2, $f4
l126:   movn.s $f2, $f0, $t3
l127:   s.s $f1, 44($s0)
l128:   jal nested
l129:   teqi $t0, -32768
l130:   movz.d $f2, $f4, $t0
l131:   sgt $t0, $t5, $zero
l132:   mfc1 $t7, $f0
l133:   jal leaf
l134:   l.d $f6, 268501011
l135:   tlti $t5, 9
l136:   nor $t4, $t7, $t0
l137:   jal nested
l138:   movt $t2, $t5
l139:   bc1t 6, l142
l140:   round.w.d $f4, $f6
l141:   jal leaf
l142:   cvt.w.s $f2, $f5
l143:   cvt.d.s $f6, $f2
l144:   sb $t6, 32800($gp)
l145:   ori $t1, $zero, 8
l146:   div.s $f7, $f5, $f4
l147:   mulo $t7, $zero, $t2
l148:   lwr $zero, 4($s0)
l149:   movf.s $f7, $f6
l150:   ror $t1, $t3, 9
l151:   mfhi $t5
l152:   subi $t3, $t7, 2
l153:   jal leaf
l154:   addi $t1, $t0, 8368
l155:   li $t6, 56
l156:   mfc1 $zero, $f1
l157:   bc1t l160
l158:   add.s $f4, $f1, $f0
l159:   trunc.w.d $f6, $f0
l160:   sqrt.s $f7, $f0
l161:   sb $t0, 268501016
l162:   bltz $t6, l165
l163:   div $t6, $t1
l164:   mtc1 $t7, $f5
l165:   s.s $f5, area+8
l166:   srl $t2, $t2, 13
l167:   tltu $t6, $t0
l168:   movz.d $f0, $f2, $t6
l169:   addiu $t7, $t5, 32
l170:   c.lt.s 7, $f1, $f0
l171:   li $t7, 1166128094
l172:   s.s $f3, area
l173:   srlv $t4, $t1, $t2
l174:   sgtu $t0, $t7, $t2
l175:   tnei $t3, 48
l176:   l.d $f2, area
l177:   addi $t0, $t7, 32
l178:   floor.w.s $f1, $f3
l179:   jal nested
l180:   bnez $t7, l183
l181:   sle $zero, $t4, 32767
l182:   seq $zero, $t1, 65535
l183:   andi $t1, $zero, 0
l184:   msub $t0, $t5
l185:   srl $t0, $t4, 29
l186:   movn.s $f2, $f5, $t0
l187:   swl $t7, 48($s0)
l188:   bc1t 3, l191
l189:   bgez $t3, l192
l190:   c.lt.d $f0, $f6
l191:   sub $t1, $t4, $t6
l192:   s.d $f0, area+32
l193:   xori $t3, $t5, -367990238
l194:   rol $t6, $t2, 18
l195:   xori $t6, $t1, 32767
l196:   rol $t5, $zero, 3
l197:   jal nested
l198:   ble $t0, $t0, l201
l199:   bgtz $t0, l202
l200:   sgeu $t6, $t6, -48
l201:   srl $t4, $t4, 4
l202:   mfhi $t1
l203:   bnez $t4, l206
l204:   slti $t6, $t6, -63
l205:   tltiu $t4, 83
l206:   bne $t0, $t6, l209
l207:   xori $t6, $t4, 1037857923
l208:   round.w.s $f3, $f0
l209:   l.d $f0, 17($s0)
l210:   sgtu $t3, $t1, $t0
l211:   divu $zero, $t0, -1917832122
l212:   s.d $f4, 24($s0)
l213:   round.w.s $f1, $f3
l214:   mtlo $t2
l215:   sd $t3, 56($s0)
l216:   c.le.s $f0, $f2
l217:   li $zero, -32768
l218:   sgeu $t2, $t4, 59
l219:   bc1f l222
l220:   and $t3, $t3, $t4
l221:   bleu $t2, $t0, l224
l222:   sltiu $t5, $t7, 99
l223:   movz $t3, $t3, $t3
l224:   mfc1 $t1, $f6
l225:   sub.d $f0, $f4, $f4
l226:   jal leaf
l227:   tgeiu $t2, 32767
l228:   ori $t4, $zero, 56
l229:   round.w.d $f2, $f0
l230:   mtc1 $t5, $f0
l231:   swl $zero, 52($s0)
l232:   teqi $t2, 2
l233:   sgt $t2, $t7, $t1
l234:   slti $t3, $zero, -1
l235:   sltiu $t1, $t1, -66
l236:   l.s $f7, ($s0)
l237:   blez $t1, l240
l238:   mult $zero, $t6
l239:   movz.d $f2, $f6, $t6
l240:   srl $t5, $t7, 3
l241:   ori $t7, $t3, 2
l242:   mulu $t7, $t6, $t4
l243:   nor $t1, $t4, $t4
l244:   ulw $t3, 36($s0)
l245:   s.d $f4, area
l246:   sltu $t6, $t3, $t5
l247:   neg.d $f0, $f6
l248:   li $t2, 65535
l249:   sh $t1, 32811($gp)
l250:   abs.d $f6, $f0
l251:   cvt.s.d $f2, $f4
l252:   jal nested
l253:   mfc1 $t3, $f6
l254:   l.d $f4, 20($s0)
l255:   bltu $t0, -80, l258
l256:   ulh $t7, 34($s0)
l257:   move $t3, $t6
l258:   tgeiu $t2, -21
l259:   lwr $t1, 60($s0)
l260:   tgeu $zero, $t0
l261:   bnez $t5, l264
l262:   mulo $t2, $t7, 558871569
l263:   sgeu $t7, $t4, 31
l264:   sltiu $zero, $t6, 27
l265:   abs.d $f0, $f4
l266:   addiu $t0, $t4, 12668
l267:   tnei $t6, 4277
l268:   ceil.w.d $f6, $f0
l269:   l.d $f2, 47($s0)
l270:   trunc.w.d $f4, $f2
l271:   mfhi $zero
l272:   round.w.s $f2, $f4
l273:   mov.s $f5, $f0
l274:   ulh $t2, area
l275:   madd $t3, $t3
l276:   cvt.s.d $f2, $f2
l277:   ulhu $t2, 32812($gp)
l278:   sge $t2, $t0, $t6
l279:   bc1t 3, l282
l280:   tlt $t6, $t1
l281:   s.s $f3, ($s0)
l282:   movz.d $f6, $f6, $t6
l283:   mthi $t6
l284:   srl $t2, $zero, 26
l285:   addiu $t7, $t6, -23739
l286:   sw $t0, 32824($gp)
l287:   bc1f 6, l290
l288:   slti $t4, $t7, -1056
l289:   tgei $t2, 8062
l290:   xori $t2, $t6, -2071089847
l291:   sc $t3, 1($s0)
l292:   andi $t5, $t2, 1547161646
l293:   srl $t2, $t3, 31
l294:   addiu $t5, $t4, -23554
l295:   addiu $t6, $t2, -2050651075
l296:   sle $t1, $t1, $t5
l297:   tne $zero, $t3
l298:   bltu $t5, $t1, l300
l299:   divu $t1, $t5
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
