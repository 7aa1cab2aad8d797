TITLE Connect Three / Conecta Tres
; Final project. Bilingual edition with a live side panel and statistics.
; Cell 0 is the bottom left corner, cell 15 is the top right corner.
INCLUDE Irvine32.inc

TypeOut     PROTO, pText:PTR BYTE
Say         PROTO, pWords:PTR DWORD, id:DWORD
AskDigit    PROTO, highest:DWORD
ShowRules   PROTO, pWords:PTR DWORD
ShowStats   PROTO, pWords:PTR DWORD, pStats:PTR DWORD
PaintToken  PROTO, who:DWORD
PaintGrid   PROTO, pGrid:PTR BYTE
PaintCard   PROTO, pWords:PTR DWORD, who:DWORD, turn:DWORD, robots:DWORD
PaintFooter PROTO, pWords:PTR DWORD, pLog:PTR BYTE, count:DWORD
HasLine     PROTO, pGrid:PTR BYTE, who:DWORD
GetColumn   PROTO, pWords:PTR DWORD, pGrid:PTR BYTE, turn:DWORD, robots:DWORD
PlayMatch   PROTO, pWords:PTR DWORD, robots:DWORD

T_MENU = 0
T_BAD = 1
T_RULES = 2
T_KEY = 3
T_PLAYER = 4
T_ASK = 5
T_FULL = 6
T_WINS = 7
T_DRAW = 8
T_LOG = 9
T_HUMAN = 10
T_ROBOT = 11
T_STATS = 12

.data
banner BYTE "~~~ C O N N E C T   T H R E E ~~~",13,10,13,10,0
enMenu BYTE "  1. Player vs. Player",13,10,"  2. Player vs. Computer",13,10
       BYTE "  3. Computer vs. Computer",13,10,"  4. Rules",13,10,"  5. Statistics",13,10
       BYTE "  6. Idioma: Espanol",13,10,"  7. Exit",13,10,13,10,"Your choice: ",0
enBad  BYTE "That is not valid. Try again: ",0
enRule BYTE "RULES",13,10,"Take turns dropping a piece into one of the four columns.",13,10
       BYTE "Three in a row across, upward or diagonally wins the match.",13,10
       BYTE "If the grid fills up first, it is a draw.",13,10,0
enKey  BYTE 13,10,"Press any key to continue...",0
enPlay BYTE "Player ",0
enAsk  BYTE ", choose a column (1-4): ",0
enFull BYTE "That column is full. Try again: ",0
enWins BYTE " wins the match!",0
enDraw BYTE "The match is a draw.",0
enLog  BYTE "Moves:",0
enHum  BYTE "human",0
enRob  BYTE "computer",0
enS0   BYTE "Draws          : ",0
enS1   BYTE "Player 1 wins  : ",0
enS2   BYTE "Player 1 losses: ",0
enS3   BYTE "Games played   : ",0
esMenu BYTE "  1. Jugador contra jugador",13,10,"  2. Jugador contra maquina",13,10
       BYTE "  3. Maquina contra maquina",13,10,"  4. Reglas",13,10,"  5. Estadisticas",13,10
       BYTE "  6. Language: English",13,10,"  7. Salir",13,10,13,10,"Tu opcion: ",0
esBad  BYTE "No es valido. Otra vez: ",0
esRule BYTE "REGLAS",13,10,"Por turnos, deja caer una ficha en una de las cuatro columnas.",13,10
       BYTE "Gana quien alinee tres en horizontal, vertical o diagonal.",13,10
       BYTE "Si el tablero se llena antes, hay empate.",13,10,0
