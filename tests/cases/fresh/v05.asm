; Connect Three - final project
; Each side is kept as a bit mask (5 bits a column, top bit unused) so a win
; is only two shifts. Extra credit: stats, delay, falling pieces, blinking win.
INCLUDE Irvine32.inc

Say MACRO x, y, words
    LOCAL s
    .data
    s BYTE words, 0
    .code
    mov  dl, x
    mov  dh, y
    call Gotoxy
    mov  edx, OFFSET s
    call WriteString
ENDM

Match   PROTO cpuMask:DWORD, pTally:PTR DWORD
Screen  PROTO m1:DWORD, m2:DWORD, pTally:PTR DWORD
Stamp   PROTO bitNo:DWORD, attr:DWORD
StampAll PROTO bits:DWORD, attr:DWORD
Lines   PROTO bits:DWORD
Choose  PROTO taken:DWORD, side:DWORD, cpuMask:DWORD

.code
main PROC
    LOCAL tally[3]:DWORD
    call Randomize
    mov  tally[0], 0
    mov  tally[4], 0
    mov  tally[8], 0
draw:
    call Clrscr
    Say  10, 2, "~~~ CONNECT THREE ~~~"
    Say  10, 4, "[P] Play a friend"
    Say  10, 5, "[C] Challenge the computer"
    Say  10, 6, "[W] Watch two computers"
    Say  10, 7, "[H] How to play"
    Say  10, 8, "[Q] Quit"
key:
    call ReadChar
    and  al, 0DFh
    mov  ebx, 00b
    cmp  al, 'P'
    je   play
    mov  ebx, 10b
    cmp  al, 'C'
    je   play
    mov  ebx, 11b
    cmp  al, 'W'
    je   play
    cmp  al, 'H'
    je   help
    cmp  al, 'Q'
    je   quit
    Say  10, 10, "Use one of the letters in brackets."
    jmp  key
play:
    INVOKE Match, ebx, ADDR tally
    jmp  draw
help:
    call Clrscr
    Say  2, 2, "Tap a number to drop a chip down that slot. The first side to line up"
    Say  2, 3, "three chips in any direction is the winner. A full board is a draw."
    Say  2, 5, "(any key goes back)"
    call ReadChar
    jmp  draw
quit:
    exit
main ENDP

; One match. cpuMask has a bit for each side the computer plays.
Match PROC cpuMask:DWORD, pTally:PTR DWORD
    LOCAL chips[2]:DWORD, side:DWORD, slot:DWORD, attr:DWORD, hit:DWORD
    mov  chips[0], 0
    mov  chips[4], 0
    call Random32
    shr  eax, 9
    and  eax, 1
    mov  side, eax
nextTurn:
    INVOKE Screen, chips[0], chips[4], pTally
    mov  edi, chips[0]
    or   edi, chips[4]
    cmp  edi, 7BDEFh
    je   tied
    mov  eax, side
    imul eax, yellow - lightBlue
    add  eax, lightBlue
    mov  attr, eax
    INVOKE Choose, edi, side, cpuMask
    mov  slot, eax
falling:
    INVOKE Stamp, slot, attr
    mov  eax, 90
    call Delay
    mov  ecx, slot
    mov  eax, 08421h            ; floor bits
    bt   eax, ecx
    jc   landed
    dec  ecx
    bt   edi, ecx
    jc   landed
    INVOKE Stamp, slot, 0
    dec  slot
    jmp  falling
landed:
    mov  esi, side
    mov  ecx, slot
    mov  eax, chips[esi*4]
    bts  eax, ecx
    mov  chips[esi*4], eax
    INVOKE Lines, eax
    mov  hit, eax
    test eax, eax
    jnz  victory
    xor  side, 1
    jmp  nextTurn
victory:
    mov  ebx, pTally
    inc  DWORD PTR [ebx+esi*4]
    INVOKE Screen, chips[0], chips[4], pTally
    mov  edi, 3
