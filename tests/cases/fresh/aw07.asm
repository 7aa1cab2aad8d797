; ---------------------------------------------------------------
; Connect Three: Tournament Console
; Row 0 of the board is the BOTTOM row. Moves are written like
; chess: column number, then the row it landed on.
; ---------------------------------------------------------------
INCLUDE Irvine32.inc
INCLUDE Macros.inc

ROWS = 4
COLS = 4

Box        PROTO x0:DWORD, y0:DWORD, x1:DWORD, y1:DWORD
Ink        PROTO side:DWORD
Arena      PROTO board:PTR BYTE
Mark       PROTO cell:DWORD, side:DWORD
LogMove    PROTO ply:DWORD, cell:DWORD, side:DWORD
ClearLine  PROTO
ResetBoard PROTO board:PTR BYTE
NextFree   PROTO board:PTR BYTE, column:DWORD
Scan       PROTO first:PTR BYTE, nRows:DWORD, nCols:DWORD, delta:DWORD
AnyLine    PROTO board:PTR BYTE
BoardFull  PROTO board:PTR BYTE
Minimax    PROTO board:PTR BYTE, side:DWORD, plies:DWORD
EnterMove  PROTO board:PTR BYTE, side:DWORD
Contest    PROTO board:PTR BYTE, sheet:PTR BYTE, engines:DWORD, plies:DWORD
Review     PROTO sheet:PTR BYTE

.code
; main - menu loop. Holds the board, the score sheet and the engine level.
main PROC
    LOCAL board[16]:BYTE, sheet[36]:BYTE, level:DWORD
    call Randomize
    lea  edi, board
    mov  ecx, 16
    mov  al, 0
    rep  stosb
    mov  sheet, 0
    mov  level, 1
menu:
    call Clrscr
    INVOKE Box, 2, 0, 44, 11
    mGotoxy 6, 1
    mWrite "CONNECT THREE TOURNAMENT CONSOLE"
    mGotoxy 6, 3
    mWrite "1. Human vs Human"
    mGotoxy 6, 4
    mWrite "2. Human vs Computer"
    mGotoxy 6, 5
    mWrite "3. Computer vs Computer"
    mGotoxy 6, 6
    mWrite "4. Change engine level (now "
    mov  eax, level
    call WriteDec
    mWrite ")"
    mGotoxy 6, 7
    mWrite "5. Review last game"
    mGotoxy 6, 8
    mWrite "6. Rules"
    mGotoxy 6, 9
    mWrite "0. Exit"
choose:
    INVOKE ClearLine
    mWrite "Option: "
    call ReadDec
    jc   invalid
    cmp  eax, 0
    je   goodbye
    cmp  eax, 4
    jb   newGame
    je   cycleLevel
    cmp  eax, 6
    jb   lookBack
    je   rules
invalid:
    INVOKE ClearLine
    mWrite "Invalid option."
    mov  eax, 800
    call Delay
    jmp  choose
newGame:
    lea  ebx, [eax-1]
    INVOKE Contest, ADDR board, ADDR sheet, ebx, level
    jmp  menu
cycleLevel:
    inc  level
    cmp  level, 4
    jbe  menu
    mov  level, 1
    jmp  menu
lookBack:
    INVOKE Review, ADDR sheet
    jmp  menu
rules:
    call Clrscr
    INVOKE Box, 2, 0, 66, 5
    mGotoxy 4, 1
    mWrite "Players alternate dropping a piece into one of four columns."
    mGotoxy 4, 2
    mWrite "Three in a row (horizontal, vertical, diagonal) wins."
    mGotoxy 4, 3
    mWrite "A full board is a draw. Touch-move: confirm every move."
    INVOKE ClearLine
    call WaitMsg
    jmp  menu
goodbye:
    exit
main ENDP

; Box - single line frame between two corners
Box PROC x0:DWORD, y0:DWORD, x1:DWORD, y1:DWORD
    mov  esi, y0
nextY:
    mov  edx, esi
    shl  edx, 8
    or   edx, x0
    call Gotoxy
    mov  bx, 0BFDAh
    mov  dl, 196
    cmp  esi, y0
    je   emit
    mov  bx, 0D9C0h
    cmp  esi, y1
    je   emit
    mov  bx, 0B3B3h
    mov  dl, ' '
emit:
    mov  al, bl
    call WriteChar
    mov  ecx, x1
    sub  ecx, x0
    dec  ecx
    mov  al, dl
span:
    call WriteChar
    loop span
    mov  al, bh
    call WriteChar
    inc  esi
    cmp  esi, y1
    jbe  nextY
    ret
Box ENDP

; ClearLine - blanks the prompt line and parks the cursor on it
ClearLine PROC
    mGotoxy 2, 13
    mWriteSpace 60
    mGotoxy 2, 13
    ret
