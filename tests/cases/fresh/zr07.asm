TITLE Conecta Tres / Connect Three
; Proyecto final. The game is bilingual: every message is looked up in a
; table by its number, and option 5 swaps the table.

INCLUDE Irvine32.inc

T_MENU   = 0
T_MAL    = 1
T_REGLA1 = 2
T_REGLA2 = 3
T_REGLA3 = 4
T_TECLA  = 5
T_JUG    = 6
T_MAQ    = 7
T_PIDE   = 8
T_LLENA  = 9
T_GANA   = 10
T_EMPATE = 11
T_RINDE  = 12
T_BURLA  = 13       ; three of these in a row

Texto     PROTO idioma:DWORD, n:DWORD
LeerLetra PROTO
Pausa     PROTO idioma:DWORD
Reglas    PROTO idioma:DWORD
Nombre    PROTO idioma:DWORD, modo:DWORD, turno:DWORD
Pintar    PROTO tab:DWORD
Caer      PROTO tab:DWORD, col:DWORD, turno:DWORD
Persona   PROTO idioma:DWORD, tab:DWORD, turno:DWORD
Maquina   PROTO idioma:DWORD, tab:DWORD
Trio      PROTO celda:DWORD, paso:DWORD
HayLinea  PROTO tab:DWORD
Lleno     PROTO tab:DWORD
Partida   PROTO idioma:DWORD, modo:DWORD

.data
en0  db "CONNECT THREE",13,10,"=============",13,10
     db "1. Player vs Player",13,10,"2. Player vs Computer",13,10
     db "3. Computer vs Computer",13,10,"4. Rules",13,10
     db "5. Espanol",13,10,"6. Exit",13,10,13,10,"Option: ",0
en1  db "Sorry, that is not valid.",13,10,0
en2  db "RULES (page 1 of 3) - The board",13,10,13,10
     db "There are 4 columns and 4 rows. On your turn choose a column",13,10
     db "and your chip falls to the lowest free place.",13,10,0
en3  db "RULES (page 2 of 3) - Winning",13,10,13,10
     db "Join three of your chips horizontally, vertically or",13,10
     db "diagonally before the other player does.",13,10,0
en4  db "RULES (page 3 of 3) - Other endings",13,10,13,10
     db "A full board is a draw. Type Q on your turn to leave a match.",13,10,0
en5  db 13,10,"Press any key...",0
en6  db "Player ",0
en7  db "Computer ",0
en8  db ", your column (1-4, Q quits): ",0
en9  db "This column is full.",13,10,0
en10 db " wins. Congratulations!",13,10,0
en11 db "Draw, there are no more places.",13,10,0
en12 db "Match abandoned.",13,10,0
en13 db ": Is that the best you can do?",13,10,0
en14 db ": I have seen toasters play better.",13,10,0
en15 db ": Watch and learn.",13,10,0

es0  db "CONECTA TRES",13,10,"============",13,10
     db "1. Jugador contra Jugador",13,10,"2. Jugador contra Maquina",13,10
     db "3. Maquina contra Maquina",13,10,"4. Reglas",13,10
     db "5. English",13,10,"6. Salir",13,10,13,10,"Opcion: ",0
es1  db "Lo siento, eso no es valido.",13,10,0
es2  db "REGLAS (pagina 1 de 3) - El tablero",13,10,13,10
     db "Hay 4 columnas y 4 filas. En tu turno elige una columna",13,10
     db "y tu ficha cae al lugar libre mas bajo.",13,10,0
es3  db "REGLAS (pagina 2 de 3) - Como ganar",13,10,13,10
     db "Junta tres fichas en horizontal, vertical o diagonal",13,10
     db "antes que tu rival.",13,10,0
es4  db "REGLAS (pagina 3 de 3) - Otros finales",13,10,13,10
     db "Tablero lleno es empate. Escribe Q para dejar la partida.",13,10,0
es5  db 13,10,"Pulsa una tecla...",0
es6  db "Jugador ",0
es7  db "Maquina ",0
es8  db ", tu columna (1-4, Q sale): ",0
es9  db "Esta columna esta llena.",13,10,0
es10 db " gana. Felicidades!",13,10,0
es11 db "Empate, no quedan lugares.",13,10,0
es12 db "Partida abandonada.",13,10,0
es13 db ": Eso es todo lo que tienes?",13,10,0
es14 db ": Una tostadora juega mejor.",13,10,0
es15 db ": Mira y aprende.",13,10,0

ingles  dd en0,en1,en2,en3,en4,en5,en6,en7
        dd en8,en9,en10,en11,en12,en13,en14,en15
espanol dd es0,es1,es2,es3,es4,es5,es6,es7
        dd es8,es9,es10,es11,es12,es13,es14,es15

numeros db 13,10,"    1    2    3    4",13,10,0
raya    db "  +----+----+----+----+",13,10,0
margen  db "  |",0
tintas  db black, lightBlue, yellow
formas  db ' ', 219, 219

.code
main PROC
        LOCAL lengua:DWORD
        call Randomize
        mov lengua, OFFSET ingles
inicio:
        call Clrscr
        invoke Texto, lengua, T_MENU
        invoke LeerLetra
        cmp al, '6'
        je fin
        cmp al, '5'
        je cambiar
        cmp al, '4'
        je verReglas
        sub eax, '1'
        cmp eax, 2
        ja error1
        invoke Partida, lengua, eax
        jmp inicio
error1:
        invoke Texto, lengua, T_MAL
        mov eax, 900
        call Delay
        jmp inicio
verReglas:
        invoke Reglas, lengua
        jmp inicio
cambiar:
        cmp lengua, OFFSET ingles
        mov lengua, OFFSET espanol
        je inicio
        mov lengua, OFFSET ingles
        jmp inicio
fin:
        exit
main ENDP

; Texto: writes message n of the language table
Texto PROC idioma:DWORD, n:DWORD
        mov edx, n
        shl edx, 2
        add edx, idioma
        mov edx, [edx]
        call WriteString
        ret
Texto ENDP

; LeerLetra: reads a line; eax = the letter if there is exactly one, else '?'
LeerLetra PROC
        LOCAL linea[20]:BYTE
        lea edx, linea
        mov ecx, 19
        call ReadString
        mov ecx, eax
        movzx eax, linea[0]
        cmp ecx, 1
        je listo
        mov eax, '?'
listo:
        ret
LeerLetra ENDP

; Pausa: waits for one key
Pausa PROC idioma:DWORD
        invoke Texto, idioma, T_TECLA
        call ReadChar
        call Crlf
        ret
Pausa ENDP

; Reglas: the three pages of rules
Reglas PROC idioma:DWORD
        mov ebx, T_REGLA1
pagina:
        call Clrscr
        invoke Texto, idioma, ebx
        invoke Pausa, idioma
        inc ebx
        cmp ebx, T_REGLA3
        jbe pagina
        ret
Reglas ENDP

; Nombre: writes who has the turn. modo = number of computers
Nombre PROC idioma:DWORD, modo:DWORD, turno:DWORD
        mov eax, modo
        add eax, turno
        mov ecx, T_JUG
        cmp eax, 3
        jb escribe
        mov ecx, T_MAQ
escribe:
        invoke Texto, idioma, ecx
        mov eax, turno
        call WriteDec
        ret
Nombre ENDP

; Pintar: cleans the screen and paints the board
Pintar PROC tab:DWORD
        call Clrscr
        mov edx, OFFSET numeros
        call WriteString
        mov edx, OFFSET raya
        call WriteString
        mov esi, tab
        mov edi, 4
fila:
        mov edx, OFFSET margen
        call WriteString
        mov ecx, 4
casilla:
        movzx ebx, BYTE PTR [esi]
        mov al, ' '
        call WriteChar
        movzx eax, tintas[ebx]
        call SetTextColor
        mov al, formas[ebx]
        call WriteChar
        call WriteChar
        mov eax, lightGray
        call SetTextColor
        mov al, ' '
        call WriteChar
        mov al, '|'
        call WriteChar
        inc esi
        loop casilla
        call Crlf
        mov edx, OFFSET raya
        call WriteString
        dec edi
        jnz fila
        call Crlf
        ret
Pintar ENDP

