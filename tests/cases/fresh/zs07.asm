TITLE Connect Three - full screen version
; Everything is placed with Gotoxy. Board on the left, info panel on the right.
INCLUDE Irvine32.inc

KEY_UP    = 48h
KEY_DOWN  = 50h
KEY_LEFT  = 4Bh
KEY_RIGHT = 4Dh

TextAt     PROTO x:BYTE, y:BYTE, attr:DWORD, pStr:DWORD
MainMenu   PROTO
DrawScreen PROTO
DropPiece  PROTO column:DWORD
TakeBack   PROTO
MarkLines  PROTO
HumanTurn  PROTO
GameLoop   PROTO

.data
board      BYTE 16 DUP(0)
lit        BYTE 16 DUP(0)
undoList   DWORD 20 DUP(0)
moveCount  DWORD 0
player     DWORD 1
gameMode   DWORD 0
cursor     DWORD 1
pStatus    DWORD 0
winMasks   WORD 0007h,000Eh,0070h,00E0h,0700h,0E00h,7000h,0E000h
           WORD 0111h,0222h,0444h,0888h,1110h,2220h,4440h,8880h
           WORD 0421h,0842h,4210h,8420h,0124h,0248h,1240h,2480h
colorOf    DWORD gray, lightBlue, yellow

strTitle   BYTE "CONNECT THREE",0
opt1       BYTE "Player vs Player",0
opt2       BYTE "Player vs Computer",0
opt3       BYTE "Computer vs Computer",0
opt4       BYTE "Rules",0
opt5       BYTE "Exit",0
optTable   DWORD opt1,opt2,opt3,opt4,opt5
strPointer BYTE "->",0
strNav     BYTE "Up/Down arrows to move, Enter to select",0
strRule1   BYTE "Drop pieces in turn. They fall to the lowest free space.",0
strRule2   BYTE "Three in a row, column or diagonal wins. A full board is a draw.",0
strAnyKey  BYTE "Press any key to return to the menu",0
strFrame   BYTE "|   |   |   |   |",0
strFloor   BYTE "+-1---2---3---4-+",0
strDisc    BYTE "O",0
strHole    BYTE ".",0
strCaret   BYTE "V",0
strTurn1   BYTE "Turn: Player 1",0
strTurn2   BYTE "Turn: Player 2",0
turnTable  DWORD 0,strTurn1,strTurn2
strHelp1   BYTE "Left/Right  aim",0
strHelp2   BYTE "Enter       drop",0
strHelp3   BYTE "1-4         quick drop",0
strHelp4   BYTE "U           undo",0
strBlank   BYTE " ",0
strFull    BYTE "That column is full.",0
strBad     BYTE "Invalid key.",0
strWin1    BYTE "PLAYER 1 WINS!",0
strWin2    BYTE "PLAYER 2 WINS!",0
winTable   DWORD 0,strWin1,strWin2
strDraw    BYTE "DRAW GAME",0

.code
main PROC
    call Randomize
L_menu:
    INVOKE MainMenu
    cmp eax, 4
    je L_exit
    cmp eax, 3
    je L_rules
    mov gameMode, eax
    INVOKE GameLoop
    jmp L_menu
L_rules:
    call Clrscr
    INVOKE TextAt, 2, 1, white, ADDR strRule1
    INVOKE TextAt, 2, 2, white, ADDR strRule2
    INVOKE TextAt, 2, 4, lightGray, ADDR strAnyKey
    call ReadChar
    jmp L_menu
L_exit:
    call Clrscr
    exit
main ENDP

; TextAt - writes pStr at (x,y) in colour attr. Keeps all registers.
TextAt PROC x:BYTE, y:BYTE, attr:DWORD, pStr:DWORD
    pushad
    mov dl, x
    mov dh, y
    call Gotoxy
    mov eax, attr
    call SetTextColor
    mov edx, pStr
    call WriteString
    mov eax, lightGray
    call SetTextColor
    popad
    ret
TextAt ENDP

; MainMenu - returns the highlighted option (0-4) in EAX.
MainMenu PROC
    mov edi, 0
L_draw:
    call Clrscr
    INVOKE TextAt, 8, 1, lightCyan, ADDR strTitle
    mov esi, 0
L_option:
    lea ebx, [esi+3]
    mov ecx, lightGray
    cmp esi, edi
    jne L_text
    mov ecx, lightGreen
    INVOKE TextAt, 3, bl, ecx, ADDR strPointer
L_text:
    INVOKE TextAt, 6, bl, ecx, optTable[esi*4]
    inc esi
    cmp esi, 5
    jl L_option
    INVOKE TextAt, 3, 9, gray, ADDR strNav
L_key:
    call ReadChar
    cmp al, 0Dh
    je L_chosen
    cmp ah, KEY_UP
    je L_up
    cmp ah, KEY_DOWN
    jne L_key
    cmp edi, 4
    je L_key
    inc edi
    jmp L_draw
L_up:
    cmp edi, 0
    je L_key
    dec edi
    jmp L_draw
L_chosen:
    mov eax, edi
    ret
MainMenu ENDP

; DrawScreen - cursor, board, side panel and status line.
DrawScreen PROC
    call Clrscr
    mov esi, player
    mov ebx, cursor
    shl ebx, 2
    INVOKE TextAt, bl, 1, colorOf[esi*4], ADDR strCaret
    mov esi, 0
