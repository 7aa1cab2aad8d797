INCLUDE Irvine32.inc

; Program: Connect Three
; Notes  : the board is 6x6 with a wall of 9s around it so that walking
;          in a direction always stops by itself

Game STRUCT
    cells  BYTE 36 DUP(9)
    mover  DWORD 0
    used   DWORD 0
    kind   DWORD 0
    last   DWORD 0
Game ENDS

say     PROTO, msg:PTR BYTE
yesNo   PROTO, msg:PTR BYTE
setup   PROTO, g:PTR Game
display PROTO, g:PTR Game
choose  PROTO, g:PTR Game
sink    PROTO, g:PTR Game, col:DWORD
walk    PROTO, g:PTR Game, stp:SDWORD
judge   PROTO, g:PTR Game
runGame PROTO, g:PTR Game
spin    PROTO, n:DWORD

.data
theGame Game <>

.code
main PROC
    .data
    banner BYTE "#############################",13,10
           BYTE "#       Connect Three       #",13,10
           BYTE "#############################",13,10,0
    opts   BYTE "  1 - Human vs. Human",13,10,"  2 - Human vs. Computer",13,10
           BYTE "  3 - Computer vs. Computer",13,10,"  4 - Instructions",13,10,0
    opts2  BYTE "  5 - Exit",13,10,"==> ",0
    huh    BYTE "Please enter a number from the list.",13,10,"==> ",0
    sure   BYTE "Are you sure you want to exit? (y/n) ",0
    howto  BYTE "Players alternate dropping markers into a 4 by 4 grid. Get three",13,10
           BYTE "markers in a row, column or diagonal to win the round.",13,10,0
    .code
    call    Randomize
again:
    call    Clrscr
    INVOKE  say, ADDR banner
    INVOKE  say, ADDR opts
    INVOKE  say, ADDR opts2
reread:
    call    ReadHex
    cmp     eax, 5
    je      confirm
    cmp     eax, 4
    je      help
    ja      notListed
    cmp     eax, 0
    je      notListed
    mov     theGame.kind, eax
    INVOKE  runGame, ADDR theGame
    jmp     again
notListed:
    INVOKE  say, ADDR huh
    jmp     reread
help:
    call    Clrscr
    INVOKE  say, ADDR howto
    call    WaitMsg
    jmp     again
confirm:
    INVOKE  yesNo, ADDR sure
    cmp     al, 'y'
    jne     again
    INVOKE  ExitProcess, 0
main ENDP

say PROC, msg:PTR BYTE
    mov     edx, msg
    call    WriteString
    ret
say ENDP

; returns y or n in AL
yesNo PROC, msg:PTR BYTE
    INVOKE  say, msg
keyAgain:
    call    ReadChar
    or      al, 20h
    cmp     al, 'y'
    je      answered
    cmp     al, 'n'
    jne     keyAgain
answered:
    call    WriteChar
    call    Crlf
    ret
yesNo ENDP

; waits n milliseconds
spin PROC, n:DWORD
    call    GetMseconds
    mov     ebx, eax
notYet:
    call    GetMseconds
    sub     eax, ebx
    cmp     eax, n
    jb      notYet
    ret
spin ENDP

setup PROC, g:PTR Game
    mov     esi, g
    mov     DWORD PTR [esi+7], 0
    mov     DWORD PTR [esi+13], 0
    mov     DWORD PTR [esi+19], 0
    mov     DWORD PTR [esi+25], 0
    mov     (Game PTR [esi]).used, 0
    call    Random32
    shr     eax, 9
    and     eax, 1
    inc     eax
    mov     (Game PTR [esi]).mover, eax
    ret
setup ENDP

display PROC, g:PTR Game
    .data
    rule1  BYTE "   *---*---*---*---*",13,10,0
    feet   BYTE "     1   2   3   4",13,10,13,10,0
    margin BYTE "   :",0
    looks  BYTE "   ",0," 1 ",0," 2 ",0
    paints BYTE 0Fh, 1Fh, 0E0h
    .code
    call    Clrscr
    INVOKE  say, ADDR rule1
    mov     esi, g
    add     esi, 7
newRow:
    INVOKE  say, ADDR margin
