TITLE connect3 (main.asm)
; Description: Connect three game for the final. Three modes.

INCLUDE Irvine32.inc

loading PROTO
getNames PROTO, gameType:BYTE
runGame PROTO, gameType:BYTE
printBoard PROTO, brd:PTR BYTE
addPiece PROTO, brd:PTR BYTE, column:DWORD, piece:BYTE
findWin PROTO, brd:PTR BYTE, piece:BYTE
resetBoard PROTO, brd:PTR BYTE

.data
logo BYTE "  ___ ___  _  _ _  _ ___ ___ _____   ____",0dh,0ah
     BYTE " / __/ _ \| \| | \| | __/ __|_   _| |__ /",0dh,0ah
     BYTE "| (_| (_) | .` | .` | _| (__  | |    |_ \",0dh,0ah
     BYTE " \___\___/|_|\_|_|\_|___\___| |_|   |___/",0dh,0ah,0dh,0ah,0
opts BYTE "   A) Player vs. Player",0dh,0ah
     BYTE "   B) Player vs. Computer",0dh,0ah
     BYTE "   C) Computer vs. Computer",0dh,0ah
     BYTE "   R) Rules",0dh,0ah
     BYTE "   Q) Quit",0dh,0ah,0dh,0ah,"Enter a letter: ",0
howTo BYTE "Players take turns dropping pieces in the columns. Whoever gets three",0dh,0ah
     BYTE "touching in a row, column or diagonal first is the winner.",0dh,0ah,0
loadMsg BYTE "Loading ",0
huh BYTE "Invalid choice.",0
askName1 BYTE "Player 1 (X), what is your name? ",0
askName2 BYTE "Player 2 (O), what is your name? ",0
bot1 BYTE "BlueBot",0
bot2 BYTE "YellowBot",0
name1 BYTE 21 DUP(0)
name2 BYTE 21 DUP(0)
yourGo BYTE "'s turn. Column? ",0
botGo BYTE " is choosing",0
rangeMsg BYTE "Columns go from 1 to 4!",0dh,0ah,0
fullMsg BYTE "That column is full!",0dh,0ah,0
wonMsg BYTE " has won the game!!",0dh,0ah,0
catMsg BYTE "Cat's game, nobody wins.",0dh,0ah,0
againMsg BYTE "Play again? (Y/N): ",0
divider BYTE " -----------------",0dh,0ah,0
numbers BYTE "   1   2   3   4",0dh,0ah,0
wall BYTE " | ",0
entry BYTE 16 DUP(0)
board BYTE 16 DUP(' ')
combos BYTE 0,1,2,   1,2,3,   4,5,6,    5,6,7
       BYTE 8,9,10,  9,10,11, 12,13,14, 13,14,15
       BYTE 0,4,8,   4,8,12,  1,5,9,    5,9,13
       BYTE 2,6,10,  6,10,14, 3,7,11,   7,11,15
       BYTE 0,5,10,  5,10,15, 1,6,11,   4,9,14
       BYTE 3,6,9,   6,9,12,  2,5,8
NUMCOMBOS = ($ - combos) / 3

.code
main PROC
	call Randomize
	INVOKE loading
menuTop:
	call Clrscr
	mov eax, lightCyan
	call SetTextColor
	mov edx, OFFSET logo
	call WriteString
	mov eax, white
	call SetTextColor
	mov edx, OFFSET opts
	call WriteString
	mov edx, OFFSET entry
	mov ecx, 15
	call ReadString
	mov bl, entry
	and bl, 11011111b		;upper case
	cmp bl, 'Q'
	je theEnd
	cmp bl, 'R'
	je showRules
	cmp bl, 'A'
	jb invalid
	cmp bl, 'C'
	ja invalid
	INVOKE getNames, bl
	INVOKE resetBoard, ADDR board
	INVOKE runGame, bl
	jmp menuTop
showRules:
	call Clrscr
	mov edx, OFFSET howTo
	call WriteString
	call WaitMsg
	jmp menuTop
invalid:
	mov edx, OFFSET huh
	call WriteString
	mov eax, 800
	call Delay
	jmp menuTop
theEnd:
	exit
main ENDP

;fake loading bar because it looks cool
loading PROC
	mov edx, OFFSET loadMsg
	call WriteString
	mov ecx, 30
L1:	mov al, 178
	call WriteChar
	mov eax, 60
	call Delay
	loop L1
	ret
loading ENDP

;asks the humans for their names
getNames PROC, gameType:BYTE
	INVOKE Str_copy, ADDR bot1, ADDR name1
	INVOKE Str_copy, ADDR bot2, ADDR name2
	cmp gameType, 'C'
	je gotThem
	mov ecx, 20
	mov edx, OFFSET askName1
	call WriteString
	mov edx, OFFSET name1
	call ReadString
	cmp gameType, 'B'
	je gotThem
	mov edx, OFFSET askName2
	call WriteString
	mov edx, OFFSET name2
	call ReadString
