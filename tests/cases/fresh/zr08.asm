; Program:     Connect Three Championship
; Description: 4x4 connect three. Single matches in all three modes plus a
;              best-of-three series, statistics and a drop animation that
;              only repaints the cells that change.

INCLUDE Irvine32.inc
INCLUDE Macros.inc

ORIGIN_X  EQU 6
ORIGIN_Y  EQU 3
STATUS_Y  EQU 12
ABANDONED EQU 3

MenuChoice   PROTO
PrintRules   PROTO
PrintStats   PROTO, stats:PTR DWORD
PlaySeries   PROTO, stats:PTR DWORD
PlayRound    PROTO, stats:PTR DWORD, bot1:DWORD, bot2:DWORD
PrintFrame   PROTO, cells:PTR DWORD
PrintCell    PROTO, index:DWORD, owner:DWORD
PrintWho     PROTO, owner:DWORD, isBot:DWORD
PromptColumn PROTO, heights:PTR DWORD, owner:DWORD
RandomColumn PROTO, heights:PTR DWORD
AnimateDrop  PROTO, target:DWORD, owner:DWORD
ScanLine     PROTO, cells:PTR DWORD, start:DWORD, stride:DWORD, len:DWORD
ScanBoard    PROTO, cells:PTR DWORD

.code

main PROC
    LOCAL totals[4]:DWORD               ; draws, wins, losses, abandoned

    mov     ecx, 4
ZeroTotals:
    mov     totals[ecx*4-4], 0
    loop    ZeroTotals
    call    Randomize

MenuLoop:
    INVOKE  MenuChoice
    cmp     al, 'A'
    jne     NotA
    INVOKE  PlayRound, ADDR totals, 0, 0
    jmp     MenuLoop
NotA:
    cmp     al, 'B'
    jne     NotB
    INVOKE  PlayRound, ADDR totals, 0, 1
    jmp     MenuLoop
NotB:
    cmp     al, 'C'
    jne     NotC
    INVOKE  PlayRound, ADDR totals, 1, 1
    jmp     MenuLoop
NotC:
    cmp     al, 'D'
    jne     NotD
    INVOKE  PlaySeries, ADDR totals
    jmp     MenuLoop
NotD:
    cmp     al, 'R'
    jne     NotR
    INVOKE  PrintRules
    jmp     MenuLoop
NotR:
    cmp     al, 'S'
    jne     NotS
    INVOKE  PrintStats, ADDR totals
    jmp     MenuLoop
NotS:
    cmp     al, 'X'
    je      Goodbye
    mWriteLn "Unknown option."
    mov     eax, 800
    call    Delay
    jmp     MenuLoop
Goodbye:
    mWriteLn "See you next season."
    exit
main ENDP

; ---------------------------------------------------------
; Name:     MenuChoice
; Purpose:  Shows the menu and reads one line.
; Returns:  AL = the letter in upper case, 0 if not one letter
; ---------------------------------------------------------
MenuChoice PROC
    LOCAL answer[16]:BYTE

    call    Clrscr
    mWriteLn "+--------------------------------------+"
    mWriteLn "|      CONNECT THREE CHAMPIONSHIP      |"
    mWriteLn "+--------------------------------------+"
    mWriteLn "|  A) Player vs. Player                |"
    mWriteLn "|  B) Player vs. Computer              |"
    mWriteLn "|  C) Computer vs. Computer            |"
    mWriteLn "|  D) Best-of-three series             |"
    mWriteLn "|  R) Rules                            |"
    mWriteLn "|  S) Statistics                       |"
    mWriteLn "|  X) Exit                             |"
    mWriteLn "+--------------------------------------+"
    mWrite  "Type a letter and press Enter: "
    lea     edx, answer
    mov     ecx, 15
    call    ReadString
    cmp     eax, 1
    jne     NotOneLetter
    INVOKE  Str_ucase, ADDR answer
    mov     al, answer
    ret
