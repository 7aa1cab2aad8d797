# vier-op-een-rij.asm
# Computersystemen, eindopdracht. Bediening met opdrachten, zoals een shell.

.data
regel:      .space 40
uitleg:     .ascii  "Vier op een rij, voor twee spelers.\nOpdrachten:\n"
            .ascii  "  zet <kolom>   laat een schijf vallen, bv. zet 4\n"
            .ascii  "  help          deze uitleg\n"
            .asciiz "  stop          afsluiten\n"
vraag_n:    .asciiz "Hoeveel potjes willen jullie spelen (1-9)? "
potje:      .asciiz "\n--- Potje "
prompt_x:   .asciiz "kruis> "
prompt_o:   .asciiz "rondje> "
onbekend:   .asciiz "Dat begrijp ik niet. Typ help.\n"
kan_niet:   .asciiz "In die kolom kun je niet spelen.\n"
wint_x:     .asciiz "Vier op een rij! Een punt voor kruis.\n"
wint_o:     .asciiz "Vier op een rij! Een punt voor rondje.\n"
gelijk:     .asciiz "Gelijkspel.\n"
doei:       .asciiz "Tot ziens.\n"
nummers:    .asciiz "\n1234567\n"
stappen:    .byte 1, 7, 8, 9

.text
main:
    la      $a0, uitleg
    jal     schrijf
aantal:
    la      $a0, vraag_n
    jal     schrijf
    jal     lees
    lbu     $s7, regel
    addi    $s7, $s7, -48
    blez    $s7, aantal
    bgt     $s7, 9, aantal
    li      $s6, 0

volgend_potje:
    beq     $s6, $s7, einde
    addi    $s6, $s6, 1
    la      $a0, potje
    jal     schrijf
    move    $a0, $s6
    li      $v0, 1
    syscall
    # elk potje een vers bord op de heap; het bord is meteen de tekst
    li      $a0, 80
    li      $v0, 9
    syscall
    addi    $s0, $v0, 16
    li      $t0, 0
vul:
    li      $t1, '.'
    andi    $t2, $t0, 7
    bne     $t2, 7, vul_op
    li      $t1, '\n'
vul_op:
    add     $t2, $s0, $t0
    sb      $t1, ($t2)
    addi    $t0, $t0, 1
    blt     $t0, 48, vul
    li      $s1, 'x'            # om en om beginnen
    andi    $t0, $s6, 1
    bnez    $t0, eerste
    li      $s1, 'o'
eerste:
    li      $s2, 42
    jal     toon

opdracht:
    la      $a0, prompt_x
    beq     $s1, 'x', vraag
    la      $a0, prompt_o
vraag:
    jal     schrijf
    jal     lees
    lw      $t0, regel
    beq     $t0, 0x706f7473, einde      # "stop"
    la      $a0, uitleg
    beq     $t0, 0x706c6568, meld       # "help"
    la      $a0, onbekend
    bne     $t0, 0x2074657a, meld       # "zet "
    la      $a0, kan_niet
    lbu     $t0, regel+5
    bgt     $t0, 32, meld
    lbu     $t0, regel+4
    addi    $t0, $t0, -49
    bgeu    $t0, 7, meld
    add     $s3, $s0, $t0
    lb      $t1, ($s3)
    beq     $t1, '.', val
meld:
    jal     schrijf
    j       opdracht
val:
    lb      $t1, 8($s3)
    bne     $t1, '.', lig
    addi    $s3, $s3, 8
    j       val
lig:
    sb      $s1, ($s3)
    li      $s4, 3
richting:
    lb      $s5, stappen($s4)
    move    $a0, $s3
    move    $a1, $s5
    jal     tel
    move    $t7, $v0
    move    $a0, $s3
    neg     $a1, $s5
    jal     tel
    add     $t7, $t7, $v0
    bge     $t7, 5, gewonnen            # eigen schijf telt dubbel
    addi    $s4, $s4, -1
    bgez    $s4, richting
    jal     toon
    xori    $s1, $s1, 0x17              # x <-> o
    addi    $s2, $s2, -1
    bnez    $s2, opdracht
    la      $a0, gelijk
    jal     schrijf
    j       volgend_potje
gewonnen:
    la      $a0, wint_x
    beq     $s1, 'x', uitslag
    la      $a0, wint_o
uitslag:
    jal     schrijf
    jal     toon
    j       volgend_potje
einde:
    la      $a0, doei
    jal     schrijf
    li      $v0, 10
    syscall

# recursief: aantal eigen schijven vanaf a0 met stap a1
tel:
    li      $v0, 0
    lb      $t0, ($a0)
    bne     $t0, $s1, tel_klaar
    addi    $sp, $sp, -4
    sw      $ra, ($sp)
    add     $a0, $a0, $a1
    jal     tel
    addi    $v0, $v0, 1
    lw      $ra, ($sp)
    addi    $sp, $sp, 4
tel_klaar:
    jr      $ra

toon:
    la      $a0, nummers
    li      $v0, 4
    syscall
    move    $a0, $s0
schrijf:
    li      $v0, 4
    syscall
    jr      $ra

lees:
    la      $a0, regel
    li      $a1, 40
    li      $v0, 8
    syscall
    jr      $ra
