; Final Project: Connect Three
; No globals except the strings. Board is board[col*4 + row], row 0 = top.
INCLUDE Irvine32.inc

print      PROTO, text:PTR BYTE
getName    PROTO, question:PTR BYTE, buffer:PTR BYTE
flipCoin   PROTO, n1:PTR BYTE, n2:PTR BYTE
drawBoard  PROTO, brd:PTR BYTE
addPiece   PROTO, brd:PTR BYTE, column:DWORD, id:DWORD
scanLines  PROTO, brd:PTR BYTE, id:DWORD, cols:DWORD, rowFrom:DWORD, rowTo:DWORD, gap:DWORD
isWinner   PROTO, brd:PTR BYTE, id:DWORD
playGame   PROTO, kind:DWORD, n1:PTR BYTE, n2:PTR BYTE

.const
sMenu  BYTE "========= MENU =========",13,10,"1.) Player vs. Player",13,10,"2.) Player vs. Computer",13,10
       BYTE "3.) Computer vs. Computer",13,10,"4.) Rules",13,10,"5.) Exit",13,10,"Make a selection: ",0
sRules BYTE "The board has columns 0 to 3. On your turn choose one and your piece drops in.",13,10
       BYTE "Three of your pieces in a row, column or diagonal wins the game.",13,10,0
sName1 BYTE "Name of player 1 (blue): ",0
sName2 BYTE "Name of player 2 (yellow): ",0
sCpu   BYTE "Computer",0
sCpuA  BYTE "Blue Computer",0
sCpuB  BYTE "Yellow Computer",0
sFlip  BYTE "The coin is in the air... ",0
sFirst BYTE " moves first.",13,10,0
sAsk   BYTE ", enter a column (0-3): ",0
sRange BYTE "That column does not exist.",13,10,0
sFull  BYTE "That column has no space left.",13,10,0
sWin   BYTE " won!",13,10,0
sDraw  BYTE "Draw, nobody connected three.",13,10,0
sHead  BYTE 13,10," 0 1 2 3",13,10,0

.code
main PROC
  LOCAL nameA[24]:BYTE, nameB[24]:BYTE
  call Randomize
showMenu:
  call Clrscr
  INVOKE print, ADDR sMenu
  call ReadInt
  cmp eax, 1
  jne not1
  INVOKE getName, ADDR sName1, ADDR nameA
  INVOKE getName, ADDR sName2, ADDR nameB
  INVOKE playGame, 1, ADDR nameA, ADDR nameB
  jmp showMenu
not1:
  cmp eax, 2
  jne not2
  INVOKE getName, ADDR sName1, ADDR nameA
  INVOKE playGame, 2, ADDR nameA, ADDR sCpu
  jmp showMenu
not2:
  cmp eax, 3
  jne not3
  INVOKE playGame, 3, ADDR sCpuA, ADDR sCpuB
  jmp showMenu
not3:
  cmp eax, 4
  jne not4
  call Clrscr
  INVOKE print, ADDR sRules
  call WaitMsg
  jmp showMenu
not4:
  INVOKE ExitProcess, 0
main ENDP

; Receives: address of a string
print PROC, text:PTR BYTE
  mov edx, text
  call WriteString
  ret
print ENDP

; Receives: prompt and a 24 byte buffer
getName PROC, question:PTR BYTE, buffer:PTR BYTE
  INVOKE print, question
  mov edx, buffer
  mov ecx, 23
  call ReadString
  ret
getName ENDP

; Returns: EAX = 1 or 2
flipCoin PROC, n1:PTR BYTE, n2:PTR BYTE
  call Clrscr
  INVOKE print, ADDR sFlip
  mov eax, 2
  call RandomRange
  mov ebx, n1
  inc eax
  cmp eax, 1
  je tell
  mov ebx, n2
tell:
  INVOKE print, ebx
  INVOKE print, ADDR sFirst
  mov ebx, eax
  call WaitMsg
  mov eax, ebx
  ret
flipCoin ENDP

