; lab 11 - 2D arrays
include irvine32.inc
include macros.inc
.data
grid dword 9 dup('*')
mark dword 'X'
turns dword 0
.code
getnum proc
again:
	call readdec
	cmp eax, 1
	jb oob
	cmp eax, 3
	ja oob
	dec eax
	ret
oob:
	mwrite "Must be 1, 2 or 3: "
	jmp again
getnum endp

showgrid proc
	mwriteln "   1 2 3"
	mov esi, 0
	mov bl, 1
outer:
	movzx eax, bl
	call writedec
	mwrite ":"
	mov ecx, 3
inner:
	mov al, 32
	call writechar
	mov eax, grid[esi*4]
	call writechar
	inc esi
	loop inner
	call crlf
	inc bl
	cmp bl, 3
	jbe outer
	ret
showgrid endp

; esi=start edi=step, zero flag set if its a line
same proc uses esi
	mov eax, mark
	cmp eax, grid[esi*4]
	jne fin
	add esi, edi
	cmp eax, grid[esi*4]
	jne fin
	add esi, edi
	cmp eax, grid[esi*4]
fin:
	ret
same endp

main proc
	call showgrid
play:
	mov eax, mark
	call writechar
	mwrite " - Column: "
	call getnum
	mov ebx, eax
	mwrite "Row: "
	call getnum
	imul esi, eax, 3
	mov eax, mark
	lea edx, [esi+ebx]
	mov grid[edx*4], eax
	pushad
	call showgrid
	popad
	mov edi, 1
	call same
	je won
	mov esi, ebx
	mov edi, 3
	call same
	je won
	mov esi, 0
	mov edi, 4
	call same
	je won
	mov eax, 'X'+'O'
	sub eax, mark
	mov mark, eax
	inc turns
	cmp turns, 9
	jl play
	mwriteln "Game ended in a tie."
	exit
won:
	mwrite "The winner is "
	mov eax, mark
	call writechar
	call crlf
	exit
main endp
end main
