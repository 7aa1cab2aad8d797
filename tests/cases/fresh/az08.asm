COMMENT !
   Connect Four - Analysis Room
   Score sheet on the right, thinking time for both sides,
   "check" warnings as in chess, and take-backs.
!
INCLUDE Irvine32.inc

Ply STRUCT
    col  BYTE ?
    row  BYTE ?
Ply ENDS

Owner    PROTO r:SDWORD, k:SDWORD
Makes4   PROTO r:SDWORD, k:SDWORD, p:DWORD
Text     PROTO x:BYTE, y:BYTE, s:PTR BYTE

.data
sheet    Ply 42 DUP(<0,0>)
nPlies   DWORD 0
table    BYTE 42 DUP(0)
depth    BYTE 7 DUP(0)
thought  DWORD 0, 0
began    DWORD 0
bracket  SDWORD -1
dRow     SDWORD 0, 1, 1, 1
dCol     SDWORD 1, 0, 1, -1
entry    BYTE 16 DUP(0)
szTitle  BYTE "THE ANALYSIS ROOM - connect four discs in any direction to win",0
szFiles  BYTE "   1  2  3  4  5  6  7",0
szBase   BYTE " \=====================/",0
szSheet  BYTE "SCORE SHEET   x  o",0
szClock  BYTE "Time used   x: ",0
szClock2 BYTE "s   o: ",0
szAsk    BYTE "Player "
szAskN   BYTE "1 ("
szAskT   BYTE "x), column 1-7 or u to undo: ",0
szCheck  BYTE "Check! Your opponent is aiming at column ",0
szBad    BYTE "Illegal move: columns run from 1 to 7.",0
szFull   BYTE "Illegal move: that column is full.",0
szNoUndo BYTE "Nothing to take back.",0
szQuiet  BYTE 0
szWon    BYTE "Player "
szWonN   BYTE "1 has won.",0
szDrawn  BYTE "The game is drawn.",0
szNext   BYTE "Enter n for a new game, anything else to leave: ",0
remark   DWORD szQuiet

.code
Text PROC USES edx, x:BYTE, y:BYTE, s:PTR BYTE
    mov   dl, x
    mov   dh, y
    call  Gotoxy
    mov   edx, s
    call  WriteString
    ret
Text ENDP

Owner PROC, r:SDWORD, k:SDWORD
    xor   eax, eax
    .IF r >= 0 && r <= 5 && k >= 0 && k <= 6
        imul  eax, r, 7
        add   eax, k
        movzx eax, table[eax]
    .ENDIF
    ret
Owner ENDP

Makes4 PROC USES ebx ecx esi edi, r:SDWORD, k:SDWORD, p:DWORD
    xor   ebx, ebx
    .REPEAT
        xor   ecx, ecx
        mov   esi, r
        mov   edi, k
        .REPEAT                      ; back up to the end of the run
            sub   esi, dRow[ebx]
            sub   edi, dCol[ebx]
            inc   ecx
            INVOKE Owner, esi, edi
        .UNTIL eax != p
        mov   esi, r
        mov   edi, k
        .REPEAT
            add   esi, dRow[ebx]
            add   edi, dCol[ebx]
            inc   ecx
            INVOKE Owner, esi, edi
        .UNTIL eax != p
        .IF ecx > 4
            mov   eax, 1
            ret
        .ENDIF
        add   ebx, 4
    .UNTIL ebx == 16
    xor   eax, eax
    ret
Makes4 ENDP

DrawTable PROC USES ebx esi edi
    mov   esi, 6
    mov   dx, 0403h
    .REPEAT
        dec   esi
        call  Gotoxy
        mov   al, '|'
        call  WriteChar
        xor   edi, edi
        .REPEAT
            imul  ebx, esi, 7
            add   ebx, edi
            mov   cx, '  '
            .IF ebx == bracket
                mov   cl, '['
                mov   ch, ']'
            .ENDIF
            mov   al, cl
            call  WriteChar
            .IF table[ebx] == 1
                mov   al, 'x'
            .ELSEIF table[ebx] == 2
                mov   al, 'o'
            .ELSE
                mov   al, '-'
            .ENDIF
            call  WriteChar
            mov   al, ch
            call  WriteChar
            inc   edi
        .UNTIL edi == 7
        mov   al, '|'
        call  WriteChar
        inc   dh
    .UNTIL esi == 0
    ret
DrawTable ENDP

DrawSheet PROC
    INVOKE Text, 56, 2, ADDR szSheet
    xor   esi, esi
    .WHILE esi < nPlies
        mov   eax, esi
        shr   eax, 1
        mov   dh, al
        add   dh, 3
        mov   dl, 73
        .IF !(esi & 1)
            mov   dl, 64
            call  Gotoxy
            inc   eax
            call  WriteDec
            mov   al, '.'
            call  WriteChar
            mov   dl, 70
        .ENDIF
        call  Gotoxy
        mov   al, sheet[esi*2].col
        add   al, '1'
        call  WriteChar
        inc   esi
    .ENDW
    ret
