; Connect Four vs. GRUMBLE-9000
; The board has a border of 9s round it so no bounds checks are needed.

INCLUDE Irvine32.inc

STRIDE  EQU 8
YOU     EQU 1
BOT     EQU 2

.data
        BYTE 9 DUP(9)
field   BYTE 56 DUP(9)
        BYTE 9 DUP(9)
paints  DWORD black*16, lightRed*16, yellow*16
steps   DWORD 1, 7, 8, 9
bias    DWORD 0,1,2,3,2,1,0
cursor  DWORD 3
free    DWORD ?
bestCol DWORD ?
bestVal SDWORD ?

helpA   BYTE "CONNECT FOUR vs GRUMBLE-9000",10,13,10,13
        BYTE " Discs fall to the bottom of their column.",10,13
        BYTE " Four in a row - flat, upright or diagonal - wins.",10,13,10,13
        BYTE " Page 1 of 2      [N]ext page   [Enter] start",0
helpB   BYTE "CONTROLS",10,13,10,13
        BYTE " You are red. The computer is yellow, and rude.",10,13
        BYTE " Slide your disc with the arrow keys and let go with Enter or Down.",10,13
        BYTE " A letter A-G slides it straight to that column.",10,13,10,13
        BYTE " Page 2 of 2      [P]revious page   [Enter] start",0
footer  BYTE "Left/Right or A-G: aim     Enter: drop",0
mouth   BYTE "[o_o] GRUMBLE: ",0
t0      BYTE "Was that on purpose?",0
t1      BYTE "My toaster plays better.",0
t2      BYTE "I have all day. Literally.",0
t3      BYTE "Bold. Silly, but bold.",0
t4      BYTE "Yawn.",0
t5      BYTE "I saw that coming last week.",0
taunts  DWORD t0,t1,t2,t3,t4,t5
tHello  BYTE "After you, human.",0
tFull   BYTE "That column is full, genius.",0
rYou    BYTE "Red connects four. You win!",0
rBot    BYTE "Yellow connects four. The computer wins!",0
rTie    BYTE "Board full. It's a tie.",0
rMore   BYTE "Rematch? (Y/N)",0

.code
main PROC
	call	Randomize
	call	Booklet
rematch:
	call	Setup
	mov	edx, OFFSET tHello
	call	Speak
play:
	call	HumanAims
	mov	bl, YOU
	call	Commit
	mov	esi, OFFSET rYou
	cmp	eax, 4
	jae	over
	call	BotAims
	mov	bl, BOT
	call	Commit
	mov	esi, OFFSET rBot
	cmp	eax, 4
	jae	over
	mov	esi, OFFSET rTie
	cmp	free, 0
	je	over
	mov	eax, LENGTHOF taunts
	call	RandomRange
	mov	edx, taunts[eax*4]
	call	Speak
	jmp	play
over:
	mov	dx, 1A04h
	call	Gotoxy
	mov	edx, esi
	call	WriteString
	mov	dx, 1B04h
	call	Gotoxy
	mov	edx, OFFSET rMore
	call	WriteString
yn:	call	ReadChar
	and	al, 0DFh
	cmp	al, 'Y'
	je	rematch
	cmp	al, 'N'
	jne	yn
	call	Crlf
	exit
main ENDP

Booklet PROC
	mov	edx, OFFSET helpA
flip:	call	Clrscr
	call	WriteString
key:	call	ReadChar
	cmp	al, 13
	je	shut
	and	al, 0DFh
	mov	edx, OFFSET helpB
	cmp	al, 'N'
	je	flip
	mov	edx, OFFSET helpA
	cmp	al, 'P'
	je	flip
	jmp	key
shut:	ret
Booklet ENDP

; a 4 x 2 patch of colour eax at dl,dh
Patch PROC USES eax ecx edx
	call	SetTextColor
	mov	ecx, 2
half:	call	Gotoxy
	mov	al, ' '
	REPT 4
	call	WriteChar
	ENDM
	inc	dh
	loop	half
	mov	eax, white
	call	SetTextColor
	ret
Patch ENDP

; repaint field cell edi
Cell PROC USES eax edx
	mov	edx, edi
	and	edx, 7
	imul	edx, 6
	add	edx, 6
	mov	eax, edi
	shr	eax, 3
	lea	eax, [eax+eax*2+4]
	mov	dh, al
	movzx	eax, field[edi]
	mov	eax, paints[eax*4]
	call	Patch
	ret
