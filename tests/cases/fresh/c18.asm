; Morpion - TP assembleur
INCLUDE Irvine32.inc
.data
cadre BYTE "+---+---+---+      q w e",13,10
      BYTE "|   |   |   |      a s d",13,10
      BYTE "+---+---+---+      z x c",13,10
      BYTE "|   |   |   |",13,10
      BYTE "+---+---+---+",13,10
      BYTE "|   |   |   |",13,10
      BYTE "+---+---+---+",13,10,0
touches BYTE "qweasdzxc"
gagnant WORD 7,38h,1C0h,49h,92h,124h,111h,54h
pions WORD 0,0
signe BYTE "XO"
teinte DWORD lightRed,lightCyan
tTour BYTE "Au tour de ",0
tGagne BYTE "Victoire de ",0
tNul BYTE "Match nul !     ",0
.code
Message PROC USES eax
  push edx
  mov dx,0800h
  call Gotoxy
  pop edx
  mov eax,lightGray
  call SetTextColor
  call WriteString
  ret
Message ENDP

main PROC
  call Clrscr
  mov edx,OFFSET cadre
  call WriteString
  xor esi,esi          ; joueur
tour:
  mov edx,OFFSET tTour
  call Message
  mov al,signe[esi]
  call WriteChar
attendre:
  call ReadChar
  xor ecx,ecx
  .WHILE ecx < 9
    .BREAK .IF al == touches[ecx]
    inc ecx
  .ENDW
  cmp ecx,9
  je attendre
  mov bx,1
  shl bx,cl
  mov ax,pions
  or ax,pions+2
  test ax,bx
  jnz attendre         ; deja prise
  or pions[esi*2],bx
  mov ax,cx
  mov bl,3
  div bl
  mov dh,al
  shl dh,1
  inc dh
  mov dl,ah
  shl dl,2
  add dl,2
  call Gotoxy
  mov eax,teinte[esi*4]
  call SetTextColor
  mov al,signe[esi]
  call WriteChar
  mov ecx,8
verif:
  mov ax,pions[esi*2]
  not ax
  test ax,gagnant[ecx*2-2]
  jz victoire
  loop verif
  xor esi,1
  mov ax,pions
  or ax,pions+2
  cmp ax,1FFh
  jne tour
  mov edx,OFFSET tNul
  call Message
  jmp quitter
victoire:
  mov edx,OFFSET tGagne
  call Message
  mov al,signe[esi]
  call WriteChar
quitter:
  call Crlf
  exit
main ENDP
END main