esKey  BYTE 13,10,"Pulsa una tecla...",0
esPlay BYTE "Jugador ",0
esAsk  BYTE ", elige columna (1-4): ",0
esFull BYTE "Columna llena. Otra vez: ",0
esWins BYTE " gana la partida!",0
esDraw BYTE "Empate.",0
esLog  BYTE "Jugadas:",0
esHum  BYTE "humano",0
esRob  BYTE "maquina",0
esS0   BYTE "Empates       : ",0
esS1   BYTE "Victorias (J1): ",0
esS2   BYTE "Derrotas (J1) : ",0
esS3   BYTE "Partidas      : ",0
english DWORD enMenu,enBad,enRule,enKey,enPlay,enAsk,enFull,enWins
        DWORD enDraw,enLog,enHum,enRob,enS0,enS1,enS2,enS3
spanish DWORD esMenu,esBad,esRule,esKey,esPlay,esAsk,esFull,esWins
        DWORD esDraw,esLog,esHum,esRob,esS0,esS1,esS2,esS3

heading BYTE "     1    2    3    4",13,10,0
divider BYTE "  +----+----+----+----+",13,10,0
margin  BYTE "  |",0
cardTop BYTE ".--------------------.",0
cardMid BYTE "|                    |",0
cardBot BYTE "'--------------------'",0
arrow   BYTE "==>",0

; cells in the order in which they appear on the screen
scanOrder BYTE 12,13,13,15
          BYTE  8, 9,10,11
          BYTE  4, 5, 6, 7
          BYTE  0, 1, 2, 3

triples BYTE 0,1,2, 1,2,3, 4,5,6, 5,6,7, 8,9,10, 9,10,11, 12,13,14, 13,14,15
        BYTE 0,4,8, 4,8,12, 1,5,9, 5,9,13, 2,6,10, 6,10,14, 3,7,11, 7,11,15
        BYTE 0,5,10, 1,6,11, 4,9,14, 5,10,15
        BYTE 2,5,8, 3,6,9, 6,9,12, 7,10,13

.code
main PROC
    LOCAL words:DWORD, tally[4]:DWORD
    call Randomize
    mov words, OFFSET english
    mov tally[0], 0
    mov tally[4], 0
    mov tally[8], 0
    mov tally[12], 0
menu:
    mov eax, lightGray
    call SetTextColor
    call Clrscr
    INVOKE TypeOut, ADDR banner
    INVOKE Say, words, T_MENU
again:
    INVOKE AskDigit, 7
    cmp eax, 0
    jne chosen
    INVOKE Say, words, T_BAD
    jmp again
chosen:
    cmp eax, 4
    je rules
    cmp eax, 5
    je stats
    cmp eax, 6
    je language
    cmp eax, 7
    je leaving
    dec eax
    INVOKE PlayMatch, words, eax
    lea esi, tally
    inc DWORD PTR [esi+eax*4]
    inc DWORD PTR [esi+12]
    jmp hold
rules:
    INVOKE ShowRules, words
    jmp hold
stats:
    INVOKE ShowStats, words, ADDR tally
hold:
    INVOKE Say, words, T_KEY
    call ReadChar
    jmp menu
language:
    mov eax, OFFSET english
    cmp words, eax
    jne switched
    mov eax, OFFSET spanish
switched:
    mov words, eax
    jmp menu
leaving:
    exit
main ENDP

; TypeOut: prints a string one letter at a time. Receives: pText.
TypeOut PROC, pText:PTR BYTE
    mov esi, pText
letter:
    mov al, [esi]
    cmp al, 0
    je typed
    call WriteChar
    mov eax, 8
    call Delay
    inc esi
    jmp letter
typed:
    ret
TypeOut ENDP

; Say: prints phrase number id of a language table. Changes EDX only.
Say PROC, pWords:PTR DWORD, id:DWORD
    mov edx, id
    shl edx, 2
    add edx, pWords
    mov edx, [edx]
    call WriteString
    ret
Say ENDP

; AskDigit: reads a line. Returns: EAX = 1..highest, or 0 for anything else.
AskDigit PROC, highest:DWORD
    LOCAL entry[24]:BYTE
    lea edx, entry
    mov ecx, 22
    call ReadString
    cmp eax, 1
    jne refuse
    movzx eax, entry[0]
    sub eax, '0'
    cmp eax, highest
    ja refuse
    ret
