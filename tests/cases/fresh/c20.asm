; Tic tac toe, players get to choose any symbol they like
INCLUDE Irvine32.inc
INCLUDE Macros.inc

claim MACRO r, k, v
    .IF bl == r && bh == k && v == ' '
        mov v, cl
        jmp marked
    .ENDIF
ENDM
isLine MACRO p, q, r
    .IF p == cl && q == cl && r == cl
        jmp champion
    .ENDIF
ENDM
oneRow MACRO lbl, p, q, r
    mWrite lbl
    mov al, p
    call WriteChar
    mWrite " : "
    mov al, q
    call WriteChar
    mWrite " : "
    mov al, r
    call WriteChar
    call Crlf
ENDM

.data
topL BYTE ' '
topM BYTE ' '
topR BYTE ' '
midL BYTE ' '
midM BYTE ' '
midR BYTE ' '
botL BYTE ' '
botM BYTE ' '
botR BYTE ' '
symA BYTE ?
symB BYTE ?
moveNo DWORD 1
typed BYTE 20 DUP(0)

.code
readIt PROC
    .REPEAT
        mov edx, OFFSET typed
        mov ecx, 19
        call ReadString
        mov bl, typed
    .UNTIL eax > 0 && bl != ' '
    ret
readIt ENDP

picture PROC
    call Crlf
    mWriteLn "    1   2   3"
    oneRow "A   ", topL, topM, topR
    mWriteLn "   ..........."
    oneRow "B   ", midL, midM, midR
    mWriteLn "   ..........."
    oneRow "C   ", botL, botM, botR
    ret
picture ENDP

main PROC
    mWrite "Player 1, choose your symbol: "
    call readIt
    mov symA, bl
    .REPEAT
        mWrite "Player 2, choose a different symbol: "
        call readIt
    .UNTIL bl != symA
    mov symB, bl
    call picture
asking:
    test moveNo, 1
    jz second
    mWrite "Player 1, where to (e.g. A3)? "
    jmp reading
second:
    mWrite "Player 2, where to (e.g. A3)? "
reading:
    call readIt
    cmp eax, 2
    jne sorry
    and bl, 11011111b
    mov bh, typed+1
    mov cl, symA
    claim 'A', '1', topL
    claim 'A', '2', topM
    claim 'A', '3', topR
    claim 'B', '1', midL
    claim 'B', '2', midM
    claim 'B', '3', midR
    claim 'C', '1', botL
    claim 'C', '2', botM
    claim 'C', '3', botR
sorry:
    mWriteLn "Sorry, not possible."
    jmp asking
marked:
    isLine topL, topM, topR
    isLine midL, midM, midR
    isLine botL, botM, botR
    isLine topL, midL, botL
    isLine topM, midM, botM
    isLine topR, midR, botR
    isLine topL, midM, botR
    isLine topR, midM, botL
    xchg cl, symB
    mov symA, cl
    inc moveNo
    .IF moveNo > 9
        mWriteLn "It's a draw. Final board:"
        jmp closing
    .ENDIF
    call picture
    jmp asking
champion:
    test moveNo, 1
    jz champ2
    mWriteLn "Player 1 is the champion! Final board:"
    jmp closing
champ2:
    mWriteLn "Player 2 is the champion! Final board:"
closing:
    call picture
    exit
main ENDP
END main
