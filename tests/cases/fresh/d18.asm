; connect four  (arrow keys)
.386
.model flat,stdcall
.stack 4096
INCLUDE Irvine32.inc

.data
slots db 7*6 dup(0)      ; column by column, bottom first
      db 24 dup(0)
sel db 0
plr db 1
count db 0
ban db "C O N N E C T   F O U R",0dh,0ah,"left/right arrows to aim, down arrow to drop",0dh,0ah,0
go db "Press any key to start",0
now db "Current player: ",0
cnt db "    Discs played: ",0
vic db "Winner is player ",0
drw db "Draw!",0

.code
main proc
	mov edx,offset ban
	call WriteString
	mov eax,1500
	call Delay
	mov edx,offset go
	call WriteString
	call ReadChar
repaint:
	call draw
look:
	mov eax,10
	call Delay
	call ReadKey
	jz look
	cmp dx,25h
	je goleft
	cmp dx,27h
	je goright
	cmp dx,28h
	je godown
	jmp look
goleft:
	dec sel
	jns repaint
	mov sel,6
	jmp repaint
goright:
	inc sel
	cmp sel,7
	jb repaint
	mov sel,0
	jmp repaint
godown:
	movzx esi,sel
	imul esi,6
	mov ecx,6
find:
	cmp slots[esi],0
	je got
	inc esi
	loop find
	jmp look
got:
	mov al,plr
	mov slots[esi],al
	inc count
	call four
	jc victory
	xor plr,3
	cmp count,42
	jbe repaint
	call draw
	mov edx,offset drw
	call WriteString
	exit
victory:
	call draw
	mov edx,offset vic
	call WriteString
	movzx eax,plr
	call WriteDec
	call Crlf
	exit
main endp

four proc
	mov esi,0
	mov bl,0		; row
f1:	mov edx,6
	call run
	jc f4
	cmp bl,3
	jae f2
	mov edx,1
	call run
	jc f4
	mov edx,7
	call run
	jc f4
	jmp f3
f2:	mov edx,5
	call run
	jc f4
f3:	inc bl
	cmp bl,6
	jne f5
	mov bl,0
f5:	inc esi
	cmp esi,42
	jne f1
	clc
f4:	ret
four endp

run proc
	mov edi,esi
	mov ecx,4
r1:	cmp slots[edi],al
	jne r2
	add edi,edx
	loop r1
	stc
	ret
r2:	clc
	ret
run endp

draw proc
	call Clrscr
	mov edx,offset now
	call WriteString
	movzx eax,plr
	call WriteDec
	mov edx,offset cnt
	call WriteString
	movzx eax,count
	call WriteDec
	mov al,3
	mul sel
	inc al
	mov dl,al
	mov dh,2
	call Gotoxy
	mov al,25
	call WriteChar
	call Crlf
	mov ebx,5
d1:	mov esi,ebx
d2:	mov al,'('
	call WriteChar
	mov eax,blue
	cmp slots[esi],1
	jb d3
	mov eax,lightGreen
	je d3
	mov eax,lightMagenta
d3:	call SetTextColor
	mov al,' '
	cmp slots[esi],0
	je d4
	mov al,'O'
d4:	call WriteChar
	mov eax,white
	call SetTextColor
	mov al,')'
	call WriteChar
	add esi,6
	cmp esi,42
	jb d2
	call Crlf
	dec ebx
	jns d1
	ret
draw endp
end main