Cell ENDP

Setup PROC
	mov	eax, white
	call	SetTextColor
	call	Clrscr
	mov	eax, white + blue*16
	call	SetTextColor
	mov	dx, 0304h
slab:	call	Gotoxy
	mov	ecx, 44
	mov	al, ' '
span:	call	WriteChar
	loop	span
	inc	dh
	cmp	dh, 22
	jb	slab
	mov	dx, 1507h
	mov	al, 'A'
tag:	call	Gotoxy
	call	WriteChar
	add	dl, 6
	inc	al
	cmp	al, 'H'
	jb	tag
	xor	edi, edi
hole:	lea	eax, [edi+1]
	test	eax, 7
	jz	wall
	mov	field[edi], 0
	call	Cell
wall:	inc	edi
	cmp	edi, 48
	jb	hole
	mov	dx, 1704h
	call	Gotoxy
	mov	edx, OFFSET footer
	call	WriteString
	mov	free, 42
	mov	cursor, 3
	ret
Setup ENDP

Speak PROC
	push	edx
	mov	dx, 1804h
	call	Gotoxy
	mov	edx, OFFSET mouth
	call	WriteString
	pop	edx
	call	WriteString
	mov	ecx, 28
	mov	al, ' '
pad:	call	WriteChar
	loop	pad
	ret
Speak ENDP

Hover PROC
	imul	edx, cursor, 6
	add	edx, 6
	call	Patch
	ret
Hover ENDP

; returns column in edi
HumanAims PROC
show:	mov	eax, lightRed*16
	call	Hover
	call	ReadChar
	mov	ebx, eax
	xor	eax, eax
	call	Hover
	cmp	bl, 13
	je	letgo
	cmp	bx, 5000h
	je	letgo
	mov	eax, cursor
	dec	eax
	cmp	bx, 4B00h
	je	slide
	add	eax, 2
	cmp	bx, 4D00h
	je	slide
	movzx	eax, bl
	and	al, 0DFh
	sub	eax, 'A'
slide:	cmp	eax, 6
	ja	show
	mov	cursor, eax
	jmp	show
letgo:	mov	edi, cursor
	cmp	field[edi], 0
	je	fine
	mov	edx, OFFSET tFull
	call	Speak
	jmp	show
fine:	ret
HumanAims ENDP

; longest line that player bl would have through cell edi
Longest PROC USES ecx edx esi ebp
	xor	eax, eax
	mov	ecx, 4
dirn:	mov	edx, steps[ecx*4-4]
	mov	ebp, -1
	mov	esi, edi
fwd:	inc	ebp
	add	esi, edx
	cmp	field[esi], bl
	je	fwd
	mov	esi, edi
back:	inc	ebp
	sub	esi, edx
	cmp	field[esi], bl
	je	back
	cmp	ebp, eax
	jbe	less
	mov	eax, ebp
less:	loop	dirn
	ret
Longest ENDP

Commit PROC
fall:	mov	field[edi], bl
	call	Cell
	cmp	field[edi+STRIDE], 0
	jne	rest
	mov	eax, 45
	call	Delay
	mov	field[edi], 0
	call	Cell
	add	edi, STRIDE
	jmp	fall
rest:	dec	free
	call	Longest
	ret
Commit ENDP

BotAims PROC
	mov	bestVal, -1
	xor	ecx, ecx
column:	cmp	field[ecx], 0
	jne	reject
	mov	edi, ecx
sink:	cmp	field[edi+STRIDE], 0
	jne	rate
	add	edi, STRIDE
	jmp	sink
rate:	mov	eax, 5
	call	RandomRange
	add	eax, bias[ecx*4]
	mov	edx, eax
	mov	bl, BOT
	call	Longest
	add	edx, eax
	cmp	eax, 4
	jb	nowin
	add	edx, 1000
nowin:	mov	bl, YOU
	call	Longest
	cmp	eax, 4
	jb	judge
	add	edx, 100
judge:	cmp	edx, bestVal
	jle	reject
	mov	bestVal, edx
	mov	bestCol, ecx
reject:	inc	ecx
	cmp	ecx, 7
	jb	column
	mov	edi, bestCol
	ret
BotAims ENDP
END main
