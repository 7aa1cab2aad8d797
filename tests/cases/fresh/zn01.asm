TITLE Connect Three Final (final.asm)
; Final project. Connect three on a 4x4 board
; 0 = empty 1 = blue 2 = yellow

INCLUDE Irvine32.inc

ShowMenu PROTO
ShowRules PROTO
ZeroBoard PROTO, pB:PTR BYTE
DrawBoard PROTO, pB:PTR BYTE
DropPiece PROTO, pB:PTR BYTE, col:DWORD, who:BYTE
HumanMove PROTO, pB:PTR BYTE, who:BYTE
CompMove PROTO, pB:PTR BYTE, who:BYTE
Three PROTO, pB:PTR BYTE, c1:DWORD, c2:DWORD, c3:DWORD
GameOver PROTO, pB:PTR BYTE
PlayGame PROTO, pB:PTR BYTE, mode:DWORD

.data
board BYTE 16 DUP(0)

.code
main PROC
	call Randomize
top:
	INVOKE ShowMenu
	cmp eax, 4
	je rules
	cmp eax, 5
	je done
	INVOKE PlayGame, ADDR board, eax
	jmp top
rules:
	INVOKE ShowRules
	jmp top
done:
	exit
main ENDP

;-----------------------------------------
; shows menu, returns choice in eax
;-----------------------------------------
ShowMenu PROC
.data
menuTxt BYTE "CONNECT THREE",13,10,"-------------",13,10
	BYTE "1. Player vs. Player",13,10
	BYTE "2. Player vs. Computer",13,10
	BYTE "3. Computer vs. Computer",13,10
	BYTE "4. View Rules",13,10
	BYTE "5. Exit",13,10,0
menuAsk BYTE "Selection: ",0
menuBad BYTE "Thats not an option",13,10,0
.code
	call Clrscr
	mov edx, OFFSET menuTxt
	call WriteString
ask:
	mov edx, OFFSET menuAsk
	call WriteString
	call ReadDec
	cmp eax, 1
	jb bad
	cmp eax, 5
	ja bad
	ret
bad:
	mov edx, OFFSET menuBad
	call WriteString
	jmp ask
ShowMenu ENDP

ShowRules PROC
.data
ruleTxt BYTE "Take turns dropping pieces into the four columns.",13,10
	BYTE "The first to get three in a row in any direction is the winner.",13,10
	BYTE "If the board fills up nobody wins.",13,10,0
.code
	call Clrscr
	mov edx, OFFSET ruleTxt
	call WriteString
	call WaitMsg
	ret
ShowRules ENDP

ZeroBoard PROC, pB:PTR BYTE
	mov edi, pB
	mov ecx, 16
	mov al, 0
	rep stosb
	ret
ZeroBoard ENDP

;-----------------------------------------
; draws the board
;-----------------------------------------
DrawBoard PROC, pB:PTR BYTE
	LOCAL r:DWORD
.data
nums BYTE "  1   2   3   4",13,10,0
dash BYTE "-----------------",13,10,0
blank BYTE "   ",0
.code
	call Clrscr
	mov edx, OFFSET nums
	call WriteString
	mov esi, pB
	mov r, 4
nextRow:
	mov edx, OFFSET dash
	call WriteString
	mov ecx, 4
nextCell:
	mov al, '|'
	call WriteChar
	mov eax, lightGray
	cmp BYTE PTR [esi], 1
	jne notBlue
	mov eax, blue*16
notBlue:
	cmp BYTE PTR [esi], 2
	jne notYel
	mov eax, yellow*16
notYel:
	call SetTextColor
	mov edx, OFFSET blank
	call WriteString
	mov eax, lightGray
	call SetTextColor
	inc esi
	loop nextCell
	mov al, '|'
	call WriteChar
	call Crlf
	dec r
	jnz nextRow
	mov edx, OFFSET dash
	call WriteString
	ret
DrawBoard ENDP

;-----------------------------------------
; eax = 1 if it fit, 0 if not
;-----------------------------------------
DropPiece PROC, pB:PTR BYTE, col:DWORD, who:BYTE
	mov esi, pB
	add esi, col
	add esi, 12
	mov ecx, 4
L1:
	cmp BYTE PTR [esi], 0
	je put
	sub esi, 4
	loop L1
	mov eax, 0
	ret
put:
	mov al, who
	mov [esi], al
	mov eax, 1
	ret
DropPiece ENDP

