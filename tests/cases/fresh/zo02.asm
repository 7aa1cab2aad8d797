; Connect Three - Final
; Computer Organization

INCLUDE Irvine32.inc

ShowGrid PROTO, pGrid:PTR DWORD
PlacePiece PROTO, pGrid:PTR DWORD, column:DWORD, who:DWORD
FindWinner PROTO, pGrid:PTR DWORD, who:DWORD
RunGame PROTO, pGrid:PTR DWORD, gameType:DWORD
EmptyGrid PROTO, pGrid:PTR DWORD

.data
grid      DWORD 16 DUP(0)
gameOver  DWORD 0
current   DWORD 0
placed    DWORD 0
wins      DWORD 0
losses    DWORD 0
draws     DWORD 0

menuText BYTE "=========================",13,10
         BYTE "      Connect Three",13,10
         BYTE "=========================",13,10
         BYTE " 1) Player vs. Player",13,10
         BYTE " 2) Player vs. Computer",13,10
         BYTE " 3) Computer vs. Computer",13,10
         BYTE " 4) View Rules",13,10
         BYTE " 5) View Stats",13,10
         BYTE " 6) Exit",13,10,13,10
         BYTE "Selection: ",0
ruleText BYTE "RULES",13,10
         BYTE "Players take turns dropping pieces into a 4x4 grid.",13,10
         BYTE "The first to line up three pieces horizontally, vertically",13,10
         BYTE "or diagonally is the winner. A full grid is a draw.",13,10,13,10,0
badMenu  BYTE "Please enter 1 through 6.",13,10,0
sPlayer  BYTE "Player ",0
sColumn  BYTE ", choose a column: ",0
sThink   BYTE "Computer is thinking...",13,10,0
sNoGood  BYTE "You can't go there!",13,10,0
sWins    BYTE " is the winner!",13,10,0
sDraw    BYTE "The game ended in a draw.",13,10,0
sW       BYTE "Player 1 wins: ",0
sL       BYTE 13,10,"Player 1 losses: ",0
sD       BYTE 13,10,"Draws: ",0
header   BYTE " 1  2  3  4",13,10,0

.code
main PROC
MenuLoop:
    call Clrscr
    mov edx, OFFSET menuText
    call WriteString
    call ReadInt
    cmp eax, 1
    jl BadChoice
    cmp eax, 3
    jle Play
    cmp eax, 4
    je Rules
    cmp eax, 5
    je Stats
    cmp eax, 6
    je Quit
BadChoice:
    mov edx, OFFSET badMenu
    call WriteString
    mov eax, 1200
    call Delay
    jmp MenuLoop
Play:
    INVOKE RunGame, ADDR grid, eax
    jmp MenuLoop
Rules:
    call Clrscr
    mov edx, OFFSET ruleText
    call WriteString
    call WaitMsg
    jmp MenuLoop
Stats:
    call Clrscr
    mov edx, OFFSET sW
    call WriteString
    mov eax, wins
    call WriteDec
    mov edx, OFFSET sL
    call WriteString
    mov eax, losses
    call WriteDec
    mov edx, OFFSET sD
    call WriteString
    mov eax, draws
    call WriteDec
    call Crlf
    call WaitMsg
    jmp MenuLoop
Quit:
    exit
main ENDP

;-----------------------------------------------
; RunGame
; Receives: the grid, type of game (1,2,3)
; Returns: nothing
;-----------------------------------------------
RunGame PROC, pGrid:PTR DWORD, gameType:DWORD
    INVOKE EmptyGrid, pGrid
    mov placed, 0
    mov eax, 2
    call RandomRange
    inc eax
    mov current, eax
    INVOKE ShowGrid, pGrid

NextTurn:
    cmp gameType, 1
    je Person
    cmp gameType, 3
    je Cpu
    cmp current, 1
    je Person
Cpu:
    mov edx, OFFSET sThink
    call WriteString
    mov eax, 1000
    call Delay
CpuAgain:
    mov eax, 4
    call RandomRange
    INVOKE PlacePiece, pGrid, eax, current
    cmp eax, 0
    je CpuAgain
    jmp Moved
Person:
    mov edx, OFFSET sPlayer
    call WriteString
    mov eax, current
    call WriteDec
    mov edx, OFFSET sColumn
    call WriteString
    call ReadInt
    dec eax                     ; array starts at 0
    cmp eax, 0
    jl NoGood
    cmp eax, 4
    jg NoGood
    INVOKE PlacePiece, pGrid, eax, current
    cmp eax, 1
    je Moved
