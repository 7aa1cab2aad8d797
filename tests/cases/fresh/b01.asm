TITLE Connect Three (final.asm)
; (student) - final project
; The board is 16 bytes, row 0 on top. 0 = empty, 1 = blue, 2 = yellow.

INCLUDE Irvine32.inc

ShowMenu   PROTO
Say        PROTO, px:BYTE, py:BYTE, pText:PTR BYTE
GridLine   PROTO, py:BYTE, lft:BYTE, fil:BYTE, joint:BYTE, rgt:BYTE
PaintCell  PROTO, index:DWORD, owner:BYTE
DrawBoard  PROTO, pBoard:PTR BYTE
AskHuman   PROTO, pBoard:PTR BYTE, who:DWORD
AskCpu     PROTO, pBoard:PTR BYTE
DropPiece  PROTO, pBoard:PTR BYTE, column:DWORD, who:DWORD
HasThree   PROTO, pBoard:PTR BYTE, pLines:PTR BYTE, who:DWORD
PlayMatch  PROTO, humans:DWORD

.data
menuTxt BYTE "=========== CONNECT THREE ===========",13,10
        BYTE "  1) Player vs. Player",13,10
        BYTE "  2) Player vs. Computer",13,10
        BYTE "  3) Computer vs. Computer",13,10
        BYTE "  4) View Rules",13,10
        BYTE "  5) Exit",13,10,13,10,0
pickTxt BYTE "Selection: ",0
badMenu BYTE "Please enter a number from 1 to 5.",13,10,0
ruleTxt BYTE "RULES",13,10,13,10
        BYTE "Take turns dropping a piece into one of the four columns.",13,10
        BYTE "The piece falls to the lowest free spot. Three in a row across,",13,10
        BYTE "down or diagonally wins. If the board fills up it is a draw.",13,10,13,10,0
headTxt BYTE "1     2     3     4",0
plyrTxt BYTE "Player ",0
askTxt  BYTE ", choose a column (1-4): ",0
rngTxt  BYTE "There is no such column.",13,10,0
fullTxt BYTE "That column is full.",13,10,0
cpuTxt  BYTE "The computer is thinking...",0
winTxt  BYTE " wins the match!",13,10,0
tieTxt  BYTE "The match is a draw.",13,10,0
triples BYTE 0,1,2, 1,2,3, 4,5,6, 5,6,7, 8,9,10, 9,10,11, 12,13,14, 13,14,15
        BYTE 0,4,8, 4,8,12, 1,5,9, 5,9,13, 2,6,10, 6,10,14, 3,7,11, 7,11,15
        BYTE 0,5,10, 5,10,15, 1,6,11, 4,9,14
        BYTE 3,6,9, 6,9,12, 2,5,8, 7,10,13

.code
main PROC
    call Randomize
top:
    INVOKE ShowMenu
    cmp eax, 5
    je  done
    cmp eax, 4
    je  rules
    mov ebx, 3
    sub ebx, eax            ; number of human players
    INVOKE PlayMatch, ebx
    jmp top
rules:
    call Clrscr
    INVOKE Say, 0, 0, ADDR ruleTxt
    call WaitMsg
    jmp top
done:
    exit
main ENDP

; Shows the menu. Returns a valid choice in EAX.
ShowMenu PROC
    call Clrscr
    INVOKE Say, 0, 0, ADDR menuTxt
again:
    mov edx, OFFSET pickTxt
    call WriteString
    call ReadDec
    cmp eax, 1
    jb  bad
    cmp eax, 5
    ja  bad
    ret
bad:
    mov edx, OFFSET badMenu
    call WriteString
    jmp again
ShowMenu ENDP

; Writes a string at a screen position.
Say PROC, px:BYTE, py:BYTE, pText:PTR BYTE
    mov dl, px
    mov dh, py
    call Gotoxy
    mov edx, pText
    call WriteString
    ret
Say ENDP

; Draws one text line of the grid from the four given characters.
GridLine PROC, py:BYTE, lft:BYTE, fil:BYTE, joint:BYTE, rgt:BYTE
    mov dl, 10
    mov dh, py
    call Gotoxy
    mov al, lft
    call WriteChar
    mov ebx, 4
cell:
    mov ecx, 5
    mov al, fil
dash:
    call WriteChar
    loop dash
    dec ebx
    jz  last
    mov al, joint
    call WriteChar
    jmp cell
last:
    mov al, rgt
    call WriteChar
    ret
GridLine ENDP

; Fills one cell (5 x 2 characters) with its owner's colour.
PaintCell PROC, index:DWORD, owner:BYTE
    mov eax, blue * 16
    cmp owner, 1
    je  paint
    mov eax, yellow * 16
