TITLE Connect Four
; (student)
; The board has a border of 0FFh cells so the win check needs no bounds tests.
INCLUDE Irvine32.inc

STRIDE = 9

PLAYER STRUCT
    nick   BYTE 24 DUP(0)
    disc   BYTE ?
    shade  DWORD ?
    score  DWORD 0
PLAYER ENDS

.data
field   BYTE STRIDE*8 DUP(0FFh)
first   PLAYER <,'R',lightRed,0>
second  PLAYER <,'G',lightGreen,0>
steps   SDWORD 1, STRIDE, STRIDE+1, STRIDE-1
played  DWORD ?
hello   BYTE "Hello and welcome to CONNECT FOUR!",13,10
        BYTE "Take turns picking a column. Four discs in a line wins.",13,10,13,10,0
ask1    BYTE "Name of the first player: ",0
ask2    BYTE "Name of the second player: ",0
legend  BYTE 13,10," 1 2 3 4 5 6 7",13,10,0
prompt  BYTE ", where do you want to go? ",0
oops    BYTE "Sorry, it has to be from 1 to 7.",13,10,0
stuffed BYTE "Sorry, that one has no space left.",13,10,0
cheer   BYTE "Well done ",0
cheer2  BYTE ", you beat ",0
even1   BYTE "No more moves. You tied!",0
tally   BYTE "Score so far: ",0
more    BYTE "Rematch? (y/n) ",0
thanks  BYTE 13,10,"Thanks for playing.",13,10,0

.code
main PROC
    mov  edx,OFFSET hello
    call WriteString
    mov  edx,OFFSET ask1
    call WriteString
    mov  edx,OFFSET first.nick
    mov  ecx,23
    call ReadString
    mov  edx,OFFSET ask2
    call WriteString
    mov  edx,OFFSET second.nick
    mov  ecx,23
    call ReadString
NewGame:
    call Reset
    mov  esi,OFFSET first       ; ESI moves, EDI waits
    mov  edi,OFFSET second
    call Print
Move:
    call Choose
    mov  al,(PLAYER PTR [esi]).disc
    mov  field[ebx],al
    call Print
    call Longest
    cmp  eax,4
    jge  Victory
    xchg esi,edi
    inc  played
    cmp  played,42
    jl   Move
    mov  edx,OFFSET even1
    call WriteString
    jmp  After
Victory:
    inc  (PLAYER PTR [esi]).score
    mov  edx,OFFSET cheer
    call WriteString
    mov  edx,esi
    call WriteString
    mov  edx,OFFSET cheer2
    call WriteString
    mov  edx,edi
    call WriteString
After:
    call Crlf
    mov  edx,OFFSET tally
    call WriteString
    mov  eax,first.score
    call WriteDec
    mov  al,'-'
    call WriteChar
    mov  eax,second.score
    call WriteDec
    call Crlf
    mov  edx,OFFSET more
    call WriteString
YesNo:
    call ReadChar
    and  al,11011111b
    cmp  al,'Y'
    je   NewGame
    cmp  al,'N'
    jne  YesNo
    mov  edx,OFFSET thanks
    call WriteString
    exit
main ENDP

Reset PROC
    mov  played,0
    mov  edi,OFFSET field + STRIDE + 1
    mov  edx,6
    mov  al,'.'
L1: mov  ecx,7
    rep  stosb
    add  edi,2
    dec  edx
    jnz  L1
    ret
Reset ENDP

Print PROC
    pushad
    mov  edx,OFFSET legend
    call WriteString
    mov  ebx,STRIDE+1
    mov  ecx,6
L1: push ecx
    mov  ecx,7
L2: mov  al,' '
    call WriteChar
    mov  dl,field[ebx]
    mov  eax,lightGray
    cmp  dl,first.disc
    cmove eax,first.shade
    cmp  dl,second.disc
    cmove eax,second.shade
    call SetTextColor
    mov  al,dl
    call WriteChar
    inc  ebx
    loop L2
    call Crlf
    add  ebx,2
    pop  ecx
    loop L1
    mov  eax,lightGray
    call SetTextColor
    call Crlf
    popad
    ret
Print ENDP

; returns the landing cell in EBX
Choose PROC
L1: mov  edx,esi
    call WriteString
    mov  edx,OFFSET prompt
    call WriteString
    call ReadInt
    mov  edx,OFFSET oops
    jo   L3
    cmp  eax,1
    jl   L3
    cmp  eax,7
    jg   L3
    lea  ebx,[eax+STRIDE]
    mov  edx,OFFSET stuffed
    cmp  field[ebx],'.'
    jne  L3
L2: cmp  field[ebx+STRIDE],'.'
    jne  L4
    add  ebx,STRIDE
    jmp  L2
L3: call WriteString
    jmp  L1
L4: ret
Choose ENDP

; longest run through cell EBX, in EAX
Longest PROC USES esi edi ebp
    xor  eax,eax
    mov  dl,field[ebx]
    mov  ecx,4
L1: mov  ebp,steps[ecx*4-4]
    mov  esi,ebx
L2: sub  esi,ebp
    cmp  field[esi],dl
    je   L2
    mov  edi,-1
L3: inc  edi
    add  esi,ebp
    cmp  field[esi],dl
    je   L3
    cmp  edi,eax
    jle  L4
    mov  eax,edi
L4: loop L1
    ret
Longest ENDP
END main
