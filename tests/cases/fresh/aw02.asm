; connect3 - "tabletop edition"
; each column is a little stack: a height byte followed by four slots
INCLUDE Irvine32.inc

PILE STRUCT
  used  BYTE ?
  slot  BYTE 4 DUP(?)
PILE ENDS

say      PROTO, x:BYTE, y:BYTE, txt:PTR BYTE
chip     PROTO, side:BYTE
table    PROTO, piles:PTR PILE
peek     PROTO, piles:PTR PILE, x:SDWORD, y:SDWORD
connects PROTO, piles:PTR PILE, x:DWORD, side:BYTE
advise   PROTO, piles:PTR PILE, side:BYTE, wits:BYTE
aim      PROTO, piles:PTR PILE, side:BYTE
toss     PROTO
spinner  PROTO
duel     PROTO, bots:BYTE, wits:BYTE
chart    PROTO, hist:PTR BYTE

.const
tMenu  BYTE "~ connect three, tabletop edition ~",13,10,13,10
       BYTE "    [P] Player vs Player",13,10
       BYTE "    [C] Player vs Computer",13,10
       BYTE "    [W] Watch Computer vs Computer",13,10
       BYTE "    [R] Rules",13,10
       BYTE "    [S] Stats",13,10
       BYTE "    [X] Exit",13,10,0
tNope  BYTE "press one of the letters in brackets",0
tLevel BYTE "How good should the computer be?  [E]asy  [M]edium  [H]ard",0
tRules BYTE "Take turns dropping chips into the 4x4 rack. Three in a row wins,",13,10
       BYTE "  horizontally, vertically or diagonally. A full rack is a draw.",13,10
       BYTE "  A coin decides who begins.",0
tKey   BYTE "(any key)",0
tFlip  BYTE "Flipping the coin",0
tFaces BYTE "( H )",0," (|) ",0,"( T )",0," (|) ",0
tHeads BYTE "Heads - Player 1 goes first",0
tTails BYTE "Tails - Player 2 goes first",0
tWho   BYTE "To move: Player ",0
tHelp  BYTE "A/D or arrows move, ENTER drops, H for a hint",0
tSure  BYTE "Drop it here? (y/n)",0
tFull  BYTE "That column is full.",0
tHint  BYTE "Hint: try column ",0
tThink BYTE "computer is thinking ",0
tSpin  BYTE "|/-\"
tNums  BYTE " 1    2    3    4",0
tFoot  BYTE 200,4 DUP(205),202,4 DUP(205),202,4 DUP(205),202,4 DUP(205),188,0
tWon   BYTE "The match goes to Player ",0
tLevelled BYTE "Rack is full, it's a draw.",0
tBars  BYTE "tied ",0,"won  ",0,"lost ",0
ways   SBYTE 1,0, 0,1, 1,1, 1,-1

.code
;; main - hotkey menu
main PROC
  LOCAL hist[4]:BYTE
  mov DWORD PTR hist, 0
  call Randomize
home:
  call Clrscr
  INVOKE say, 4, 1, ADDR tMenu
key:
  call ReadChar
  or al, 20h
  cmp al, 'p'
  je two
  cmp al, 'c'
  je one
  cmp al, 'w'
  je zero
  cmp al, 'r'
  je rules
  cmp al, 's'
  je stats
  cmp al, 'x'
  je done
  INVOKE say, 4, 10, ADDR tNope
  jmp key
two:
  INVOKE duel, 0, 0
  inc hist[eax]
  jmp home
one:
  call Clrscr
  INVOKE say, 2, 2, ADDR tLevel
lvl:
  call ReadChar
  or al, 20h
  mov bl, 0
  cmp al, 'e'
  je go
  inc bl
  cmp al, 'm'
  je go
  inc bl
  cmp al, 'h'
  jne lvl
go:
  INVOKE duel, 2, bl
  inc hist[eax]
  jmp home
zero:
  INVOKE duel, 3, 1
  jmp home
rules:
  call Clrscr
  INVOKE say, 2, 2, ADDR tRules
  jmp linger
stats:
  INVOKE chart, ADDR hist