; Caer: animates the chip falling down column col and leaves it there
Caer PROC tab:DWORD, col:DWORD, turno:DWORD
cuadro:
        mov esi, tab
        add esi, col
        mov eax, turno
        mov [esi], al
        invoke Pintar, tab
        cmp col, 12
        jae suelo
        mov esi, tab
        add esi, col
        cmp BYTE PTR [esi+4], 0
        jne suelo
        mov eax, 120
        call Delay
        mov BYTE PTR [esi], 0
        add col, 4
        jmp cuadro
suelo:
        ret
Caer ENDP

; Persona: eax = column 0..3, or -1 to leave
Persona PROC idioma:DWORD, tab:DWORD, turno:DWORD
pedir:
        invoke Nombre, idioma, 0, turno
        invoke Texto, idioma, T_PIDE
        invoke LeerLetra
        cmp al, 'q'
        je salir
        cmp al, 'Q'
        je salir
        sub eax, '1'
        cmp eax, 4
        jb existe
        invoke Texto, idioma, T_MAL
        jmp pedir
existe:
        mov esi, tab
        cmp BYTE PTR [esi+eax], 0
        jne sinSitio
        ret
sinSitio:
        invoke Texto, idioma, T_LLENA
        jmp pedir
salir:
        mov eax, -1
        ret
Persona ENDP

; Maquina: says something rude; eax = a free column
Maquina PROC idioma:DWORD, tab:DWORD
        mov eax, 3
        call RandomRange
        add eax, T_BURLA
        invoke Texto, idioma, eax
        mov eax, 1000
        call Delay
        mov esi, tab
azar:
        mov eax, 4
        call RandomRange
        cmp BYTE PTR [esi+eax], 0
        jne azar
        ret
Maquina ENDP

; Trio: eax = not zero if three cells paso apart have the same owner
; (1 AND 2 is 0, so AND does all the work)
Trio PROC celda:DWORD, paso:DWORD
        mov ecx, celda
        mov edx, paso
        movzx eax, BYTE PTR [ecx]
        and al, [ecx+edx]
        and al, [ecx+edx*2]
        ret
Trio ENDP

; HayLinea: eax = the player that has a line, or 0
HayLinea PROC tab:DWORD
        xor edi, edi
        xor ebx, ebx
otra:
        mov esi, tab
        add esi, ebx
        test ebx, 2                 ; columns 3 and 4 can't start to the right
        jnz abajo
        invoke Trio, esi, 1
        or edi, eax
abajo:
        cmp ebx, 8
        jae sigue
        invoke Trio, esi, 4
        or edi, eax
        mov eax, 5
        test ebx, 2
        jz diagonal
        mov eax, 3
diagonal:
        invoke Trio, esi, eax
        or edi, eax
sigue:
        inc ebx
        cmp ebx, 16
        jb otra
        mov eax, edi
        ret
HayLinea ENDP

; Lleno: eax = 1 when the top row has no hole
Lleno PROC tab:DWORD
        mov edi, tab
        mov ecx, 4
        xor eax, eax
        cld
        repne scasb
        setne al
        ret
Lleno ENDP

; Partida: one complete match. modo = number of computers
Partida PROC idioma:DWORD, modo:DWORD
        LOCAL tablero[4]:DWORD, turno:DWORD
        xor eax, eax
        mov tablero[0], eax
        mov tablero[4], eax
        mov tablero[8], eax
        mov tablero[12], eax
        mov eax, 100
        call RandomRange
        mov turno, 1
        cmp eax, 50
        jb empezar
        mov turno, 2
empezar:
        invoke Pintar, ADDR tablero
jugada:
        mov eax, modo
        add eax, turno
        cmp eax, 3
        jae robot
        invoke Persona, idioma, ADDR tablero, turno
        cmp eax, -1
        jne soltar
        invoke Texto, idioma, T_RINDE
        jmp final
robot:
        invoke Nombre, idioma, modo, turno
        invoke Maquina, idioma, ADDR tablero
soltar:
        mov ebx, eax
        invoke Caer, ADDR tablero, ebx, turno
        invoke HayLinea, ADDR tablero
        test eax, eax
        jnz ganador
        xor turno, 3
        invoke Lleno, ADDR tablero
        test eax, eax
        jz jugada
        invoke Texto, idioma, T_EMPATE
        jmp final
ganador:
        invoke Nombre, idioma, modo, eax
        invoke Texto, idioma, T_GANA
final:
        invoke Pausa, idioma
        ret
Partida ENDP

END main
