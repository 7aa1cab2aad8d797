INCLUDE Irvine32.inc
; Semester project: CONNECT FOUR
; row 0 is the bottom row, height[] says how many coins each column has

.data
    slots    BYTE 42 DUP(0)
    height   BYTE 7 DUP(0)
    pname    BYTE 2*20 DUP(0)
    active   BYTE 1
    lastCol  DWORD 99
    lastRow  DWORD 0
    attempts BYTE 0
    streak   BYTE 0

    msg1  BYTE "C O N N E C T   F O U R",0
    msg2  BYTE "Enter name of Player 1 : ",0
    msg3  BYTE "Enter name of Player 2 : ",0
    msg4  BYTE ", enter column (1 to 7) : ",0
    msg5  BYTE "Wrong column number, try again",0
    msg6  BYTE "Column is full, choose another",0
    msg7  BYTE "WINNER : ",0
    msg8  BYTE "MATCH DRAWN",0
    nums  BYTE "  1   2   3   4   5   6   7",0
    base  BYTE 200, 6 DUP(205,205,205,202), 205,205,205,188,0
    coins BYTE " XO"
    inks  BYTE white, lightRed, lightGreen
    note  DWORD 0

.code
At_ MACRO x, y
    mov dl, x
    mov dh, y
    call Gotoxy
ENDM

main PROC
    At_ 28, 2
    mov edx, OFFSET msg1
    call WriteString
    At_ 22, 5
    mov edx, OFFSET msg2
    call WriteString
    mov edx, OFFSET pname
    mov ecx, 19
    call ReadString
    At_ 22, 6
    mov edx, OFFSET msg3
    call WriteString
    mov edx, OFFSET pname + 20
    mov ecx, 19
    call ReadString

  gameloop:
    call Screen
    cmp attempts, 42
    jae drawn
    call PrintName
    mov edx, OFFSET msg4
    call WriteString
    call ReadInt
    inc attempts
    mov note, OFFSET msg5
    cmp eax, 7
    jg gameloop
    cmp eax, 1
    jl gameloop
    dec eax
    mov note, OFFSET msg6
    movzx ebx, height[eax]
    cmp ebx, 6
    je gameloop

    mov note, 0
    inc height[eax]
    mov lastCol, eax
    mov lastRow, ebx
    imul ebx, 7
    mov cl, active
    mov slots[ebx+eax], cl

    call RowCheck
    cmp streak, 4
    je winner
    call ColCheck
    cmp streak, 4
    je winner
    mov edi, 1
    call DiagCheck
    cmp streak, 4
    je winner
    mov edi, -1
    call DiagCheck
    cmp streak, 4
    je winner
    xor active, 3
    jmp gameloop

  winner:
    call Screen
    mov edx, OFFSET msg7
    call WriteString
    call PrintName
    jmp finish
  drawn:
    mov edx, OFFSET msg8
    call WriteString
  finish:
    call Crlf
    call WaitMsg
    exit
main ENDP

PrintName PROC
    mov edx, OFFSET pname
    cmp active, 1
    je first
    add edx, 20
  first:
    call WriteString
    ret
PrintName ENDP

;---------------- row of the last coin ----------------
RowCheck PROC
    mov streak, 0
    imul esi, lastRow, 7
    mov ecx, 7
  rc1:
    mov al, slots[esi]
    cmp al, 0
    je rc3
    cmp al, active
    jne rc2
    inc streak
    cmp streak, 4
    je rc4
    jmp rc3
  rc2:
    mov streak, 0
  rc3:
    inc esi
    loop rc1
  rc4:
    ret
RowCheck ENDP

;---------------- coins under the last coin ----------------
ColCheck PROC
    mov streak, 0
    imul esi, lastRow, 7
    add esi, lastCol
    mov al, active
  cc1:
    cmp slots[esi], al
    jne cc2
    inc streak
    sub esi, 7
    jns cc1
  cc2:
    ret
ColCheck ENDP

;---------------- diagonal, edi = slope ----------------
DiagCheck PROC
    mov streak, 0
    mov eax, lastCol
    imul eax, edi
    mov ebx, lastRow
    sub ebx, eax            ; row where it meets column 0
    mov ecx, 0
  dc1:
    cmp ebx, 5
    ja dc2
    imul esi, ebx, 7
    mov al, slots[esi+ecx]
    cmp al, active
    jne dc2
    inc streak
    cmp streak, 4
    je dc4
    jmp dc3
  dc2:
    mov streak, 0
  dc3:
    add ebx, edi
    inc ecx
    cmp ecx, 7
    jb dc1
  dc4:
    ret
DiagCheck ENDP

;---------------- draw everything ----------------
Screen PROC
    call Clrscr
    At_ 28, 2
    mov edx, OFFSET msg1
    call WriteString
    cmp lastCol, 99
    je nomark
    mov eax, lastCol
    lea eax, [eax*4+27]
    At_ al, 4
    mov al, 'V'
    call WriteChar
  nomark:
    At_ 25, 5
    mov edx, OFFSET nums
    call WriteString
    mov esi, 0
    mov bl, 11
  sc1:
    At_ 25, bl
    mov ecx, 7
  sc2:
    mov al, 186
    call WriteChar
    mov al, 32
    call WriteChar
    movzx edi, slots[esi]
    movzx eax, inks[edi]
    call SetTextColor
    mov al, coins[edi]
    call WriteChar
    mov eax, lightGray
    call SetTextColor
    mov al, 32
    call WriteChar
    inc esi
    loop sc2
    mov al, 186
    call WriteChar
    dec bl
    cmp esi, 42
    jb sc1
    At_ 25, 12
    mov edx, OFFSET base
    call WriteString
    cmp note, 0
    je nonote
    At_ 25, 14
    mov edx, note
    call WriteString
  nonote:
    At_ 25, 16
    ret
Screen ENDP
END main
