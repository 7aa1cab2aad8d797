; ====================================================
;  CONNECT 3  --  with falling animation (extra credit)
; ====================================================
INCLUDE Irvine32.inc

BX0 = 30        ; where the board goes on screen
BY0 = 5

say MACRO x, y, s
    mov dl, x
    mov dh, y
    call Gotoxy
    mov edx, OFFSET s
    call WriteString
ENDM

.data
t1 db "  ___ ___  _  _ _  _ ___ ___ _____   ____",0
t2 db " / __/ _ \| \| | \| | __/ __|_   _| |__ /",0
t3 db "| (_| (_) | .` | .` | _| (__  | |    |_ \",0
t4 db " \___\___/|_|\_|_|\_|___\___| |_|   |___/",0
oA db "A - Player vs. Player",0
oB db "B - Player vs. Computer",0
oC db "C - Computer vs. Computer",0
oRu db "R - Read the rules",0
oX db "X - Exit",0
.data
ru1 db "Press 1, 2, 3 or 4 to let a checker fall down that column.",0
ru2 db "Line up three of your colour in any direction and you win!",0
anyk db "(hit any key)",0
bar  db "#####################",0
slot db "#    #    #    #    #",0
nums db "  1    2    3    4",0
two  db "  ",0
wipe db 50 dup(' '),0
goB  db "Blue's move - press 1-4",0
goY  db "Yellow's move - press 1-4",0
cpuM db "CPU is choosing",0
noK  db "Wrong key, try agian",0
noRoom  db "No room in that one",0
wB   db "*** Blue wins! ***",0
wY   db "*** Yellow wins! ***",0
wN   db "*** Stalemate, its a tie ***",0
; 6x6 so there is a wall of zeros all the way round
cells db 36 dup(0)
isCpu db 0,0,0
who   dd 0
count dd 0

.code
main PROC
    call Randomize
    call Menu
main ENDP

Menu PROC
    mov eax, lightCyan
    call SetTextColor
    call Clrscr
    say 18,1,t1
    say 18,2,t2
    say 18,3,t3
    say 18,4,t4
    mov eax, white
    call SetTextColor
    say 26,7,oA
    say 26,8,oB
    say 26,9,oC
    say 26,10,oRu
    say 26,11,oX
key:
    call ReadChar
    and al, 11011111b       ; upper case
    mov isCpu+1, 0
    mov isCpu+2, 0
    cmp al, 'A'
    je start
    mov isCpu+2, 1
    cmp al, 'B'
    je start
    mov isCpu+1, 1
    cmp al, 'C'
    je start
    cmp al, 'R'
    je rules
    cmp al, 'X'
    jne key
    call Crlf
    exit
rules:
    call Clrscr
    say 8,4,ru1
    say 8,5,ru2
    say 8,8,anyk
    call ReadChar
    call Menu
start:
    call Match
Menu ENDP

Match PROC
    mov ecx, 36
@@: mov cells[ecx-1], 0
    loop @B
    mov count, 0
    mov eax, 100
    call RandomRange
    mov who, 1
    cmp eax, 50
    jb @F
    mov who, 2
@@: call Redraw
turn:
    mov eax, who
    cmp isCpu[eax], 1
    je robot
    cmp eax, 1
    jne yel
    say BX0,17,goB
    jmp getk
yel:
    say BX0,17,goY
getk:
    call ReadChar
    movzx ebx, al
    sub ebx, '0'
    cmp ebx, 1
    jl wrong
    cmp ebx, 4
    jg wrong
    cmp cells[ebx+6], 0
    je fall
    say BX0,18,wipe
    say BX0,18,noRoom
    jmp getk
wrong:
    say BX0,18,wipe
    say BX0,18,noK
    jmp getk
robot:
    say BX0,17,cpuM
    mov eax, 1000
    call Delay
@@: mov eax, 4
    call RandomRange
    lea ebx, [eax+1]
    cmp cells[ebx+6], 0
    jne @B
fall:
    add ebx, 6
    mov eax, who
    mov cells[ebx], al
    call Redraw
    cmp ebx, 24
    ja landed
    cmp cells[ebx+6], 0
    jne landed
    mov eax, 120
    call Delay
    mov cells[ebx], 0
    jmp fall
landed:
    mov edi, 1
    call Run
    jae victory
    mov edi, 5
    call Run
    jae victory
    mov edi, 6
    call Run
    jae victory
    mov edi, 7
    call Run
    jae victory
    xor who, 3
    inc count
    cmp count, 16
    jb turn
    say BX0,17,wN
    jmp fin
victory:
    cmp who, 2
    je @F
    say BX0,17,wB
    jmp fin
@@: say BX0,17,wY
fin:
    say BX0,19,anyk
    call ReadChar
    call Menu
Match ENDP

; counts both ways from cell ebx in steps of edi, compares to 3
Run PROC
    mov al, cells[ebx]
    mov ecx, -1
    mov esi, ebx
@@: inc ecx
    add esi, edi
    cmp cells[esi], al
    je @B
    mov esi, ebx
@@: inc ecx
    sub esi, edi
    cmp cells[esi], al
    je @B
    cmp ecx, 3
    ret
Run ENDP

Redraw PROC
    pushad
    call Clrscr
    say BX0,BY0-1,nums
    mov bl, BY0
frame:
    say BX0,bl,bar
    inc bl
    cmp bl, BY0+9
    je pieces
    say BX0,bl,slot
    inc bl
    jmp frame
pieces:
    mov esi, 7
    mov bh, BY0+1
prow:
    mov bl, BX0+2
pcol:
    cmp cells[esi], 0
    je skip
    mov eax, lightBlue*16
    cmp cells[esi], 1
    je @F
    mov eax, yellow*16
@@: call SetTextColor
    say bl,bh,two
skip:
    inc esi
    add bl, 5
    cmp bl, BX0+22
    jb pcol
    add esi, 2
    add bh, 2
    cmp esi, 30
    jb prow
    mov eax, white
    call SetTextColor
    popad
    ret
Redraw ENDP
END main
