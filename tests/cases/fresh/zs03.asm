; connect three - final
; has a series mode, a coin call, and a log of the moves under the board
INCLUDE Irvine32.inc

say       PROTO txt:PTR BYTE
getLetter PROTO
showAll   PROTO
dropIn    PROTO col:DWORD
scan      PROTO stride:DWORD, firstCol:DWORD, lastCol:DWORD
oneGame   PROTO
callCoin  PROTO
series    PROTO

.data
cells   BYTE 16 DUP('.')
logCol  BYTE 16 DUP(0)
logWho  BYTE 16 DUP(0)
nMoves  DWORD 0
piece   BYTE 'X'
mode    BYTE 0
xWins   DWORD 0
oWins   DWORD 0
inbuf   BYTE 20 DUP(0)
mMenu   BYTE "~~~ Connect Three ~~~",13,10,13,10
        BYTE "A. Player vs Player",13,10,"B. Player vs Computer",13,10
        BYTE "C. Computer vs Computer",13,10,"R. Rules",13,10,"Q. Quit",13,10,13,10,0
mPick   BYTE "Your choice: ",0
mHuh    BYTE "Sorry, I don't know that one.",13,10,0
mRules  BYTE "Player 1 is X (blue) and Player 2 is O (yellow). Drop pieces in turn.",13,10
        BYTE "First to get 3 in a row in any direction wins. Full board = tie.",13,10,0
mSeries BYTE "Play best of three? (Y/N): ",0
mCoin   BYTE "Player 1, call the coin. Heads or tails? (H/T): ",0
mHeads  BYTE "It's heads! ",0
mTails  BYTE "It's tails! ",0
mStarts BYTE " starts.",13,10,0
mIn     BYTE "Starting in ",0
mP1     BYTE "Player 1",0
mP2     BYTE "Player 2",0
mHead   BYTE " 1 2 3 4",13,10,0
mLog    BYTE 13,10,"Moves so far: ",0
mCol    BYTE ", pick a column: ",0
mRange  BYTE "Columns are 1 to 4.",13,10,0
mFull   BYTE "Column is full.",13,10,0
mWon    BYTE " won!",13,10,0
mTie    BYTE "Tie game!",13,10,0
mTakes  BYTE " takes the series.",13,10,0

.code
main PROC
    call Randomize
menu:
    call Clrscr
    INVOKE say, ADDR mMenu
prompt:
    INVOKE say, ADDR mPick
    INVOKE getLetter
    cmp al,'Q'
    je quit
    cmp al,'R'
    je rules
    cmp al,'A'
    jb wrong
    cmp al,'C'
    ja wrong
    mov mode,al
    INVOKE series
    jmp menu
wrong:
    INVOKE say, ADDR mHuh
    jmp prompt
rules:
    call Clrscr
    INVOKE say, ADDR mRules
    call WaitMsg
    jmp menu
quit:
    exit
main ENDP

; prints a string
say PROC txt:PTR BYTE
    mov edx,txt
    call WriteString
    ret
say ENDP

; reads a line, gives back its one letter in upper case in al (0 if not one letter)
getLetter PROC
    mov edx,OFFSET inbuf
    mov ecx,SIZEOF inbuf
    call ReadString
    cmp eax,1
    mov al,0
    jne back
    INVOKE Str_ucase, ADDR inbuf
    mov al,inbuf
back:
    ret
getLetter ENDP

; prints who is up
sayWho PROC
    mov edx,OFFSET mP1
    cmp piece,'X'
    je @F
    mov edx,OFFSET mP2
@@: call WriteString
    ret
sayWho ENDP

; board and move log
showAll PROC
    call Clrscr
    INVOKE say, ADDR mHead
    mov esi,0
row:
    mov ecx,4
    mov al,'|'
    call WriteChar
one:
    mov eax,lightGray
    cmp cells[esi],'O'
    jb tint
    mov eax,yellow
    je tint
    mov eax,lightBlue
tint:
    call SetTextColor
    mov al,cells[esi]
    call WriteChar
    mov eax,lightGray
    call SetTextColor
    mov al,'|'
    call WriteChar
    inc esi
    loop one
    call Crlf
    cmp esi,16
    jl row
    INVOKE say, ADDR mLog
    mov esi,0
entry:
    cmp esi,nMoves
    jge logged
    mov al,logWho[esi]
    call WriteChar
    mov al,logCol[esi]
    call WriteChar
    mov al,' '
    call WriteChar
    inc esi
    jmp entry
