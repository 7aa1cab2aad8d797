; ---------------------------------------------------------------
; Connect 4 - Microprocessor and Assembly Language, lab project
; One or two players. Stack frames are done by hand for the viva.
; ---------------------------------------------------------------
INCLUDE Irvine32.inc

.data
slots    DWORD 42 DUP(0)          ; row 0 is the bottom row
filled   DWORD 7 DUP(0)
who      DWORD ?
solo     DWORD ?
roundNo  DWORD 0
newest   DWORD ?
pts      DWORD 0, 0, 0
today    SYSTEMTIME <>
vecs     SDWORD 1,0, 0,1, 1,1, -1,1

szHello  BYTE "Welcome to Connect 4!    Date: ",0
szModes  BYTE 10,10,"  [1] Single player (vs CPU)",10,"  [2] Multiplayer (2 players)",10,"  [3] Quit",10,10,"Mode: ",0
szRound  BYTE "Round ",0
szScore  BYTE "    Score  P1 ",0
szDash   BYTE " - ",0
szP2     BYTE " P2",10,10,0
szLine   BYTE "+---+---+---+---+---+---+---+",10,0
szCols   BYTE "  0   1   2   3   4   5   6",10,10,0
szPlayer BYTE "Player ",0
szAsk    BYTE " > column (0-6): ",0
szBad    BYTE "Not a valid column.",10,0
szFull   BYTE "Column overflow, choose a different one.",10,0
szResult BYTE "Player "
resDigit BYTE "? wins this round!",13,10,"Play another round?",0
szTie    BYTE "This round is a tie!",13,10,"Play another round?",0
szCap    BYTE "Round over",0
typed    BYTE 24 DUP(0)

.code
main PROC
    call  Randomize
@menu:
    mov   eax, yellow + (blue SHL 4)
    call  SetTextColor
    call  Clrscr
    mov   edx, OFFSET szHello
    call  WriteString
    INVOKE GetLocalTime, ADDR today
    movzx eax, today.wDay
    call  WriteDec
    mov   al, '/'
    call  WriteChar
    movzx eax, today.wMonth
    call  WriteDec
    mov   al, '/'
    call  WriteChar
    movzx eax, today.wYear
    call  WriteDec
    mov   edx, OFFSET szModes
    call  WriteString
    call  ReadDigit
    cmp   eax, 3
    je    @quit
    dec   eax
    cmp   eax, 1
    ja    @menu
    xor   eax, 1
    mov   solo, eax
    mov   roundNo, 0
    mov   pts[4], 0
    mov   pts[8], 0
@round:
    inc   roundNo
    call  RunRound
    mov   ebx, OFFSET szCap
    call  MsgBoxAsk
    cmp   eax, IDYES
    je    @round
    jmp   @menu
@quit:
    exit
main ENDP

; eax = the digit typed on a line, or -1
ReadDigit PROC
    mov   edx, OFFSET typed
    mov   ecx, 23
    call  ReadString
    cmp   eax, 1
    jne   @junk
    mov   al, typed
    call  IsDigit
    jnz   @junk
    and   eax, 0Fh
    ret
@junk:
    mov   eax, -1
    ret
ReadDigit ENDP

; returns the text for the message box in edx
RunRound PROC
    mov   edi, OFFSET slots
    mov   ecx, 42 + 7
    xor   eax, eax
    rep   stosd
    mov   newest, -1
    mov   who, 1
    call  Paint
@move:
    mov   eax, who
    shr   eax, 1
    test  eax, solo
    jz    @person
    call  CpuChoice
    jmp   @apply
@person:
    mov   edx, OFFSET szPlayer
    call  WriteString
    mov   eax, who
    call  WriteDec
    mov   edx, OFFSET szAsk
    call  WriteString
    call  ReadDigit
    mov   edx, OFFSET szBad
    cmp   eax, 6
    ja    @scold
    mov   edx, OFFSET szFull
    cmp   filled[eax*4], 6
    jb    @apply
