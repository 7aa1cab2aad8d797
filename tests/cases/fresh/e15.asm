INCLUDE Irvine32.inc
.data
g BYTE 9 DUP('.')
st1 DWORD 0, 3, 6, 0, 1, 2, 0, 2
dif DWORD 1, 1, 1, 3, 3, 3, 4, 2
total DWORD 0
mnu BYTE 10,"*** MENU ***",10,"1. Play",10,"2. Instructions",10,"3. Exit",10,0
ins1 BYTE "Get 3 in a row. Boxes are 1 to 9.",0
pa BYTE "Position for ",0
er BYTE "Not available",10,0
wi BYTE "The winner is ",0
dw1 BYTE "DRAW",0
.code
main PROC
top:
	mov edx, OFFSET mnu
	call WriteString
	call ReadDec
	cmp eax, 3
	je bye
	cmp eax, 1
	jne hlp
	call Play
	jmp top
hlp:
	mov edx, OFFSET ins1
	call WriteString
	jmp top
bye: exit
main ENDP
Play PROC
	mov ecx, 9
clr: mov g[ecx-1],'.'
	loop clr
	mov bl,'X'
	call Grid
nxt:
	mov edx, OFFSET pa
	call WriteString
	mov al, bl
	call WriteChar
	mov al,':'
	call WriteChar
	call ReadDec
	cmp eax, 1
	jb no
	cmp eax, 9
	ja no
	cmp g[eax-1], bl
	je no
	mov g[eax-1], bl
	call Grid
	mov edi, 0
ln: mov esi, st1[edi]
	mov ecx, 3
ce: cmp g[esi], bl
	jne sk
	add esi, dif[edi]
	loop ce
	mov edx, OFFSET wi
	call WriteString
	mov al, bl
	call WriteChar
	ret
sk: add edi, 4
	cmp edi, 32
	jb ln
	xor bl, 23
	inc total
	cmp total, 9
	jb nxt
	mov edx, OFFSET dw1
	call WriteString
	ret
no:
	mov edx, OFFSET er
	call WriteString
	jmp nxt
Play ENDP
Grid PROC
	mov esi, OFFSET g
	mov ecx, 3
gl:
	mov al, [esi]
	call WriteChar
	mov al,'|'
	call WriteChar
	mov al, [esi+1]
	call WriteChar
	mov al,'|'
	call WriteChar
	mov al, [esi+2]
	call WriteChar
	call Crlf
	add esi, 3
	loop gl
	ret
Grid ENDP
END main