DrawSheet ENDP

Seconds PROC
    xor   edx, edx
    mov   ecx, 1000
    div   ecx
    call  WriteDec
    ret
Seconds ENDP

DrawRoom PROC
    mov   bracket, -1
    mov   esi, nPlies
    .IF esi > 0
        movzx eax, sheet[esi*2-2].row
        movzx ebx, sheet[esi*2-2].col
        imul  eax, 7
        add   eax, ebx
        mov   bracket, eax
    .ENDIF
    call  Clrscr
    INVOKE Text, 2, 0, ADDR szTitle
    INVOKE Text, 2, 3, ADDR szFiles
    call  DrawTable
    INVOKE Text, 2, 10, ADDR szBase
    call  DrawSheet
    INVOKE Text, 2, 12, ADDR szClock
    mov   eax, thought
    call  Seconds
    mov   edx, OFFSET szClock2
    call  WriteString
    mov   eax, thought+4
    call  Seconds
    mov   al, 's'
    call  WriteChar
    ret
DrawRoom ENDP

WarnCheck PROC
    mov   edi, nPlies
    and   edi, 1
    xor   edi, 1
    inc   edi
    xor   ebx, ebx
    .WHILE ebx < 7
        movzx esi, depth[ebx]
        .IF esi < 6
            INVOKE Makes4, esi, ebx, edi
            .IF eax
                INVOKE Text, 2, 14, ADDR szCheck
                lea   eax, [ebx+1]
                call  WriteDec
                .BREAK
            .ENDIF
        .ENDIF
        inc   ebx
    .ENDW
    ret
WarnCheck ENDP

TipOut PROC
    mov   bracket, -1
    mov   ebx, 6
    .REPEAT
        mov   esi, OFFSET table+7
        mov   edi, OFFSET table
        mov   ecx, 35
        rep   movsb
        mov   ecx, 7
        xor   al, al
        rep   stosb
        call  DrawTable
        mov   eax, 140
        call  Delay
        dec   ebx
    .UNTIL ZERO?
    mov   edi, OFFSET depth
    mov   ecx, 7
    xor   eax, eax
    rep   stosb
    mov   nPlies, eax
    mov   thought, eax
    mov   thought+4, eax
    ret
TipOut ENDP

ReadEntry PROC
    mov   edx, OFFSET entry
    mov   ecx, SIZEOF entry
    call  ReadString
    ret
ReadEntry ENDP

main PROC
    cld
Position:
    call  DrawRoom
    call  WarnCheck
    INVOKE Text, 2, 15, remark
    mov   remark, OFFSET szQuiet
    mov   edi, nPlies
    and   edi, 1
    lea   eax, [edi+'1']
    mov   szAskN, al
    mov   szWonN, al
    mov   szAskT, 'x'
    .IF edi
        mov   szAskT, 'o'
    .ENDIF
    INVOKE Text, 2, 16, ADDR szAsk
    call  GetMseconds
    mov   began, eax
    call  ReadEntry
    mov   ecx, eax
    call  GetMseconds
    sub   eax, began
    add   thought[edi*4], eax
    movzx ebx, entry
    .IF ecx == 1 && (bl == 'u' || bl == 'U')
        .IF nPlies == 0
            mov   remark, OFFSET szNoUndo
        .ELSE
            dec   nPlies
            mov   eax, bracket
            mov   table[eax], 0
            mov   esi, nPlies
            movzx eax, sheet[esi*2].col
            dec   depth[eax]
        .ENDIF
        jmp   Position
    .ENDIF
    sub   ebx, '1'
    .IF ecx != 1 || ebx > 6
        mov   remark, OFFSET szBad
        jmp   Position
    .ENDIF
    movzx ecx, depth[ebx]
    .IF ecx == 6
        mov   remark, OFFSET szFull
        jmp   Position
    .ENDIF
    inc   depth[ebx]
    mov   esi, nPlies
    mov   sheet[esi*2].col, bl
    mov   sheet[esi*2].row, cl
    inc   nPlies
    imul  esi, ecx, 7
    lea   eax, [edi+1]
    mov   table[esi+ebx], al
    inc   edi
    INVOKE Makes4, ecx, ebx, edi
    .IF eax
        call  DrawRoom
        INVOKE Text, 2, 15, ADDR szWon
    .ELSEIF nPlies == 42
        call  DrawRoom
        INVOKE Text, 2, 15, ADDR szDrawn
    .ELSE
        jmp   Position
    .ENDIF
    INVOKE Text, 2, 16, ADDR szNext
    call  ReadEntry
    call  TipOut
    or    entry, 20h
    cmp   entry, 'n'
    je    Position
    INVOKE Text, 0, 25, ADDR szQuiet
    exit
main ENDP
END main
