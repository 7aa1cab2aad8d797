TITLE Connect Three Arcade
; Final project. Menus are typed, the match itself is played with the arrow keys.
; Extra credit: statistics (with graph), computer delay, two difficulty levels.
INCLUDE Irvine32.inc
INCLUDE Macros.inc

GetChoice   PROTO highest:DWORD
PlayMenu    PROTO pStats:PTR DWORD
RulesBook   PROTO
StatsPage   PROTO pStats:PTR DWORD
Bar         PROTO amount:DWORD, shade:DWORD
Countdown   PROTO
RunMatch    PROTO kind1:DWORD, kind2:DWORD, pStats:PTR DWORD
Paint       PROTO pGrid:PTR BYTE, who:DWORD, hover:DWORD
PutDisc     PROTO who:DWORD
Steer       PROTO pGrid:PTR BYTE, who:DWORD, hover:DWORD
Think       PROTO pGrid:PTR BYTE, who:DWORD, level:DWORD
Landing     PROTO pGrid:PTR BYTE, col:DWORD
HasThree    PROTO pGrid:PTR BYTE, who:DWORD
Banner      PROTO who:DWORD

STRIDE = 5          ; four cells and one spacer that is never filled

.code
; main: top level menu. Owns the statistics (draws, wins, losses).
main PROC
    LOCAL tally[3]:DWORD
    call Randomize
    mov tally[0], 0
    mov tally[4], 0
    mov tally[8], 0
top:
    call Clrscr
    mWriteLn "=========  CONNECT THREE ARCADE  ========="
    call Crlf
    mWriteLn "   1) Play"
    mWriteLn "   2) Rules"
    mWriteLn "   3) Statistics"
    mWriteLn "   4) Exit"
    INVOKE GetChoice, 4
    cmp eax, 4
    je bye
    cmp eax, 3
    je graph
    cmp eax, 2
    je book
    INVOKE PlayMenu, ADDR tally
    jmp top
book:
    INVOKE RulesBook
    jmp top
graph:
    INVOKE StatsPage, ADDR tally
    jmp top
bye:
    mWriteLn "Insert coin next time!"
    exit
main ENDP

; GetChoice: reads a menu number. Receives the highest option, returns EAX.
GetChoice PROC highest:DWORD
again:
    call Crlf
    mWrite "   Select > "
    call ReadDec
    cmp eax, highest
    jbe fine
    mWriteLn "   That is not on the menu."
    jmp again
fine:
    ret
GetChoice ENDP

; PlayMenu: picks the kind of match. Kinds: 0 human, 1 rookie, 2 veteran.
PlayMenu PROC pStats:PTR DWORD
    call Clrscr
    mWriteLn "-----  PLAY  -----"
    call Crlf
    mWriteLn "   1) Player vs. Player"
    mWriteLn "   2) Player vs. Computer"
    mWriteLn "   3) Computer vs. Computer"
    mWriteLn "   4) Back"
    INVOKE GetChoice, 4
    cmp eax, 4
    je back
    cmp eax, 3
    je demo
    cmp eax, 2
    je solo
    INVOKE RunMatch, 0, 0, pStats
    ret
solo:
    call Clrscr
    mWriteLn "-----  OPPONENT  -----"
    call Crlf
    mWriteLn "   1) Rookie"
    mWriteLn "   2) Veteran"
    INVOKE GetChoice, 2
    mov ebx, 2
    cmp eax, 2
    je chosen
    dec ebx
chosen:
    INVOKE RunMatch, 0, ebx, pStats
    ret
demo:
    INVOKE RunMatch, 1, 2, pStats
back:
    ret
PlayMenu ENDP

; RulesBook: three pages, a key turns the page.
RulesBook PROC
    call Clrscr
    mWriteLn "RULES (1/3) - The goal"
    mWriteLn "Get three of your discs in a row: across, up or diagonally."
    call WaitMsg
    call Clrscr
    mWriteLn "RULES (2/3) - Moving"
    mWriteLn "Slide your disc with the arrow keys and let go with SPACE."
    mWriteLn "It falls to the lowest free spot of that column."
    call WaitMsg
    call Clrscr
    mWriteLn "RULES (3/3) - The end"
    mWriteLn "When all 16 spots are taken and there is no line, it is a draw."
    call WaitMsg
    ret
