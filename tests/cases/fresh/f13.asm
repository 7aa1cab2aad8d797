INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
slots DWORD 100 DUP(0)
ht BYTE 7 DUP(0)
p DWORD 1
shade DWORD 70h,40h,20h
.code
main PROC
    mWriteLn "*** WELCOME TO 4 IN A ROW ***"
    call WaitMsg
top:
    call Render
ask:
    mWrite "P"
    mov eax,p
    call WriteDec
    mWrite " press 1..7 "
    call ReadChar
    movzx ebx,al
    sub ebx,'1'
.IF ebx>6 || ht[ebx]==6
    mWriteLn "bad key"
    jmp ask
.ENDIF
    movzx eax,ht[ebx]
    inc ht[ebx]
    mov edx,p
    lea eax,[ebx+eax*8]
    mov slots[eax*4],edx
    mov edi,1
    call Look
    mov edi,8
    call Look
    mov edi,7
    call Look
    mov edi,9
    call Look
    xor p,3
    jmp top
main ENDP
Look PROC
    mov esi,0
.WHILE esi<40
    mov ebx,esi
    mov eax,p
    mov ecx,4
L1:
    and eax,slots[ebx*4]
    add ebx,edi
    loop L1
.IF eax!=0
    call Render
    mWrite "Game over, P"
    mov eax,p
    call WriteDec
    mWrite " takes it"
    exit
.ENDIF
    inc esi
.ENDW
    ret
Look ENDP
Render PROC
    call Clrscr
    mWriteLn "1  2  3  4  5  6  7"
    mov esi,40
R1:
    mov ecx,7
R2:
    mov eax,slots[esi*4]
    mov eax,shade[eax*4]
    call SetTextColor
    mWrite "  "
    mov eax,7
    call SetTextColor
    mWrite " "
    inc esi
    loop R2
    call Crlf
    call Crlf
    sub esi,15
    jns R1
    ret
Render ENDP
END main
