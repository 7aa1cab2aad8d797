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
l1:     bgtzl $zero, l4
l2:     sgt $t7, $t4, $t7
l3:     addu $t0, 916950954
l4:     or $t0, $t6, $t4
l5:     srlv $zero, $t1, 5
l6:     floor.w.d $f0, $f6
l7:     jal nested
l8:     bnel $t1, -1, l11
l9:     bgtz $t6, l12
l10:    movz.d $f6, $f6, $zero
l11:    usw $t3, 32800($gp)
l12:    mulou $t5, $t7, 32
l13:    li $t6, -50
l14:    beqz $t0, l17
l15:    bc1fl l18
l16:    mul.s $f2, $f0, $f7
l17:    ror $t2, $zero, $t2
l18:    li $t7, area+4
l19:    sqrt.s $f6, $f1
l20:    addu $t3, area+4
l21:    sub $t3, $t6, 56
l22:    addi $t0, $t4, 69
l23:    bnel $t0, 1275595954, l26
l24:    ceil.w.s $f4, $f0
l25:    rol $zero, $t2, 27
l26:    l.d $f4, 40($s0)
l27:    trunc.w.s $f3, $f0
l28:    movz.s $f7, $f1, $t3
l29:    li $t2, l32+4
l30:    s.s $f6, 268501048
l31:    la $t6, l34
l32:    movn.s $f6, $f4, $t1
l33:    cvt.s.d $f2, $f4
l34:    c.ole.d 0, $f4, $f6
l35:    c.eq.d 0, $f4, $f2
l36:    clz $t6, $zero
l37:    teqi $t5, 32
l38:    bltz $t0, l41
l39:    xor $t2, 1347399327
l40:    li $t7, 80
l41:    li $zero, 0
l42:    lwr $t4, 32808($gp)
l43:    tltiu $t2, 0
l44:    sc $t7, 32($s0)
l45:    bc1fl l48
l46:    li $t1, area+4
l47:    ceil.w.d $f4, $f6
l48:    subu $t1, $zero, 0
l49:    floor.w.d $f4, $f0
l50:    movz $t4, $t5, $t5
l51:    bgtz $t3, l54
l52:    s.s $f7, 16($s0)
l53:    li.s $f6, -0.75
l54:    bc1fl l57
l55:    slti $t1, $t0, 32768
l56:    sge $t1, $zero, $t0
l57:    rol $t4, $t5, 27
l58:    lw $t4, area+40
l59:    movz.s $f7, $f3, $t1
l60:    clz $t5, $t0
l61:    li.d $f4, -0.75
l62:    jal nested
l63:    mtlo $t0
l64:    mthi $t4
l65:    round.w.s $f7, $f2
l66:    la $t3, 44($s0)
l67:    addi $zero, $t5, -3
l68:    addiu $t3, 23
l69:    mulou $t5, $t7, 32767
l70:    ror $t0, $t0, $t7
l71:    addu $t7, area+4
l72:    ror $t3, $t7, $t2
l73:    l.s $f1, area+40
l74:    subu $t0, $zero, 1486075144
l75:    beql $t4, $t7, l78
l76:    bltu $t1, 0, l79
l77:    bgtz $t1, l80
l78:    li $t2, 937834580
l79:    sw $t0, area
l80:    addu $t4, $t1, 7
l81:    swr $t2, 32816($gp)
l82:    li $t4, area+4
l83:    sra $t3, $t4, $t3
l84:    floor.w.d $f6, $f4
l85:    c.ole.d 0, $f2, $f0
l86:    sra $t2, $t0, $zero
l87:    tgeu $t5, $t2
l88:    cvt.w.d $f2, $f6
l89:    multu $t6, $t2
l90:    bc1t 0, l93
l91:    bgtzl $t6, l94
l92:    addiu $t6, $t5, -1504503915
l93:    beql $t0, 2147483647, l96
l94:    negu $t6, $zero
l95:    tgeiu $t2, 29949
l96:    s.s $f1, 44($s0)
l97:    la $t0, l100
l98:    bc1f 0, l101
l99:    bc1t l102
l100:   sltu $zero, $t4, 65535
l101:   mfhi $t5
l102:   madd $t2, $t6
l103:   mthi $t2
l104:   movn.s $f2, $f4, $t2
l105:   tne $t1, $zero
l106:   slti $zero, $t5, -70
l107:   bc1t 0, l110
l108:   sle $t4, $t0, $t2
l109:   sc $t6, 63($s0)
l110:   div.s $f7, $f5, $f4
l111:   addiu $t2, $t4, -48
l112:   bnel $t7, -44981616, l115
l113:   la $t3, l116
l114:   sltiu $t1, $t2, -12965
l115:   srav $t4, 6
l116:   slti $t2, $t3, -73
l117:   cvt.w.d $f4, $f6
l118:   lh $t0, area
l119:   mthi $t0
l120:   sltiu $t4, 65535
l121:   mfc1 $zero, $f2
l122:   ush $t1, area+56
l123:   s.s $f5, area+8
l124:   addiu $t3, $t2, 2086052869
l125:   addu $t0, l128+4
l126:   addiu $t7, $t5, 32
l127:   li.d $f0, 2.5
l128:   c.ole.d 0, $f2, $f6
l129:   li $t1, 32767
l130:   srl $t3, $t1, 3
l131:   tnei $t3, 48
l132:   sltiu $t6, $t1, 32767
l133:   la $t7, l136
l134:   sra $t0, $t5, 18
l135:   movn.s $f6, $f7, $t4
l136:   seq $zero, $t1, 65535
l137:   jal nested
l138:   sllv $t0, 20
l139:   beq $zero, $t7, l142
l140:   clz $t4, $t3
l141:   cvt.d.s $f4, $f0
l142:   bgez $t3, l145
l143:   slti $t0, $t1, 1
l144:   s.d $f0, area+32
l145:   msubu $zero, $zero
l146:   movn $t5, $t1, $zero
l147:   srl $t1, $t5, 6
l148:   srav $t6, $t4, $t7
l149:   slt $t7, $t0, -32768
l150:   add.d $f0, $f2, $f2
l151:   slt $t2, $t1, $t5
l152:   sh $t1, 268501032
l153:   mtc1 $t4, $f7
l154:   sll $t1, $t7, $t4
l155:   sub.s $f0, $f0, $f3
l156:   jal leaf
l157:   li.s $f3, 2.5
l158:   add $t6, $zero, -2147483648
l159:   movz.s $f3, $f7, $zero
l160:   la $t3, l163
l161:   srlv $t1, $t3, 28
l162:   c.ule.s $f0, $f2
l163:   cvt.w.d $f4, $f0
l164:   div $t7, $t5
l165:   and $t3, $t3, $t4
l166:   nor $t1, $t3, $t7
l167:   bltz $t7, l170
l168:   mflo $t3
l169:   li.d $f6, -0.75
l170:   bgt $t1, 6, l173
l171:   srl $t7, $t0, $t4
l172:   cvt.w.s $f2, $f2
l173:   round.w.d $f0, $f2
l174:   s.d $f4, 268501012
l175:   move $t4, $t2
l176:   sll $t3, $zero, $t1
l177:   sllv $t1, 14
l178:   movz $t6, $t2, $t0
l179:   jal leaf
l180:   mtc1 $t6, $f6
l181:   sub.s $f6, $f4, $f6
l182:   la $t3, l185
l183:   nor $t7, $t6, $t4
l184:   round.w.s $f3, $f3
l185:   tgeiu $t6, 19279
l186:   sqrt.s $f0, $f3
l187:   tgeiu $t4, 32713
l188:   mfc1 $t1, $f6
l189:   bgtzl $t2, l192
l190:   teqi $t0, 12500
l191:   blez $t4, l194
l192:   bltzl $zero, l195
l193:   li.s $f7, -0.75
l194:   mfc1 $t0, $f3
l195:   cvt.d.s $f6, $f2
l196:   mthi $t4
l197:   bltzl $t4, l200
l198:   addu $t2, l201+4
l199:   mfc1 $t2, $f1
l200:   bc1fl l203
l201:   addi $t5, $t7, -50
l202:   beql $t6, 27, l205
l203:   jal nested
l204:   move $t6, $t4
l205:   bnel $t2, -1411118488, l208
l206:   addiu $zero, $t3, -18752
l207:   li $t4, -61
l208:   round.w.s $f2, $f4
l209:   blez $t4, l212
l210:   srlv $t2, 10
l211:   li $t3, 1506948014
l212:   c.ole.d $f4, $f2
l213:   bgtzl $t0, l216
l214:   sleu $t2, $t7, $t0
l215:   li $t3, area+4
l216:   slti $t1, $zero, -1041865759
l217:   blez $t3, l220
l218:   s.d $f6, 48($s0)
l219:   sw $t0, 32824($gp)
l220:   movz.d $f0, $f6, $t4
l221:   abs.d $f4, $f2
l222:   sra $t2, $t6, $t6
l223:   bc1f l226
l224:   la $t2, l227
l225:   movz.s $f2, $f1, $t2
l226:   addiu $t5, $t4, -23554
l227:   ulh $t7, 33($s0)
l228:   srl $t6, $t1, $zero
l229:   msubu $t1, $t2
l230:   addi $t4, $t5, 31
l231:   sra $zero, $t5, 9
l232:   sll $t7, $t0, 29
l233:   neg.s $f4, $f3
l234:   rol $t2, $t1, 30
l235:   subu $t4, 32768
l236:   li $t7, -603415512
l237:   tlt $t1, $t6
l238:   movn.d $f4, $f2, $t7
l239:   bltu $t7, $zero, l242
l240:   addu $t0, l243+4
l241:   bgez $zero, l244
l242:   mfc1 $zero, $f0
l243:   srav $t0, 17
l244:   bc1fl l247
l245:   movt $t1, $t7, 0
l246:   beql $t6, 1680140515, l249
l247:   li $t4, l250+4
l248:   li $t4, l251+4
l249:   blez $zero, l252
l250:   addiu $t4, $t3, -1
l251:   blezl $t7, l254
l252:   bge $t2, 32767, l255
l253:   sra $t2, $t3, $t3
l254:   sb $zero, ($s0)
l255:   sub.s $f6, $f0, $f4
l256:   teq $t7, $t5
l257:   sne $t0, $t0, $t3
l258:   movz.s $f2, $f3, $t4
l259:   add.d $f4, $f0, $f4
l260:   ulhu $zero, ($s0)
l261:   ush $t4, 268501016
l262:   movn.d $f4, $f0, $t5
l263:   slti $t1, $t4, -25187
l264:   sh $t5, 268501012
l265:   addu $t4, area+4
l266:   mtlo $t5
l267:   beql $zero, -169641901, l270
l268:   beq $t5, 1382415493, l271
l269:   msub $t1, $t2
l270:   li.s $f0, -0.75
l271:   li.s $f7, -0.75
l272:   rol $t5, $t4, $t7
l273:   rol $t5, $zero, $t0
l274:   bnel $t5, -2039258065, l277
l275:   bne $t1, $t1, l278
l276:   mfhi $t6
l277:   c.eq.d $f4, $f6
l278:   sll $t5, $t7, 10
l279:   movn.s $f6, $f6, $t7
l280:   movn.s $f4, $f6, $t4
l281:   andi $t7, $t4, 30
l282:   slt $t4, $t4, $t4
l283:   s.d $f6, area
l284:   mtlo $t5
l285:   subu $t0, $zero, -89
l286:   la $t3, l289
l287:   bc1t l290
l288:   bc1t l291
l289:   sh $t6, 14($s0)
l290:   li $t3, -22
l291:   bc1f 0, l294
l292:   sle $t5, $t7, -51
l293:   mfc1 $t0, $f3
l294:   xor $t6, $t0, $t5
l295:   jal nested
l296:   addiu $t3, $t2, 108377326
l297:   sqrt.s $f4, $f7
l298:   movf.s $f0, $f6, 0
l299:   la $zero, l300
        nop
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
