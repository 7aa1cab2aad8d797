; Assembly Language and System Programming - final project, team 17
; Si Zi Qi (Connect 4). Two people share one keyboard.
INCLUDE Irvine32.inc

PutText  PROTO, px:DWORD, py:DWORD, pText:PTR BYTE, attr:DWORD
PutCell  PROTO, idx:DWORD, attr:DWORD

.data
outputHandle DWORD ?
count        DWORD ?
xyPos        COORD <0,0>
cursorInfo   CONSOLE_CURSOR_INFO <1,0>
attrBuf      WORD 80 DUP(?)
winTitle     BYTE "Connect 4 - Team 17",0

; 9 wide, 8 high, 3 = wall, so we never check the border
map      BYTE 72 DUP(3)
steps    DWORD 1,8,9,10
who      DWORD 0                  ; 0 = 1P, 1 = 2P
pos      DWORD 1,7                ; each player has his own cursor
used     DWORD 0
lineFrom DWORD ?
lineStep DWORD ?
colorOf  DWORD 0Ch,0Bh
keyLeft  BYTE 1Eh,4Bh             ; scan codes
keyRight BYTE 20h,4Dh
keyDrop  BYTE 1Fh,50h

boxTop   BYTE 0C9h, 6 DUP(0CDh,0CDh,0CDh,0CDh,0CDh,0D1h), 5 DUP(0CDh), 0BBh,0
boxBody  BYTE 0BAh, 6 DUP(20h,20h,20h,20h,20h,0B3h), 5 DUP(20h), 0BAh,0
boxMid   BYTE 0C7h, 6 DUP(0C4h,0C4h,0C4h,0C4h,0C4h,0C5h), 5 DUP(0C4h), 0B6h,0
boxBot   BYTE 0C8h, 6 DUP(0CDh,0CDh,0CDh,0CDh,0CDh,0CFh), 5 DUP(0CDh), 0BCh,0
stoneA   BYTE "/@@@\",0
stoneB   BYTE "\@@@/",0
hand     BYTE "\|/",0
noHand   BYTE "   ",0
t1       BYTE "=====  C O N N E C T   4  =====",0
t2       BYTE "Link four chess in one line to beat your friend",0
t3       BYTE "- PRESS SPACE TO START -",0
p1a      BYTE " 1P ",0
p1b      BYTE "A / D : move",0
p1c      BYTE "S : put",0
p2a      BYTE " 2P ",0
p2b      BYTE "Left / Right : move",0
p2c      BYTE "Down : put",0
noPut    BYTE "Can not put here!!",0
noPutClr BYTE "                  ",0
capEnd   BYTE "Game Over",0
msgWin   BYTE "?P WIN !!",13,10,"One more round?",0
msgTie   BYTE "TIE !!",13,10,"One more round?",0

.code
main PROC
    INVOKE GetStdHandle, STD_OUTPUT_HANDLE
    mov outputHandle, eax
    INVOKE SetConsoleTitle, ADDR winTitle
    INVOKE SetConsoleCursorInfo, outputHandle, ADDR cursorInfo
    call StartScene
NEW_ROUND:
    call InitScene
NEXT_TURN:
    call ShowLamp
    call Control
    call Judge
    .IF eax == 1
        call Flash
        mov eax, who
        add al, '1'
        mov msgWin, al
        mov edx, OFFSET msgWin
    .ELSEIF used == 42
        mov edx, OFFSET msgTie
    .ELSE
        xor who, 1
        jmp NEXT_TURN
    .ENDIF
    INVOKE MessageBox, NULL, edx, ADDR capEnd, MB_YESNO
    cmp eax, IDYES
    je NEW_ROUND
    call Clrscr
    exit
main ENDP

PutText PROC, px:DWORD, py:DWORD, pText:PTR BYTE, attr:DWORD
    LOCAL n:DWORD
    pushad
    mov eax, px
    mov xyPos.X, ax
    mov eax, py
    mov xyPos.Y, ax
    INVOKE Str_length, pText
    mov n, eax
    mov ecx, eax
    mov eax, attr
    mov edi, OFFSET attrBuf
    rep stosw
    INVOKE WriteConsoleOutputAttribute, outputHandle, ADDR attrBuf, n, xyPos, ADDR count
    INVOKE WriteConsoleOutputCharacter, outputHandle, pText, n, xyPos, ADDR count
    popad
    ret
PutText ENDP

PutCell PROC USES eax ecx edx, idx:DWORD, attr:DWORD
    mov eax, idx
    xor edx, edx
    mov ecx, 9
    div ecx
    imul edx, 6
    add edx, 12
    lea eax, [eax+eax*2+1]
    INVOKE PutText, edx, eax, ADDR stoneA, attr
    inc eax
    INVOKE PutText, edx, eax, ADDR stoneB, attr
    ret
