TITLE Connect Three Deluxe
; Final project. Slide your piece over the board with A/D or the arrow keys
; and let go with SPACE. Includes names, hints and a session score.
INCLUDE Irvine32.inc

NAMELEN = 12

AskName   PROTO who:DWORD
Paint     PROTO who:DWORD
ShowName  PROTO who:DWORD
Render    PROTO hover:DWORD
Landing   PROTO col:DWORD
HasLine   PROTO who:DWORD
Suggest   PROTO
HumanPick PROTO
CoinToss  PROTO
Match     PROTO humans:DWORD

.data
grid     BYTE 16 DUP(0)
triples  BYTE 0,1,2, 1,2,3, 4,5,6, 5,6,7, 8,9,10, 9,10,11, 12,13,14, 13,14,15
         BYTE 0,4,8, 4,8,12, 1,5,9, 5,9,13, 2,6,10, 6,10,14, 3,7,11, 7,11,15
         BYTE 0,5,10, 1,6,11, 4,9,14, 5,10,15, 2,5,8, 3,6,9, 6,9,12, 7,10,13
name1    BYTE NAMELEN+2 DUP(0)
name2    BYTE NAMELEN+2 DUP(0)
namePtr  DWORD 0, name1, name2
score    DWORD 0,0,0                    ; draws, side 1, side 2
turn     DWORD 1
pace     DWORD 1000
cpuA     BYTE "Robo",0
cpuB     BYTE "Byte",0
fallback BYTE "Player ",0
menuTxt  BYTE "=========================",13,10
         BYTE "  CONNECT THREE DELUXE",13,10
         BYTE "=========================",13,10
         BYTE " 1) Player vs. Player",13,10
         BYTE " 2) Player vs. Computer",13,10
         BYTE " 3) Computer vs. Computer",13,10
         BYTE " 4) Rules",13,10
         BYTE " 5) Exit",13,10,13,10,0
choose   BYTE "Choose 1-5: ",0
badPick  BYTE "That is not on the menu.",13,10,0
rulesTxt BYTE "RULES",13,10,13,10
         BYTE "Take turns dropping pieces into the 4x4 board. Three in a row",13,10
         BYTE "across, down or diagonally wins. A full board is a draw.",13,10,13,10,0
nameAsk  BYTE "Enter a name for player ",0
speedAsk BYTE "Speed? 1 = slow, 2 = normal, 3 = fast: ",0
tossTxt  BYTE "Flipping a coin... ",0
headsTxt BYTE "HEADS!",13,10,0
tailsTxt BYTE "TAILS!",13,10,0
firstTxt BYTE " goes first.",13,10,13,10,0
drawsTxt BYTE "Draws: ",0
gap      BYTE "    ",0
rail     BYTE "+---+---+---+---+",13,10,0
numbers  BYTE "  1   2   3   4",13,10,13,10,0
keysTxt  BYTE "'s turn. A/D = move, SPACE = drop, H = hint",13,10,0
hintTxt  BYTE "Hint: try column ",0
fullTxt  BYTE "No room in that column!",13,10,0
keyBad   BYTE "That key does nothing.",13,10,0
winTxt   BYTE " wins the match!",13,10,0
tieTxt   BYTE "The match is a draw.",13,10,0

.code
main PROC
    call Randomize
top:
    call Clrscr
    mov  edx, OFFSET menuTxt
    call WriteString
ask:
    mov  edx, OFFSET choose
    call WriteString
    call ReadDec
    cmp  eax, 1
    je   pvp
    cmp  eax, 2
    je   pvc
    cmp  eax, 3
    je   cvc
    cmp  eax, 4
    je   rules
    cmp  eax, 5
    je   bye
    mov  edx, OFFSET badPick
    call WriteString
    jmp  ask
pvp:
    INVOKE AskName, 1
    INVOKE AskName, 2
    INVOKE Match, 2
    jmp  top
pvc:
    INVOKE AskName, 1
    INVOKE Str_copy, ADDR cpuB, ADDR name2
    mov  pace, 1000
    INVOKE Match, 1
    jmp  top
