; connect three -- (student)
; each player's pieces are one 16-bit mask, bit = row*4+col, row 0 at the bottom
include Irvine32.inc

oneLetter proto
show      proto b1:dword, b2:dword
freeBit   proto taken:dword, col:dword
isWin     proto bits:dword
match     proto bots:dword

.data
home  byte "CONNECT THREE",10,13,10,13
      byte " A - Human vs Human",10,13
      byte " B - Human vs CPU",10,13
      byte " C - CPU vs CPU",10,13
      byte " R - Read the rules",10,13
      byte " Q - Quit",10,13,10,13
      byte "Type a letter and press Enter: ",0
howto byte "Drop discs in turn. They fall to the bottom of the column.",10,13
      byte "Three of your colour in a row, column or diagonal wins the game.",10,13,0
top   byte "   0  1  2  3",10,13,0
under byte " ==============",10,13,10,13,0
who1  byte "P1 (blue)",0
who2  byte "P2 (yellow)",0
whoT  dword who1, who2
q     byte " column? ",0
err1  byte "Columns are 0, 1, 2 and 3.",10,13,0
err2  byte "No room there!",10,13,0
yay   byte " is the winner!",10,13,0
meh   byte "Board is full - it's a draw.",10,13,0

.code
main proc
  call Randomize
m0:
  call Clrscr
  lea edx, home
  call WriteString
  invoke oneLetter
  or al, 20h
  cmp al, 'q'
  je m2
  cmp al, 'r'
  je m1
  sub al, 'a'
  cmp al, 2
  ja m0
  movzx eax, al
  invoke match, eax
  jmp m0
m1:
  call Clrscr
  lea edx, howto
  call WriteString
  call WaitMsg
  jmp m0
m2:
  exit
main endp

; reads a line. al = its only character, or 0 if it isn't exactly one long
oneLetter proc
  local buf[32]:byte
  lea edx, buf
  mov ecx, 31
  call ReadString
  cmp eax, 1
  mov eax, 0
  jne o1
  mov al, buf
o1:
  ret
oneLetter endp

; draws both masks
show proc b1:dword, b2:dword
  call Clrscr
  lea edx, top
  call WriteString
  mov ebx, 1000h
r1:
  mov al, ' '
  call WriteChar
  mov al, '|'
  call WriteChar
  mov ecx, 4
r2:
  mov al, ' '
  call WriteChar
  mov eax, lightGray
  mov dl, '-'
  test b1, ebx
  jz r3
  mov eax, blue
  mov dl, '@'
r3:
  test b2, ebx
  jz r4
  mov eax, yellow
  mov dl, '@'
r4:
  call SetTextColor
  mov al, dl
  call WriteChar
  mov eax, lightGray
  call SetTextColor
  mov al, ' '
  call WriteChar
  shl ebx, 1
  loop r2
  mov al, '|'
  call WriteChar
  call Crlf
  shr ebx, 8
  jnz r1
  lea edx, under
  call WriteString
  ret
show endp

; eax = bit of the lowest free cell in col, 0 when full
freeBit proc taken:dword, col:dword
  mov ecx, col
  mov eax, 1
  shl eax, cl
b_1:
  test taken, eax
  jz b_2
  shl eax, 4
  jmp b_1
b_2:
  and eax, 0FFFFh
  ret
freeBit endp

; eax nonzero if the mask has three in a row
isWin proc bits:dword
  xor eax, eax
  mov cl, 1
  mov edx, 3333h
  call three
  mov cl, 4
  mov edx, 00FFh
  call three
  mov cl, 5
  mov edx, 0033h
  call three
  mov cl, 3
  mov edx, 00CCh
  call three
  ret
three:
  mov ebx, bits
  and edx, ebx
  shr ebx, cl
  and edx, ebx
  shr ebx, cl
  and edx, ebx
  or eax, edx
  retn
isWin endp

; one match; bots = how many players are the cpu
match proc bots:dword
  local side[2]:dword, all:dword
  mov side[0], 0
  mov side[4], 0
  mov all, 0
  mov eax, 2
  call RandomRange
  mov edi, eax
  invoke show, side[0], side[4]
g1:
  mov eax, bots
  add eax, edi
  cmp eax, 2
  jae g4
  mov edx, whoT[edi*4]
  call WriteString
  lea edx, q
  call WriteString
  invoke oneLetter
  sub eax, '0'
  lea edx, err1
  cmp eax, 3
  ja g3
  invoke freeBit, all, eax
  test eax, eax
  jnz g6
  lea edx, err2
g3:
  call WriteString
  jmp g1
g4:
  mov eax, 400
  call Delay
g5:
  mov eax, 4
  call RandomRange
  invoke freeBit, all, eax
  test eax, eax
  jz g5
g6:
  or all, eax
  or side[edi*4], eax
  invoke show, side[0], side[4]
  cmp all, 0FFFFh
  je g8
  invoke isWin, side[edi*4]
  test eax, eax
  jnz g7
  xor edi, 1
  jmp g1
g7:
  mov edx, whoT[edi*4]
  call WriteString
  lea edx, yay
  call WriteString
  call WaitMsg
  ret
g8:
  lea edx, meh
  call WriteString
  call WaitMsg
  ret
match endp
end main