; Runs one match. kind is the menu number.
playGame PROC, kind:DWORD, n1:PTR BYTE, n2:PTR BYTE
  LOCAL board[16]:BYTE, current:DWORD, used:DWORD, curName:DWORD
  lea edi, board
  mov ecx, 16
  mov al, 0
  rep stosb
  mov used, 0
  INVOKE flipCoin, n1, n2
  mov current, eax
  call Clrscr
  INVOKE drawBoard, ADDR board
newTurn:
  mov eax, n1
  cmp current, 1
  je named
  mov eax, n2
named:
  mov curName, eax
  mov eax, kind
  add eax, current
  cmp eax, 4                ; 2+2, 3+1 and 3+2 are the computer
  jae computer
askAgain:
  INVOKE print, curName
  INVOKE print, ADDR sAsk
  call ReadDec
  jc outOfRange
  cmp eax, 3
  ja outOfRange
  mov ebx, eax
  inc used
  INVOKE addPiece, ADDR board, ebx, current
  test eax, eax
  jnz humanDone
  INVOKE print, ADDR sFull
  jmp askAgain
outOfRange:
  INVOKE print, ADDR sRange
  jmp askAgain
humanDone:
  call Clrscr
  jmp afterMove
computer:
  mov eax, 1000
  call Delay
  inc used
pickAgain:
  mov eax, 4
  call RandomRange
  mov ebx, eax
  INVOKE addPiece, ADDR board, ebx, current
  test eax, eax
  jz pickAgain
  cmp kind, 2
  jne afterMove
  call Clrscr
afterMove:
  INVOKE drawBoard, ADDR board
  INVOKE isWinner, ADDR board, current
  test eax, eax
  jnz someoneWon
  xor current, 3
  cmp used, 16
  jb newTurn
  INVOKE print, ADDR sDraw
  jmp over
someoneWon:
  INVOKE print, curName
  INVOKE print, ADDR sWin
over:
  call WaitMsg
  ret
playGame ENDP

; Returns: EAX = 0 if the column was full
addPiece PROC, brd:PTR BYTE, column:DWORD, id:DWORD
  mov esi, column
  shl esi, 2
  add esi, brd
  mov ecx, 4
search:
  cmp BYTE PTR [esi+ecx-1], 0
  je free
  loop search
  xor eax, eax
  ret
free:
  mov eax, id
  mov [esi+ecx-1], al
  ret
addPiece ENDP

; Looks at lines starting in the first cols columns, rows rowFrom..rowTo
; Adds 1 to EDI for each one found
scanLines PROC, brd:PTR BYTE, id:DWORD, cols:DWORD, rowFrom:DWORD, rowTo:DWORD, gap:DWORD
  mov esi, brd
  mov eax, id
  mov edx, gap
  mov ecx, cols
outer:
  mov ebx, rowFrom
inner:
  push esi
  add esi, ebx
  cmp [esi], al
  jne miss
  cmp [esi+edx], al
  jne miss
  cmp [esi+edx*2], al
  jne miss
  inc edi
miss:
  pop esi
  inc ebx
  cmp ebx, rowTo
  jbe inner
  add esi, 4
  loop outer
  ret
scanLines ENDP

; Returns: EAX nonzero if id won
isWinner PROC, brd:PTR BYTE, id:DWORD
  xor edi, edi
  INVOKE scanLines, brd, id, 4, 0, 1, 1
  INVOKE scanLines, brd, id, 2, 0, 3, 4
  INVOKE scanLines, brd, id, 2, 0, 1, 5
  INVOKE scanLines, brd, id, 2, 2, 3, 3
  mov eax, edi
  ret
isWinner ENDP

drawBoard PROC, brd:PTR BYTE
  INVOKE print, ADDR sHead
  mov esi, brd
  mov edi, 4
nextRow:
  xor ebx, ebx
nextCol:
  mov al, '|'
  call WriteChar
  mov al, '_'
  cmp BYTE PTR [esi+ebx*4], 1
  jb emit
  mov eax, lightBlue
  je paint
  mov eax, yellow
paint:
  call SetTextColor
  mov al, '#'
emit:
  call WriteChar
  mov eax, lightGray
  call SetTextColor
  inc ebx
  cmp ebx, 4
  jne nextCol
  mov al, '|'
  call WriteChar
  call Crlf
  inc esi
  dec edi
  jnz nextRow
  ret
drawBoard ENDP
END main
