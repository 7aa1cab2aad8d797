# Generated from seed 0.
        .data
area:   .word 41, 2001118559, 39, -88, 2147483647, 9, 65, -277341059
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, 60
        l.s $f0, area+28
        li $t1, 662675976
        l.s $f1, area+32
        li $t2, 76
        l.s $f2, area+36
        li $t3, -985464078
        l.s $f3, area+40
        li $t4, 4
        l.s $f4, area+44
        li $t5, -30
        l.s $f5, area+48
        li $t6, 65535
        l.s $f6, area+52
        li $t7, 28
        l.s $f7, area+56
        li $zero, -1
        l.s $f8, area+60
again:
l0:     s.s $f4, 32800($gp)
l1:     floor.w.s $f0, $f4
l2:     cvt.w.s $f7, $f4
l3:     mtc1 $t6, $f4
l4:     blez $t6, l7
l5:     li $t3, 1723585294
l6:     mfhi $zero
l7:     sne $t5, $t3, $t3
l8:     add.s $f3, $f3, $f3
l9:     movz.s $f4, $f0, $t2
l10:    bltz $zero, l13
l11:    maddu $t5, $t2
l12:    sra $t0, $t3, 31
l13:    ori $t5, $t5, 1896065785
l14:    movz.s $f5, $f7, $t1
l15:    ror $zero, $t5, $t3
l16:    andi $t6, $t7, 1
l17:    mfhi $t0
l18:    jal leaf
l19:    floor.w.d $f4, $f0
l20:    ceil.w.d $f4, $f4
l21:    nor $t6, $t6, $t7
l22:    sgtu $t3, $t3, $t3
l23:    li $t0, -3
l24:    li $t3, -343607799
l25:    bc1f l28
l26:    bnez $zero, l29
l27:    li $t1, 31
l28:    l.s $f6, 268501048
l29:    bc1f l32
l30:    lh $t5, 32768($gp)
l31:    mflo $zero
l32:    s.d $f0, area
l33:    jal nested
l34:    mul $t7, $t0, -2147483648
l35:    movz.s $f2, $f4, $t7
l36:    slti $t4, $t1, 31
l37:    ulw $t6, area+8
l38:    trunc.w.s $f1, $f2
l39:    addi $t3, $t3, -24881
l40:    bleu $t1, $t0, l43
l41:    sra $t6, $t4, 5
l42:    cvt.d.w $f0, $f4
l43:    floor.w.s $f5, $f6
l44:    teqi $t6, -11779
l45:    round.w.d $f0, $f6
l46:    jal leaf
l47:    beqz $t1, l50
l48:    c.eq.s $f1, $f3
l49:    mfc1 $t3, $f7
l50:    msub $zero, $t0
l51:    nor $t5, $t1, $t1
l52:    tnei $t6, -13547
l53:    tlt $t1, $t6
l54:    tlti $t7, -27
l55:    add.s $f1, $f1, $f6
l56:    jal leaf
l57:    bleu $t3, 787036495, l60
l58:    srav $zero, $t0, $t5
l59:    s.d $f6, 20($s0)
l60:    bc1t l63
l61:    s.s $f1, 56($s0)
l62:    ror $zero, $t0, 18
l63:    lwl $t3, 24($s0)
l64:    cvt.s.d $f4, $f0
l65:    l.s $f2, 32823($gp)
l66:    sne $t6, $t0, 32768
l67:    lwr $t1, 60($s0)
l68:    tlt $t6, $t7
l69:    bltz $t2, l72
l70:    trunc.w.d $f2, $f2
l71:    slti $t5, $t2, 0
l72:    seq $t3, $t5, $t0
l73:    li $t4, 632009713
l74:    c.eq.s 6, $f6, $f6
l75:    sleu $t6, $t7, $t6
l76:    mul.s $f7, $f2, $f1
l77:    srlv $t3, $t7, $t5
l78:    sra $t2, $t1, 22
l79:    addi $t4, $t2, 14424
l80:    cvt.d.s $f4, $f6
l81:    movz.s $f5, $f1, $t4
l82:    mul.s $f4, $f2, $f1
l83:    s.s $f5, area+38
l84:    movz.d $f6, $f6, $t1
l85:    mthi $t5
l86:    tnei $t0, 0
l87:    jal leaf
l88:    mtc1 $t1, $f0
l89:    srlv $t0, $t5, $t1
l90:    abs.d $f0, $f4
l91:    round.w.s $f4, $f2
l92:    sub.s $f4, $f1, $f7
l93:    clo $zero, $t5
l94:    cvt.w.d $f2, $f6
l95:    cvt.d.w $f0, $f2
l96:    sle $zero, $t5, -32768
l97:    ceil.w.s $f6, $f5
l98:    lwl $t2, 44($s0)
l99:    tlti $t6, -18
l100:   ceil.w.s $f4, $f7
l101:   mul.s $f2, $f6, $f2
l102:   abs.s $f0, $f2
l103:   li $t6, 32
l104:   lwl $t3, area+13
l105:   addi $t2, $t5, 2147483647
l106:   addi $t7, $t0, 29716
l107:   addi $zero, $t4, -2147483648
l108:   sgt $t1, $t1, -31
l109:   sd $t6, 16($s0)
l110:   li $t0, 232661811
l111:   or $t1, $t5, $t6
l112:   mov.d $f2, $f6
l113:   bltz $t5, l116
l114:   tgei $t5, -17240
l115:   subu $t0, $t6, $t1
l116:   ld $t1, 60($s0)
l117:   movt.d $f0, $f0
l118:   movt $t2, $t0
l119:   tltiu $zero, 24281
l120:   blez $t7, l123
l121:   sc $zero, 60($s0)
l122:   rol $t2, $t3, 17
l123:   bc1f 3, l126
l124:   sra $t1, $t1, 16
l125:   srl $t4, $t1, 21
l126:   tlti $t2, 21
l127:   neg.d $f4, $f2
l128:   round.w.d $f0, $f0
l129:   li $t3, 2
l130:   sub.d $f6, $f0, $f0
l131:   swr $t5, 32($s0)
l132:   c.eq.d 5, $f6, $f2
l133:   jal nested
l134:   teqi $t3, -6471
l135:   mfhi $t0
l136:   move $zero, $zero
l137:   mtc1 $t7, $f5
l138:   cvt.d.w $f6, $f2
l139:   slti $t6, $t1, -3549
l140:   addiu $t7, $t0, 31
l141:   jal nested
l142:   mthi $t7
l143:   l.s $f6, 12($s0)
l144:   movn.s $f4, $f2, $t3
l145:   movn.s $f1, $f6, $t5
l146:   mul $t4, $zero, $t5
l147:   l.d $f0, ($s0)
l148:   lhu $t0, 32792($gp)
l149:   sgtu $t5, $t7, $t0
l150:   rol $t0, $t7, $t4
l151:   ulw $t3, 32828($gp)
l152:   remu $t3, $t6, -66
l153:   sgtu $t6, $t0, $t1
l154:   movt $t4, $zero
l155:   mthi $t0
l156:   subi $t4, $t0, 65535
l157:   mfhi $t6
l158:   bgt $zero, $t7, l161
l159:   mfc1 $t0, $f1
l160:   li $t2, 33
l161:   mflo $t3
l162:   bgtz $t1, l165
l163:   addi $t6, $zero, 2147483647
l164:   div $zero, $t4
l165:   sne $t1, $t3, $t4
l166:   movf $t4, $t2
l167:   l.d $f4, area
l168:   lh $t7, 268501000
l169:   bge $t0, $t1, l172
l170:   movn.s $f5, $f3, $t4
l171:   mtc1 $t4, $f6
l172:   srav $t6, $t1, $zero
l173:   mtlo $t5
l174:   ceil.w.s $f5, $f1
l175:   li $t2, 669627421
l176:   beqz $t4, l179
l177:   movz.d $f6, $f4, $t7
l178:   srl $t6, $t5, 26
l179:   lwl $t6, ($s0)
l180:   trunc.w.d $f6, $f4
l181:   mtc1 $t4, $f7
l182:   beqz $t5, l185
l183:   sub.d $f2, $f0, $f6
l184:   s.s $f0, area
l185:   addiu $t6, $t5, -48
l186:   sgt $t0, $t3, $t4
l187:   neg.d $f4, $f0
l188:   cvt.w.d $f2, $f0
l189:   c.eq.s 4, $f0, $f6
l190:   li $t3, 2120581762
l191:   cvt.d.s $f4, $f0
l192:   beqz $t5, l195
l193:   ush $t2, 41($s0)
l194:   round.w.s $f5, $f1
l195:   teqi $zero, 1
l196:   l.s $f0, area
l197:   sltiu $t6, $t6, -71
l198:   bgtz $t4, l201
l199:   jal nested
l200:   mtc1 $zero, $f3
l201:   l.d $f4, 52($s0)
l202:   div.d $f4, $f4, $f2
l203:   ush $zero, area+23
l204:   srl $t2, $t0, 22
l205:   sgtu $t1, $t5, 639041617
l206:   tgei $t5, 32767
l207:   subu $t6, $t3, 14
l208:   mfc1 $t5, $f6
l209:   div.s $f0, $f7, $f3
l210:   sle $t4, $zero, 41
l211:   divu $zero, $t4, $t6
l212:   bc1f 7, l215
l213:   bleu $t1, 0, l216
l214:   jal nested
l215:   lh $t5, 7($s0)
l216:   divu $t5, $t4, -509908230
l217:   movz.s $f1, $f3, $t2
l218:   bnez $t3, l221
l219:   s.s $f7, 20($s0)
l220:   s.d $f2, ($s0)
l221:   movf.s $f6, $f3
l222:   lw $t7, 32808($gp)
l223:   li $t3, 524341154
l224:   trunc.w.d $f2, $f4
l225:   cvt.w.s $f7, $f6
l226:   li $zero, 435336670
l227:   jal nested
l228:   clo $t6, $t1
l229:   cvt.w.s $f1, $f0
l230:   mul.s $f5, $f3, $f7
l231:   cvt.d.s $f6, $f4
l232:   tnei $t7, -17927
l233:   and $t3, $t7, $t3
l234:   move $t0, $t7
l235:   movf $t4, $t1
l236:   c.eq.d $f6, $f4
l237:   slt $t3, $t7, $zero
l238:   clz $t4, $t5
l239:   movn.d $f2, $f6, $t6
l240:   movz.d $f4, $f6, $t0
l241:   addi $zero, $t5, -50
l242:   ror $t4, $t0, $t1
l243:   tgei $t7, -5381
l244:   clo $t2, $t2
l245:   lhu $t3, area+24
l246:   ll $t3, area
l247:   mult $t7, $t4
l248:   neg.d $f4, $f0
l249:   li $t2, -1622835511
l250:   movn.s $f6, $f0, $t4
l251:   movn.s $f2, $f4, $t2
l252:   sb $t1, 45($s0)
l253:   subi $t0, $t5, -1
l254:   c.eq.s $f5, $f3
l255:   cvt.w.s $f2, $f3
l256:   mfc1 $t1, $f7
l257:   nor $t0, $zero, $t7
l258:   and $t7, $zero, $t5
l259:   mflo $t7
l260:   not $t1, $t3
l261:   round.w.s $f4, $f4
l262:   l.s $f1, area
l263:   not $t5, $t0
l264:   cvt.d.s $f0, $f4
l265:   jal leaf
l266:   sltiu $zero, $t2, 0
l267:   mfc1 $t6, $f4
l268:   slti $t1, $t4, 70
l269:   bc1t l272
l270:   trunc.w.d $f2, $f4
l271:   beq $zero, $t2, l274
l272:   round.w.s $f6, $f0
l273:   beq $t5, 1710468722, l276
l274:   madd $zero, $t6
l275:   ush $t1, 268501032
l276:   li $t4, -2147483648
l277:   li $t6, 0
l278:   mov.s $f6, $f7
l279:   li $t0, 184455683
l280:   srlv $t5, $t5, $t6
l281:   sub $t4, $t4, 655945749
l282:   c.eq.s $f4, $f6
l283:   beqz $t2, l286
l284:   movf $zero, $zero
l285:   sgeu $zero, $t4, 48
l286:   mflo $t2
l287:   jal leaf
l288:   c.eq.s 7, $f5, $f4
l289:   cvt.s.d $f0, $f0
l290:   lw $t7, 32($s0)
l291:   bc1t l294
l292:   bgtu $t0, $t7, l295
l293:   c.le.s $f3, $f2
l294:   div.s $f5, $f2, $f5
l295:   cvt.d.w $f4, $f6
l296:   srl $t4, $zero, 11
l297:   slt $t6, $t3, $t3
l298:   c.eq.s $f6, $f0
l299:   tgei $t2, 0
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
