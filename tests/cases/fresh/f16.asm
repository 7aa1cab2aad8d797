INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
cel BYTE 16 DUP(0)
trip BYTE 0,1,1,1,4,1,5,1,8,1,9,1,12,1,13,1,0,4,1,4,2,4,3,4,4,4,5,4,6,4,7,4,0,5,1,5,4,5,5,5,2,3,3,3,6,3,7,3
ink BYTE 7,9,14
hum BYTE 0
.code
Grid PROC
    call Clrscr
    mov esi,0
g1:
    mov eax,esi
    and eax,3
    lea edx,[eax*4+10]
    mov eax,esi
    shr eax,2
    mov dh,8
    sub dh,al
    sub dh,al
    call Gotoxy
    movzx ecx,cel[esi]
    movzx eax,ink[ecx]
    call SetTextColor
    mov al,'.'
    jecxz g2
    mov al,219
g2:
    call WriteChar
    call WriteChar
    inc esi
    cmp esi,16
    jb g1
    mov eax,7
    call SetTextColor
    mGotoxy 10,10
    mWriteLn "1   2   3   4"
    ret
Grid ENDP
Side PROC
    test bl,1
    jz y
    mWrite "BLUE"
    ret
y:
    mWrite "YELLOW"
    ret
Side ENDP
Play PROC
    mov ecx,16
z:
    mov cel[ecx-1],0
    loop z
    call Random32
    shr eax,9
    and eax,1
    lea ebx,[eax+1]
    mov edi,16
    call Grid
nx:
    cmp bl,hum
    ja bot
    call Side
    mWrite " to move> "
    call ReadInt
    jo no
    dec eax
    cmp eax,3
    ja no
    cmp cel[eax+12],0
    je up
no:
    mWriteLn "Try another column."
    jmp nx
bot:
    mov eax,4
    call RandomRange
    cmp cel[eax+12],0
    jne bot
up:
    add eax,4
    cmp cel[eax-4],0
    jne up
    mov cel[eax-4],bl
    call Grid
    mov eax,250
    call Delay
    mov ecx,24
ck:
    movzx esi,trip[ecx*2-2]
    movzx edx,trip[ecx*2-1]
    mov al,cel[esi]
    and al,cel[esi+edx]
    and al,cel[esi+edx*2]
    jnz won
    loop ck
    xor bl,3
    dec edi
    jnz nx
    mWriteLn "Cat's game, no winner"
    ret
won:
    call Side
    mWriteLn " connected three and wins"
    ret
Play ENDP
main PROC
    call Randomize
home:
    call Clrscr
    mWriteLn "[1] Play  [2] How to play  [0] Quit"
    call ReadChar
    cmp al,'0'
    je bye
    cmp al,'2'
    je help
    cmp al,'1'
    jne home
mode:
    call Clrscr
    mWriteLn "[1] Two players"
    mWriteLn "[2] You vs CPU"
    mWriteLn "[3] CPU vs CPU"
    call ReadChar
    mov ah,'3'
    sub ah,al
    cmp ah,2
    ja mode
    mov hum,ah
    INVOKE Play
    jmp hold
help:
    call Clrscr
    mWriteLn "Pick a column and your piece falls. First to get 3 in a row (any direction) wins."
hold:
    call WaitMsg
    jmp home
bye:
    exit
main ENDP
END main
