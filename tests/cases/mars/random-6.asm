# Generated from seed 6.
        .data
area:   .word 32, -4, 2, 65535, 32768, -32768, 257937436, 1
        .float 2.5, -3.5, 0.1, 3e9
        .double 1e-3, -7.5
        .space 128
        .text
        la $s0, area
        li $s7, 3
        li $t0, -2147483648
        l.s $f0, area+28
        li $t1, -1
        l.s $f1, area+32
        li $t2, 2
        l.s $f2, area+36
        li $t3, 2147483647
        l.s $f3, area+40
        li $t4, 78
        l.s $f4, area+44
        li $t5, -89
        l.s $f5, area+48
        li $t6, -25
        l.s $f6, area+52
        li $t7, 727580774
        l.s $f7, area+56
        li $zero, -992413461
        l.s $f8, area+60
again:
l0:     addu $zero, $t6, $t4
l1:     madd $t5, $t3
l2:     mtc1 $t2, $f2
l3:     srl $t4, $t5, 12
l4:     round.w.d $f4, $f0
l5:     add.d $f4, $f2, $f6
l6:     tlti $t1, 94
l7:     mtlo $t0
l8:     abs.d $f0, $f2
l9:     sd $zero, ($s0)
l10:    movt $t0, $t3
l11:    andi $t5, $zero, -37167661
l12:    jal nested
l13:    abs $t6, $t3
l14:    jal nested
l15:    ush $t4, 16($s0)
l16:    tnei $t6, 14500
l17:    bge $t0, $zero, l20
l18:    xori $t1, $t1, 1891599324
l19:    ld $t5, 48($s0)
l20:    sltiu $t1, $t5, -33
l21:    ror $t6, $t3, $t1
l22:    bgeu $t6, 1935743920, l25
l23:    clz $t1, $t6
l24:    jal leaf
l25:    madd $t3, $t3
l26:    s.d $f0, area
l27:    rem $t3, $t4, 32767
l28:    rem $t7, $t6, 1613266642
l29:    sqrt.d $f2, $f0
l30:    bc1f 6, l33
l31:    movt $t0, $t4
l32:    jal nested
l33:    rol $t3, $t5, $t6
l34:    l.s $f4, 1($s0)
l35:    add $t4, $t4, 65535
l36:    sqrt.d $f4, $f0
l37:    clo $t6, $t6
l38:    xori $t2, $t4, 72
l39:    tlti $t7, 32767
l40:    movz.d $f0, $f0, $t1
l41:    sgtu $zero, $t1, 32768
l42:    sle $t7, $t6, $zero
l43:    cvt.s.d $f6, $f4
l44:    c.le.d $f0, $f2
l45:    ceil.w.s $f1, $f2
l46:    movn $t0, $zero, $t3
l47:    slti $zero, $t3, -69
l48:    ori $t7, $zero, 2010820876
l49:    ceil.w.s $f7, $f2
l50:    tnei $t2, -22458
l51:    usw $t1, area+43
l52:    movz.s $f7, $f1, $t7
l53:    bleu $t1, 1178831309, l56
l54:    bgt $t3, $t7, l57
l55:    sc $t5, 34($s0)
l56:    bltz $t2, l59
l57:    slti $t6, $t4, 0
l58:    movt.d $f2, $f0
l59:    mulu $t5, $t3, $t2
l60:    movt $t6, $zero
l61:    jal leaf
l62:    mul.s $f4, $f2, $f2
l63:    movn.d $f2, $f0, $t4
l64:    not $t5, $t5
l65:    subiu $t3, $t5, -2147483648
l66:    mtlo $zero
l67:    mfc1 $t6, $f7
l68:    movn.s $f1, $f0, $zero
l69:    movt.d $f0, $f4
l70:    sllv $zero, $t4, $t7
l71:    sub.d $f6, $f0, $f4
l72:    tgeiu $t1, -8964
l73:    movz.s $f3, $f1, $t2
l74:    ceil.w.s $f0, $f0
l75:    sd $t6, ($s0)
l76:    floor.w.d $f4, $f2
l77:    add.d $f2, $f6, $f4
l78:    movf.s $f2, $f7
l79:    bltz $t1, l82
l80:    mult $t7, $t4
l81:    l.d $f2, area
l82:    trunc.w.s $f0, $f5
l83:    s.d $f4, 8($s0)
l84:    lw $t4, 268501040
l85:    addi $zero, $t4, 1078895982
l86:    rol $t0, $t3, 29
l87:    neg $t4, $zero
l88:    mfhi $t3
l89:    sc $t0, ($s0)
l90:    clz $t2, $t6
l91:    mul.d $f2, $f4, $f4
l92:    jal leaf
l93:    movn $t0, $t6, $zero
l94:    swl $t2, 268501049
l95:    subu $t5, $t7, $t1
l96:    cvt.w.d $f2, $f0
l97:    addi $t6, $zero, 12
l98:    sd $t4, 16($s0)
l99:    sqrt.d $f4, $f0
l100:   s.s $f6, ($s0)
l101:   sra $t6, $t7, 15
l102:   bc1f l105
l103:   sb $t1, area
l104:   addiu $t4, $t7, -18
l105:   bc1f l108
l106:   bnez $t6, l109
l107:   cvt.w.s $f6, $f0
l108:   sgtu $t1, $t4, $t7
l109:   bltz $t1, l112
l110:   floor.w.d $f4, $f0
l111:   div.s $f5, $f5, $f2
l112:   blez $t7, l115
l113:   bc1f l116
l114:   mov.d $f0, $f4
l115:   lb $t7, ($s0)
l116:   bltz $zero, l119
l117:   mfc1 $zero, $f4
l118:   mfhi $t2
l119:   jal nested
l120:   add.s $f4, $f5, $f4
l121:   teq $t2, $t4
l122:   rol $t5, $t4, 31
l123:   movz.s $f7, $f6, $t4
l124:   sqrt.s $f3, $f6
l125:   beqz $t7, l128
l126:   mfc1 $t3, $f5
l127:   movt.d $f2, $f2
l128:   mult $zero, $zero
l129:   bgeu $t2, 42, l132
l130:   l.d $f2, area+4
l131:   movn.d $f0, $f6, $t7
l132:   jal nested
l133:   tgei $t7, -1562
l134:   c.le.d $f2, $f0
l135:   cvt.d.w $f0, $f6
l136:   addi $t6, $t6, 804063088
l137:   div.s $f3, $f0, $f3
l138:   bc1t l141
l139:   bnez $zero, l142
l140:   cvt.d.w $f0, $f2
l141:   mfhi $t5
l142:   add $t3, $t2, $t0
l143:   movf.s $f5, $f7
l144:   rol $t5, $t7, 29
l145:   sqrt.d $f4, $f0
l146:   remu $t7, $t1, -844723836
l147:   srl $t0, $t0, 6
l148:   mtlo $t2
l149:   li $zero, -16
l150:   li $zero, 32
l151:   trunc.w.s $f5, $f6
l152:   lb $t4, 32824($gp)
l153:   trunc.w.s $f3, $f0
l154:   cvt.s.w $f5, $f2
l155:   movz.d $f0, $f6, $t6
l156:   tgeiu $t4, 13989
l157:   div $t6, $t6, $t1
l158:   beq $t0, $t6, l161
l159:   bc1t l162
l160:   bgez $t4, l163
l161:   mov.d $f0, $f6
l162:   xori $t1, $t4, -85
l163:   c.lt.d 7, $f6, $f4
l164:   jal nested
l165:   ld $t5, 32816($gp)
l166:   mul $t5, $t7, 1149749143
l167:   addi $t3, $t2, 27654
l168:   bgez $t5, l171
l169:   ush $t1, 32($s0)
l170:   movz.s $f6, $f0, $t1
l171:   sne $t0, $zero, $t2
l172:   mtc1 $t5, $f2
l173:   c.lt.s 6, $f7, $f2
l174:   msub $t1, $t2
l175:   subi $t5, $t3, -96
l176:   slti $t1, $t1, 4845
l177:   round.w.s $f0, $f1
l178:   maddu $t2, $t6
l179:   teqi $t1, -10300
l180:   nor $t4, $t1, $t0
l181:   divu $t3, $zero
l182:   mtc1 $t5, $f7
l183:   mtc1 $t7, $f7
l184:   li $t5, -572634747
l185:   ceil.w.d $f6, $f6
l186:   beqz $t1, l189
l187:   bgez $t4, l190
l188:   slt $zero, $t0, $t6
l189:   mov.s $f3, $f3
l190:   addi $t6, $t2, 27217
l191:   sb $t5, 0($s0)
l192:   blez $t7, l195
l193:   rol $t2, $t1, 13
l194:   movz.d $f0, $f0, $t4
l195:   mulo $t6, $t6, $t1
l196:   negu $t1, $t4
l197:   abs.s $f4, $f5
l198:   addiu $t0, $t0, 34
l199:   slti $t3, $t5, -27418
l200:   jal nested
l201:   mfc1 $t7, $f4
l202:   c.lt.d 3, $f0, $f6
l203:   cvt.s.d $f2, $f4
l204:   addi $t7, $t2, -10077
l205:   mthi $t4
l206:   seq $t7, $t1, 0
l207:   jal nested
l208:   ulh $t7, 32792($gp)
l209:   sne $t0, $t7, 1905026573
l210:   mthi $t1
l211:   trunc.w.d $f0, $f0
l212:   bgtu $t1, -32, l215
l213:   jal leaf
l214:   li $t6, 274940276
l215:   trunc.w.s $f5, $f0
l216:   trunc.w.s $f5, $f0
l217:   tgei $t4, -35
l218:   ceil.w.d $f6, $f4
l219:   subi $t3, $t1, 4
l220:   beq $t6, 0, l223
l221:   tgeiu $t7, -90
l222:   li $t7, -32768
l223:   movn.s $f5, $f7, $t0
l224:   mtc1 $zero, $f2
l225:   sleu $t3, $t2, -188352518
l226:   jal leaf
l227:   lhu $t2, 41($s0)
l228:   sne $t5, $zero, $t6
l229:   mfhi $t1
l230:   blez $t2, l233
l231:   sgeu $zero, $t4, $t7
l232:   negu $t4, $t3
l233:   bltz $t2, l236
l234:   add $t7, $zero, $t3
l235:   cvt.s.d $f2, $f2
l236:   sqrt.s $f2, $f6
l237:   jal leaf
l238:   ush $t7, 4($s0)
l239:   divu $t3, $t3
l240:   li $t6, 2
l241:   li $t3, -945146544
l242:   sub.d $f2, $f0, $f2
l243:   s.s $f6, 36($s0)
l244:   cvt.s.d $f0, $f6
l245:   swl $t4, 32792($gp)
l246:   jal nested
l247:   addi $t2, $t7, -33
l248:   mfc1 $t1, $f3
l249:   mtlo $t3
l250:   ori $zero, $t2, 321230417
l251:   ll $t3, 48($s0)
l252:   rol $t5, $t1, 19
l253:   add $t2, $t0, $t1
l254:   rol $t7, $t6, 7
l255:   mfhi $zero
l256:   clz $t4, $t5
l257:   xor $t4, $t4, $t6
l258:   lb $zero, ($s0)
l259:   rol $t0, $zero, 7
l260:   c.lt.s 1, $f1, $f6
l261:   bgtz $t4, l264
l262:   bc1f l265
l263:   movt $t7, $t0
l264:   divu $zero, $t7
l265:   sc $t4, ($s0)
l266:   add $zero, $t5, 2147483647
l267:   cvt.d.w $f6, $f6
l268:   addi $t3, $zero, -1
l269:   mflo $t7
l270:   tgeiu $zero, 1
l271:   li $t3, -32768
l272:   cvt.d.s $f4, $f6
l273:   srav $t6, $t6, $t6
l274:   lhu $t3, ($s0)
l275:   seq $t1, $t1, $t3
l276:   mfc1 $zero, $f0
l277:   cvt.d.s $f2, $f2
l278:   sub.s $f0, $f3, $f1
l279:   sqrt.d $f0, $f4
l280:   floor.w.d $f4, $f6
l281:   sne $t2, $t7, 31
l282:   ulh $t6, 60($s0)
l283:   beqz $t6, l286
l284:   mflo $t1
l285:   sll $zero, $t6, 31
l286:   maddu $t4, $t0
l287:   sgtu $t3, $t0, -1667710556
l288:   blt $t6, 764934711, l291
l289:   trunc.w.d $f0, $f6
l290:   mulu $t2, $t2, $t3
l291:   bc1f 3, l294
l292:   jal nested
l293:   slt $t1, $t3, $t0
l294:   ror $t2, $t5, 10
l295:   bgeu $t4, $t1, l298
l296:   l.d $f6, 32792($gp)
l297:   sub.s $f2, $f2, $f4
l298:   bgtu $t6, $t4, l300
l299:   mov.d $f6, $f0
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
