;==========================================================
; CONNECT 3 DELUXE
; arrow key menus, easy/hard cpu, winning line lights up
; each side is one 16 bit mask, bit = row*4+col, row 0 = floor
;==========================================================
INCLUDE Irvine32.inc
INCLUDE Macros.inc

KEY_L = 4Bh
KEY_R = 4Dh
KEY_U = 48h
KEY_D = 50h

.data
sides   DWORD 0,0
glow    DWORD 0
active  DWORD 0
arrow   DWORD 0
people  DWORD 0
hard    DWORD 0
wins    WORD 7h,0Eh,70h,0E0h,700h,0E00h,7000h,0E000h
        WORD 111h,222h,444h,888h,1110h,2220h,4440h,8880h
        WORD 421h,842h,4210h,8420h,124h,248h,1240h,2480h
it0     BYTE "Two Players",0
it1     BYTE "Versus CPU",0
it2     BYTE "Watch CPU vs CPU",0
it3     BYTE "Rules",0
it4     BYTE "Quit",0
lv0     BYTE "Easy",0
lv1     BYTE "Hard",0
topList DWORD it0,it1,it2,it3,it4
lvlList DWORD lv0,lv1

.code
;--- waits for a key, AL = ascii, AH = scan code
getKey PROC
        push ebx
        push edx
@@:     mov eax,15
        call Delay
        call ReadKey
        jz @B
        pop edx
        pop ebx
        ret
getKey ENDP

;--- ESI = items, EDI = how many, returns EBX
pickFrom PROC
        xor ebx,ebx
redraw: call Clrscr
        mWriteLn "~~ CONNECT 3 DELUXE ~~"
        call Crlf
        xor ecx,ecx
item:   cmp ecx,ebx
        jne plain
        mWrite " > "
        jmp words
plain:  mWrite "   "
words:  mov edx,[esi+ecx*4]
        call WriteString
        call Crlf
        inc ecx
        cmp ecx,edi
        jb item
        call Crlf
        mWriteLn "Up/Down arrows to move, Enter to select"
        call getKey
        cmp al,13
        je picked
        cmp ah,KEY_U
        jne @F
        test ebx,ebx
        jz redraw
        dec ebx
@@:     cmp ah,KEY_D
        jne redraw
        lea eax,[ebx+1]
        cmp eax,edi
        jae redraw
        inc ebx
        jmp redraw
picked: ret
pickFrom ENDP

;--- whole screen
render PROC
        pushad
        call Clrscr
        mov ecx,arrow
        lea ecx,[ecx+ecx*2+3]
@@:     mov al,' '
        call WriteChar
        loop @B
        mWriteLn "v"
        mov esi,12
row:    mWrite "  "
        xor edi,edi
cell:   mov al,'('
        call WriteChar
        lea ecx,[esi+edi]
        mov bl,' '
        mov eax,white
        bt sides[0],ecx
        jnc @F
        mov bl,'O'
        mov eax,lightBlue
@@:     bt sides[4],ecx
        jnc @F
        mov bl,'O'
        mov eax,yellow
@@:     bt glow,ecx
        jnc @F
        mov bl,'*'
        add eax,green*16
@@:     call SetTextColor
        mov al,bl
        call WriteChar
        mov eax,white
        call SetTextColor
        mov al,')'
        call WriteChar
        inc edi
        cmp edi,4
        jb cell
        call Crlf
        sub esi,4
        jns row
        mWriteLn " /============\ "
        popad
        ret
render ENDP

;--- EBX = column, returns EAX = free bit or 0
slot PROC
        mov edx,sides[0]
        or edx,sides[4]
        xor eax,eax
        bts eax,ebx
@@:     test eax,edx
        jz @F
        shl ax,4
        jmp @B
@@:     ret
slot ENDP

;--- EAX = mask, returns EDX = cells that are in a line
lines PROC
        push ebx
        push edi
        xor edx,edx
        mov ecx,24
each:   movzx ebx,wins[ecx*2-2]
        mov edi,eax
        and edi,ebx
        cmp edi,ebx
        jne @F
        or edx,ebx
@@:     loop each
        pop edi
        pop ebx
        ret
lines ENDP

;--- ESI = side, returns EBX = column that finishes a line, or -1
threat PROC
        mov ebx,3
try:    call slot
        test eax,eax
        jz @F
        or eax,sides[esi*4]
        call lines
        test edx,edx
        jnz got
@@:     dec ebx
        jns try
got:    ret
threat ENDP

sayName PROC
        cmp active,0
        jne @F
        mWrite "Blue"
        ret
@@:     mWrite "Yellow"
        ret
sayName ENDP

;--- returns EAX = bit to play
cpuMove PROC
        call render
        call sayName
        mWriteLn " (CPU) is deciding"
        mov eax,700
        call Delay
        cmp hard,0
        je guess
        mov esi,active
        call threat
        test ebx,ebx
        jns take
        xor esi,1
        call threat
        test ebx,ebx
        jns take
guess:  mov eax,4
        call RandomRange
        mov ebx,eax
take:   call slot
        test eax,eax
        jz guess
        ret
cpuMove ENDP

;--- returns EAX = bit to play
userMove PROC
show:   call render
        call sayName
        mWriteLn "'s turn. Left/Right arrows to aim, Enter to drop."
listen: call getKey
        cmp al,13
        je drop
        cmp ah,KEY_L
        je goL
        cmp ah,KEY_R
        jne listen
        add arrow,2
goL:    dec arrow
        and arrow,3
        jmp show
drop:   mov ebx,arrow
        call slot
        test eax,eax
        jnz @F
        mWriteLn "That stack is already at the top!"
        jmp listen
@@:     ret
userMove ENDP

play PROC
        xor eax,eax
        mov sides[0],eax
        mov sides[4],eax
        mov glow,eax
        mov arrow,eax
        call Random32
        shr eax,9
        and eax,1
        mov active,eax
next:   xor active,1
        mov eax,active
        cmp eax,people
        jae robot
        call userMove
        jmp place
robot:  call cpuMove
place:  mov esi,active
        or sides[esi*4],eax
        mov eax,sides[esi*4]
        call lines
        mov glow,edx
        test edx,edx
        jnz victory
        mov eax,sides[0]
        or eax,sides[4]
        cmp eax,0FFFFh
        jne next
        call render
        mWriteLn "Stalemate - it's a tie."
        ret
victory:
        call render
        call sayName
        mWriteLn " is the WINNER!"
        ret
play ENDP

main PROC
        call Randomize
home:   mov esi,OFFSET topList
        mov edi,5
        call pickFrom
        cmp ebx,3
        je rules
        ja bye
        mov people,2
        sub people,ebx
        mov hard,0
        cmp ebx,1
        jne start
        mov esi,OFFSET lvlList
        mov edi,2
        call pickFrom
        mov hard,ebx
start:  call play
anyKey: mWriteLn "(any key for the menu)"
        call getKey
        jmp home
rules:  call Clrscr
        mWriteLn "Aim the marker over a column and drop your disc into it."
        mWriteLn "Line up three discs in any direction before the other side does."
        jmp anyKey
bye:    exit
main ENDP
END main