@scold:
    call  WriteString
    jmp   @person
@apply:
    mov   ebx, eax
    push  who
    push  ebx
    call  WouldWin
    push  eax
    imul  esi, filled[ebx*4], 7
    add   esi, ebx
    mov   eax, who
    mov   slots[esi*4], eax
    mov   newest, esi
    inc   filled[ebx*4]
    call  Paint
    pop   eax
    test  eax, eax
    jnz   @won
    xor   who, 3
    mov   ecx, 7
@room:
    cmp   filled[ecx*4-4], 6
    jb    @move
    loop  @room
    mov   edx, OFFSET szTie
    ret
@won:
    mov   eax, who
    inc   pts[eax*4]
    add   al, '0'
    mov   resDigit, al
    mov   edx, OFFSET szResult
    ret
RunRound ENDP

; wins if it can, blocks if it must, otherwise random
CpuChoice PROC
    mov   eax, 600
    call  Delay
    mov   edi, 2
@side:
    xor   ebx, ebx
@col:
    cmp   filled[ebx*4], 6
    je    @skip
    push  edi
    push  ebx
    call  WouldWin
    test  eax, eax
    mov   eax, ebx
    jnz   @done
@skip:
    inc   ebx
    cmp   ebx, 7
    jb    @col
    dec   edi
    jnz   @side
@any:
    mov   eax, 7
    call  RandomRange
    cmp   filled[eax*4], 6
    je    @any
@done:
    ret
CpuChoice ENDP

; WouldWin(column, player) -> eax
WouldWin PROC
    push  ebp
    mov   ebp, esp
    push  ebx
    push  esi
    push  edi
    xor   ebx, ebx
@vec:
    xor   ecx, ecx
    mov   edx, 1                  ; forwards, then backwards
@ray:
    mov   esi, [ebp+8]
    mov   edi, filled[esi*4]
@step:
    mov   eax, vecs[ebx*8]
    imul  eax, edx
    add   esi, eax
    mov   eax, vecs[ebx*8+4]
    imul  eax, edx
    add   edi, eax
    cmp   esi, 6
    ja    @stop
    cmp   edi, 5
    ja    @stop
    imul  eax, edi, 7
    add   eax, esi
    mov   eax, slots[eax*4]
    cmp   eax, [ebp+12]
    jne   @stop
    inc   ecx
    jmp   @step
@stop:
    neg   edx
    js    @ray
    mov   eax, 1
    cmp   ecx, 3
    jae   @back
    inc   ebx
    cmp   ebx, 4
    jb    @vec
    xor   eax, eax
@back:
    pop   edi
    pop   esi
    pop   ebx
    pop   ebp
    ret   8
WouldWin ENDP

; the newest disc is shown in brackets
Paint PROC
    call  Clrscr
    mov   edx, OFFSET szRound
    call  WriteString
    mov   eax, roundNo
    call  WriteDec
    mov   edx, OFFSET szScore
    call  WriteString
    mov   eax, pts[4]
    call  WriteDec
    mov   edx, OFFSET szDash
    call  WriteString
    mov   eax, pts[8]
    call  WriteDec
    mov   edx, OFFSET szP2
    call  WriteString
    mov   edx, OFFSET szLine
    call  WriteString
    mov   esi, 35
@nextRow:
    mov   ecx, 7
@slot:
    mov   al, '|'
    call  WriteChar
    mov   bx, 2020h
    cmp   esi, newest
    jne   @plain
    mov   bl, '['
    mov   bh, ']'
@plain:
    mov   al, bl
    call  WriteChar
    mov   eax, slots[esi*4]
    call  WriteDec
    mov   al, bh
    call  WriteChar
    inc   esi
    loop  @slot
    mov   al, '|'
    call  WriteChar
    call  Crlf
    call  WriteString
    sub   esi, 14
    jns   @nextRow
    mov   edx, OFFSET szCols
    call  WriteString
    ret
Paint ENDP
END main
