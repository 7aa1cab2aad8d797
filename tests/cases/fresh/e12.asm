INCLUDE Irvine32.inc
.data
board BYTE "123456789"
combos BYTE 0,1,2,3,4,5,6,7,8,0,3,6,1,4,7,2,5,8,0,4,8,2,4,6
who BYTE 'X'
moves BYTE 0
m1 BYTE "'s turn. Enter a number: ",0
m2 BYTE "Invalid move",13,10,0
m3 BYTE " wins!",0
m4 BYTE "Game draw",0
.code
main PROC
	call Show
ask: mov al,who
	call WriteChar
	mov edx,OFFSET m1
	call WriteString
	call ReadInt
	dec eax
	cmp eax,8
	ja bad
	cmp board[eax],'9'
	ja bad
	mov bl,who
	mov board[eax],bl
	call Show
	mov esi,0
	mov ecx,8
L1: movzx eax,combos[esi]
	cmp board[eax],bl
	jne L2
	movzx eax,combos[esi+1]
	cmp board[eax],bl
	jne L2
	movzx eax,combos[esi+2]
	cmp board[eax],bl
	je won
L2: add esi,3
	loop L1
	xor who,17h
	inc moves
	cmp moves,9
	jb ask
	mov edx,OFFSET m4
	call WriteString
	exit
bad:
	mov edx,OFFSET m2
	call WriteString
	jmp ask
won: mov al,who
	call WriteChar
	mov edx,OFFSET m3
	call WriteString
	exit
main ENDP
Show PROC
	call Clrscr
	mov esi,0
R: mov ecx,3
K:
	mov al,'|'
	call WriteChar
	mov al,board[esi]
	call WriteChar
	inc esi
	loop K
	mov al,'|'
	call WriteChar
	call Crlf
	cmp esi,9
	jb R
	ret
Show ENDP
END main