L_cell:
    mov ecx, esi
    shr ecx, 2
    add ecx, 2
    mov ebx, esi
    and ebx, 3
    jnz L_piece
    INVOKE TextAt, 2, cl, white, ADDR strFrame
L_piece:
    lea ebx, [ebx*4+4]
    movzx eax, board[esi]
    mov edi, colorOf[eax*4]
    mov edx, OFFSET strHole
    cmp eax, 0
    je L_show
    mov edx, OFFSET strDisc
    cmp lit[esi], 0
    je L_show
    add edi, green*16
L_show:
    INVOKE TextAt, bl, cl, edi, edx
    inc esi
    cmp esi, 16
    jl L_cell
    INVOKE TextAt, 2, 6, white, ADDR strFloor
    mov esi, player
    INVOKE TextAt, 28, 1, colorOf[esi*4], turnTable[esi*4]
    INVOKE TextAt, 28, 3, gray, ADDR strHelp1
    INVOKE TextAt, 28, 4, gray, ADDR strHelp2
    INVOKE TextAt, 28, 5, gray, ADDR strHelp3
    INVOKE TextAt, 28, 6, gray, ADDR strHelp4
    INVOKE TextAt, 2, 8, white, pStatus
    mov pStatus, OFFSET strBlank
    ret
DrawScreen ENDP

; DropPiece - column is 1-4. EAX = 1 if placed, 0 if the column is full.
DropPiece PROC column:DWORD
    mov ebx, column
    add ebx, 11
L_scan:
    cmp board[ebx], 0
    je L_place
    sub ebx, 4
    jge L_scan
    mov eax, 0
    ret
L_place:
    mov eax, player
    mov board[ebx], al
    mov eax, moveCount
    mov undoList[eax*4], ebx
    inc moveCount
    mov eax, 1
    ret
DropPiece ENDP

; TakeBack - removes the latest piece and hands the turn back.
TakeBack PROC
    dec moveCount
    mov eax, moveCount
    mov eax, undoList[eax*4]
    mov board[eax], 0
    xor player, 3
    ret
TakeBack ENDP

; MarkLines - lights up the player's lines. EAX = cells lit (0 = no win).
MarkLines PROC
    mov ebx, 0
    mov ecx, 16
    mov edx, player
L_gather:
    shl ebx, 1
    cmp board[ecx-1], dl
    jne L_other
    inc ebx
L_other:
    loop L_gather
    mov eax, 0
    mov ecx, 24
L_mask:
    movzx edx, winMasks[ecx*2-2]
    mov esi, edx
    and esi, ebx
    cmp esi, edx
    jne L_next
    or eax, edx
L_next:
    loop L_mask
L_light:
    bt eax, ecx
    setc lit[ecx]
    inc ecx
    cmp ecx, 16
    jl L_light
    ret
MarkLines ENDP

; HumanTurn - handles keys until a piece has been dropped.
HumanTurn PROC
L_again:
    INVOKE DrawScreen
    call ReadChar
    cmp al, 0
    je L_arrow
    mov ebx, cursor
    cmp al, 0Dh
    je L_drop
    cmp al, 'u'
    je L_undo
    cmp al, 'U'
    je L_undo
    cmp al, '0'
    jb L_bad
    cmp al, '4'
    ja L_bad
    movzx ebx, al
    sub ebx, '0'
L_drop:
    INVOKE DropPiece, ebx
    cmp eax, 0
    jne L_done
    mov pStatus, OFFSET strFull
    jmp L_again
L_bad:
    mov pStatus, OFFSET strBad
    jmp L_again
L_arrow:
    cmp ah, KEY_LEFT
    je L_left
    cmp ah, KEY_RIGHT
    jne L_bad
    cmp cursor, 4
    je L_again
    inc cursor
    jmp L_again
L_left:
    cmp cursor, 1
    je L_again
    dec cursor
    jmp L_again
L_undo:
    mov eax, gameMode           ; against the computer two moves come off
    cmp moveCount, eax
    jle L_again
    INVOKE TakeBack
    cmp gameMode, 0
    je L_again
    INVOKE TakeBack
    jmp L_again
L_done:
    ret
HumanTurn ENDP

; GameLoop - one match in the current mode.
GameLoop PROC
    mov ecx, 16
L_clear:
    mov board[ecx-1], 0
    mov lit[ecx-1], 0
    loop L_clear
    mov moveCount, 0
    mov cursor, 1
    mov pStatus, OFFSET strBlank
    mov eax, 2
    call RandomRange
    inc eax
    mov player, eax
L_turn:
    mov eax, player
    add eax, gameMode
    cmp eax, 3
    jge L_cpu
    INVOKE HumanTurn
    jmp L_check
L_cpu:
    INVOKE DrawScreen
    mov eax, 1000
    call Delay
L_random:
    mov eax, 4
    call RandomRange
    inc eax
    INVOKE DropPiece, eax
    cmp eax, 0
    je L_random
L_check:
    INVOKE MarkLines
    cmp eax, 0
    jne L_win
    xor player, 3
    cmp moveCount, 16
    jl L_turn
    mov pStatus, OFFSET strDraw
    jmp L_end
L_win:
    mov eax, player
    mov eax, winTable[eax*4]
    mov pStatus, eax
L_end:
    INVOKE DrawScreen
    INVOKE TextAt, 2, 10, lightGray, ADDR strAnyKey
    call ReadChar
    ret
GameLoop ENDP
END main
