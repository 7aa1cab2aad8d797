; connect 4 - coal lab project
; red is +1 and yellow is -1 so four in a line adds to 4 or -4
include Irvine32.inc

LEFTX = 26
TOPY  = 6
NORMAL = white + (blue * 16)

.data
cells   sbyte 42 dup(0)
side    sbyte 1
cursor  dword 3
placed  dword 0
nameR   byte 16 dup(0)
nameY   byte 16 dup(0)
hello   byte "*** CONNECT FOUR ***",0
about   byte "Line up four discs before your friend does.",0
askR    byte "Name of red player (X): ",0
askY    byte "Name of yellow player (O): ",0
keys    byte "A = left   D = right   SPACE = drop",0
floor   byte "=============================",0
turnTxt byte "'s turn",0
fullTxt byte "No room there! Press a key.",0
wonTxt  byte " has won the game!",0
tieTxt  byte "Board is full, it's a tie.",0
moreTxt byte "Rematch? (y/n)",0

.code
main proc
	mov eax, NORMAL
	call SetTextColor
	call Clrscr
	call getNames
newGame:
	mov ecx, 42
wipe:
	mov cells[ecx-1], 0
	loop wipe
	mov side, 1
	mov cursor, 3
frame:
	call render
	call ReadChar
	.if al == 'a' || al == 'A'
		.if cursor > 0
			dec cursor
		.endif
		jmp frame
	.elseif al == 'd' || al == 'D'
		.if cursor < 6
			inc cursor
		.endif
		jmp frame
	.elseif al != ' ' && al != 13
		jmp frame
	.endif

	mov ebx, cursor
	.if cells[ebx] != 0
		call statusLine
		mov edx, offset fullTxt
		call WriteString
		call ReadChar
		jmp frame
	.endif
	add ebx, 35
	.while cells[ebx] != 0
		sub ebx, 7
	.endw
	mov al, side
	mov cells[ebx], al
	inc placed
	neg side

	call anyFour
	cmp eax, 1
	je won
	cmp placed, 42
	jne frame
	call statusLine
	mov edx, offset tieTxt
	call WriteString
	jmp rematch
won:
	call statusLine
	call sayName
	mov edx, offset wonTxt
	call WriteString
rematch:
	mov dh, TOPY+12
	mov dl, LEFTX
	call Gotoxy
	mov edx, offset moreTxt
	call WriteString
	call ReadChar
	cmp al, 'y'
	je newGame
	call Crlf
	exit
main endp

getNames proc
	mov edx, offset hello
	call WriteString
	call Crlf
	mov edx, offset about
	call WriteString
	call Crlf
	mov edx, offset askR
	call WriteString
	mov edx, offset nameR
	mov ecx, 15
	call ReadString
	mov edx, offset askY
	call WriteString
	mov edx, offset nameY
	mov ecx, 15
	call ReadString
	ret
getNames endp

statusLine proc
	mov dh, TOPY+10
	mov dl, LEFTX
	call Gotoxy
	ret
statusLine endp

sayName proc
	mov edx, offset nameR
	.if side != 1
		mov edx, offset nameY
	.endif
	call WriteString
	ret
sayName endp

; whole screen
render proc
	call Clrscr
	mov dh, 2
	mov dl, LEFTX-3
	call Gotoxy
	mov edx, offset keys
	call WriteString
	mov eax, cursor
	shl eax, 2
	add al, LEFTX+2
	mov dl, al
	mov dh, TOPY-1
	call Gotoxy
	mov al, 'v'
	call WriteChar
	xor esi, esi
	mov dh, TOPY
	mov dl, LEFTX
	.repeat
		call Gotoxy
		mov al, '|'
		call WriteChar
		mov ecx, 7
	across:
		call disc
		inc esi
		loop across
		inc dh
	.until esi == 42
	call Gotoxy
	mov edx, offset floor
	call WriteString
	mov dh, TOPY+8
	mov dl, LEFTX
	call Gotoxy
	call sayName
	mov edx, offset turnTxt
	call WriteString
	ret
render endp

disc proc
	mov al, ' '
	call WriteChar
	mov bl, '.'
	.if cells[esi] == 1
		mov eax, lightRed + (blue * 16)
		call SetTextColor
		mov bl, 'X'
	.elseif cells[esi] != 0
		mov eax, yellow + (blue * 16)
		call SetTextColor
		mov bl, 'O'
	.endif
	mov al, bl
	call WriteChar
	mov eax, NORMAL
	call SetTextColor
	mov al, ' '
	call WriteChar
	mov al, '|'
	call WriteChar
	ret
disc endp

; esi = start, ebx = step. sets edi if the sum is 4 or -4
sumLine proc uses esi ecx
	mov al, 0
	mov ecx, 4
adding:
	add al, cells[esi]
	add esi, ebx
	loop adding
	.if al == 4 || al == 0FCh
		mov edi, 1
	.endif
	ret
sumLine endp

anyFour proc
	xor edi, edi
	xor esi, esi
	xor ecx, ecx		; column of esi
	.while esi < 42
		.if ecx <= 3
			mov ebx, 1
			call sumLine
		.endif
		.if esi < 21
			mov ebx, 7
			call sumLine
			.if ecx <= 3
				mov ebx, 8
				call sumLine
			.endif
			.if ecx >= 3
				mov ebx, 6
				call sumLine
			.endif
		.endif
		inc esi
		inc ecx
		.if ecx == 7
			xor ecx, ecx
		.endif
	.endw
	mov eax, edi
	ret
anyFour endp
end main
