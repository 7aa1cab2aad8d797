main:   nop
        jal nowhere
