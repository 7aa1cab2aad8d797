; Connect Three. Extra credit: pick your colors, scoreboard
; A square is 0 when empty, +1 for P1 and -1 for P2 so a line just has to add to 3 or -3

INCLUDE Irvine32.inc

.data
sq        SDWORD 16 DUP(0)
sign      SDWORD 1
p1Color   DWORD lightBlue
p2Color   DWORD yellow
p1IsCpu   DWORD 0
p2IsCpu   DWORD 0
tally     DWORD 0,0,0            ; P2 wins, ties, P1 wins
actions   DWORD Versus, Solo, Demo, Rules, Colors, Scores, Goodbye

.code
; prints the string that comes right after the macro name
put MACRO words:VARARG
   LOCAL s
   .data
   s BYTE words,0
   .code
   push edx
   mov edx, OFFSET s
   call WriteString
   pop edx
ENDM

main PROC
   call Randomize
forever:
   call Clrscr
   put "~ Connect Three ~",13,10,13,10
   put "(1) Play against a friend",13,10
   put "(2) Play against the computer",13,10
   put "(3) Computer against computer",13,10
   put "(4) Read the rules",13,10
   put "(5) Change piece colors",13,10
   put "(6) Scoreboard",13,10
   put "(7) Exit",13,10,13,10
   put "What would you like to do? "
   mov bl, '1'
   mov bh, '7'
   call KeyBetween
   call actions[eax*4]
   jmp forever
main ENDP

; keeps reading until the line is one character from bl to bh. eax = distance from bl
KeyBetween PROC
   .data
   line BYTE 64 DUP(?)
   .code
retry:
   mov edx, OFFSET line
   mov ecx, SIZEOF line - 1
   call ReadString
   cmp eax, 1
   jne sorry
   mov al, line
   cmp al, bl
   jb sorry
   cmp al, bh
   ja sorry
   sub al, bl
   ret
sorry:
   put "Sorry, I didn't get that. Try again: "
   jmp retry
KeyBetween ENDP

Versus PROC
   mov p1IsCpu, 0
   mov p2IsCpu, 0
   jmp Round
Versus ENDP

Solo PROC
   mov p1IsCpu, 0
   mov p2IsCpu, 1
   jmp Round
Solo ENDP

Demo PROC
   mov p1IsCpu, 1
   mov p2IsCpu, 1
   jmp Round
Demo ENDP

Goodbye PROC
   put "Thanks for playing :)",13,10
   exit
Goodbye ENDP

Rules PROC
   call Clrscr
   put "The columns are numbered 0 to 3. On your turn you pick one and your piece",13,10
   put "slides to the bottom. Three in a row in any direction takes the round.",13,10
   call WaitMsg
   ret
Rules ENDP

Colors PROC
   .data
   palette DWORD lightBlue, yellow, lightRed, lightGreen
   .code
   call Clrscr
   put "1 blue   2 yellow   3 red   4 green",13,10
   put "Color for P1: "
   mov bx, '41'
   call KeyBetween
   mov eax, palette[eax*4]
   mov p1Color, eax
second:
   put "Color for P2 (has to be different): "
   call KeyBetween
   mov eax, palette[eax*4]
   cmp eax, p1Color
   je second
   mov p2Color, eax
   ret
Colors ENDP

Scores PROC
   call Clrscr
   put "P1 won:  "
   mov eax, tally[8]
   call WriteDec
   put 13,10,"P1 lost: "
   mov eax, tally[0]
   call WriteDec
   put 13,10,"Tied:    "
   mov eax, tally[4]
   call WriteDec
   call Crlf
   call WaitMsg
   ret
Scores ENDP

Tag PROC
   cmp sign, 0
   jl other
   put "P1"
   ret
other:
   put "P2"
   ret
Tag ENDP

Round PROC
   mov ecx, 16
zero:
   mov sq[ecx*4-4], 0
   loop zero
   call Clrscr
   put "Flipping a coin... "
   mov eax, 2
   call RandomRange
   lea eax, [eax*2-1]
   mov sign, eax
   call Tag
   put " goes first!",13,10
   call WaitMsg
   call Picture
turn:
   mov eax, p1IsCpu
   cmp sign, 0
   jg decided
   mov eax, p2IsCpu
decided:
   test eax, eax
   jz askThem
   mov eax, 1000
   call Delay
dice:
   mov eax, 4
   call RandomRange
   cmp sq[eax*4], 0
   jne dice
   jmp gravity
askThem:
   call Tag
   put ", where to? (0-3) "
   mov bl, '0'
   mov bh, '3'
   call KeyBetween
   cmp sq[eax*4], 0
   je gravity
   put "Oops, that column is full.",13,10
   jmp askThem
gravity:
   cmp eax, 12
   jae rest
   cmp sq[eax*4+16], 0
   jne rest
   add eax, 4
   jmp gravity
rest:
   mov ebx, sign
   mov sq[eax*4], ebx
   call Picture
   call Sums
   jz champion
   neg sign
   mov eax, sq[0]            ; product of the top row is 0 while theres room
   imul eax, sq[4]
   imul eax, sq[8]
   imul eax, sq[12]
   test eax, eax
   jz turn
   inc tally[4]
   put "Cat's game, it's a tie!",13,10
   jmp wrapUp
champion:
   mov eax, sign
   inc tally[eax*4+4]
   call Tag
   put " got three in a row and wins!",13,10
wrapUp:
   put "(any key goes back to the menu)"
   call ReadChar
   ret
Round ENDP

; looks at each of the four 3x3 corners like tic tac toe. ZF=1 on a win
Sums PROC
   imul ebx, sign, 3
   mov esi, OFFSET sq
   call Corner
   jz known
   add esi, 4
   call Corner
   jz known
   add esi, 12
   call Corner
   jz known
   add esi, 4
   call Corner
known:
   ret
Sums ENDP

Corner PROC
   mov ecx, 0
straight:
   imul edi, ecx, 16
   mov eax, [esi+edi]
   add eax, [esi+edi+4]
   add eax, [esi+edi+8]
   cmp eax, ebx
   je back
   mov eax, [esi+ecx*4]
   add eax, [esi+ecx*4+16]
   add eax, [esi+ecx*4+32]
   cmp eax, ebx
   je back
   inc ecx
   cmp ecx, 3
   jne straight
   mov eax, [esi]
   add eax, [esi+20]
   add eax, [esi+40]
   cmp eax, ebx
   je back
   mov eax, [esi+8]
   add eax, [esi+20]
   add eax, [esi+32]
   cmp eax, ebx
back:
   ret
Corner ENDP

Picture PROC
   call Clrscr
   mov esi, 0
spot:
   mov edx, esi
   and edx, 3
   imul edx, 5
   add edx, 30
   mov eax, esi
   shr eax, 2
   lea eax, [eax*2+3]
   mov dh, al
   call Gotoxy
   put "("
   cmp sq[esi*4], 0
   je nothingHere
   mov eax, p1Color
   jg tint
   mov eax, p2Color
tint:
   call SetTextColor
   put "@@"
   mov eax, lightGray
   call SetTextColor
   jmp closeIt
nothingHere:
   put "  "
closeIt:
   put ")"
   inc esi
   cmp esi, 16
   jne spot
   mov dx, 011Fh
   call Gotoxy
   put "0    1    2    3"
   mov dx, 0C00h
   call Gotoxy
   ret
Picture ENDP
END main