linger:
  INVOKE say, 2, 8, ADDR tKey
  call ReadChar
  jmp home
done:
  exit
main ENDP

;; say - text at x,y
say PROC, x:BYTE, y:BYTE, txt:PTR BYTE
  mov dl, x
  mov dh, y
  call Gotoxy
  mov edx, txt
  call WriteString
  ret
say ENDP

;; chart - one bar per outcome for player 1
chart PROC, hist:PTR BYTE
  call Clrscr
  mov esi, hist
  mov edi, OFFSET tBars
  mov bl, 2
nextbar:
  INVOKE say, 2, bl, edi
  movzx eax, BYTE PTR [esi]
  call WriteDec
  mov ecx, eax
  jecxz flat0
  mov al, 254
@@: call WriteChar
  loop @B
flat0:
  inc esi
  add edi, 6
  inc bl
  cmp bl, 5
  jb nextbar
  ret
chart ENDP

;; chip - prints a chip (or a hole) at the cursor
chip PROC, side:BYTE
  mov eax, lightGray
  cmp side, 1
  jb @F
  mov eax, white + blue*16
  je @F
  mov eax, black + yellow*16
@@: call SetTextColor
  mov ax, '  '
  cmp side, 0
  je @F
  mov ax, ')('
@@:
  call WriteChar
  mov al, ah
  call WriteChar
  mov eax, lightGray
  call SetTextColor
  ret
chip ENDP

;; peek - AL = chip at column x, level y; 0 when off the rack
peek PROC, piles:PTR PILE, x:SDWORD, y:SDWORD
  xor eax, eax
  cmp x, 3
  jg off
  cmp x, 0
  jl off
  cmp y, 3
  jg off
  cmp y, 0
  jl off
  imul eax, x, SIZEOF PILE
  add eax, piles
  add eax, y
  movzx eax, BYTE PTR [eax+1]
off:
  ret
peek ENDP

;; table - clears the screen and draws the rack
table PROC, piles:PTR PILE
  call Clrscr
  mov edi, 3
level:
  mov edx, 7
  sub edx, edi
  shl edx, 8
  mov dl, 10
  call Gotoxy
  xor esi, esi
hole:
  mov al, 186
  call WriteChar
  mov al, ' '
  call WriteChar
  INVOKE peek, piles, esi, edi
  INVOKE chip, al
  mov al, ' '
  call WriteChar
  inc esi
  cmp esi, 4
  jb hole
  mov al, 186
  call WriteChar
  dec edi
  jns level
  INVOKE say, 10, 8, ADDR tFoot
  INVOKE say, 11, 9, ADDR tNums
  ret
table ENDP

;; connects - would a chip of this side in column x make three?
;; EAX = 1 yes, 0 no, -1 column is full
connects PROC, piles:PTR PILE, x:DWORD, side:BYTE
  LOCAL y:DWORD, n:DWORD, run:DWORD, halves:DWORD
  imul eax, x, SIZEOF PILE
  add eax, piles
  movzx eax, (PILE PTR [eax]).used
  mov y, eax
  cmp eax, 4
  mov eax, -1
  je back
  mov n, 0
axis:
  mov eax, n
  movsx ecx, ways[eax*2]
  movsx edx, ways[eax*2+1]
  mov run, 1
  mov halves, 2
half:
  mov esi, x
  mov edi, y
walk:
  add esi, ecx
  add edi, edx
  INVOKE peek, piles, esi, edi
  cmp al, side
  jne stop
  inc run
  jmp walk
stop:
  neg ecx
  neg edx
  dec halves
  jnz half
  mov eax, 1
  cmp run, 3
  jae back
  inc n
  cmp n, 4
  jb axis
  xor eax, eax
back:
  ret
connects ENDP

;; advise - EBX = a playable column. wits 1 takes wins, wits 2 also blocks
advise PROC, piles:PTR PILE, side:BYTE, wits:BYTE
look:
  cmp wits, 0
  je guess
  mov ebx, 3
@@: INVOKE connects, piles, ebx, side
  cmp eax, 1
  je got
  dec ebx
  jns @B
  xor side, 3
  dec wits
  jmp look