cvc:
    mov  edx, OFFSET speedAsk
    call WriteString
    call ReadDec
    dec  eax
    cmp  eax, 2
    ja   cvc
    mov  cl, al
    mov  pace, 2000
    shr  pace, cl
    INVOKE Str_copy, ADDR cpuA, ADDR name1
    INVOKE Str_copy, ADDR cpuB, ADDR name2
    INVOKE Match, 0
    jmp  top
rules:
    call Clrscr
    mov  edx, OFFSET rulesTxt
    call WriteString
    call WaitMsg
    jmp  top
bye:
    exit
main ENDP

; Reads the name of one side. A blank name becomes "Player n".
AskName PROC who:DWORD
    mov  edx, OFFSET nameAsk
    call WriteString
    mov  eax, who
    call WriteDec
    mov  al, ':'
    call WriteChar
    mov  al, ' '
    call WriteChar
    mov  ebx, who
    mov  edx, namePtr[ebx*4]
    mov  ecx, NAMELEN
    call ReadString
    test eax, eax
    jnz  named
    INVOKE Str_copy, ADDR fallback, edx
    add  bl, '0'
    movzx ebx, bl
    mov  [edx+7], bx
named:
    ret
AskName ENDP

; Sets the text colour of a side (0 = normal text).
Paint PROC who:DWORD
    mov  eax, lightBlue
    cmp  who, 1
    je   apply
    mov  eax, yellow
    cmp  who, 2
    je   apply
    mov  eax, lightGray
apply:
    call SetTextColor
    ret
Paint ENDP

; Prints the name of a side in its colour.
ShowName PROC who:DWORD
    INVOKE Paint, who
    mov  edx, who
    mov  edx, namePtr[edx*4]
    call WriteString
    INVOKE Paint, 0
    ret
ShowName ENDP

; Draws the score, the pointer (over column hover, -1 for none) and the board.
Render PROC hover:DWORD
    call Clrscr
    mov  esi, 1
scores:
    INVOKE ShowName, esi
    mov  al, ':'
    call WriteChar
    mov  al, ' '
    call WriteChar
    mov  eax, score[esi*4]
    call WriteDec
    mov  edx, OFFSET gap
    call WriteString
    inc  esi
    cmp  esi, 2
    jbe  scores
    mov  edx, OFFSET drawsTxt
    call WriteString
    mov  eax, score
    call WriteDec
    call Crlf
    call Crlf
    mov  ecx, hover
    test ecx, ecx
    js   noPointer
    lea  ecx, [ecx*4+2]
    mov  al, ' '
pad:
    call WriteChar
    loop pad
    INVOKE Paint, turn
    mov  al, 'v'
    call WriteChar
    INVOKE Paint, 0
noPointer:
    call Crlf
    xor  esi, esi
    mov  edx, OFFSET rail
    call WriteString
cell:
    mov  al, '|'
    call WriteChar
    mov  al, ' '
    call WriteChar
    movzx ebx, grid[esi]
    INVOKE Paint, ebx
    mov  al, ' '
    test ebx, ebx
    jz   put
    mov  al, 'O'
put:
    call WriteChar
    INVOKE Paint, 0
    mov  al, ' '
    call WriteChar
    inc  esi
    test esi, 3
    jnz  cell
    mov  al, '|'
    call WriteChar
    call Crlf
    call WriteString
    cmp  esi, 16
    jb   cell
    mov  edx, OFFSET numbers
    call WriteString
    ret
Render ENDP

; Returns EAX = lowest free cell of col, negative if there is none.
Landing PROC col:DWORD
    mov  eax, col
    add  eax, 12
up:
    cmp  grid[eax], 0
    je   found
    sub  eax, 4
    jns  up
found:
    ret
Landing ENDP

; Returns EAX = 1 if the side owns any of the 24 triples.
HasLine PROC who:DWORD
    mov  esi, OFFSET triples
    mov  ecx, 24
