; Connect Three - "desktop edition"
; tab bar, dice roll-off, bouncing pieces, match clock, history, popup result
; board is stored by column: cell = col*4 + level (level 0 is the floor)

include Irvine32.inc

say      proto x:dword, y:dword, ink:dword, txt:dword
tabBar   proto active:dword
pickTab  proto active:dword
rollOff  proto
frame    proto
disc     proto col:dword, lvl:dword, who:dword
bounce   proto col:dword, lvl:dword, who:dword
clock    proto began:dword
choose   proto tops:dword, who:dword, cpu:dword
ray      proto cells:dword, col:dword, lvl:dword, dc:dword, dv:dword
connects proto cells:dword, col:dword, lvl:dword
match    proto mode:dword
history  proto list:dword, n:dword

.data
tabs   byte " PvP     ",0," PvCPU   ",0," CPUvCPU ",0," Rules   ",0," History ",0," Exit    ",0
d0     byte "Player vs. Player: two people share the keyboard.",0
d1     byte "Player vs. Computer: you are blue.",0
d2     byte "Computer vs. Computer: sit back and watch.",0
d3     byte "Read the rules.",0
d4     byte "Matches played since the program started.",0
d5     byte "Leave the program.",0
descs  dword d0,d1,d2,d3,d4,d5
banner byte " Connect Three Desktop ",0
help   byte "Left/Right: switch tab     Enter: open",0
blank  byte 64 dup(' '),0
rule1  byte "RULES: drop discs in turn; each falls to the lowest free cell.",0
rule2  byte "Three in a row (horizontal, vertical, diagonal) wins. Full grid = draw.",0
anyKey byte "Any key closes this window.",0
rolls  byte "Rolling for the first move",0
die1   byte "Blue rolls   ",0
die2   byte "Yellow rolls ",0
rails  byte "[     ][     ][     ][     ]",0
feet   byte "===1======2======3======4===",0
puck   byte "   ",0
ask1   byte "Blue to move: press 1, 2, 3 or 4.  ",0
ask2   byte "Yellow to move: press 1, 2, 3 or 4.",0
busy   byte "The computer is working on it...   ",0
oops   byte "That key is not a column.",0
nope   byte "That column has no room. ",0
timeIs byte "Clock ",0
r0     byte "Nobody won, it's a draw.",0
r1     byte "Blue (player 1) wins!",0
r2     byte "Yellow (player 2) wins!",0
result dword r0,r1,r2
over   byte "Match over",0
hist   byte "HISTORY (oldest first)",0
paints dword lightGray, blue*16, yellow*16

.code
;--- main: tab loop, keeps the list of results
main proc
  local past[16]:byte, n:dword, cur:dword
  call Randomize
  mov n,0
  mov cur,0
top:
  invoke pickTab, cur
  mov cur,eax
  call Clrscr
  cmp eax,5
  je bye
  cmp eax,3
  je showRules
  ja showPast
  invoke match, eax
  cmp n,16            ; list is full, start a new page
  jb keep
  mov n,0
keep:
  mov ecx,n
  mov past[ecx],al
  inc n
  jmp top
showRules:
  invoke say, 2,2,white,addr rule1
  invoke say, 2,3,white,addr rule2
  jmp linger
showPast:
  invoke history, addr past, n
linger:
  invoke say, 2,21,gray,addr anyKey
  call ReadChar
  jmp top
bye:
  exit
main endp

;--- say: prints txt at x,y in a colour. Changes eax, edx
say proc x:dword, y:dword, ink:dword, txt:dword
  mov dl,byte ptr x
  mov dh,byte ptr y
  call Gotoxy
  mov eax,ink
  call SetTextColor
  mov edx,txt
  call WriteString
  mov eax,lightGray
  call SetTextColor
  ret
say endp

;--- tabBar: draws the six tabs and the description of the active one
tabBar proc active:dword
  xor ebx,ebx
one:
  imul ecx,ebx,10
  lea esi,tabs[ecx]
  add ecx,2
  mov edi,white+gray*16
  cmp ebx,active
  jne plain
  mov edi,black+white*16
plain:
  invoke say, ecx,2,edi,esi
  inc ebx
  cmp ebx,6
  jb one
  invoke say, 2,4,lightGray,addr blank
  mov ebx,active
  invoke say, 2,4,lightGray,descs[ebx*4]
  ret
tabBar endp

;--- pickTab: runs the menu, returns the opened tab in eax
pickTab proc active:dword
  call Clrscr
  invoke say, 2,0,lightCyan,addr banner
  invoke say, 2,7,gray,addr help
show:
  invoke tabBar, active
  call ReadChar
  cmp al,13
  je open
  cmp ax,4B00h
  je goLeft
  cmp ax,4D00h
  jne show
  cmp active,5
  je show
  inc active
  jmp show
goLeft:
  cmp active,0
  je show
  dec active
  jmp show
open:
  mov eax,active
  ret
pickTab endp

;--- rollOff: each side rolls a die until one is higher, eax = 1 or 2
rollOff proc
  invoke say, 2,1,white,addr rolls
throw:
  mov ecx,6
tumble:
  invoke say, 4,3,lightBlue,addr die1
  mov eax,6
  call RandomRange
  inc eax
  mov esi,eax
  call WriteDec
  invoke say, 4,4,yellow,addr die2
  mov eax,6
  call RandomRange
  inc eax
  mov edi,eax
  call WriteDec
  mov eax,80
  call Delay
  loop tumble
  mov eax,700
  call Delay
  cmp esi,edi
  je throw
  mov eax,1
  ja decided
  inc eax
decided:
  ret
rollOff endp

