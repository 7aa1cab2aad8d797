        .macro bad
        jump
        .end_macro
        bad
