COMMENT !
    Connect Three Deluxe
    Extras: player names, color picker, rematch, running score.
    The board has a one cell border of 0FFh all the way around it so the
    win check never needs a bounds test.
!
INCLUDE Irvine32.inc
INCLUDE Macros.inc

Contestant STRUCT
    nick    BYTE 24 DUP(0)
    ink     DWORD ?
    isBot   DWORD ?
    score   DWORD ?
    mark    BYTE ?
Contestant ENDS

STRIDE = 6

.data
one     Contestant <>
two     Contestant <>
field   BYTE 36 DUP(?)
line    BYTE 40 DUP(0)
botA    BYTE "Computer A",0
botB    BYTE "Computer B",0
botOnly BYTE "Computer",0
plain1  BYTE "Player 1",0
plain2  BYTE "Player 2",0
inks    DWORD lightBlue, yellow, lightRed, lightGreen, lightMagenta

.code
;--- returns the only character typed on a line in AL (0 if not exactly one)
getLetter PROC USES ecx edx
    mov edx, OFFSET line
    mov ecx, 39
    call ReadString
    .IF eax == 1
        mov al, line
    .ELSE
        mov eax, 0
    .ENDIF
    ret
getLetter ENDP

;--- returns 1..highest in EAX
getDigit PROC highest:DWORD
    .WHILE 1
        mWrite "> "
        call getLetter
        sub eax, '0'
        .BREAK .IF (eax >= 1) && (eax <= highest)
        mWrite "Sorry, I need a number from 1 to "
        mov eax, highest
        call WriteDec
        call Crlf
    .ENDW
    ret
getDigit ENDP

;--- prints the name of the contestant at ESI in their color
sayName PROC USES eax edx
    mov eax, (Contestant PTR [esi]).ink
    call SetTextColor
    mov edx, esi
    call WriteString
    mov eax, white
    call SetTextColor
    ret
sayName ENDP

askName PROC who:DWORD, fallback:DWORD
    mWrite "Enter a name for "
    mov edx, fallback
    call WriteString
    mWrite ": "
    mov edx, who
    mov ecx, 20
    call ReadString
    .IF eax == 0
        INVOKE Str_copy, fallback, who
    .ENDIF
    ret
askName ENDP

wipeField PROC
    mov ecx, 0
    .REPEAT
        mov field[ecx], 0FFh
        inc ecx
    .UNTIL ecx == 36
    mov ecx, STRIDE + 1
    .REPEAT
        mov DWORD PTR field[ecx], 0
        add ecx, STRIDE
    .UNTIL ecx > STRIDE * 5
    ret
wipeField ENDP

render PROC USES esi ebx
    call Clrscr
    mov esi, OFFSET one
    call sayName
    mWrite " (@)  vs  "
    mov esi, OFFSET two
    call sayName
    mWriteLn " (#)"
    call Crlf
    mWriteLn "    1 2 3 4"
    mov ebx, STRIDE + 1
    .WHILE ebx < STRIDE * 5
        mWrite "  | "
        .WHILE field[ebx] != 0FFh
            mov cl, field[ebx]
            .IF cl == one.mark
                mov eax, one.ink
            .ELSEIF cl == two.mark
                mov eax, two.ink
            .ELSE
                mov eax, gray
                mov cl, '-'
            .ENDIF
            call SetTextColor
            mov al, cl
            call WriteChar
            mWriteSpace
            inc ebx
        .ENDW
        mov eax, white
        call SetTextColor
        mWriteLn "|"
        add ebx, 2
    .ENDW
    mWriteLn "  \=========/"
    call Crlf
    ret
render ENDP

;--- length of the line through cell EBX along delta, in EAX
runLength PROC delta:DWORD
    mov dl, field[ebx]
    mov edi, ebx
    .WHILE field[edi] == dl
        sub edi, delta
    .ENDW
    add edi, delta
    mov eax, 0
    .WHILE field[edi] == dl
        inc eax
        add edi, delta
    .ENDW
    ret
runLength ENDP