;--- frame: draws the rack
frame proc
  mov ebx,4
bar:
  invoke say, 10,ebx,lightGray,addr rails
  inc ebx
  cmp ebx,8
  jb bar
  invoke say, 10,8,lightGray,addr feet
  ret
frame endp

;--- disc: paints (or with who=0 erases) one cell
disc proc col:dword, lvl:dword, who:dword
  imul ecx,col,7
  add ecx,12
  mov edx,7
  sub edx,lvl
  mov eax,who
  invoke say, ecx,edx,paints[eax*4],addr puck
  mov eax,60
  call Delay
  ret
disc endp

;--- bounce: lets a disc fall to lvl, hop once and settle
bounce proc col:dword, lvl:dword, who:dword
  mov ebx,3
down:
  invoke disc, col,ebx,who
  cmp ebx,lvl
  je floor
  invoke disc, col,ebx,0
  dec ebx
  jmp down
floor:
  cmp ebx,3
  je still
  invoke disc, col,lvl,0
  inc ebx
  invoke disc, col,ebx,who
  invoke disc, col,ebx,0
  invoke disc, col,lvl,who
still:
  ret
bounce endp

;--- clock: shows m:ss since began
clock proc began:dword
  invoke say, 44,4,lightGreen,addr timeIs
  call GetMseconds
  sub eax,began
  xor edx,edx
  mov ecx,60000
  div ecx
  call WriteDec
  mov al,':'
  call WriteChar
  mov eax,edx
  xor edx,edx
  mov ecx,1000
  div ecx
  aam
  add ax,3030h
  xchg al,ah
  call WriteChar
  mov al,ah
  call WriteChar
  ret
clock endp

;--- choose: returns a column with room in eax
choose proc tops:dword, who:dword, cpu:dword
  mov esi,tops
  cmp cpu,0
  je human
  invoke say, 10,11,lightGray,addr busy
  mov eax,1000
  call Delay
guess:
  mov eax,4
  call RandomRange
  cmp byte ptr [esi+eax],4
  je guess
  ret
human:
  mov ebx,offset ask1
  cmp who,1
  je prompt
  mov ebx,offset ask2
prompt:
  invoke say, 10,11,white,ebx
key:
  call ReadChar
  movzx ebx,al
  sub ebx,'1'
  cmp ebx,4
  jb inRange
  invoke say, 10,12,lightRed,addr oops
  jmp key
inRange:
  cmp byte ptr [esi+ebx],4
  jb fine
  invoke say, 10,12,lightRed,addr nope
  jmp key
fine:
  invoke say, 10,12,lightGray,addr blank
  mov eax,ebx
  ret
choose endp

;--- ray: eax = matching discs beyond col,lvl in direction dc,dv
ray proc cells:dword, col:dword, lvl:dword, dc:dword, dv:dword
  mov esi,cells
  mov ecx,col
  mov edx,lvl
  lea eax,[edx+ecx*4]
  mov bl,[esi+eax]
  xor eax,eax
walk:
  add ecx,dc
  add edx,dv
  cmp ecx,3
  ja stop
  cmp edx,3
  ja stop
  lea edi,[edx+ecx*4]
  cmp bl,[esi+edi]
  jne stop
  inc eax
  jmp walk
stop:
  ret
ray endp

;--- connects: eax >= 2 if the disc at col,lvl is part of a three
connects proc cells:dword, col:dword, lvl:dword
  local slope:dword, half:dword
  invoke ray, cells,col,lvl,0,-1
  cmp eax,2
  jae found
  mov slope,-1
next:
  invoke ray, cells,col,lvl,1,slope
  mov half,eax
  mov eax,slope
  neg eax
  invoke ray, cells,col,lvl,-1,eax
  add eax,half
  cmp eax,2
  jae found
  inc slope
  cmp slope,2
  jne next
found:
  ret
connects endp

;--- match: plays one game, mode = number of computers. eax = 0 draw, 1, 2
match proc mode:dword
  local cells[16]:byte, tops[4]:byte, who:dword, moves:dword
  local began:dword, col:dword, lvl:dword
  mov ecx,16
zap:
  mov cells[ecx-1],0
  loop zap
  mov dword ptr tops,0
  mov moves,0
  invoke rollOff
  mov who,eax
  call Clrscr
  call GetMseconds
  mov began,eax
play:
  invoke clock, began
  mov ebx,who
  add ebx,mode
  sub ebx,1
  shr ebx,1           ; 1 when this seat is a computer
  invoke choose, addr tops,who,ebx
  mov col,eax
  movzx ecx,tops[eax]
  mov lvl,ecx
  inc tops[eax]
  lea ecx,[ecx+eax*4]
  mov eax,who
  mov cells[ecx],al
  cmp moves,0         ; rack only needs drawing once
  jne drawn
  invoke frame
drawn:
  invoke bounce, col,lvl,who
  invoke connects, addr cells,col,lvl
  cmp eax,2
  jae finish
  xor who,3
  inc moves
  cmp moves,16
  jb play
  mov who,0
finish:
  invoke say, 10,11,lightGray,addr blank
  mov eax,who
  mov edx,result[eax*4]
  mov ebx,offset over
  call MsgBox
  mov eax,who
  ret
match endp

;--- history: lists n results
history proc list:dword, n:dword
  invoke say, 2,1,white,addr hist
  xor ebx,ebx
  mov esi,list
entry:
  cmp ebx,n
  jae listed
  movzx eax,byte ptr [esi+ebx]
  lea ecx,[ebx+3]
  invoke say, 4,ecx,lightGray,result[eax*4]
  inc ebx
  jmp entry
listed:
  ret
history endp
end main
