;-----------------------------------------------------------------------
; c3sh - the Connect Three shell
; The menu is a command line. In a match you fly the disc with the arrow
; keys and let go with Space. The rack empties itself after each match.
;-----------------------------------------------------------------------
INCLUDE Irvine32.inc
INCLUDE Macros.inc

RACK_X = 8
RACK_Y = 4

Lookup    PROTO pWord:PTR BYTE
Shell     PROTO
ManPage   PROTO
Token     PROTO gx:DWORD, gy:DWORD, who:DWORD
Rack      PROTO pRack:PTR BYTE
Status    PROTO
Bell      PROTO
Steer     PROTO pRack:PTR BYTE, who:DWORD
AutoPilot PROTO pRack:PTR BYTE, who:DWORD
Release   PROTO pRack:PTR BYTE, gx:DWORD, who:DWORD
Centre    PROTO pRack:PTR BYTE
Strobe    PROTO mid:DWORD, gap:DWORD, who:DWORD
Drain     PROTO pRack:PTR BYTE
Session   PROTO bots:DWORD

.const
verbs   BYTE "PVP",0,0,0, "PVC",0,0,0, "CVC",0,0,0, "RULES",0, "EXIT",0,0
palette DWORD lightGray, yellow, lightBlue
; for every cell, the strides (as bits) of the lines that it is the middle of
middles BYTE 0,2,2,0, 16,58,58,16, 16,58,58,16, 0,2,2,0

.code
;-----------------------------------------------------------------------
; main: read a command, run it, repeat.
;-----------------------------------------------------------------------
main PROC
    call    Randomize
  repl:
    INVOKE  Shell
    cmp     eax, 4
    je      logout
    cmp     eax, 3
    je      man
    INVOKE  Session, eax
    jmp     repl
  man:
    INVOKE  ManPage
    jmp     repl
  logout:
    mWriteLn "logout"
    exit
main ENDP

;-----------------------------------------------------------------------
; Lookup: finds a word in the verb table.  Returns EAX = 0..4, 5 if unknown
;-----------------------------------------------------------------------
Lookup PROC pWord:PTR BYTE
    INVOKE  Str_ucase, pWord
    mov     ebx, 0
  compare:
    imul    esi, ebx, 6
    add     esi, OFFSET verbs
    INVOKE  Str_compare, pWord, esi
    je      matched
    inc     ebx
    cmp     ebx, 5
    jb      compare
  matched:
    mov     eax, ebx
    ret
Lookup ENDP

;-----------------------------------------------------------------------
; Shell: lists the commands and reads one.  Returns EAX = verb number
;-----------------------------------------------------------------------
Shell PROC
    LOCAL   line[32]:BYTE
    call    Clrscr
    mWriteLn "c3sh - Connect Three shell. Type a command:"
    call    Crlf
    mWriteLn "  pvp      player vs player"
    mWriteLn "  pvc      player vs computer"
    mWriteLn "  cvc      computer vs computer"
    mWriteLn "  rules    how to play"
    mWriteLn "  exit     leave the game"
    call    Crlf
  prompt:
    mWrite  "c3$ "
    lea     edx, line
    mov     ecx, 31
    call    ReadString
    INVOKE  Lookup, ADDR line
    cmp     eax, 5
    jb      good
    INVOKE  Bell
    mWriteLn "c3sh: command not found"
    jmp     prompt
  good:
    ret
Shell ENDP

;-----------------------------------------------------------------------
; ManPage: the rules.
;-----------------------------------------------------------------------
ManPage PROC
    call    Clrscr
    mWriteLn "SYNOPSIS"
    mWriteLn "    Players alternate dropping discs into a 4x4 rack."
    mWriteLn "RETURN VALUE"
    mWriteLn "    Three in a row (horizontal, vertical or diagonal) wins."
    mWriteLn "    A full rack is a draw."
    call    WaitMsg
    ret
ManPage ENDP

;-----------------------------------------------------------------------
; Bell: beeps.
;-----------------------------------------------------------------------
Bell PROC
    mov     al, 7
    call    WriteChar
    ret
