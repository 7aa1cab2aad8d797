# Generated from seed 0.
        .data
area:   .word 41, 2001118559, 39, -88, 2147483647, 9, 65, -277341059
        .float 2.5, -3.5, 0.1, 3.0e9
        .double 0.001, -7.5
        .space 128
        .text
        .globl main
main:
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
l0:     jal nested
l1:     floor.w.s $f0, $f4
l2:     sleu $zero, $zero, -1256623909
l3:     jal nested
l4:     li $t3, -90
l5:     sne $t5, $t3, $t3
l6:     la $t4, l9
l7:     bgtz $t2, l10
l8:     c.ole.d $f2, $f2
l9:     sra $t0, $t3, 31
l10:    tgeiu $t6, 83
l11:    jal leaf
l12:    movt $t3, $t1, 0
l13:    jal leaf
l14:    slti $t6, $t4, -1
l15:    bnez $t6, l18
l16:    bc1t l19
l17:    mov.d $f2, $f2
l18:    mflo $t3
l19:    swl $t2, 24($s0)
l20:    sge $t5, $zero, $t3
l21:    srl $zero, $t0, 2
l22:    mfc1 $t5, $f1
l23:    bltzl $t3, l26; not $t5, $t3
l24:    mtc1 $t4, $f0
l25:    andi $t5, $t0, 24
l26:    srav $t3, $t2, 8
l27:    slti $t4, $t1, 31
l28:    li $t6, 62
l29:    sllv $t6, 17
l30:    div.s $f7, $f3, $f1
l31:    bgezl $t4, l34; not $t1, $t6
l32:    rol $t7, $t4, 20
l33:    mul $t7, $t2, 695380267
l34:    la $t0, l37
l35:    li.s $f1, -0.75
l36:    bltzal $t1, l39
l37:    msub $zero, $t0
l38:    srlv $t1, $t3, $t2
l39:    add.d $f6, $f6, $f0
l40:    cvt.s.d $f4, $f2
l41:    bc1tl l44; not $t7, $t5
l42:    bleu $t3, 787036495, l45
l43:    sleu $t5, $zero, $t7
l44:    tne $t5, $t3
l45:    li $zero, -247229637
l46:    c.ole.d $f4, $f2
l47:    tgei $t7, 3977
l48:    sleu $zero, $t2, $t7
l49:    sne $t6, $t0, 32768
l50:    li $t3, 1326067295
l51:    mul.d $f6, $f6, $f0
l52:    bgez $t1, l55
l53:    jal leaf
l54:    or $t5, 32
l55:    sd $t7, 8($s0)
l56:    sleu $t6, $t7, $t6
l57:    mtlo $t2
l58:    sgtu $t5, $t1, 71
l59:    li.s $f6, -0.75
l60:    mtc1 $t4, $f4
l61:    movz.s $f5, $f1, $t4
l62:    jal leaf
l63:    teqi $t5, 31
l64:    c.ole.d 0, $f0, $f2
l65:    bc1t l68
l66:    bltzal $zero, l69
l67:    l.s $f0, 32772($gp)
l68:    addi $t5, $t0, 66
l69:    bc1tl l72; not $t1, $t0
l70:    la $t6, l73
l71:    cvt.w.d $f2, $f6
l72:    slti $t0, $t7, 5407
l73:    li.d $f0, -0.75
l74:    lwl $t2, 44($s0)
l75:    div $t3, $t7, 63
l76:    mul.s $f2, $f6, $f2
l77:    mfc1 $t3, $f0
l78:    sltiu $t4, $t3, -59
l79:    addi $t2, $t5, 2147483647
l80:    movf $t6, $t0, 0
l81:    li.d $f0, -0.75
l82:    bltzal $t1, l85
l83:    sd $t6, 16($s0)
l84:    move $t0, $t1
l85:    srl $t6, $t6, $t5
l86:    bltz $t5, l89
l87:    mthi $t0
l88:    teqi $t1, 81
l89:    addu $t6, l92+4
l90:    slti $zero, $t1, 0
l91:    xori $t4, $t5, 1895600619
l92:    bc1t 0, l95
l93:    c.olt.s 0, $f6, $f1
l94:    bc1f 0, l97
l95:    bgezl $t1, l98; not $t4, $t1
l96:    sh $t3, area
l97:    neg.d $f4, $f2
l98:    beql $t3, $t4, l101; not $t7, $t3
l99:    sub.d $f6, $f0, $f0
l100:   sge $t3, $zero, -2040582568
l101:   s.s $f1, ($s0)
l102:   c.ule.s $f1, $f1
l103:   mulo $zero, $zero, -1036638996
l104:   cvt.d.w $f6, $f2
l105:   bc1fl l108; not $t7, $t4
l106:   movz.d $f2, $f2, $t5
l107:   mthi $t7
l108:   bnel $t3, $zero, l111; not $t7, $t0
l109:   msubu $t0, $t5
l110:   jal leaf
l111:   movn.d $f4, $f4, $t0
l112:   sgtu $t7, $t0, $t3
l113:   sgtu $t5, $t7, $t0
l114:   movn.s $f3, $f3, $t5
l115:   mfc1 $t0, $f7
l116:   cvt.d.s $f0, $f2
l117:   xor $zero, $t7, $t4
l118:   add.d $f0, $f2, $f6
l119:   addiu $t0, -32768
l120:   xori $zero, $t1, 1
l121:   srl $t3, $t5, 12
l122:   bltzal $t5, l125
l123:   add $zero, $t2, 1326310472
l124:   l.d $f0, 268501008
l125:   la $t2, l128
l126:   mov.s $f5, $f1
l127:   srav $t0, 13
l128:   addi $t7, $t0, -1542184983
l129:   mtc1 $t4, $f6
l130:   movn.d $f6, $f2, $t7
l131:   ceil.w.s $f5, $f1
l132:   sgt $t1, $t5, -1
l133:   l.d $f4, area+52
l134:   bc1f l137
l135:   sqrt.d $f0, $f6
l136:   cvt.w.s $f5, $f1
l137:   beqz $t5, l140
l138:   abs.d $f6, $f6
l139:   nor $t1, $t1, $zero
l140:   jal leaf
l141:   addi $t4, $t6, 75
l142:   li.d $f2, -0.75
l143:   movn $t0, $t7, $t3
l144:   mtlo $t7
l145:   bgezl $t0, l148; not $t6, $t5
l146:   neg $t1, $t6
l147:   bc1fl l150; not $t2, $t0
l148:   sll $t0, $t3, 4
l149:   slti $t7, $t6, 19712
l150:   bge $t5, $t6, l153
l151:   c.olt.s 0, $f3, $f7
l152:   jal leaf
l153:   l.s $f4, 28($s0)
l154:   mfhi $t2
l155:   move $t0, $t4
l156:   bgezall $t3, l159; not $t3, $t1
l157:   beq $t5, $t6, l160
l158:   bltz $zero, l161
l159:   div.s $f0, $f7, $f3
l160:   cvt.d.s $f4, $f4
l161:   mtlo $t6
l162:   floor.w.d $f6, $f6
l163:   sc $t4, area
l164:   srav $t6, 26
l165:   cvt.w.d $f2, $f2
l166:   clo $t4, $t3
l167:   mtc1 $t5, $f7
l168:   mflo $t3
l169:   c.ole.d 0, $f2, $f2
l170:   li.d $f4, -0.75
l171:   div.s $f0, $f6, $f3
l172:   bgtu $t2, -853711455, l175
l173:   ror $t0, $t5, $t5
l174:   bgezl $t1, l177; not $t7, $t6
l175:   sltu $t4, -15
l176:   bnez $t5, l179
l177:   la $t3, l180
l178:   blezl $t3, l181; not $t2, $t0
l179:   la $t6, l182
l180:   la $zero, l183
l181:   bltzal $t7, l184
l182:   li.s $f4, -0.75
l183:   trunc.w.s $f5, $f7
l184:   ble $t1, $t1, l187
l185:   bc1f l188
l186:   c.ule.s $f1, $f2
l187:   la $t2, l190
l188:   neg $t2, $t0
l189:   neg $t5, $t5
l190:   li $t0, 55
l191:   ble $t1, -91, l194
l192:   cvt.d.s $f0, $f6
l193:   bltzall $t2, l196; not $t2, $t5
l194:   divu $t6, $t2, $t7
l195:   seq $t2, $t1, 101026688
l196:   li $t0, -17
l197:   l.s $f0, ($s0)
l198:   and $t7, $zero, $t5
l199:   ble $t1, $zero, l202
l200:   round.w.s $f4, $f4
l201:   sub $t5, $t1, -1
l202:   sle $t0, $t1, -1413290381
l203:   srl $zero, $t2, $t2
l204:   mulou $t4, $t1, 32
l205:   bc1f 0, l208
l206:   la $t3, l209
l207:   sne $t2, $t7, 65535
l208:   bgezl $t5, l211; not $t7, $t3
l209:   bc1fl l212; not $t4, $t7
l210:   li.d $f2, 2.5
l211:   bltu $t3, 1200786349, l214
l212:   addi $t4, $t6, 1763601347
l213:   div $t0, $t5, $t3
l214:   jal leaf
l215:   ble $t7, $t0, l218
l216:   ceil.w.s $f1, $f1
l217:   remu $t0, $t6, 89
l218:   abs.d $f2, $f0
l219:   sra $t5, $zero, $t6
l220:   mflo $t0
l221:   movz $t6, $t6, $t5
l222:   bgezall $t0, l225; not $t7, $t7
l223:   lhu $t4, area+24
l224:   div $zero, $t2
l225:   la $t0, 24($s0)
l226:   c.eq.s $f6, $f0
l227:   s.s $f7, 32776($gp)
l228:   swr $t0, area+8
l229:   l.d $f0, area+48
l230:   sra $t7, $t6, $t0
l231:   movz.d $f4, $f2, $t4
l232:   mfc1 $t6, $f1
l233:   c.eq.d 0, $f4, $f6
l234:   la $zero, l237
l235:   bltz $t7, l238
l236:   mtc1 $t0, $f7
l237:   mthi $t4
l238:   lhu $t6, 268501048
l239:   bgtu $t0, -51, l242
l240:   li $t5, 32768
l241:   c.eq.s $f6, $f7
l242:   bltzal $t2, l245
l243:   mulo $t4, $t0, -1512407092
l244:   s.s $f0, 8($s0)
l245:   bltzal $t4, l248
l246:   sll $t0, $t7, 23
l247:   cvt.s.d $f2, $f2
l248:   move $t2, $t6
l249:   sgeu $t1, $t0, $t7
l250:   bc1f 0, l253
l251:   mov.d $f6, $f0
l252:   slti $t0, $zero, 2053
l253:   sub $t5, $t0, 2147483647
l254:   movz.s $f2, $f7, $t7
l255:   mfc1 $t1, $f0
l256:   bc1t l259
l257:   la $t5, l260
l258:   slti $t5, $t3, 0
l259:   tnei $t5, 17276
l260:   sleu $t0, $zero, -943607181
l261:   tltu $t1, $zero
l262:   bgezall $t5, l265; not $t5, $t3
l263:   c.ule.s 0, $f2, $f4
l264:   c.eq.s $f4, $f7
l265:   sltiu $t3, $zero, 32767
l266:   mflo $t4
l267:   mulo $t1, $t2, $t6
l268:   neg.d $f4, $f2
l269:   bnel $t1, $t7, l272; not $t7, $t7
l270:   bleu $t3, $t0, l273
l271:   mthi $t6
l272:   bne $zero, $t0, l275
l273:   la $t5, l276
l274:   ori $t6, $t2, -143775056
l275:   tgei $t7, 2
l276:   mulou $t7, $t3, -574250095
l277:   lbu $t1, 268501048
l278:   or $t2, 2051417217
l279:   rol $t0, $t0, 4
l280:   srlv $t0, 9
l281:   rol $t1, $t2, 4
l282:   movz.d $f0, $f6, $t6
l283:   bltzall $t7, l286; not $t7, $t3
l284:   ulhu $zero, 32775($gp)
l285:   slti $t3, $t2, 60
l286:   mflo $t2
l287:   li $t2, l290+4
l288:   la $zero, 268501024
l289:   c.ule.s 0, $f2, $f7
l290:   teqi $t4, 80
l291:   mflo $t0
l292:   div $t1, $t5, -69
l293:   clo $zero, $t1
l294:   sll $t7, $t1, $t2
l295:   beqz $t3, l298
l296:   addu $t4, area+4
l297:   mtc1 $t1, $f2
l298:   move $t7, $t5
l299:   jal nested
l300:
        addi $s7, $s7, -1
        bgtz $s7, again
        li $v0, 1
        move $a0, $s6
        syscall
        jal save
        li $s0, 0
show:   li $a0, ' '
        li $v0, 11
        syscall
        lw $a0, area($s0)
        li $v0, 1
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
