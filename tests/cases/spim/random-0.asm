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
l23:    bgezal $t3, l26
l24:    ld $t6, ($s0)
l25:    andi $t5, $t0, 24
l26:    srav $t3, $t2, 8
l27:    slti $t4, $t1, 31
l28:    li $t6, 62
l29:    sllv $t6, 17
l30:    div.s $f7, $f3, $f1
l31:    bc1tl l34
l32:    li.s $f1, -0.75
l33:    c.ule.s 0, $f6, $f2
l34:    div.d $f6, $f0, $f4
l35:    jal leaf
l36:    li.s $f1, -0.75
l37:    bnel $t1, $t3, l40
l38:    msub $t0, $t0
l39:    bc1tl l42
l40:    c.ult.d 0, $f4, $f2
l41:    srav $t6, $t3, $t7
l42:    add.s $f1, $f1, $f6
l43:    mthi $t6
l44:    slti $t0, $zero, -32768
l45:    bc1f l48
l46:    bc1t l49
l47:    addu $t7, $zero, 2147483647
l48:    srlv $t4, $t2, $t3
l49:    c.ult.d $f4, $f4
l50:    remu $t7, $t2, $t4
l51:    bc1fl l54
l52:    lwr $t1, 60($s0)
l53:    c.ult.d 0, $f4, $f6
l54:    la $t3, l57
l55:    srl $t2, $t2, $t0
l56:    beql $t0, 54, l59
l57:    l.s $f1, 32($s0)
l58:    li $t7, l61+4
l59:    negu $t2, $t2
l60:    sgtu $t5, $t1, 71
l61:    li.s $f6, -0.75
l62:    mtc1 $t4, $f4
l63:    movz.s $f5, $f1, $t4
l64:    jal leaf
l65:    teqi $t5, 31
l66:    c.ole.d 0, $f0, $f2
l67:    bc1t l70
l68:    srav $zero, $t3, 30
l69:    sll $t5, $t5, $t0
l70:    li.s $f0, -0.75
l71:    addu $t2, $t6, 0
l72:    li $t6, l75+4
l73:    cvt.w.d $f2, $f6
l74:    slti $t0, $t7, 5407
l75:    li.d $f0, -0.75
l76:    lwl $t2, 44($s0)
l77:    div $t3, $t7, 63
l78:    mul.s $f2, $f6, $f2
l79:    mfc1 $t3, $f0
l80:    sltiu $t4, $t3, -59
l81:    addi $t2, $t5, 2147483647
l82:    movf $t6, $t0, 0
l83:    li.d $f0, -0.75
l84:    srav $t1, 16
l85:    l.s $f2, 268501048
l86:    sle $t1, $t0, $t2
l87:    mov.d $f4, $f2
l88:    c.ole.d 0, $f2, $f2
l89:    l.s $f2, 20($s0)
l90:    movz.d $f6, $f4, $t5
l91:    li $t2, 777083653
l92:    srav $zero, 21
l93:    cvt.s.d $f2, $f4
l94:    mtc1 $t2, $f5
l95:    bnel $t5, 1964590651, l98
l96:    addu $t4, $t1, $t2
l97:    srav $t6, $t4, $t2
l98:    neg.d $f4, $f2
l99:    beql $t3, $t4, l102
l100:   tnei $t5, 30582
l101:   bgezal $t5, l104
l102:   s.d $f4, area+40
l103:   bc1tl l106
l104:   c.ule.s $f1, $f1
l105:   mulo $zero, $zero, -1036638996
l106:   cvt.d.w $f6, $f2
l107:   li.d $f6, 2.5
l108:   addu $t0, l111+4
l109:   jal nested
l110:   mtlo $t0
l111:   negu $t7, $t0
l112:   msubu $t0, $t5
l113:   jal leaf
l114:   movn.d $f4, $f4, $t0
l115:   sgtu $t7, $t0, $t3
l116:   sgtu $t5, $t7, $t0
l117:   movn.s $f3, $f3, $t5
l118:   mfc1 $t0, $f7
l119:   cvt.d.s $f0, $f2
l120:   xor $zero, $t7, $t4
l121:   add.d $f0, $f2, $f6
l122:   addiu $t0, -32768
l123:   xori $zero, $t1, 1
l124:   srl $t3, $t5, 12
l125:   bnel $t5, 1, l128
l126:   li.d $f6, 2.5
l127:   li $t0, 2
l128:   blt $t5, -45, l131
l129:   mov.s $f5, $f1
l130:   srav $t0, 13
l131:   addi $t7, $t0, -1542184983
l132:   mtc1 $t4, $f6
l133:   movn.d $f6, $f2, $t7
l134:   ceil.w.s $f5, $f1
l135:   sgt $t1, $t5, -1
l136:   l.d $f4, area+52
l137:   bc1f l140
l138:   sqrt.d $f0, $f6
l139:   cvt.w.s $f5, $f1
l140:   beqz $t5, l143
l141:   abs.d $f6, $f6
l142:   nor $t1, $t1, $zero
l143:   jal leaf
l144:   addi $t4, $t6, 75
l145:   la $t2, l148
l146:   movn $t0, $t7, $t3
l147:   mtlo $t7
l148:   bc1tl l151
l149:   bgtz $t2, l152
l150:   addi $t0, $t6, -62
l151:   bc1fl l154
l152:   sgt $t3, $t6, $t1
l153:   c.ult.d 0, $f4, $f0
l154:   lwr $t6, 32($s0)
l155:   mtlo $t5
l156:   tlti $zero, 32767
l157:   ush $zero, area+23
l158:   cvt.d.w $f4, $f0
l159:   addi $t1, $t3, -59
l160:   beq $t5, $t6, l163
l161:   bltz $zero, l164
l162:   div.s $f0, $f7, $f3
l163:   cvt.d.s $f4, $f4
l164:   mtlo $t6
l165:   floor.w.d $f6, $f6
l166:   sc $t4, area
l167:   srav $t6, 26
l168:   cvt.w.d $f2, $f2
l169:   clo $t4, $t3
l170:   mtc1 $t5, $f7
l171:   mflo $t3
l172:   c.ole.d 0, $f2, $f2
l173:   la $t5, l176
l174:   div.s $f0, $f6, $f3
l175:   bgtu $t2, -853711455, l178
l176:   ror $t0, $t5, $t5
l177:   bc1tl l180
l178:   neg.d $f0, $f4
l179:   bc1t 0, l182
l180:   movt $t3, $t2, 0
l181:   trunc.w.s $f0, $f4
l182:   mflo $t7
l183:   movf $t4, $t1, 0
l184:   movt $t0, $t3, 0
l185:   floor.w.d $f6, $f0
l186:   movn.d $f2, $f6, $t6
l187:   lwr $t0, 10($s0)
l188:   blt $zero, $t7, l191
l189:   sll $t1, $t7, $zero
l190:   blez $t2, l193
l191:   mul $t2, $t2, $t4
l192:   li $t2, 0
l193:   usw $t7, 268501027
l194:   movf $t7, $t0, 0
l195:   mulo $t0, $t2, 32768
l196:   divu $t6, $t2, $t7
l197:   seq $t2, $t1, 101026688
l198:   li $t0, -17
l199:   l.s $f0, ($s0)
l200:   and $t7, $zero, $t5
l201:   ble $t1, $zero, l204
l202:   round.w.s $f4, $f4
l203:   sub $t5, $t1, -1
l204:   sle $t0, $t1, -1413290381
l205:   srl $zero, $t2, $t2
l206:   mulou $t4, $t1, 32
l207:   bc1f 0, l210
l208:   la $t3, l211
l209:   sne $t2, $t7, 65535
l210:   bgezl $t5, l213
l211:   madd $zero, $t6
l212:   teqi $zero, 32755
l213:   bltu $t3, 1200786349, l216
l214:   addi $t4, $t6, 1763601347
l215:   div $t0, $t5, $t3
l216:   jal leaf
l217:   ble $t7, $t0, l220
l218:   ceil.w.s $f1, $f1
l219:   remu $t0, $t6, 89
l220:   abs.d $f2, $f0
l221:   sra $t5, $zero, $t6
l222:   mflo $t0
l223:   movz $t6, $t6, $t5
l224:   bltzal $t0, l227
l225:   mflo $t2
l226:   usw $t5, 268501040
l227:   srl $t4, $zero, 11
l228:   rol $t3, $t7, 2
l229:   sgt $zero, $t2, $t2
l230:   addu $zero, area+4
l231:   jal leaf
l232:   blez $t5, l235
l233:   la $zero, l236
l234:   li.d $f6, -0.75
l235:   bltz $t2, l238
l236:   sd $zero, 24($s0)
l237:   mtc1 $t6, $f5
l238:   sra $t4, $zero, $t2
l239:   mfc1 $t6, $f7
l240:   and $t3, $t3, $t3
l241:   bleu $t4, 0, l244
l242:   mfc1 $t6, $f4
l243:   sgtu $t2, $t6, $t3
l244:   bc1tl l247
l245:   c.eq.s $f6, $f7
l246:   srav $t2, 26
l247:   bltzal $t0, l250
l248:   c.ule.s 0, $f3, $f6
l249:   addu $t0, area+4
l250:   abs $t4, $t1
l251:   sleu $t5, $t6, 1670505912
l252:   movf $t2, $t0, 0
l253:   sqrt.s $f0, $f5
l254:   addiu $zero, $t5, -65628854
l255:   mov.d $f6, $f0
l256:   slti $t0, $zero, 2053
l257:   sub $t5, $t0, 2147483647
l258:   movz.s $f2, $f7, $t7
l259:   mfc1 $t1, $f0
l260:   bc1t l263
l261:   la $t5, l264
l262:   slti $t5, $t3, 0
l263:   tnei $t5, 17276
l264:   sleu $t0, $zero, -943607181
l265:   tltu $t1, $zero
l266:   bltzal $t5, l269
l267:   movf.s $f3, $f5, 0
l268:   ror $t1, $t3, $t5
l269:   movn.s $f5, $f2, $zero
l270:   movz.d $f2, $f6, $t4
l271:   mulo $t1, $t2, $t6
l272:   neg.d $f4, $f2
l273:   bnel $t1, $t7, l276
l274:   bge $zero, -16, l277
l275:   srlv $t4, $t6, 12
l276:   sub $t0, $t4, 65535
l277:   bc1tl l280
l278:   sle $t7, $zero, $t2
l279:   lb $t0, 268501012
l280:   bgtu $t7, $t7, l283
l281:   lbu $t1, 268501048
l282:   or $t2, 2051417217
l283:   rol $t0, $t0, 4
l284:   srlv $t0, 9
l285:   rol $t1, $t2, 4
l286:   movz.d $f0, $f6, $t6
l287:   bc1fl l290
l288:   li $t4, -154254883
l289:   srlv $t0, $t0, 28
l290:   div $t6, $zero
l291:   mfc1 $t1, $f7
l292:   divu $t4, $zero
l293:   swr $t2, 268501048
l294:   mtc1 $t3, $f0
l295:   bleu $t3, -11, l298
l296:   bnel $t6, $t5, l299
l297:   bne $t6, 32768, l300
l298:   slti $t1, $t1, -1
l299:   li.d $f0, -0.75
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