NotOneLetter:
    mov     al, 0
    ret
MenuChoice ENDP

; ---------------------------------------------------------
; Name:     PrintRules
; Purpose:  Rules page.
; ---------------------------------------------------------
PrintRules PROC
    call    Clrscr
    mWriteLn "OFFICIAL RULES"
    call    Crlf
    mWriteLn "- The starting player is picked at random."
    mWriteLn "- Each turn, drop a checker in a column that has room."
    mWriteLn "- Three checkers in a straight or diagonal line win."
    mWriteLn "- If the board fills first, the match is drawn."
    mWriteLn "- In a series, the first to take two matches is champion."
    call    Crlf
    call    WaitMsg
    ret
PrintRules ENDP

; ---------------------------------------------------------
; Name:     PrintStats
; Purpose:  Player 1's record.
; Receives: stats - draws, wins, losses
; ---------------------------------------------------------
PrintStats PROC, stats:PTR DWORD
    call    Clrscr
    mov     esi, stats
    mWriteLn "Record of Player 1"
    mWrite  "  Won:    "
    mov     eax, [esi+4]
    call    WriteDec
    call    Crlf
    mWrite  "  Lost:   "
    mov     eax, [esi+8]
    call    WriteDec
    call    Crlf
    mWrite  "  Drawn:  "
    mov     eax, [esi]
    call    WriteDec
    call    Crlf
    mWrite  "  Played: "
    add     eax, [esi+4]
    add     eax, [esi+8]
    call    WriteDec
    call    Crlf
    call    WaitMsg
    ret
PrintStats ENDP

; ---------------------------------------------------------
; Name:     PlaySeries
; Purpose:  Two people play until one has two matches.
; Receives: stats
; ---------------------------------------------------------
PlaySeries PROC, stats:PTR DWORD
    LOCAL taken[3]:DWORD

    mov     taken[0], 0
    mov     taken[4], 0
    mov     taken[8], 0
NextRound:
    INVOKE  PlayRound, stats, 0, 0
    cmp     eax, ABANDONED
    je      SeriesOver
    mov     ebx, eax
    inc     taken[ebx*4]
    call    Clrscr
    mWrite  "Series score: "
    mov     eax, taken[4]
    call    WriteDec
    mWrite  " - "
    mov     eax, taken[8]
    call    WriteDec
    call    Crlf
    test    ebx, ebx
    jz      KeepGoing
    cmp     taken[ebx*4], 2
    je      Champion
KeepGoing:
    call    WaitMsg
    jmp     NextRound
Champion:
    INVOKE  PrintWho, ebx, 0
    mWriteLn " is the champion!"
    call    WaitMsg
SeriesOver:
    ret
PlaySeries ENDP

; ---------------------------------------------------------
; Name:     PlayRound
; Purpose:  One match.
; Receives: stats, bot1/bot2 - 1 if that side is a computer
; Returns:  EAX = winner, 0 for a draw, or ABANDONED
; ---------------------------------------------------------
PlayRound PROC, stats:PTR DWORD, bot1:DWORD, bot2:DWORD
    LOCAL cells[16]:DWORD, heights[4]:DWORD
    LOCAL owner:DWORD, isBot:DWORD, slot:DWORD, remaining:DWORD

    xor     eax, eax
    lea     edi, cells
    mov     ecx, 16
    rep     stosd
    lea     edi, heights
    mov     ecx, 4
    rep     stosd
    mov     remaining, 16
    mov     eax, 2
    call    RandomRange
    add     eax, 1
    mov     owner, eax
    INVOKE  PrintFrame, ADDR cells

TakeTurn:
    mov     eax, bot1
    cmp     owner, 1
    je      KnowSide
    mov     eax, bot2
KnowSide:
    mov     isBot, eax
    test    eax, eax
    jz      AskPerson
    INVOKE  RandomColumn, ADDR heights
    jmp     HaveColumn
