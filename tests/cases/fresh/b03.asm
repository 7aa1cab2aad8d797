; Proyecto final: Conecta Tres
; (student)
; El tablero se guarda por columnas: casilla = columna*4 + altura
INCLUDE Irvine32.inc

Tecla    PROTO
Tinta    PROTO quien:DWORD
Pintar   PROTO pT:DWORD
Elegir   PROTO pT:DWORD, quien:DWORD
Caer     PROTO pT:DWORD, col:DWORD, quien:DWORD
Contar   PROTO pT:DWORD, col:DWORD, alt:DWORD, dc:SDWORD, da:SDWORD, quien:DWORD
Gana     PROTO pT:DWORD, col:DWORD, alt:DWORD, quien:DWORD
Partida  PROTO maquinas:DWORD

.data
sMenu   BYTE 13,10,"   C O N E C T A   T R E S",13,10,13,10
        BYTE "   1. Jugador contra jugador",13,10
        BYTE "   2. Jugador contra computadora",13,10
        BYTE "   3. Computadora contra computadora",13,10
        BYTE "   4. Ver las reglas",13,10
        BYTE "   5. Salir",13,10,13,10,"   Pulse una opcion: ",0
sReglas BYTE "REGLAS",13,10,"Por turnos, cada jugador deja caer una ficha en una columna.",13,10
        BYTE "Gana quien junte tres en linea: horizontal, vertical o diagonal.",13,10
        BYTE "Si el tablero se llena sin ganador, hay empate.",13,10,0
sPausa  BYTE 13,10,"Pulse cualquier tecla para volver al menu...",0
sTurno  BYTE "Turno del jugador ",0
sAyuda  BYTE 13,10,"Flechas izquierda/derecha para mover, ESPACIO para soltar",0
sLlena  BYTE "Columna llena, elija otra.",0
sGana   BYTE "Ha ganado el jugador ",0
sEmpate BYTE "Empate.",0
sBase   BYTE "    ",192,196,196,196,193,196,196,196,193,196,196,196,193,196,196,196,217,13,10,13,10,0
sMargen BYTE "    ",0

.code
main PROC
    call Randomize
inicio:
    call Clrscr
    mov  edx, OFFSET sMenu
    call WriteString
leer:
    INVOKE Tecla
    cmp  al, '1'
    jne  no1
    INVOKE Partida, 0
    jmp  pausa
no1:
    cmp  al, '2'
    jne  no2
    INVOKE Partida, 2
    jmp  pausa
no2:
    cmp  al, '3'
    jne  no3
    INVOKE Partida, 3
    jmp  pausa
no3:
    cmp  al, '5'
    je   fin
    cmp  al, '4'
    jne  leer
    call Clrscr
    mov  edx, OFFSET sReglas
    call WriteString
pausa:
    mov  edx, OFFSET sPausa
    call WriteString
    INVOKE Tecla
    jmp  inicio
fin:
    exit
main ENDP

; Espera una tecla. AL = ASCII, AH = codigo de rastreo
Tecla PROC
espera:
    mov  eax, 20
    call Delay
    call ReadKey
    jz   espera
    ret
Tecla ENDP

; Pone el color del jugador (0 = normal)
Tinta PROC quien:DWORD
    mov  eax, lightBlue
    cmp  quien, 1
    je   listo
    mov  eax, yellow
    cmp  quien, 2
    je   listo
    mov  eax, lightGray
listo:
    call SetTextColor
    ret
Tinta ENDP

; Borra la pantalla y dibuja el tablero
Pintar PROC pT:DWORD
    call Clrscr
    call Crlf
    call Crlf
    mov  edi, 3
fila:
    mov  edx, OFFSET sMargen
    call WriteString
    mov  esi, pT
    add  esi, edi
    mov  ecx, 4
casilla:
    mov  al, 179
    call WriteChar
    mov  al, ' '
    call WriteChar
    movzx ebx, BYTE PTR [esi]
    INVOKE Tinta, ebx
    mov  al, 250
    test ebx, ebx
    jz   vacia
    mov  al, 254
vacia:
    call WriteChar
    INVOKE Tinta, 0
    mov  al, ' '
    call WriteChar
    add  esi, 4
    loop casilla
    mov  al, 179
    call WriteChar
    call Crlf
    dec  edi
    jns  fila
    mov  edx, OFFSET sBase
    call WriteString
    ret
Pintar ENDP

; Mueve la flecha. Devuelve en EAX una columna con sitio
Elegir PROC pT:DWORD, quien:DWORD
    LOCAL sel:DWORD
    mov  sel, 0
    mov  edx, OFFSET sTurno
    call WriteString
    mov  eax, quien
    call WriteDec
    mov  edx, OFFSET sAyuda
    call WriteString
