include irvine32.inc
; connect 4 project (coal lab)
.data
box     db 64 dup('*')          ; 8 wide so the edges dont touch
under   db 40 dup(0)
level   db 7 dup(0)
player  db '1'
vscpu   db 0
total   db 0
lastc   dd 0
gaps    dd 1,7,8,9
t_head  db "------ CONNECT 4 GAME ------",0dh,0ah
t_info  db "Make 4 of your number in a line to win",0dh,0ah,0
t_mode  db "Do you want to play against computer? (y/n) ",0
t_turn  db "Turn of player ",0
t_col   db ". Enter coloumn A-G : ",0
t_bad   db " Wrong input!! "
t_board db "BOARD",0
t_names db "  A   B   C   D   E   F   G",0
t_won   db "Congratulation!! Player ",0
t_won2  db " won the game",0
t_draw  db "Game is draw",0
t_again db "Press R to restart or any other key to exit ",0

.code
main proc
    mov edx,offset t_head
    call writestring
    mov edx,offset t_mode
    call writestring
    call readchar
    call writechar
    cmp al,'y'
    jne start
    mov vscpu,1
start:
    call display
play:
    cmp player,'2'
    jne person
    cmp vscpu,1
    jne person
    mov ebx,lastc               ; computer copies you, or else first free one
    cmp level[ebx],6
    jb place
    mov ebx,-1
seek:
    inc ebx
    cmp level[ebx],6
    jae seek
    jmp place
person:
    mov edx,offset t_turn
    call writestring
    mov al,player
    call writechar
    mov edx,offset t_col
    call writestring
    call readchar
    call writechar
    and al,11011111b
    sub al,'A'
    movzx ebx,al
    cmp ebx,7
    jae wrong
    cmp level[ebx],6
    jb place
wrong:
    mov edx,offset t_bad
    call writestring
    call crlf
    jmp play
place:
    mov lastc,ebx
    movzx eax,level[ebx]
    inc level[ebx]
    mov cl,player
    mov box[ebx+eax*8],cl
    inc total
    call display
    call checking
    xor player,3
    cmp ebp,1
    je winning
    cmp total,42
    jne play
    mov edx,offset t_draw
    jmp ending
winning:
    mov edx,offset t_won
    call writestring
    mov al,player
    call writechar
    mov edx,offset t_won2
ending:
    call writestring
    call crlf
    mov edx,offset t_again
    call writestring
    call readchar
    or al,20h
    cmp al,'r'
    jne finish
    call restart
    jmp start
finish:
    exit
main endp

restart proc
    mov ecx,64
again:
    mov box[ecx-1],'*'
    loop again
    mov total,0
    mov player,'1'
    ret
restart endp

checking proc
    mov ebp,0
    mov al,player
    mov edi,0
c1:
    mov ebx,gaps[edi*4]
    mov esi,offset box
    mov ecx,48
c2:
    cmp [esi],al
    jne c3
    cmp [esi+ebx],al
    jne c3
    cmp [esi+ebx*2],al
    jne c3
    lea edx,[esi+ebx*2]
    cmp [edx+ebx],al
    jne c3
    mov ebp,1
c3:
    inc esi
    loop c2
    inc edi
    cmp edi,4
    jne c1
    ret
checking endp

display proc
    call crlf
    mov edx,offset t_board
    call writestring
    mov esi,40
d1:
    mov edi,0
d2:
    mov al,' '
    call writechar
    mov al,'{'
    call writechar
    mov al,box[esi+edi]
    call writechar
    mov al,'}'
    call writechar
    inc edi
    cmp edi,7
    jne d2
    call crlf
    sub esi,8
    jns d1
    mov edx,offset t_names
    call writestring
    call crlf
    ret
display endp
end main