logged:
    call Crlf
    ret
showAll ENDP

; drops the current piece in col (0-3) and logs it. eax = 1 if it fit
dropIn PROC col:DWORD
    mov ebx,col
    mov eax,0
    cmp cells[ebx],'.'
    jne noFit
fall:
    cmp ebx,12
    jge land
    cmp cells[ebx+4],'.'
    jne land
    add ebx,4
    jmp fall
land:
    mov al,piece
    mov cells[ebx],al
    mov ebx,nMoves
    mov logWho[ebx],al
    mov eax,col
    add al,'1'
    mov logCol[ebx],al
    inc nMoves
    mov eax,1
noFit:
    ret
dropIn ENDP

; looks for 3 pieces stride apart that start between two columns. adds hits to edi
scan PROC stride:DWORD, firstCol:DWORD, lastCol:DWORD
    mov ebx,stride
    mov esi,0
    mov dl,piece
start:
    lea eax,[esi+ebx*2]
    cmp eax,16
    jge scanned
    mov ecx,esi
    and ecx,3
    cmp ecx,firstCol
    jl miss
    cmp ecx,lastCol
    jg miss
    cmp cells[esi],dl
    jne miss
    cmp cells[esi+ebx],dl
    jne miss
    cmp cells[eax],dl
    jne miss
    inc edi
miss:
    inc esi
    jmp start
scanned:
    ret
scan ENDP

; coin toss for first move, then the countdown
callCoin PROC
    call Clrscr
    mov bl,'H'
    cmp mode,'C'
    je flip
ask:
    INVOKE say, ADDR mCoin
    INVOKE getLetter
    mov bl,al
    cmp al,'H'
    je flip
    cmp al,'T'
    jne ask
flip:
    mov eax,2
    call RandomRange
    mov bh,'H'
    mov edx,OFFSET mHeads
    cmp eax,0
    je landed
    mov bh,'T'
    mov edx,OFFSET mTails
landed:
    call WriteString
    mov piece,'X'
    cmp bl,bh
    je tell
    mov piece,'O'
tell:
    call sayWho
    INVOKE say, ADDR mStarts
    INVOKE say, ADDR mIn
    mov ecx,3
count:
    mov eax,ecx
    call WriteDec
    mov al,' '
    call WriteChar
    mov eax,800
    call Delay
    loop count
    call Crlf
    ret
callCoin ENDP

; plays until somebody wins or the board fills
oneGame PROC
    mov ecx,16
wipe:
    mov cells[ecx-1],'.'
    loop wipe
    mov nMoves,0
    INVOKE callCoin
    INVOKE showAll
play:
    cmp mode,'A'
    je person
    cmp mode,'C'
    je cpu
    cmp piece,'O'
    je cpu
person:
    call sayWho
    INVOKE say, ADDR mCol
    call ReadInt
    dec eax
    cmp eax,4
    jb inRange
    INVOKE say, ADDR mRange
    jmp person
inRange:
    INVOKE dropIn, eax
    cmp eax,1
    je check
    INVOKE say, ADDR mFull
    jmp person
cpu:
    mov eax,1000
    call Delay
guess:
    mov eax,4
    call RandomRange
    INVOKE dropIn, eax
    cmp eax,1
    jne guess
check:
    INVOKE showAll
    mov edi,0
    INVOKE scan, 1,0,1      ; across
    INVOKE scan, 4,0,3      ; down
    INVOKE scan, 5,0,1      ; down and right
    INVOKE scan, 3,1,3      ; down and left
    cmp edi,0
    jne winner
    xor piece,'X' XOR 'O'
    cmp nMoves,16
    jl play
    INVOKE say, ADDR mTie
    ret
winner:
    call sayWho
    INVOKE say, ADDR mWon
    cmp piece,'X'
    jne forO
    inc xWins
    ret
forO:
    inc oWins
    ret
oneGame ENDP

; one game, or games until someone has two
series PROC
    mov xWins,0
    mov oWins,0
ask:
    INVOKE say, ADDR mSeries
    INVOKE getLetter
    cmp al,'Y'
    je long1
    cmp al,'N'
    jne ask
    INVOKE oneGame
    call WaitMsg
    ret
long1:
    INVOKE oneGame
    cmp xWins,2
    je champ
    cmp oWins,2
    je champ
    call WaitMsg
    jmp long1
champ:
    call sayWho
    INVOKE say, ADDR mTakes
    call WaitMsg
    ret
series ENDP
END main
