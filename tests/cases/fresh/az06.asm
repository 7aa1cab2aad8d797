TITLE Connect 4 Deluxe (themes + save game)
INCLUDE Irvine32.inc
INCLUDE Macros.inc

.data
; these 44 bytes are the save file
slots    BYTE 42 DUP(0)      ; column by column, bottom first
player   BYTE 1
placed   BYTE 0
SAVESIZE = $ - slots

;             frame   empty  p1        p2
themes   BYTE blue,   black, red,      yellow
         BYTE green,  black, white,    magenta
         BYTE gray,   black, lightCyan,lightRed
theme    DWORD 0
saveName BYTE "c4deluxe.sav",0
hSave   DWORD ?
logo     BYTE "   ___ ___  _  _ _  _ ___ ___ _____   _ _  ",13,10
         BYTE "  / __/ _ \| \| | \| | __/ __|_   _| | | | ",13,10
         BYTE " | (_| (_) | .` | .` | _| (__  | |   |_  _|",13,10
         BYTE "  \___\___/|_|\_|_|\_|___\___| |_|     |_| ",13,10
         BYTE "              d e l u x e",13,10,13,10,0

.code
main PROC
mainMenu:
    call Heading
    mWriteLn "  1) Game"
    mWriteLn "  2) Options"
    mWriteLn "  3) Exit"
    call Pick
    cmp al,'1'
    je gameMenu
    cmp al,'2'
    je optionMenu
    cmp al,'3'
    jne mainMenu
    exit

gameMenu:
    call Heading
    mWriteLn "  Main > Game"
    mWriteLn "  1) New two player game"
    mWriteLn "  2) Load saved game"
    mWriteLn "  3) Back"
    call Pick
    cmp al,'3'
    je mainMenu
    cmp al,'2'
    je loadIt
    cmp al,'1'
    jne gameMenu
    mov ecx,42
zero:
    mov slots[ecx-1],0
    loop zero
    mov player,1
    mov placed,0
    call PlayGame
    jmp mainMenu
loadIt:
    mov edx,OFFSET saveName
    call OpenInputFile
    cmp eax,INVALID_HANDLE_VALUE
    je noSave
    mov hSave,eax
    mov edx,OFFSET slots
    mov ecx,SAVESIZE
    call ReadFromFile
    mov eax,hSave
    call CloseFile
    call PlayGame
    jmp mainMenu
noSave:
    mWriteLn "  Nothing has been saved yet."
    call WaitMsg
    jmp gameMenu

optionMenu:
    call Heading
    mWriteLn "  Main > Options"
    mWriteLn "  1) Theme"
    mWriteLn "  2) Back"
    call Pick
    cmp al,'2'
    je mainMenu
    cmp al,'1'
    jne optionMenu
    call Heading
    mWriteLn "  Main > Options > Theme"
    mWriteLn "  1) Toy box"
    mWriteLn "  2) Garden"
    mWriteLn "  3) Factory"
    call Pick
    sub al,'1'
    cmp al,2
    ja optionMenu
    movzx eax,al
    mov theme,eax
    jmp optionMenu
main ENDP

Heading PROC
    mov eax,yellow
    call SetTextColor
    call Clrscr
    mov edx,OFFSET logo
    call WriteString
    mov eax,white
    call SetTextColor
    ret
Heading ENDP

Pick PROC
    call Crlf
    mWrite "  Choice: "
    call ReadChar
    call Crlf
    ret
Pick ENDP

; al = -1 frame, 0 empty, 1 or 2 player.  ecx = how wide
Swatch PROC USES eax ebx ecx
    movsx eax,al
    mov ebx,theme
    movzx eax,themes[eax+ebx*4+1]
    shl eax,4
    call SetTextColor
    mov al,' '
wide:
    call WriteChar
    loop wide
    mov eax,white
    call SetTextColor
    ret
Swatch ENDP

; esi = column, edi = height, al = what to show
Spot PROC USES ebx ecx edx
    lea edx,[esi+esi*4+8]
    mov ebx,edi
    mov dh,14
    sub dh,bl
    sub dh,bl
    call Gotoxy
    mov ecx,3
    call Swatch
    ret
Spot ENDP