Bell ENDP

;-----------------------------------------------------------------------
; Token: draws a disc (who = 0 erases). gy = -1 is the lane above the rack
;-----------------------------------------------------------------------
Token PROC gx:DWORD, gy:DWORD, who:DWORD
    imul    edx, gx, 5
    add     edx, RACK_X+1
    mov     eax, gy
    lea     eax, [eax*2+RACK_Y]
    mov     dh, al
    call    Gotoxy
    mov     eax, who
    mov     eax, palette[eax*4]
    call    SetTextColor
    cmp     who, 0
    jne     solid
    mWrite  "    "
    ret
  solid:
    mWrite  " ## "
    mov     eax, lightGray
    call    SetTextColor
    ret
Token ENDP

;-----------------------------------------------------------------------
; Rack: clears the screen, draws the frame and every disc.
;-----------------------------------------------------------------------
Rack PROC pRack:PTR BYTE
    call    Clrscr
    mov     bl, RACK_Y
  shelf:
    mGotoxy RACK_X, bl
    mWrite  "|    |    |    |    |"
    inc     bl
    mGotoxy RACK_X, bl
    mWrite  "+----+----+----+----+"
    inc     bl
    cmp     bl, RACK_Y+8
    jb      shelf
    mov     ebx, 15
  fill:
    mov     esi, pRack
    movzx   eax, BYTE PTR [esi+ebx]
    mov     ecx, ebx
    and     ecx, 3
    mov     edx, ebx
    shr     edx, 2
    INVOKE  Token, ecx, edx, eax
    dec     ebx
    jns     fill
    ret
Rack ENDP

;-----------------------------------------------------------------------
; Status: empties the message line and moves the cursor there.
;-----------------------------------------------------------------------
Status PROC
    mGotoxy 2, 14
    mWriteSpace 70
    mGotoxy 2, 14
    ret
Status ENDP

;-----------------------------------------------------------------------
; Steer: a person flies the disc.  Returns EAX = an open column
;-----------------------------------------------------------------------
Steer PROC pRack:PTR BYTE, who:DWORD
    INVOKE  Status
    mWrite  "player "
    mov     eax, who
    call    WriteDec
    mWrite  ": left/right arrows to aim, space to drop"
    mov     ebx, 0
  hover:
    INVOKE  Token, ebx, -1, who
    call    ReadChar
    mov     ecx, eax
    INVOKE  Token, ebx, -1, 0
    cmp     cl, ' '
    je      letGo
    cmp     cx, 4B00h
    jne     notLeft
    dec     ebx
  notLeft:
    cmp     cx, 4D00h
    jne     wrap
    inc     ebx
  wrap:
    and     ebx, 3
    jmp     hover
  letGo:
    mov     esi, pRack
    cmp     BYTE PTR [esi+ebx], 0
    je      clear
    INVOKE  Bell
    mGotoxy 2, 15
    mWrite  "no space left on column"
    jmp     hover
  clear:
    mov     eax, ebx
    ret
Steer ENDP

;-----------------------------------------------------------------------
; AutoPilot: glides the disc to a random open column.  Returns EAX
;-----------------------------------------------------------------------
AutoPilot PROC pRack:PTR BYTE, who:DWORD
    INVOKE  Status
    mWrite  "computer is aiming"
    mov     esi, pRack
  aim:
    mov     eax, 4
    call    RandomRange
    cmp     BYTE PTR [esi+eax], 0
    jne     aim
    mov     edi, eax
    mov     ebx, -1
  glide:
    inc     ebx
    INVOKE  Token, ebx, -1, who
    mov     eax, 350
    call    Delay
    INVOKE  Token, ebx, -1, 0
    cmp     ebx, edi
    jne     glide
    mov     eax, edi
    ret
AutoPilot ENDP