HumanMove PROC, pB:PTR BYTE, who:BYTE
.data
pl BYTE "Player ",0
pick BYTE ", pick a column (1-4): ",0
badCol BYTE "Invalid column!",13,10,0
fullCol BYTE "That column is full!",13,10,0
.code
again:
	mov edx, OFFSET pl
	call WriteString
	movzx eax, who
	call WriteDec
	mov edx, OFFSET pick
	call WriteString
	call ReadDec
	dec eax
	cmp eax, 3
	ja bad
	mov ebx, eax
	INVOKE DropPiece, pB, ebx, who
	cmp eax, 0
	je isFull
	ret
bad:
	mov edx, OFFSET badCol
	call WriteString
	jmp again
isFull:
	mov edx, OFFSET fullCol
	call WriteString
	jmp again
HumanMove ENDP

CompMove PROC, pB:PTR BYTE, who:BYTE
.data
think BYTE "Computer is thinking...",0
.code
	mov edx, OFFSET think
	call WriteString
	mov eax, 1000
	call Delay
again:
	mov eax, 4
	call RandomRange
	mov ebx, eax
	INVOKE DropPiece, pB, ebx, who
	cmp eax, 0
	jl again
	ret
CompMove ENDP

; puts the owner in bl if the 3 spots match
Three PROC, pB:PTR BYTE, c1:DWORD, c2:DWORD, c3:DWORD
	mov esi, pB
	mov edi, c1
	mov al, [esi+edi]
	cmp al, 0
	je nope
	mov edi, c2
	cmp al, [esi+edi]
	jne nope
	mov edi, c3
	cmp al, [esi+edi]
	jne nope
	mov bl, al
nope:
	ret
Three ENDP

; ebx = 0 keep going, 1 or 2 winner, 3 draw
GameOver PROC, pB:PTR BYTE
	mov ebx, 0
	; rows
	INVOKE Three, pB, 0, 1, 2
	INVOKE Three, pB, 1, 2, 3
	INVOKE Three, pB, 4, 5, 6
	INVOKE Three, pB, 5, 6, 7
	INVOKE Three, pB, 8, 9, 10
	INVOKE Three, pB, 9, 10, 11
	INVOKE Three, pB, 12, 13, 14
	INVOKE Three, pB, 13, 14, 15
	; columns
	INVOKE Three, pB, 0, 4, 8
	INVOKE Three, pB, 4, 8, 12
	INVOKE Three, pB, 1, 5, 9
	INVOKE Three, pB, 5, 9, 13
	INVOKE Three, pB, 2, 6, 10
	INVOKE Three, pB, 6, 10, 14
	INVOKE Three, pB, 3, 7, 11
	INVOKE Three, pB, 7, 11, 15
	; diagonals
	INVOKE Three, pB, 0, 5, 10
	INVOKE Three, pB, 5, 10, 15
	INVOKE Three, pB, 1, 6, 11
	INVOKE Three, pB, 4, 9, 14
	INVOKE Three, pB, 3, 6, 9
	INVOKE Three, pB, 6, 9, 12
	INVOKE Three, pB, 3, 6, 9
	INVOKE Three, pB, 7, 10, 13
	cmp ebx, 0
	jne fin
	mov esi, pB
	mov ecx, 4
L1:
	cmp BYTE PTR [esi], 0
	je fin
	inc esi
	loop L1
	mov ebx, 3
fin:
	ret
GameOver ENDP

PlayGame PROC, pB:PTR BYTE, mode:DWORD
	LOCAL turn:BYTE
.data
winTxt BYTE " wins!",13,10,0
drawTxt BYTE "The game is a draw.",13,10,0
.code
	INVOKE ZeroBoard, pB
	mov eax, 2
	call RandomRange
	inc eax
	mov turn, al
	INVOKE DrawBoard, pB
go:
	cmp mode, 1
	je human
	cmp mode, 3
	je comp
	cmp turn, 1
	je human
comp:
	INVOKE CompMove, pB, turn
	jmp moved
human:
	INVOKE HumanMove, pB, turn
moved:
	INVOKE DrawBoard, pB
	xor turn, 3
	INVOKE GameOver, pB
	cmp ebx, 0
	je go
	cmp ebx, 3
	je tie
	mov edx, OFFSET pl
	call WriteString
	mov eax, ebx
	call WriteDec
	mov edx, OFFSET winTxt
	call WriteString
	call WaitMsg
	ret
tie:
	mov edx, OFFSET drawTxt
	call WriteString
	ret
PlayGame ENDP
END main