paint:
    call SetTextColor
    mov eax, index
    and eax, 3
    imul eax, 6
    add eax, 11
    mov dl, al
    mov eax, index
    shr eax, 2
    imul eax, 3
    add eax, 3
    mov dh, al
    mov ebx, 2
half:
    call Gotoxy
    mov ecx, 5
    mov al, ' '
blank:
    call WriteChar
    loop blank
    inc dh
    dec ebx
    jnz half
    mov eax, lightGray
    call SetTextColor
    ret
PaintCell ENDP

; Clears the screen, draws the grid and the pieces.
DrawBoard PROC, pBoard:PTR BYTE
    LOCAL y:BYTE, n:DWORD
    call Clrscr
    INVOKE Say, 13, 1, ADDR headTxt
    INVOKE GridLine, 2, 201, 205, 203, 187
    mov y, 3
rows:
    INVOKE GridLine, y, 186, 32, 186, 186
    inc y
    INVOKE GridLine, y, 186, 32, 186, 186
    inc y
    cmp y, 14
    je  floor
    INVOKE GridLine, y, 204, 205, 206, 185
    inc y
    jmp rows
floor:
    INVOKE GridLine, y, 200, 205, 202, 188
    mov n, 0
pieces:
    mov esi, pBoard
    add esi, n
    mov bl, [esi]
    cmp bl, 0
    je  skip
    INVOKE PaintCell, n, bl
skip:
    inc n
    cmp n, 16
    jb  pieces
    mov dx, 1000h
    call Gotoxy
    ret
DrawBoard ENDP

; Asks until a playable column is given. Returns it (0-3) in EAX.
AskHuman PROC, pBoard:PTR BYTE, who:DWORD
ask:
    mov edx, OFFSET plyrTxt
    call WriteString
    mov eax, who
    call WriteDec
    mov edx, OFFSET askTxt
    call WriteString
    call ReadDec
    dec eax
    mov edx, OFFSET rngTxt
    cmp eax, 3
    ja  refuse
    mov esi, pBoard
    mov edx, OFFSET fullTxt
    cmp BYTE PTR [esi+eax], 0
    jne refuse
    ret
refuse:
    call WriteString
    jmp ask
AskHuman ENDP

; Returns a random playable column in EAX after one second.
AskCpu PROC, pBoard:PTR BYTE
    mov edx, OFFSET cpuTxt
    call WriteString
    mov eax, 1000
    call Delay
    mov esi, pBoard
roll:
    mov eax, 4
    call RandomRange
    cmp BYTE PTR [esi+eax], 0
    jne roll
    ret
AskCpu ENDP

; Puts a piece in the lowest free cell of a column.
DropPiece PROC, pBoard:PTR BYTE, column:DWORD, who:DWORD
    mov esi, pBoard
    add esi, column
    add esi, 16
climb:
    sub esi, 4
    cmp BYTE PTR [esi], 0
    jne climb
    mov eax, who
    mov [esi], al
    ret
DropPiece ENDP

; EAX = 1 if the player owns one of the 24 lines.
HasThree PROC, pBoard:PTR BYTE, pLines:PTR BYTE, who:DWORD
    mov esi, pBoard
    mov edi, pLines
    mov ebx, who
    mov ecx, 24
try:
    movzx edx, BYTE PTR [edi]
    cmp [esi+edx], bl
    jne miss
    movzx edx, BYTE PTR [edi+1]
    cmp [esi+edx], bl
    jne miss
    movzx edx, BYTE PTR [edi+2]
    cmp [esi+edx], bl
    jne miss
    mov eax, 1
    ret
miss:
    add edi, 3
    loop try
    xor eax, eax
    ret
HasThree ENDP

; Plays one match. Players numbered above "humans" are computers.
PlayMatch PROC, humans:DWORD
    LOCAL grid[16]:BYTE, turn:DWORD, left:DWORD, pick:DWORD
    lea edi, grid
    mov ecx, 16
    xor al, al
    cld
    rep stosb
    mov left, 16
    mov eax, 2
    call RandomRange
    inc eax
    mov turn, eax
    INVOKE DrawBoard, ADDR grid
next:
    mov eax, turn
    cmp eax, humans
    ja  cpu
    INVOKE AskHuman, ADDR grid, turn
    jmp place
cpu:
    INVOKE AskCpu, ADDR grid
place:
    mov pick, eax
    INVOKE DropPiece, ADDR grid, pick, turn
    INVOKE DrawBoard, ADDR grid
    INVOKE HasThree, ADDR grid, ADDR triples, turn
    test eax, eax
    jnz won
    xor turn, 3
    dec left
    jnz next
    mov edx, OFFSET tieTxt
    jmp finish
won:
    mov edx, OFFSET plyrTxt
    call WriteString
    mov eax, turn
    call WriteDec
    mov edx, OFFSET winTxt
finish:
    call WriteString
    call WaitMsg
    ret
PlayMatch ENDP
END main
