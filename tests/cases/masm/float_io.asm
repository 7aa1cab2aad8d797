; ReadFloat, WriteFloat and ShowFPUStack, down to the last bit of what was read.
INCLUDE Irvine32.inc

COUNT = 24

.data
bits  REAL8 ?
tiny  REAL10 1.5e-300
third REAL10 0.33333333333333333333

.code
main PROC
    finit
    mov ecx, COUNT
next:
    push ecx
    call ReadFloat
    call WriteFloat
    fstp bits
    mov al, ' '
    call WriteChar
    mov eax, DWORD PTR [bits + 4]
    call WriteHex
    mov eax, DWORD PTR bits
    call WriteHex
    call Crlf
    pop ecx
    loop next

    call ShowFPUStack
    call WriteFloat
    fld tiny
    fld third
    fldz
    fdiv st(0), st(0)
    fld1
    fchs
    fldz
    fdiv
    fldpi
    call ShowFPUStack
    call ShowFPUStack
    exit
main ENDP
END main
