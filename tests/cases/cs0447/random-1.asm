# Generated from seed 1.
        .data
area:   .word -20, 345245400, 32768, -57, 1218441811, -1242919626, -8, 655638338
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        .globl main
main:
        la $s0, area
        li $s7, 3
        li t0, 2147483647
        l.s f0, area+28
        li t1, -32768
        l.s f1, area+32
        li t2, 32
        l.s f2, area+36
        li t3, -1815872930
        l.s f3, area+40
        li t4, 427175397
        l.s f4, area+44
        li t5, 1133517323
        l.s f5, area+48
        li t6, -10
        l.s f6, area+52
        li t7, -44
        l.s f7, area+56
        li $zero, -2147483648
        l.s f8, area+60
again:
l0:     div.d f6, f2, f0
l1:     sgt t4, t1, t3
l2:     mfc1 t0, f2
l3:     addiu t7, t2, 1
l4:     addi $zero, t1, 1095908836
l5:     or t0, t6, t4
l6:     sub.s f3, f7, f7
l7:     addiu t4, t7, -1798106729
l8:     rem t3, t5, 53
l9:     mfc1 t6, f5
l10:    sltiu t2, t5, 20
l11:    mtc1 t5, f7
l12:    s.d f6, area+56
l13:    usw t3, 32800($gp)
l14:    s.s f5, 44($s0)
l15:    sgtu t6, t3, t7
l16:    mthi t2
l17:    clo t0, t2
l18:    rem t5, t7, t1
l19:    mthi t3
l20:    mfc1 $zero, f5
l21:    beq t1, -2147483648, l24
l22:    clz $zero, t3
l23:    ld t6, area+44
l24:    sgt t1, $zero, -2147483648
l25:    jal leaf
l26:    remu t1, t5, t3
l27:    sub.d f6, f6, f0
l28:    abs.d f2, f4
l29:    c.le.s f3, f5
l30:    jal nested
l31:    mult t7, t5
l32:    sc t4, 20($s0)
l33:    li t7, -1649406174
l34:    l.d f4, area+40
l35:    li t7, 1593387270
l36:    li t0, 81
l37:    mfhi t1
l38:    mtlo $zero
l39:    remu t4, t2, $zero
l40:    tge $zero, t6
l41:    sw t7, 0($s0)
l42:    swr t0, 32816($gp)
l43:    addiu t7, t4, 27161
l44:    bnez t7, l47
l45:    movz.d f6, f4, t7
l46:    c.eq.d 5, f2, f2
l47:    bnez t7, l50
l48:    movt.d f4, f2
l49:    sgeu t1, t4, 13
l50:    bltz t0, l53
l51:    move t4, t1
l52:    rol t0, t3, 13
l53:    tgeu t4, $zero
l54:    sgt t5, t3, $zero
l55:    slti t3, t4, 8
l56:    sc t5, area+56
l57:    c.le.d f2, f0
l58:    jal leaf
l59:    bc1t 4, l62
l60:    cvt.w.s f1, f4
l61:    bc1t l64
l62:    sleu t4, t1, t0
l63:    bc1f 0, l66
l64:    bleu t6, t1, l67
l65:    bgtz $zero, l68
l66:    bgtz t5, l69
l67:    floor.w.d f4, f0
l68:    sgtu t7, t4, t4
l69:    bc1f l72
l70:    ll t5, 268501012
l71:    s.s f7, 16($s0)
l72:    mfc1 t3, f6
l73:    round.w.d f4, f6
l74:    cvt.w.d f0, f6
l75:    sqrt.d f0, f4
l76:    div t4, t3
l77:    ror t3, t7, 7
l78:    add.s f5, f6, f0
l79:    lwl $zero, 32($s0)
l80:    move $zero, t3
l81:    ror t1, t6, 15
l82:    clz t5, t0
l83:    c.eq.s 6, f6, f5
l84:    cvt.w.s f6, f5
l85:    mfc1 $zero, f3
l86:    sleu t3, t5, t3
l87:    lh t7, 4($s0)
l88:    teqi t4, -4156
l89:    li t7, -35
l90:    addi $zero, t5, -3
l91:    seq t7, t2, t3
l92:    bgtz t3, l95
l93:    mulou t5, t7, 32767
l94:    tgei $zero, 0
l95:    rem t1, $zero, 381302370
l96:    cvt.d.s f0, f6
l97:    sltu t2, t0, $zero
l98:    l.s f1, area+40
l99:    nor t2, t0, t2
l100:   mfc1 $zero, f2
l101:   addi t2, t2, 60
l102:   s.d f2, ($s0)
l103:   sgt t5, t5, t5
l104:   srl t3, t5, 17
l105:   ror t5, t7, 16
l106:   movt t1, t4
l107:   sltiu t0, t0, -1
l108:   addi t1, $zero, 7
l109:   srl t5, t4, 28
l110:   xori t3, t4, 1
l111:   addiu t3, t4, -68
l112:   mtlo t4
l113:   movn.d f4, f6, t7
l114:   jal leaf
l115:   sqrt.d f6, f2
l116:   mult $zero, t7
l117:   tgeu t5, t2
l118:   sgtu t7, t4, -2147483648
l119:   bc1t l122
l120:   slt t2, t6, t4
l121:   bc1t 2, l124
l122:   sge $zero, t6, t2
l123:   mfc1 t7, f5
l124:   bc1f 5, l127
l125:   srl t7, t0, 5
l126:   movn.d f2, f2, t5
l127:   div.d f2, f2, f4
l128:   movn.s f2, f0, t3
l129:   s.s f1, 44($s0)
l130:   jal nested
l131:   teqi t0, -32768
l132:   movz.d f2, f4, t0
l133:   sgt t0, t5, $zero
l134:   mfc1 t7, f0
l135:   jal leaf
l136:   l.d f6, area+16
l137:   subi t6, t2, -22
l138:   bne t2, t4, l141
l139:   movn.s f2, f4, t2
l140:   s.s f5, 39($s0)
l141:   floor.w.s f1, f5
l142:   movn.d f0, f6, t7
l143:   bc1t 6, l146
l144:   bc1t 2, l147
l145:   sb t6, 32800($gp)
l146:   ori t1, $zero, 8
l147:   div.s f7, f5, f4
l148:   mulo t7, $zero, t2
l149:   lwr $zero, 4($s0)
l150:   movf.s f7, f6
l151:   ror t1, t3, 9
l152:   mfhi t5
l153:   subi t3, t7, 2
l154:   jal leaf
l155:   addi t1, t0, 8368
l156:   li t6, 56
l157:   mfc1 $zero, f1
l158:   bc1t l161
l159:   add.s f4, f1, f0
l160:   trunc.w.d f6, f0
l161:   sqrt.s f7, f0
l162:   sb t0, 268501016
l163:   bltz t6, l166
l164:   div t6, t1
l165:   mtc1 t7, f5
l166:   s.s f5, area+8
l167:   srl t2, t2, 13
l168:   tltu t6, t0
l169:   movz.d f0, f2, t6
l170:   addiu t7, t5, 32
l171:   c.lt.s 7, f1, f0
l172:   li t7, 1166128094
l173:   s.s f3, area
l174:   srlv t4, t1, t2
l175:   sgtu t0, t7, t2
l176:   tnei t3, 48
l177:   l.d f2, area+32
l178:   sub.s f4, f5, f0
l179:   cvt.d.w f6, f6
l180:   li t5, 32768
l181:   bnez t7, l184
l182:   sle $zero, t4, 32767
l183:   seq $zero, t1, 65535
l184:   andi t1, $zero, 0
l185:   msub t0, t5
l186:   srl t0, t4, 29
l187:   movn.s f2, f5, t0
l188:   swl t7, 48($s0)
l189:   bc1t 3, l192
l190:   bgez t3, l193
l191:   c.lt.d f0, f6
l192:   sub t1, t4, t6
l193:   s.d f0, area+32
l194:   xori t3, t5, -367990238
l195:   rol t6, t2, 18
l196:   xori t6, t1, 32767
l197:   rol t5, $zero, 3
l198:   jal nested
l199:   ble t0, t0, l202
l200:   bgtz t0, l203
l201:   sgeu t6, t6, -48
l202:   srl t4, t4, 4
l203:   mfhi t1
l204:   bnez t4, l207
l205:   slti t6, t6, -63
l206:   tltiu t4, 83
l207:   bne t0, t6, l210
l208:   xori t6, t4, 1037857923
l209:   round.w.s f3, f0
l210:   l.d f0, area+16
l211:   addi t3, t3, -72
l212:   add t6, $zero, -2147483648
l213:   bleu t3, 1899671420, l216
l214:   s.d f0, 268501047
l215:   mtlo t2
l216:   sd t3, 56($s0)
l217:   c.le.s f0, f2
l218:   li $zero, -32768
l219:   sgeu t2, t4, 59
l220:   bc1f l223
l221:   and t3, t3, t4
l222:   bleu t2, t0, l225
l223:   sltiu t5, t7, 99
l224:   movz t3, t3, t3
l225:   mfc1 t1, f6
l226:   sub.d f0, f4, f4
l227:   jal leaf
l228:   tgeiu t2, 32767
l229:   ori t4, $zero, 56
l230:   round.w.d f2, f0
l231:   mtc1 t5, f0
l232:   swl $zero, 52($s0)
l233:   teqi t2, 2
l234:   sgt t2, t7, t1
l235:   slti t3, $zero, -1
l236:   sltiu t1, t1, -66
l237:   l.s f7, area+44
l238:   mult t7, t5
l239:   sltiu t2, $zero, -21390
l240:   movf.s f7, f5
l241:   srl t5, t7, 3
l242:   ori t7, t3, 2
l243:   mulu t7, t6, t4
l244:   nor t1, t4, t4
l245:   ulw t3, area+36
l246:   jal nested
l247:   c.le.d 5, f0, f0
l248:   sltu t6, t3, t5
l249:   neg.d f0, f6
l250:   li t2, 65535
l251:   sh t1, 32811($gp)
l252:   abs.d f6, f0
l253:   cvt.s.d f2, f4
l254:   jal nested
l255:   mfc1 t3, f6
l256:   l.d f4, area+20
l257:   bc1f 2, l260
l258:   mfc1 t0, f3
l259:   mov.s f4, f0
l260:   movz.s f6, f2, t6
l261:   tgeiu t2, -21
l262:   lwr t1, 60($s0)
l263:   tgeu $zero, t0
l264:   bnez t5, l267
l265:   mulo t2, t7, 558871569
l266:   sgeu t7, t4, 31
l267:   sltiu $zero, t6, 27
l268:   abs.d f0, f4
l269:   addiu t0, t4, 12668
l270:   tnei t6, 4277
l271:   ceil.w.d f6, f0
l272:   l.d f2, area+44
l273:   xori t3, t2, -9
l274:   mfhi $zero
l275:   round.w.s f2, f4
l276:   mov.s f5, f0
l277:   ulh t2, area+24
l278:   lhu t1, 268501012
l279:   cvt.s.d f2, f2
l280:   ulhu t2, area+44
l281:   mthi t4
l282:   sltiu t6, t5, -1
l283:   mflo t0
l284:   sqrt.d f2, f2
l285:   li t0, -362608819
l286:   addiu t6, t3, 3238
l287:   sub.s f4, f2, f7
l288:   round.w.d f6, f6
l289:   mul.d f4, f2, f0
l290:   sleu t4, t5, 77
l291:   round.w.d f6, f2
l292:   c.lt.d 2, f2, f4
l293:   tltiu t1, 6070
l294:   rol t4, t4, 19
l295:   bge t1, t7, l298
l296:   andi t5, t2, 1547161646
l297:   srl t2, t3, 31
l298:   addiu t5, t4, -23554
l299:   addiu t6, t2, -2050651075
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