gotThem:
	ret
getNames ENDP

;fills the board with spaces
resetBoard PROC, brd:PTR BYTE
	mov edi, brd
	mov ecx, 16
L1:	mov BYTE PTR [edi], ' '
	inc edi
	loop L1
	ret
resetBoard ENDP

;main game loop
runGame PROC, gameType:BYTE
	LOCAL piece:BYTE, who:DWORD
newRound:
	mov piece, 'X'
	mov eax, 2
	call RandomRange
	cmp eax, 0
	je eachTurn
	mov piece, 'O'
eachTurn:
	INVOKE printBoard, ADDR board
	mov who, OFFSET name1
	cmp piece, 'X'
	je named
	mov who, OFFSET name2
	cmp gameType, 'B'
	je botTurn
named:
	cmp gameType, 'C'
	je botTurn
humanTurn:
	mov edx, who
	call WriteString
	mov edx, OFFSET yourGo
	call WriteString
	call ReadInt
	cmp eax, 1
	jl outOfRange
	cmp eax, 4
	jg outOfRange
	dec eax
	mov ebx, eax
	INVOKE addPiece, ADDR board, ebx, piece
	cmp eax, 0
	jne moved
	mov edx, OFFSET fullMsg
	call WriteString
	mov eax, 1000
	call Delay
	jmp moved
outOfRange:
	mov edx, OFFSET rangeMsg
	call WriteString
	jmp humanTurn
botTurn:
	mov edx, who
	call WriteString
	mov edx, OFFSET botGo
	call WriteString
	mov ecx, 3
dots:
	mov eax, 333
	call Delay
	mov al, '.'
	call WriteChar
	loop dots
botPick:
	mov eax, 4
	call RandomRange
	mov ebx, eax
	INVOKE addPiece, ADDR board, ebx, piece
	cmp eax, 0
	je botPick
moved:
	INVOKE findWin, ADDR board, piece
	cmp eax, 1
	je somebodyWon
	xor piece, 'X' XOR 'O'
	mov edi, OFFSET board		;any spaces left?
	mov ecx, 16
	mov al, ' '
	repne scasb
	je eachTurn
	INVOKE printBoard, ADDR board
	mov edx, OFFSET catMsg
	call WriteString
	jmp askAgain
somebodyWon:
	INVOKE printBoard, ADDR board
	mov edx, who
	call WriteString
	mov edx, OFFSET wonMsg
	call WriteString
askAgain:
	mov edx, OFFSET againMsg
	call WriteString
	mov edx, OFFSET entry
	mov ecx, 15
	call ReadString
	and entry, 11011111b
	cmp entry, 'Y'
	je newRound
	cmp entry, 'N'
	jne askAgain
	ret
runGame ENDP

;puts piece in lowest spot. eax = 0 if there wasnt one
addPiece PROC, brd:PTR BYTE, column:DWORD, piece:BYTE
	mov esi, brd
	add esi, column
	add esi, 12
	mov ecx, 4
L1:	cmp BYTE PTR [esi], ' '
	je found
	sub esi, 4
	loop L1
	mov eax, 0
	ret
found:
	mov al, piece
	mov [esi], al
	mov eax, 1
	ret
addPiece ENDP

;goes through every winning combination
findWin PROC, brd:PTR BYTE, piece:BYTE
	mov esi, brd
	mov edi, OFFSET combos
	mov ecx, NUMCOMBOS
	mov dl, piece
L1:	movzx eax, BYTE PTR [edi]
	cmp [esi+eax], dl
	jne skip
	movzx eax, BYTE PTR [edi+1]
	cmp [esi+eax], dl
	jne skip
	movzx eax, BYTE PTR [edi+2]
	cmp [esi+eax], dl
	jne skip
	mov eax, 1
	ret
skip:
	add edi, 3
	loop L1
	mov eax, 0
	ret
findWin ENDP

printBoard PROC, brd:PTR BYTE
	call Clrscr
	mov esi, brd
	mov ebx, 4
rowLoop:
	mov edx, OFFSET divider
	call WriteString
	mov edx, OFFSET wall
	call WriteString
	mov ecx, 4
colLoop:
	mov eax, lightBlue
	cmp BYTE PTR [esi], 'O'
	jne colorIt
	mov eax, yellow
colorIt:
	call SetTextColor
	lodsb
	call WriteChar
	mov eax, white
	call SetTextColor
	call WriteString
	loop colLoop
	call Crlf
	dec ebx
	jnz rowLoop
	mov edx, OFFSET divider
	call WriteString
	mov edx, OFFSET numbers
	call WriteString
	call Crlf
	ret
printBoard ENDP
END main
