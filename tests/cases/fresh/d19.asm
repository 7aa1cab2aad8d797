; Mikroislemciler donem projesi - Dortlu Bagla
INCLUDE Irvine32.inc
INCLUDE Macros.inc
Oyuncu STRUCT
  no    DWORD ?
  tas   BYTE ?
  geri  BYTE 2
  hata  BYTE 0
Oyuncu ENDS
.data
o1    Oyuncu <1,'#'>
o2    Oyuncu <2,'@'>
tahta BYTE 42 DUP(' ')
dolu  DWORD 0
son   DWORD 0
yonler SDWORD 0,1, 1,0, 1,1, 1,-1
cizgi BYTE "+----+----+----+----+----+----+----+",13,10,0
sira  DWORD OFFSET o1
rakip DWORD OFFSET o2
.code
Degis PROC
   mov ebp,rakip
   xchg ebp,sira
   mov rakip,ebp
   mov ebp,sira
   ret
Degis ENDP

AdYaz PROC
   mWrite "Oyuncu "
   mov eax,(Oyuncu PTR [ebp]).no
   call WriteDec
   ret
AdYaz ENDP

Ciz PROC
   call Crlf
   mWriteLn "  1    2    3    4    5    6    7"
   mov edx,OFFSET cizgi
   call WriteString
   xor ebx,ebx
satir:
   mov esi,ebx
   shr esi,1
   imul esi,7
   mov ecx,7
hucre:
   mWrite "| "
   mov al,tahta[esi]
   call WriteChar
   call WriteChar
   mWrite " "
   inc esi
   loop hucre
   mWriteLn "|"
   test ebx,1
   jz @F
   call WriteString
@@:
   inc ebx
   cmp ebx,12
   jb satir
   ret
Ciz ENDP

Kontrol PROC        ; eax=1 ise kazandi
   xor esi,esi
k1:
   xor edi,edi
k2:
   mov eax,esi
   xor edx,edx
   mov ecx,7
   div ecx
   mov ecx,4
k3:
   cmp eax,6
   jae k4
   cmp edx,7
   jae k4
   imul ebx,eax,7
   mov bl,tahta[ebx+edx]
   cmp bl,(Oyuncu PTR [ebp]).tas
   jne k4
   add eax,yonler[edi]
   add edx,yonler[edi+4]
   loop k3
   mov eax,1
   ret
k4:
   add edi,8
   cmp edi,32
   jb k2
   inc esi
   cmp esi,42
   jb k1
   xor eax,eax
   ret
Kontrol ENDP

main PROC
   mWriteLn "Dortlu Bagla oyununa hos geldiniz! 3 hata yapan kaybeder."
   call Randomize
   mov ebp,sira
   mov eax,2
   call RandomRange
   .IF eax == 1
      call Degis
   .ENDIF
   mWrite "Yazi tura atildi, baslayan: "
   call AdYaz
   call Ciz
hamle:
   call AdYaz
   mWrite " ("
   mov al,(Oyuncu PTR [ebp]).tas
   call WriteChar
   mWrite ") hata: "
   movzx eax,(Oyuncu PTR [ebp]).hata
   call WriteDec
   mWrite "/3, geri alma: "
   movzx eax,(Oyuncu PTR [ebp]).geri
   call WriteDec
   call Crlf
   mWrite "Sutun secin (1-7): "
   call ReadInt
   dec eax
   cmp eax,6
   ja gecersiz
   cmp tahta[eax],' '
   jne gecersiz
   add eax,35
   .WHILE tahta[eax] != ' '
      sub eax,7
   .ENDW
   mov son,eax
   mov bl,(Oyuncu PTR [ebp]).tas
   mov tahta[eax],bl
   inc dolu
   call Ciz
   call Kontrol
   test eax,eax
   jnz kazandi
   cmp dolu,42
   je berabere
   cmp (Oyuncu PTR [ebp]).geri,0
   je devam
   mWrite "Hamleyi geri al? (e/h): "
   call ReadChar
   call WriteChar
   call Crlf
   cmp al,'e'
   jne devam
   dec (Oyuncu PTR [ebp]).geri
   dec dolu
   mov eax,son
   mov tahta[eax],' '
   call Ciz
   jmp hamle
devam:
   call Degis
   jmp hamle
gecersiz:
   mWriteLn "Gecersiz hamle!"
   inc (Oyuncu PTR [ebp]).hata
   cmp (Oyuncu PTR [ebp]).hata,3
   jb hamle
   call Degis
kazandi:
   call AdYaz
   mWriteLn " kazandi! Tebrikler."
   exit
berabere:
   mWriteLn "Oyun berabere bitti."
   exit
main ENDP
END main
