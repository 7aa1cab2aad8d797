; Do an mon Hop ngu - Tro choi Noi 3 (Connect Three)
; Nhom 9

INCLUDE Irvine32.inc

InChuoi   PROTO p:DWORD
VeBang    PROTO
NhapCot   PROTO nguoi:DWORD
MayChon   PROTO
ThaQuan   PROTO cot:DWORD, nguoi:DWORD
KiemTra   PROTO nguoi:DWORD
ChoiVan   PROTO cheDo:DWORD

.data
bang     BYTE 16 DUP(0)         ; hang 0 o duoi cung
diem     DWORD 0, 0, 0          ; hoa, nguoi 1, nguoi 2
menu     BYTE "=========== NOI 3 ===========",13,10
         BYTE "  a. Nguoi voi nguoi",13,10
         BYTE "  b. Nguoi voi may",13,10
         BYTE "  c. May voi may",13,10
         BYTE "  d. Luat choi",13,10
         BYTE "  e. Thoat",13,10
         BYTE "Moi ban chon: ",0
saiMenu  BYTE 13,10,"Lua chon khong hop le, chon lai: ",0
luat     BYTE 13,10,"Hai ben lan luot tha quan vao mot trong bon cot. Ai co ba quan lien",13,10
         BYTE "tiep theo hang ngang, hang doc hoac duong cheo thi thang.",13,10,0
tiSo     BYTE 13,10,"Ti so  N1 ",0
gach     BYTE " - ",0
n2       BYTE " N2",13,10,0
soCot    BYTE "  0   1   2   3",13,10,0
ke       BYTE "-----------------",13,10,0
luot     BYTE "Luot cua N",0
hoiCot   BYTE ", nhap cot (0-3): ",0
saiCot   BYTE "Cot khong ton tai!",13,10,0
dayCot   BYTE "Cot da day!",13,10,0
mayDi    BYTE "May chon cot ",0
chucMung BYTE "Chuc mung N",0
thang    BYTE " da chien thang!",13,10,0
hoa      BYTE "Hai ben hoa nhau.",13,10,0
phim     BYTE "Nhan phim bat ky de ve menu...",0
kyHieu   BYTE " 12"
mau      BYTE 7, 14, 9

.code
main PROC
    call Randomize
HienMenu:
    call Clrscr
    INVOKE InChuoi, ADDR menu
DocPhim:
    call ReadChar
    cmp al, 'e'
    je Thoat
    cmp al, 'd'
    je XemLuat
    sub al, 'a'
    cmp al, 2
    jbe BatDau
    INVOKE InChuoi, ADDR saiMenu
    jmp DocPhim
BatDau:
    movzx ebx, al
    call Clrscr
    INVOKE ChoiVan, ebx
    jmp Cho
XemLuat:
    INVOKE InChuoi, ADDR luat
Cho:
    INVOKE InChuoi, ADDR phim
    call ReadChar
    jmp HienMenu
Thoat:
    exit
main ENDP

InChuoi PROC p:DWORD
    mov edx, p
    call WriteString
    ret
InChuoi ENDP

; Ve ti so va ban co
VeBang PROC
    INVOKE InChuoi, ADDR tiSo
    mov eax, diem[4]
    call WriteDec
    INVOKE InChuoi, ADDR gach
    mov eax, diem[8]
    call WriteDec
    INVOKE InChuoi, ADDR n2
    INVOKE InChuoi, ADDR soCot
    mov esi, 12
Hang:
    mov ecx, 4
MotO:
    mov al, '|'
    call WriteChar
    mov al, ' '
    call WriteChar
    movzx ebx, bang[esi]
    movzx eax, mau[ebx]
    call SetTextColor
    mov al, kyHieu[ebx]
    call WriteChar
    mov eax, 7
    call SetTextColor
    mov al, ' '
    call WriteChar
    inc esi
    loop MotO
    mov al, '|'
    call WriteChar
    call Crlf
    INVOKE InChuoi, ADDR ke
    sub esi, 8
    jge Hang
    ret
VeBang ENDP

; Tra ve cot trong eax
NhapCot PROC nguoi:DWORD
Hoi:
    INVOKE InChuoi, ADDR luot
    mov eax, nguoi
    call WriteDec
    INVOKE InChuoi, ADDR hoiCot
    call ReadDec
    cmp eax, 3
    jbe CoCot
    INVOKE InChuoi, ADDR saiCot
    jmp Hoi
CoCot:
    cmp bang[eax+12], 0
    je Xong
    INVOKE InChuoi, ADDR dayCot
    jmp Hoi
Xong:
    ret
NhapCot ENDP

MayChon PROC
    mov eax, 700
    call Delay
Lai:
    mov eax, 4
    call RandomRange
    cmp bang[eax+12], 0
    jne Lai
    INVOKE InChuoi, ADDR mayDi
    call WriteDec
    call Crlf
    ret
MayChon ENDP

ThaQuan PROC cot:DWORD, nguoi:DWORD
    mov esi, cot
Tim:
    cmp bang[esi], 0
    je Dat
    add esi, 4
    jmp Tim
Dat:
    mov eax, nguoi
    mov bang[esi], al
    ret
ThaQuan ENDP

; Gom quan cua mot nguoi thanh 16 bit roi so voi tung mau thang
KiemTra PROC nguoi:DWORD
.data
mauThang WORD 0007h,000Eh,0070h,00E0h,0700h,0E00h,7000h,0E000h
         WORD 0111h,0222h,0444h,0888h,1110h,2220h,4440h,8880h
         WORD 0421h,0842h,4210h,8420h,0124h,0248h,1240h,2480h
.code
    mov ecx, 16
    mov eax, nguoi
Gom:
    shl bx, 1
    cmp bang[ecx-1], al
    jne Khac
    or bx, 1
Khac:
    loop Gom
    mov ecx, 24
So:
    mov dx, mauThang[ecx*2-2]
    and dx, bx
    cmp dx, mauThang[ecx*2-2]
    je Co
    loop So
    mov eax, 0
Co:
    ret
KiemTra ENDP

ChoiVan PROC cheDo:DWORD
    LOCAL ai:DWORD, dem:DWORD
    mov ecx, 16
Xoa:
    mov bang[ecx-1], 0
    loop Xoa
    mov dem, 0
    mov eax, 2
    call RandomRange
    inc eax
    mov ai, eax
    INVOKE VeBang
Vong:
    mov eax, cheDo
    add eax, ai
    cmp eax, 3
    jae May
    INVOKE NhapCot, ai
    jmp Tha
May:
    INVOKE MayChon
Tha:
    INVOKE ThaQuan, eax, ai
    INVOKE VeBang
    INVOKE KiemTra, ai
    cmp eax, 0
    jne CoNguoiThang
    xor ai, 3
    inc dem
    cmp dem, 16
    jb Vong
    inc diem[0]
    INVOKE InChuoi, ADDR hoa
    ret
CoNguoiThang:
    inc diem[eax*4]
    INVOKE InChuoi, ADDR chucMung
    call WriteDec
    INVOKE InChuoi, ADDR thang
    ret
ChoiVan ENDP
END main