guess:
  mov eax, 4
  call RandomRange
  mov ebx, eax
  INVOKE connects, piles, ebx, side
  test eax, eax
  js guess
got:
  ret
advise ENDP

;; aim - the human's turn, EBX = confirmed column
aim PROC, piles:PTR PILE, side:BYTE
  LOCAL spot:DWORD
  mov spot, 1
draw:
  and spot, 3
  INVOKE table, piles
  INVOKE say, 10, 0, ADDR tWho
  movzx eax, side
  call WriteDec
  imul edx, spot, 5
  add edx, 020Ch
  call Gotoxy
  INVOKE chip, side
  INVOKE say, 2, 11, ADDR tHelp
poll:
  call ReadChar
  cmp al, 13
  je try
  cmp ah, 4Bh
  je lft
  cmp ah, 4Dh
  je rgt
  or al, 20h
  cmp al, 'a'
  je lft
  cmp al, 'd'
  je rgt
  cmp al, 'h'
  jne poll
  INVOKE advise, piles, side, 2
  INVOKE say, 2, 12, ADDR tHint
  lea eax, [ebx+1]
  call WriteDec
  jmp poll
lft:
  dec spot
  jmp draw
rgt:
  inc spot
  jmp draw
try:
  INVOKE connects, piles, spot, side
  test eax, eax
  jns ask
  INVOKE say, 2, 13, ADDR tFull
  jmp poll
ask:
  INVOKE say, 2, 13, ADDR tSure
@@: call ReadChar
  or al, 20h
  cmp al, 'n'
  je draw
  cmp al, 'y'
  jne @B
  mov ebx, spot
  ret
aim ENDP

;; toss - spins a coin, AL = side that begins
toss PROC
  call Clrscr
  INVOKE say, 8, 2, ADDR tFlip
  mov eax, 2
  call RandomRange
  mov ebx, eax
  lea ecx, [eax*2+13]
  xor esi, esi
flip:
  imul edi, esi, 6
  add edi, OFFSET tFaces
  INVOKE say, 14, 4, edi
  mov eax, 90
  call Delay
  inc esi
  and esi, 3
  loop flip
  mov edi, OFFSET tHeads
  test ebx, ebx
  jz @F
  mov edi, OFFSET tTails
@@: INVOKE say, 4, 6, edi
  mov eax, 1200
  call Delay
  lea eax, [ebx+1]
  ret
toss ENDP

;; spinner - one second of pretend thinking
spinner PROC
  mov ecx, 8
@@: INVOKE say, 2, 11, ADDR tThink
  mov eax, ecx
  and eax, 3
  mov al, tSpin[eax]
  call WriteChar
  mov eax, 125
  call Delay
  loop @B
  ret
spinner ENDP

;; duel - one match. bots has a bit per computer side. EAX = winner or 0
duel PROC, bots:BYTE, wits:BYTE
  LOCAL rack[20]:BYTE, side:BYTE, count:BYTE
  mov ecx, 20
@@: mov rack[ecx-1], 0
  loop @B
  mov count, 0
  INVOKE toss
  mov side, al
ply:
  mov al, side
  test bots, al
  jz human
  INVOKE table, ADDR rack
  INVOKE spinner
  INVOKE advise, ADDR rack, side, wits
  jmp commit
human:
  INVOKE aim, ADDR rack, side
commit:
  INVOKE connects, ADDR rack, ebx, side
  lea esi, rack
  imul ebx, SIZEOF PILE
  add esi, ebx
  inc BYTE PTR [esi]
  movzx ecx, BYTE PTR [esi]
  mov dl, side
  mov [esi+ecx], dl
  cmp eax, 1
  je victory
  xor side, 3
  inc count
  cmp count, 16
  jb ply
  mov side, 0
  INVOKE table, ADDR rack
  INVOKE say, 6, 11, ADDR tLevelled
  jmp rest
victory:
  INVOKE table, ADDR rack
  INVOKE say, 6, 11, ADDR tWon
  movzx eax, side
  call WriteDec
rest:
  INVOKE say, 6, 13, ADDR tKey
  call ReadChar
  movzx eax, side
  ret
duel ENDP
END main
