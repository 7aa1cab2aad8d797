; The string instructions and routines, and the instructions that a 64-bit processor no longer has.
INCLUDE Irvine32.inc
flags MACRO keep
    pushfd
    pop  eax
    and  eax, keep
    call WriteHex
    call Crlf
ENDM
.data
source BYTE "Hello, world##", 0
target BYTE 20 DUP (0)
digits BYTE " -42x", 0
wide   QWORD "abcdefgh"
       BYTE 0
.code
Line PROC
    call WriteString
    call Crlf
    ret
Line ENDP
main PROC
    mov  esi, OFFSET source + 4
    mov  edi, OFFSET target + 4
    mov  ecx, 5
    std
    rep  movsb
    mov  edx, OFFSET target
    call Line
    mov  esi, OFFSET source
    mov  edi, OFFSET target
    mov  ecx, 20
    repe cmpsb
    mov  ebx, ecx
    flags 8D5h
    mov  edi, OFFSET source
    mov  al, 'w'
    mov  ecx, -1
    repne scasb
    lea  eax, [ebx + ecx]
    call WriteInt
    mov  esi, OFFSET source
    lodsw
    mov  edi, OFFSET target
    stosw
    stosw
    call Line
    INVOKE Str_copy, ADDR source, ADDR target
    INVOKE Str_trim, ADDR target, '#'
    INVOKE Str_ucase, ADDR target
    call Line
    INVOKE Str_compare, ADDR target, ADDR source
    flags 41h
    INVOKE Str_length, ADDR target
    call WriteDec
    mov  edx, OFFSET digits
    mov  ecx, LENGTHOF digits
    call ParseInteger32
    call WriteInt
    mov  edx, OFFSET wide
    call Line
    mov  al, '7'
    call IsDigit
    flags 40h
    mov  al, ':'
    call IsDigit
    flags 40h
    mov  ebx, OFFSET source
    mov  al, 7
    xlat
    call WriteChar
    call Crlf

    ; A checksum of each decimal adjustment, over every AL with CF and AF both ways.
    FOR adjust, <<daa, 0D5h>, <das, 0D5h>, <aaa, 11h>, <aas, 11h>, <aam, 0C4h>, <aad, 0C4h>>
        checksum MACRO instruction, keep
            LOCAL again
            mov  edi, 0
            mov  ecx, 1023
        again:
            mov  eax, ecx
            shl  ah, 3
            or   ah, ch
            sahf
            instruction
            pushfd
            pop  edx
            and  edx, keep
            imul edi, 31
            add  edi, eax
            imul edi, 31
            add  edi, edx
            dec  ecx
            jns  again
            mov  eax, edi
            call WriteHex
            call Crlf
        ENDM
        checksum adjust
    ENDM

    mov  eax, 1
    mov  ebx, 2
    pushad
    mov  DWORD PTR [esp + 28], 5
    mov  ebx, 9
    popad
    add  eax, ebx
    call WriteDec
    call Crlf
    exit
main ENDP
END main
