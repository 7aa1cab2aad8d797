TITLE COAL project
INCLUDE Irvine32.inc
.data
arr DWORD 9 DUP(0)
sym BYTE "-XO"
pl DWORD 1
cnt DWORD 0
s1 BYTE "PLAYER ",0
s2 BYTE " ENTER ROW (0-2): ",0
s3 BYTE "ENTER COLUMN (0-2): ",0
s4 BYTE "WRONG INPUT",10,0
s5 BYTE " WON THE MATCH",0
s6 BYTE "MATCH TIED",0
.code
main PROC
    call disp
go:
    mov edx, OFFSET s1
    call WriteString
    mov eax, pl
    call WriteDec
    mov edx, OFFSET s2
    call WriteString
    call ReadInt
    mov ebx, eax
    mov edx, OFFSET s3
    call WriteString
    call ReadInt
    cmp eax, 2
    ja wr
    cmp ebx, 2
    ja wr
    imul ebx, 3
    add ebx, eax
    cmp arr[ebx*4], 0
    jne wr
    mov eax, pl
    mov arr[ebx*4], eax
    call disp
    call chk
    jnz w
    xor pl, 3
    inc cnt
    cmp cnt, 9
    jne go
    mov edx, OFFSET s6
    call WriteString
    exit
wr:
    mov edx, OFFSET s4
    call WriteString
    jmp go
w:
    mov edx, OFFSET s1
    call WriteString
    mov eax, pl
    call WriteDec
    mov edx, OFFSET s5
    call WriteString
    exit
main ENDP
chk PROC
    mov esi, 0
r: mov eax, arr[esi]
    and eax, arr[esi+4]
    and eax, arr[esi+8]
    jnz d
    add esi, 12
    cmp esi, 36
    jl r
    mov esi, 0
cl1: mov eax, arr[esi]
    and eax, arr[esi+12]
    and eax, arr[esi+24]
    jnz d
    add esi, 4
    cmp esi, 8
    jl cl1
    mov eax, arr[0]
    and eax, arr[16]
    and eax, arr[32]
    jnz d
    mov eax, arr[8]
    and eax, arr[16]
    and eax, arr[24]
d: ret
chk ENDP
disp PROC
    mov esi, 0
o: mov ecx, 3
i: mov ebx, arr[esi]
    mov al, sym[ebx]
    call WriteChar
    mov al,' '
    call WriteChar
    add esi, 4
    loop i
    call Crlf
    cmp esi, 36
    jl o
    ret
disp ENDP
END main
