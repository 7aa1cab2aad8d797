;=====================================================
;  Four In A Row - computer organization lab project
;=====================================================
.386
.model flat,stdcall
.stack 4096
include Irvine32.inc

.data
	mat		dword 42 dup(0)		;row 0 = bottom
	player	dword 1
	count	dword 0
	score	dword 0,0,0			;ties, p1, p2
	ans		byte 12 dup(0)
	sym		byte " XO"

	s1 byte "FOUR IN A ROW",10,"Player 1 has X and Player 2 has O. Columns are numbered 0-6.",10,10,0
	s2 byte "Player ",0
	s3 byte " enter column: ",0
	s4 byte "Wrong column number, enter again",10,0
	s5 byte "Column is already filled, enter again",10,0
	s6 byte " has won the game!!",10,0
	s7 byte "Game Drawn!!",10,0
	s8 byte 10,"------ SCORE ------",10,"Player 1 wins : ",0
	s9 byte 10,"Player 2 wins : ",0
	s10 byte 10,"Draws         : ",0
	s11 byte 10,10,"Another game? (yes/no): ",0
	topl byte 218, 6 dup(196,196,196,194), 196,196,196,191,10,0
	midl byte 195, 6 dup(196,196,196,197), 196,196,196,180,10,0
	botl byte 192, 6 dup(196,196,196,193), 196,196,196,217,10
	     byte "  0   1   2   3   4   5   6",10,10,0

.code
printmat proc
	mov edx,offset topl
	call writestring
	mov ebx,35
	outer:
		mov esi,0
		inner:
			mov al,179
			call writechar
			mov al,32
			call writechar
			lea eax,[ebx+esi]
			mov eax,mat[eax*4]
			mov al,sym[eax]
			call writechar
			mov al,32
			call writechar
			inc esi
			cmp esi,7
		jl inner
		mov al,179
		call writechar
		call crlf
		sub ebx,7
		js bottom
		mov edx,offset midl
		call writestring
	jmp outer
	bottom:
	mov edx,offset botl
	call writestring
	ret
printmat endp

takeinput proc
	inp:
	mov edx,offset s2
	call writestring
	mov eax,player
	call writedec
	mov edx,offset s3
	call writestring
	call readdec
	jc wrong
	cmp eax,6
	ja wrong
	find:
		cmp mat[eax*4],0
		je found
		add eax,7
		cmp eax,42
	jl find
	mov edx,offset s5
	call writestring
	jmp inp
	wrong:
	mov edx,offset s4
	call writestring
	jmp inp
	found:
	mov ebx,player
	mov mat[eax*4],ebx
	inc count
	ret
takeinput endp

;eax=1 if any 4 are connected
;AND of four cells is nonzero only when all are 1 or all are 2
checkall proc
	mov esi,offset mat
	mov bh,0		;row
	rws:
		mov bl,0	;col
		cls:
			cmp bl,3
			jg skiph
			mov eax,[esi]
			and eax,[esi+4]
			and eax,[esi+8]
			and eax,[esi+12]
			jnz yes
			skiph:
			cmp bh,2
			jg nxt
			mov eax,[esi]
			and eax,[esi+28]
			and eax,[esi+56]
			and eax,[esi+84]
			jnz yes
			cmp bl,3
			jg skipd
			mov eax,[esi]
			and eax,[esi+32]
			and eax,[esi+64]
			and eax,[esi+96]
			jnz yes
			skipd:
			cmp bl,3
			jl nxt
			mov eax,[esi]
			and eax,[esi+24]
			and eax,[esi+48]
			and eax,[esi+72]
			jnz yes
			nxt:
			add esi,4
			inc bl
			cmp bl,7
		jl cls
		inc bh
		cmp bh,6
	jl rws
	mov eax,0
	ret
	yes:
	mov eax,1
	ret
checkall endp

main proc
	mov edx,offset s1
	call writestring
	newgame:
	mov ecx,42
	z:	mov mat[ecx*4-4],0
	loop z
	mov count,0
	mov player,1
	call printmat
	game:
		call takeinput
		call printmat
		mov eax,3
		sub eax,player
		mov player,eax
		call checkall
		cmp eax,1
		je win
		cmp count,42
	jne game
	mov edx,offset s7
	call writestring
	inc score
	jmp stats
	win:
	mov edx,offset s2
	call writestring
	mov eax,player
	call writedec
	inc score[eax*4]
	mov edx,offset s6
	call writestring
	stats:
	mov edx,offset s8
	call writestring
	mov eax,score[4]
	call writedec
	mov edx,offset s9
	call writestring
	mov eax,score[8]
	call writedec
	mov edx,offset s10
	call writestring
	mov eax,score
	call writedec
	mov edx,offset s11
	call writestring
	mov edx,offset ans
	mov ecx,11
	call readstring
	mov esi,offset ans
	spc:
		lodsb
		cmp al,' '
	je spc
	and al,11011111b
	cmp al,'Y'
	je newgame
	exit
main endp
end main
