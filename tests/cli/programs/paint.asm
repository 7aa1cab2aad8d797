; Draws a yellow block on blue into a frame, then counts its looks at the keyboard until a key comes.
INCLUDE Irvine32.inc
.data
border BYTE "[...]", 0Dh, 0Ah, 0
.code
main PROC
        mov   edx, OFFSET border
        call  WriteString
        mov   dx, 0002h
        call  Gotoxy
        mov   eax, yellow + blue * 16
        call  SetTextColor
        mov   al, 219
        call  WriteChar
        call  Crlf
        mov   esi, 0
look:   inc   esi
        call  ReadKey
        jz    look
        movzx eax, ax
        call  WriteHex
        mov   al, '/'
        call  WriteChar
        mov   eax, esi
        call  WriteDec
        exit
main ENDP
END main
