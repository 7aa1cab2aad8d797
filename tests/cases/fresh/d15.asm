TITLE Connect Four - COAL semester project
INCLUDE Irvine32.inc
.data
grid    BYTE 96 DUP(0)          ; 8 wide, padded all round
steps   DWORD 1,7,8,9
who     BYTE 1
col     DWORD 3
moves   BYTE 0
sTitle  BYTE "Welcome to CONNECT FOUR    <- -> move, ENTER drops, ESC quits",0
sRow    BYTE "| . | . | . | . | . | . | . |",0
sBase   BYTE "=============================",0
sTurn1  BYTE "Player 1 (X) to move        ",0
sTurn2  BYTE "Player 2 (O) to move        ",0
sFull   BYTE "That column is full!        ",0
sWin1   BYTE "Player 1 (X) WINS!          ",0
sWin2   BYTE "Player 2 (O) WINS!          ",0
sDraw   BYTE "Nobody wins, it is a draw   ",0
discs   BYTE ".XO"
inks    BYTE lightGray, lightRed, yellow
.code
Status PROC
    push edx
    mov dx, 0C0Ah
    call Gotoxy
    pop edx
    call WriteString
    ret
Status ENDP

; esi = cell, ebx = disc, ecx = background
Paint PROC USES eax edx
    lea eax, [esi-9]
    mov edx, eax
    and dl, 7
    shl dl, 2
    add dl, 12
    shr eax, 3
    add al, 4
    mov dh, al
    call Gotoxy
    movzx eax, inks[ebx]
    add eax, ecx
    call SetTextColor
    mov al, discs[ebx]
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    ret
Paint ENDP

Pointer PROC
    mov edx, col
    shl dl, 2
    add dl, 12
    mov dh, 3
    call Gotoxy
    call WriteChar
    ret
Pointer ENDP

main PROC
    call Clrscr
    mov edx, OFFSET sTitle
    call WriteString
    mov bh, 4
    mov bl, 10
rows:
    mov dx, bx
    call Gotoxy
    mov edx, OFFSET sRow
    .IF bh == 10
        mov edx, OFFSET sBase
    .ENDIF
    call WriteString
    inc bh
    cmp bh, 10
    jbe rows
newTurn:
    mov edx, OFFSET sTurn1
    .IF who == 2
        mov edx, OFFSET sTurn2
    .ENDIF
    call Status
    mov al, 'v'
    call Pointer
keys:
    mov eax, 20
    call Delay
    call ReadKey
    jz keys
    cmp al, 27
    je finish
    cmp al, 13
    je dropIt
    .IF ah == 4Bh && col > 0
        mov al, ' '
        call Pointer
        dec col
        jmp newTurn
    .ELSEIF ah == 4Dh && col < 6
        mov al, ' '
        call Pointer
        inc col
        jmp newTurn
    .ENDIF
    jmp keys
dropIt:
    mov esi, col
    add esi, 9
    .IF grid[esi] != 0
        mov edx, OFFSET sFull
        call Status
        jmp keys
    .ENDIF
    xor ecx, ecx
falling:
    movzx ebx, who
    call Paint
    cmp esi, 49
    jae landed
    cmp grid[esi+8], 0
    jne landed
    mov eax, 50
    call Delay
    xor ebx, ebx
    call Paint
    add esi, 8
    jmp falling
landed:
    mov grid[esi], bl
    mov ebp, esi
    xor edi, edi
nextDir:
    mov edx, steps[edi*4]
    mov esi, ebp
    .WHILE grid[esi] == bl
        sub esi, edx
    .ENDW
    add esi, edx
    xor eax, eax
    .WHILE grid[esi] == bl
        inc eax
        add esi, edx
    .ENDW
    cmp eax, 4
    jae glow
    inc edi
    cmp edi, 4
    jb nextDir
    xor who, 3
    inc moves
    cmp moves, 42
    jb newTurn
    mov edx, OFFSET sDraw
    jmp announce
glow:
    sub esi, edx
    mov ecx, green*16
    call Paint
    dec eax
    jnz glow
    mov edx, OFFSET sWin1
    .IF who == 2
        mov edx, OFFSET sWin2
    .ENDIF
announce:
    call Status
finish:
    mov dx, 0E00h
    call Gotoxy
    call WaitMsg
    exit
main ENDP
END main
