TITLE Connect3 for Workgroups
COMMENT !
  Connect Three dressed up as an old desktop: framed windows,
  pop-up result box, falling pieces and a chatty computer.
!
INCLUDE Irvine32.inc

Window     PROTO wx:BYTE, wy:BYTE, ww:BYTE, wh:BYTE, cap:DWORD
Strip      PROTO lft:BYTE, fill:BYTE, rgt:BYTE, n:BYTE
TextAt     PROTO tx:BYTE, ty:BYTE, msg:DWORD
Alert      PROTO msg:DWORD
Tile       PROTO idx:DWORD, val:BYTE
Fall       PROTO brd:DWORD, col:DWORD, val:BYTE
FindWinner PROTO brd:DWORD
AskColumn  PROTO brd:DWORD
BotColumn  PROTO brd:DWORD
EmptyOut   PROTO
Match      PROTO mode:BYTE

.data
capMenu  BYTE " Program Manager ",0
capGame  BYTE " CONNECT3.EXE ",0
capChat  BYTE " Messages ",0
capHelp  BYTE " RULES.TXT ",0
opt1     BYTE "1 - Player vs. Player",0
opt2     BYTE "2 - Player vs. Computer",0
opt3     BYTE "3 - Computer vs. Computer",0
opt4     BYTE "4 - View Rules",0
opt5     BYTE "5 - Exit",0
opts     DWORD opt1,opt2,opt3,opt4,opt5
help1    BYTE "Drop pieces in turn with the keys 1 to 4.",0
help2    BYTE "First to connect three in any direction wins.",0
help3    BYTE "No room left means a draw. Hit a key to close.",0
numbers  BYTE "1     2     3     4",0
turnTxt  BYTE "Player 1 (blue), pick a column  ",0
         BYTE "Player 2 (yellow), pick a column",0
badKey   BYTE "Bad command or key name",0
badCol   BYTE "Error: column is full  ",0
noAlert  BYTE 23 DUP(32),0
quips    BYTE "CPU> Defragmenting my strategy. ",0
         BYTE "CPU> Abort, Retry, Give up?     ",0
         BYTE "CPU> 640K is plenty to beat you.",0
         BYTE "CPU> Nice try, carbon unit.     ",0
overTxt  BYTE "Game over.                      ",0
boxCap   BYTE "Connect3",0
res0     BYTE "The game ended in a draw.",0
res1     BYTE "Player 1 (blue) is the winner!",0
res2     BYTE "Player 2 (yellow) is the winner!",0
results  DWORD res0,res1,res2
triples  BYTE 0,1,2,    1,2,3,    4,5,6,    5,6,7
         BYTE 8,9,10,   9,10,11,  12,13,14, 13,14,15
         BYTE 0,4,8,    4,8,12,   1,5,9,    5,9,13
         BYTE 2,6,10,   6,10,14,  3,7,11,   7,11,15
         BYTE 0,5,10,   1,6,11,   4,9,14,   5,10,15
         BYTE 2,5,8,    3,6,9,    6,9,12,   7,10,12

.code
main PROC
        call    Randomize
desk:   call    Clrscr
        INVOKE  Window, 8, 2, 34, 7, OFFSET capMenu
        xor     esi, esi
        mov     bl, 4
list:   INVOKE  TextAt, 12, bl, opts[esi*4]
        inc     bl
        inc     esi
        cmp     esi, 5
        jne     list
getk:   call    ReadChar
        cmp     al, '5'
        je      shut
        cmp     al, '4'
        je      help
        ja      nope
        cmp     al, '1'
        jb      nope
        INVOKE  Match, al
        jmp     desk
nope:   INVOKE  Alert, OFFSET badKey
        jmp     getk
help:   call    Clrscr
        INVOKE  Window, 4, 2, 52, 5, OFFSET capHelp
        INVOKE  TextAt, 7, 4, OFFSET help1
        INVOKE  TextAt, 7, 5, OFFSET help2
        INVOKE  TextAt, 7, 6, OFFSET help3
        call    ReadChar
        jmp     desk
shut:   call    Clrscr
        exit
main ENDP

; Strip - one line of a window: corner, n fillers, corner
Strip PROC lft:BYTE, fill:BYTE, rgt:BYTE, n:BYTE
        mov     al, lft
        call    WriteChar
        movzx   ecx, n
        mov     al, fill
rpt:    call    WriteChar
        loop    rpt
        mov     al, rgt
        call    WriteChar
        ret
Strip ENDP

; Window - double frame with a caption; ww and wh are the inside size
Window PROC wx:BYTE, wy:BYTE, ww:BYTE, wh:BYTE, cap:DWORD
        mov     dl, wx
        mov     dh, wy
        call    Gotoxy
        INVOKE  Strip, 201, 205, 187, ww
sides:  inc     dh
        call    Gotoxy
        INVOKE  Strip, 186, 32, 186, ww
        dec     wh
        jnz     sides
        inc     dh
        call    Gotoxy
        INVOKE  Strip, 200, 205, 188, ww
        add     wx, 3
        INVOKE  TextAt, wx, wy, cap
        ret
Window ENDP

; TextAt - positioned WriteString
TextAt PROC tx:BYTE, ty:BYTE, msg:DWORD
        mov     dl, tx
        mov     dh, ty
        call    Gotoxy
        mov     edx, msg
        call    WriteString
        ret
TextAt ENDP

