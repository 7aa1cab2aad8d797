# Generated from seed 2.
        .data
area:   .word 2147483647, 9, 65535, 2147483647, -1, -1392478346, -2147483648, 0
        .float 2.5, -3.5, 0.1, 3.0e9
        .double 0.001, -7.5
        .space 128
        .text
        .globl main
main:
        la $s0, area
        li $s7, 3
        li $t0, -66
        l.s $f0, area+28
        li $t1, -1
        l.s $f1, area+32
        li $t2, 50
        l.s $f2, area+36
        li $t3, 94
        l.s $f3, area+40
        li $t4, 2
        l.s $f4, area+44
        li $t5, 60
        l.s $f5, area+48
        li $t6, 34167059
        l.s $f6, area+52
        li $t7, -80
        l.s $f7, area+56
        li $zero, -1225580466
        l.s $f8, area+60
again:
l0:     l.d $f6, 8($s0)
l1:     add.d $f2, $f4, $f4
l2:     li.s $f2, 2.5
l3:     sgeu $t4, $t1, $t0
l4:     addi $t2, $t0, -32768
l5:     slt $t6, -114435904
l6:     l.s $f2, ($s0)
l7:     addi $t0, $t0, 12622
l8:     blezl $zero, l11; not $t1, $t1
l9:     tge $t6, $t0
l10:    c.ult.d $f6, $f0
l11:    mfhi $t4
l12:    sllv $t2, 15
l13:    addi $t5, $t2, -6880881
l14:    c.ule.s 0, $f6, $f4
l15:    bleu $t4, $t2, l18
l16:    bgezal $t1, l19
l17:    blezl $t4, l20; not $t1, $t5
l18:    abs.s $f0, $f0
l19:    addu $zero, l22+4
l20:    bc1fl l23; not $zero, $t5
l21:    tgei $zero, 0
l22:    trunc.w.d $f0, $f0
l23:    c.olt.s 0, $f7, $f3
l24:    s.s $f5, area
l25:    bc1f l28
l26:    mul $t5, $t7, $t4
l27:    li $t5, -28
l28:    movf.s $f4, $f4, 0
l29:    bltz $zero, l32
l30:    mov.d $f2, $f6
l31:    mfc1 $t2, $f5
l32:    c.eq.d 0, $f0, $f2
l33:    li $t7, 67
l34:    bgez $t1, l37
l35:    la $t5, l38
l36:    bltzal $t4, l39
l37:    li $t2, 2147483647
l38:    addu $t4, l41+4
l39:    bgt $t3, 467332232, l42
l40:    mthi $t3
l41:    l.d $f2, 0($s0)
l42:    andi $t6, $t7, 1224818906
l43:    abs $t0, $t2
l44:    bgezl $t5, l47; not $t3, $t3
l45:    neg.s $f2, $f3
l46:    srav $t1, $t0, 31
l47:    nor $t2, $t4, $t7
l48:    remu $t2, $zero, 2147483647
l49:    blt $t5, $t0, l52
l50:    srlv $t4, $t1, 23
l51:    ulw $t0, 32812($gp)
l52:    trunc.w.s $f0, $f4
l53:    ush $t2, ($s0)
l54:    li.d $f6, 2.5
l55:    lbu $zero, 268501039
l56:    mulou $zero, $t0, 849909824
l57:    cvt.w.s $f5, $f5
l58:    lbu $t7, ($s0)
l59:    c.ule.s 0, $f3, $f7
l60:    bnel $zero, 1, l63; not $zero, $t3
l61:    add $t1, $t3, $t7
l62:    movz.s $f6, $f0, $t3
l63:    jal nested
l64:    li $t7, 1
l65:    lhu $t1, ($s0)
l66:    sqrt.d $f6, $f4
l67:    add $t1, $t6, 1
l68:    c.ult.d 0, $f6, $f4
l69:    msub $t3, $t4
l70:    sh $t3, area+40
l71:    sra $t7, $t0, 30
l72:    bc1fl l75; not $t6, $zero
l73:    sll $t7, $t1, $t0
l74:    c.eq.s $f2, $f7
l75:    sgt $t2, $t7, 2109076069
l76:    sgeu $t4, $t7, $t6
l77:    lw $t6, ($s0)
l78:    la $t3, l81
l79:    lb $zero, 268501055
l80:    srav $t7, 23
l81:    tlti $t2, 32767
l82:    bgtz $t6, l85
l83:    sltiu $t6, 32768
l84:    bltu $t4, 1219772167, l87
l85:    cvt.d.s $f6, $f0
l86:    sra $t4, $t0, 21
l87:    sgtu $t4, $t4, $zero
l88:    addi $t7, $t4, -1
l89:    rol $t7, $t2, 4
l90:    li $t0, -944467208
l91:    li.d $f0, 2.5
l92:    c.ole.d 0, $f2, $f0
l93:    li $zero, area+4
l94:    bgez $zero, l97
l95:    lwl $t2, 32776($gp)
l96:    bc1f 0, l99
l97:    bc1tl l100; not $t7, $t6
l98:    c.olt.s $f6, $f5
l99:    sltu $t7, $t0, $t4
l100:   cvt.w.s $f6, $f0
l101:   madd $t0, $t1
l102:   sqrt.d $f4, $f2
l103:   seq $t4, $t1, 20
l104:   ll $t0, 0($s0)
l105:   srl $t7, $t1, $t3
l106:   tlti $zero, 2
l107:   bgezal $t6, l110
l108:   bc1f 0, l111
l109:   jal leaf
l110:   msub $t2, $t3
l111:   sllv $t3, 15
l112:   mfhi $t3
l113:   ror $t0, $t0, 11
l114:   cvt.d.s $f2, $f6
l115:   sgeu $t6, $t1, 32
l116:   movn.d $f6, $f4, $t1
l117:   li $zero, 84
l118:   sgtu $t1, $t4, -44
l119:   bc1fl l122; not $t3, $t6
l120:   movn.s $f6, $f3, $t0
l121:   rol $t3, $t1, 25
l122:   jal leaf
l123:   slti $t5, $t4, 2
l124:   movn.s $f0, $f6, $t3
l125:   lw $t0, 268501004
l126:   srlv $t5, 1
l127:   floor.w.d $f4, $f0
l128:   l.s $f2, area+4
l129:   beql $t1, -26, l132; not $t5, $t4
l130:   rol $t6, $t5, $t0
l131:   movf $t5, $t0, 0
l132:   bgez $t2, l135
l133:   bnez $t0, l136
l134:   li.s $f5, -0.75
l135:   bnez $t6, l138
l136:   l.d $f2, area+44
l137:   ror $t1, $zero, 4
l138:   divu $t6, $zero, $t4
l139:   bne $t1, 2147483647, l142
l140:   cvt.s.d $f6, $f6
l141:   abs.d $f6, $f6
l142:   li $t7, 59
l143:   swr $t1, 268501024
l144:   la $t6, l147
l145:   li $t7, 1609695945
l146:   sllv $t2, 22
l147:   srlv $t5, $t4, 22
l148:   sllv $t4, 28
l149:   c.ult.d 0, $f6, $f4
l150:   tnei $t0, 32695
l151:   srav $t3, $t4, $t7
l152:   sltiu $t3, $t2, -22604
l153:   sltiu $t4, $t3, -57
l154:   cvt.d.s $f6, $f2
l155:   addu $t2, area+4
l156:   bnel $t5, $t1, l159; not $t1, $t6
l157:   sll $t6, $zero, 16
l158:   mflo $t1
l159:   mul $t6, $t3, $zero
l160:   addiu $t5, $t0, 31
l161:   bc1tl l164; not $t6, $t5
l162:   li.d $f4, -0.75
l163:   c.ule.s $f0, $f5
l164:   sw $t7, 268500997
l165:   floor.w.d $f0, $f2
l166:   bnel $t1, -29, l169; not $zero, $t2
l167:   li $t0, 32767
l168:   mfc1 $t7, $f4
l169:   bnel $t0, 32, l172; not $t3, $t5
l170:   movz.s $f1, $f1, $t5
l171:   blezl $t6, l174; not $t2, $t6
l172:   add.s $f0, $f6, $f3
l173:   sc $t6, 32808($gp)
l174:   sll $zero, $t6, $t1
l175:   addu $t0, area+4
l176:   addu $t1, l179+4
l177:   bc1t 0, l180
l178:   jal nested
l179:   li.d $f4, -0.75
l180:   c.ult.d $f4, $f4
l181:   mtc1 $t0, $f5
l182:   move $t7, $t7
l183:   mtc1 $t3, $f6
l184:   bgezl $zero, l187; not $t5, $t5
l185:   sll $t5, $t1, $t2
l186:   bgt $t3, 31, l189
l187:   neg.d $f4, $f6
l188:   round.w.s $f2, $f3
l189:   sge $t2, $t1, 32768
l190:   li $t5, -99
l191:   sra $t7, $zero, $t3
l192:   mthi $zero
l193:   addu $t7, area+4
l194:   cvt.d.w $f0, $f0
l195:   jal leaf
l196:   move $zero, $t3
l197:   cvt.s.w $f2, $f2
l198:   abs.s $f6, $f5
l199:   srav $t3, 3
l200:   bgeu $zero, 12, l203
l201:   addi $zero, $t1, -583932155
l202:   bc1fl l205; not $zero, $t4
l203:   bc1tl l206; not $t3, $t0
l204:   bc1t l207
l205:   nor $t3, $t6, $t2
l206:   teqi $t2, 11702
l207:   bltzall $t5, l210; not $t7, $t7
l208:   jal nested
l209:   addiu $t0, $t4, 32767
l210:   bgezal $t7, l213
l211:   round.w.s $f0, $f6
l212:   mulo $t0, $t5, 1494232026
l213:   l.s $f3, area+56
l214:   bgez $zero, l217
l215:   subu $t3, $t7, 375918720
l216:   ror $t6, $t7, $t1
l217:   neg.d $f0, $f4
l218:   tne $t3, $t1
l219:   sqrt.s $f2, $f7
l220:   jal nested
l221:   mov.d $f6, $f6
l222:   addu $t1, area+4
l223:   sne $t6, $t2, $t0
l224:   sltiu $t0, -2147483648
l225:   li.s $f0, -0.75
l226:   subu $t0, $t6, $t0
l227:   movz.d $f6, $f6, $t2
l228:   sra $t0, $zero, $t5
l229:   bc1fl l232; not $zero, $t2
l230:   s.d $f6, 32816($gp)
l231:   mul.s $f4, $f5, $f0
l232:   sgt $t0, $t6, -1274227117
l233:   mflo $t3
l234:   la $t3, l237
l235:   tlti $t0, 32767
l236:   li.s $f1, -0.75
l237:   li $t7, 31
l238:   li $t6, -1107669505
l239:   tlti $zero, 28795
l240:   sra $t2, $t5, $t7
l241:   li $zero, 70
l242:   bc1t l245
l243:   sra $t3, $t1, $t1
l244:   trunc.w.s $f6, $f0
l245:   cvt.w.d $f6, $f4
l246:   bgezall $t6, l249; not $t3, $t2
l247:   jal leaf
l248:   srlv $zero, $t3, $t1
l249:   mul.s $f3, $f5, $f3
l250:   ror $t6, $t0, 11
l251:   l.d $f6, 56($s0)
l252:   addiu $zero, $t2, 47
l253:   sra $t5, $t4, $t4
l254:   addu $t5, l257+4
l255:   mulo $t3, $t3, -64
l256:   mult $zero, $zero
l257:   bltzal $t1, l260
l258:   mfc1 $t2, $f1
l259:   neg $t7, $t3
l260:   srav $t1, $t7, $t2
l261:   sb $t5, area
l262:   addu $t7, $t5, 2
l263:   bc1tl l266; not $t6, $t2
l264:   li $zero, 42
l265:   sra $t2, $t1, $t6
l266:   sll $t6, $t7, $t0
l267:   bne $t5, 1738189954, l270
l268:   addiu $t7, $t3, 25
l269:   addi $t2, $t2, 0
l270:   ror $t2, $zero, $zero
l271:   remu $t3, $t7, $t6
l272:   ulh $t6, 40($s0)
l273:   l.s $f3, ($s0)
l274:   trunc.w.d $f4, $f4
l275:   mfhi $t1
l276:   bleu $t2, $t7, l279
l277:   bgt $t1, $t0, l280
l278:   li.d $f0, 2.5
l279:   rol $t0, $t2, 12
l280:   addi $t4, $t7, 24607
l281:   beql $t0, $t2, l284; not $zero, $t3
l282:   li $t7, 65
l283:   bgez $t7, l286
l284:   bgezal $t7, l287
l285:   mfhi $t6
l286:   s.d $f4, 268501036
l287:   mfc1 $t1, $f1
l288:   beqz $zero, l291
l289:   jal leaf
l290:   bltzal $t0, l293
l291:   bnez $t0, l294
l292:   s.d $f2, ($s0)
l293:   seq $t0, $t3, $t7
l294:   sub $t7, $t0, 40
l295:   bgezal $t6, l298
l296:   li.d $f2, -0.75
l297:   bltu $zero, $t0, l300
l298:   sub.s $f0, $f7, $f6
l299:   slti $t2, -55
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
