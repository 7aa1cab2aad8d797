# A dot runs along in real time. A key changes its colour and prints where it is, and q quits.

        lui   $s0, 0xffff
        li    $s2, 0xff0000
frame:  andi  $t0, $s1, 0x3fc
        add   $t0, $t0, $gp
        sw    $s2, ($t0)
        addi  $s1, $s1, 4
        li    $a0, 5
        li    $v0, 32
        syscall
        lw    $t0, ($s0)
        beqz  $t0, frame
        lw    $s3, 4($s0)
        li    $s2, 0x00ff00
        move  $a0, $s1
        li    $v0, 1
        syscall
        li    $a0, ';'
        li    $v0, 11
        syscall
        bne   $s3, 'q', frame
