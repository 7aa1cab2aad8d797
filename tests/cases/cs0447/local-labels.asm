# A label that starts with `_` belongs to the last ordinary label, even one in a macro.
.macro show %value
        li a0, %value
        li v0, 1
        syscall
.end_macro
.macro hop
        j landing
landing:
.end_macro

        .data
table:  .word other$$$_next
        .text
        .globl main
main:   j _next
        show 0
_next:  show 1
        hop
        j _next
        show 0
_next:  show 2
        j other$$$_last
other:  show 0
_next:  show 4
        li v0, 10
        syscall
_last:  show 3
        lw t0, table
        jr t0