try:
    mov  eax, who
    movzx edx, BYTE PTR [esi]
    and  al, grid[edx]
    mov  dl, [esi+1]
    and  al, grid[edx]
    mov  dl, [esi+2]
    and  al, grid[edx]
    jnz  yes
    add  esi, 3
    loop try
    ret
yes:
    mov  eax, 1
    ret
HasLine ENDP

; Returns EAX = a column where somebody could finish a line, else an open one.
Suggest PROC
    LOCAL col:DWORD, best:DWORD
    mov  col, 0
look:
    INVOKE Landing, col
    test eax, eax
    js   skip
    mov  edi, eax
    mov  eax, col
    mov  best, eax
    mov  grid[edi], 3                   ; counts for both sides
    INVOKE HasLine, 3
    mov  grid[edi], 0
    test eax, eax
    jnz  chosen
skip:
    inc  col
    cmp  col, 4
    jb   look
chosen:
    mov  eax, best
    ret
Suggest ENDP

; Lets a person steer the pointer. Returns EAX = the cell to fill.
HumanPick PROC
    LOCAL at1:DWORD
    mov  at1, 0
again:
    INVOKE Render, at1
    INVOKE ShowName, turn
    mov  edx, OFFSET keysTxt
    call WriteString
key:
    call ReadChar
    cmp  ax, 4B00h
    je   goLeft
    cmp  ax, 4D00h
    je   goRight
    cmp  al, ' '
    je   release
    or   al, 20h
    cmp  al, 'a'
    je   goLeft
    cmp  al, 'd'
    je   goRight
    cmp  al, 'h'
    je   hint
    mov  edx, OFFSET keyBad
    call WriteString
    jmp  key
goLeft:
    cmp  at1, 0
    je   again
    dec  at1
    jmp  again
goRight:
    cmp  at1, 3
    je   again
    inc  at1
    jmp  again
hint:
    INVOKE Suggest
    inc  eax
    mov  edx, OFFSET hintTxt
    call WriteString
    call WriteDec
    call Crlf
    jmp  key
release:
    INVOKE Landing, at1
    test eax, eax
    jns  picked
    mov  edx, OFFSET fullTxt
    call WriteString
    jmp  key
picked:
    ret
HumanPick ENDP

; Picks the starting side and announces it.
CoinToss PROC
    call Clrscr
    mov  edx, OFFSET tossTxt
    call WriteString
    mov  eax, 700
    call Delay
    mov  eax, 2
    call RandomRange
    inc  eax
    mov  turn, eax
    mov  edx, OFFSET headsTxt
    cmp  eax, 1
    je   say
    mov  edx, OFFSET tailsTxt
say:
    call WriteString
    INVOKE ShowName, turn
    mov  edx, OFFSET firstTxt
    call WriteString
    call WaitMsg
    ret
CoinToss ENDP

; Plays one match. Sides numbered up to humans are people.
Match PROC humans:DWORD
    LOCAL free:DWORD
    mov  edi, OFFSET grid
    mov  ecx, 16
    mov  free, ecx
    xor  eax, eax
    rep  stosb
    INVOKE CoinToss
nextMove:
    mov  eax, turn
    cmp  eax, humans
    ja   robot
    INVOKE HumanPick
    jmp  place
robot:
    INVOKE Render, -1
    mov  eax, pace
    call Delay
roll:
    mov  eax, 4
    call RandomRange
    INVOKE Landing, eax
    test eax, eax
    js   roll
place:
    mov  ebx, turn
    mov  grid[eax], bl
    INVOKE HasLine, turn
    test eax, eax
    jnz  won
    xor  turn, 3
    dec  free
    jnz  nextMove
    inc  score
    INVOKE Render, -1
    mov  edx, OFFSET tieTxt
    jmp  finish
won:
    inc  score[ebx*4]
    INVOKE Render, -1
    INVOKE ShowName, turn
    mov  edx, OFFSET winTxt
finish:
    call WriteString
    call WaitMsg
    ret
Match ENDP
END main
