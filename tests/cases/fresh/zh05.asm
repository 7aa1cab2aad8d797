; Assembly Language and System Programming - Final Project, Team 23
; "Si Zi Qi" : two players share one keyboard
;   1P : A D move, S put        2P : J L move, K put
INCLUDE Irvine32.inc

printAt   PROTO px:BYTE, py:BYTE, attr:DWORD, text:PTR BYTE
titleMenu PROTO
render    PROTO
playRound PROTO
judge     PROTO

WALL EQU 9

.data
winTitle  BYTE "Team 23 - Four In A Row",0
head      BYTE "~ ~ ~  F O U R   I N   A   R O W  ~ ~ ~",0
menuHint  BYTE "W / S : select      Enter : OK",0
item0     BYTE " HOW TO PLAY ",0
item1     BYTE " GAME START  ",0
item2     BYTE " LEAVE       ",0
items     DWORD item0, item1, item2
arrow     BYTE "=>",0
how0      BYTE "Put your ball from the top. Who first make 4 balls in one line is winner.",0
how1      BYTE "1P (green)   A left   D right   S put",0
how2      BYTE "2P (purple)  J left   L right   K put",0
anyKey    BYTE "press any key back to title",0
ball      BYTE "O",0
roof      BYTE "+---+---+---+---+---+---+---+",0
bars      BYTE "|   |   |   |   |   |   |   |",0
now1      BYTE "NOW : 1P",0
now2      BYTE "NOW : 2P",0
errFull   BYTE "!! This line is already full !!",0
errKey    BYTE "!! Not your key !!",0

art1      BYTE " #   ####     #   # ### #   #",0
          BYTE "##   #   #    #   #  #  ##  #",0
          BYTE " #   ####     # # #  #  # # #",0
          BYTE " #   #        ## ##  #  #  ##",0
          BYTE "###  #        #   # ### #   #",0
art2      BYTE "###  ####     #   # ### #   #",0
          BYTE "  #  #   #    #   #  #  ##  #",0
          BYTE "###  ####     # # #  #  # # #",0
          BYTE "#    #        ## ##  #  #  ##",0
          BYTE "###  #        #   # ### #   #",0
art0      BYTE "   #####   ###   #####       ",0
          BYTE "     #      #    #           ",0
          BYTE "     #      #    ####        ",0
          BYTE "     #      #    #           ",0
          BYTE "     #     ###   #####       ",0
arts      DWORD art0, art1, art2
tint      DWORD white, lightGreen, lightMagenta
keyTable  BYTE "ads", "jlk"

; 8 x 9 map, the outside ring is wall so we never check the boundary
map       BYTE 72 DUP(WALL)
who       DWORD ?
hand      DWORD ?               ; 1..7, 0 = hidden
lastPos   DWORD ?
vectors   DWORD 1, 8, 9, 10

.code
main PROC
    INVOKE SetConsoleTitle, ADDR winTitle
L_title:
    INVOKE titleMenu
    cmp  eax, 1
    ja   L_end
    je   L_game
    call Clrscr
    INVOKE printAt, 2, 3, white, ADDR how0
    INVOKE printAt, 2, 5, lightGreen, ADDR how1
    INVOKE printAt, 2, 6, lightMagenta, ADDR how2
    jmp  L_pause
L_game:
    INVOKE playRound
    mov  hand, 0
    push eax
    INVOKE render
    pop  eax
    mov  esi, arts[eax*4]
    mov  edi, tint[eax*4]
    mov  bl, 7
L_art:
    INVOKE printAt, 42, bl, edi, esi
    add  esi, 30
    inc  bl
    cmp  bl, 12
    jb   L_art
L_pause:
    INVOKE printAt, 6, 22, gray, ADDR anyKey
    call ReadChar
    jmp  L_title
L_end:
    call Clrscr
    exit
main ENDP

printAt PROC px:BYTE, py:BYTE, attr:DWORD, text:PTR BYTE
    pushad
    mov  dl, px
    mov  dh, py
    call Gotoxy
    mov  eax, attr
    call SetTextColor
    mov  edx, text
    call WriteString
    mov  eax, lightGray
    call SetTextColor
    popad
    ret
printAt ENDP

titleMenu PROC
    LOCAL sel:DWORD
    mov  sel, 0
