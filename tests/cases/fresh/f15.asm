; conecta tres
INCLUDE Irvine32.inc
INCLUDE Macros.inc
.code
Dibuja PROC,t:PTR BYTE
	call Clrscr
	mWriteLn " 1  2  3  4"
	mov esi,t
	mov edi,4
f:
	mov ecx,4
k:
	mWrite "("
	movzx eax,BYTE PTR [esi]
	mov dl,' '
	or eax,eax
	jz v
	mov dl,'@'
	call SetTextColor
v:
	mov al,dl
	call WriteChar
	mov eax,7
	call SetTextColor
	mWrite ")"
	inc esi
	loop k
	call Crlf
	inc esi
	dec edi
	jnz f
	ret
Dibuja ENDP
Quien PROC
	cmp bl,9
	jne am
	mWrite "Jugador 1 (azul)"
	ret
am:
	mWrite "Jugador 2 (amarillo)"
	ret
Quien ENDP
Juego PROC,umbral:BYTE
	LOCAL t[40]:BYTE,n:DWORD
	lea edi,t
	mov ecx,40
	mov al,0
	rep stosb
	mov n,16
	mov eax,2
	call RandomRange
	lea ebx,[eax+eax*4+9]
	INVOKE Dibuja,ADDR t
pide:
	cmp bl,umbral
	ja pc
	call Quien
	mWrite " pulsa columna: "
	call ReadChar
	movzx eax,al
	sub eax,49
	cmp eax,3
	ja mal
	cmp t[eax],0
	je cae
mal:
	mWriteLn "no vale"
	jmp pide
pc:
	mov eax,1000
	call Delay
otra:
	mov eax,4
	call RandomRange
	cmp t[eax],0
	jne otra
cae:
	add eax,20
c1:
	sub eax,5
	cmp t[eax],0
	jne c1
	mov t[eax],bl
	INVOKE Dibuja,ADDR t
	mov edx,1
d1:
	lea esi,t
	mov ecx,19
d2:
	cmp [esi],bl
	jne d3
	cmp [esi+edx],bl
	jne d3
	cmp [esi+edx*2],bl
	je gana
d3:
	inc esi
	loop d2
	inc edx
	cmp edx,2
	jne d4
	mov edx,4
d4:
	cmp edx,7
	jb d1
	xor bl,7
	dec n
	jnz pide
	mWrite "Empate. "
	ret
gana:
	call Quien
	mWrite " gana! "
	ret
Juego ENDP
main PROC
	call Randomize
ini:
	call Clrscr
	mWriteLn "CONECTA TRES"
	mWriteLn "a) Jugador vs Jugador"
	mWriteLn "b) Jugador vs Computadora"
	mWriteLn "c) Computadora vs Computadora"
	mWriteLn "d) Reglas"
	mWriteLn "e) Salir"
op:
	call ReadChar
	sub al,'a'
	cmp al,4
	ja op
	je fin
	cmp al,3
	je reg
	mov ah,7
	mul ah
	mov dl,16
	sub dl,al
	INVOKE Juego,dl
	jmp pausa
reg:
	call Clrscr
	mWriteLn "Reglas: suelta fichas por turnos. Gana quien junte tres en horizontal, vertical o diagonal."
pausa:
	mWrite "Pulsa una tecla"
	call ReadChar
	jmp ini
fin:
	exit
main ENDP
END main
