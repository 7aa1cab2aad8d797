.386
.model flat,stdcall
.stack 4096
include Irvine32.inc
.data
nm1 byte 21 dup(0)
nm2 byte 21 dup(0)
pad byte 0
t byte "_________"
qa byte "Enter name for X: ",0
qb byte "Enter name for O: ",0
guide byte "   1 2 3",0,"   4 5 6",0,"   7 8 9",0
qm byte ", press a key 1-9 ",0
used byte "Already filled",13,10,0
wmsg byte "Winner: ",0
dmsg byte "Game drawn",0
n byte 0
.code
main proc
mov edx,offset qa
call WriteString
mov edx,offset nm1
mov ecx,20
call ReadString
mov edx,offset qb
call WriteString
mov edx,offset nm2
mov ecx,20
call ReadString
call brd
top:
mov edx,offset nm1
mov bl,'X'
test n,1
jz go
mov edx,offset nm2
mov bl,'O'
go:
mov ebp,edx
call WriteString
mov edx,offset qm
call WriteString
call ReadChar
call WriteChar
call Crlf
cmp al,'1'
jb top
cmp al,'9'
ja top
sub al,'1'
movzx eax,al
cmp t[eax],'_'
je free
mov edx,offset used
call WriteString
jmp top
free:
mov t[eax],bl
call brd
inc n
mov esi,0
mov edi,0
lp:
cmp t[esi],bl
jne vert
cmp t[esi+1],bl
jne vert
cmp t[esi+2],bl
je win
vert:
cmp t[edi],bl
jne nx
cmp t[edi+3],bl
jne nx
cmp t[edi+6],bl
je win
nx:
add esi,3
inc edi
cmp edi,3
jne lp
cmp t[4],bl
jne none
cmp t[0],bl
jne other
cmp t[8],bl
je win
jmp none
other:
cmp t[2],bl
jne none
cmp t[6],bl
je win
none:
cmp n,8
jb top
mov edx,offset dmsg
jmp done
win:
mov edx,offset wmsg
call WriteString
mov edx,ebp
done:
call WriteString
call Crlf
exit
main endp

brd proc
mov esi,0
mov edx,offset guide
b1:
mov ecx,3
b2:
mov al,t[esi]
call WriteChar
mov al,' '
call WriteChar
inc esi
loop b2
call WriteString
call Crlf
add edx,9
cmp esi,9
jne b1
ret
brd endp
end main
