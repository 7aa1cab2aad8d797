; Connect Three game
; Assembly Language final
INCLUDE Irvine32.inc
INCLUDE Macros.inc

.data
gameBoard BYTE 16 DUP(0)
gameMode  DWORD ?
whoseTurn BYTE ?
filled    BYTE ?

.code
main PROC
    call Randomize
    mWrite "Loading ["
    mov ecx, 20
loadLoop:
    mWrite "#"
    mov eax, 60
    call Delay
    loop loadLoop
    mWriteLn "] done"

mainMenu:
    call Clrscr
    mWriteLn "======= Connect Three ======="
    mWriteLn "1 - Player vs Player"
    mWriteLn "2 - Player vs Computer"
    mWriteLn "3 - Computer vs Computer"
    mWriteLn "4 - Read the rules"
    mWriteLn "5 - Quit"
getChoice:
    mWrite "What would you like to do? "
    call ReadDec
    mov gameMode, eax
    cmp eax, 5
    je quitGame
    cmp eax, 4
    je showRules
    dec eax
    cmp eax, 3
    jb newGame
    mWriteLn "That is not on the menu."
    jmp getChoice

showRules:
    call Clrscr
    mWriteLn "Pick a column from 0 to 3 and your piece drops to the bottom."
    mWriteLn "Be the first to get 3 in a row horizontally, vertically or"
    mWriteLn "diagonally. If nobody does the game is a draw."
    call WaitMsg
    jmp mainMenu

newGame:
    call PlayOne
askAgain:
    mWrite "Play again? (y/n): "
    call ReadChar
    call Crlf
    or al, 00100000b
    cmp al, 'y'
    je newGame
    cmp al, 'n'
    je mainMenu
    jmp askAgain

quitGame:
    mWriteLn "Goodbye!"
    exit
main ENDP

; Runs the turns until the game is over
PlayOne PROC
    mov edi, OFFSET gameBoard
    mov ecx, LENGTHOF gameBoard
    xor eax, eax
    cld
    rep stosb
    mov filled, al
    mov eax, 2
    call RandomRange
    inc eax
    mov whoseTurn, al
    call Clrscr
turnStart:
    movzx eax, whoseTurn
    add eax, gameMode
    cmp eax, 4
    jae computerTurn
    call HumanColumn
    jmp doDrop
computerTurn:
    mWriteLn "The computer is choosing..."
    mov eax, 1000
    call Delay
tryColumn:
    mov eax, 4
    call RandomRange
    cmp gameBoard[eax], 0
    jne tryColumn
doDrop:
    call DropAnimated
    inc filled
    call FindThree
    cmp eax, 0
    jne someoneWon
    cmp filled, 16
    je nobodyWon
    xor whoseTurn, 3
    jmp turnStart
someoneWon:
    mWrite "Game over, Player "
    movzx eax, whoseTurn
    call WriteDec
    mWriteLn " wins!"
    ret
nobodyWon:
    mWriteLn "Game over, it's a tie!"
    ret
PlayOne ENDP

; Returns the column in eax
HumanColumn PROC
prompt:
    mWrite "Player "
    movzx eax, whoseTurn
    call WriteDec
    mWrite ", which column (0-3)? "
    call ReadDec
    jc notValid
    cmp eax, 3
    ja notValid
    cmp gameBoard[eax], 0
    jne noRoom
    ret
notValid:
    mWriteLn "Please type 0, 1, 2 or 3."
    jmp prompt
noRoom:
    mWriteLn "There is no room in that column."
    jmp prompt
HumanColumn ENDP

; eax = column. Redraws the board for every row the piece passes
DropAnimated PROC
    mov edi, eax
    mov bl, whoseTurn
frame1:
    mov gameBoard[edi], bl
    call PrintBoard
    cmp edi, 11
    ja stopped
    cmp gameBoard[edi+4], 0
    jne stopped
    mov eax, 150
    call Delay
    mov gameBoard[edi], 0
    add edi, 4
    jmp frame1
stopped:
    ret
DropAnimated ENDP

PrintBoard PROC
    call Clrscr
    mWriteLn " 0   1   2   3"
    mov esi, 0
printCell:
    mWrite "("
    mov eax, lightGray
    cmp gameBoard[esi], 1
    jne notOne
    mov eax, white + (blue * 16)
notOne:
    cmp gameBoard[esi], 2
    jne notTwo
    mov eax, black + (yellow * 16)
notTwo:
    call SetTextColor
    mWrite " "
    mov eax, lightGray
    call SetTextColor
    mWrite ") "
    inc esi
    test esi, 3
    jnz printCell
    call Crlf
    cmp esi, 16
    jne printCell
    call Crlf
    ret
PrintBoard ENDP

; eax = 1 if the current player has three in a row
FindThree PROC
    mov bl, whoseTurn
    mov eax, 1
    ; horizontal
    mov esi, 0
horiz:
    cmp gameBoard[esi], bl
    jne horizNext
    cmp gameBoard[esi+1], bl
    jne horizNext
    cmp gameBoard[esi+2], bl
    je foundIt
horizNext:
    inc esi
    cmp esi, 14
    jb horiz
    ; vertical
    mov esi, 0
vert:
    cmp gameBoard[esi], bl
    jne vertNext
    cmp gameBoard[esi+4], bl
    jne vertNext
    cmp gameBoard[esi+8], bl
    je foundIt
vertNext:
    inc esi
    cmp esi, 8
    jb vert
    ; diagonal, left half goes right and right half goes left
    mov esi, 0
diag:
    cmp gameBoard[esi], bl
    jne diagNext
    test esi, 2
    jnz diagLeft
    cmp gameBoard[esi+5], bl
    jne diagNext
    cmp gameBoard[esi+10], bl
    je foundIt
    jmp diagNext
diagLeft:
    cmp gameBoard[esi+3], bl
    jne diagNext
    cmp gameBoard[esi+6], bl
    je foundIt
diagNext:
    inc esi
    cmp esi, 8
    jb diag
    mov eax, 0
foundIt:
    ret
FindThree ENDP
END main
