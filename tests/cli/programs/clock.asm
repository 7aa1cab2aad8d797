# Sleeps for an hour, then prints the time and a random number.
        li    $a0, 3600000
        li    $v0, 32
        syscall
        li    $v0, 30
        syscall
        li    $v0, 36
        syscall
        li    $a0, 0
        li    $v0, 41
        syscall
        li    $v0, 34
        syscall