ClearLine ENDP

; Ink - text colour of a side, 0 for normal text
Ink PROC side:DWORD
    mov  eax, lightGray
    cmp  side, 1
    jb   apply
    mov  eax, lightBlue
    je   apply
    mov  eax, yellow
apply:
    call SetTextColor
    ret
Ink ENDP

; Mark - redraws one cell
Mark PROC cell:DWORD, side:DWORD
    mov  eax, cell
    shr  eax, 2
    mov  dh, 9
    sub  dh, al
    sub  dh, al
    mov  eax, cell
    and  eax, 3
    lea  eax, [eax*4+7]
    mov  dl, al
    call Gotoxy
    INVOKE Ink, side
    mov  al, 250
    cmp  side, 0
    je   plot
    mov  al, '@'
plot:
    call WriteChar
    INVOKE Ink, 0
    ret
Mark ENDP

; Arena - the board window and the empty log window
Arena PROC board:PTR BYTE
    call Clrscr
    INVOKE Box, 2, 0, 24, 11
    INVOKE Box, 27, 0, 58, 11
    mGotoxy 7, 1
    mWrite "1   2   3   4"
    mGotoxy 29, 1
    mWrite "SCORE SHEET"
    mov  esi, board
    xor  ebx, ebx
each:
    movzx ecx, BYTE PTR [esi+ebx]
    INVOKE Mark, ebx, ecx
    inc  ebx
    cmp  ebx, ROWS*COLS
    jb   each
    ret
Arena ENDP

; LogMove - adds a line such as "3. P1 c2r1" to the log (two columns of eight)
LogMove PROC ply:DWORD, cell:DWORD, side:DWORD
    mov  eax, ply
    mov  dl, 29
    cmp  al, 8
    jb   leftHalf
    mov  dl, 44
leftHalf:
    and  al, 7
    add  al, 3
    mov  dh, al
    call Gotoxy
    INVOKE Ink, side
    mov  eax, ply
    inc  eax
    call WriteDec
    mWrite ". P"
    mov  eax, side
    call WriteDec
    mWrite " c"
    mov  eax, cell
    and  eax, 3
    inc  eax
    call WriteDec
    mWrite "r"
    mov  eax, cell
    shr  eax, 2
    inc  eax
    call WriteDec
    INVOKE Ink, 0
    ret
LogMove ENDP

; ResetBoard - empties the board for a new game
ResetBoard PROC board:PTR BYTE
    mov  edi, board
    mov  ecx, ROWS*COLS-1
    mov  al, 0
    rep  stosb
    ret
ResetBoard ENDP

; NextFree - EAX = lowest empty cell of the column (16 or more when full)
NextFree PROC board:PTR BYTE, column:DWORD
    mov  esi, board
    mov  eax, column
rise:
    cmp  BYTE PTR [esi+eax], 0
    je   there
    add  eax, COLS
    cmp  eax, ROWS*COLS
    jb   rise
there:
    ret
NextFree ENDP

; Scan - tries a block of starting cells in one direction, EAX = 1 on a line
Scan PROC first:PTR BYTE, nRows:DWORD, nCols:DWORD, delta:DWORD
    mov  edx, delta
rowLoop:
    mov  esi, first
    mov  ecx, nCols
colLoop:
    mov  al, [esi]
    cmp  al, 0
    je   miss
    cmp  al, [esi+edx]
    jne  miss
    cmp  al, [esi+edx*2]
    jne  miss
    mov  eax, 1
    ret
miss:
    inc  esi
    loop colLoop
    add  first, COLS
    dec  nRows
    jnz  rowLoop
    mov  eax, 0
    ret
Scan ENDP

; AnyLine - EAX non-zero if somebody has three in a row
AnyLine PROC board:PTR BYTE
    INVOKE Scan, board, ROWS, COLS-2, 1
    mov  ebx, eax
    INVOKE Scan, board, ROWS-3, COLS, COLS
    or   ebx, eax
    INVOKE Scan, board, ROWS-2, COLS-2, COLS+1
    or   ebx, eax
    add  board, 2
    INVOKE Scan, board, ROWS-2, COLS-2, COLS-1
    or   eax, ebx
    ret
AnyLine ENDP

; BoardFull - EAX = 1 if the last row has no gap
BoardFull PROC board:PTR BYTE
    mov  edi, board
    add  edi, 2*COLS
    mov  ecx, COLS
    xor  eax, eax
    repne scasb
    setne al
    ret
BoardFull ENDP

; Minimax - EAX = score for side, EDX = cell to take. Noise breaks ties.
Minimax PROC board:PTR BYTE, side:DWORD, plies:DWORD
    LOCAL top:SDWORD, topCell:DWORD, column:DWORD, cell:DWORD
    mov  top, -9999
    mov  column, 0
