; Connect Three: Tactics
; House rules on top of the assignment: each person may lock one column for
; the opponent's next turn, once per match, and may resign.

include Irvine32.inc

Splash      proto
Roster      proto :dword, :dword, :dword
Draw_Table  proto :dword
Draw_Meter  proto :dword
Put_Name    proto :dword
Open_Count  proto
Try_Lock    proto
Human_Turn  proto
Robot_Turn  proto
Ray         proto :dword, :dword, :dword, :dword
Connected   proto :dword, :dword
Contest     proto :dword

.data
field       byte 16 dup(0)          ; column * 4 + height
fill        byte 4 dup(0)
tags        byte 32 dup(0)          ; two names, 16 bytes each
lockLeft    byte 0, 0, 0
lockedNow   dword -1
lockedNext  dword -1
mover       dword 0
line        byte 40 dup(0)

sLogo   byte 13,10,13,10,"        CONNECT THREE : TACTICS",13,10,13,10,"        Loading ",0
sMenu   byte "CONNECT THREE : TACTICS",13,10,13,10
        byte " 1) Two players",13,10," 2) Play against the computer",13,10
        byte " 3) Watch computer vs computer",13,10," 4) Read the rules",13,10," 5) Exit",13,10,13,10,0
sOpt    byte "Option> ",0
sNoOpt  byte "There is no such option.",13,10,0
sRules  byte "THE RULES",13,10,13,10
        byte "Drop pieces into columns 1-4. The first to get three in a row, in any",13,10
        byte "direction, wins. A full board without a line is a draw.",13,10,13,10
        byte "Before you move you may type B to block a column for your opponent's",13,10
        byte "next turn (once per match). Type R to resign.",13,10,13,10,0
sName1  byte "Name for player 1 (blue): ",0
sName2  byte "Name for player 2 (yellow): ",0
sDef1   byte "Player 1",0
sDef2   byte "Player 2",0
sBot1   byte "Computer 1",0
sBot2   byte "Computer 2",0
sVs     byte " vs ",0
sNums   byte "     1   2   3   4",13,10,0
sFloor  byte "   #==================#",13,10,0
sEdge   byte "   #",0
sPiece  byte " () ",0
sBlank  byte "    ",0
sMeter  byte "   Filled ",0
sOf     byte "/16",13,10,13,10,0
sLocked byte "Blocked this turn: column ",0
sTurn   byte ", pick a column 1-4 (",0
sCanB   byte "B = block, ",0
sCanR   byte "R = resign): ",0
sWhich  byte "Block which column? ",0
sSet    byte "Block set. Now make your move.",13,10,0
sCant   byte "You cannot block that now.",13,10,0
sHuh    byte "Invalid input.",13,10,0
sFull   byte "That column is full.",13,10,0
sShut   byte "That column is blocked for this turn.",13,10,0
sMull   byte " is choosing...",0
sQuit   byte " resigned. ",0
sWon    byte " wins!",13,10,0
sEven   byte "Draw! The board is full.",13,10,0
hue     byte 0, lightBlue, yellow

.code
main proc
        call    Randomize
        invoke  Splash
m_show: call    Clrscr
        mov     edx, offset sMenu
        call    WriteString
m_ask:  mov     edx, offset sOpt
        call    WriteString
        mov     edx, offset line
        mov     ecx, sizeof line
        call    ReadString
        cmp     eax, 1
        jne     m_bad
        movzx   eax, line
        sub     eax, '1'
        cmp     eax, 4
        ja      m_bad
        je      m_out
        cmp     eax, 3
        je      m_help
        invoke  Contest, eax
        jmp     m_wait
m_help: call    Clrscr
        mov     edx, offset sRules
        call    WriteString
m_wait: call    WaitMsg
        jmp     m_show
m_bad:  mov     edx, offset sNoOpt
        call    WriteString
        jmp     m_ask
m_out:  exit
main endp

;-- Splash: title card with a loading bar ---------------------------------
Splash proc
        call    Clrscr
        mov     edx, offset sLogo
        call    WriteString
        mov     ecx, 20
s_tick: mov     al, 178
        call    WriteChar
        mov     eax, 40
        call    Delay
        loop    s_tick
        ret
Splash endp

