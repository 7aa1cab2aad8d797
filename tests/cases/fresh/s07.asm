COMMENT !
  CONNECT THREE
  Extras: game clock, pause, colour picker, computer delay, rematch
!
INCLUDE Irvine32.inc
INCLUDE Macros.inc

GameState STRUCT
  cells   BYTE 16 DUP(?)
  heights BYTE 4 DUP(?)
  tints   DWORD 3 DUP(?)      ; empty, player 1, player 2
  active  DWORD ?
  placed  DWORD ?
  ticks   DWORD ?             ; 20 per second
  people  DWORD ?
GameState ENDS

paintAll   PROTO, pState:DWORD
paintClock PROTO, pState:DWORD
pollColumn PROTO, pState:DWORD
playRound  PROTO, pState:DWORD
pickTints  PROTO, pState:DWORD
lineMade   PROTO, pState:DWORD

.code
main PROC
  LOCAL state:GameState
  call Randomize
  mov state.tints[0], gray
  mov state.tints[4], lightBlue
  mov state.tints[8], yellow
mainMenu:
  call Clrscr
  mWrite <"=== Connect Three ===",13,10,13,10>
  mWrite <"(1) Human vs Human",13,10>
  mWrite <"(2) Human vs CPU",13,10>
  mWrite <"(3) CPU vs CPU",13,10>
  mWrite <"(4) Change piece colors",13,10>
  mWrite <"(5) How to play",13,10>
  mWrite <"(6) Quit",13,10,13,10>
choose:
  mWrite "> "
  call ReadDec
  cmp eax, 6
  je goodbye
  cmp eax, 5
  je howTo
  cmp eax, 4
  je recolor
  dec eax
  cmp eax, 2
  jbe begin
  mWrite <"Sorry, I didn't get that.",13,10>
  jmp choose
begin:
  neg eax
  add eax, 2
  mov state.people, eax
rematch:
  INVOKE playRound, ADDR state
  mWrite <13,10,"Rematch? [y/n] ">
yesNo:
  call ReadChar
  or al, 32
  cmp al, 'y'
  je rematch
  cmp al, 'n'
  jne yesNo
  jmp mainMenu
recolor:
  INVOKE pickTints, ADDR state
  jmp mainMenu
howTo:
  call Clrscr
  mWrite <"Tap 1, 2, 3 or 4 to drop a piece. You do not need to press Enter.",13,10>
  mWrite <"Make a line of three before your opponent does. P stops the clock.",13,10,13,10>
  call WaitMsg
  jmp mainMenu
goodbye:
  exit
main ENDP

; pickTints
; Lets both players choose a different color.
pickTints PROC, pState:DWORD
  mov esi, pState
  call Clrscr
  mWrite <"1 blue, 2 green, 3 cyan, 4 red, 5 magenta, 6 yellow",13,10>
  mov ebx, 1
askTint:
  mWrite "Color for player "
  mov eax, ebx
  call WriteDec
  mWrite ": "
  call ReadDec
  dec eax
  cmp eax, 5
  ja refuse
  add eax, lightBlue
  cmp ebx, 1
  je keep
  cmp eax, (GameState PTR [esi]).tints[4]
  jne keep
refuse:
  mWrite <"You can't have that one.",13,10>
  jmp askTint
keep:
  lea edi, (GameState PTR [esi]).tints
  mov [edi+ebx*4], eax
  inc ebx
  cmp ebx, 2
  jbe askTint
  ret
pickTints ENDP

; paintClock
; Shows mm:ss in the corner.
paintClock PROC, pState:DWORD
  mov esi, pState
  mGotoxy 28, 0
  mWrite "Time "
  mov eax, (GameState PTR [esi]).ticks
  xor edx, edx
  mov ecx, 1200
  div ecx
  call WriteDec
  mWrite ":"
  mov eax, edx
  xor edx, edx
  mov ecx, 200
  div ecx
  call WriteDec
  mov eax, edx
  mov cl, 20
  div cl
  movzx eax, al
  call WriteDec
  ret
paintClock ENDP

; paintAll
; Clears the console, draws the board, leaves the cursor under it.
paintAll PROC, pState:DWORD
  call Clrscr
  mWrite "Connect Three"
  INVOKE paintClock, pState
  mGotoxy 0, 2
  mov esi, pState
  lea edi, (GameState PTR [esi]).tints
  xor ebx, ebx
square:
  mWrite "  "
  movzx ecx, BYTE PTR [esi+ebx]
  mov eax, [edi+ecx*4]
  call SetTextColor
  mov al, 250
  jecxz put
  mov al, 'O'