AskPerson:
    INVOKE  PromptColumn, ADDR heights, owner
    test    eax, eax
    jns     HaveColumn
    mov     eax, ABANDONED
    ret
HaveColumn:
    mov     ebx, 3
    sub     ebx, heights[eax*4]
    inc     heights[eax*4]
    lea     ebx, [eax+ebx*4]
    mov     slot, ebx
    mov     eax, owner
    mov     cells[ebx*4], eax
    INVOKE  AnimateDrop, slot, owner
    INVOKE  PrintFrame, ADDR cells
    INVOKE  ScanBoard, ADDR cells
    test    eax, eax
    jnz     RoundWon
    xor     owner, 11b
    dec     remaining
    jnz     TakeTurn
    mov     owner, 0
    mWriteLn "Match drawn."
    jmp     RoundOver
RoundWon:
    INVOKE  PrintWho, owner, isBot
    mWriteLn " wins this match!"
RoundOver:
    cmp     bot1, 0
    jne     SkipStats
    mov     esi, stats
    mov     eax, owner
    inc     DWORD PTR [esi+eax*4]
SkipStats:
    call    WaitMsg
    mov     eax, owner
    ret
PlayRound ENDP

; ---------------------------------------------------------
; Name:     PrintFrame
; Purpose:  Clears the screen, draws the grid, fills it in.
; Receives: cells
; ---------------------------------------------------------
PrintFrame PROC, cells:PTR DWORD
    call    Clrscr
    call    Crlf
    mWriteLn "       1     2     3     4"
    mWriteLn "    ========================="
    mov     ebx, 4
GridRow:
    mWriteLn "    |     |     |     |     |"
    mWriteLn "    ========================="
    dec     ebx
    jnz     GridRow
    mov     esi, cells
FillCell:
    INVOKE  PrintCell, ebx, DWORD PTR [esi+ebx*4]
    inc     ebx
    cmp     ebx, 16
    jb      FillCell
    mGotoxy 0, STATUS_Y
    ret
PrintFrame ENDP

; ---------------------------------------------------------
; Name:     PrintCell
; Purpose:  Paints one cell in place.
; Receives: index 0..15, owner 0..2
; ---------------------------------------------------------
PrintCell PROC, index:DWORD, owner:DWORD
    mov     eax, index
    and     eax, 3
    imul    edx, eax, 6
    add     edx, ORIGIN_X
    mov     eax, index
    shr     eax, 2
    lea     eax, [eax*2+ORIGIN_Y]
    mov     dh, al
    call    Gotoxy
    cmp     owner, 1
    je      BlueCell
    ja      YellowCell
    mWrite  "   "
    ret
BlueCell:
    mov     eax, lightBlue
    call    SetTextColor
    mWrite  "(1)"
    jmp     Restore
YellowCell:
    mov     eax, yellow
    call    SetTextColor
    mWrite  "(2)"
Restore:
    mov     eax, lightGray
    call    SetTextColor
    ret
PrintCell ENDP

; ---------------------------------------------------------
; Name:     PrintWho
; Purpose:  Writes the label of a side.
; ---------------------------------------------------------
PrintWho PROC, owner:DWORD, isBot:DWORD
    cmp     isBot, 0
    je      Person
    mWrite  "Computer "
    jmp     Number
Person:
    mWrite  "Player "
Number:
    mov     eax, owner
    call    WriteDec
    ret
PrintWho ENDP

; ---------------------------------------------------------
; Name:     PromptColumn
; Purpose:  Validated column input.
; Returns:  EAX = 0..3, or -1 if the player quits
; ---------------------------------------------------------
PromptColumn PROC, heights:PTR DWORD, owner:DWORD
    LOCAL answer[16]:BYTE

