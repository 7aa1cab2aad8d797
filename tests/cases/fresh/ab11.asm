INCLUDE Irvine32.inc
INCLUDE Macros.inc

; The picture of the board IS the board. B and Y are the pieces,
; the winning ones get changed to lower case so they light up.
PITCH = 19
DOWN1 = 2*PITCH

.data
        BYTE 100 DUP(0)
picture BYTE "| . | . | . | . |",13,10
        BYTE "|---+---+---+---|",13,10
        BYTE "| . | . | . | . |",13,10
        BYTE "|---+---+---+---|",13,10
        BYTE "| . | . | . | . |",13,10
        BYTE "|---+---+---+---|",13,10
        BYTE "| . | . | . | . |",13,10
        BYTE "'---------------'",13,10,0
        BYTE 100 DUP(0)
steps   DWORD 4, DOWN1, DOWN1+4, DOWN1-4
nameB   BYTE 16 DUP(0)
nameY   BYTE 16 DUP(0)
cpuA    BYTE "Computer 1",0
cpuB    BYTE "Computer 2",0
cpuOnly BYTE "Computer",0
choice  BYTE 0
letter  BYTE 0
spot    DWORD 0
remain  DWORD 0

.code
main PROC
   call Randomize
   mov eax, white
   call SetTextColor
Menu:
   call Clrscr
   mWriteLn "  C O N N E C T - 3"
   call Crlf
   mWriteLn "  1: Human vs Human"
   mWriteLn "  2: Human vs Computer"
   mWriteLn "  3: Computer vs Computer"
   mWriteLn "  4: Rules"
   mWriteLn "  5: Exit"
   call Crlf
Again:
   mWrite "  Option: "
   call ReadDec
   cmp eax, 5
   je Finished
   ja Wrong
   cmp eax, 0
   je Wrong
   mov choice, al
   call Clrscr
   cmp al, 4
   je Rules
   call GetNames
   call RunMatch
   call WaitMsg
   jmp Menu
Wrong:
   mWriteLn "  There is no such option."
   jmp Again
Rules:
   mWriteLn "A and D move your piece along the top, SPACE lets it go."
   mWriteLn "It lands on the lowest empty square of that column."
   mWriteLn "Three in a row (across, down, diagonal) wins the game."
   call WaitMsg
   jmp Menu
Finished:
   exit
main ENDP

GetNames PROC
   cmp choice, 3
   jne People
   INVOKE Str_copy, ADDR cpuA, ADDR nameB
   INVOKE Str_copy, ADDR cpuB, ADDR nameY
   ret
People:
   mWrite "Name of player 1 (blue): "
   mReadString nameB
   cmp nameB, 0
   je People
   INVOKE Str_copy, ADDR cpuOnly, ADDR nameY
   cmp choice, 2
   je Named
Second:
   mWrite "Name of player 2 (yellow): "
   mReadString nameY
   cmp nameY, 0
   je Second
Named:
   ret
GetNames ENDP

RunMatch PROC
   mov esi, 2
ResetRow:
   mov picture[esi], '.'
   mov picture[esi+4], '.'
   mov picture[esi+8], '.'
   mov picture[esi+12], '.'
   add esi, DOWN1
   cmp esi, 4*DOWN1
   jb ResetRow
   mov remain, 16
   mov spot, 6
   mov letter, 'B'
   mov eax, 2
   call RandomRange
   cmp eax, 0
   je Redraw
Other:
   xor letter, 'B' XOR 'Y'
Redraw:
   call Show
   call SayName
   cmp choice, 3
   je Machine
   cmp choice, 1
   je Person
   cmp letter, 'Y'
   je Machine
Person:
   mWriteLn ", your go.  [A] left  [D] right  [SPACE] drop"
GetKey:
   call ReadChar
   mov esi, spot
   cmp al, ' '
   je TryDrop
   or al, 20h
   cmp al, 'a'
   jne NotLeft
   cmp esi, 2
   je GetKey
   sub spot, 4
   jmp Redraw
NotLeft:
   cmp al, 'd'
   jne GetKey
   cmp esi, 14
   je GetKey
   add spot, 4
   jmp Redraw
TryDrop:
   cmp picture[esi], '.'
   je Lower
   mWriteLn "It won't fit, try a different column."
   jmp GetKey
Machine:
   mWriteLn " is thinking"
   mov eax, 1000
   call Delay
Guess:
   mov eax, 4
   call RandomRange
   lea esi, [eax*4+2]
   cmp picture[esi], '.'
   jne Guess
Lower:
   cmp picture[esi+DOWN1], '.'
   jne Settle
   add esi, DOWN1
   jmp Lower
Settle:
   mov al, letter
   mov picture[esi], al
   call MarkWin
   cmp ebx, 0
   jne Victory
   dec remain
   jnz Other
   mov spot, 0
   call Show
   mWriteLn "Nobody connected three. Draw!"
   ret
Victory:
   mov spot, 0
   call Show
   call SayName
   mWriteLn " wins this one!"
   ret
RunMatch ENDP

SayName PROC
   mov edx, OFFSET nameB
   cmp letter, 'B'
   je @F
   mov edx, OFFSET nameY
@@:
   call WriteString
   ret
SayName ENDP

; al = letter to look for, ebx = 0 if there is no line
MarkWin PROC
   mov esi, OFFSET picture
NextChar:
   cmp [esi], al
   jne Advance
   mov ecx, 4
NextStep:
   mov ebx, steps[ecx*4-4]
   cmp [esi+ebx], al
   jne NoGood
   cmp [esi+ebx*2], al
   jne NoGood
   or al, 20h
   mov [esi], al
   mov [esi+ebx], al
   mov [esi+ebx*2], al
   ret
NoGood:
   loop NextStep
Advance:
   inc esi
   cmp BYTE PTR [esi], 0
   jne NextChar
   mov ebx, 0
   ret
MarkWin ENDP

Show PROC
   call Clrscr
   cmp spot, 0
   je NoHover
   mov edx, spot
   call Gotoxy
   mov al, letter
   call PutOne
NoHover:
   call Crlf
   mov esi, OFFSET picture
More:
   lodsb
   cmp al, 0
   je Shown
   call PutOne
   jmp More
Shown:
   call Crlf
   ret
Show ENDP

PutOne PROC
   mov bl, al
   mov eax, lightBlue
   cmp bl, 'B'
   je Piece
   mov eax, yellow
   cmp bl, 'Y'
   je Piece
   mov eax, lightBlue + 16*lightGray
   cmp bl, 'b'
   je Piece
   mov eax, yellow + 16*lightGray
   cmp bl, 'y'
   je Piece
   mov al, bl
   call WriteChar
   ret
Piece:
   call SetTextColor
   mov al, 'O'
   call WriteChar
   mov eax, white
   call SetTextColor
   ret
PutOne ENDP
END main
