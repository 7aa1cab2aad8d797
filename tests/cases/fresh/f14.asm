INCLUDE Irvine32.inc
INCLUDE Macros.inc
Match PROTO,cpus:DWORD
Show PROTO,bits:DWORD
.code
main PROC
  call Randomize
m:
  call Clrscr
  mWriteLn "1. Player vs Player"
  mWriteLn "2. Player vs Computer"
  mWriteLn "3. Computer vs Computer"
  mWriteLn "4. Rules"
  mWriteLn "5. Exit"
g:
  call ReadDec
  dec eax
  cmp eax,3
  jb pl
  je ru
  cmp eax,4
  je q
  mWrite "1-5 only: "
  jmp g
pl:
  INVOKE Match,eax
  jmp w
ru:
  call Clrscr
  mWriteLn "Take turns dropping pieces in a column. Three in a row across, down or diagonal wins. A full board is a draw."
w:
  call WaitMsg
  jmp m
q:
  exit
main ENDP
; low word blue, high word yellow
Match PROC,cpus:DWORD
  LOCAL bits:DWORD,who:DWORD
  mov bits,0
  mov eax,2
  call RandomRange
  mov who,eax
  INVOKE Show,bits
t:
  mov eax,who
  add eax,cpus
  cmp eax,2
  jae ai
  mWrite "Player "
  mov eax,who
  inc eax
  call WriteDec
  mWrite ", column (1-4): "
  call ReadDec
  dec eax
  cmp eax,4
  jae bad
  jmp d
ai:
  mov eax,300
  call Delay
  mov eax,4
  call RandomRange
d:
  mov ebx,bits
  shr ebx,16
  or ebx,bits
u:
  bt ebx,eax
  jnc put
  add eax,4
  cmp eax,16
  jb u
  mov eax,who
  add eax,cpus
  cmp eax,2
  jae ai
bad:
  mWriteLn "Invalid column"
  jmp t
put:
  bts ebx,eax
  imul ecx,who,16
  add eax,ecx
  mov edi,bits
  bts edi,eax
  mov bits,edi
  shr edi,cl
  INVOKE Show,bits
  FOR pat,<7,0Eh,70h,0E0h,700h,0E00h,7000h,0E000h,111h,222h,444h,888h,1110h,2220h,4440h,8880h,421h,842h,4210h,8420h,124h,248h,1240h,2480h>
  mov eax,edi
  not eax
  test eax,pat
  jz win
  ENDM
  xor who,1
  cmp bx,0FFFFh
  jne t
  mWriteLn "It's a draw"
  ret
win:
  mWrite "Player "
  mov eax,who
  inc eax
  call WriteDec
  mWriteLn " wins!"
  ret
Match ENDP
Show PROC,bits:DWORD
  call Clrscr
  mov esi,12
s1:
  mWrite "|"
  mov edx,bits
  mov eax,17h
  bt edx,esi
  jc s2
  shr edx,16
  mov eax,0E7h
  bt edx,esi
  jc s2
  mov eax,7
s2:
  call SetTextColor
  mWrite "   "
  mov eax,7
  call SetTextColor
  inc esi
  test esi,3
  jnz s1
  mWriteLn "|"
  mWriteLn "-----------------"
  sub esi,8
  jns s1
  ret
Show ENDP
END main
