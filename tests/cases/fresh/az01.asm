TITLE Connect Four Command Deck
; Final project. You play by typing orders like in a text adventure.
INCLUDE Irvine32.inc

AT_XY MACRO x, y
    mov dl, x
    mov dh, y
    call Gotoxy
ENDM
SAY MACRO s
    mov edx, OFFSET s
    call WriteString
ENDM

.data
grid     BYTE 42 DUP(0)          ; row 0 is the floor
level    BYTE 7 DUP(0)
turn     DWORD 0
used     DWORD 0
drops    DWORD 0,0
triples  DWORD 0,0
stars    BYTE 12 DUP(0), 12 DUP(0)
marks    BYTE ".@&"
inks     BYTE gray, lightRed, lightCyan
dirs     SDWORD 0,1, 1,0, 1,1, 1,-1
lastR    SDWORD ?
lastC    SDWORD ?
line     BYTE 32 DUP(0)
word1    BYTE 32 DUP(0)

page1 BYTE "MANUAL 1/3 - THE GOAL",13,10,13,10
      BYTE "Welcome to the Connect Four command deck.",13,10
      BYTE "Line up four of your discs across, up or on a slant.",13,10,0
page2 BYTE "MANUAL 2/3 - ORDERS",13,10,13,10
      BYTE "  drop 4   put a disc in column 4 (just 4 works too)",13,10
      BYTE "  auto     let the computer pick for you",13,10
      BYTE "  help     this manual",13,10
      BYTE "  quit     leave",13,10,0
page3 BYTE "MANUAL 3/3 - THE DISPLAY",13,10,13,10
      BYTE "Your card shows a star for every three you build.",13,10
      BYTE "The gauges below the board show how loaded each column is.",13,10,0
pages DWORD page1, page2, page3
cDrop BYTE "DROP",0
cAuto BYTE "AUTO",0
cHelp BYTE "HELP",0
cQuit BYTE "QUIT",0
head  BYTE "=== COMMAND DECK ===",0
nums  BYTE "   1     2     3     4     5     6     7",0
floor BYTE "+-----+-----+-----+-----+-----+-----+-----+",0
edge  BYTE "+--------------+",0
cName BYTE "  PLAYER ",0
cDisc BYTE "  disc   ",0
cUsed BYTE "  drops  ",0
cUp   BYTE "  << ACTIVE >>",0
ask1  BYTE "Player ",0
ask2  BYTE ", your order (drop 1-7)> ",0
eBad  BYTE "I do not understand that order.",0
eFull BYTE "That column is already full.",0
boxT  BYTE "Game over",0
boxW  BYTE "Player "
boxN  BYTE "1 wins the game!",0
boxD  BYTE "The board is full. It is a draw.",0

.code
main PROC
    call Manual
nextOrder:
    call Paint
    AT_XY 2, 17
    SAY ask1
    mov eax, turn
    inc eax
    call WriteDec
    SAY ask2
    mov edx, OFFSET line
    mov ecx, 30
    call ReadString
    INVOKE Str_ucase, ADDR line
    mov esi, OFFSET line
    cmp BYTE PTR [esi], '9'
    jbe number
    mov edi, OFFSET word1
split:
    mov al, [esi]
    cmp al, ' '
    jbe splitDone
    mov [edi], al
    inc esi
    inc edi
    jmp split
splitDone:
    mov BYTE PTR [edi], 0
    INVOKE Str_compare, ADDR word1, ADDR cDrop
    je number
    INVOKE Str_compare, ADDR word1, ADDR cQuit
    je bye
    INVOKE Str_compare, ADDR word1, ADDR cAuto
    je autoPick
    INVOKE Str_compare, ADDR word1, ADDR cHelp
    jne badOrder
    call Manual
    jmp nextOrder
autoPick:
    mov eax, 7
    call RandomRange
    mov ebx, eax
    jmp place
number:
    cmp BYTE PTR [esi], ' '
    jne digit
    inc esi
    jmp number
digit:
    cmp BYTE PTR [esi+1], 0
    jne badOrder
    movzx ebx, BYTE PTR [esi]
    sub ebx, '1'
    cmp ebx, 6
    ja badOrder
place:
    movzx eax, level[ebx]
    cmp eax, 6
    jae fullCol
    inc level[ebx]
    mov lastR, eax
    mov lastC, ebx
    imul eax, 7
    mov edx, turn
    inc drops[edx*4]
    inc edx
    mov grid[eax+ebx], dl
    inc used
    call CheckWin
    cmp eax, 1
    je won
    cmp used, 42
    je tied
    xor turn, 1
    jmp nextOrder
