TITLE Connect 3
INCLUDE Irvine32.inc
INCLUDE Macros.inc
HasThree PROTO who:BYTE
.data
board db 48 dup(0)      ;6 bytes a column, the spare ones stay 0
height db 4 dup(0)
steps dd 1,5,6,7
name1 db 20 dup(0)
name2 db 20 dup(0)
cpu1 db "Computer 1",0
cpu2 db "Computer 2",0
names dd 0,0,0
mode dd 0
cur dd 0
count dd 0
.code
main proc
  call Randomize
top:
  call Clrscr
  mGotoxy 10,1
  mWriteLn "CONNECT 3"
  mWriteLn "1) Player vs Player"
  mWriteLn "2) Player vs Computer"
  mWriteLn "3) Computer vs Computer"
  mWriteLn "4) Rules"
  mWriteLn "5) Exit"
  call ReadDec
  mov mode,eax
  cmp eax,0
  je top
  cmp eax,4
  jb start
  je help
  cmp eax,5
  jne top
  exit
help:
  call Clrscr
  mWriteLn "Drop pieces in turn. First to line up three in any direction wins."
  call WaitMsg
  jmp top
start:
  mov names[4],offset cpu1
  mov names[8],offset cpu2
  cmp mode,3
  je go
  mWrite "Player 1 name: "
  mReadString name1
  mov names[4],offset name1
  cmp mode,2
  je go
  mWrite "Player 2 name: "
  mReadString name2
  mov names[8],offset name2
go:
  call Game
  call WaitMsg
  jmp top
main endp

Game proc
  mov ecx,24
wipe:
  mov board[ecx-1],0
  loop wipe
  mov count,0
  mov eax,2
  call RandomRange
  inc eax
  mov cur,eax
  call Paint
again:
  mov eax,cur
  add eax,mode
  cmp eax,4
  jb human
  call Think
  jmp place
human:
  call SayName
  mWrite ", column (1-4): "
  call ReadDec
  dec eax
  cmp eax,4
  jae nope
  cmp height[eax],4
  jb place
nope:
  mWriteLn "Bad column, try again"
  jmp human
place:
  movzx ebx,height[eax]
  inc height[eax]
  imul eax,6
  mov edx,cur
  mov board[eax+ebx],dl
  inc count
  call Paint
  invoke HasThree, byte ptr cur
  cmp eax,1
  je winner
  xor cur,3
  cmp count,15
  jl again
  mWriteLn "Tie game"
  ret
winner:
  call SayName
  mWriteLn " wins!"
  ret
Game endp

SayName proc
  mov edx,cur
  mov edx,names[edx*4]
  call WriteString
  ret
SayName endp

;computer takes a win if there is one, otherwise random
Think proc
  mov ecx,0
try:
  movzx eax,height[ecx]
  cmp eax,4
  je skip
  imul edi,ecx,6
  add edi,eax
  mov eax,cur
  mov board[edi],al
  invoke HasThree, byte ptr cur
  mov board[edi],0
  cmp eax,1
  mov eax,ecx
  je got
skip:
  inc ecx
  cmp ecx,4
  jb try
  mov eax,4
  call RandomRange
  mov ecx,4
seek:
  cmp height[eax],4
  jb got
  inc eax
  and eax,3
  jmp seek
got:
  ret
Think endp

HasThree proc who:BYTE
  mov al,who
  mov esi,0
a1:
  mov ebx,0
a2:
  mov edx,steps[ebx*4]
  cmp board[esi],al
  jne a3
  cmp board[esi+edx],al
  jne a3
  cmp board[esi+edx*2],al
  jne a3
  mov eax,1
  ret
a3:
  inc ebx
  cmp ebx,4
  jb a2
  inc esi
  cmp esi,24
  jb a1
  mov eax,0
  ret
HasThree endp

Paint proc
  call Clrscr
  mGotoxy 0,2
  mWriteLn " 1  2  3  4"
  mov ebx,3
r:
  mov esi,0
k:
  cmp board[esi+ebx],1
  je one
  ja two
  mWrite "[ ]"
  jmp fin
one:
  mov eax,lightBlue
  call SetTextColor
  mWrite "[B]"
  jmp fin
two:
  mov eax,yellow
  call SetTextColor
  mWrite "[Y]"
fin:
  mov eax,white
  call SetTextColor
  add esi,6
  cmp esi,24
  jb k
  call Crlf
  dec ebx
  jns r
  ret
Paint endp
end main
