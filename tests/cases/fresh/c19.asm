INCLUDE Irvine32.inc
; human (O) against random cpu (X)
.DATA
Slots   DB 9 DUP('-')
Lines   DD 0,1, 3,1, 6,1, 0,3, 1,3, 2,3, 0,4, 2,2
Used    DD 0
Won     DD 0
Lost    DD 0
AskTxt  DB "Select slot [0-8]: ",0
BadTxt  DB "Slot unavailable.",0Dh,0Ah,0
WinTxt  DB "** HUMAN WINS **",0
LoseTxt DB "** CPU WINS **",0
TieTxt  DB "** TIE **",0
ScrTxt  DB 0Dh,0Ah,"Score (human:cpu) ",0
AgnTxt  DB 0Dh,0Ah,"Play again? Y/N ",0
.CODE
MAIN PROC
        CALL Randomize
NEWG:   CALL SHOW
HUMAN:  LEA EDX, AskTxt
        CALL WriteString
        CALL ReadInt
        CMP EAX, 8
        JA BADM
        CMP Slots[EAX], '-'
        JE OKM
BADM:   LEA EDX, BadTxt
        CALL WriteString
        JMP HUMAN
OKM:    MOV BL, 'O'
        CALL PUT
        JC HWIN
        CMP Used, 9
        JE TIED
CPU:    MOV EAX, 9
        CALL RandomRange
        CMP Slots[EAX], '-'
        JNE CPU
        MOV BL, 'X'
        CALL PUT
        JNC HUMAN
        INC Lost
        LEA EDX, LoseTxt
        JMP OVER
HWIN:   INC Won
        LEA EDX, WinTxt
        JMP OVER
TIED:   LEA EDX, TieTxt
OVER:   CALL WriteString
        LEA EDX, ScrTxt
        CALL WriteString
        MOV EAX, Won
        CALL WriteDec
        MOV AL, ':'
        CALL WriteChar
        MOV EAX, Lost
        CALL WriteDec
        LEA EDX, AgnTxt
        CALL WriteString
        CALL ReadChar
        CALL Crlf
        AND AL, 0DFh
        CMP AL, 'Y'
        JNE BYE
        CALL RESET
        JMP NEWG
BYE:    INVOKE ExitProcess, 0
MAIN ENDP

RESET PROC
        MOV Used, 0
        MOV ECX, 8
R1:     MOV Slots[ECX], '-'
        LOOP R1
        RET
RESET ENDP

PUT PROC
        MOV Slots[EAX], BL
        INC Used
        CALL SHOW
        LEA ESI, Lines
        MOV ECX, 8
P1:     MOV EAX, [ESI]
        MOV EDX, [ESI+4]
        CMP Slots[EAX], BL
        JNE P2
        CMP Slots[EAX+EDX], BL
        JNE P2
        CMP Slots[EAX+EDX*2], BL
        JNE P2
        STC
        RET
P2:     ADD ESI, 8
        LOOP P1
        CLC
        RET
PUT ENDP

SHOW PROC
        CALL Crlf
        MOV EDI, 0
S1:     MOV AL, '|'
        CALL WriteChar
        MOV AL, Slots[EDI]
        CALL WriteChar
        INC EDI
        .IF EDI == 3 || EDI == 6 || EDI == 9
          MOV AL, '|'
          CALL WriteChar
          CALL Crlf
        .ENDIF
        CMP EDI, 9
        JB S1
        RET
SHOW ENDP
END MAIN
