# Leaves something to look at in registers and memory, from every kind of line that a listing shows.
        .eqv COUNT 5
        .eqv TOP 0($sp)
        .macro twice (%r)
again:  addu %r, %r, %r     # doubled
        beqz %r, again
        .end_macro
        .data
words:  .word 1, -2, 0x7fffffff, main
text:   .asciiz "Hi there\t~\n"
real:   .double -2.5e-7
        .text
        li $s0, 1
        .globl main
main:   li $t0, COUNT       # from an .eqv
        twice ($t0)
        sw $t0, TOP
        lw $t1, words+4
        l.d $f2, real
        cvt.s.d $f5, $f2
        la $a0, text
        li $v0, 4
        syscall
        j end
        nop
end:    li $a0, 300
        li $v0, 17
        syscall
