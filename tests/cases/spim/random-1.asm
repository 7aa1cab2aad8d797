# Generated from seed 1.
        .data
area:   .word -20, 345245400, 32768, -57, 1218441811, -1242919626, -8, 655638338
        .float 2.5, -3.5, 0.1, 3.0e9
        .double 0.001, -7.5
        .space 128
        .text
        .globl main
main:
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
l0:     cvt.w.d $f0, $f0
l1:     beql $zero, $t0, l4; not $t7, $t0
l2:     la $t2, l5
l3:     sll $zero, $t1, $t6
l4:     slt $t6, 40
l5:     bnel $t1, 32768, l8; not $t4, $t7
l6:     rem $t3, $t5, 53
l7:     bltzal $t1, l10
l8:     srlv $t5, $zero, 23
l9:     movz.d $f6, $f6, $zero
l10:    usw $t3, 32800($gp)
l11:    mulou $t5, $t7, 32
l12:    li $t6, -50
l13:    beqz $t0, l16
l14:    bc1fl l17; not $t3, $t5
l15:    mfc1 $zero, $f5
l16:    li $zero, area+4
l17:    xori $t4, $t7, 75
l18:    bltzal $zero, l21
l19:    jal leaf
l20:    sub $t3, $t6, 56
l21:    addi $t0, $t4, 69
l22:    bnel $t0, 1275595954, l25; not $t0, $t5
l23:    sc $t4, 20($s0)
l24:    movf $t5, $zero, 0
l25:    sc $zero, 48($s0)
l26:    mfhi $t4
l27:    addiu $t3, $zero, 0
l28:    tgei $zero, 32767
l29:    cvt.s.d $f0, $f6
l30:    jal leaf
l31:    li.d $f0, -0.75
l32:    cvt.s.d $f2, $f4
l33:    c.ole.d 0, $f4, $f6
l34:    c.eq.d 0, $f4, $f2
l35:    clz $t6, $zero
l36:    teqi $t5, 32
l37:    bltz $t0, l40
l38:    xor $t2, 1347399327
l39:    li $t7, 80
l40:    li $zero, 0
l41:    lwr $t4, 32808($gp)
l42:    tltiu $t2, 0
l43:    sc $t7, 32($s0)
l44:    bltzl $t0, l47; not $t0, $zero
l45:    or $t7, $t6, $t0
l46:    ulh $t5, 33($s0)
l47:    andi $zero, $t1, 840284549
l48:    movz $t4, $t5, $t5
l49:    bgtz $t3, l52
l50:    s.s $f7, 16($s0)
l51:    li.s $f6, -0.75
l52:    bc1fl l55; not $zero, $t0
l53:    sqrt.d $f0, $f4
l54:    sge $t1, $zero, $t0
l55:    rol $t4, $t5, 27
l56:    lw $t4, area+40
l57:    movz.s $f7, $f3, $t1
l58:    clz $t5, $t0
l59:    bc1fl l62; not $t5, $t7
l60:    cvt.d.s $f2, $f2
l61:    sleu $t3, $t5, $t3
l62:    srav $t3, 28
l63:    la $t3, l66
l64:    bc1f l67
l65:    li.s $f4, -0.75
l66:    seq $t7, $t2, $t3
l67:    negu $t5, $zero
l68:    divu $t3, $t0
l69:    add $t7, $t1, -110688109
l70:    blez $zero, l73
l71:    c.olt.s $f7, $f7
l72:    rol $t2, $t5, 11
l73:    mfc1 $zero, $f2
l74:    beql $t4, $t7, l77; not $zero, $zero
l75:    bne $t0, $t2, l78
l76:    bc1f l79
l77:    li $t2, 937834580
l78:    sw $t0, area
l79:    addu $t4, $t1, 7
l80:    swr $t2, 32816($gp)
l81:    li $t4, area+4
l82:    sra $t3, $t4, $t3
l83:    floor.w.d $f6, $f4
l84:    c.ole.d 0, $f2, $f0
l85:    sra $t2, $t0, $zero
l86:    tgeu $t5, $t2
l87:    cvt.w.d $f2, $f6
l88:    multu $t6, $t2
l89:    bc1t 0, l92
l90:    bgezl $t6, l93; not $t2, $zero
l91:    cvt.w.s $f6, $f5
l92:    bgezal $t0, l95
l93:    mul.d $f2, $f4, $f4
l94:    mflo $t7
l95:    mult $zero, $t2
l96:    bc1tl l99; not $t5, $t1
l97:    seq $t2, $t5, $zero
l98:    tgeiu $t0, 1
l99:    movz.d $f0, $f6, $t0
l100:   ror $t3, $t7, $t2
l101:   tlti $t5, 9
l102:   srlv $t0, $t6, 12
l103:   s.s $f5, 39($s0)
l104:   slti $zero, $t5, -70
l105:   bc1t 0, l108
l106:   sle $t4, $t0, $t2
l107:   sc $t6, 63($s0)
l108:   div.s $f7, $f5, $f4
l109:   addiu $t2, $t4, -48
l110:   bnel $t7, -44981616, l113; not $t7, $t1
l111:   sub $t3, $t1, 28
l112:   trunc.w.d $f0, $f2
l113:   beql $t4, 0, l116; not $zero, $t2
l114:   andi $t7, $zero, 4
l115:   bc1tl l118; not $t6, $t0
l116:   slti $t3, $t6, 21605
l117:   sltiu $t4, 65535
l118:   mfc1 $zero, $f2
l119:   ush $t1, area+56
l120:   s.s $f5, area+8
l121:   addiu $t3, $t2, 2086052869
l122:   la $t0, l125
l123:   addiu $t7, $t5, 32
l124:   li.d $f0, 2.5
l125:   c.ole.d 0, $f2, $f6
l126:   li $t1, 32767
l127:   srl $t3, $t1, 3
l128:   tnei $t3, 48
l129:   sltiu $t6, $t1, 32767
l130:   li.s $f6, 2.5
l131:   sra $t0, $t5, 18
l132:   movn.s $f6, $f7, $t4
l133:   seq $zero, $t1, 65535
l134:   jal nested
l135:   bgezal $t0, l138
l136:   bltzal $t4, l139
l137:   sgt $t6, $t0, $t4
l138:   floor.w.s $f7, $f4
l139:   li $t7, 75
l140:   slti $t1, 1
l141:   s.d $f0, area+32
l142:   msubu $zero, $zero
l143:   movn $t5, $t1, $zero
l144:   srl $t1, $t5, 6
l145:   srav $t6, $t4, $t7
l146:   srl $t7, $t0, $t0
l147:   mov.d $f2, $f0
l148:   swr $t3, ($s0)
l149:   la $t0, l152
l150:   jal leaf
l151:   l.d $f6, area
l152:   xori $t6, $t4, 1037857923
l153:   or $zero, 4
l154:   addi $t3, $t3, -72
l155:   li.d $f0, -0.75
l156:   s.d $f4, 24($s0)
l157:   la $t3, l160
l158:   bgezal $t1, l161
l159:   c.ole.d 0, $f2, $f2
l160:   li $zero, -32768
l161:   movz.s $f3, $f6, $t5
l162:   and $t3, $t3, $t4
l163:   nor $t1, $t3, $t7
l164:   bltz $t7, l167
l165:   mflo $t3
l166:   li.d $f6, -0.75
l167:   bgt $t1, 6, l170
l168:   srl $t7, $t0, $t4
l169:   cvt.w.s $f2, $f2
l170:   round.w.d $f0, $f2
l171:   s.d $f4, 268501012
l172:   move $t4, $t2
l173:   sll $t3, $zero, $t1
l174:   sllv $t1, 14
l175:   movz $t6, $t2, $t0
l176:   jal leaf
l177:   mtc1 $t6, $f6
l178:   sub.s $f6, $f4, $f6
l179:   la $t3, l182
l180:   nor $t7, $t6, $t4
l181:   round.w.s $f3, $f3
l182:   tgeiu $t6, 19279
l183:   sqrt.s $f0, $f3
l184:   tgeiu $t4, 32713
l185:   mfc1 $t1, $f6
l186:   bgtzl $t2, l189; not $t4, $t6
l187:   li $t3, l190+4
l188:   blez $t4, l191
l189:   blezl $zero, l192; not $t4, $t0
l190:   bc1f 0, l193
l191:   mul $t4, $t6, $t5
l192:   sleu $t0, $t7, $t3
l193:   swl $t4, 268501016
l194:   addu $t2, l197+4
l195:   mfc1 $t2, $f1
l196:   bltzl $t7, l199; not $t7, $t1
l197:   bc1f 0, l200
l198:   sltiu $zero, $t6, 27
l199:   jal nested
l200:   move $t6, $t4
l201:   bltzal $t2, l204
l202:   ror $zero, $t5, $zero
l203:   xori $t3, $t2, -9
l204:   bltzal $t0, l207
l205:   bgtu $t5, 93625326, l208
l206:   nor $t4, $t2, $t2
l207:   li $t3, 1506948014
l208:   c.ole.d $f4, $f2
l209:   bgezl $t0, l212; not $t6, $t5
l210:   mflo $t0
l211:   li $t3, area+4
l212:   slti $t1, $zero, -1041865759
l213:   blez $t3, l216
l214:   s.d $f6, 48($s0)
l215:   sw $t0, 32824($gp)
l216:   movz.d $f0, $f6, $t4
l217:   abs.d $f4, $f2
l218:   sra $t2, $t6, $t6
l219:   bc1f l222
l220:   la $t2, l223
l221:   movz.s $f2, $f1, $t2
l222:   addiu $t5, $t4, -23554
l223:   ulh $t7, 33($s0)
l224:   srl $t6, $t1, $zero
l225:   msubu $t1, $t2
l226:   addi $t4, $t5, 31
l227:   sra $zero, $t5, 9
l228:   sll $t7, $t0, 29
l229:   neg.s $f4, $f3
l230:   rol $t2, $t1, 30
l231:   subu $t4, 32768
l232:   li $t7, -603415512
l233:   tlt $t1, $t6
l234:   movn.d $f4, $f2, $t7
l235:   bltu $t7, $zero, l238
l236:   addu $t0, l239+4
l237:   bgez $zero, l240
l238:   mfc1 $zero, $f0
l239:   bltzal $t0, l242
l240:   sltu $t7, $t3, -45
l241:   addiu $t1, $t3, 12
l242:   mfhi $zero
l243:   ll $zero, 32776($gp)
l244:   blez $zero, l247
l245:   addiu $t4, $t3, -1
l246:   beql $t7, -1033669554, l249; not $t4, $t3
l247:   sra $t1, $t1, 24
l248:   tgei $t2, 32689
l249:   swl $t5, area
l250:   andi $t2, $t2, 7
l251:   c.ule.s $f1, $f2
l252:   bnel $zero, 59, l255; not $t3, $t3
l253:   bgezall $zero, l256; not $t5, $t0
l254:   div.s $f7, $f7, $f1
l255:   bgtzl $t7, l258; not $t0, $t4
l256:   lwr $zero, 40($s0)
l257:   jal leaf
l258:   sra $t7, $t0, 13
l259:   li.d $f4, 2.5
l260:   sra $t3, $t4, $zero
l261:   mfc1 $t6, $f0
l262:   li.d $f6, -0.75
l263:   beq $t5, 1382415493, l266
l264:   msub $t1, $t2
l265:   bc1tl l268; not $t0, $t3
l266:   sle $t1, $t7, 2147483647
l267:   ush $zero, 0($s0)
l268:   sne $t3, $t6, $zero
l269:   blt $t4, $t1, l272
l270:   sll $t3, $t1, $t7
l271:   bc1f 0, l274
l272:   ceil.w.d $f0, $f0
l273:   trunc.w.s $f6, $f7
l274:   la $t5, l277
l275:   sgeu $t7, $t4, 55
l276:   sle $t4, $t5, 65535
l277:   lwr $t4, 32($s0)
l278:   l.s $f1, 268501032
l279:   bltz $t1, l282
l280:   rol $t0, $t1, $t0
l281:   s.s $f4, area
l282:   bc1t l285
l283:   sh $t6, 14($s0)
l284:   li $t3, -22
l285:   bc1f 0, l288
l286:   sle $t5, $t7, -51
l287:   mfc1 $t0, $f3
l288:   xor $t6, $t0, $t5
l289:   jal nested
l290:   addiu $t3, $t2, 108377326
l291:   sqrt.s $f4, $f7
l292:   movf.s $f0, $f6, 0
l293:   la $zero, l296
l294:   cvt.s.d $f6, $f0
l295:   s.d $f4, 268501048
l296:   rol $t7, $t1, 16
l297:   cvt.w.d $f6, $f6
l298:   tlti $t4, 32
l299:   clo $t1, $t2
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
