        li $v0, 5
        syscall
