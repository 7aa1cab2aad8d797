; connect three: dojo
; hotkey menu, best of three bouts, blinking line, meditating computer, end credits
; each column is a little stack: byte 0 is its height, bytes 1-4 are the stones

INCLUDE Irvine32.inc

tell      PROTO msg:DWORD
hotkey    PROTO msg:DWORD
stone_at  PROTO mat:DWORD, x:DWORD, y:DWORD
show_mat  PROTO mat:DWORD, lit:DWORD
strike    PROTO mat:DWORD, who:DWORD
student   PROTO mat:DWORD, who:DWORD
sensei    PROTO mat:DWORD
shimmer   PROTO mat:DWORD, lit:DWORD
bout      PROTO robots:DWORD
contest   PROTO robots:DWORD
credits   PROTO

NL EQU <13,10>

.data
t_head  BYTE NL,"    _/\_  CONNECT THREE DOJO  _/\_",NL,NL,0
t_p     BYTE "Player vs player",0
t_v     BYTE "Versus the computer",0
t_w     BYTE "Watch computer vs computer",0
t_r     BYTE "Rules",0
t_q     BYTE "Quit",0
t_pad   BYTE "       ",0
t_key   BYTE NL,"    press a red letter ",0
t_rules BYTE "the way of three",NL,NL,"drop stones in turn. a stone sinks to the lowest place.",NL
        BYTE "three in a row - flat, upright or diagonal - wins the bout.",NL
        BYTE "a full mat with no line is a draw.",NL,NL,0
t_bo3   BYTE "best of three? (y/n) ",0
t_nums  BYTE NL,"      1   2   3   4",NL,NL,0
t_left  BYTE "     ",0
t_blue  BYTE "blue",0
t_yell  BYTE "yellow",0
t_move  BYTE ", choose your column (1-4): ",0
t_bad   BYTE "focus. there is no such column.",NL,0
t_full  BYTE "that column can hold no more.",NL,0
t_think BYTE "the computer meditates ",0
t_puff  BYTE "(   )(.  )(.. )(...)"
t_back  BYTE 8,8,8,8,8,0
t_wins  BYTE " wins the bout.",NL,0
t_even  BYTE "perfect balance. a draw.",NL,0
t_belt  BYTE " earns the black belt.",NL,0
t_roll  BYTE "CONNECT THREE DOJO",0,"code ........ me",0,"art ......... also me",0
        BYTE "fuel ........ green tea",0,"thank you for playing",0,0
sides   DWORD 0, t_blue, t_yell
inks    DWORD gray, lightBlue, yellow
moves   SDWORD 1,0, 0,1, 1,1, 1,-1

.code
; main - hotkey menu
main PROC
    call Randomize
gate:
    call Clrscr
    INVOKE tell, OFFSET t_head
    INVOKE hotkey, OFFSET t_p
    INVOKE hotkey, OFFSET t_v
    INVOKE hotkey, OFFSET t_w
    INVOKE hotkey, OFFSET t_r
    INVOKE hotkey, OFFSET t_q
    INVOKE tell, OFFSET t_key
    call ReadChar
    or al, 20h                  ; lower case
    cmp al, 'a'
    jb gate
    cmp al, 'z'
    ja gate
    mov ebx, 0
    cmp al, 'p'
    je fight
    inc ebx
    cmp al, 'v'
    je fight
    inc ebx
    cmp al, 'w'
    je fight
    cmp al, 'r'
    jne bow_out
    call Clrscr
    INVOKE tell, OFFSET t_rules
    call WaitMsg
    jmp gate
fight:
    INVOKE contest, ebx
    jmp gate
bow_out:
    INVOKE credits
    exit
main ENDP

; tell - prints msg
tell PROC msg:DWORD
    mov edx, msg
    call WriteString
    ret
tell ENDP

; hotkey - prints a menu line with its first letter in red
hotkey PROC msg:DWORD
    INVOKE tell, OFFSET t_pad
    mov eax, lightRed
    call SetTextColor
    mov edx, msg
    mov al, [edx]
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    inc edx
    call WriteString
    call Crlf
    ret
hotkey ENDP

; stone_at - eax = owner of place x,y; 0 if empty or off the mat
stone_at PROC mat:DWORD, x:DWORD, y:DWORD
    mov eax, x
    or eax, y
    cmp eax, 3
    ja void
    imul eax, x, 5
    add eax, y
    add eax, mat
    movzx eax, BYTE PTR [eax+1]
    ret
void:
    xor eax, eax
    ret
stone_at ENDP

; show_mat - redraws everything; places whose bit is in lit are drawn as sparks
show_mat PROC mat:DWORD, lit:DWORD
    call Clrscr
    INVOKE tell, OFFSET t_nums
    mov edi, 3
rank:
    INVOKE tell, OFFSET t_left
    xor esi, esi
place:
    INVOKE stone_at, mat, esi, edi
    mov ebx, " + "
    test eax, eax
    jz spark
    mov ebx, ")@("
spark:
    mov eax, inks[eax*4]
    lea ecx, [esi+edi*4]
    bt lit, ecx
    jnc brush
    mov eax, white
    mov ebx, "***"
brush:
    call SetTextColor
letter:
    mov al, bl
    call WriteChar
    shr ebx, 8
    jnz letter
    mov al, ' '
    call WriteChar
    inc esi
    cmp esi, 4
    jb place
    call Crlf
    call Crlf
    dec edi
    jns rank
    mov eax, lightGray
    call SetTextColor
    ret
