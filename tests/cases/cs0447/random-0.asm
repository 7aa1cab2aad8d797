# Generated from seed 0.
        .data
area:   .word 41, 2001118559, 39, -88, 2147483647, 9, 65, -277341059
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        .globl main
main:
        la $s0, area
        li $s7, 3
        li t0, 60
        l.s f0, area+28
        li t1, 662675976
        l.s f1, area+32
        li t2, 76
        l.s f2, area+36
        li t3, -985464078
        l.s f3, area+40
        li t4, 4
        l.s f4, area+44
        li t5, -30
        l.s f5, area+48
        li t6, 65535
        l.s f6, area+52
        li t7, 28
        l.s f7, area+56
        li $zero, -1
        l.s f8, area+60
again:
l0:     s.s f4, 32800($gp)
l1:     floor.w.s f0, f4
l2:     cvt.w.s f7, f4
l3:     mtc1 t6, f4
l4:     blez t6, l7
l5:     li t3, 1723585294
l6:     mfhi $zero
l7:     sne t5, t3, t3
l8:     add.s f3, f3, f3
l9:     movz.s f4, f0, t2
l10:    bltz $zero, l13
l11:    maddu t5, t2
l12:    sra t0, t3, 31
l13:    ori t5, t5, 1896065785
l14:    movz.s f5, f7, t1
l15:    ror $zero, t5, t3
l16:    andi t6, t7, 1
l17:    mfhi t0
l18:    jal leaf
l19:    floor.w.d f4, f0
l20:    ceil.w.d f4, f4
l21:    nor t6, t6, t7
l22:    sgtu t3, t3, t3
l23:    li t0, -3
l24:    li t3, -343607799
l25:    bc1f l28
l26:    bnez $zero, l29
l27:    li t1, 31
l28:    l.s f6, area+60
l29:    mfc1 t5, f1
l30:    lh t5, 32768($gp)
l31:    mflo $zero
l32:    s.d f0, area
l33:    jal nested
l34:    mul t7, t0, -2147483648
l35:    movz.s f2, f4, t7
l36:    slti t4, t1, 31
l37:    ulw t6, area+8
l38:    mul.s f2, f1, f1
l39:    not t4, t3
l40:    li t4, 2022630323
l41:    slti t5, t1, 13141
l42:    addiu t5, t1, 67
l43:    c.le.s 6, f2, f0
l44:    mthi t2
l45:    round.w.d f0, f6
l46:    jal leaf
l47:    beqz t1, l50
l48:    c.eq.s f1, f3
l49:    mfc1 t3, f7
l50:    msub $zero, t0
l51:    nor t5, t1, t1
l52:    tnei t6, -13547
l53:    tlt t1, t6
l54:    tlti t7, -27
l55:    add.s f1, f1, f6
l56:    jal leaf
l57:    bleu t3, 787036495, l60
l58:    srav $zero, t0, t5
l59:    s.d f6, 20($s0)
l60:    bc1t l63
l61:    s.s f1, 56($s0)
l62:    ror $zero, t0, 18
l63:    lwl t3, 24($s0)
l64:    cvt.s.d f4, f0
l65:    l.s f2, area+52
l66:    abs t2, t5
l67:    cvt.s.w f4, f3
l68:    lwl $zero, area+16
l69:    c.le.d 6, f4, f6
l70:    l.s f3, area+36
l71:    mflo t1
l72:    bgtz t2, l75
l73:    seq t3, t3, t5
l74:    mulu t6, t4, 632009713
l75:    c.eq.s 6, f6, f6
l76:    sleu t6, t7, t6
l77:    mul.s f7, f2, f1
l78:    srlv t3, t7, t5
l79:    sra t2, t1, 22
l80:    addi t4, t2, 14424
l81:    cvt.d.s f4, f6
l82:    movz.s f5, f1, t4
l83:    mul.s f4, f2, f1
l84:    s.s f5, area+38
l85:    movz.d f6, f6, t1
l86:    mthi t5
l87:    tnei t0, 0
l88:    jal leaf
l89:    mtc1 t1, f0
l90:    srlv t0, t5, t1
l91:    abs.d f0, f4
l92:    round.w.s f4, f2
l93:    sub.s f4, f1, f7
l94:    clo $zero, t5
l95:    cvt.w.d f2, f6
l96:    cvt.d.w f0, f2
l97:    sle $zero, t5, -32768
l98:    ceil.w.s f6, f5
l99:    lwl t2, 44($s0)
l100:   tlti t6, -18
l101:   ceil.w.s f4, f7
l102:   mul.s f2, f6, f2
l103:   abs.s f0, f2
l104:   li t6, 32
l105:   lwl t3, area+13
l106:   addi t2, t5, 2147483647
l107:   addi t7, t0, 29716
l108:   addi $zero, t4, -2147483648
l109:   sgt t1, t1, -31
l110:   sd t6, 16($s0)
l111:   li t0, 232661811
l112:   or t1, t5, t6
l113:   mov.d f2, f6
l114:   bltz t5, l117
l115:   tgei t5, -17240
l116:   subu t0, t6, t1
l117:   ld t1, area+60
l118:   sc $zero, ($s0)
l119:   movt t2, t0
l120:   tltiu $zero, 24281
l121:   blez t7, l124
l122:   sc $zero, 60($s0)
l123:   rol t2, t3, 17
l124:   bc1f 3, l127
l125:   sra t1, t1, 16
l126:   srl t4, t1, 21
l127:   tlti t2, 21
l128:   neg.d f4, f2
l129:   round.w.d f0, f0
l130:   li t3, 2
l131:   sub.d f6, f0, f0
l132:   swr t5, 32($s0)
l133:   c.eq.d 5, f6, f2
l134:   jal nested
l135:   teqi t3, -6471
l136:   mfhi t0
l137:   move $zero, $zero
l138:   mtc1 t7, f5
l139:   cvt.d.w f6, f2
l140:   slti t6, t1, -3549
l141:   addiu t7, t0, 31
l142:   jal nested
l143:   mthi t7
l144:   l.s f6, area+12
l145:   mtlo t0
l146:   sllv t3, $zero, t0
l147:   jal nested
l148:   jal leaf
l149:   tgeiu t5, 24237
l150:   bc1t l153
l151:   cvt.s.w f1, f6
l152:   mul t4, t0, -61
l153:   bc1f l156
l154:   rol t0, t7, t4
l155:   ulw t3, area+60
l156:   tgeiu $zero, 22246
l157:   cvt.d.s f0, f2
l158:   addi t1, t2, -2017
l159:   la t6, area+32
l160:   sne t7, t4, t0
l161:   divu t0, t1, t6
l162:   bgt $zero, t7, l165
l163:   mfc1 t0, f1
l164:   li t2, 33
l165:   mflo t3
l166:   bgtz t1, l169
l167:   addi t6, $zero, 2147483647
l168:   div $zero, t4
l169:   sne t1, t3, t4
l170:   movf t4, t2
l171:   l.d f4, area+36
l172:   jal leaf
l173:   sltiu t1, t0, 11
l174:   sh t1, 56($s0)
l175:   jal nested
l176:   mtc1 t4, f6
l177:   srav t6, t1, $zero
l178:   mtlo t5
l179:   ceil.w.s f5, f1
l180:   li t2, 669627421
l181:   beqz t4, l184
l182:   movz.d f6, f4, t7
l183:   srl t6, t5, 26
l184:   lwl t6, ($s0)
l185:   trunc.w.d f6, f4
l186:   mtc1 t4, f7
l187:   beqz t5, l190
l188:   sub.d f2, f0, f6
l189:   s.s f0, area
l190:   addiu t6, t5, -48
l191:   sgt t0, t3, t4
l192:   neg.d f4, f0
l193:   cvt.w.d f2, f0
l194:   c.eq.s 4, f0, f6
l195:   li t3, 2120581762
l196:   cvt.d.s f4, f0
l197:   beqz t5, l200
l198:   ush t2, 41($s0)
l199:   round.w.s f5, f1
l200:   teqi $zero, 1
l201:   l.s f0, area+24
l202:   sub.s f3, f6, f6
l203:   add.d f4, f4, f2
l204:   ulw t4, area+56
l205:   c.lt.s 3, f7, f5
l206:   bgtz t3, l209
l207:   ceil.w.d f0, f4
l208:   bge t7, $zero, l211
l209:   movz.s f2, f1, t3
l210:   cvt.d.w f4, f0
l211:   sc t5, area+52
l212:   mfhi t2
l213:   beq t5, t6, l216
l214:   mthi $zero
l215:   ror t7, t6, 15
l216:   round.w.s f3, f0
l217:   c.lt.d 7, f4, f4
l218:   divu $zero, t4, t6
l219:   bc1f 7, l222
l220:   bleu t1, 0, l223
l221:   jal nested
l222:   lh t5, 7($s0)
l223:   divu t5, t4, -509908230
l224:   movz.s f1, f3, t2
l225:   bnez t3, l228
l226:   s.s f7, 20($s0)
l227:   s.d f2, ($s0)
l228:   movf.s f6, f3
l229:   lw t7, 32808($gp)
l230:   li t3, 524341154
l231:   trunc.w.d f2, f4
l232:   cvt.w.s f7, f6
l233:   li $zero, 435336670
l234:   jal nested
l235:   clo t6, t1
l236:   cvt.w.s f1, f0
l237:   mul.s f5, f3, f7
l238:   cvt.d.s f6, f4
l239:   tnei t7, -17927
l240:   and t3, t7, t3
l241:   move t0, t7
l242:   movf t4, t1
l243:   c.eq.d f6, f4
l244:   slt t3, t7, $zero
l245:   clz t4, t5
l246:   movn.d f2, f6, t6
l247:   movz.d f4, f6, t0
l248:   addi $zero, t5, -50
l249:   ror t4, t0, t1
l250:   tgei t7, -5381
l251:   clo t2, t2
l252:   lhu t3, area+24
l253:   ll t3, area
l254:   mult t7, t4
l255:   neg.d f4, f0
l256:   li t2, -1622835511
l257:   movn.s f6, f0, t4
l258:   movn.s f2, f4, t2
l259:   sb t1, 45($s0)
l260:   subi t0, t5, -1
l261:   c.eq.s f5, f3
l262:   cvt.w.s f2, f3
l263:   mfc1 t1, f7
l264:   nor t0, $zero, t7
l265:   and t7, $zero, t5
l266:   mflo t7
l267:   not t1, t3
l268:   round.w.s f4, f4
l269:   l.s f1, area+48
l270:   bnez t1, l273
l271:   addi t7, t5, 1
l272:   sub.d f0, f0, f2
l273:   rol t2, t0, $zero
l274:   mulou t4, t1, 32
l275:   subiu t7, t5, 0
l276:   trunc.w.d f2, f4
l277:   beq $zero, t2, l280
l278:   round.w.s f6, f0
l279:   beq t5, 1710468722, l282
l280:   madd $zero, t6
l281:   ush t1, 268501032
l282:   li t4, -2147483648
l283:   li t6, 0
l284:   mov.s f6, f7
l285:   li t0, 184455683
l286:   srlv t5, t5, t6
l287:   sub t4, t4, 655945749
l288:   c.eq.s f4, f6
l289:   beqz t2, l292
l290:   movf $zero, $zero
l291:   sgeu $zero, t4, 48
l292:   mflo t2
l293:   jal leaf
l294:   c.eq.s 7, f5, f4
l295:   cvt.s.d f0, f0
l296:   lw t7, 32($s0)
l297:   bc1t l300
l298:   bgtu t0, t7, l300
l299:   c.le.s f3, f2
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
        xor $s6, $s6, t0
        addu $s6, $s6, t1
        xor $s6, $s6, t2
        addu $s6, $s6, t3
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
        sw t0, 80($s0)
        s.s f0, 84($s0)
        sw t1, 88($s0)
        s.s f1, 92($s0)
        sw t2, 96($s0)
        s.s f2, 100($s0)
        sw t3, 104($s0)
        s.s f3, 108($s0)
        sw t4, 112($s0)
        s.s f4, 116($s0)
        sw t5, 120($s0)
        s.s f5, 124($s0)
        sw t6, 128($s0)
        s.s f6, 132($s0)
        sw t7, 136($s0)
        s.s f7, 140($s0)
        sw $zero, 144($s0)
        s.s f8, 148($s0)
        jr $ra