PutCell ENDP

StartScene PROC
    call Clrscr
    INVOKE PutText, 24, 7, ADDR t1, 0Eh
    INVOKE PutText, 16, 9, ADDR t2, 07h
    mov esi, 0Fh
    .REPEAT
        INVOKE PutText, 27, 14, ADDR t3, esi
        xor esi, 07h
        INVOKE Sleep, 300
        call ReadKey
        .IF ZERO?
            mov al, 0
        .ENDIF
    .UNTIL al == ' '
    ret
StartScene ENDP

InitScene PROC
    call Clrscr
    mov used, 0
    mov who, 0
    mov pos[0], 1
    mov pos[4], 7
    mov esi, 10
    mov ebx, 4
    INVOKE PutText, 17, 3, ADDR boxTop, 07h
    .WHILE esi < 63
        mov ecx, 7
        .REPEAT
            mov map[esi+ecx-1], 0
        .UNTILCXZ
        INVOKE PutText, 17, ebx, ADDR boxBody, 07h
        inc ebx
        INVOKE PutText, 17, ebx, ADDR boxBody, 07h
        inc ebx
        INVOKE PutText, 17, ebx, ADDR boxMid, 07h
        inc ebx
        add esi, 9
    .ENDW
    INVOKE PutText, 17, 21, ADDR boxBot, 07h
    INVOKE PutText, 1, 8, ADDR p1b, 0Ch
    INVOKE PutText, 1, 9, ADDR p1c, 0Ch
    INVOKE PutText, 61, 8, ADDR p2b, 0Bh
    INVOKE PutText, 61, 9, ADDR p2c, 0Bh
    ret
InitScene ENDP

; the label of the current player lights up
ShowLamp PROC
    .IF who == 0
        INVOKE PutText, 4, 6, ADDR p1a, 0C0h
        INVOKE PutText, 66, 6, ADDR p2a, 08h
    .ELSE
        INVOKE PutText, 4, 6, ADDR p1a, 08h
        INVOKE PutText, 66, 6, ADDR p2a, 0B0h
    .ENDIF
    ret
ShowLamp ENDP

; return esi = map index of the new chess
Control PROC
    mov edi, who
    .WHILE 1
        imul esi, pos[edi*4], 6
        add esi, 13
        INVOKE PutText, esi, 2, ADDR hand, colorOf[edi*4]
WAIT_KEY:
        INVOKE Sleep, 10
        call ReadKey
        jz WAIT_KEY
        INVOKE PutText, esi, 2, ADDR noHand, 07h
        INVOKE PutText, 29, 23, ADDR noPutClr, 07h
        mov esi, pos[edi*4]
        .IF ah == keyLeft[edi]
            dec esi
            .IF esi == 0
                mov esi, 7
            .ENDIF
        .ELSEIF ah == keyRight[edi]
            inc esi
            .IF esi == 8
                mov esi, 1
            .ENDIF
        .ELSEIF ah == keyDrop[edi]
            .BREAK .IF map[esi+9] == 0
            INVOKE PutText, 29, 23, ADDR noPut, 0Eh
        .ENDIF
        mov pos[edi*4], esi
    .ENDW
    .WHILE map[esi+9] == 0
        add esi, 9
    .ENDW
    lea eax, [edi+1]
    mov map[esi], al
    inc used
    INVOKE PutCell, esi, colorOf[edi*4]
    ret
Control ENDP

Judge PROC
    mov dl, map[esi]
    xor ebx, ebx
    .WHILE ebx < 4
        mov edi, esi
        .WHILE map[edi] == dl
            sub edi, steps[ebx*4]
        .ENDW
        add edi, steps[ebx*4]
        mov lineFrom, edi
        xor ecx, ecx
        .WHILE map[edi] == dl
            inc ecx
            add edi, steps[ebx*4]
        .ENDW
        .IF ecx >= 4
            mov eax, steps[ebx*4]
            mov lineStep, eax
            mov eax, 1
            ret
        .ENDIF
        inc ebx
    .ENDW
    xor eax, eax
    ret
Judge ENDP

; blink the line 3 times, and leave it on white
Flash PROC
    mov eax, who
    mov ebx, colorOf[eax*4]
    mov edi, 5
    .REPEAT
        xor ebx, 0F0h
        mov esi, lineFrom
        mov ecx, 4
        .REPEAT
            INVOKE PutCell, esi, ebx
            add esi, lineStep
        .UNTILCXZ
        INVOKE Sleep, 200
        dec edi
    .UNTIL edi == 0
    ret
Flash ENDP
END main
