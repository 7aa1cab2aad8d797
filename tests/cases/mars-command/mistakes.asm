        .macro bad
        jump
        .end_macro
        .data
        .half 70000
        .text
        addd $t0, $t0, $t0
	lw $t0
        sll $t0, $t0, 32
        add $t0, 5, $t1
