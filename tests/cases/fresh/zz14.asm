; Assembly final - Connect Three
; (sorry about the .IFs, ran out of time to convert them)
INCLUDE Irvine32.inc

.data
columns   BYTE 16 DUP(0)      ; columns[x*4+y], y=0 is the floor
lastX     SDWORD ?
lastY     SDWORD ?
me        BYTE ?
option1   DWORD ?
remaining SDWORD ?

title1    BYTE "Let's play Connect Three",13,10,13,10
          BYTE "Press 1 for Player vs Player",13,10
          BYTE "Press 2 for Player vs Computer",13,10
          BYTE "Press 3 for Computer vs Computer",13,10
          BYTE "Press 4 for the rules",13,10
          BYTE "Press 5 to exit",13,10,0
about     BYTE "You and your opponent take turns putting a chip in a column.",13,10
          BYTE "Get 3 chips touching in a straight or diagonal line to win.",13,10,0
turnA     BYTE "It is player ",0
turnB     BYTE "'s turn. Column number: ",0
oops1     BYTE "There is no such column",13,10,0
oops2     BYTE "That column is filled up",13,10,0
congrats  BYTE "Congratulations, the winner is player ",0
lost      BYTE "The computer beat you!",0
stale     BYTE "No winner this time, it's a draw",0
labels    BYTE "  1  2  3  4",13,10,0

.code
main PROC
    call Randomize
    .REPEAT
        call Clrscr
        mov edx, OFFSET title1
        call WriteString
        call ReadInt
        mov option1, eax
        .IF eax == 4
            call Clrscr
            mov edx, OFFSET about
            call WriteString
            call WaitMsg
        .ELSEIF eax >= 1 && eax <= 3
            call Play
        .ENDIF
    .UNTIL option1 == 5
    exit
main ENDP

Play PROC
    mov ebx, 0
    .WHILE ebx < 16
        mov columns[ebx], 0
        inc ebx
    .ENDW
    mov remaining, LENGTHOF columns - 1
    mov eax, 2
    call RandomRange
    inc eax
    mov me, al
    call Output

    .WHILE remaining > 0
        call Choose
        mov lastX, eax
        mov ebx, 0
        .WHILE columns[eax*4+ebx] != 0
            inc ebx
        .ENDW
        mov lastY, ebx
        mov cl, me
        mov columns[eax*4+ebx], cl
        call Output
        call Longest
        .IF eax >= 3
            .IF option1 == 2 && me == 2
                mov edx, OFFSET lost
                call WriteString
            .ELSE
                mov edx, OFFSET congrats
                call WriteString
                movzx eax, me
                call WriteDec
            .ENDIF
            call Crlf
            call WaitMsg
            ret
        .ENDIF
        .IF me == 1
            mov me, 2
        .ELSE
            mov me, 1
        .ENDIF
        dec remaining
    .ENDW

    mov edx, OFFSET stale
    call WriteString
    call Crlf
    call WaitMsg
    exit
Play ENDP

; column goes in eax
Choose PROC
    .IF option1 == 3 || (option1 == 2 && me == 2)
        mov eax, 500
        call Delay
        .REPEAT
            mov eax, 4
            call RandomRange
        .UNTIL columns[eax*4+3] == 0
        ret
    .ENDIF
    .WHILE 1
        mov edx, OFFSET turnA
        call WriteString
        movzx eax, me
        call WriteDec
        mov edx, OFFSET turnB
        call WriteString
        call ReadInt
        dec eax
        .IF eax > 3
            mov edx, OFFSET oops1
            call WriteString
            .CONTINUE
        .ENDIF
        .BREAK .IF columns[eax*4+3] == 0
        mov edx, OFFSET oops2
        call WriteString
    .ENDW
    ret
Choose ENDP

; longest line through the chip that was just played
Longest PROC
    mov eax, 0
    mov esi, 0
    mov edi, 1
    call Measure
    mov esi, 1
    mov edi, 0
    call Measure
    mov esi, 1
    mov edi, 1
    call Measure
    mov esi, 1
    mov edi, -1
    call Measure
    ret
Longest ENDP

Measure PROC
    push eax
    mov ecx, 1
    call Walk
    neg esi
    neg edi
    call Walk
    pop eax
    .IF ecx > eax
        mov eax, ecx
    .ENDIF
    ret
Measure ENDP

Walk PROC
    mov ebx, lastX
    mov edx, lastY
    mov al, me
    .WHILE 1
        add ebx, esi
        add edx, edi
        .BREAK .IF ebx > 3 || edx > 3
        .BREAK .IF columns[ebx*4+edx] != al
        inc ecx
    .ENDW
    ret
Walk ENDP

Output PROC
    call Clrscr
    mov edx, OFFSET labels
    call WriteString
    mov edi, 4
    .REPEAT
        dec edi
        mov al, '|'
        call WriteChar
        mov esi, 0
        .REPEAT
            mov bl, columns[esi*4+edi]
            .IF bl == 1
                mov eax, lightBlue
            .ELSEIF bl == 2
                mov eax, yellow
            .ELSE
                mov eax, lightGray
            .ENDIF
            call SetTextColor
            mov al, ' '
            call WriteChar
            mov al, bl
            add al, '0'
            call WriteChar
            mov al, ' '
            call WriteChar
            inc esi
        .UNTIL esi == 4
        mov eax, lightGray
        call SetTextColor
        mov al, '|'
        call WriteChar
        call Crlf
    .UNTIL edi == 0
    call Crlf
    ret
Output ENDP
END main
