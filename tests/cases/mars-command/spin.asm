        li $t0, 1
spin:   j spin