PromptAgain:
    INVOKE  PrintWho, owner, 0
    mWrite  ": enter a column, or Q to quit to the menu: "
    lea     edx, answer
    mov     ecx, 15
    call    ReadString
    cmp     eax, 1
    jne     Rejected
    INVOKE  Str_ucase, ADDR answer
    movzx   eax, answer
    cmp     al, 'Q'
    je      Quitting
    sub     al, '1'
    cmp     al, 3
    ja      Rejected
    mov     esi, heights
    cmp     DWORD PTR [esi+eax*4], 4
    jb      Accepted
    mWriteLn "Column is full."
    jmp     PromptAgain
Rejected:
    mWriteLn "Valid columns are 1, 2, 3 and 4."
    jmp     PromptAgain
Quitting:
    mov     eax, -1
Accepted:
    ret
PromptColumn ENDP

; ---------------------------------------------------------
; Name:     RandomColumn
; Purpose:  Computer move, after one second.
; Returns:  EAX = 0..3
; ---------------------------------------------------------
RandomColumn PROC, heights:PTR DWORD
    mov     eax, 1000
    call    Delay
    mov     esi, heights
    mov     eax, 4
    call    RandomRange
Probe:
    cmp     DWORD PTR [esi+eax*4], 4
    jb      Usable
    inc     eax
    and     eax, 3
    jmp     Probe
Usable:
    ret
RandomColumn ENDP

; ---------------------------------------------------------
; Name:     AnimateDrop
; Purpose:  Shows the checker in each cell above its target.
; ---------------------------------------------------------
AnimateDrop PROC, target:DWORD, owner:DWORD
    mov     ebx, target
    and     ebx, 3
Falling:
    cmp     ebx, target
    je      Landed
    INVOKE  PrintCell, ebx, owner
    mov     eax, 110
    call    Delay
    INVOKE  PrintCell, ebx, 0
    add     ebx, 4
    jmp     Falling
Landed:
    ret
AnimateDrop ENDP

; ---------------------------------------------------------
; Name:     ScanLine
; Purpose:  Walks len cells and counts equal neighbours.
; Returns:  EAX = owner of a run of three, or 0
; ---------------------------------------------------------
ScanLine PROC, cells:PTR DWORD, start:DWORD, stride:DWORD, len:DWORD
    mov     esi, cells
    mov     edi, start
    mov     ecx, len
    xor     eax, eax
    xor     edx, edx
Visit:
    cmp     eax, [esi+edi*4]
    je      SameOwner
    mov     eax, [esi+edi*4]
    xor     edx, edx
SameOwner:
    inc     edx
    cmp     edx, 3
    jb      StepOn
    test    eax, eax
    jnz     ScanDone
StepOn:
    add     edi, stride
    loop    Visit
    xor     eax, eax
ScanDone:
    ret
ScanLine ENDP

; ---------------------------------------------------------
; Name:     ScanBoard
; Purpose:  Rows, columns and the six long enough diagonals.
; Returns:  EAX = winner or 0
; ---------------------------------------------------------
ScanBoard PROC, cells:PTR DWORD
    LOCAL found:DWORD

    mov     found, 0
    mov     ebx, 3
RowAndColumn:
    INVOKE  ScanLine, cells, ebx, 4, 4
    or      found, eax
    lea     eax, [ebx*4]
    INVOKE  ScanLine, cells, eax, 1, 4
    or      found, eax
    dec     ebx
    jns     RowAndColumn
    INVOKE  ScanLine, cells, 0, 5, 4
    or      found, eax
    INVOKE  ScanLine, cells, 1, 5, 3
    or      found, eax
    INVOKE  ScanLine, cells, 4, 5, 3
    or      found, eax
    INVOKE  ScanLine, cells, 3, 3, 4
    or      found, eax
    INVOKE  ScanLine, cells, 2, 3, 3
    or      found, eax
    INVOKE  ScanLine, cells, 7, 3, 3
    or      eax, found
    ret
ScanBoard ENDP

END main
