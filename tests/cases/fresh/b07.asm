; Connect4.asm   (student)
INCLUDE Irvine32.inc
INCLUDE Macros.inc

.data
slots   BYTE 42 DUP(' ')        ; row 0 is the bottom
heights BYTE 7 DUP(0)
token   BYTE 'X'
total   DWORD 0
gameWon BYTE 0

.code
main PROC
    call Clrscr
    mWriteLn "############################"
    mWriteLn "#   WELCOME TO CONNECT 4   #"
    mWriteLn "############################"
    mWriteLn "X goes first. Press the letter above a column to drop a chip."
    mWriteLn "Get four in a row before the other player does."
    call WaitMsg
    .REPEAT
        call NewBoard
        call ShowBoard
        .WHILE gameWon == 0 && total < 42
            call TakeTurn
            call ShowBoard
            call LookForFour
            .IF gameWon == 0
                .IF token == 'X'
                    mov token, 'O'
                .ELSE
                    mov token, 'X'
                .ENDIF
            .ENDIF
        .ENDW
        .IF gameWon == 1
            mWrite "GAME OVER - "
            mov al, token
            call WriteChar
            mWriteLn " WINS"
        .ELSE
            mWriteLn "GAME OVER - STALEMATE"
        .ENDIF
        mWrite "Play again? Y/N "
        call ReadChar
        call Crlf
    .UNTIL al != 'y' && al != 'Y'
    exit
main ENDP

NewBoard PROC
    mov esi, 0
    .WHILE esi < 42
        mov slots[esi], ' '
        inc esi
    .ENDW
    mov esi, 0
    .WHILE esi < 6
        mov heights[esi], 0
        inc esi
    .ENDW
    mov token, 'X'
    mov total, 0
    mov gameWon, 0
    ret
NewBoard ENDP

ShowBoard PROC
    call Clrscr
    mWriteLn "  A   B   C   D   E   F   G"
    mov esi, 42
    .REPEAT
        sub esi, 7
        mov ebx, 0
        .WHILE ebx < 7
            mWrite "| "
            mov al, slots[esi+ebx]
            call WriteChar
            mWrite " "
            inc ebx
        .ENDW
        mWriteLn "|"
        mWriteLn "-----------------------------"
    .UNTIL esi == 0
    ret
ShowBoard ENDP

TakeTurn PROC
    .WHILE 1
        mov al, token
        call WriteChar
        mWrite " to move (A-G): "
        call ReadChar
        call WriteChar
        call Crlf
        .IF al >= 'a' && al <= 'z'
            sub al, 32
        .ENDIF
        .IF al < 'A' || al > 'G'
            mWriteLn "Not a column!"
            .CONTINUE
        .ENDIF
        sub al, 'A'
        movzx ebx, al
        .BREAK .IF heights[ebx] < 6
        mWriteLn "Column full!"
    .ENDW
    mov al, 7
    mul heights[ebx]
    movzx eax, ax
    mov dl, token
    mov slots[eax+ebx], dl
    inc heights[ebx]
    inc total
    ret
TakeTurn ENDP

LookForFour PROC
    mov al, token
    mov edx, 0                  ; row
    mov esi, OFFSET slots
    .WHILE edx < 6
        mov ecx, 0              ; column
        .WHILE ecx < 7
            .IF al == [esi]
                .IF ecx < 4 && al == [esi+1] && al == [esi+2] && al == [esi+3]
                    mov gameWon, 1
                .ENDIF
                .IF edx < 3
                    .IF al == [esi+7] && al == [esi+14] && al == [esi+21]
                        mov gameWon, 1
                    .ENDIF
                    .IF ecx < 4 && al == [esi+8] && al == [esi+16] && al == [esi+24]
                        mov gameWon, 1
                    .ENDIF
                    .IF ecx > 2 && al == [esi+6] && al == [esi+12] && al == [esi+18]
                        mov gameWon, 1
                    .ENDIF
                .ENDIF
            .ENDIF
            inc esi
            inc ecx
        .ENDW
        inc edx
    .ENDW
    ret
LookForFour ENDP
END main
