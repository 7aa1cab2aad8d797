;-----------------------------------------------
; Final Project - Connect Three
; Author: (student)
;-----------------------------------------------
INCLUDE Irvine32.inc
INCLUDE Macros.inc

DisplayBoard PROTO, boardPtr:PTR DWORD
GetColumn    PROTO, boardPtr:PTR DWORD, playerNum:DWORD, isComputer:DWORD
CheckWinner  PROTO, boardPtr:PTR DWORD
Game         PROTO, p1Computer:DWORD, p2Computer:DWORD

; cells hold 0, 1 or 2 so ANDing three of them gives the owner
LINE3 MACRO i1, i2, i3
    mov ebx, [esi + i1*4]
    and ebx, [esi + i2*4]
    and ebx, [esi + i3*4]
    or  eax, ebx
ENDM

.code
main PROC
    LOCAL wins:DWORD, losses:DWORD, draws:DWORD
    mov wins, 0
    mov losses, 0
    mov draws, 0
MenuLoop:
    call Clrscr
    mWriteLn "Welcome to Connect Three!"
    mWriteLn "-------------------------"
    mWriteLn "1. Player vs Player"
    mWriteLn "2. Player vs Computer"
    mWriteLn "3. Computer vs Computer"
    mWriteLn "4. Rules"
    mWriteLn "5. Statistics"
    mWriteLn "6. Exit"
GetChoice:
    mWrite "Enter your choice: "
    call ReadInt
    jo  BadChoice
    cmp eax, 1
    je  PvP
    cmp eax, 2
    je  PvC
    cmp eax, 3
    je  CvC
    cmp eax, 4
    je  Rules
    cmp eax, 5
    je  Stats
    cmp eax, 6
    je  Quit
BadChoice:
    mWriteLn "Invalid choice."
    jmp GetChoice
PvP:
    INVOKE Game, 0, 0
    jmp Tally
PvC:
    INVOKE Game, 0, 1
    jmp Tally
CvC:
    INVOKE Game, 1, 1
    jmp Hold
Tally:
    cmp eax, 1
    jb  AddDraw
    ja  AddLoss
    inc wins
    jmp Hold
AddDraw:
    inc draws
    jmp Hold
AddLoss:
    inc losses
    jmp Hold
Rules:
    call Clrscr
    mWriteLn "Players alternate dropping pieces into a 4x4 board."
    mWriteLn "Connect three horizontally, vertically or diagonally to win."
    mWriteLn "A full board with no connection is a tie."
    jmp Hold
Stats:
    call Clrscr
    mWrite "Player 1 W/L/D: "
    mov eax, wins
    call WriteDec
    mWrite "/"
    mov eax, losses
    call WriteDec
    mWrite "/"
    mov eax, draws
    call WriteDec
    call Crlf
Hold:
    call WaitMsg
    jmp MenuLoop
Quit:
    exit
main ENDP

;-----------------------------------------------
; DisplayBoard: clears the screen and prints the board
;-----------------------------------------------
DisplayBoard PROC, boardPtr:PTR DWORD
    call Clrscr
    mov esi, boardPtr
    mov ebx, 0
NextCell:
    mWrite "["
    mov eax, [esi + ebx*4]
    cmp eax, 0
    je  EmptyCell
    cmp eax, 1
    mov eax, white + (blue * 16)
    je  Colored
    mov eax, black + (yellow * 16)
Colored:
    call SetTextColor
    mWrite " P"
    mov eax, [esi + ebx*4]
    call WriteDec
    mWrite " "
    mov eax, white + (black * 16)
    call SetTextColor
    jmp CloseCell
EmptyCell:
    mWrite "    "
CloseCell:
    mWrite "]"
    inc ebx
    test ebx, 3
    jnz NextCell
    call Crlf
    cmp ebx, 16
    jl  NextCell
    mWriteLn "  1     2     3     4"
    call Crlf
    ret
DisplayBoard ENDP

;-----------------------------------------------
; GetColumn: returns an open column (0-3) in EAX
;-----------------------------------------------
GetColumn PROC, boardPtr:PTR DWORD, playerNum:DWORD, isComputer:DWORD
    mov esi, boardPtr
    cmp isComputer, 0
    je  Human
    mov eax, 1000
    call Delay
Pick:
    mov eax, 3                  ; random column 0-3
    call RandomRange
    cmp DWORD PTR [esi + eax*4], 0
    jne Pick
    ret
Human:
    mWrite "Player "
    mov eax, playerNum
    call WriteDec
    mWrite " - enter column: "
    call ReadInt
    jo  OutOfRange
    cmp eax, 1
    jl  OutOfRange
    cmp eax, 4
    jg  OutOfRange
    dec eax
    cmp DWORD PTR [esi + eax*4], 0
    jne ColumnFull
    ret
OutOfRange:
    mWriteLn "Invalid column, must be 1 through 4."
    jmp Human
ColumnFull:
    mWriteLn "Column is full, try another."
    jmp Human
GetColumn ENDP

;-----------------------------------------------
; CheckWinner: returns the winner or 0 in EAX
;-----------------------------------------------
CheckWinner PROC, boardPtr:PTR DWORD
    mov esi, boardPtr
    mov eax, 0
    LINE3 0, 1, 2
    LINE3 1, 2, 3
    LINE3 4, 5, 6
    LINE3 5, 6, 7
    LINE3 8, 9, 10
    LINE3 9, 10, 11
    LINE3 12, 13, 14
    LINE3 13, 14, 15
    LINE3 0, 4, 8
    LINE3 1, 5, 9
    LINE3 2, 6, 10
    LINE3 3, 7, 11
    LINE3 4, 8, 12
    LINE3 5, 9, 13
    LINE3 6, 10, 14
    LINE3 7, 11, 15
    LINE3 0, 5, 10
    LINE3 1, 6, 11
    LINE3 4, 9, 14
    LINE3 5, 10, 15
    LINE3 2, 5, 8
    LINE3 3, 6, 9
    LINE3 6, 9, 12
    LINE3 7, 10, 13
    ret
CheckWinner ENDP

;-----------------------------------------------
; Game: plays a match, returns the winner (0 = tie)
;-----------------------------------------------
Game PROC, p1Computer:DWORD, p2Computer:DWORD
    LOCAL cells[16]:DWORD, current:DWORD, turnCount:DWORD
    mov ecx, 16
ClearLoop:
    mov cells[ecx*4 - 4], 0
    loop ClearLoop
    mov turnCount, 0
    call Randomize
    mov eax, 1                  ; coin flip, 0 or 1
    call RandomRange
    inc eax
    mov current, eax
    INVOKE DisplayBoard, ADDR cells
TurnLoop:
    mov ebx, p1Computer
    cmp current, 1
    je  TakeTurn
    mov ebx, p2Computer
TakeTurn:
    INVOKE GetColumn, ADDR cells, current, ebx
    add eax, 12
FindSpot:
    cmp cells[eax*4], 0
    je  FoundSpot
    sub eax, 4
    jmp FindSpot
FoundSpot:
    mov ebx, current
    mov cells[eax*4], ebx
    INVOKE DisplayBoard, ADDR cells
    INVOKE CheckWinner, ADDR cells
    cmp eax, 0
    jne Winner
    xor current, 3
    inc turnCount
    cmp turnCount, 16
    jl  TurnLoop
    mWriteLn "Tie game!"
    mov eax, 0
    ret
Winner:
    mWrite "WINNER: Player "
    call WriteDec
    call Crlf
    ret
Game ENDP
END main