;-- Roster: fills a name slot. No question, or no answer, gives the default
Roster proc slot:dword, question:dword, fallback:dword
        cmp     question, 0
        je      r_def
        mov     edx, question
        call    WriteString
        mov     edx, slot
        mov     ecx, 15
        call    ReadString
        test    eax, eax
        jnz     r_end
r_def:  invoke  Str_copy, fallback, slot
r_end:  ret
Roster endp

;-- Put_Name: prints the name of player 1 or 2 in colour ------------------
Put_Name proc who:dword
        mov     edx, who
        movzx   eax, hue[edx]
        call    SetTextColor
        shl     edx, 4
        add     edx, offset tags - 16
        call    WriteString
        mov     eax, lightGray
        call    SetTextColor
        ret
Put_Name endp

;-- Draw_Table: the whole screen; empty squares form a checkerboard -------
Draw_Table proc moves:dword
        call    Clrscr
        invoke  Put_Name, 1
        mov     edx, offset sVs
        call    WriteString
        invoke  Put_Name, 2
        call    Crlf
        call    Crlf
        mov     edx, offset sNums
        call    WriteString
        mov     ebx, 3
d_row:  mov     edx, offset sEdge
        call    WriteString
        mov     al, ' '
        call    WriteChar
        xor     esi, esi
d_sq:   lea     ecx, [ebx+esi]
        and     ecx, 1
        shl     ecx, 7                  ; grey or black background
        movzx   eax, field[ebx+esi*4]
        mov     edx, offset sBlank
        test    eax, eax
        jz      d_put
        mov     edx, offset sPiece
        mov     al, hue[eax]
d_put:  or      eax, ecx
        call    SetTextColor
        call    WriteString
        inc     esi
        cmp     esi, 4
        jb      d_sq
        mov     eax, lightGray
        call    SetTextColor
        mov     al, ' '
        call    WriteChar
        mov     al, '#'
        call    WriteChar
        call    Crlf
        dec     ebx
        jns     d_row
        mov     edx, offset sFloor
        call    WriteString
        invoke  Draw_Meter, moves
        ret
Draw_Table endp

;-- Draw_Meter: how full the board is -------------------------------------
Draw_Meter proc moves:dword
        call    Crlf
        mov     edx, offset sMeter
        call    WriteString
        xor     ecx, ecx
f_seg:  mov     al, 176
        cmp     ecx, moves
        jae     f_put
        mov     al, 219
f_put:  call    WriteChar
        inc     ecx
        cmp     ecx, 16
        jne     f_seg
        mov     al, ' '
        call    WriteChar
        mov     eax, moves
        call    WriteDec
        mov     edx, offset sOf
        call    WriteString
        ret
Draw_Meter endp

;-- Open_Count: eax = number of columns that still have room --------------
Open_Count proc
        xor     eax, eax
        mov     ecx, 4
o_col:  cmp     fill[ecx-1], 4
        adc     eax, 0
        loop    o_col
        ret
Open_Count endp

;-- Try_Lock: spends the mover's block if it is still there ---------------
Try_Lock proc
        mov     ebx, mover
        cmp     lockLeft[ebx], 0
        je      l_no
        mov     edx, offset sWhich
        call    WriteString
        mov     edx, offset line
        mov     ecx, sizeof line
        call    ReadString
        cmp     eax, 1
        jne     l_no
        movzx   eax, line
        sub     eax, '1'
        cmp     eax, 4
        jae     l_no
        mov     lockedNext, eax
        mov     lockLeft[ebx], 0
        mov     edx, offset sSet
        call    WriteString
        ret
l_no:   mov     edx, offset sCant
        call    WriteString
        ret
Try_Lock endp

;-- Human_Turn: eax = column 0-3, or -1 to resign -------------------------
Human_Turn proc
h_ask:  invoke  Put_Name, mover
        mov     edx, offset sTurn
        call    WriteString
        mov     ebx, mover
        cmp     lockLeft[ebx], 0
        je      h_rest
        mov     edx, offset sCanB
        call    WriteString
h_rest: mov     edx, offset sCanR
        call    WriteString
        mov     edx, offset line
        mov     ecx, sizeof line
        call    ReadString
        mov     edx, offset sHuh
        cmp     eax, 1
        jne     h_err
        movzx   eax, line
        mov     bl, al
        and     bl, 0DFh
        cmp     bl, 'R'
        je      h_quit
        cmp     bl, 'B'
        je      h_lock
        sub     eax, '1'
        cmp     eax, 4
        jae     h_err
        mov     edx, offset sFull
        cmp     fill[eax], 4
        je      h_err
        mov     edx, offset sShut
        cmp     eax, lockedNow
        je      h_err
        ret