RulesBook ENDP

; Bar: one bar of the graph followed by its number.
Bar PROC amount:DWORD, shade:DWORD
    mov eax, shade
    call SetTextColor
    mov ecx, amount
    jecxz number
    mov al, 178
more:
    call WriteChar
    call WriteChar
    loop more
number:
    mov eax, lightGray
    call SetTextColor
    mWrite " "
    mov eax, amount
    call WriteDec
    call Crlf
    ret
Bar ENDP

; StatsPage: graph of player 1's record.
StatsPage PROC pStats:PTR DWORD
    call Clrscr
    mov esi, pStats
    mWriteLn "PLAYER 1 RECORD"
    mWrite "Wins   |"
    INVOKE Bar, DWORD PTR [esi+4], lightGreen
    mWrite "Losses |"
    INVOKE Bar, DWORD PTR [esi+8], lightRed
    mWrite "Draws  |"
    INVOKE Bar, DWORD PTR [esi], gray
    mWrite "Games  |"
    mov ebx, [esi]
    add ebx, [esi+4]
    add ebx, [esi+8]
    INVOKE Bar, ebx, white
    call WaitMsg
    ret
StatsPage ENDP

; Countdown: 3, 2, 1 in the middle of an empty screen.
Countdown PROC
    mov ecx, 3
tick:
    call Clrscr
    mGotoxy 24, 8
    mWrite "Get ready... "
    mov eax, ecx
    call WriteDec
    mov eax, 600
    call Delay
    loop tick
    ret
Countdown ENDP

; RunMatch: one whole match between the two kinds of player.
RunMatch PROC kind1:DWORD, kind2:DWORD, pStats:PTR DWORD
    LOCAL grid[36]:BYTE, who:DWORD, left:DWORD, hover:DWORD
    lea edi, grid
    mov ecx, 36
    xor eax, eax
    cld
    rep stosb
    mov left, 16
    mov hover, 0
    mov eax, 1                  ; pick who opens
    call RandomRange
    inc eax
    mov who, eax
    INVOKE Countdown
turn:
    mov ebx, kind1
    cmp who, 1
    je known
    mov ebx, kind2
known:
    test ebx, ebx
    jz person
    INVOKE Paint, ADDR grid, who, -1
    INVOKE Think, ADDR grid, who, ebx
    jmp place
person:
    INVOKE Steer, ADDR grid, who, hover
    mov hover, eax
place:
    mov ebx, eax
    INVOKE Landing, ADDR grid, ebx
    mov edx, who
    mov [eax], dl
    INVOKE HasThree, ADDR grid, who
    test eax, eax
    jnz over
    xor who, 3
    dec left
    jnz turn
    mov who, 0
over:
    INVOKE Paint, ADDR grid, 0, -1
    INVOKE Banner, who
    cmp kind1, 0                ; demos are not counted
    jne hold
    mov esi, pStats
    mov eax, who
    inc DWORD PTR [esi+eax*4]
hold:
    call WaitMsg
    ret
RunMatch ENDP

; PutDisc: three characters for a cell owned by who (0 = nobody).
PutDisc PROC who:DWORD
    cmp who, 0
    jne owned
    mWrite "   "
    ret
owned:
    mov eax, lightBlue
    cmp who, 1
    je tint
    mov eax, yellow
tint:
    call SetTextColor
    mov al, 222
    call WriteChar
    mov al, 219
    call WriteChar
    mov al, 221
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    ret
PutDisc ENDP

; Paint: redraws everything. hover = -1 hides the floating disc.
Paint PROC pGrid:PTR BYTE, who:DWORD, hover:DWORD
    call Clrscr
    cmp who, 0
    je frame
    mWrite "   Player "
    mov eax, who
    call WriteDec
    mWrite " is up"
    cmp hover, -1
    je frame
    mov edx, hover
    lea edx, [edx*4+5]
    mov dh, 2
    call Gotoxy
    INVOKE PutDisc, who
frame:
    mGotoxy 0, 3
    mov esi, pGrid
    mov edi, 4
row:
    mWrite "    |"
    mov ecx, 4
