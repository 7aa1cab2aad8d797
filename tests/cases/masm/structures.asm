; STRUCT and UNION: layout, alignment, initializers, and every way to reach a field.
INCLUDE Irvine32.inc
show MACRO value
    mov  eax, value
    call WriteInt
    mov  al, ' '
    call WriteChar
ENDM
Point STRUCT
    x SDWORD 1
    y SDWORD 2
Point ENDS
Player STRUCT
    tag    BYTE "abcd"
    level  BYTE 7
    ALIGN DWORD
    home   Point <3, 4>
    scores DWORD 3 DUP (9)
    UNION
        whole DWORD 11223344h
        part  BYTE ?
    ENDS
    STRUCT extra
        first  WORD 5
        second WORD 6
    ENDS
Player ENDS
Padded STRUCT 4
    small BYTE ?
    large DWORD ?
    tail  WORD ?
Padded ENDS
PPoint TYPEDEF PTR Point
Sum PROTO by:Point
.data
one   Player <>
two   Player <"xy", , <, 40>, {10, 20, 30}>
path  Point 3 DUP (<5, 6>), {7, 8},
            <9,
             10>
link  PPoint path
.code
main PROC
    LOCAL here:Point
    show SIZEOF Player
    show Player.home
    show Player.home.y
    show Player.extra.second
    show SIZEOF Padded
    show Padded.tail
    show LENGTHOF path
    show TYPE path
    show LENGTHOF one.scores
    show SIZEOF one.scores
    call Crlf
    show one.home.y
    show two.home.x
    show two.home.y
    show two.scores[8]
    show <DWORD PTR two.tag>
    show one.whole
    movzx ebx, one.part
    show ebx
    movzx ebx, two.extra.second
    show ebx
    call Crlf
    mov  esi, link
    mov  edi, 3 * TYPE path
    show (Point PTR [esi]).y
    show [esi + edi].Point.x
    show [esi + edi + Point.y]
    show path[edi + 8].y
    show (Point PTR path[edi]).y
    ASSUME esi:PTR Point
    show [esi + 32].x
    ASSUME esi:NOTHING
    mov  here.x, 100
    mov  here.y, -1
    INVOKE Sum, here
    show eax
    call Crlf
    exit
main ENDP
Sum PROC by:Point
    mov eax, by.x
    add eax, by.y
    ret
Sum ENDP
END main
