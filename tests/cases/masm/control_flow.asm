; Jump tables, anonymous labels, USES, the C convention, ENTER and the rarer blocks.
INCLUDE Irvine32.inc
AddAll PROTO C count:DWORD, values:VARARG
Widen  PROTO small:BYTE, signed:SDWORD, half:DWORD
.const
steps DWORD First, Second
.data
tiny  BYTE 200
minus SBYTE -3
short1 WORD 60000
.data?
seen  DWORD ?
.code
inCode BYTE "in code ", 0
Put PROC USES eax
    call WriteInt
    mov  al, ' '
    call WriteChar
    ret
Put ENDP
First PROC
    mov eax, 1
    jmp Put
First ENDP
Second PROC
    mov eax, 2
    jmp WriteDec
Second ENDP
ByHand PROC
    enter 8, 0
    mov   eax, [ebp + 8]
    mov   [ebp - 4], eax
    shl   DWORD PTR [ebp - 4], 1
    mov   eax, [ebp - 4]
    leave
    ret   4
ByHand ENDP
main PROC
    mov  seen, esp
    mov  edx, OFFSET inCode
    call WriteString
    mov  ebx, 0
@@: call steps[ebx * 4]
    inc  ebx
    cmp  ebx, LENGTHOF steps
    jae  @F
    jmp  @B
@@: mov  esi, Crlf
    call esi
    INVOKE AddAll, 3, 10, 20, 30
    call Put
    INVOKE Widen, tiny, minus, short1
    push 21
    call ByHand
    call Put
    mov  eax, seen
    sub  eax, esp
    call Put
    call Crlf
    mov  ecx, 5
    mov  eax, 0
    .REPEAT
        inc eax
    .UNTILCXZ eax == 3
    call Put
    mov  eax, ecx
    call Put
    .REPEAT
        add eax, 10
    .UNTILCXZ
    call Put
    mov  ebx, -2
    .WHILE SDWORD PTR ebx <= 2
        mov eax, ebx
        .IF (ebx & 1) || !ebx && eax == 0
            call Put
        .ELSEIF !(minus < 0 && tiny > 100)
            call Crlf
        .ENDIF
        inc ebx
    .ENDW
    call Crlf
    exit
main ENDP
AddAll PROC C count:DWORD, values:VARARG
    mov eax, 0
    mov ecx, count
    .WHILE ecx
        dec ecx
        add eax, values[ecx * 4]
    .ENDW
    ret
AddAll ENDP
Widen PROC USES ebx esi, small:BYTE, signed:SDWORD, half:DWORD
    movzx eax, small
    call  Put
    mov   eax, signed
    call  Put
    mov   eax, half
    call  Put
    ret
Widen ENDP
END main