AllSpots PROC
    mov ebx,0
    mov esi,0
nextCol:
    mov edi,0
nextUp:
    mov al,slots[ebx]
    call Spot
    inc ebx
    inc edi
    cmp edi,6
    jl nextUp
    inc esi
    cmp esi,7
    jl nextCol
    ret
AllSpots ENDP

ClearLine PROC USES edx
    mov dl,6
    call Gotoxy
    mWriteSpace 60
    call Gotoxy
    ret
ClearLine ENDP

PlayGame PROC
    call Clrscr
    mGotoxy 9,2
    mWrite "A    B    C    D    E    F    G"
    mov dx,0306h
    mov ecx,37
    mov al,-1
frameRow:
    call Gotoxy
    call Swatch
    inc dh
    cmp dh,16
    jl frameRow
    call AllSpots
prompt:
    mov dh,17
    call ClearLine
    mov al,player
    mov ecx,3
    call Swatch
    mWrite " Player "
    movzx eax,player
    call WriteDec
    mWrite ": column A-G (S saves) "
    call ReadChar
    mov dh,19
    call ClearLine
    and al,11011111b
    cmp al,'S'
    je saveIt
    cmp al,'A'
    jb wrong
    cmp al,'G'
    ja wrong
    sub al,'A'
    movzx esi,al
    imul ebx,esi,6
    cmp slots[ebx+5],0
    jne noRoom
    mov edi,5
falling:
    cmp edi,4
    jge noneAbove
    inc edi
    mov al,0
    call Spot
    dec edi
noneAbove:
    mov al,player
    call Spot
    mov eax,60
    call Delay
    cmp edi,0
    je landed
    cmp slots[ebx+edi-1],0
    jne landed
    dec edi
    jmp falling
landed:
    mov al,player
    mov slots[ebx+edi],al
    inc placed
    cmp placed,42
    je stalemate
    call FindFour
    jc winner
    xor player,3
    jmp prompt
wrong:
    mWrite "Invalid column, use the letters A to G."
    jmp prompt
noRoom:
    mWrite "That column is full."
    jmp prompt
saveIt:
    mov edx,OFFSET saveName
    call CreateOutputFile
    mov hSave,eax
    mov edx,OFFSET slots
    mov ecx,SAVESIZE
    call WriteToFile
    mov eax,hSave
    call CloseFile
    mWrite "Game saved."
    jmp prompt
stalemate:
    mov dh,17
    call ClearLine
    mWrite "It's a draw!"
    jmp finish
winner:
    mov dh,17
    call ClearLine
    mWrite "Player "
    movzx eax,player
    call WriteDec
    mWrite " wins!"
finish:
    mGotoxy 6,19
    mWrite "Press a key to pull the slider..."
    call ReadChar
    call Drain
    ret
PlayGame ENDP

Drain PROC
    mov ebp,6
oneStep:
    mov ebx,0
shift:
    mov eax,DWORD PTR slots[ebx+1]
    mov dl,slots[ebx+5]
    mov DWORD PTR slots[ebx],eax
    mov slots[ebx+4],dl
    mov slots[ebx+5],0
    add ebx,6
    cmp ebx,42
    jl shift
    call AllSpots
    mov eax,150
    call Delay
    dec ebp
    jnz oneStep
    ret
Drain ENDP

TRYLINE MACRO c0,c1,h0,h1,stp
    LOCAL cols,ups,miss
    mov esi,c0
cols:
    mov edi,h0
ups:
    imul ebx,esi,6
    add ebx,edi
    cmp slots[ebx],al
    jne miss
    cmp slots[ebx+stp],al
    jne miss
    cmp slots[ebx+2*stp],al
    jne miss
    cmp slots[ebx+3*stp],al
    je four
miss:
    inc edi
    cmp edi,h1
    jle ups
    inc esi
    cmp esi,c1
    jle cols
ENDM

FindFour PROC
    mov al,player
    TRYLINE 0,6,0,2,1
    TRYLINE 0,3,0,5,6
    TRYLINE 0,3,0,2,7
    TRYLINE 0,3,3,5,5
    clc
    ret
four:
    stc
    ret
FindFour ENDP
END main
