# For each key up to a `q`: clears the screen, then prints the key's code and a random number in blue.
        .data
ready:  .asciiz "Key? "
blue:   .byte 27
        .asciiz "[34m"
        .text
next:   la    $a0, ready
        li    $v0, 4
        syscall
        li    $v0, 12
        syscall
        move  $s0, $v0
        beq   $s0, 'q', done
        li    $v0, 60
        syscall
        la    $a0, blue
        li    $v0, 4
        syscall
        move  $a0, $s0
        li    $v0, 1
        syscall
        li    $a0, ':'
        li    $v0, 11
        syscall
        li    $a0, 0
        li    $v0, 41
        syscall
        li    $v0, 36
        syscall
        li    $a0, '\n'
        li    $v0, 11
        syscall
        j     next
done:
