; Connect Three
; Each side is a 16 bit mask (bit = row*4 + column, row 0 is the floor).
; Output goes through the Win32 console functions from chapter 11.

INCLUDE Irvine32.inc

Print     PROTO :DWORD, :DWORD
Locate    PROTO :WORD, :WORD
Render    PROTO :DWORD, :DWORD
CoinToss  PROTO
FreeBit   PROTO :DWORD, :DWORD
IsWinner  PROTO :DWORD
Session   PROTO :DWORD

NL EQU <0Dh,0Ah>

.const
caption   BYTE "Connect Three",0
menuText  BYTE NL,"    CONNECT THREE",NL,NL
          BYTE "    1 - Two players",NL
          BYTE "    2 - Play against the computer",NL
          BYTE "    3 - Watch computer vs computer",NL
          BYTE "    4 - Instructions",NL
          BYTE "    5 - Credits",NL
          BYTE "    0 - Exit",NL,0
menuOops  BYTE NL,"    Unknown option, use 0 to 5",0
helpText  BYTE NL,"  The columns are lettered A to D. Press a letter to drop a chip there.",NL
          BYTE "  Line up three chips of your colour in any direction to win.",NL,NL,0
credText  BYTE NL,"  Design, code and testing .... me",NL
          BYTE "  Library ..................... the textbook",NL
          BYTE "  Moral support ............... coffee",NL,NL,0
tossText  BYTE NL,"  Flipping a coin ",0
spinner   BYTE "|/-\"
firstText BYTE " goes first!",0
blueText  BYTE "Blue",0
yelText   BYTE "Yellow",0
letters   BYTE " A   B   C   D",0
lbr       BYTE "(",0
rbr       BYTE ") ",0
chip      BYTE "@",0
hole      BYTE " ",0
moveText  BYTE " to move. Press A, B, C or D ",0
cpuText   BYTE " (computer) to move...",0
keyOops   BYTE "There is no such column.",0
fullOops  BYTE "That one is full.       ",0
blueWon   BYTE "Game over - Blue wins!",0
yelWon    BYTE "Game over - Yellow wins!",0
noneWon   BYTE "Game over - it is a draw.",0
masks     WORD 0007h,000Eh,0070h,00E0h,0700h,0E00h,7000h,0E000h
          WORD 0111h,0222h,0444h,0888h,1110h,2220h,4440h,8880h
          WORD 0421h,0842h,4210h,8420h,0124h,0248h,1240h,2480h

.code
main PROC
  LOCAL cursor:CONSOLE_CURSOR_INFO
  INVOKE SetConsoleTitle, ADDR caption
  mov  cursor.dwSize, 25
  mov  cursor.bVisible, 0
  INVOKE GetStdHandle, STD_OUTPUT_HANDLE
  mov  ebx, eax
  INVOKE SetConsoleCursorInfo, ebx, ADDR cursor
  call Randomize
Redraw:
  call Clrscr
  INVOKE Print, ADDR menuText, white
Choose:
  call ReadChar
  movzx ebx, al
  sub  ebx, '0'
  jz   Finished
  cmp  ebx, 5
  jbe  Known
  INVOKE Locate, 0, 9
  INVOKE Print, ADDR menuOops, lightRed
  jmp  Choose
Known:
  cmp  ebx, 4
  jae  TextPage
  INVOKE Session, ebx
  jmp  Redraw
TextPage:
  mov  esi, OFFSET helpText
  je   @F
  mov  esi, OFFSET credText
@@:
  call Clrscr
  INVOKE Print, esi, white
  call WaitMsg
  jmp  Redraw
Finished:
  INVOKE ExitProcess, 0
main ENDP

; Print: writes a zero terminated string in the given attribute
Print PROC pStr:DWORD, attr:DWORD
  LOCAL hOut:DWORD, wrote:DWORD
  INVOKE GetStdHandle, STD_OUTPUT_HANDLE
  mov  hOut, eax
  INVOKE SetConsoleTextAttribute, hOut, WORD PTR attr
  INVOKE Str_length, pStr
  mov  ecx, eax
  INVOKE WriteConsole, hOut, pStr, ecx, ADDR wrote, 0
  ret
Print ENDP

; Locate: moves the cursor
Locate PROC px:WORD, py:WORD
  LOCAL pos:COORD
  mov  ax, px
  mov  pos.X, ax
  mov  ax, py
  mov  pos.Y, ax
  INVOKE GetStdHandle, STD_OUTPUT_HANDLE
  INVOKE SetConsoleCursorPosition, eax, pos
  ret
Locate ENDP

; CoinToss: little animation, EAX = 0 (blue) or 1 (yellow)
CoinToss PROC
  call Clrscr
  INVOKE Print, ADDR tossText, white
  mov  ecx, 12
@@:
  mov  eax, ecx
  and  eax, 3
  mov  al, spinner[eax]
  call WriteChar
  mov  eax, 80
  call Delay
  mov  al, 8
  call WriteChar
  loop @B
  mov  eax, 2
  call RandomRange
  mov  ebx, eax
  mov  esi, OFFSET blueText
  test ebx, ebx
  jz   @F
  mov  esi, OFFSET yelText
@@:
  INVOKE Print, esi, white
  INVOKE Print, ADDR firstText, white
  mov  eax, 1200
  call Delay
  mov  eax, ebx
  ret
CoinToss ENDP

; Render: clears and draws both masks
Render PROC b:DWORD, y:DWORD
  LOCAL line:WORD
  call Clrscr
  INVOKE Locate, 6, 1
  INVOKE Print, ADDR letters, white
  mov  line, 2
  mov  ebx, 12
NextRow:
  INVOKE Locate, 6, line
NextCell:
  INVOKE Print, ADDR lbr, lightGray
  mov  esi, OFFSET chip
  mov  edi, lightBlue
  mov  eax, b
  bt   eax, ebx
  jc   @F
  mov  edi, yellow
  mov  eax, y
  bt   eax, ebx
  jc   @F
  mov  esi, OFFSET hole
@@:
  INVOKE Print, esi, edi
  INVOKE Print, ADDR rbr, lightGray
  inc  ebx
  test ebx, 3
  jnz  NextCell
  inc  line
  sub  ebx, 8
  jns  NextRow
  INVOKE Locate, 2, 8
  ret
Render ENDP

; FreeBit: EAX = lowest empty bit in the column, 0 if there is none
FreeBit PROC taken:DWORD, col:DWORD
  mov  ecx, col
  mov  eax, 1
  shl  eax, cl
@@:
  test eax, taken
  jz   @F
  shl  eax, 4
  jmp  @B
@@:
  and  eax, 0FFFFh
  ret
FreeBit ENDP

; IsWinner: EAX = 1 when the mask holds a line
IsWinner PROC bits:DWORD
  mov  ecx, 24
@@:
  movzx edx, masks[ecx*2-2]
  mov  eax, bits
  and  eax, edx
  cmp  eax, edx
  loopne @B
  sete al
  movzx eax, al
  ret
IsWinner ENDP

; Session: one match; kind is the menu number
Session PROC kind:DWORD
  LOCAL side[2]:DWORD, now:DWORD, both:DWORD
  mov  side[0], 0
  mov  side[4], 0
  mov  both, 0
  INVOKE CoinToss
  mov  now, eax
  INVOKE Render, 0, 0
Turn:
  cmp  now, 0
  jne  @F
  INVOKE Print, ADDR blueText, lightBlue
  jmp  Who
@@:
  INVOKE Print, ADDR yelText, yellow
Who:
  mov  eax, kind
  add  eax, now
  cmp  eax, 3
  jae  Machine
  INVOKE Print, ADDR moveText, white
GetKey:
  call ReadChar
  or   al, 20h
  sub  al, 'a'
  mov  esi, OFFSET keyOops
  cmp  al, 3
  ja   Complain
  movzx eax, al
  INVOKE FreeBit, both, eax
  test eax, eax
  jnz  Commit
  mov  esi, OFFSET fullOops
Complain:
  INVOKE Locate, 2, 10
  INVOKE Print, esi, lightRed
  jmp  GetKey
Machine:
  INVOKE Print, ADDR cpuText, white
  INVOKE Sleep, 1000
@@:
  mov  eax, 4
  call RandomRange
  INVOKE FreeBit, both, eax
  test eax, eax
  jz   @B
Commit:
  or   both, eax
  mov  ebx, now
  or   side[ebx*4], eax
  INVOKE Render, side[0], side[4]
  mov  ebx, now
  INVOKE IsWinner, side[ebx*4]
  test eax, eax
  jnz  Victory
  xor  now, 1
  cmp  both, 0FFFFh
  jne  Turn
  mov  edx, OFFSET noneWon
  jmp  Popup
Victory:
  mov  edx, OFFSET blueWon
  cmp  now, 0
  je   Popup
  mov  edx, OFFSET yelWon
Popup:
  mov  ebx, OFFSET caption
  call MsgBox
  ret
Session ENDP
END main
