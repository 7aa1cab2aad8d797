# Every kind of store, on a display of 4 by 2 units.
#
# Bitmap display: unit width 32, unit height 32, display width 128, display height 64, base address static data

        .data
screen: .word 0xff0000, 0x00ff00        # data shows only once it is stored
        .space 24
beyond: .word 0

        .text
        la    $t0, screen
        lw    $t1, 4($t0)
        sw    $t1, 4($t0)
        li    $t1, 0xaa123456           # the top byte is ignored
        sw    $t1, 8($t0)
        sw    $t1, 12($t0)
        sb    $t1, 14($t0)              # a unit takes the value stored, not its word
        sh    $t1, 18($t0)
        sw    $t1, 20($t0)
        sw    $zero, 20($t0)
        mtc1  $t1, $f0
        swc1  $f0, 28($t0)
        sw    $t1, beyond