refuse:
    mov eax, 0
    ret
AskDigit ENDP

; ShowRules: types the rules on a clean screen.
ShowRules PROC, pWords:PTR DWORD
    call Clrscr
    mov esi, pWords
    mov esi, [esi+T_RULES*4]
    INVOKE TypeOut, esi
    ret
ShowRules ENDP

; ShowStats: lists the four counters at pStats.
ShowStats PROC, pWords:PTR DWORD, pStats:PTR DWORD
    call Clrscr
    mov esi, pStats
    mov ebx, T_STATS
item:
    INVOKE Say, pWords, ebx
    mov eax, [esi]
    call WriteDec
    call Crlf
    add esi, 4
    inc ebx
    cmp ebx, T_STATS+4
    jb item
    ret
ShowStats ENDP

; PaintToken: prints a two character swatch for who (0 is empty).
PaintToken PROC, who:DWORD
    mov eax, lightGray
    cmp who, 1
    jb swatch
    mov eax, lightGray + blue*16
    je swatch
    mov eax, lightGray + yellow*16
swatch:
    call SetTextColor
    mov al, ' '
    call WriteChar
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    ret
PaintToken ENDP

; PaintGrid: clears the screen and prints the 4x4 grid.
PaintGrid PROC, pGrid:PTR BYTE
    call Clrscr
    call Crlf
    mov edx, OFFSET heading
    call WriteString
    mov edi, pGrid
    mov esi, 0
gridRow:
    mov edx, OFFSET divider
    call WriteString
    cmp esi, 16
    je gridDone
    mov edx, OFFSET margin
    call WriteString
gridCell:
    mov al, ' '
    call WriteChar
    movzx ebx, scanOrder[esi]
    movzx ebx, BYTE PTR [edi+ebx]
    INVOKE PaintToken, ebx
    mov al, ' '
    call WriteChar
    mov al, '|'
    call WriteChar
    inc esi
    test esi, 3
    jnz gridCell
    call Crlf
    jmp gridRow
gridDone:
    ret
PaintGrid ENDP

; PaintCard: one player's card to the right of the grid, with the turn arrow.
PaintCard PROC, pWords:PTR DWORD, who:DWORD, turn:DWORD, robots:DWORD
    mov ebx, who
    imul ebx, 5
    sub ebx, 3
    mov ecx, 0
cardLine:
    mov dh, bl
    add dh, cl
    mov dl, 34
    call Gotoxy
    mov edx, OFFSET cardTop
    cmp ecx, 0
    je cardPut
    mov edx, OFFSET cardBot
    cmp ecx, 3
    je cardPut
    mov edx, OFFSET cardMid
cardPut:
    call WriteString
    inc ecx
    cmp ecx, 4
    jb cardLine
    mov dh, bl
    inc dh
    mov dl, 36
    call Gotoxy
    INVOKE PaintToken, who
    mov al, ' '
    call WriteChar
    INVOKE Say, pWords, T_PLAYER
    mov eax, who
    call WriteDec
    mov dh, bl
    add dh, 2
    mov dl, 39
    call Gotoxy
    mov ecx, T_HUMAN
    mov eax, who
    add eax, robots
    cmp eax, 3
    jb kind
    mov ecx, T_ROBOT
kind:
    INVOKE Say, pWords, ecx
    mov eax, who
    cmp eax, turn
    jne cardDone
    mov dh, bl
    inc dh
    mov dl, 30
    call Gotoxy
    mov edx, OFFSET arrow
    call WriteString
cardDone:
    ret
PaintCard ENDP

; PaintFooter: the progress bar and the list of columns played.
PaintFooter PROC, pWords:PTR DWORD, pLog:PTR BYTE, count:DWORD
    mov dx, 0C02h
    call Gotoxy
    mov al, '['
    call WriteChar
    mov ecx, 0
bar:
    mov al, '='
    cmp ecx, count
    jb barPut
    mov al, '.'
