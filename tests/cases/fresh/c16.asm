TITLE Tic Tac Toe (COAL semester project)
INCLUDE Irvine32.inc
.data
arr BYTE 9 DUP(?)
pat BYTE 0,1,2,3,4,5,6,7,8,0,3,6,1,4,7,2,5,8,0,4,8,2,4,6
cur BYTE ?
cnt BYTE ?
menu BYTE "===== MAIN MENU =====",13,10,"1. Play game",13,10,"2. Instructions",13,10,"3. Exit",13,10,"Enter choice: ",0
rules BYTE "Take turns typing a box number. Three in a line wins.",13,10,0
s1 BYTE "Player ",0
s2 BYTE " enter box no: ",0
s3 BYTE "Wrong input!!",13,10,0
s4 BYTE " has WON",13,10,0
s5 BYTE "Match DRAW",13,10,0
ln BYTE "_____|_____|_____",13,10,0
gap BYTE "  |  ",0
.code
main PROC
m1: mov edx,OFFSET menu
    call WriteString
    call ReadInt
    cmp eax,3
    je m3
    cmp eax,1
    je m2
    mov edx,OFFSET rules
    call WriteString
    jmp m1
m2: call Game
    call WaitMsg
    call Clrscr
    jmp m1
m3: exit
main ENDP

Game PROC
    mov ecx,9
g0: mov al,cl
    add al,'0'
    mov arr[ecx-1],al
    loop g0
    mov cur,'X'
    mov cnt,0
    call Display
g1: call Who
    mov edx,OFFSET s2
    call WriteString
    call ReadInt
    dec eax
    cmp eax,8
    ja g4
    cmp arr[eax],'9'
    ja g4
    mov bl,cur
    mov arr[eax],bl
    call Display
    mov esi,0
g2: movzx eax,pat[esi]
    cmp arr[eax],bl
    jne g3
    movzx eax,pat[esi+1]
    cmp arr[eax],bl
    jne g3
    movzx eax,pat[esi+2]
    cmp arr[eax],bl
    jne g3
    call Who
    mov edx,OFFSET s4
    call WriteString
    ret
g3: add esi,3
    cmp esi,24
    jb g2
    xor cur,17h
    inc cnt
    cmp cnt,9
    jb g1
    mov edx,OFFSET s5
    call WriteString
    ret
g4: mov edx,OFFSET s3
    call WriteString
    jmp g1
Game ENDP

Who PROC
    mov edx,OFFSET s1
    call WriteString
    mov al,cur
    call WriteChar
    ret
Who ENDP

Display PROC
    call Clrscr
    mov esi,OFFSET arr
    mov ecx,3
d1: mov al,' '
    call WriteChar
    call WriteChar
    mov edx,OFFSET gap
    mov al,[esi]
    call WriteChar
    call WriteString
    mov al,[esi+1]
    call WriteChar
    call WriteString
    mov al,[esi+2]
    call WriteChar
    call Crlf
    mov edx,OFFSET ln
    call WriteString
    add esi,3
    loop d1
    ret
Display ENDP
END main