; Alert - bell and a blinking error under the windows
Alert PROC msg:DWORD
        mov     al, 7
        call    WriteChar
        mov     ecx, 4
blink:  mov     eax, lightRed
        test    cl, 1
        jz      lit
        mov     eax, white
lit:    call    SetTextColor
        INVOKE  TextAt, 10, 16, msg
        mov     eax, 200
        call    Delay
        loop    blink
        mov     eax, lightGray
        call    SetTextColor
        INVOKE  TextAt, 10, 16, OFFSET noAlert
        ret
Alert ENDP

; Tile - paints square idx (0-15) grey, blue or yellow
Tile PROC idx:DWORD, val:BYTE
        mov     eax, idx
        and     al, 3
        mov     dl, 6
        mul     dl
        add     al, 7
        mov     dl, al
        mov     eax, idx
        shr     al, 2
        add     al, al
        add     al, 5
        mov     dh, al
        call    Gotoxy
        mov     eax, gray*16
        cmp     val, 1
        jb      paint
        mov     eax, blue*16
        je      paint
        mov     eax, yellow*16
paint:  call    SetTextColor
        INVOKE  Strip, 32, 32, 32, 2
        mov     eax, lightGray
        call    SetTextColor
        ret
Tile ENDP

; Fall - animates a piece down a column and stores it
Fall PROC brd:DWORD, col:DWORD, val:BYTE
        mov     esi, brd
        mov     ebx, col
frame:  INVOKE  Tile, ebx, val
        mov     eax, 120
        call    Delay
        cmp     ebx, 12
        jae     landed
        cmp     BYTE PTR [esi+ebx+4], 0
        jne     landed
        cmp     ebx, 0
        jle     lower
        INVOKE  Tile, ebx, 0
lower:  add     ebx, 4
        jmp     frame
landed: mov     al, val
        mov     [esi+ebx], al
        ret
Fall ENDP

; FindWinner - EAX = owner of a complete triple, or 0
FindWinner PROC brd:DWORD
        mov     esi, brd
        mov     edi, OFFSET triples
        mov     ecx, 24
check:  movzx   edx, BYTE PTR [edi]
        movzx   eax, BYTE PTR [esi+edx]
        mov     dl, [edi+1]
        and     al, [esi+edx]
        mov     dl, [edi+2]
        and     al, [esi+edx]
        jnz     gotit
        add     edi, 3
        loop    check
gotit:  ret
FindWinner ENDP

; AskColumn - EAX = open column chosen at the keyboard
AskColumn PROC brd:DWORD
retry:  call    ReadChar
        sub     al, '1'
        cmp     al, 3
        jbe     digit
        INVOKE  Alert, OFFSET badKey
        jmp     retry
digit:  movzx   eax, al
        mov     esi, brd
        cmp     BYTE PTR [esi+eax], 0
        je      open
        INVOKE  Alert, OFFSET badCol
        jmp     retry
open:   ret
AskColumn ENDP

; BotColumn - a remark, a pause, then EAX = random open column
BotColumn PROC brd:DWORD
        mov     eax, 4
        call    RandomRange
        imul    ebx, eax, 33
        add     ebx, OFFSET quips
        INVOKE  TextAt, 38, 4, ebx
        mov     eax, 1000
        call    Delay
        mov     esi, brd
roll:   mov     eax, 4
        call    RandomRange
        cmp     BYTE PTR [esi+eax], 0
        jne     roll
        ret
BotColumn ENDP

; EmptyOut - the pieces run out of the board, top row first
EmptyOut PROC
        xor     ebx, ebx
gone:   INVOKE  Tile, ebx, 0
        inc     ebx
        test    bl, 3
        jnz     gone
        mov     eax, 180
        call    Delay
        cmp     ebx, 16
        jb      gone
        ret
EmptyOut ENDP

; Match - mode is the menu key '1', '2' or '3'
Match PROC mode:BYTE
        LOCAL   brd[16]:BYTE, now:BYTE, moves:BYTE
        call    Clrscr
        INVOKE  Window, 3, 1, 28, 11, OFFSET capGame
        INVOKE  Window, 36, 1, 35, 4, OFFSET capChat
        INVOKE  TextAt, 8, 3, OFFSET numbers
        mov     ebx, 15
fresh:  mov     brd[ebx], 0
        INVOKE  Tile, ebx, 0
        dec     ebx
        jns     fresh
        mov     moves, 16
        mov     eax, 2
        call    RandomRange
        inc     al
        mov     now, al
cycle:  cmp     mode, '3'
        je      bot
        mov     ebx, OFFSET turnTxt
        cmp     now, 1
        je      man
        cmp     mode, '2'
        je      bot
        add     ebx, 33
man:    INVOKE  TextAt, 38, 3, ebx
        INVOKE  AskColumn, ADDR brd
        jmp     doit
bot:    INVOKE  BotColumn, ADDR brd
doit:   mov     ebx, eax
        INVOKE  Fall, ADDR brd, ebx, now
        INVOKE  FindWinner, ADDR brd
        test    eax, eax
        jnz     ended
        xor     now, 3
        dec     moves
        jnz     cycle
ended:  mov     esi, results[eax*4]
        INVOKE  TextAt, 38, 3, OFFSET overTxt
        mov     edx, esi
        mov     ebx, OFFSET boxCap
        call    MsgBox
        INVOKE  EmptyOut
        ret
Match ENDP
END main
