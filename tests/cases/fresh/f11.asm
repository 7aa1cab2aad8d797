INCLUDE Irvine32.inc
.data
b BYTE 100 DUP(0)
who BYTE 1
n BYTE 0
pos DWORD 3
t1 BYTE "Welcome to CONNECT FOUR - arrows move, Enter drops",0
t2 BYTE "Column full!",0
t3 BYTE "Winner: player ",0
t4 BYTE "Stalemate",0
tint BYTE 8,12,14
.code
main PROC
again:
  call Paint
key:
  call ReadChar
.IF al==13
  mov esi,pos
  add esi,56
.WHILE esi>=16 && b[esi]!=0
  sub esi,8
.ENDW
.IF esi<16
  mov edx,OFFSET t2
  call WriteString
  jmp key
.ENDIF
  mov bl,who
  mov b[esi],bl
  inc n
  call Paint
  mov edi,1
  call Line
  mov edi,7
  call Line
  inc edi
  call Line
  inc edi
  call Line
.IF n==42
  mov edx,OFFSET t4
  call WriteString
  exit
.ENDIF
  xor who,3
.ELSEIF ah==4Bh && pos>0
  dec pos
.ELSEIF ah==4Dh && pos<6
  inc pos
.ENDIF
  jmp again
main ENDP
Line PROC
  mov eax,esi
  mov bl,who
.WHILE b[eax]==bl
  sub eax,edi
.ENDW
  add eax,edi
  mov ecx,0
.WHILE b[eax]==bl
  add eax,edi
  inc ecx
.ENDW
.IF ecx>3
  mov edx,OFFSET t3
  call WriteString
  movzx eax,who
  call WriteDec
  exit
.ENDIF
  ret
Line ENDP
Paint PROC
  call Clrscr
  mov edx,OFFSET t1
  call WriteString
  imul edx,pos,3
  add edx,204h
  call Gotoxy
  mov al,'v'
  call WriteChar
  mov ecx,0
.REPEAT
  mov edx,ecx
  and edx,7
.IF edx!=7
  lea edx,[edx+edx*2+304h]
  mov eax,ecx
  shr eax,3
  add dh,al
  call Gotoxy
  movzx eax,b[ecx+16]
  movzx eax,tint[eax]
  call SetTextColor
  mov al,'O'
  call WriteChar
.ENDIF
  inc ecx
.UNTIL ecx==48
  mov eax,7
  call SetTextColor
  call Crlf
  ret
Paint ENDP
END main
