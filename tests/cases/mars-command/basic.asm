# Uses no pseudo-instruction, and runs off the end.
        addi $a0, $zero, 7
        addi $v0, $zero, 1
        syscall