L_draw:
    call Clrscr
    INVOKE printAt, 18, 3, yellow, ADDR head
    INVOKE printAt, 22, 15, gray, ADDR menuHint
    mov  esi, 0
    mov  bl, 7
L_item:
    mov  edi, white
    cmp  esi, sel
    jne  L_plain
    mov  edi, black + white*16
    INVOKE printAt, 27, bl, yellow, ADDR arrow
L_plain:
    INVOKE printAt, 30, bl, edi, items[esi*4]
    add  bl, 2
    inc  esi
    cmp  esi, 3
    jb   L_item
    call ReadChar
    .IF al == 0Dh
        mov eax, sel
        ret
    .ENDIF
    or   al, 20h
    .IF al == 'w' && sel > 0
        dec sel
    .ELSEIF al == 's' && sel < 2
        inc sel
    .ENDIF
    jmp  L_draw
titleMenu ENDP

render PROC
    call Clrscr
    INVOKE printAt, 6, 18, lightGreen, ADDR how1
    INVOKE printAt, 6, 19, lightMagenta, ADDR how2
    .IF hand != 0
        mov  esi, who
        mov  edi, OFFSET now1
        .IF esi == 2
            mov edi, OFFSET now2
        .ENDIF
        INVOKE printAt, 42, 4, tint[esi*4], edi
        mov  ebx, hand
        lea  ebx, [ebx*4+4]
        INVOKE printAt, bl, 2, tint[esi*4], ADDR ball
    .ENDIF
    mov  esi, 10
    mov  cl, 3
L_row:
    INVOKE printAt, 6, cl, cyan, ADDR roof
    inc  cl
    INVOKE printAt, 6, cl, cyan, ADDR bars
    mov  bl, 8
L_col:
    movzx edi, map[esi]
    .IF edi != 0
        INVOKE printAt, bl, cl, tint[edi*4], ADDR ball
    .ENDIF
    inc  esi
    add  bl, 4
    cmp  bl, 36
    jb   L_col
    add  esi, 2
    inc  cl
    cmp  cl, 15
    jb   L_row
    INVOKE printAt, 6, cl, cyan, ADDR roof
    ret
render ENDP

; return eax = 0 tie, 1 or 2 winner
playRound PROC
    LOCAL remain:DWORD
    mov  edi, OFFSET map + 10
    mov  edx, 6
L_clear:
    mov  ecx, 7
    mov  al, 0
    rep  stosb
    add  edi, 2
    dec  edx
    jnz  L_clear
    mov  remain, 42
    mov  who, 1
L_turn:
    mov  hand, 1                ; each one start from his own side
    .IF who == 2
        mov hand, 7
    .ENDIF
L_show:
    INVOKE render
L_key:
    call ReadChar
    or   al, 20h
    mov  ebx, who
    lea  ebx, [ebx+ebx*2-3]
    .IF al == keyTable[ebx]
        dec hand
        .IF hand == 0
            mov hand, 7
        .ENDIF
        jmp L_show
    .ELSEIF al == keyTable[ebx+1]
        inc hand
        .IF hand == 8
            mov hand, 1
        .ENDIF
        jmp L_show
    .ELSEIF al != keyTable[ebx+2]
        INVOKE render
        INVOKE printAt, 42, 6, lightRed, ADDR errKey
        jmp L_key
    .ENDIF
    mov  esi, hand
    .IF map[esi+9] != 0
        INVOKE printAt, 42, 6, lightRed, ADDR errFull
        jmp L_key
    .ENDIF
    .WHILE map[esi+9] == 0
        add esi, 9
    .ENDW
    mov  eax, who
    mov  map[esi], al
    mov  lastPos, esi
    INVOKE judge
    .IF eax == 0
        xor who, 3
        dec remain
        jnz L_turn
    .ENDIF
    ret
playRound ENDP

judge PROC
    mov  eax, who
    mov  ecx, 4
L_vec:
    mov  edx, vectors[ecx*4-4]
    mov  esi, lastPos
    .WHILE map[esi] == al
        sub esi, edx
    .ENDW
    add  esi, edx
    mov  ebx, 0
    .WHILE map[esi] == al
        add esi, edx
        inc ebx
    .ENDW
    cmp  ebx, 4
    jae  L_yes
    loop L_vec
    mov  eax, 0
L_yes:
    ret
judge ENDP
END main