branch:
    INVOKE NextFree, board, column
    cmp  eax, ROWS*COLS
    jae  sibling
    mov  cell, eax
    mov  edx, side
    mov  [esi+eax], dl
    INVOKE AnyLine, board
    test eax, eax
    jz   quiet
    imul eax, plies, 100
    jmp  backUp
quiet:
    cmp  plies, 1
    ja   deeper
    mov  eax, 20
    call RandomRange
    jmp  backUp
deeper:
    mov  ebx, 3
    sub  ebx, side
    mov  ecx, plies
    dec  ecx
    INVOKE Minimax, board, ebx, ecx
    neg  eax
backUp:
    mov  esi, board
    mov  edx, cell
    mov  BYTE PTR [esi+edx], 0
    cmp  eax, top
    jle  sibling
    mov  top, eax
    mov  topCell, edx
sibling:
    inc  column
    cmp  column, COLS
    jb   branch
    mov  edx, topCell
    mov  eax, top
    cmp  eax, -9999
    jne  scored
    xor  eax, eax
scored:
    ret
Minimax ENDP

; EnterMove - asks for a column and a confirmation, EDX = cell
EnterMove PROC board:PTR BYTE, side:DWORD
    LOCAL cell:DWORD, reply[8]:BYTE
ask:
    INVOKE ClearLine
    mWrite "Player "
    mov  eax, side
    call WriteDec
    mWrite " - column: "
    call ReadDec
    lea  ebx, [eax-1]
    cmp  ebx, COLS
    jae  illegal
    INVOKE NextFree, board, ebx
    cmp  eax, ROWS*COLS
    jae  illegal
    mov  cell, eax
    INVOKE ClearLine
    mWrite "Play column "
    lea  eax, [ebx+1]
    call WriteDec
    mWrite "? (Y/N): "
    lea  edx, reply
    mov  ecx, 7
    call ReadString
    or   reply, 20h
    cmp  reply, 'y'
    jne  ask
    mov  edx, cell
    ret
illegal:
    INVOKE ClearLine
    mWrite "Illegal move. Use an open column from 1 to 4."
    mov  eax, 900
    call Delay
    jmp  ask
EnterMove ENDP

; Contest - one game. The sheet gets (side, cell) pairs and ends with a zero.
Contest PROC board:PTR BYTE, sheet:PTR BYTE, engines:DWORD, plies:DWORD
    LOCAL side:DWORD, ply:DWORD, cell:DWORD
    INVOKE ResetBoard, board
    INVOKE Arena, board
    mov  ply, 0
    mov  eax, 2
    call RandomRange
    inc  eax
    mov  side, eax
nextPly:
    mov  eax, side
    add  eax, engines
    cmp  eax, 3
    jae  engine
    INVOKE EnterMove, board, side
    jmp  makeIt
engine:
    INVOKE ClearLine
    mWrite "Engine is calculating..."
    mov  eax, 1000
    call Delay
    INVOKE Minimax, board, side, plies
makeIt:
    mov  cell, edx
    mov  eax, side
    mov  esi, board
    mov  [esi+edx], al
    mov  edi, sheet
    mov  [edi], al
    mov  [edi+1], dl
    mov  BYTE PTR [edi+2], 0
    add  sheet, 2
    INVOKE Mark, cell, side
    INVOKE LogMove, ply, cell, side
    inc  ply
    INVOKE AnyLine, board
    test eax, eax
    jnz  decided
    xor  side, 3
    INVOKE BoardFull, board
    test eax, eax
    jz   nextPly
    INVOKE ClearLine
    mWrite "Result: draw"
    jmp  signOff
decided:
    INVOKE ClearLine
    mWrite "Result: Player "
    mov  eax, side
    call WriteDec
    mWrite " wins"
signOff:
    mGotoxy 2, 15
    call WaitMsg
    ret
Contest ENDP

; Review - plays the score sheet back on a spare board
Review PROC sheet:PTR BYTE
    LOCAL spare[16]:BYTE, ply:DWORD
    lea  edi, spare
    mov  ecx, 4
    xor  eax, eax
    mov  ply, eax
    rep  stosd
    INVOKE Arena, ADDR spare
    mov  edi, sheet
again:
    movzx ebx, BYTE PTR [edi]
    test ebx, ebx
    jz   finished
    movzx esi, BYTE PTR [edi+1]
    mov  eax, 600
    call Delay
    INVOKE Mark, esi, ebx
    INVOKE LogMove, ply, esi, ebx
    inc  ply
    add  edi, 2
    jmp  again
finished:
    INVOKE ClearLine
    mWrite "End of record. "
    call WaitMsg
    ret
Review ENDP
END main