newCell:
    movzx   ebx, BYTE PTR [esi]
    movzx   eax, paints[ebx]
    call    SetTextColor
    lea     edx, looks[ebx*4]
    call    WriteString
    mov     eax, 0Fh
    call    SetTextColor
    mov     al, ':'
    call    WriteChar
    inc     esi
    cmp     BYTE PTR [esi], 9
    jne     newCell
    call    Crlf
    INVOKE  say, ADDR rule1
    add     esi, 2
    cmp     BYTE PTR [esi], 9
    jne     newRow
    INVOKE  say, ADDR feet
    ret
display ENDP

; column 1..4 comes back in EAX
choose PROC, g:PTR Game
    LOCAL   wanted:DWORD
    .data
    pl     BYTE "Player ",0
    which  BYTE " - which column? ",0
    outOf  BYTE "Out of range, the columns are 1 to 4.",13,10,0
    packed BYTE "No space left in that one.",13,10,0
    really BYTE "Confirm this move? (y/n) ",0
    cpuGo  BYTE " (computer) is moving",13,10,0
    .code
    mov     esi, g
prompt:
    INVOKE  say, ADDR pl
    mov     eax, (Game PTR [esi]).mover
    call    WriteDec
    add     eax, (Game PTR [esi]).kind
    cmp     eax, 4
    jae     automatic
    INVOKE  say, ADDR which
    call    ReadHex
    mov     wanted, eax
    dec     eax
    cmp     eax, 4
    jb      inRange
    INVOKE  say, ADDR outOf
    jmp     prompt
inRange:
    cmp     BYTE PTR [esi+eax+7], 0
    je      hasRoom
    INVOKE  say, ADDR packed
    jmp     prompt
hasRoom:
    INVOKE  yesNo, ADDR really
    cmp     al, 'y'
    jne     prompt
    mov     eax, wanted
    ret
automatic:
    INVOKE  say, ADDR cpuGo
    INVOKE  spin, 400
    mov     eax, 4
    call    RandomRange
slideOver:
    and     eax, 3
    inc     eax
    cmp     BYTE PTR [esi+eax+6], 0
    jne     slideOver
    ret
choose ENDP

sink PROC, g:PTR Game, col:DWORD
    mov     esi, g
    mov     edi, col
lower:
    add     edi, 6
    cmp     BYTE PTR [esi+edi+6], 0
    je      lower
    mov     eax, (Game PTR [esi]).mover
    mov     [esi+edi], al
    mov     (Game PTR [esi]).last, edi
    inc     (Game PTR [esi]).used
    ret
sink ENDP

; adds the matching neighbours in one direction to ECX
walk PROC, g:PTR Game, stp:SDWORD
    mov     esi, g
    add     esi, (Game PTR [esi]).last
    mov     al, [esi]
onward:
    add     esi, stp
    cmp     [esi], al
    jne     stopped
    inc     ecx
    jmp     onward
stopped:
    ret
walk ENDP

; ECX >= 3 means a win
judge PROC, g:PTR Game
    mov     ecx, 1
    INVOKE  walk, g, 1
    INVOKE  walk, g, -1
    cmp     ecx, 3
    jae     judged
    mov     ecx, 1
    INVOKE  walk, g, 6
    cmp     ecx, 3
    jae     judged
    mov     ecx, 1
    INVOKE  walk, g, 7
    INVOKE  walk, g, -7
    cmp     ecx, 3
    jae     judged
    mov     ecx, 1
    INVOKE  walk, g, 5
    INVOKE  walk, g, -5
judged:
    ret
judge ENDP

runGame PROC, g:PTR Game
    .data
    gotIt  BYTE "Game over. Winner: Player ",0
    nobody BYTE "Game over. Result: draw",0
    .code
    INVOKE  setup, g
    INVOKE  display, g
oneMove:
    INVOKE  choose, g
    INVOKE  sink, g, eax
    INVOKE  display, g
    INVOKE  judge, g
    mov     esi, g
    cmp     ecx, 3
    jae     somebody
    xor     (Game PTR [esi]).mover, 3
    cmp     (Game PTR [esi]).used, 16
    jne     oneMove
    INVOKE  say, ADDR nobody
    jmp     linger
somebody:
    INVOKE  say, ADDR gotIt
    mov     eax, (Game PTR [esi]).mover
    call    WriteDec
linger:
    call    Crlf
    call    WaitMsg
    ret
runGame ENDP
END main