badOrder:
    SAY eBad
    jmp nextOrder
fullCol:
    SAY eFull
    jmp nextOrder
won:
    call Paint
    mov eax, turn
    add boxN, al
    mov edx, OFFSET boxW
    jmp popup
tied:
    call Paint
    mov edx, OFFSET boxD
popup:
    mov ebx, OFFSET boxT
    call MsgBox
bye:
    exit
main ENDP

Manual PROC
    mov esi, 0
M1: call Clrscr
    mov edx, pages[esi*4]
    call WriteString
    call Crlf
    call WaitMsg
    inc esi
    cmp esi, 3
    jb M1
    ret
Manual ENDP

Paint PROC
    call Clrscr
    AT_XY 31, 1
    SAY head
    AT_XY 20, 3
    SAY nums
    mov esi, 5
P1: mov eax, 9
    sub eax, esi
    AT_XY 20, al
    imul edi, esi, 7
    mov ecx, 7
P2: mov al, '|'
    call WriteChar
    mov al, ' '
    call WriteChar
    call WriteChar
    movzx ebx, grid[edi]
    movzx eax, inks[ebx]
    call SetTextColor
    mov al, marks[ebx]
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    mov al, ' '
    call WriteChar
    call WriteChar
    inc edi
    loop P2
    mov al, '|'
    call WriteChar
    dec esi
    jns P1
    AT_XY 20, 10
    SAY floor
    ; gauges
    AT_XY 21, 12
    mov esi, 0
P3: mov al, '['
    call WriteChar
    mov bl, level[esi]
    mov ecx, 3
P4: mov al, 219
    cmp bl, 2
    jge P5
    mov al, 221
    cmp bl, 1
    je P5
    mov al, ' '
P5: call WriteChar
    sub bl, 2
    loop P4
    mov al, ']'
    call WriteChar
    mov al, ' '
    call WriteChar
    inc esi
    cmp esi, 7
    jb P3
    mov esi, 0
    mov bl, 1
    call Card
    mov esi, 1
    mov bl, 66
    call Card
    AT_XY 0, 15
    ret
Paint ENDP

; esi = player, bl = left edge
Card PROC
    movzx eax, inks[esi+1]
    call SetTextColor
    AT_XY bl, 3
    SAY edge
    AT_XY bl, 4
    SAY cName
    lea eax, [esi+1]
    call WriteDec
    AT_XY bl, 5
    SAY cDisc
    mov al, marks[esi+1]
    call WriteChar
    AT_XY bl, 6
    SAY cUsed
    mov eax, drops[esi*4]
    call WriteDec
    AT_XY bl, 7
    imul edx, esi, 12
    add edx, OFFSET stars
    call WriteString
    cmp esi, turn
    jne C1
    AT_XY bl, 8
    SAY cUp
C1: AT_XY bl, 9
    SAY edge
    mov eax, lightGray
    call SetTextColor
    ret
Card ENDP

; eax = 1 when the last disc made four
CheckWin PROC
    mov esi, OFFSET dirs
    mov ecx, 4
W1: mov edi, 1
    mov ebp, 1
    call Walk
    mov ebp, -1
    call Walk
    cmp edi, 4
    jae W3
    cmp edi, 3
    jne W2
    call GiveStar
W2: add esi, 8
    dec ecx
    jg W1
    mov eax, 0
    ret
W3: mov eax, 1
    ret
CheckWin ENDP

Walk PROC USES ecx
    mov ebx, lastR
    mov ecx, lastC
K1: mov eax, [esi]
    imul eax, ebp
    add ebx, eax
    mov eax, [esi+4]
    imul eax, ebp
    add ecx, eax
    cmp ebx, 5
    ja K2
    cmp ecx, 6
    ja K2
    imul eax, ebx, 7
    movzx eax, grid[eax+ecx]
    dec eax
    cmp eax, turn
    jne K2
    inc edi
    jmp K1
K2: ret
Walk ENDP

GiveStar PROC USES edi
    mov eax, turn
    cmp triples[eax*4], 11
    jae G1
    inc triples[eax*4]
G1: mov ecx, triples[eax*4]
    imul edi, eax, 12
    add edi, OFFSET stars
    mov al, '*'
    cld
    rep stosb
    ret
GiveStar ENDP
END main
