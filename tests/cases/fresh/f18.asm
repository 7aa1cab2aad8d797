INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
brd BYTE 12 DUP(0)
area BYTE 40 DUP(0)
cnt BYTE 0
kind BYTE 0
pal DWORD 7,blue*16+white,red*16+white
.code
Board PROC
	call Clrscr
	xor esi,esi
b1:
	mWrite "# "
	movzx ecx,area[esi]
	mov eax,pal[ecx*4]
	call SetTextColor
	lea eax,[ecx+48]
	call WriteChar
	mov eax,7
	call SetTextColor
	mWrite " "
	inc esi
	mov eax,esi
	and eax,7
	cmp eax,4
	jne b1
	mWriteLn "#"
	add esi,4
	cmp esi,32
	jb b1
	mWriteLn "#################"
	ret
Board ENDP
Three PROC,at1:DWORD,gap:DWORD
	mov esi,at1
t1:
	sub esi,gap
	cmp area[esi],bl
	je t1
	mov ecx,gap
	mov al,area[esi+ecx*2]
	add esi,ecx
	and al,area[esi+ecx*2]
	and al,bl
	or bh,al
	ret
Three ENDP
Round PROC
	xor eax,eax
	mov ecx,10
	mov edi,OFFSET area
	rep stosd
	mov cnt,0
	mov eax,2
	call RandomRange
	lea ebx,[eax+1]
	INVOKE Board
r1:
	mov al,bl
	add al,kind
	cmp al,3
	ja r2
	mWrite "Your turn Player "
	movzx eax,bl
	call WriteDec
	mWrite ". Which column? 0-3 "
	call ReadInt
	cmp eax,3
	ja r6
	cmp area[eax],0
	je r3
r6:
	mWriteLn "ERROR: pick again"
	jmp r1
r2:
	mov eax,4
	call RandomRange
	cmp area[eax],0
	jne r2
r3:
	lea edi,[eax+32]
r4:
	sub edi,8
	cmp area[edi],0
	jne r4
	mov area[edi],bl
	INVOKE Board
	INVOKE Three,edi,1
	INVOKE Three,edi,7
	INVOKE Three,edi,8
	INVOKE Three,edi,9
	test bh,bh
	jnz r5
	xor bl,3
	inc cnt
	cmp cnt,15
	jb r1
	mWriteLn "DRAW!"
	ret
r5:
	mWrite "PLAYER "
	movzx eax,bl
	call WriteDec
	mWriteLn " HAS WON"
	ret
Round ENDP
main PROC
	call Randomize
m1:
	call Clrscr
	mWriteLn "MAIN MENU"
	mWriteLn "1) Player vs. Player"
	mWriteLn "2) Player vs. Computer"
	mWriteLn "3) Computer vs. Computer"
	mWriteLn "4) View Rules"
	mWriteLn "5) Exit"
	mWrite "Choice: "
	call ReadInt
	mov kind,al
	dec eax
	cmp eax,4
	ja m1
	je m4
	cmp eax,3
	je m2
	INVOKE Round
	jmp m3
m2:
	call Clrscr
	mWriteLn "RULES: players alternate dropping pieces. Connect three in a line to win the match."
m3:
	call WaitMsg
	jmp m1
m4:
	exit
main ENDP
END main
