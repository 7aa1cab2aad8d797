; Conecta 3 - proyecto final
; se juega con las flechas, el tablero se guarda por columnas con un borde
include Irvine32.inc

.data
portada db 13,10,"   ",201,21 dup(205),187,13,10
        db "   ",186,"   C O N E C T A  3  ",186,13,10
        db "   ",200,21 dup(205),188,13,10,13,10
        db "   Presiona una tecla para continuar...",0
txtMenu db "MENU PRINCIPAL",13,10,13,10
        db " 1. Jugador vs Jugador",13,10
        db " 2. Jugador vs Computadora",13,10
        db " 3. Computadora vs Computadora",13,10
        db " 4. Reglas",13,10
        db " 5. Salir",13,10,13,10,"Opcion: ",0
txtReglas db "Cada jugador deja caer una ficha por turno en una columna.",13,10
        db "Gana el primero que junte tres en linea horizontal, vertical o diagonal.",13,10
        db "Si se llena el tablero es empate.",13,10,13,10,0
ayuda   db "Flechas izq/der para mover, ENTER para soltar la ficha",0
turno1  db "Turno del Jugador 1 (azul)",0
turno2  db "Turno del Jugador 2 (amarillo)",0
gana1   db "Gana el Jugador 1 (azul)!!",0
gana2   db "Gana el Jugador 2 (amarillo)!!",0
empate  db "Empate, nadie gana",0
llena   db "Esa columna esta llena",0
tecla   db "Presiona una tecla para continuar...",0
arriba  db 218,4 dup(196),194,4 dup(196),194,4 dup(196),194,4 dup(196),191,0
medio   db 195,4 dup(196),197,4 dup(196),197,4 dup(196),197,4 dup(196),180,0
abajo   db 192,4 dup(196),193,4 dup(196),193,4 dup(196),193,4 dup(196),217,0
lados   db 179,"    ",179,"    ",179,"    ",179,"    ",179,0
        db 16 dup(0)
tabl     db 48 dup(0)        ; columna*8 + fila
marca   db 32 dup(0)
altura  db 4 dup(0)
pasos   dd 1,8,9,7
quien   db 0
modo    db 0
cursor  dd 0
jugadas db 0

.code
leerTecla proc
espera:
        mov eax,20
        call Delay
        call ReadKey
        jz espera
        ret
leerTecla endp

dibujar proc
        call Clrscr
        mov dh,2
        mov bl,0
marco:  mov dl,4
        call Gotoxy
        push edx
        mov edx,offset arriba
        cmp bl,0
        je pinta
        mov edx,offset abajo
        cmp bl,12
        je pinta
        movzx eax,bl
        mov cl,3
        div cl
        mov edx,offset medio
        cmp ah,0
        je pinta
        mov edx,offset lados
pinta:  call WriteString
        pop edx
        inc dh
        inc bl
        cmp bl,13
        jne marco
        mov esi,0
celda:  cmp tabl[esi],0
        je sigue
        mov eax,lightBlue
        cmp tabl[esi],1
        je @F
        mov eax,yellow
@@:     call SetTextColor
        mov eax,esi
        shr eax,3
        imul eax,5
        add al,5
        mov dl,al
        mov eax,esi
        and eax,7
        imul eax,3
        mov dh,12
        sub dh,al
        mov al,219
        cmp marca[esi],0
        je @F
        mov al,177              ; linea ganadora
@@:     call Gotoxy
        call WriteChar
        call WriteChar
        call WriteChar
        call WriteChar
        inc dh
        call Gotoxy
        call WriteChar
        call WriteChar
        call WriteChar
        call WriteChar
sigue:  inc esi
        cmp esi,32
        jb celda
        mov eax,white
        call SetTextColor
        mov dx,1000h
        call Gotoxy
        ret
dibujar endp

; escribe bl encima de la columna del cursor
flecha proc
        mov eax,cursor
        lea edx,[eax+eax*4+6]
        mov dh,1
        call Gotoxy
        mov al,bl
        call WriteChar
        ret
flecha endp

humano proc
        mov dx,1100h
        call Gotoxy
        mov edx,offset ayuda
        call WriteString
        mov cursor,0
otra:   mov bl,'v'
        call flecha
        call leerTecla
        cmp al,13
        je soltar
        mov edi,cursor
        cmp dx,25h
        jne noIzq
        dec edi
noIzq:  cmp dx,27h
        jne noDer
        inc edi
noDer:  cmp edi,3
        ja otra
        mov bl,' '
        call flecha
        mov cursor,edi
        jmp otra
soltar: mov edi,cursor
        cmp altura[edi],4
        jb listo
        mov dx,1200h
        call Gotoxy
        mov edx,offset llena
        call WriteString
        jmp otra
listo:  ret
humano endp

; eax = 1 si hay tres
revisar proc
        mov eax,0
        mov bl,quien
        mov esi,0
r1:     mov ecx,4
r2:     mov edi,pasos[ecx*4-4]
        cmp tabl[esi],bl
        jne r3
        cmp tabl[esi+edi],bl
        jne r3
        cmp tabl[esi+edi*2],bl
        jne r3
        mov eax,1
        mov marca[esi],al
        mov marca[esi+edi],al
        mov marca[esi+edi*2],al
r3:     loop r2
        inc esi
        cmp esi,28
        jb r1
        ret
revisar endp

main proc
        call Randomize
        mov edx,offset portada
        call WriteString
        call leerTecla
menu:   call Clrscr
        mov edx,offset txtMenu
        call WriteString
opc:    call leerTecla
        cmp al,'1'
        jb opc
        cmp al,'5'
        ja opc
        je fin
        cmp al,'4'
        jne jugar
        call Clrscr
        mov edx,offset txtReglas
        call WriteString
        mov edx,offset tecla
        call WriteString
        call leerTecla
        jmp menu
jugar:  mov modo,al
        mov ecx,32
borra:  mov tabl[ecx-1],0
        mov marca[ecx-1],0
        loop borra
        mov dword ptr altura,0
        mov jugadas,0
        mov eax,100
        call RandomRange
        and al,1
        inc al
        mov quien,al
ciclo:  call dibujar
        mov edx,offset turno1
        cmp quien,1
        je @F
        mov edx,offset turno2
@@:     call WriteString
        mov al,modo
        add al,quien
        cmp modo,'1'
        je persona
        cmp al,'3'
        je persona
        mov eax,700
        call Delay
azar:   mov eax,4
        call RandomRange
        mov edi,eax
        cmp altura[edi],4
        je azar
        jmp poner
persona: call humano
poner:  movzx eax,altura[edi]
        inc altura[edi]
        mov bl,quien
        mov tabl[eax+edi*8],bl
        inc jugadas
        call revisar
        cmp eax,1
        je gano
        xor quien,3
        cmp jugadas,16
        jne ciclo
        call dibujar
        mov edx,offset empate
        jmp final
gano:   call dibujar
        mov edx,offset gana1
        cmp quien,1
        je final
        mov edx,offset gana2
final:  call WriteString
        call Crlf
        mov edx,offset tecla
        call WriteString
        call leerTecla
        jmp menu
fin:    exit
main endp
end main