put:
  call WriteChar
  inc ebx
  test bl, 3
  jnz square
  call Crlf
  cmp ebx, 16
  jb square
  mov eax, lightGray
  call SetTextColor
  mWrite <" ============",13,10,"  1  2  3  4",13,10,13,10>
  ret
paintAll ENDP

; pollColumn
; Keeps the clock running until a playable column is pressed. EAX = 0..3
pollColumn PROC, pState:DWORD
idle:
  mov eax, 50
  call Delay
  mov esi, pState
  inc (GameState PTR [esi]).ticks
  INVOKE paintClock, pState
  call ReadKey
  jz idle
  cmp al, 'p'
  je frozen
  cmp al, 'P'
  je frozen
  movzx eax, al
  sub eax, '1'
  cmp eax, 3
  ja notOk
  cmp BYTE PTR [esi+eax+GameState.heights], 4
  jae notOk
  ret
notOk:
  mGotoxy 0, 11
  mWrite "Can't drop there, try another key."
  jmp idle
frozen:
  mGotoxy 0, 11
  mWrite "PAUSED - any key to resume        "
  call ReadChar
  mGotoxy 0, 11
  mWriteSpace 34
  jmp idle
pollColumn ENDP

; lineMade
; Treats every cell as the middle of a line. EAX = 1 if the active player has one.
lineMade PROC, pState:DWORD
  mov esi, pState
  mov edx, (GameState PTR [esi]).active
  xor ebx, ebx
middle:
  cmp [esi+ebx], dl
  jne onward
  xor ecx, ecx
  lea eax, [ebx-1]
  and eax, 3
  cmp eax, 2
  jae tall
  inc ecx
  mov al, [esi+ebx-1]
  and al, [esi+ebx+1]
  cmp al, dl
  je made
tall:
  lea eax, [ebx-4]
  cmp eax, 8
  jae onward
  mov al, [esi+ebx-4]
  and al, [esi+ebx+4]
  cmp al, dl
  je made
  jecxz onward
  mov al, [esi+ebx-5]
  and al, [esi+ebx+5]
  cmp al, dl
  je made
  mov al, [esi+ebx-3]
  and al, [esi+ebx+3]
  cmp al, dl
  je made
onward:
  inc ebx
  cmp ebx, 16
  jb middle
  xor eax, eax
  ret
made:
  mov eax, 1
  ret
lineMade ENDP

; playRound
; One game from an empty board to the result.
playRound PROC, pState:DWORD
  mov esi, pState
  mov edi, esi
  xor eax, eax
  mov ecx, 20                   ; cells and heights
  rep stosb
  mov (GameState PTR [esi]).placed, eax
  mov (GameState PTR [esi]).ticks, eax
  mov eax, 100
  call RandomRange
  mov (GameState PTR [esi]).active, 1
  cmp eax, 50
  jb firstPaint
  mov (GameState PTR [esi]).active, 2
firstPaint:
  INVOKE paintAll, pState
nextMove:
  mWrite "Player "
  mov eax, (GameState PTR [esi]).active
  call WriteDec
  cmp eax, (GameState PTR [esi]).people
  ja cpuMove
  mWrite " is up.  [1-4] drop  [P] pause"
  INVOKE pollColumn, pState
  jmp dropIt
cpuMove:
  mWrite " (CPU) is up."
  mov eax, 1000
  call Delay
  add (GameState PTR [esi]).ticks, 20
cpuRoll:
  mov eax, 4
  call RandomRange
  cmp BYTE PTR [esi+eax+GameState.heights], 4
  jae cpuRoll
dropIt:
  movzx ecx, BYTE PTR [esi+eax+GameState.heights]
  inc BYTE PTR [esi+eax+GameState.heights]
  xor ecx, 3
  lea eax, [eax+ecx*4]
  mov edx, (GameState PTR [esi]).active
  mov [esi+eax], dl
  inc (GameState PTR [esi]).placed
  INVOKE paintAll, pState
  INVOKE lineMade, pState
  cmp eax, 0
  jne champion
  xor (GameState PTR [esi]).active, 3
  cmp (GameState PTR [esi]).placed, 16
  jb nextMove
  mWrite <"Stalemate! No more room.",13,10>
  ret
champion:
  mWrite "Player "
  mov eax, (GameState PTR [esi]).active
  call WriteDec
  mWrite " won in "
  mov eax, (GameState PTR [esi]).placed
  call WriteDec
  mWrite <" moves!",13,10>
  ret
playRound ENDP
END main
