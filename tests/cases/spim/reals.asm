# Rounding, and the numbers that are not finite.
        .data
values: .float 2.5, -2.5, -0.75, 3.0e9, 0.0
        .text
main:   li $s0, 0
next:   l.s $f2, values($s0)
        round.w.s $f4, $f2
        mfc1 $a0, $f4
        jal show
        cvt.w.s $f4, $f2
        mfc1 $a0, $f4
        jal show
        mtc1 $0, $f6
        div.s $f12, $f2, $f6
        li $v0, 2
        syscall
        sqrt.s $f12, $f2
        syscall
        cvt.d.s $f12, $f12
        li $v0, 3
        syscall
        addi $s0, 4
        blt $s0, 20, next
        li $v0, 10
        syscall

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