cell:
    movzx eax, BYTE PTR [esi]
    INVOKE PutDisc, eax
    mWrite "|"
    inc esi
    loop cell
    inc esi
    call Crlf
    mWriteLn "    +---+---+---+---+"
    dec edi
    jnz row
    call Crlf
    ret
Paint ENDP

; Steer: moves the floating disc until it is dropped. Returns the column.
Steer PROC pGrid:PTR BYTE, who:DWORD, hover:DWORD
show:
    INVOKE Paint, pGrid, who, hover
    mWriteLn "   LEFT / RIGHT arrows: slide     SPACE: drop"
listen:
    call ReadChar
    cmp al, ' '
    je release
    cmp ax, 4B00h
    je west
    cmp ax, 4D00h
    jne listen
    cmp hover, 3
    je listen
    inc hover
    jmp show
west:
    cmp hover, 0
    je listen
    dec hover
    jmp show
release:
    INVOKE Landing, pGrid, hover
    test eax, eax
    jnz good
    mWriteLn "   No room in that column!"
    jmp listen
good:
    mov eax, hover
    ret
Steer ENDP

; Landing: address of the lowest free cell of a column, 0 if there is none.
Landing PROC pGrid:PTR BYTE, col:DWORD
    mov eax, pGrid
    add eax, col
    add eax, 3*STRIDE
climb:
    cmp BYTE PTR [eax], 0
    je found
    sub eax, STRIDE
    cmp eax, pGrid
    jae climb
    xor eax, eax
found:
    ret
Landing ENDP

; HasThree: EAX = 1 when who owns a line. Steps are 1, 4, 5 and 6.
HasThree PROC pGrid:PTR BYTE, who:DWORD
    mov eax, who
    mov esi, pGrid
    mov ecx, 19
start:
    cmp [esi], al
    jne skip
    mov edx, 1
way:
    cmp [esi+edx], al
    jne other
    cmp [esi+edx*2], al
    jne other
    mov eax, 1
    ret
other:
    inc edx
    cmp edx, 2
    jne ranged
    mov edx, 4
ranged:
    cmp edx, 6
    jbe way
skip:
    inc esi
    loop start
    xor eax, eax
    ret
HasThree ENDP

; Think: computer's column. The veteran finishes or blocks a line if it can.
Think PROC pGrid:PTR BYTE, who:DWORD, level:DWORD
    LOCAL passes:DWORD
    mov eax, 1000
    call Delay
    cmp level, 1
    je dice
    mov passes, 2
pass:
    xor ebx, ebx
probe:
    INVOKE Landing, pGrid, ebx
    test eax, eax
    jz onward
    mov edi, eax
    mov eax, who
    mov [edi], al
    INVOKE HasThree, pGrid, who
    mov BYTE PTR [edi], 0
    test eax, eax
    jnz take
onward:
    inc ebx
    cmp ebx, 4
    jb probe
    xor who, 3
    dec passes
    jnz pass
dice:
    mov eax, 4
    call RandomRange
    mov ebx, eax
    INVOKE Landing, pGrid, ebx
    test eax, eax
    jz dice
take:
    mov eax, ebx
    ret
Think ENDP

; Banner: big letters for the result (0 = draw).
Banner PROC who:DWORD
    cmp who, 1
    je first
    ja second
    mWriteLn "   #####  ###  #####"
    mWriteLn "     #     #   #"
    mWriteLn "     #     #   ####"
    mWriteLn "     #     #   #"
    mWriteLn "     #    ###  #####"
    ret
first:
    mWriteLn "   ####    #     #   #  ###  #   #   ####"
    mWriteLn "   #   #  ##     #   #   #   ##  #  #"
    mWriteLn "   ####    #     # # #   #   # # #   ###"
    mWriteLn "   #       #     ## ##   #   #  ##      #"
    mWriteLn "   #      ###    #   #  ###  #   #  ####"
    ret
second:
    mWriteLn "   ####   ###    #   #  ###  #   #   ####"
    mWriteLn "   #   #     #   #   #   #   ##  #  #"
    mWriteLn "   ####    ##    # # #   #   # # #   ###"
    mWriteLn "   #      #      ## ##   #   #  ##      #"
    mWriteLn "   #      ####   #   #  ###  #   #  ####"
    ret
Banner ENDP
END main