NoGood:
    mov edx, OFFSET sNoGood
    call WriteString
    jmp Person

Moved:
    inc placed
    INVOKE ShowGrid, pGrid
    INVOKE FindWinner, pGrid, current
    cmp gameOver, 1
    je Winner
    cmp placed, 16
    je Tied
    mov eax, 3
    sub eax, current
    mov current, eax
    jmp NextTurn

Winner:
    mov edx, OFFSET sPlayer
    call WriteString
    mov eax, current
    call WriteDec
    mov edx, OFFSET sWins
    call WriteString
    cmp gameType, 3             ; computer games dont go in the stats
    je Finish
    mov gameOver, 0
    cmp current, 1
    jne Lost
    inc wins
    jmp Finish
Lost:
    inc losses
    jmp Finish
Tied:
    mov edx, OFFSET sDraw
    call WriteString
    cmp gameType, 3
    je Finish
    inc draws
Finish:
    call WaitMsg
    ret
RunGame ENDP

;-----------------------------------------------
; EmptyGrid - zeros the grid
;-----------------------------------------------
EmptyGrid PROC, pGrid:PTR DWORD
    mov edi, pGrid
    mov ecx, 16
    mov eax, 0
    cld
    rep stosd
    ret
EmptyGrid ENDP

;-----------------------------------------------
; PlacePiece - row 0 is the bottom row
; Returns: eax = 1 if it fit, 0 if not
;-----------------------------------------------
PlacePiece PROC, pGrid:PTR DWORD, column:DWORD, who:DWORD
    mov esi, pGrid
    mov ebx, column
Look:
    cmp DWORD PTR [esi+ebx*4], 0
    je Found
    add ebx, 4
    cmp ebx, 16
    jl Look
    mov eax, 0
    ret
Found:
    mov eax, who
    mov [esi+ebx*4], eax
    mov eax, 1
    ret
PlacePiece ENDP

;-----------------------------------------------
; ShowGrid - prints from the top row down
;-----------------------------------------------
ShowGrid PROC, pGrid:PTR DWORD
    call Clrscr
    mov edx, OFFSET header
    call WriteString
    mov esi, pGrid
    add esi, 48
    mov ebx, 4
RowLoop:
    mov ecx, 4
ColLoop:
    mov al, '['
    call WriteChar
    mov edx, [esi]
    cmp edx, 0
    je Blank
    mov eax, lightBlue
    cmp edx, 1
    je Paint
    mov eax, yellow
Paint:
    call SetTextColor
    mov al, 'O'
    call WriteChar
    mov eax, white
    call SetTextColor
    jmp Close
Blank:
    mov al, ' '
    call WriteChar
Close:
    mov al, ']'
    call WriteChar
    add esi, 4
    loop ColLoop
    call Crlf
    sub esi, 32
    dec ebx
    jnz RowLoop
    call Crlf
    ret
ShowGrid ENDP

;-----------------------------------------------
; FindWinner - ANDs 3 cells together, if the players bit is left they won
;-----------------------------------------------
FindWinner PROC, pGrid:PTR DWORD, who:DWORD
    LOCAL r:DWORD, k:DWORD
    mov esi, pGrid
    mov r, 0
EachRow:
    mov k, 0
EachCol:
    cmp k, 1
    jg NoHoriz
    mov eax, who
    and eax, [esi]
    and eax, [esi+4]
    and eax, [esi+8]
    jnz GotIt
NoHoriz:
    cmp r, 1
    jg Advance
    mov eax, who
    and eax, [esi]
    and eax, [esi+16]
    and eax, [esi+32]
    jnz GotIt
    cmp k, 1
    jg LeftDiag
    mov eax, who
    and eax, [esi]
    and eax, [esi+20]
    and eax, [esi+40]
    jnz GotIt
    jmp Advance
LeftDiag:
    mov eax, who
    and eax, [esi]
    and eax, [esi+12]
    and eax, [esi+24]
    jnz GotIt
Advance:
    add esi, 4
    inc k
    cmp k, 4
    jl EachCol
    inc r
    cmp r, 4
    jl EachRow
    ret
GotIt:
    mov gameOver, 1
    ret
FindWinner ENDP
END main