;-----------------------------------------------------------------------
; Release: the disc falls down column gx and is stored.
;-----------------------------------------------------------------------
Release PROC pRack:PTR BYTE, gx:DWORD, who:DWORD
    mov     esi, pRack
    add     esi, gx
    mov     ebx, 0
  gravity:
    INVOKE  Token, gx, ebx, who
    mov     eax, 70
    call    Delay
    cmp     ebx, 3
    je      thud
    cmp     BYTE PTR [esi+ebx*4+4], 0
    jne     thud
    INVOKE  Token, gx, ebx, 0
    inc     ebx
    jmp     gravity
  thud:
    mov     eax, who
    mov     [esi+ebx*4], al
    ret
Release ENDP

;-----------------------------------------------------------------------
; Centre: finds a line.  Returns EBX = middle cell (0 = none), ECX = stride
;-----------------------------------------------------------------------
Centre PROC pRack:PTR BYTE
    mov     ebx, 14
  cell:
    mov     ecx, 5
  stride:
    movzx   eax, middles[ebx]
    bt      eax, ecx
    jnc     nope
    mov     esi, pRack
    add     esi, ebx
    mov     al, [esi]
    and     al, [esi+ecx]
    sub     esi, ecx
    and     al, [esi]
    jnz     yes
  nope:
    loop    stride
    dec     ebx
    jnz     cell
  yes:
    ret
Centre ENDP

;-----------------------------------------------------------------------
; Strobe: blinks the three discs around mid.
;-----------------------------------------------------------------------
Strobe PROC mid:DWORD, gap:DWORD, who:DWORD
    LOCAL   beats:DWORD
    mov     beats, 6
    mov     edi, 0
  beat:
    mov     ebx, mid
    sub     ebx, gap
    mov     esi, 3
  lamp:
    mov     ecx, ebx
    and     ecx, 3
    mov     edx, ebx
    shr     edx, 2
    INVOKE  Token, ecx, edx, edi
    add     ebx, gap
    dec     esi
    jnz     lamp
    mov     eax, 180
    call    Delay
    xor     edi, who
    dec     beats
    jnz     beat
    ret
Strobe ENDP

;-----------------------------------------------------------------------
; Drain: slides every disc out of the bottom of the rack.
;-----------------------------------------------------------------------
Drain PROC pRack:PTR BYTE
    mov     edi, 4
  slide:
    mov     esi, pRack
    mov     eax, 0
    xchg    eax, [esi]
    xchg    eax, [esi+4]
    xchg    eax, [esi+8]
    mov     [esi+12], eax
    INVOKE  Rack, pRack
    mov     eax, 160
    call    Delay
    dec     edi
    jnz     slide
    ret
Drain ENDP

;-----------------------------------------------------------------------
; Session: one match with 0, 1 or 2 computer players.
;-----------------------------------------------------------------------
Session PROC bots:DWORD
    LOCAL   cells[16]:BYTE, who:DWORD, spare:DWORD
    lea     edi, cells
    mov     ecx, 16
    mov     spare, ecx
    mov     al, 0
    rep     stosb
    mov     eax, 1                  ; random 0 to 1
    call    RandomRange
    inc     eax
    mov     who, eax
    INVOKE  Rack, ADDR cells
  tick:
    mov     eax, who
    add     eax, bots
    cmp     eax, 3
    jb      manual
    INVOKE  AutoPilot, ADDR cells, who
    jmp     away
  manual:
    INVOKE  Steer, ADDR cells, who
  away:
    mov     ebx, eax
    INVOKE  Release, ADDR cells, ebx, who
    INVOKE  Rack, ADDR cells
    INVOKE  Centre, ADDR cells
    cmp     ebx, 0
    jne     won
    xor     who, 3
    dec     spare
    jnz     tick
    INVOKE  Status
    mWrite  "rack full: draw"
    jmp     pauseHere
  won:
    INVOKE  Strobe, ebx, ecx, who
    INVOKE  Bell
    INVOKE  Status
    mWrite  "player "
    mov     eax, who
    call    WriteDec
    mWrite  " wins"
  pauseHere:
    mGotoxy 2, 15
    mWrite  "hit a key to pull the lever"
    call    ReadChar
    INVOKE  Drain, ADDR cells
    ret
Session ENDP
END main
