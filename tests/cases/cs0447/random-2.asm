# Generated from seed 2.
        .data
area:   .word 2147483647, 9, 65535, 2147483647, -1, -1392478346, -2147483648, 0
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        .globl main
main:
        la $s0, area
        li $s7, 3
        li t0, -66
        l.s f0, area+28
        li t1, -1
        l.s f1, area+32
        li t2, 50
        l.s f2, area+36
        li t3, 94
        l.s f3, area+40
        li t4, 2
        l.s f4, area+44
        li t5, 60
        l.s f5, area+48
        li t6, 34167059
        l.s f6, area+52
        li t7, -80
        l.s f7, area+56
        li $zero, -1225580466
        l.s f8, area+60
again:
l0:     mtc1 t6, f6
l1:     c.lt.s f6, f4
l2:     mtc1 t1, f3
l3:     bc1f l6
l4:     movn t0, t3, t5
l5:     beqz t0, l8
l6:     sh t4, 32823($gp)
l7:     s.s f2, area
l8:     sge t6, $zero, $zero
l9:     ori t1, t2, -58
l10:    move t5, t1
l11:    blez t0, l14
l12:    sqrt.d f0, f4
l13:    mtlo t1
l14:    andi t2, t6, -32768
l15:    sgeu t7, t6, 65535
l16:    subu t3, t0, 3
l17:    mfc1 t0, f1
l18:    abs t3, t1
l19:    seq t2, $zero, 1654867700
l20:    ld t5, area+48
l21:    blt t4, $zero, l24
l22:    div t7, t1
l23:    tgei t1, -87
l24:    bltu t4, 32768, l27
l25:    subiu t2, t1, 0
l26:    addi t5, t7, 768172664
l27:    clo t0, $zero
l28:    jal nested
l29:    tgei $zero, 0
l30:    ulhu t3, area+4
l31:    addi t3, t7, 65535
l32:    mfc1 t3, f7
l33:    li $zero, -65
l34:    mulo t4, t2, 1337970313
l35:    mul t5, t7, t4
l36:    li t3, 32768
l37:    bltu t3, t6, l40
l38:    movn.s f4, f7, t7
l39:    bltz $zero, l42
l40:    ror t7, t5, 15
l41:    movz.d f6, f2, t3
l42:    rol t3, t7, 20
l43:    round.w.s f2, f3
l44:    li t7, 67
l45:    ror t4, t6, 5
l46:    beqz t3, l49
l47:    li t1, 91
l48:    bgeu $zero, -27, l51
l49:    trunc.w.s f6, f1
l50:    ror t6, t4, 27
l51:    l.d f6, area+20
l52:    movn.s f3, f2, t6
l53:    mulu t2, $zero, -34
l54:    teqi t6, 81
l55:    andi t6, t7, 1224818906
l56:    sge t4, t4, t0
l57:    clz t4, t0
l58:    c.eq.d f2, f6
l59:    mov.d f4, f2
l60:    lh t2, area
l61:    sleu $zero, t1, t2
l62:    sne t7, $zero, t6
l63:    remu t2, $zero, 2147483647
l64:    jal nested
l65:    srl t0, t2, 6
l66:    div t4, t1
l67:    abs.d f2, f4
l68:    seq t3, t4, -1499404910
l69:    trunc.w.s f0, f4
l70:    ulh t7, area+4
l71:    tgeu t0, t1
l72:    andi t1, $zero, 32
l73:    lbu $zero, 268501039
l74:    mtc1 t5, f5
l75:    mfc1 t1, f3
l76:    movz.d f4, f4, t6
l77:    sle t0, t1, t7
l78:    trunc.w.d f2, f6
l79:    c.le.s 3, f7, f7
l80:    sllv t7, $zero, t0
l81:    xori t7, $zero, 0
l82:    not t7, t7
l83:    c.le.d f2, f6
l84:    mul t4, t5, t3
l85:    bgez t3, l88
l86:    srlv t2, t0, $zero
l87:    movz.s f3, f1, t7
l88:    beq t7, t6, l91
l89:    addi t6, $zero, 20643
l90:    divu t6, t2, t1
l91:    floor.w.d f6, f6
l92:    c.eq.d f2, f2
l93:    tltiu t4, -21
l94:    sh t3, area+40
l95:    s.s f3, ($s0)
l96:    mfc1 t6, f6
l97:    blez t2, l100
l98:    sll t7, t7, 5
l99:    sgtu t7, t1, 31
l100:   movz.d f0, f2, t6
l101:   tgeu t4, t7
l102:   lb t3, 32($s0)
l103:   bc1f l106
l104:   tltiu t6, 0
l105:   nor t1, $zero, t3
l106:   div.s f0, f0, f7
l107:   l.s f6, area+12
l108:   ror t7, t6, 10
l109:   abs.d f4, f0
l110:   rem t7, t5, t4
l111:   usw t0, 268500992
l112:   sqrt.s f5, f6
l113:   bltu t4, 1219772167, l116
l114:   s.d f4, ($s0)
l115:   mul t4, t3, t4
l116:   sgeu t7, t0, t3
l117:   sllv $zero, $zero, t6
l118:   addi t7, t4, -1
l119:   sc t7, area
l120:   subi t3, t5, 0
l121:   c.lt.d 0, f4, f4
l122:   sne t5, t7, -1656895103
l123:   lb t0, 268501052
l124:   mfc1 t5, f3
l125:   sleu t6, t4, -99
l126:   maddu t5, t0
l127:   movn.d f6, f6, t0
l128:   bc1t l131
l129:   floor.w.s f4, f6
l130:   sll t6, t2, 17
l131:   sltu t7, t0, t4
l132:   cvt.w.s f6, f0
l133:   c.eq.s f5, f2
l134:   ori t1, t2, 48
l135:   movz t2, t0, t4
l136:   seq t4, t1, 20
l137:   ceil.w.d f4, f0
l138:   and $zero, t1, t1
l139:   slt t7, t1, t3
l140:   tltiu t6, -3435
l141:   srl t1, t2, 3
l142:   bgt t6, t5, l145
l143:   mov.d f6, f4
l144:   bc1t 6, l147
l145:   msub t2, t3
l146:   li t2, 31
l147:   ld t2, area+4
l148:   negu t4, t2
l149:   movn.s f0, f2, t5
l150:   li t6, 95
l151:   ble t5, t6, l154
l152:   sub.s f3, f3, f3
l153:   movn.d f6, f4, t1
l154:   s.d f4, 32776($gp)
l155:   mfc1 t0, f3
l156:   sqrt.d f4, f2
l157:   jal nested
l158:   c.le.s f5, f7
l159:   tltiu t6, 23409
l160:   sub t1, t6, t2
l161:   tnei $zero, 32
l162:   sub.s f1, f0, f7
l163:   ceil.w.d f0, f2
l164:   bc1f 1, l167
l165:   cvt.s.w f3, f1
l166:   tgei t0, -1
l167:   bge t1, t1, l170
l168:   bc1t 0, l171
l169:   li $zero, -1731428466
l170:   and $zero, t0, t5
l171:   multu t2, t3
l172:   sgtu $zero, t1, t5
l173:   mthi t1
l174:   add.s f3, f5, f4
l175:   mulou t2, t7, 23
l176:   sge t5, t3, t2
l177:   negu t5, t2
l178:   lb t1, 32812($gp)
l179:   sub.s f4, f2, f0
l180:   cvt.w.d f6, f4
l181:   mflo t2
l182:   move t2, t7
l183:   srl t0, t0, 27
l184:   divu t6, $zero, t4
l185:   slt t1, t7, t1
l186:   xori t4, t6, -56
l187:   cvt.w.d f6, f4
l188:   mflo $zero
l189:   abs.d f4, f0
l190:   c.le.s 6, f5, f4
l191:   la t4, area+12
l192:   mfhi $zero
l193:   tnei t2, -18
l194:   sb $zero, area
l195:   srl t2, t6, 5
l196:   sub t5, t5, 41
l197:   bne t1, t3, l200
l198:   sd t4, 48($s0)
l199:   cvt.w.s f4, f2
l200:   addi t3, t1, -32768
l201:   srav t3, t4, t7
l202:   negu t3, t1
l203:   li t6, 2
l204:   sltiu t4, t3, -57
l205:   tltu t5, t1
l206:   neg.s f0, f7
l207:   sqrt.s f1, f0
l208:   usw t5, 9($s0)
l209:   divu t0, t0
l210:   cvt.w.d f0, f6
l211:   mflo t1
l212:   ll t3, 268501008
l213:   mfc1 t1, f2
l214:   sub.d f2, f2, f0
l215:   div t6, t6, t5
l216:   move t5, t5
l217:   jal leaf
l218:   c.le.s f0, f5
l219:   addiu t2, t7, 12057
l220:   sra t4, t7, 29
l221:   cvt.d.w f0, f0
l222:   ulw t1, area+28
l223:   tltiu t4, -19
l224:   mtc1 t2, f4
l225:   tne t2, $zero
l226:   cvt.d.s f0, f2
l227:   cvt.d.s f2, f2
l228:   tgeiu t3, -16311
l229:   movn.s f4, f3, t0
l230:   bge t6, t2, l233
l231:   div.d f4, f0, f0
l232:   sle t3, $zero, t4
l233:   bc1f 5, l236
l234:   add.d f0, f0, f2
l235:   ld t1, area+8
l236:   ror t2, t0, 30
l237:   movt $zero, t1
l238:   jal nested
l239:   tgeiu t7, -92
l240:   mtc1 t6, f7
l241:   mov.s f6, f6
l242:   cvt.s.w f4, f6
l243:   cvt.w.d f4, f0
l244:   sub.d f0, f0, f0
l245:   c.le.d f6, f6
l246:   movn.d f6, f0, t2
l247:   beq $zero, t5, l250
l248:   bgtu t1, t0, l251
l249:   andi t2, t2, 4
l250:   sub.d f0, f2, f0
l251:   ulh t4, area+44
l252:   s.s f6, area+3
l253:   sd t0, area+32
l254:   addiu t6, t7, 20
l255:   teq t0, t1
l256:   or t0, t7, $zero
l257:   tlti t3, 26203
l258:   mtc1 $zero, f4
l259:   mtlo t5
l260:   cvt.d.w f0, f0
l261:   bltu t6, 57, l264
l262:   abs.s f5, f7
l263:   mflo t6
l264:   addi t2, t3, 45
l265:   movf t6, t3
l266:   addiu t2, t3, -2147483648
l267:   bgeu t5, -1690075221, l270
l268:   beqz t1, l271
l269:   subiu t1, t7, 1566661932
l270:   rol t0, $zero, 15
l271:   l.s f0, area+44
l272:   mfhi t2
l273:   bc1t l276
l274:   li t2, -25
l275:   abs.s f7, f2
l276:   mulu t6, t7, t0
l277:   sge $zero, t5, -547589098
l278:   tltu t0, t7
l279:   andi t2, t5, 32767
l280:   abs t1, t3
l281:   mulou t5, t3, 360512723
l282:   c.eq.s 4, f2, f0
l283:   bgtu t5, t7, l286
l284:   tlti $zero, 32767
l285:   la t2, area+44
l286:   tgeiu t2, 30021
l287:   lbu t1, 24($s0)
l288:   sltu t0, $zero, $zero
l289:   movf.s f4, f4
l290:   neg.d f0, f4
l291:   tltiu t6, 31
l292:   addi t6, t0, 2
l293:   s.d f4, 32800($gp)
l294:   bgtu t6, -832182052, l297
l295:   xor $zero, t0, t1
l296:   sra t1, t3, 24
l297:   move t0, t0
l298:   mfc1 t0, f7
l299:   add t1, t4, -2147483648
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