show_mat ENDP

; strike - eax = bits of a line of three owned by who, or 0
strike PROC mat:DWORD, who:DWORD
    LOCAL origin:DWORD, bits:DWORD, togo:DWORD
    mov origin, 15
from:
    xor ebx, ebx
toward:
    mov esi, origin
    mov edi, esi
    and esi, 3
    shr edi, 2
    mov bits, 0
    mov togo, 3
along:
    INVOKE stone_at, mat, esi, edi
    cmp eax, who
    jne broken
    lea eax, [esi+edi*4]
    bts bits, eax
    add esi, moves[ebx*8]
    add edi, moves[ebx*8+4]
    dec togo
    jnz along
    mov eax, bits
    ret
broken:
    inc ebx
    cmp ebx, 4
    jb toward
    dec origin
    jns from
    xor eax, eax
    ret
strike ENDP

; student - eax = address of the column a person picked
student PROC mat:DWORD, who:DWORD
    LOCAL reply[12]:BYTE
once_more:
    mov eax, who
    INVOKE tell, sides[eax*4]
    INVOKE tell, OFFSET t_move
    lea edx, reply
    mov ecx, 11
    call ReadString
    cmp eax, 1
    jne unfocused
    movzx eax, reply
    sub eax, '1'
    cmp eax, 3
    ja unfocused
    lea eax, [eax+eax*4]
    add eax, mat
    cmp BYTE PTR [eax], 4
    jb worthy
    INVOKE tell, OFFSET t_full
    jmp once_more
unfocused:
    INVOKE tell, OFFSET t_bad
    jmp once_more
worthy:
    ret
student ENDP

; sensei - breathes for a second; eax = address of a random open column
sensei PROC mat:DWORD
    INVOKE tell, OFFSET t_think
    mov esi, OFFSET t_puff
    mov ebx, 4
breath:
    mov ecx, 5
puff:
    lodsb
    call WriteChar
    loop puff
    mov eax, 250
    call Delay
    INVOKE tell, OFFSET t_back
    dec ebx
    jnz breath
ponder:
    mov eax, 4
    call RandomRange
    lea eax, [eax+eax*4]
    add eax, mat
    cmp BYTE PTR [eax], 4
    jae ponder
    ret
sensei ENDP

; shimmer - blinks the winning line
shimmer PROC mat:DWORD, lit:DWORD
    LOCAL times:DWORD
    mov times, 3
glint:
    mov eax, 220
    call Delay
    INVOKE show_mat, mat, lit
    mov eax, 220
    call Delay
    INVOKE show_mat, mat, 0
    dec times
    jnz glint
    ret
shimmer ENDP

; bout - one game; eax = winner or 0
bout PROC robots:DWORD
    LOCAL mat[20]:BYTE, who:DWORD, laid:DWORD
    lea edi, mat
    xor eax, eax
    mov ecx, 5
    rep stosd
    mov laid, eax
    mov eax, 100
    call RandomRange
    and eax, 1
    inc eax
    mov who, eax
    call Clrscr
exchange:
    mov eax, who
    add eax, robots
    cmp eax, 2
    ja spirit
    INVOKE student, ADDR mat, who
    jmp lay
spirit:
    INVOKE sensei, ADDR mat
lay:
    inc BYTE PTR [eax]
    movzx ecx, BYTE PTR [eax]
    mov edx, who
    mov [eax+ecx], dl
    INVOKE show_mat, ADDR mat, 0
    INVOKE strike, ADDR mat, who
    mov ebx, eax
    test eax, eax
    jnz ippon
    xor who, 3
    inc laid
    cmp laid, 16
    jne exchange
    INVOKE tell, OFFSET t_even
    xor eax, eax
    ret
ippon:
    INVOKE shimmer, ADDR mat, ebx
    mov eax, who
    INVOKE tell, sides[eax*4]
    INVOKE tell, OFFSET t_wins
    ret
bout ENDP

; contest - a single bout, or bouts until one side has two
contest PROC robots:DWORD
    LOCAL tally[4]:BYTE
    mov DWORD PTR tally, 0
    cmp robots, 2
    je single
    call Clrscr
    INVOKE tell, OFFSET t_bo3
decide:
    call ReadChar
    or al, 20h
    cmp al, 'y'
    je long_way
    cmp al, 'n'
    jne decide
single:
    INVOKE bout, robots
    jmp rest
long_way:
    INVOKE bout, robots
    test eax, eax
    jz between
    inc tally[eax]
    cmp tally[eax], 2
    je belt
between:
    call WaitMsg
    jmp long_way
belt:
    INVOKE tell, sides[eax*4]
    INVOKE tell, OFFSET t_belt
rest:
    call WaitMsg
    ret
contest ENDP

; credits - scrolls the credits up the screen
credits PROC
    mov bl, 14
frame_up:
    call Clrscr
    mov esi, OFFSET t_roll
    mov bh, bl
credit:
    mov dh, bh
    mov dl, 20
    call Gotoxy
    INVOKE tell, esi
past:
    lodsb
    cmp al, 0
    jne past
    add bh, 2
    cmp BYTE PTR [esi], 0
    jne credit
    mov eax, 150
    call Delay
    dec bl
    jnz frame_up
    call Crlf
    ret
credits ENDP
END main
