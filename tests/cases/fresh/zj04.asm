; Tugas Besar Bahasa Rakitan - Empat Sejajar (kelompok 3)
INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
papan DWORD 42 DUP(0)
riwayat BYTE 42 DUP(0)
langkah DWORD 0
tombol BYTE "1234567","qwertyu"
pilih BYTE 0
warna DWORD gray,lightGreen,lightMagenta
arah DWORD 1,7,8,6
kolMin DWORD 0,0,0,3
kolMax DWORD 3,6,3,6
.code
main PROC
MenuUtama:
	call Clrscr
	mWriteLn "=== EMPAT SEJAJAR ==="
	mWriteLn "    Cara bermain"
	mWriteLn "    Mulai (2 pemain)"
	mWriteLn "    Keluar"
	mWriteLn "W/S = geser, ENTER = pilih"
	mov dh,pilih
	inc dh
	mov dl,1
	call Gotoxy
	mWrite "=>"
	call ReadChar
	.IF al=='w' && pilih>0
		dec pilih
	.ELSEIF al=='s' && pilih<2
		inc pilih
	.ELSEIF al==13
		call Clrscr
		.IF pilih==0
			mWriteLn "Susun empat koin mendatar, tegak atau miring."
		.ELSEIF pilih==1
			call Bermain
		.ELSE
			exit
		.ENDIF
		mWrite "Tekan sembarang tombol..."
		call ReadChar
	.ENDIF
	jmp MenuUtama
main ENDP

Bermain PROC
	mov edi,OFFSET papan
	mov ecx,42
	xor eax,eax
	rep stosd
	mov langkah,0
	call Gambar
Giliran:
	mov ebx,langkah
	and ebx,1
	.IF ebx==0
		mWriteLn "Giliran HIJAU, tekan 1 2 3 4 5 6 7"
	.ELSE
		mWriteLn "Giliran UNGU, tekan q w e r t y u"
	.ENDIF
	call ReadChar
	imul edi,ebx,7
	add edi,OFFSET tombol
	mov ecx,7
	repne scasb
	jne Salah
	mov esi,6
	sub esi,ecx
	cmp papan[esi*4],0
	jne Salah
	mov eax,langkah
	lea edx,[esi+'1']
	mov riwayat[eax],dl
	add esi,35
	.WHILE papan[esi*4]!=0
		sub esi,7
	.ENDW
	inc ebx
	mov papan[esi*4],ebx
	inc langkah
	call Periksa
	call Gambar
	.IF eax==1
		mWriteLn "Selamat, HIJAU menang!"
	.ELSEIF eax==2
		mWriteLn "Selamat, UNGU menang!"
	.ELSEIF langkah==42
		mWriteLn "Permainan seri."
	.ELSE
		jmp Giliran
	.ENDIF
	ret
Salah:
	call Gambar
	mWriteLn "Tombol salah atau kolom penuh!"
	jmp Giliran
Bermain ENDP

Periksa PROC ; ebx pemain; garis yang menang ditandai bit 2
	xor esi,esi
Sel:
	mov eax,esi
	xor edx,edx
	mov ecx,7
	div ecx
	xor ecx,ecx
Coba:
	cmp edx,kolMin[ecx]
	jb Lewat
	cmp edx,kolMax[ecx]
	ja Lewat
	mov edi,esi
	REPT 4
	cmp edi,42
	jae Lewat
	cmp papan[edi*4],ebx
	jne Lewat
	add edi,arah[ecx]
	ENDM
	REPT 4
	sub edi,arah[ecx]
	or papan[edi*4],4
	ENDM
	mov eax,ebx
	ret
Lewat:
	add ecx,4
	cmp ecx,16
	jb Coba
	inc esi
	cmp esi,42
	jb Sel
	xor eax,eax
	ret
Periksa ENDP

Gambar PROC
	pushad
	call Clrscr
	mWriteLn " 1  2  3  4  5  6  7      Riwayat:"
	xor esi,esi
Baris:
	mov edi,7
Kolom:
	mWrite "["
	mov ebx,papan[esi*4]
	mov eax,ebx
	and eax,3
	mov eax,warna[eax*4]
	.IF ebx>3
		add eax,white*16
	.ENDIF
	call SetTextColor
	mWrite "O"
	mov eax,lightGray
	call SetTextColor
	mWrite "]"
	inc esi
	dec edi
	jnz Kolom
	mWrite "     "
	lea edi,[esi-7]
	.WHILE edi<esi && edi<langkah
		mov al,riwayat[edi]
		call WriteChar
		mWrite " "
		inc edi
	.ENDW
	call Crlf
	cmp esi,42
	jb Baris
	mWriteLn " q  w  e  r  t  y  u"
	popad
	ret
Gambar ENDP
END main
