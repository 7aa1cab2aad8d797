INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
arr BYTE 50 DUP(0)
gaps DWORD 1,4,5,6
.code
main PROC
  call Randomize
L0:
  call Clrscr
  mWriteLn "Connect 3!"
  mWriteLn "1 - PvP"
  mWriteLn "2 - Player v Computer"
  mWriteLn "3 - Computer v Computer"
  mWriteLn "4 - rules"
  mWriteLn "5 - quit"
  call ReadDec
  cmp eax,5
  je L9
  ja L0
  cmp eax,0
  je L0
  cmp eax,4
  je L4
  mov bh,3
  sub bh,al
  call game
  jmp L0
L4:
  mWriteLn "drop pieces into the columns, get three in a row horizontal vertical or diagonal to win"
  call WaitMsg
  jmp L0
L9:
  exit
main ENDP
game PROC
  mov edi,OFFSET arr
  mov ecx,50
  xor eax,eax
  rep stosb
  mov bl,1
  mov edi,0
  call print
A1:
  cmp bl,bh
  ja A2
  mWrite "player "
  movzx eax,bl
  call WriteDec
  mWrite " col:"
  call ReadDec
  jmp A3
A2:
  mov eax,4
  call RandomRange
  inc eax
A3:
  dec eax
  cmp eax,4
  jae A1
  cmp arr[eax],0
  jne A1
  add eax,15
A4:
  cmp arr[eax],0
  je A5
  sub eax,5
  jmp A4
A5:
  mov arr[eax],bl
  call print
  mov ecx,79
A6:
  mov edx,ecx
  and edx,3
  mov edx,gaps[edx*4]
  mov esi,ecx
  shr esi,2
  mov al,arr[esi]
  and al,arr[esi+edx]
  and al,arr[esi+edx*2]
  jnz A7
  dec ecx
  jns A6
  xor bl,3
  inc edi
  cmp edi,16
  jb A1
  mWrite "tie"
  ret
A7:
  mWrite "winner is player "
  movzx eax,bl
  call WriteDec
  ret
game ENDP
print PROC
  call Clrscr
  mov esi,0
P1:
  mov ecx,4
P2:
  mov eax,15
  mov dl,'_'
  cmp arr[esi],1
  jb P3
  mov eax,lightBlue
  mov dl,'X'
  je P3
  mov eax,yellow
  mov dl,'O'
P3:
  call SetTextColor
  mov al,dl
  call WriteChar
  mov al,32
  call WriteChar
  inc esi
  loop P2
  call Crlf
  inc esi
  cmp esi,20
  jb P1
  mov eax,15
  call SetTextColor
  ret
print ENDP
END main
