# A program can keep a variable among its instructions, and change one of them.
count:  .word 41
main:   lw $a0, count
        addi $a0, 1
        sw $a0, count
        lw $a0, count
        jal show
        li $t0, 0x34040007
        sw $t0, changed
changed:
        li $a0, 1
        jal show
        .word 0x34040009
        jal show
        li $v0, 10
        syscall

# Prints $a0 and a space.
show:   li $v0, 1
        syscall
        li $a0, 32
        li $v0, 11
        syscall
        jr $ra
