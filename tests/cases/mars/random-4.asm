# Generated from seed 4.
        .data
area:   .word -1175591790, -87, 75, -1024276232, -1, 2147483647, 0, 2063963168
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, -1613463665
        l.s $f0, area+28
        li $t1, -2147483648
        l.s $f1, area+32
        li $t2, 2147483647
        l.s $f2, area+36
        li $t3, -1516173847
        l.s $f3, area+40
        li $t4, 1442086027
        l.s $f4, area+44
        li $t5, 53
        l.s $f5, area+48
        li $t6, 760592485
        l.s $f6, area+52
        li $t7, -82
        l.s $f7, area+56
        li $zero, -1158550917
        l.s $f8, area+60
again:
l0:     neg.s $f3, $f0
l1:     mul $t5, $t6, 51
l2:     seq $t5, $t2, 65535
l3:     jal nested
l4:     jal nested
l5:     blez $t0, l8
l6:     not $t5, $t0
l7:     neg $t6, $t7
l8:     rem $t1, $t6, $t1
l9:     clo $zero, $t2
l10:    sll $t1, $t2, 16
l11:    nor $t2, $t4, $t4
l12:    tlt $t1, $zero
l13:    c.lt.s 1, $f4, $f5
l14:    s.d $f4, area+62
l15:    round.w.d $f4, $f2
l16:    bc1f l19
l17:    trunc.w.s $f6, $f4
l18:    mflo $t3
l19:    div.s $f5, $f0, $f3
l20:    addi $t1, $t1, -5
l21:    s.d $f4, ($s0)
l22:    swr $t0, 0($s0)
l23:    bnez $t7, l26
l24:    floor.w.s $f0, $f0
l25:    madd $t5, $t3
l26:    l.d $f6, 0($s0)
l27:    mtc1 $t5, $f5
l28:    li $t7, -93816127
l29:    clo $t0, $t5
l30:    blez $t1, l33
l31:    seq $t2, $t3, $t3
l32:    mulo $t4, $zero, 32
l33:    jal leaf
l34:    sltiu $t6, $t1, -25
l35:    li $t1, -4
l36:    ld $t1, ($s0)
l37:    trunc.w.s $f1, $f4
l38:    neg.d $f6, $f2
l39:    bnez $t7, l42
l40:    jal leaf
l41:    abs $t0, $t1
l42:    subiu $t1, $t6, -40
l43:    ori $t6, $t5, -32768
l44:    clz $t7, $t1
l45:    ror $t4, $t3, 21
l46:    addiu $zero, $zero, 17656
l47:    movn.d $f4, $f4, $t5
l48:    tlti $zero, -1
l49:    mfhi $t2
l50:    floor.w.d $f0, $f0
l51:    mulou $t4, $zero, -2040544482
l52:    addi $zero, $t7, 45
l53:    tlt $t7, $t1
l54:    movf.s $f1, $f6
l55:    addiu $t3, $zero, 32
l56:    c.le.d 0, $f2, $f0
l57:    bge $t2, $t6, l60
l58:    bc1t l61
l59:    round.w.d $f4, $f6
l60:    li $t1, 32767
l61:    add.s $f4, $f6, $f5
l62:    mov.s $f2, $f6
l63:    abs.d $f6, $f6
l64:    addi $t4, $t7, 0
l65:    sgeu $t2, $t0, $t0
l66:    c.eq.s $f6, $f6
l67:    div.s $f5, $f2, $f1
l68:    cvt.d.w $f0, $f6
l69:    ld $t3, 8($s0)
l70:    slt $zero, $t0, $t3
l71:    swr $t3, area
l72:    negu $t1, $t7
l73:    mtc1 $t4, $f1
l74:    cvt.s.d $f6, $f4
l75:    maddu $t3, $t1
l76:    sge $t6, $t6, $t0
l77:    movn.s $f1, $f2, $t3
l78:    srl $t4, $t4, 24
l79:    mtlo $t6
l80:    movz.d $f0, $f0, $t3
l81:    jal nested
l82:    bc1f 0, l85
l83:    li $zero, 938033375
l84:    mul $t7, $t5, $t4
l85:    srl $t7, $t3, 18
l86:    movz.s $f0, $f5, $zero
l87:    movn.d $f2, $f4, $t7
l88:    lbu $t4, area
l89:    li $t5, 32767
l90:    addi $t4, $t6, 0
l91:    mul $t3, $t7, -1704756575
l92:    c.eq.d $f2, $f2
l93:    mulou $t0, $t7, $t0
l94:    sra $t3, $t1, 21
l95:    sc $t4, area
l96:    ceil.w.s $f0, $f0
l97:    jal nested
l98:    ror $t6, $t5, 20
l99:    msub $t0, $t7
l100:   mthi $t4
l101:   div.s $f6, $f0, $f2
l102:   ceil.w.d $f0, $f2
l103:   beqz $t3, l106
l104:   teq $t0, $t5
l105:   blez $t3, l108
l106:   jal nested
l107:   addi $zero, $zero, -23
l108:   rem $t4, $t1, -227932477
l109:   sltiu $t7, $t1, 32
l110:   sgeu $t3, $t4, 8
l111:   bc1t 2, l114
l112:   ll $t3, 33($s0)
l113:   movz.s $f7, $f4, $t4
l114:   sll $zero, $t5, 16
l115:   usw $t4, ($s0)
l116:   usw $t0, 56($s0)
l117:   mtlo $t2
l118:   li $t6, 32768
l119:   mulo $t6, $t7, 1810812999
l120:   movz.d $f4, $f2, $t3
l121:   sc $t3, 32790($gp)
l122:   jal nested
l123:   jal nested
l124:   li $t3, -1
l125:   tgei $t2, -17
l126:   cvt.s.d $f4, $f0
l127:   jal nested
l128:   ush $t2, 8($s0)
l129:   ble $t6, $t4, l132
l130:   andi $t5, $t3, -32768
l131:   abs.s $f7, $f1
l132:   tgeiu $t5, -75
l133:   li $t3, 15
l134:   movz.d $f2, $f2, $t2
l135:   ror $t1, $t6, 23
l136:   bgt $t0, $t3, l139
l137:   sge $t1, $zero, $t1
l138:   addiu $t2, $t0, 83
l139:   li $t5, 24
l140:   tnei $t5, -1
l141:   cvt.s.w $f5, $f3
l142:   c.le.d 5, $f2, $f0
l143:   subiu $t4, $t6, 32767
l144:   cvt.d.w $f2, $f4
l145:   cvt.s.w $f7, $f0
l146:   blez $t2, l149
l147:   add.s $f6, $f4, $f7
l148:   mul $t0, $t6, -16
l149:   c.lt.d $f6, $f4
l150:   teq $t5, $t4
l151:   sub.s $f1, $f1, $f5
l152:   mtc1 $t4, $f4
l153:   sltu $t6, $t3, $t7
l154:   subu $t2, $t1, $zero
l155:   l.s $f4, 20($s0)
l156:   mtlo $t7
l157:   andi $t7, $t2, -1
l158:   mtlo $t6
l159:   jal nested
l160:   bgez $t4, l163
l161:   c.eq.d $f6, $f0
l162:   slti $t4, $t2, 14
l163:   teqi $t2, 19783
l164:   movn.s $f3, $f2, $t5
l165:   c.lt.d 6, $f6, $f2
l166:   cvt.d.s $f0, $f2
l167:   movn.s $f7, $f5, $t6
l168:   addi $t6, $t5, 29569
l169:   mtc1 $t1, $f2
l170:   cvt.d.s $f2, $f4
l171:   mul.d $f0, $f2, $f4
l172:   jal nested
l173:   blez $zero, l176
l174:   sll $t7, $t6, 23
l175:   ulhu $t0, ($s0)
l176:   addi $t7, $t7, 31
l177:   addi $zero, $t0, 56
l178:   bc1t l181
l179:   bnez $t1, l182
l180:   neg.d $f2, $f4
l181:   mtc1 $t0, $f6
l182:   sra $t6, $t4, 10
l183:   tnei $t1, -1
l184:   ori $t2, $t7, -2087690917
l185:   tge $t7, $t5
l186:   sltu $t4, $t6, $t5
l187:   ceil.w.d $f0, $f2
l188:   bnez $t2, l191
l189:   mfhi $t1
l190:   bnez $t2, l193
l191:   bc1f l194
l192:   teq $t4, $t6
l193:   tnei $zero, -32768
l194:   bgtz $t4, l197
l195:   mulu $t6, $t0, $t6
l196:   mfc1 $t6, $f7
l197:   srl $t3, $t1, 25
l198:   bgez $zero, l201
l199:   jal nested
l200:   maddu $t4, $t3
l201:   ulw $t7, ($s0)
l202:   l.d $f2, 40($s0)
l203:   c.lt.d $f6, $f4
l204:   bgtu $t3, -1601394696, l207
l205:   bne $t4, -948478875, l208
l206:   sgeu $t2, $t0, $t1
l207:   ror $t7, $t0, $t4
l208:   tnei $t2, 0
l209:   sc $t3, 32824($gp)
l210:   tgeiu $t3, -12803
l211:   la $t3, 268501004
l212:   add.s $f2, $f3, $f3
l213:   mul.s $f5, $f4, $f4
l214:   c.lt.d 2, $f4, $f4
l215:   ble $t6, 32768, l218
l216:   mov.d $f6, $f6
l217:   movf.s $f3, $f2
l218:   movn.d $f2, $f6, $t0
l219:   andi $t2, $t5, -1781976503
l220:   movf $t6, $t6
l221:   l.d $f0, 40($s0)
l222:   bgez $t7, l225
l223:   mflo $t0
l224:   tgeiu $t1, -44
l225:   sh $t3, 40($s0)
l226:   movz.s $f2, $f4, $t3
l227:   lbu $t7, 32824($gp)
l228:   usw $zero, 32773($gp)
l229:   xori $t0, $t1, -1725111488
l230:   abs.s $f6, $f5
l231:   slti $t6, $t3, 10701
l232:   sleu $t6, $t3, 57
l233:   bc1t l236
l234:   c.le.d $f4, $f0
l235:   c.le.s $f4, $f6
l236:   mthi $t3
l237:   not $t2, $t2
l238:   jal leaf
l239:   tltiu $t6, 32767
l240:   sge $t3, $t3, -83
l241:   mul.d $f6, $f6, $f0
l242:   jal leaf
l243:   s.d $f4, 32820($gp)
l244:   sne $t2, $t4, 14
l245:   s.s $f1, 8($s0)
l246:   bc1f l249
l247:   movn.d $f4, $f0, $t4
l248:   la $t7, 32788($gp)
l249:   jal nested
l250:   add.d $f6, $f4, $f2
l251:   ceil.w.d $f2, $f0
l252:   cvt.d.w $f6, $f6
l253:   jal leaf
l254:   madd $t1, $t7
l255:   sltiu $t1, $t2, -32768
l256:   bc1f 6, l259
l257:   teqi $t1, -32768
l258:   movz.d $f6, $f2, $t4
l259:   remu $t4, $zero, $t6
l260:   ld $t0, ($s0)
l261:   mulu $t7, $t6, 31
l262:   xori $t6, $t5, 65535
l263:   neg $t0, $t1
l264:   msubu $t4, $zero
l265:   cvt.s.w $f6, $f7
l266:   mfc1 $t6, $f7
l267:   sb $t2, 32784($gp)
l268:   abs.d $f6, $f0
l269:   mov.s $f3, $f2
l270:   jal nested
l271:   blt $t6, $t5, l274
l272:   addiu $t0, $t1, -1
l273:   cvt.w.s $f2, $f4
l274:   add.s $f3, $f4, $f1
l275:   multu $t6, $zero
l276:   round.w.d $f4, $f2
l277:   not $t5, $t5
l278:   round.w.d $f4, $f4
l279:   abs.d $f4, $f4
l280:   bc1t l283
l281:   li $t4, 32767
l282:   bc1f l285
l283:   c.le.s $f3, $f5
l284:   sd $t5, 0($s0)
l285:   bc1t l288
l286:   cvt.s.d $f0, $f0
l287:   li $t3, 71
l288:   movn.d $f2, $f2, $t0
l289:   clo $t5, $t5
l290:   bc1t l293
l291:   neg.s $f6, $f7
l292:   bltu $t6, $t4, l295
l293:   li $t6, 490848545
l294:   li $t6, 2
l295:   movz.d $f2, $f0, $t3
l296:   sltiu $t4, $zero, -91
l297:   mthi $t0
l298:   bc1t 1, l300
l299:   usw $t3, 32788($gp)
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
