; connect 4 project
; (student)
.386
.model flat,stdcall
.stack 4096
INCLUDE Irvine32.inc

.data
row1 BYTE "|_|_|_|_|_|_|_|",13,10
row2 BYTE "|_|_|_|_|_|_|_|",13,10
row3 BYTE "|_|_|_|_|_|_|_|",13,10
row4 BYTE "|_|_|_|_|_|_|_|",13,10
row5 BYTE "|_|_|_|_|_|_|_|",13,10
row6 BYTE "|_|_|_|_|_|_|_|",13,10,0
ROWLEN = 17
header BYTE 13,10," 0 1 2 3 4 5 6",13,10,0
intro BYTE "Welcome to Sam's connect 4. Player one is # and player two is $.",13,10
      BYTE "Type a column number and hit enter. Line up 4 to win.",13,10,0
p1msg BYTE "Player one, pick a column: ",0
p2msg BYTE "Player two, pick a column: ",0
badmsg BYTE "Bad column, 0-6 only",13,10,0
fullmsg BYTE "That column is filled up",13,10,0
p1win BYTE "Player one is the champion!!",13,10,0
p2win BYTE "Player two is the champion!!",13,10,0
drawmsg BYTE "Its a draw",13,10,0
inbuf BYTE 12 DUP(0)
rounds DWORD 21

.code
main PROC
	mov edx, OFFSET intro
	call WriteString
	call drawit
gameloop:
	mov bl, '#'
	mov ebp, OFFSET p1msg
	call domove
	call drawit
	call checkall
	cmp eax, 1
	je onewins

	mov bl, '$'
	mov ebp, OFFSET p2msg
	call domove
	call drawit
	call checkall
	cmp eax, 1
	je twowins

	dec rounds
	jnz gameloop
	mov edx, OFFSET drawmsg
	jmp theend
onewins:
	mov edx, OFFSET p1win
	jmp theend
twowins:
	mov edx, OFFSET p2win
theend:
	call WriteString
	exit
main ENDP

drawit PROC
	mov edx, OFFSET header
	call WriteString
	mov edx, OFFSET row1
	call WriteString
	ret
drawit ENDP

; bl = piece, ebp = prompt
domove PROC
askagain:
	mov edx, ebp
	call WriteString
	mov edx, OFFSET inbuf
	mov ecx, 11
	call ReadString
	cmp eax, 1
	jne badcol
	movzx eax, inbuf
	cmp al, '0'
	jl badcol
	cmp al, '6'
	jg badcol
	sub al, '0'
	lea esi, row6[eax*2+1]
	mov ecx, 6
goup:
	cmp BYTE PTR [esi], '_'
	je putit
	sub esi, ROWLEN
	loop goup
	mov edx, OFFSET fullmsg
	call WriteString
	ret
putit:
	mov [esi], bl
	ret
badcol:
	mov edx, OFFSET badmsg
	call WriteString
	jmp askagain
domove ENDP

; esi = first cell, edi = gap, dh = rows, dl = columns. sets eax to 1 on a match
checkarea PROC
nextrow:
	push esi
	movzx ecx, dl
nextcol:
	push esi
	cmp [esi], bl
	jne nomatch
	add esi, edi
	cmp [esi], bl
	jne nomatch
	add esi, edi
	cmp [esi], bl
	jne nomatch
	add esi, edi
	cmp [esi], bl
	jne nomatch
	mov eax, 1
nomatch:
	pop esi
	add esi, 2
	loop nextcol
	pop esi
	add esi, ROWLEN
	dec dh
	jnz nextrow
	ret
checkarea ENDP

checkall PROC
	mov eax, 0
	; sideways
	mov esi, OFFSET row1 + 1
	mov edi, 2
	mov dh, 6
	mov dl, 4
	call checkarea
	; up and down
	mov esi, OFFSET row1 + 1
	mov edi, ROWLEN
	mov dh, 3
	mov dl, 7
	call checkarea
	; down to the right
	mov esi, OFFSET row1 + 1
	mov edi, ROWLEN + 2
	mov dh, 3
	mov dl, 4
	call checkarea
	; down to the left
	mov esi, OFFSET row1 + 7
	mov edi, ROWLEN - 2
	mov dh, 3
	mov dl, 3
	call checkarea
	ret
checkall ENDP
END main