blink:
    INVOKE StampAll, hit, lightGreen
    mov  eax, 200
    call Delay
    INVOKE StampAll, hit, attr
    mov  eax, 200
    call Delay
    dec  edi
    jnz  blink
    cmp  side, 0
    jne  second
    Say  4, 14, "*** P1 WINS ***"
    jmp  linger
second:
    Say  4, 14, "*** P2 WINS ***"
    jmp  linger
tied:
    mov  ebx, pTally
    inc  DWORD PTR [ebx+8]
    INVOKE Screen, chips[0], chips[4], pTally
    Say  4, 14, "*** STALEMATE ***"
linger:
    Say  4, 16, "(any key goes back)"
    call ReadChar
    ret
Match ENDP

; Returns in EAX the top bit of a column that has room.
Choose PROC taken:DWORD, side:DWORD, cpuMask:DWORD
    Say  4, 14, "P"
    mov  eax, side
    inc  eax
    call WriteDec
    mov  ecx, side
    mov  eax, cpuMask
    bt   eax, ecx
    jc   cpu
    Say  7, 14, "to move >"
get:
    call ReadChar
    movzx eax, al
    sub  eax, '1'
    cmp  eax, 4
    jae  refuse
    lea  eax, [eax+eax*4+3]
    mov  ebx, taken
    bt   ebx, eax
    jc   refuse
    ret
refuse:
    Say  4, 15, "Pick an open slot from 1 to 4."
    jmp  get
cpu:
    Say  7, 14, "is thinking..."
    mov  eax, 1000
    call Delay
roll:
    mov  eax, 4
    call RandomRange
    lea  eax, [eax+eax*4+3]
    mov  ebx, taken
    bt   ebx, eax
    jc   roll
    ret
Choose ENDP

; Returns in EAX every bit that is part of a three.
Lines PROC bits:DWORD
    xor  eax, eax
    mov  ecx, 06050401h
dir:
    mov  ebx, bits
    mov  edx, ebx
    shr  edx, cl
    and  ebx, edx
    shr  edx, cl
    and  ebx, edx
    REPEAT 3
    or   eax, ebx
    shl  ebx, cl
    ENDM
    shr  ecx, 8
    jnz  dir
    ret
Lines ENDP

; Clears, then draws the rack, the scores and the chips.
Screen PROC m1:DWORD, m2:DWORD, pTally:PTR DWORD
    call Clrscr
    Say  4, 2,  "  1    2    3    4"
    Say  4, 4,  "(  ) (  ) (  ) (  )"
    Say  4, 6,  "(  ) (  ) (  ) (  )"
    Say  4, 8,  "(  ) (  ) (  ) (  )"
    Say  4, 10, "(  ) (  ) (  ) (  )"
    Say  3, 11, "/===================\"
    mov  esi, pTally
    Say  32, 4, "P1 wins: "
    mov  eax, [esi]
    call WriteDec
    Say  32, 6, "P2 wins: "
    mov  eax, [esi+4]
    call WriteDec
    Say  32, 8, "Draws:   "
    mov  eax, [esi+8]
    call WriteDec
    INVOKE StampAll, m1, lightBlue
    INVOKE StampAll, m2, yellow
    ret
Screen ENDP

; Draws every chip in a mask.
StampAll PROC bits:DWORD, attr:DWORD
more:
    bsf  ebx, bits
    jz   none
    INVOKE Stamp, ebx, attr
    mov  eax, bits
    dec  eax
    and  bits, eax
    jmp  more
none:
    ret
StampAll ENDP

; Draws one chip, or rubs it out when attr is 0.
Stamp PROC bitNo:DWORD, attr:DWORD
    mov  eax, bitNo
    mov  cl, 5
    div  cl
    mov  dh, 10
    sub  dh, ah
    sub  dh, ah
    mul  cl
    lea  ecx, [eax+5]
    mov  dl, cl
    call Gotoxy
    mov  al, ' '
    cmp  attr, 0
    je   ink
    mov  eax, attr
    call SetTextColor
    mov  al, 219
ink:
    call WriteChar
    call WriteChar
    mov  eax, lightGray
    call SetTextColor
    ret
Stamp ENDP
END main
