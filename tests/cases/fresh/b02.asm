; (student)
; Connect 3
INCLUDE Irvine32.inc

printGrid PROTO g:DWORD
runGame PROTO g:DWORD, mode:BYTE
scan PROTO g:DWORD, piece:BYTE, step:DWORD, count:DWORD
diags PROTO g:DWORD, piece:BYTE
sayName PROTO piece:BYTE

.data
grid db 16 dup('.')
m1 db "*** Connect 3 ***",0dh,0ah,0dh,0ah
   db "[1] Two players",0dh,0ah,"[2] Play the computer",0dh,0ah
   db "[3] Watch the computer play itself",0dh,0ah,"[4] How to play",0dh,0ah
   db "[0] Quit",0dh,0ah,0dh,0ah,"> ",0
m2 db "Press 1, 2, 3 or 4 to drop your piece down that column.",0dh,0ah
   db "First to line up three pieces (horizontal, vertical, diagonal) wins.",0dh,0ah
   db "Hit a key to go back.",0
nums db "  1   2   3   4",0dh,0ah,0
bar db "+---+---+---+---+",0dh,0ah,0
nB db "Blue",0
nY db "Yellow",0
go db "'s move: ",0
no db "  <- can't go there",0dh,0ah,0
w db " got three in a row!",0dh,0ah,0
t db "Cat's game, nobody wins.",0dh,0ah,0
k db "Hit a key for the menu.",0

.code
main proc
	call Randomize
menu:
	call Clrscr
	mov edx, offset m1
	call WriteString
	call ReadChar
	cmp al,'0'
	je bye
	cmp al,'4'
	je help
	cmp al,'1'
	jb menu
	cmp al,'3'
	ja menu
	mov bl,al
	invoke runGame, offset grid, bl
	jmp menu
help:
	call Clrscr
	mov edx, offset m2
	call WriteString
	call ReadChar
	jmp menu
bye:
	invoke ExitProcess,0
main endp

; prints Blue or Yellow
sayName proc piece:BYTE
	mov edx, offset nB
	cmp piece,'X'
	je @F
	mov edx, offset nY
@@:	call WriteString
	ret
sayName endp

; redraws everything
printGrid proc g:DWORD
	call Clrscr
	mov edx, offset nums
	call WriteString
	mov edx, offset bar
	call WriteString
	mov esi,g
	mov edi,4
r:	mov ecx,4
cc:	mov al,'|'
	call WriteChar
	mov al,' '
	call WriteChar
	mov eax,gray
	cmp byte ptr [esi],'X'
	jne @F
	mov eax,lightBlue
@@:	cmp byte ptr [esi],'O'
	jne @F
	mov eax,yellow
@@:	call SetTextColor
	mov al,[esi]
	call WriteChar
	mov eax,white
	call SetTextColor
	mov al,' '
	call WriteChar
	inc esi
	loop cc
	mov al,'|'
	call WriteChar
	call Crlf
	call WriteString
	dec edi
	jnz r
	ret
printGrid endp

; looks for 3 pieces "step" apart starting at each of "count" cells, eax=1 if found
scan proc g:DWORD, piece:BYTE, step:DWORD, count:DWORD
	mov esi,g
	mov ebx,step
	mov ecx,count
	mov dl,piece
	mov eax,1
s1:	cmp [esi],dl
	jne s2
	cmp [esi+ebx],dl
	jne s2
	cmp [esi+ebx*2],dl
	je s3
s2:	inc esi
	loop s1
	mov eax,0
s3:	ret
scan endp

; both diagonals, eax is not 0 if found
diags proc g:DWORD, piece:BYTE
	invoke scan, g, piece, 5, 2
	mov edi,eax
	add g,2
	invoke scan, g, piece, 3, 2
	or edi,eax
	add g,2
	invoke scan, g, piece, 5, 2
	or edi,eax
	add g,2
	invoke scan, g, piece, 3, 2
	or eax,edi
	ret
diags endp

; one whole game
runGame proc g:DWORD, mode:BYTE
	local cur:BYTE, moves:BYTE
	mov esi,g
	mov ecx,16
wipe:	mov byte ptr [esi],'.'
	inc esi
	loop wipe
	mov moves,0
	mov cur,'X'
	call Random32
	test eax,100h
	jz begin
	mov cur,'O'
begin:	invoke printGrid, g
turn:	invoke sayName, cur
	mov edx, offset go
	call WriteString
	cmp mode,'3'
	je robot
	cmp mode,'1'
	je person
	cmp cur,'O'
	je robot
person:	call ReadChar
	sub al,'1'
	cmp al,4
	jae nope
	movzx esi,al
	add esi,g
	cmp byte ptr [esi],'.'
	je fall
nope:	mov edx, offset no
	call WriteString
	jmp turn
robot:	mov eax,600
	call Delay
retry:	mov eax,4
	call RandomRange
	mov esi,g
	add esi,eax
	cmp byte ptr [esi],'.'
	jne retry
fall:	mov ecx,3
f1:	cmp byte ptr [esi+4],'.'
	jne f2
	add esi,4
	loop f1
f2:	mov al,cur
	mov [esi],al
	inc moves
	invoke printGrid, g
	invoke scan, g, cur, 1, 14	; across
	cmp eax,0
	jne winner
	invoke scan, g, cur, 4, 8	; down
	cmp eax,0
	jne winner
	invoke diags, g, cur
	cmp eax,0
	jne winner
	xor cur,'X' xor 'O'
	cmp moves,16
	jb turn
	mov edx, offset t
	jmp over
winner:	invoke sayName, cur
	mov edx, offset w
over:	call WriteString
	mov edx, offset k
	call WriteString
	call ReadChar
	ret
runGame endp
end main
