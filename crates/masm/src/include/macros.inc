; What INCLUDE Macros.inc defines. Every macro leaves the registers as it found them.

; Calls a routine with a value in EDX.
@CallWithEdx MACRO @routine, @value
    push edx
    mov  edx, @value
    call @routine
    pop  edx
ENDM

mWriteString MACRO buffer:REQ
    @CallWithEdx WriteString, <OFFSET buffer>
ENDM

mWrite MACRO text:REQ
    LOCAL literal
    .data
    literal BYTE text, 0
    .code
    mWriteString literal
ENDM

mWriteLn MACRO text:REQ
    mWrite <text>
    call Crlf
ENDM

mWriteSpace MACRO count:=<1>
    mWrite <(count) DUP (' ')>
ENDM

mReadString MACRO buffer:REQ
    push ecx
    mov  ecx, SIZEOF buffer
    @CallWithEdx ReadString, <OFFSET buffer>
    pop  ecx
ENDM

mGotoxy MACRO column:REQ, row:REQ
    push edx
    mov  dh, row
    mov  dl, column
    call Gotoxy
    pop  edx
ENDM

mDumpMem MACRO address:REQ, count:REQ, unit:REQ
    pushad
    mov  esi, address
    mov  ecx, count
    mov  ebx, unit
    call DumpMem
    popad
ENDM

; With any second argument, it names the variable.
mDump MACRO variable:REQ, titled
    call Crlf
    IFB <titled>
        mWriteSpace
    ELSE
        mWrite "Variable name: &variable"
    ENDIF
    mDumpMem OFFSET variable, LENGTHOF variable, TYPE variable
ENDM

mShowRegister MACRO caption, value
    push eax
    mWrite "  &caption="
    mov  eax, value
    call WriteHex
    pop  eax
ENDM

; Shows a register or a variable once for each letter: Hexadecimal, unsigned Decimal, signed Integer or Binary.
; N starts a new line.
mShow MACRO operand:REQ, letters:=<HIN>
    pushad
    IF TYPE operand EQ 4
        mov  esi, operand
        mov  edi, esi
    ELSE
        movsx edi, operand
        mov  esi, edi
        and  esi, (1 SHL (8 * TYPE operand)) - 1
    ENDIF
    mov  ebx, TYPE operand
    mWrite "  &operand = "
    FORC letter, <letters>
        mov  eax, esi
        IFIDNI <letter>, <H>
            call WriteHexB
            mWrite "h  "
        ELSEIFIDNI <letter>, <B>
            call WriteBinB
            mWrite "b  "
        ELSEIFIDNI <letter>, <D>
            call WriteDec
            mWrite "d  "
        ELSEIFIDNI <letter>, <I>
            mov  eax, edi
            call WriteInt
            mWrite "d  "
        ELSEIFIDNI <letter>, <N>
            call Crlf
        ENDIF
    ENDM
    popad
ENDM

IsDefined MACRO symbol
    IFNDEF symbol
        EXITM <0>
    ENDIF
    EXITM <-1>
ENDM

; Only a 16-bit program has anything to set up.
Startup MACRO
ENDM