marca:
    mov  eax, sel
    lea  edx, [eax*4+106h]
    call Gotoxy
    mov  al, 'v'
    call WriteChar
    call Gotoxy
    INVOKE Tecla
    mov  ebx, eax
    mov  al, ' '
    call WriteChar
    cmp  bl, ' '
    je   soltar
    cmp  bh, 4Bh
    je   izq
    cmp  bh, 4Dh
    jne  marca
    cmp  sel, 3
    je   marca
    inc  sel
    jmp  marca
izq:
    cmp  sel, 0
    je   marca
    dec  sel
    jmp  marca
soltar:
    mov  eax, sel
    mov  esi, pT
    cmp  BYTE PTR [esi+eax*4+3], 0
    je   vale
    mov  dh, 11
    mov  dl, 0
    call Gotoxy
    mov  edx, OFFSET sLlena
    call WriteString
    jmp  marca
vale:
    ret
Elegir ENDP

; Anima la caida. Devuelve en EAX la altura final
Caer PROC pT:DWORD, col:DWORD, quien:DWORD
    LOCAL alt:DWORD, p:DWORD
    mov  eax, col
    mov  esi, pT
    lea  esi, [esi+eax*4+3]
    mov  alt, 3
paso:
    mov  p, esi
    mov  eax, quien
    mov  [esi], al
    INVOKE Pintar, pT
    cmp  alt, 0
    je   fondo
    mov  esi, p
    cmp  BYTE PTR [esi-1], 0
    jne  fondo
    mov  eax, 120
    call Delay
    mov  BYTE PTR [esi], 0
    dec  esi
    dec  alt
    jmp  paso
fondo:
    mov  eax, alt
    ret
Caer ENDP

; Fichas seguidas a ambos lados de (col, alt), en EAX
Contar PROC pT:DWORD, col:DWORD, alt:DWORD, dc:SDWORD, da:SDWORD, quien:DWORD
    mov  eax, 1
    mov  ecx, 2
lado:
    mov  esi, col
    mov  edi, alt
sigue:
    add  esi, dc
    add  edi, da
    cmp  esi, 3
    ja   gira
    cmp  edi, 3
    ja   gira
    lea  ebx, [edi+esi*4]
    add  ebx, pT
    movzx ebx, BYTE PTR [ebx]
    cmp  ebx, quien
    jne  gira
    inc  eax
    jmp  sigue
gira:
    neg  dc
    neg  da
    loop lado
    ret
Contar ENDP

; EAX >= 3 si la ultima ficha gana
Gana PROC pT:DWORD, col:DWORD, alt:DWORD, quien:DWORD
    INVOKE Contar, pT, col, alt, 1, 0, quien
    cmp  eax, 3
    jae  sale
    INVOKE Contar, pT, col, alt, 0, 1, quien
    cmp  eax, 3
    jae  sale
    INVOKE Contar, pT, col, alt, 1, 1, quien
    cmp  eax, 3
    jae  sale
    INVOKE Contar, pT, col, alt, 1, -1, quien
sale:
    ret
Gana ENDP

; Una partida. maquinas: bit 0 = jugador 1, bit 1 = jugador 2
Partida PROC maquinas:DWORD
    LOCAL tab[4]:DWORD, turno:DWORD, fichas:DWORD, cual:DWORD, nivel:DWORD
    xor  eax, eax
    mov  tab[0], eax
    mov  tab[4], eax
    mov  tab[8], eax
    mov  tab[12], eax
    mov  fichas, eax
    mov  eax, 2
    call RandomRange
    inc  eax
    mov  turno, eax
    INVOKE Pintar, ADDR tab
ronda:
    mov  eax, turno
    test eax, maquinas
    jnz  maquina
    INVOKE Elegir, ADDR tab, turno
    jmp  jugar
maquina:
    mov  eax, 1000
    call Delay
azar:
    mov  eax, 4
    call RandomRange
    test tab[eax*4], 0FF000000h
    jnz  azar
jugar:
    mov  cual, eax
    INVOKE Caer, ADDR tab, cual, turno
    mov  nivel, eax
    INVOKE Gana, ADDR tab, cual, nivel, turno
    cmp  eax, 3
    jae  victoria
    mov  eax, 3
    sub  eax, turno
    mov  turno, eax
    inc  fichas
    cmp  fichas, 16
    jne  ronda
    mov  edx, OFFSET sEmpate
    call WriteString
    ret
victoria:
    mov  edx, OFFSET sGana
    call WriteString
    mov  eax, turno
    call WriteDec
    ret
Partida ENDP
END main
