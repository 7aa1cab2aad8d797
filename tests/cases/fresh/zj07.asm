; COAL Semester Project - Section B - FOUR IN A ROW
INCLUDE Irvine32.inc
INCLUDE Macros.inc
.data
Board BYTE 42 DUP(' ')
NameOne BYTE 21 DUP(0)
NameTwo BYTE 21 DUP(0)
Current DWORD OFFSET NameOne
Coin BYTE '@'
Slot DWORD 0
Filled DWORD 0
Caption BYTE "Game Over",0
TieText BYTE "Match Drawn",0
.code
SCAN MACRO r1,r2,c1,c2,gap
    LOCAL RowL,ColL,Miss
    MOV ESI,r1
RowL:
    MOV EDI,c1
ColL:
    IMUL EBX,ESI,7
    ADD EBX,EDI
    CMP Board[EBX],AL
    JNE Miss
    CMP Board[EBX+gap],AL
    JNE Miss
    CMP Board[EBX+2*gap],AL
    JNE Miss
    CMP Board[EBX+3*gap],AL
    JE Found
Miss:
    INC EDI
    CMP EDI,c2
    JLE ColL
    INC ESI
    CMP ESI,r2
    JLE RowL
ENDM

CheckWinner PROC
    MOV AL,Coin
    SCAN 0,5,0,3,1
    SCAN 0,2,0,6,7
    SCAN 0,2,0,3,8
    SCAN 0,2,4,6,6
    MOV EBP,0
    RET
Found:
    MOV EBP,1
    RET
CheckWinner ENDP

Display PROC
    CALL Clrscr
    mWriteString NameOne
    mWrite " (@)  VS  "
    mWriteString NameTwo
    mWriteLn " (#)"
    MOV EDX,Slot
    LEA EDX,[EDX*4+0202h]
    CALL Gotoxy
    MOV AL,Coin
    CALL WriteChar
    CALL Crlf
    MOV ESI,0
NextRow:
    mWriteLn "+---+---+---+---+---+---+---+"
    MOV EDI,7
NextCell:
    mWrite "| "
    MOV AL,Board[ESI]
    CALL WriteChar
    mWrite " "
    INC ESI
    DEC EDI
    JNZ NextCell
    mWriteLn "|"
    CMP ESI,42
    JL NextRow
    mWriteLn "+---+---+---+---+---+---+---+"
    mWriteLn "A = Left   D = Right   SPACE = Drop   X = Quit"
    RET
Display ENDP

main PROC
    mWriteLn "******** FOUR IN A ROW ********"
    mWrite "Enter Player 1 Name: "
    mReadString NameOne
    mWrite "Enter Player 2 Name: "
    mReadString NameTwo
GameLoop:
    CALL Display
    MOV EDX,Current
    CALL WriteString
    mWriteLn "'s Turn"
GetKey:
    CALL ReadChar
    OR AL,20h
    CMP AL,'x'
    JE Quit
    CMP AL,' '
    JE DropIt
    .IF AL == 'a'
        ADD Slot,6
    .ELSEIF AL == 'd'
        INC Slot
    .ENDIF
    .IF Slot >= 7
        SUB Slot,7
    .ENDIF
    JMP GameLoop
DropIt:
    MOV EBX,Slot
    .IF Board[EBX] != ' '
        mWriteLn "Column Is Full!!"
        JMP GetKey
    .ENDIF
    .WHILE EBX < 35 && Board[EBX+7] == ' '
        ADD EBX,7
    .ENDW
    MOV AL,Coin
    MOV Board[EBX],AL
    INC Filled
    CALL CheckWinner
    .IF Coin == '@'
        MOV Coin,'#'
        MOV Current,OFFSET NameTwo
    .ELSE
        MOV Coin,'@'
        MOV Current,OFFSET NameOne
    .ENDIF
    CMP EBP,1
    JE Winner
    CMP Filled,42
    JL GameLoop
    CALL Display
    MOV EBX,OFFSET Caption
    MOV EDX,OFFSET TieText
    CALL MsgBox
    JMP Quit
Winner:
    CALL Display
    mWriteLn "\    /\    / | |\ |"
    mWriteLn " \/\/  \/\/  | | \|"
    mWrite "CHAMPION: "
    MOV EDX,Current
    CALL WriteString
    CALL Crlf
Quit:
    exit
main ENDP
END main