h_err:  call    WriteString
        jmp     h_ask
h_lock: invoke  Try_Lock
        jmp     h_ask
h_quit: mov     eax, -1
        ret
Human_Turn endp

;-- Robot_Turn: eax = a random column that is neither full nor blocked ----
Robot_Turn proc
        invoke  Put_Name, mover
        mov     edx, offset sMull
        call    WriteString
        mov     eax, 1000
        call    Delay
b_roll: mov     eax, 4
        call    RandomRange
        cmp     eax, lockedNow
        je      b_roll
        cmp     fill[eax], 4
        je      b_roll
        ret
Robot_Turn endp

;-- Ray: eax = mover's pieces next to (px,py) going one way ---------------
Ray proc px:dword, py:dword, sx:dword, sy:dword
        xor     eax, eax
        mov     ecx, px
        mov     edx, py
        mov     ebx, mover
y_go:   add     ecx, sx
        add     edx, sy
        cmp     ecx, 4
        jae     y_end
        cmp     edx, 4
        jae     y_end
        cmp     field[edx+ecx*4], bl
        jne     y_end
        inc     eax
        jmp     y_go
y_end:  ret
Ray endp

;-- Connected: eax = 1 if the piece at (px,py) is in a line ---------------
Connected proc px:dword, py:dword
        invoke  Ray, px, py, 0, -1
        cmp     eax, 2
        jae     c_yes
        mov     esi, -1
c_dir:  invoke  Ray, px, py, 1, esi
        mov     edi, eax
        neg     esi
        invoke  Ray, px, py, -1, esi
        neg     esi
        add     eax, edi
        cmp     eax, 2
        jae     c_yes
        inc     esi
        cmp     esi, 1
        jle     c_dir
        xor     eax, eax
        ret
c_yes:  mov     eax, 1
        ret
Connected endp

;-- Contest: a match. bots = how many computers take part -----------------
Contest proc bots:dword
        local   moves:dword
        call    Clrscr
        cmp     bots, 2
        je      g_bot1
        invoke  Roster, addr tags, addr sName1, addr sDef1
        cmp     bots, 1
        je      g_bot2
        invoke  Roster, addr tags[16], addr sName2, addr sDef2
        jmp     g_init
g_bot1: invoke  Roster, addr tags, 0, addr sBot1
g_bot2: invoke  Roster, addr tags[16], 0, addr sBot2
g_init: mov     ecx, 16
g_zero: mov     field[ecx-1], 0
        loop    g_zero
        mov     dword ptr fill, 0
        mov     lockLeft[1], 1
        mov     lockLeft[2], 1
        mov     lockedNext, -1
        mov     moves, 0
        mov     eax, 2
        call    RandomRange
        inc     eax
        mov     mover, eax
        invoke  Draw_Table, 0
g_turn: mov     ebx, -1
        xchg    ebx, lockedNext
        invoke  Open_Count
        cmp     eax, 1                  ; the only open column is never blocked
        ja      g_keep
        mov     ebx, -1
g_keep: mov     lockedNow, ebx
        test    ebx, ebx
        js      g_who
        mov     edx, offset sLocked
        call    WriteString
        lea     eax, [ebx+1]
        call    WriteDec
        call    Crlf
g_who:  mov     eax, mover
        add     eax, bots
        cmp     eax, 2
        ja      g_auto
        invoke  Human_Turn
        test    eax, eax
        jns     g_drop
        invoke  Put_Name, mover
        mov     edx, offset sQuit
        call    WriteString
        xor     mover, 3
        jmp     g_won
g_auto: invoke  Robot_Turn
g_drop: movzx   ecx, fill[eax]
        inc     fill[eax]
        mov     ebx, mover
        mov     field[ecx+eax*4], bl
        inc     moves
        invoke  Connected, eax, ecx
        mov     edi, eax
        invoke  Draw_Table, moves
        test    edi, edi
        jnz     g_won
        xor     mover, 3
        cmp     moves, 16
        jne     g_turn
        mov     edx, offset sEven
        call    WriteString
        ret
g_won:  invoke  Put_Name, mover
        mov     edx, offset sWon
        call    WriteString
        ret
Contest endp
end main