barPut:
    call WriteChar
    inc ecx
    cmp ecx, 16
    jb bar
    mov al, ']'
    call WriteChar
    mov al, ' '
    call WriteChar
    imul eax, count, 100
    shr eax, 4
    call WriteDec
    mov al, '%'
    call WriteChar
    mov dx, 0D02h
    call Gotoxy
    INVOKE Say, pWords, T_LOG
    mov esi, pLog
    mov ecx, count
    jecxz footDone
logItem:
    mov al, ' '
    call WriteChar
    lodsb
    call WriteChar
    loop logItem
footDone:
    call Crlf
    call Crlf
    ret
PaintFooter ENDP

; HasLine: returns EAX = 1 when who owns one of the 24 triples.
HasLine PROC, pGrid:PTR BYTE, who:DWORD
    mov edi, pGrid
    mov esi, OFFSET triples
    mov ecx, 24
tryLine:
    mov eax, who
    movzx ebx, BYTE PTR [esi]
    and al, [edi+ebx]
    mov bl, [esi+1]
    and al, [edi+ebx]
    mov bl, [esi+2]
    and al, [edi+ebx]
    jnz found
    add esi, 3
    loop tryLine
    ret
found:
    mov eax, 1
    ret
HasLine ENDP

; GetColumn: returns EAX = 0..3, a column with room, from a person or the computer.
GetColumn PROC, pWords:PTR DWORD, pGrid:PTR BYTE, turn:DWORD, robots:DWORD
    mov edi, pGrid
    mov eax, turn
    add eax, robots
    cmp eax, 3
    jb person
    mov eax, 1000
    call Delay
roll:
    mov eax, 4
    call RandomRange
    cmp BYTE PTR [edi+eax+12], 0
    jne roll
    ret
person:
    INVOKE Say, pWords, T_PLAYER
    mov eax, turn
    call WriteDec
    mov ebx, T_ASK
prompt:
    INVOKE Say, pWords, ebx
    INVOKE AskDigit, 4
    mov ebx, T_BAD
    dec eax
    js prompt
    mov ebx, T_FULL
    cmp BYTE PTR [edi+eax+12], 0
    jne prompt
    ret
GetColumn ENDP

; PlayMatch: one match with 0, 1 or 2 computers. Returns: EAX = winner, 0 for a draw.
PlayMatch PROC, pWords:PTR DWORD, robots:DWORD
    LOCAL grid[16]:BYTE, played[16]:BYTE, turn:DWORD, count:DWORD, victor:DWORD
    lea edi, grid
    mov ecx, 16
    mov al, 0
    cld
    rep stosb
    mov count, 0
    mov victor, 0
    mov eax, 2
    call RandomRange
    inc eax
    mov turn, eax
frame:
    INVOKE PaintGrid, ADDR grid
    INVOKE PaintCard, pWords, 1, turn, robots
    INVOKE PaintCard, pWords, 2, turn, robots
    INVOKE PaintFooter, pWords, ADDR played, count
    cmp victor, 0
    jne won
    cmp count, 16
    je tied
    INVOKE GetColumn, pWords, ADDR grid, turn, robots
    lea esi, played
    add esi, count
    lea ebx, [eax+'1']
    mov [esi], bl
    inc count
    lea edi, grid
    add edi, eax
climb:
    cmp BYTE PTR [edi], 0
    je land
    add edi, 4
    jmp climb
land:
    mov eax, turn
    mov [edi], al
    INVOKE HasLine, ADDR grid, turn
    imul eax, turn
    mov victor, eax
    cmp eax, 0
    jne frame
    xor turn, 3
    jmp frame
won:
    INVOKE Say, pWords, T_PLAYER
    mov eax, victor
    call WriteDec
    INVOKE Say, pWords, T_WINS
    ret
tied:
    INVOKE Say, pWords, T_DRAW
    mov eax, 0
    ret
PlayMatch ENDP
END main
