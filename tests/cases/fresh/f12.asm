; dort bagla odevi
INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
tahta BYTE 6 DUP("-------",10),40 DUP(0)
adim DWORD 1,7,8,9
.code
main PROC
	mWriteLn "Connect 4 oyununa hos geldiniz"
	mov bl,'K'
	mov ebp,42
	call Ciz
sor:
	mov al,bl
	call WriteChar
	mWrite " sutun sec (1-7): "
	call ReadInt
	cmp eax,1
	jl hata
	cmp eax,7
	jg hata
	add eax,39
in1:
	cmp tahta[eax],'-'
	je koy
	cmp eax,8
	jb koy
	sub eax,8
	jmp in1
koy:
	mov tahta[eax],bl
	call Ciz
	call Bak
	jz kazandi
	xor bl,24
	dec ebp
	jnz sor
	mWrite "Berabere"
	exit
hata:
	mWriteLn "Hatali giris"
	jmp sor
kazandi:
	mov al,bl
	call WriteChar
	mWrite " kazandi!"
	exit
main ENDP
Bak PROC
	mov esi,46
k1:
	mov ecx,4
k2:
	mov edx,adim[ecx*4-4]
	lea edi,[esi+edx]
	cmp tahta[esi],bl
	jne k3
	cmp tahta[edi],bl
	jne k3
	cmp tahta[edi+edx],bl
	jne k3
	cmp tahta[edi+edx*2],bl
	je k4
k3:
	loop k2
	dec esi
	jns k1
k4:
	ret
Bak ENDP
Ciz PROC
	mov esi,0
c1:
	mov al,tahta[esi]
	cmp al,10
	jne c2
	call Crlf
	jmp c3
c2:
	call WriteChar
	mov al,' '
	call WriteChar
c3:
	inc esi
	cmp esi,48
	jb c1
	ret
Ciz ENDP
END main
