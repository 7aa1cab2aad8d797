COMMENT !
  connect3 - bitboard edition

  Each side is one DWORD. Column c, height r is bit 5*c + r. The fifth bit of
  every column stays clear so shifts never carry a line across an edge.
  Columns are lettered A-D like a chess board.
!
INCLUDE Irvine32.inc

ALL_CELLS EQU 01111011110111101111b
NL        TEXTEQU <0Dh,0Ah>

poll_key  PROTO
has_three PROTO :DWORD
free_bit  PROTO :DWORD, :DWORD
render    PROTO :DWORD, :DWORD
pick      PROTO :DWORD, :DWORD, :DWORD
match     PROTO :DWORD, :DWORD

.const
t_menu  db 201, 28 dup(205), 187, NL
        db 186, "  C O N N E C T   T H R E E ", 186, NL
        db 200, 28 dup(205), 188, NL
        db "  (P) Two players", NL
        db "  (C) Play against the computer", NL
        db "  (W) Watch computer vs computer", NL
        db "  (R) Rules", NL
        db "  (Q) Quit", NL, 0
t_rules db "Blue and Yellow alternate dropping discs into columns A to D.", NL
        db "First to line up three in any direction wins the match.", NL
        db "Sixteen discs without a line is a draw.", NL, 0
t_files db "   A   B   C   D", NL
        db " ", 218, 3 dup(196,196,196,194), 196,196,196, 191, NL, 0
t_mid   db " ", 195, 3 dup(196,196,196,197), 196,196,196, 180, NL, 0
t_bot   db " ", 192, 3 dup(196,196,196,193), 196,196,196, 217, NL, 0
t_disc  db 219,219,219,0
t_hole  db "   ",0
t_blue  db "Blue",0
t_yell  db "Yellow",0
t_move  db " to move [A-D]: ",0
t_what  db "  <- not a column", NL, 0
t_full  db "  <- column is full", NL, 0
t_won   db " takes the match.", NL, 0
t_draw  db "Drawn game.", NL, 0
t_any   db "(any key)",0
names   dd t_blue, t_yell

.code
; poll_key() -> al, upper case
poll_key proc
@@:     mov     eax, 20
        call    Delay
        call    ReadKey
        jz      @B
        cmp     al, 'a'
        jb      @F
        cmp     al, 'z'
        ja      @F
        sub     al, 32
@@:     ret
poll_key endp

; has_three(bits) -> eax != 0 when there is a line
has_three proc bits:DWORD
        xor     eax, eax
        FOR     n, <1,4,5,6>
        mov     edx, bits
        shr     edx, n
        and     edx, bits
        shr     edx, n
        and     edx, bits
        or      eax, edx
        ENDM
        ret
has_three endp

; free_bit(occupied, file) -> eax = landing square, 0 when full
free_bit proc occ:DWORD, file:DWORD
        imul    ecx, file, 5
        mov     eax, occ
        shr     eax, cl
        and     eax, 15
        inc     eax
        and     eax, 15
        shl     eax, cl
        ret
free_bit endp

; render(blue, yellow)
render proc b0:DWORD, b1:DWORD
        call    Clrscr
        lea     edx, t_files
        call    WriteString
        mov     ebx, 3
rank:   mov     al, ' '
        call    WriteChar
        mov     esi, ebx
square: mov     al, 179
        call    WriteChar
        cmp     esi, 20
        jae     eol
        lea     edx, t_disc
        mov     eax, blue
        mov     ecx, b0
        bt      ecx, esi
        jc      @F
        mov     eax, yellow
        mov     ecx, b1
        bt      ecx, esi
        jc      @F
        mov     eax, lightGray
        lea     edx, t_hole
@@:     call    SetTextColor
        call    WriteString
        mov     eax, lightGray
        call    SetTextColor
        add     esi, 5
        jmp     square
eol:    call    Crlf
        dec     ebx
        js      @F
        lea     edx, t_mid
        call    WriteString
        jmp     rank
@@:     lea     edx, t_bot
        call    WriteString
        ret
render endp

; pick(occupied, side, robot) -> eax = square to fill
pick proc occ:DWORD, side:DWORD, robot:DWORD
        cmp     robot, 0
        je      ask
        mov     eax, 1000
        call    Delay
roll:   call    Random32
        shr     eax, 12
        and     eax, 3
        invoke  free_bit, occ, eax
        test    eax, eax
        jz      roll
        ret
ask:    mov     eax, side
        mov     edx, names[eax*4]
        call    WriteString
        lea     edx, t_move
        call    WriteString
        invoke  poll_key
        movzx   eax, al
        sub     eax, 'A'
        lea     edx, t_what
        cmp     eax, 3
        ja      @F
        invoke  free_bit, occ, eax
        lea     edx, t_full
        test    eax, eax
        jz      @F
        ret
@@:     call    WriteString
        jmp     ask
pick endp

; match(blue is a robot, yellow is a robot)
match proc r0:DWORD, r1:DWORD
        local   bb[2]:DWORD, side:DWORD
        and     bb[0], 0
        and     bb[4], 0
        mov     eax, 2
        call    RandomRange
        mov     side, eax
        invoke  render, 0, 0
ply:    mov     eax, bb[0]
        or      eax, bb[4]
        lea     edx, t_draw
        cmp     eax, ALL_CELLS
        je      over
        mov     ecx, r0
        mov     edi, side
        test    edi, edi
        jz      @F
        mov     ecx, r1
@@:     invoke  pick, eax, edi, ecx
        or      bb[edi*4], eax
        invoke  render, bb[0], bb[4]
        invoke  has_three, bb[edi*4]
        xor     side, 1
        test    eax, eax
        jz      ply
        mov     edx, names[edi*4]
        call    WriteString
        lea     edx, t_won
over:   call    WriteString
        ret
match endp

main proc
        call    Randomize
menu:   call    Clrscr
        lea     edx, t_menu
        call    WriteString
key:    invoke  poll_key
        cmp     al, 'P'
        jne     @F
        invoke  match, 0, 0
        jmp     hold
@@:     cmp     al, 'C'
        jne     @F
        invoke  match, 0, 1
        jmp     hold
@@:     cmp     al, 'W'
        jne     @F
        invoke  match, 1, 1
        jmp     hold
@@:     cmp     al, 'R'
        jne     @F
        call    Clrscr
        lea     edx, t_rules
        call    WriteString
        jmp     hold
@@:     cmp     al, 'Q'
        jne     key
        exit
hold:   lea     edx, t_any
        call    WriteString
        invoke  poll_key
        jmp     menu
main endp
end main
