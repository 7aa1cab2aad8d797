; tic tac toe, computer goes first
INCLUDE Irvine32.inc
.data
pic BYTE 10,"  1 2 3",10,"A _ _ _",10,"B _ _ _",10,"C _ _ _",10,0
ways BYTE 11,2,19,2,27,2,11,8,13,8,15,8,11,10,15,6
buf BYTE 8 DUP(0)
q BYTE "You are O. Move (like A1): ",0
e BYTE "illegal",10,0
cw BYTE "Computer wins",0
hw BYTE "Human wins",0
tg BYTE "Tie game",0
left BYTE 5
.code
main PROC
    call Randomize
comp: mov eax,3
    call RandomRange
    mov esi,eax
    mov eax,3
    call RandomRange
    lea esi,[eax+esi*4]
    cmp pic[esi*2+11],'_'
    jne comp
    mov bl,'X'
    mov pic[esi*2+11],bl
    mov edx,OFFSET pic
    call WriteString
    mov edx,OFFSET cw
    call Judge
    mov edx,OFFSET tg
    dec left
    jnz you
    call WriteString
    exit
oops:
    mov edx,OFFSET e
    call WriteString
you:
    mov edx,OFFSET q
    call WriteString
    mov edx,OFFSET buf
    mov ecx,7
    call ReadString
    cmp eax,2
    jne oops
    movzx esi,buf
    and esi,0DFh
    sub esi,'A'
    cmp esi,2
    ja oops
    movzx eax,buf[1]
    sub eax,'1'
    cmp eax,2
    ja oops
    lea esi,[eax+esi*4]
    cmp pic[esi*2+11],'_'
    jne oops
    mov bl,'O'
    mov pic[esi*2+11],bl
    mov edx,OFFSET pic
    call WriteString
    mov edx,OFFSET hw
    call Judge
    jmp comp
main ENDP
Judge PROC
    mov edi,0
j1: movzx esi,ways[edi]
    movzx eax,ways[edi+1]
    cmp pic[esi],bl
    jne j2
    add esi,eax
    cmp pic[esi],bl
    jne j2
    add esi,eax
    cmp pic[esi],bl
    jne j2
    call WriteString
    exit
j2: add edi,2
    cmp edi,16
    jb j1
    ret
Judge ENDP
END main
