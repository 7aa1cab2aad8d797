; Proyecto Conecta 4 - Rodrigo y Fer
; (messages in english for the teacher)
INCLUDE Irvine32.inc

.data
tablero BYTE 42 DUP(0)      ; fila 0 es la de abajo
altura  BYTE 7 DUP(0)
jugador BYTE 2
fichas  BYTE 0
txt0 BYTE "CONNECT 4 - put four chips in line for win the game",10,0
txt1 BYTE "Turn of player ",0
txt2 BYTE ", write the column (0 to 6) ",0
txt3 BYTE "That column not exist",10,0
txt4 BYTE "The column is full, choose other",10,0
txt5 BYTE "The winner is the player ",0
txt6 BYTE "Nobody wins, is a tie",0
vacio BYTE "[ ]",0
uno   BYTE "[R]",0
dos   BYTE "[ A]",0
pasos DWORD 1,7,8,6
cmin  BYTE 0,0,0,3
cmax  BYTE 3,6,3,6
fmax  BYTE 5,2,2,2

.code
main PROC
        lea edx, txt0
        call WriteString
ciclo:
        call imprimir
        xor jugador, 3
        call tirar
        call revisar
        cmp eax, 0
        jne gano
        cmp fichas, 42
        jb ciclo
        call imprimir
        lea edx, txt6
        call WriteString
        jmp fin
gano:
        lea edx, txt5
        call WriteString
        movzx eax, jugador
        call WriteDec
fin:
        call ReadInt        ; para que no se cierre
        exit
main ENDP

tirar PROC
pedir:
        lea edx, txt1
        call WriteString
        movzx eax, jugador
        call WriteDec
        lea edx, txt2
        call WriteString
        call ReadInt
        cmp eax, 7
        jb existe
        lea edx, txt3
        call WriteString
        jmp pedir
existe:
        movzx ebx, altura[eax]
        cmp ebx, 6
        jb cabe
        lea edx, txt4
        call WriteString
        ret
cabe:
        inc altura[eax]
        imul ebx, 7
        mov cl, jugador
        mov tablero[ebx+eax], cl
        inc fichas
        ret
tirar ENDP

imprimir PROC
        mov esi, 35
fila:
        mov edi, 0
celda:
        lea edx, vacio
        cmp tablero[esi+edi], 1
        jb pinta
        lea edx, uno
        mov eax, 12
        je color
        lea edx, dos
        mov eax, 14
color:
        call SetTextColor
pinta:
        call WriteString
        inc edi
        cmp edi, 7
        jne celda
        call Crlf
        sub esi, 7
        jge fila
        ret
imprimir ENDP

revisar PROC
        mov edi, 0
direc:
        mov esi, 0
casilla:
        mov eax, esi
        mov bl, 7
        div bl              ; al fila, ah columna
        cmp al, fmax[edi]
        ja sig
        cmp ah, cmin[edi]
        jb sig
        cmp ah, cmax[edi]
        ja sig
        mov ebx, esi
        mov dl, jugador
        mov ecx, 4
cuatro:
        cmp tablero[ebx], dl
        jne sig
        add ebx, pasos[edi*4]
        loop cuatro
        mov eax, 1
        ret
sig:
        inc esi
        cmp esi, 42
        jb casilla
        inc edi
        cmp edi, 4
        jb direc
        mov eax, 0
        ret
revisar ENDP
END main
