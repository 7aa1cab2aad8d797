# Generated from seed 7.
        .data
area:   .word 1, -1, -32768, -32768, 32768, 1543458211, 0, 2147483647
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, -28
        l.s $f0, area+28
        li $t1, 97
        l.s $f1, area+32
        li $t2, -60
        l.s $f2, area+36
        li $t3, 1650448781
        l.s $f3, area+40
        li $t4, 4
        l.s $f4, area+44
        li $t5, 1105125775
        l.s $f5, area+48
        li $t6, -15
        l.s $f6, area+52
        li $t7, 32767
        l.s $f7, area+56
        li $zero, 1301262485
        l.s $f8, area+60
again:
l0:     l.s $f2, area+0
l1:     li $t3, 0
l2:     sgtu $t4, $t4, $t2
l3:     movz.d $f0, $f0, $t5
l4:     l.s $f3, 32792($gp)
l5:     li $t4, 32767
l6:     blt $t0, $t7, l9
l7:     bc1f l10
l8:     subi $t6, $t2, 455198623
l9:     c.lt.d $f4, $f2
l10:    div $t0, $t6
l11:    ble $t0, 1541724227, l14
l12:    rol $zero, $t7, $t5
l13:    addi $t6, $t6, 14638
l14:    subi $t0, $t1, 32
l15:    c.lt.d 2, $f2, $f6
l16:    tltiu $t3, -32380
l17:    addiu $t1, $t2, 32767
l18:    l.s $f2, 268501008
l19:    tlt $t1, $t1
l20:    c.lt.d $f4, $f0
l21:    rem $t2, $t1, $t5
l22:    movn.d $f4, $f4, $t2
l23:    tltiu $t0, 32
l24:    tgei $t5, 1
l25:    bc1t 0, l28
l26:    cvt.d.s $f0, $f2
l27:    mtlo $t2
l28:    srav $t1, $t1, $t6
l29:    mtc1 $t7, $f7
l30:    bgt $t3, $t5, l33
l31:    ulw $t0, area+4
l32:    addiu $t2, $t0, -40
l33:    sh $t3, area+62
l34:    sc $t6, 32($s0)
l35:    mflo $t5
l36:    addiu $t4, $t5, -8908
l37:    bc1t l40
l38:    ceil.w.s $f2, $f7
l39:    tlt $t7, $t2
l40:    trunc.w.s $f1, $f6
l41:    tgeu $t5, $t3
l42:    mtc1 $t5, $f1
l43:    subi $t1, $zero, -540009769
l44:    s.s $f7, area+56
l45:    tlti $t3, 29
l46:    s.s $f0, 32786($gp)
l47:    li $t4, -76
l48:    bgtz $t5, l51
l49:    movn.s $f7, $f5, $t3
l50:    tne $t7, $zero
l51:    bleu $t4, 687065637, l54
l52:    bc1t 7, l55
l53:    mov.s $f7, $f6
l54:    mtc1 $t3, $f2
l55:    li $t1, 52
l56:    cvt.w.s $f3, $f0
l57:    addi $t0, $t1, 146548057
l58:    sc $t1, area
l59:    mfhi $t6
l60:    sub.d $f2, $f0, $f0
l61:    lhu $t4, 60($s0)
l62:    slt $t3, $t0, $t0
l63:    li $t4, -842408857
l64:    cvt.s.d $f6, $f4
l65:    negu $t6, $t0
l66:    movn.d $f6, $f4, $t4
l67:    li $t1, 1
l68:    lh $t2, 48($s0)
l69:    cvt.w.s $f0, $f4
l70:    tne $t3, $t3
l71:    sub.d $f6, $f2, $f4
l72:    ll $t3, area+5
l73:    cvt.s.d $f6, $f2
l74:    jal nested
l75:    usw $t5, 24($s0)
l76:    ceil.w.d $f4, $f4
l77:    jal leaf
l78:    sgeu $zero, $t7, 1346893096
l79:    swl $t2, 50($s0)
l80:    movz $t4, $t1, $t3
l81:    div.s $f3, $f6, $f5
l82:    lwr $t1, ($s0)
l83:    sra $t6, $t2, 19
l84:    divu $t5, $t3
l85:    sqrt.d $f4, $f0
l86:    jal nested
l87:    bc1t 2, l90
l88:    movt.d $f0, $f2
l89:    cvt.s.w $f2, $f3
l90:    rol $zero, $t5, 16
l91:    bgez $zero, l94
l92:    blez $t4, l95
l93:    movz.d $f6, $f4, $t0
l94:    la $t0, 36($s0)
l95:    addiu $t4, $t7, -1
l96:    rol $t7, $t3, $t3
l97:    tnei $t2, -89
l98:    c.lt.d $f0, $f2
l99:    c.lt.d $f4, $f6
l100:   li $t0, -66
l101:   addiu $t2, $zero, -31276
l102:   teqi $t0, 31
l103:   tltiu $t4, -1
l104:   bnez $t4, l107
l105:   tlt $zero, $t6
l106:   add.s $f1, $f0, $f0
l107:   msubu $t2, $t7
l108:   movn.s $f7, $f7, $t1
l109:   addiu $t3, $t3, 9
l110:   teqi $t4, 25158
l111:   cvt.d.s $f0, $f0
l112:   remu $t6, $zero, $zero
l113:   movf.s $f5, $f7
l114:   jal nested
l115:   teqi $t3, -23
l116:   lw $t2, ($s0)
l117:   teqi $t5, -9412
l118:   nor $t6, $t6, $t3
l119:   movz.d $f6, $f0, $t3
l120:   jal leaf
l121:   msubu $t3, $t7
l122:   movn.d $f0, $f0, $zero
l123:   li $t4, -31
l124:   xori $t6, $t0, 65535
l125:   maddu $t4, $t7
l126:   lbu $t2, 48($s0)
l127:   round.w.s $f7, $f2
l128:   cvt.w.s $f0, $f1
l129:   cvt.s.w $f7, $f6
l130:   div.d $f2, $f0, $f6
l131:   ceil.w.d $f0, $f6
l132:   divu $t5, $zero
l133:   mfc1 $t3, $f4
l134:   add.s $f5, $f7, $f6
l135:   bgez $t0, l138
l136:   subiu $t7, $t6, -28
l137:   cvt.w.s $f5, $f5
l138:   movf.s $f4, $f2
l139:   movz.s $f2, $f4, $t4
l140:   mthi $t0
l141:   movn $t6, $t0, $zero
l142:   movz.s $f2, $f6, $t4
l143:   slti $t0, $t4, -18
l144:   bc1f l147
l145:   floor.w.s $f4, $f3
l146:   li $t6, 32
l147:   bc1f 5, l150
l148:   trunc.w.s $f6, $f6
l149:   sgtu $t4, $t6, -2147483648
l150:   mfhi $t0
l151:   lwl $t2, 24($s0)
l152:   lh $t1, area+0
l153:   beq $t1, -2004505532, l156
l154:   addi $t1, $t2, -3
l155:   li $t5, 2
l156:   rol $t4, $t4, 5
l157:   tltiu $t7, -1
l158:   mulo $t0, $t1, $t3
l159:   rol $zero, $t0, 7
l160:   movz.d $f6, $f6, $t4
l161:   lbu $t0, ($s0)
l162:   addiu $t3, $zero, -32768
l163:   sw $t4, 32824($gp)
l164:   mfc1 $t2, $f4
l165:   cvt.d.w $f0, $f6
l166:   addiu $t5, $t6, 32
l167:   floor.w.d $f0, $f0
l168:   mfhi $t0
l169:   and $t4, $t1, $t4
l170:   li $t7, 440297900
l171:   bc1t 0, l174
l172:   bne $t0, -1383447265, l175
l173:   jal leaf
l174:   l.d $f4, 32($s0)
l175:   mtc1 $t1, $f4
l176:   sc $t7, 32792($gp)
l177:   bge $t6, $t7, l180
l178:   sub $t4, $t3, 38
l179:   subi $t1, $t0, 65535
l180:   movn.d $f0, $f2, $t4
l181:   mflo $t5
l182:   c.le.d 5, $f6, $f2
l183:   sub.d $f0, $f0, $f0
l184:   round.w.d $f2, $f2
l185:   srlv $t0, $t0, $t4
l186:   slti $t7, $t4, 14703
l187:   lwr $t2, 32784($gp)
l188:   bc1f l191
l189:   sltiu $t1, $t3, -32768
l190:   li $t2, -587780045
l191:   ror $t4, $t1, $t5
l192:   movn.s $f7, $f0, $t6
l193:   tgeu $zero, $t1
l194:   clo $t2, $t2
l195:   mult $t4, $t0
l196:   tnei $t7, -14605
l197:   clz $zero, $t5
l198:   div $t2, $t3
l199:   la $t7, 268501052
l200:   tge $t6, $t4
l201:   jal leaf
l202:   l.s $f0, 32($s0)
l203:   mfc1 $t0, $f1
l204:   sub.s $f3, $f0, $f4
l205:   div $t1, $t2, $t4
l206:   mult $t2, $t7
l207:   bc1f 3, l210
l208:   tltiu $t2, -23304
l209:   li $t6, 1983991370
l210:   movz.s $f6, $f6, $t3
l211:   madd $t2, $t5
l212:   ceil.w.d $f4, $f6
l213:   bgeu $t5, $t2, l216
l214:   bgt $t2, 841649463, l217
l215:   bc1t 7, l218
l216:   round.w.s $f5, $f2
l217:   sltiu $t3, $t6, -32768
l218:   mtc1 $zero, $f4
l219:   xori $t4, $t2, -444381635
l220:   bc1t l223
l221:   srl $t4, $t3, 7
l222:   trunc.w.d $f4, $f6
l223:   li $t3, 57
l224:   cvt.d.s $f6, $f6
l225:   rol $t5, $t3, $t1
l226:   blez $t2, l229
l227:   negu $t1, $t0
l228:   mthi $t1
l229:   lw $t6, 32785($gp)
l230:   movn.d $f6, $f4, $t2
l231:   s.s $f7, area+40
l232:   s.d $f4, 16($s0)
l233:   sub.s $f0, $f3, $f3
l234:   mfc1 $t4, $f6
l235:   c.lt.s $f4, $f3
l236:   movf.s $f4, $f1
l237:   mflo $t2
l238:   mtlo $t3
l239:   subiu $zero, $t5, -995353013
l240:   srl $t2, $zero, 17
l241:   ulw $t0, 32816($gp)
l242:   sc $t7, area
l243:   movn.s $f7, $f1, $zero
l244:   subiu $t2, $t5, -32768
l245:   mul $zero, $t5, -1
l246:   mtlo $t7
l247:   l.s $f7, 268501032
l248:   mov.s $f6, $f7
l249:   div $t2, $t6
l250:   round.w.s $f2, $f0
l251:   div.d $f6, $f0, $f2
l252:   l.s $f4, area
l253:   li $zero, 53
l254:   beq $t2, -693738846, l257
l255:   bne $t3, $t6, l258
l256:   addi $t3, $t0, -1
l257:   sgeu $t5, $t3, $t0
l258:   subi $t4, $zero, -3
l259:   c.eq.d $f0, $f4
l260:   abs.s $f1, $f5
l261:   movn.d $f2, $f6, $t2
l262:   s.d $f2, 268501028
l263:   addu $t4, $t2, 65535
l264:   bc1f l267
l265:   jal leaf
l266:   tgeiu $t5, 2
l267:   mtc1 $t0, $f5
l268:   jal nested
l269:   bc1f 5, l272
l270:   sh $t3, area+48
l271:   mtlo $t0
l272:   la $t1, 32796($gp)
l273:   movt.d $f6, $f4
l274:   mthi $t0
l275:   blez $t2, l278
l276:   bltz $t5, l279
l277:   movn.d $f6, $f0, $t3
l278:   mulou $zero, $zero, $t2
l279:   ror $t4, $t0, 31
l280:   movz.d $f6, $f4, $t5
l281:   s.d $f4, 32776($gp)
l282:   div $t4, $zero, $t2
l283:   addi $t3, $t6, 2147483647
l284:   tgeiu $t6, 14036
l285:   rol $t0, $t1, 10
l286:   s.s $f6, 25($s0)
l287:   neg.d $f0, $f2
l288:   xor $t5, $t2, $t3
l289:   mulu $t5, $zero, 32767
l290:   bc1f 3, l293
l291:   bc1f l294
l292:   sle $t2, $t3, $t2
l293:   bltu $t0, $t7, l296
l294:   c.eq.d 3, $f2, $f6
l295:   bgez $t6, l298
l296:   addi $t6, $t2, 16100
l297:   mult $t6, $t2
l298:   add.s $f0, $f6, $f2
l299:   tltiu $zero, 1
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
