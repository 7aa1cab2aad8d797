INCLUDE Irvine32.inc
.data
keys BYTE "qweasdzxc"
help BYTE "Use the keys",13,10,"q w e",13,10,"a s d",13,10,"z x c",13,10,0
masks DWORD 7,38h,1C0h,49h,92h,124h,111h,54h
bits DWORD 0,0
marks BYTE "OX"
tMsg BYTE "Turn: ",0
wMsg BYTE "Victory for ",0
dMsg BYTE "No more moves, tie.",0
aMsg BYTE 13,10,"Again (y/n)?",0
.code
main PROC
fresh: mov bits,0
  mov bits[4],0
  mov edi,0
  mov edx,OFFSET help
  call WriteString
prompt:
  mov edx,OFFSET tMsg
  call WriteString
  mov al,marks[edi]
  call WriteChar
  call Crlf
  call ReadChar
  mov esi,0
  mov ebx,1
find: cmp al,keys[esi]
  je got
  shl ebx,1
  inc esi
  cmp esi,9
  jb find
  jmp prompt
got: test bits,ebx
  jnz prompt
  test bits[4],ebx
  jnz prompt
  or bits[edi*4],ebx
  call Paint
  mov ecx,8
m: mov eax,bits[edi*4]
  not eax
  test eax,masks[ecx*4-4]
  jz victory
  loop m
  xor edi,1
  mov eax,bits
  or eax,bits[4]
  cmp eax,1FFh
  jne prompt
  mov edx,OFFSET dMsg
  call WriteString
  jmp more
victory:
  mov edx,OFFSET wMsg
  call WriteString
  mov al,marks[edi]
  call WriteChar
more:
  mov edx,OFFSET aMsg
  call WriteString
  call ReadChar
  call Crlf
  cmp al,'y'
  je fresh
  exit
main ENDP
Paint PROC
  mov ebx,1
p1: mov ecx,3
p2:
  mov al,'('
  call WriteChar
  mov al,' '
  test bits,ebx
  jz p3
  mov al,'O'
p3: test bits[4],ebx
  jz p4
  mov al,'X'
p4: call WriteChar
  mov al,')'
  call WriteChar
  shl ebx,1
  loop p2
  call Crlf
  cmp ebx,512
  jb p1
  ret
Paint ENDP
END main