;--- contestant at ESI moves, EBX = cell that was filled
takeTurn PROC
    call sayName
    .IF (Contestant PTR [esi]).isBot != 0
        mWrite " is choosing"
        mov ecx, 3
        .REPEAT
            mov eax, 330
            call Delay
            mWrite "."
        .UNTILCXZ
        .REPEAT
            mov eax, 4
            call RandomRange
            lea ebx, [eax + STRIDE + 1]
        .UNTIL field[ebx] == 0
    .ELSE
        mWriteLn ", where do you want to drop your piece?"
        .WHILE 1
            INVOKE getDigit, 4
            lea ebx, [eax + STRIDE]
            .BREAK .IF field[ebx] == 0
            mWriteLn "That one is stacked to the top already."
        .ENDW
    .ENDIF
    .WHILE field[ebx + STRIDE] == 0
        add ebx, STRIDE
    .ENDW
    mov al, (Contestant PTR [esi]).mark
    mov field[ebx], al
    ret
takeTurn ENDP

playRound PROC
    LOCAL placed:DWORD
    call wipeField
    mov placed, 0
    mov esi, OFFSET one
    mov eax, 100
    call RandomRange
    .IF eax >= 50
        mov esi, OFFSET two
    .ENDIF
    call render
    .WHILE placed < 16
        call takeTurn
        call render
        FOR d, <1, 5, 6, 7>
            INVOKE runLength, d
            cmp eax, 3
            jae victory
        ENDM
        inc placed
        .IF esi == OFFSET one
            mov esi, OFFSET two
        .ELSE
            mov esi, OFFSET one
        .ENDIF
    .ENDW
    mWriteLn "Stalemate! This round is a draw."
    ret
victory:
    inc (Contestant PTR [esi]).score
    call sayName
    mWriteLn " has won this round!"
    ret
playRound ENDP

playMenu PROC
    call Clrscr
    mWriteLn "Who is playing?"
    mWriteLn "  1. Player vs. Player"
    mWriteLn "  2. Player vs. Computer"
    mWriteLn "  3. Computer vs. Computer"
    mWriteLn "  4. Back"
    INVOKE getDigit, 4
    mov one.isBot, 0
    mov two.isBot, 0
    mov one.score, 0
    mov two.score, 0
    .IF eax == 1
        INVOKE askName, ADDR one, ADDR plain1
        INVOKE askName, ADDR two, ADDR plain2
    .ELSEIF eax == 2
        INVOKE askName, ADDR one, ADDR plain1
        INVOKE Str_copy, ADDR botOnly, ADDR two
        inc two.isBot
    .ELSEIF eax == 3
        INVOKE Str_copy, ADDR botA, ADDR one
        INVOKE Str_copy, ADDR botB, ADDR two
        inc one.isBot
        inc two.isBot
    .ELSE
        ret
    .ENDIF
    .REPEAT
        call playRound
        mWrite "Score: "
        mov eax, one.score
        call WriteDec
        mWrite " - "
        mov eax, two.score
        call WriteDec
        call Crlf
        .REPEAT
            mWrite "Rematch? (y/n) "
            call getLetter
            or al, 20h
        .UNTIL al == 'y' || al == 'n'
    .UNTIL al == 'n'
    ret
playMenu ENDP

colorMenu PROC
    call Clrscr
    mWriteLn "1 Blue, 2 Yellow, 3 Red, 4 Green, 5 Magenta"
    mWriteLn "Color for player 1?"
    INVOKE getDigit, 5
    mov eax, inks[eax*4 - 4]
    mov one.ink, eax
    .REPEAT
        mWriteLn "Color for player 2? (must be different)"
        INVOKE getDigit, 5
        mov eax, inks[eax*4 - 4]
    .UNTIL eax != one.ink
    mov two.ink, eax
    ret
colorMenu ENDP

main PROC
    call Randomize
    mov one.mark, '@'
    mov two.mark, '#'
    mov one.ink, lightBlue
    mov two.ink, yellow
    mov eax, white
    call SetTextColor
    .WHILE 1
        call Clrscr
        mWriteLn "~~~ Connect Three Deluxe ~~~"
        mWriteLn "  1. Play"
        mWriteLn "  2. Rules"
        mWriteLn "  3. Change colors"
        mWriteLn "  4. Exit"
        INVOKE getDigit, 4
        .BREAK .IF eax == 4
        .IF eax == 1
            call playMenu
        .ELSEIF eax == 2
            call Clrscr
            mWriteLn "On your turn, drop a piece in any column that has room."
            mWriteLn "Be first to connect three horizontally, vertically or diagonally."
            mWriteLn "When all 16 spaces are used and no one has, it is a draw."
            call WaitMsg
        .ELSE
            call colorMenu
        .ENDIF
    .ENDW
    mWriteLn "Come back soon."
    exit
main ENDP
END main
