TITLE BigFour (BigFour.asm)
; Description: Connect Four with jumbo pieces and a running score
INCLUDE Irvine32.inc

.data
welcomeMsg BYTE "JUMBO CONNECT FOUR",0dh,0ah
           BYTE "Player 1 has the round pieces, Player 2 has the crosses.",0dh,0ah
           BYTE "Make a line of four in any direction.",0dh,0ah,0dh,0ah,0
startMsg   BYTE "Who goes first this game? (1/2, or 0 to stop): ",0
topHalf    BYTE "     /\  \/ "
lowHalf    BYTE "     \/  /\ "
divider    BYTE "+----+----+----+----+----+----+----+",0dh,0ah,0
numbers    BYTE "  1    2    3    4    5    6    7",0dh,0ah,0
turnMsg    BYTE "Player ",0
openMsg    BYTE " - open columns ",0
badMsg     BYTE "That is not an open column!",0dh,0ah,0
boxTitle   BYTE "Game over",0
p1WinMsg   BYTE "Player 1 is the winner!",0
p2WinMsg   BYTE "Player 2 is the winner!",0
tieMsg     BYTE "It's a tie!",0
trophy     BYTE "   \_____/",0dh,0ah,"    \___/",0dh,0ah,"     _I_",0dh,0ah,0
score1     BYTE "SCOREBOARD   P1: ",0
score2     BYTE "   P2: ",0
score0     BYTE "   ties: ",0
scores     DWORD 3 DUP(0)
gameBoard  BYTE 42 DUP(0)
current    BYTE ?
moveCount  BYTE ?
lineStart  DWORD ?
lineStep   DWORD ?

.code
main PROC
	mov edx, OFFSET welcomeMsg
	call WriteString
AskStart:
	mov edx, OFFSET startMsg
	call WriteString
	call ReadInt
	cmp eax, 0
	je Quit
	cmp eax, 2
	ja AskStart
	mov current, al
	call RunGame
	call ShowScores
	jmp AskStart
Quit:
	exit
main ENDP

;---------------------------------------------
; Plays one game and reports the result
;---------------------------------------------
RunGame PROC
	mov ecx, 42
	mov moveCount, 0
Clear:
	mov gameBoard[ecx-1], 0
	loop Clear
	call Clrscr
	call ShowBoard
NextMove:
	call TakeTurn
	call Clrscr
	call ShowBoard
	call FindLine
	cmp eax, 0
	jne HaveWinner
	xor current, 3
	inc moveCount
	cmp moveCount, 42
	jne NextMove
	inc scores[0]
	mov edx, OFFSET tieMsg
	jmp PopUp
HaveWinner:
	call Blink
	mov edx, OFFSET trophy
	call WriteString
	cmp current, 2
	je SecondWon
	inc scores[4]
	mov edx, OFFSET p1WinMsg
	jmp PopUp
SecondWon:
	inc scores[8]
	mov edx, OFFSET p1WinMsg
PopUp:
	mov ebx, OFFSET boxTitle
	call MsgBox
	ret
RunGame ENDP

;---------------------------------------------
; Reads a column and stores the piece
;---------------------------------------------
TakeTurn PROC
Again:
	mov edx, OFFSET turnMsg
	call WriteString
	movzx eax, current
	call WriteDec
	mov edx, OFFSET openMsg
	call WriteString
	mov ebx, 0
ListOpen:
	inc ebx
	cmp gameBoard[ebx-1], 0
	jne NotOpen
	mov eax, ebx
	call WriteDec
	mov al, ' '
	call WriteChar
NotOpen:
	cmp ebx, 7
	jl ListOpen
	mov al, '>'
	call WriteChar
	call ReadInt
	dec eax
	cmp eax, 7
	jae Wrong
	cmp gameBoard[eax], 0
	jne Wrong
Sink:
	cmp eax, 35
	jge Rest
	cmp gameBoard[eax+7], 0
	jne Rest
	add eax, 7
	jmp Sink
Rest:
	mov bl, current
	mov gameBoard[eax], bl
	ret
Wrong:
	mov edx, OFFSET badMsg
	call WriteString
	jmp Again
TakeTurn ENDP

;---------------------------------------------
; One text line of a row. ESI = row, EDI = shapes
;---------------------------------------------
HalfRow PROC USES esi
	mov ecx, 7
Piece:
	mov al, '|'
	call WriteChar
	movzx ebx, gameBoard[esi]
	mov edx, [edi+ebx*4]
	lea eax, [ebx*2+10]
	call SetTextColor
Chars:
	mov al, dl
	call WriteChar
	shr edx, 8
	jnz Chars
	mov eax, lightGray
	call SetTextColor
	inc esi
	loop Piece
	mov al, '|'
	call WriteChar
	call Crlf
	ret
HalfRow ENDP

ShowBoard PROC
	pushad
	mov dx, 0
	call Gotoxy
	mov edx, OFFSET numbers
	call WriteString
	mov esi, 0
Rows:
	mov edi, OFFSET topHalf
	call HalfRow
	mov edi, OFFSET lowHalf
	call HalfRow
	mov edx, OFFSET divider
	call WriteString
	add esi, 7
	cmp esi, 42
	jl Rows
	popad
	ret
ShowBoard ENDP

;---------------------------------------------
; Tests row EBX, column EDX along lineStep. ZF set on a match
;---------------------------------------------
TestFour PROC
	imul esi, ebx, 7
	add esi, edx
	mov lineStart, esi
	mov al, current
	mov ecx, 4
Compare:
	cmp gameBoard[esi], al
	jne Tested
	add esi, lineStep
	dec ecx
	jnz Compare
Tested:
	ret
TestFour ENDP

;---------------------------------------------
; EAX = 1 if the current player has four
;---------------------------------------------
FindLine PROC
	mov lineStep, 1
	mov ebx, 0
H1:	mov edx, 0
H2:	call TestFour
	jz Found
	inc edx
	cmp edx, 3
	jle H2
	inc ebx
	cmp ebx, 5
	jle H1

	mov lineStep, 7
	mov ebx, 0
V1:	mov edx, 0
V2:	call TestFour
	jz Found
	inc edx
	cmp edx, 6
	jle V2
	inc ebx
	cmp ebx, 2
	jle V1

	mov lineStep, 8
	mov ebx, 0
D1:	mov edx, 0
D2:	call TestFour
	jz Found
	inc edx
	cmp edx, 3
	jle D2
	inc ebx
	cmp ebx, 2
	jl D1

	mov lineStep, 6
	mov ebx, 0
U1:	mov edx, 3
U2:	call TestFour
	jz Found
	inc edx
	cmp edx, 6
	jl U2
	inc ebx
	cmp ebx, 2
	jle U1

	mov eax, 0
	ret
Found:
	mov eax, 1
	ret
FindLine ENDP

Blink PROC
	mov edi, 6
	mov bl, current
Flash:
	mov esi, lineStart
	mov ecx, 4
Toggle:
	xor gameBoard[esi], bl
	add esi, lineStep
	loop Toggle
	mov eax, 250
	call Delay
	call ShowBoard
	dec edi
	jnz Flash
	ret
Blink ENDP

ShowScores PROC
	call Crlf
	mov edx, OFFSET score1
	call WriteString
	mov eax, scores[4]
	call WriteDec
	mov edx, OFFSET score2
	call WriteString
	mov eax, scores[8]
	call WriteDec
	mov edx, OFFSET score0
	call WriteString
	mov eax, scores[0]
	call WriteDec
	call Crlf
	ret
ShowScores ENDP
END main
