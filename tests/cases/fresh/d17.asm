INCLUDE Irvine32.inc
; four-up. the discs are coloured blocks so use a colour console
Longest PROTO, cell:DWORD, side:DWORD
.data
pit     DWORD 90 DUP(0)
tops    DWORD 7 DUP(0)
delta   DWORD 1,9,10,8
shade   DWORD white*16, lightRed*16, yellow*16
mode    BYTE 0
level   BYTE 0
active  DWORD 0
played  DWORD 0
hist    BYTE 90 DUP(0)
menuTxt BYTE "FOUR-UP main menu",13,10,"  [1] Two players",13,10,"  [2] Versus computer",13,10
        BYTE "  [3] Instructions",13,10,"  [4] Exit",13,10,"> ",0
helpTxt BYTE "Take turns dropping discs. Four in a line wins.",13,10,0
lvlTxt  BYTE "Difficulty: [E]asy or [H]ard? ",0
hdrTxt  BYTE "  1   2   3   4   5   6   7",13,10,0
hisTxt  BYTE "Moves so far: ",0
redTxt  BYTE "Red",0
yelTxt  BYTE "Yellow",0
askTxt  BYTE "'s turn - press 1 to 7 ",0
badTxt  BYTE "Not a valid column.",13,10,0
winTxt  BYTE " takes the win!",13,10,0
tieTxt  BYTE "All 42 discs used: draw.",13,10,0
gap     BYTE "  ",0
.code
say MACRO t
  mov edx,OFFSET t
  call WriteString
ENDM

Longest PROC USES ebx ecx edx esi edi, cell:DWORD, side:DWORD
  mov eax,0
  mov ebx,side
  mov edi,0
  .REPEAT
    mov edx,delta[edi*4]
    mov ecx,1
    mov esi,cell
    add esi,edx
    .WHILE pit[esi*4] == ebx
      inc ecx
      add esi,edx
    .ENDW
    mov esi,cell
    sub esi,edx
    .WHILE pit[esi*4] == ebx
      inc ecx
      sub esi,edx
    .ENDW
    .IF ecx > eax
      mov eax,ecx
    .ENDIF
    inc edi
  .UNTIL edi == 4
  ret
Longest ENDP

Landing PROC          ; ebx column -> esi
  imul esi,tops[ebx*4],9
  lea esi,[esi+ebx+10]
  ret
Landing ENDP

Picture PROC USES esi ecx
  call Clrscr
  say hdrTxt
  mov esi,55
  .REPEAT
    mov ecx,7
    .REPEAT
      mov al,' '
      call WriteChar
      mov eax,pit[esi*4]
      mov eax,shade[eax*4]
      call SetTextColor
      say gap
      mov eax,lightGray
      call SetTextColor
      mov al,' '
      call WriteChar
      inc esi
      dec ecx
    .UNTIL ecx == 0
    call Crlf
    call Crlf
    sub esi,16
  .UNTIL esi == 1
  say hisTxt
  say hist
  call Crlf
  ret
Picture ENDP

SayWho PROC
  .IF active == 1
    say redTxt
  .ELSE
    say yelTxt
  .ENDIF
  ret
SayWho ENDP

Brain PROC
  .IF level == 'h'
    mov edi,2
    .WHILE edi > 0
      mov ebx,0
      .WHILE ebx < 7
        .IF tops[ebx*4] < 6
          call Landing
          INVOKE Longest,esi,edi
          .IF eax >= 4
            ret
          .ENDIF
        .ENDIF
        inc ebx
      .ENDW
      dec edi
    .ENDW
  .ENDIF
  .REPEAT
    mov eax,7
    call RandomRange
    mov ebx,eax
  .UNTIL tops[ebx*4] < 6
  ret
Brain ENDP

Game PROC
  mov edi,OFFSET pit
  mov ecx,97
  xor eax,eax
  rep stosd
  mov played,0
  mov hist,0
  mov active,1
  call Picture
  .WHILE played < 42
    .IF mode == '2' && active == 2
      call Brain
    .ELSE
      call SayWho
      say askTxt
      call ReadChar
      call Crlf
      movzx ebx,al
      sub ebx,'1'
      .IF ebx > 6 || tops[ebx*4] == 6
        say badTxt
        .CONTINUE
      .ENDIF
    .ENDIF
    call Landing
    inc tops[ebx*4]
    mov eax,active
    mov pit[esi*4],eax
    mov eax,played
    add ebx,2031h
    mov WORD PTR hist[eax*2],bx
    mov hist[eax*2+2],0
    inc played
    call Picture
    INVOKE Longest,esi,active
    .IF eax >= 4
      call SayWho
      say winTxt
      ret
    .ENDIF
    xor active,3
  .ENDW
  say tieTxt
  ret
Game ENDP

main PROC
  call Randomize
  .REPEAT
    say menuTxt
    call ReadChar
    call Crlf
    mov mode,al
    .IF al == '1'
      call Game
    .ELSEIF al == '2'
      say lvlTxt
      call ReadChar
      or al,20h
      mov level,al
      call Game
    .ELSEIF al == '3'
      say helpTxt
    .ENDIF
  .UNTIL mode == '4'
  exit
main ENDP
END main
