Include Irvine32.inc
; Connect Four Tournament - first to two rounds
.Data
Guard   Byte 16 Dup(0)
Field   Byte 64 Dup(0)
Wins    Byte 0,0,0
Turn    DWord 1
Filled  DWord 0
Hello   Byte "Welcome to the Connect Four Tournament (best of 3)",0
Score1  Byte "Rounds won   P1: ",0
Score2  Byte "   P2: ",0
Empty   Byte "  1 2 3 4 5 6 7",13,10
        Byte "  0 0 0 0 0 0 0",13,10,"  0 0 0 0 0 0 0",13,10,"  0 0 0 0 0 0 0",13,10
        Byte "  0 0 0 0 0 0 0",13,10,"  0 0 0 0 0 0 0",13,10,"  0 0 0 0 0 0 0",13,10,0
Plr     Byte "Player ",0
Pick    Byte " choose your column: ",0
Nope    Byte "Invalid column, choose another one",0
Round   Byte " wins this round!",0
Champ   Byte " is the champion!",0
Even1   Byte "This round is a draw.",0
Blank   Byte 50 Dup(' '),0
.Code
Main Proc
StartRound:
    Mov Ecx, 64
Wipe:
    Mov Field[Ecx-1], 0
    Loop Wipe
    Mov Filled, 0
    Mov Turn, 1
    Call Clrscr
    Lea Edx, Hello
    Call WriteString
    Call Crlf
    Lea Edx, Score1
    Call WriteString
    Movzx Eax, Wins[1]
    Call WriteDec
    Lea Edx, Score2
    Call WriteString
    Movzx Eax, Wins[2]
    Call WriteDec
    Call Crlf
    Call Crlf
    Lea Edx, Empty
    Call WriteString
NextMove:
    Mov Dh, 11
    Call ClearLine
    Call PlayerName
    Lea Edx, Pick
    Call WriteString
    Call ReadDec
    Mov Dh, 12
    Call ClearLine
    Cmp Eax, 7
    Ja Refused
    Mov Esi, Eax
    Mov Dh, 9
Rise:
    Cmp Field[Esi], 0
    Je Settle
    Add Esi, 9
    Dec Dh
    Cmp Dh, 4
    Jae Rise
Refused:
    Lea Edx, Nope
    Call WriteString
    Jmp NextMove
Settle:
    Mov Dl, Al
    Add Dl, Dl
    Call Gotoxy
    Mov Eax, Turn
    Mov Field[Esi], Al
    Call WriteDec
    Mov Dh, 12
    Call ClearLine
    Call Judge
    Cmp Ecx, 3
    Jae RoundWon
    Xor Turn, 3
    Inc Filled
    Cmp Filled, 42
    Jb NextMove
    Lea Edx, Even1
    Call WriteString
Pause1:
    Call Crlf
    Call WaitMsg
    Jmp StartRound
RoundWon:
    Call PlayerName
    Lea Edx, Round
    Call WriteString
    Mov Ebx, Turn
    Inc Wins[Ebx]
    Cmp Wins[Ebx], 2
    Jb Pause1
    Call Crlf
    Call PlayerName
    Lea Edx, Champ
    Call WriteString
    Call Crlf
    Exit
Main EndP

Judge Proc
    Mov Ebx, 1
    Call Axis
    Jae Judged
    Mov Ebx, 9
    Call Axis
    Jae Judged
    Mov Ebx, 8
    Call Axis
    Jae Judged
    Mov Ebx, 10
    Call Axis
Judged:
    Ret
Judge EndP

Axis Proc
    Call Walk
    Cmp Ecx, 3
    Jae AxisDone
    Neg Ebx
    Call Walk
    Cmp Ecx, 3
AxisDone:
    Ret
Axis EndP

Walk Proc
    Mov Ecx, 0
    Lea Edi, Field[Esi]
More:
    Add Edi, Ebx
    Cmp [Edi], Al
    Jne Walked
    Inc Ecx
    Jmp More
Walked:
    Ret
Walk EndP

PlayerName Proc
    Lea Edx, Plr
    Call WriteString
    Mov Eax, Turn
    Call WriteDec
    Ret
PlayerName EndP

ClearLine Proc
    Mov Dl, 0
    Call Gotoxy
    Push Edx
    Lea Edx, Blank
    Call WriteString
    Pop Edx
    Call Gotoxy
    Ret
ClearLine EndP
End Main
