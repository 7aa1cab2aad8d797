; Term project: Connect 4
; 2 players, shows how many moves it took to win

INCLUDE Irvine32.inc
INCLUDE Macros.inc

.data
board DWORD 7 DUP(0)
rowSize = ($ - board)
      DWORD 35 DUP(0)
moveNo DWORD 0
who DWORD 1
nameA BYTE 16 DUP(0)
nameB BYTE 16 DUP(0)
disc BYTE 219,219,0
hole BYTE "..",0

.code
main PROC
	mov eax, lightGreen
	call SetTextColor
	mGotoxy 22,4
	mWrite "*******************************"
	mGotoxy 22,5
	mWrite "*    WELCOME TO CONNECT 4     *"
	mGotoxy 22,6
	mWrite "*******************************"
	mov eax, white
	call SetTextColor
	mGotoxy 10,9
	mWrite "Take turns picking a column. Get 4 of your color in a row to win."
	mGotoxy 10,12
	mWrite "Red player name: "
	mReadString nameA
	mGotoxy 10,13
	mWrite "Green player name: "
	mReadString nameB
	mGotoxy 10,15
	mWrite "Loading"
	mov ecx, 5
dots:
	mov al, '.'
	call WriteChar
	mov eax, 250
	call Delay
	loop dots

	call ShowBoard
gameLoop:
	inc moveNo
	mWrite "Move "
	mov eax, moveNo
	call WriteDec
	mWrite " - "
	call ShowName
	mWrite " pick a column: "
	call ReadInt
	cmp eax, 1
	jl outOfRange
	cmp eax, 7
	jg outOfRange
	dec eax
	shl eax, 2
	mov edi, eax
	cmp board[edi], 0
	je fallDown
	mWriteLn "Column is full, pick a different one"
	dec moveNo
	jmp gameLoop
outOfRange:
	mWriteLn "There is no such column"
	jmp gameLoop

fallDown:
	mov eax, who
	mov board[edi], eax
	call ShowBoard
	cmp edi, 5*rowSize
	jge landed
	cmp board[edi+rowSize], 0
	jne landed
	mov eax, 80
	call Delay
	mov board[edi], 0
	add edi, rowSize
	jmp fallDown

landed:
	call Horizontal
	call Vertical
	call DiagDown
	call DiagUp
	; odd moves are red and even moves are green
	mov who, 1
	test moveNo, 1
	jz gameLoop
	mov who, 2
	jmp gameLoop
main ENDP

ShowName PROC
	cmp who, 1
	jne second
	mWriteString nameA
	mWrite " (red)"
	ret
second:
	mWriteString nameB
	mWrite " (green)"
	ret
ShowName ENDP

Winner PROC
	call Crlf
	call ShowName
	mWrite " WINS after "
	mov eax, moveNo
	call WriteDec
	mWriteLn " moves!"
	call WaitMsg
	exit
Winner ENDP

ShowBoard PROC
	pushad
	call Clrscr
	mWriteLn "    1    2    3    4    5    6    7"
	call Crlf
	mov esi, 0
	mov ecx, 6
rows:
	push ecx
	mov ecx, 7
	mov al, ' '
	call WriteChar
cols:
	call OneCell
	add esi, 4
	loop cols
	mWriteLn " |"
	call Crlf
	pop ecx
	loop rows
	mWriteLn "  ===================================="
	popad
	ret
ShowBoard ENDP

OneCell PROC
	mWrite " | "
	mov edx, OFFSET disc
	mov eax, lightRed
	cmp board[esi], 1
	je drawIt
	mov eax, lightGreen
	cmp board[esi], 2
	je drawIt
	mov eax, gray
	mov edx, OFFSET hole
drawIt:
	call SetTextColor
	call WriteString
	mov eax, white
	call SetTextColor
	ret
OneCell ENDP

Horizontal PROC
	mov eax, who
	mov ecx, 5		; start on the bottom row
hRow:
	imul esi, ecx, rowSize
	mov ebx, 0
hCol:
	cmp board[esi], eax
	jne hNext
	cmp board[esi+4], eax
	jne hNext
	cmp board[esi+8], eax
	jne hNext
	cmp board[esi+12], eax
	jne hNext
	call Winner
hNext:
	add esi, 4
	inc ebx
	cmp ebx, 4
	jl hCol
	loop hRow
	ret
Horizontal ENDP

Vertical PROC
	mov eax, who
	mov esi, 0
	mov ecx, 21
vTop:
	cmp board[esi], eax
	jne vNext
	cmp board[esi+28], eax
	jne vNext
	cmp board[esi+56], eax
	jne vNext
	cmp board[esi+84], eax
	jne vNext
	call Winner
vNext:
	add esi, 4
	loop vTop
	ret
Vertical ENDP

DiagDown PROC
	mov eax, who
	mov esi, 0
	mov ecx, 3
dRow:
	mov ebx, 0
dCol:
	cmp board[esi], eax
	jne dNext
	cmp board[esi+32], eax
	jne dNext
	cmp board[esi+64], eax
	jne dNext
	cmp board[esi+96], eax
	jne dNext
	call Winner
dNext:
	add esi, 4
	inc ebx
	cmp ebx, 4
	jl dCol
	add esi, 12
	loop dRow
	ret
DiagDown ENDP

DiagUp PROC
	mov eax, who
	mov esi, 12
	mov ecx, 3
uRow:
	mov ebx, 0
uCol:
	cmp board[esi], eax
	jne uNext
	cmp board[esi+24], eax
	jne uNext
	cmp board[esi+48], eax
	jne uNext
	cmp board[esi+72], eax
	jne uNext
	call Winner
uNext:
	add esi, 4
	inc ebx
	cmp ebx, 4
	jl uCol
	add esi, 12
	loop uRow
	ret
DiagUp ENDP
END main
