; Assembly Language final - Connect 4 with high score file
INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
board   BYTE 42 DUP('-')
spare   BYTE 30 DUP(0)
token   BYTE 'R'
turns   DWORD 0
fname   BYTE "scores.txt",0
entry   BYTE "Last winner: ?",13,10
hFile  DWORD ?
.code
main PROC
	call Splash
NewGame:
	mov edi, OFFSET board
	mov ecx, 42
	mov al, '-'
	cld
	rep stosb
	mov token, 'R'
	call ShowBoard
Ask:
	.IF token == 'R'
		mWrite "RED player, "
	.ELSE
		mWrite "BLUE player, "
	.ENDIF
	mWrite "enter column 1-7: "
	call ReadInt
	cmp eax, 1
	jl Wrong
	cmp eax, 7
	jg Wrong
	add eax, 34
Climb:
	cmp board[eax], '-'
	je Place
	sub eax, 7
	jns Climb
Wrong:
	mWriteLn "You cannot play there!"
	jmp Ask
Place:
	mov bl, token
	mov board[eax], bl
	inc turns
	call ShowBoard
	call CheckWin
	cmp eax, 1
	je Won
	cmp turns, 42
	je Tied
	xor token, 10h
	jmp Ask
Won:
	.IF token == 'R'
		mWriteLn "RED wins the game!"
	.ELSE
		mWriteLn "BLUE wins the game!"
	.ENDIF
	call SaveScore
	jmp Again
Tied:
	mWriteLn "Tie game!"
Again:
	mWrite "Play again (y/n)? "
	call ReadChar
	cmp al, 'y'
	je NewGame
	exit
main ENDP

Splash PROC
	mWriteLn "  W E L C O M E   T O   C O N N E C T   4"
	mWrite "  Loading "
	mov ecx, 20
L1:	mov al, 219
	call WriteChar
	mov eax, 100
	call Delay
	loop L1
	call Crlf
	call WaitMsg
	ret
Splash ENDP

SaveScore PROC
	mov al, token
	mov entry[13], al
	mov edx, OFFSET fname
	call CreateOutputFile
	mov hFile, eax
	mov edx, OFFSET entry
	mov ecx, LENGTHOF entry
	call WriteToFile
	mov eax, hFile
	call CloseFile
	ret
SaveScore ENDP

ShowBoard PROC
	call Clrscr
	mWriteLn "  1   2   3   4   5   6   7"
	mov esi, 0
L1:	mov ecx, 7
L2:	mWrite "| "
	mov al, board[esi]
	call WriteChar
	mWrite " "
	inc esi
	loop L2
	mWriteLn "|"
	cmp esi, 42
	jb L1
	ret
ShowBoard ENDP

mFour MACRO s
	LOCAL no
	cmp board[esi+s], bl
	jne no
	cmp board[esi+2*s], bl
	jne no
	cmp board[esi+3*s], bl
	je Yes
no:
ENDM

CheckWin PROC
	mov bl, token
	mov esi, 0
	mov edx, 0
Cell:
	.IF board[esi] == bl
		.IF edx < 3
			mFour 1
		.ENDIF
		.IF edx <= 3
			mFour 8
		.ENDIF
		.IF edx >= 3
			mFour 6
		.ENDIF
		mFour 7
	.ENDIF
	inc edx
	.IF edx == 7
		mov edx, 0
	.ENDIF
	inc esi
	cmp esi, 42
	jb Cell
	mov eax, 0
	ret
Yes:
	mov eax, 1
	ret
CheckWin ENDP
END main
