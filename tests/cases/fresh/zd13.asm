.386
.model flat,stdcall
.stack 4096
ExitProcess proto,dwExitCode:dword
include Irvine32.inc
; AddTwo.asm - adds two 32-bit integers.
; (connect four lab, Noor A.)

.data
row1 byte "a:_ _ _ _  _ _ _",13,10
row2 byte "b:_ _ _ _  _ _ _",13,10
row3 byte "c:_ _ _ _  _ _ _",13,10
row4 byte "d:_ _ _ _  _ _ _",13,10
row5 byte "e:_ _ _ _  _ _ _",13,10
row6 byte "f:_ _ _ _  _ _ _",13,10,0
head byte "  1 2 3 4  5 6 7",13,10,0
offs dword 2,4,6,8,11,13,15
piece byte "#@"
t dword 0
intro byte "This is connect four. P1 is # and P2 is @. 4 in a row wins ",13,10,0
pr byte "P"
prn byte "1 Enter a 32-bit integer (column): ",0
oops byte "NO. ",0
over byte "GAME OVER P"
ovn byte "1 WON",0
none byte "GAME OVER DRAW",0

.code
main proc
	mov edx,offset intro
	call WriteString
	call show
	mov eax,10
	call SetTextColor
get:
	mov eax,t
	and al,1
	add al,49
	mov prn,al
	mov ovn,al
	mov edx,offset pr
	call WriteString
	call ReadHex
	sub eax,1
	cmp eax,6
	ja bad
	mov esi,offs[eax*4]
	cmp row1[esi],'_'
	jne bad
	add esi,90
up:	cmp row1[esi],'_'
	je here
	sub esi,18
	jmp up
bad:
	mov edx,offset oops
	call WriteString
	jmp get
here:
	mov eax,t
	and eax,1
	mov bl,piece[eax]
	mov row1[esi],bl
	call show
	; go thru every start and every direction
	mov ebp,0
every:
	mov eax,ebp
	mov cl,7
	div cl
	movzx esi,al
	movzx edi,ah
	mov cx,0001h
	call four
	mov cx,0100h
	call four
	mov cx,0101h
	call four
	mov cx,01FFh
	call four
	inc ebp
	cmp ebp,42
	jl every
	inc t
	cmp t,42
	jl get
	mov edx,offset none
done::
	call WriteString
	call Crlf
	call show
	call WaitMsg
	invoke ExitProcess,0
main endp

show proc
	mov edx,offset head
	call WriteString
	mov edx,offset row1
	call WriteString
	ret
show endp

four proc
	push esi
	push edi
	mov bh,4
f1:	cmp esi,5
	ja f2
	cmp edi,6
	ja f2
	imul eax,esi,18
	add eax,offs[edi*4]
	cmp row1[eax],bl
	jne f2
	movsx eax,ch
	add esi,eax
	movsx eax,cl
	add edi,eax
	dec bh
	jnz f1
	mov edx,offset over
	jmp done
f2:	pop edi
	pop esi
	ret
four endp
end main
