; Program: Connect Three
; Class: Assembly Language
; each column is its own array and has a counter for how tall it is

INCLUDE Irvine32.inc

.data
colA BYTE 4 DUP(0)
colB BYTE 4 DUP(0)
colC BYTE 4 DUP(0)
colD BYTE 4 DUP(0)
hA DWORD 0
hB DWORD 0
hC DWORD 0
hD DWORD 0
firstP BYTE ?
secondP BYTE ?
nowP BYTE ?
worked BYTE ?

strMenu BYTE "Connect 3 Main Menu",13,10,13,10,
  "1: Player vs. Player",13,10,
  "2: Player vs. Computer",13,10,
  "3: Computer vs. Computer",13,10,
  "4: Display Rules",13,10,
  "5: Exit Program",13,10,0
strPick BYTE "Please make a selection: ",0
strInv BYTE "Invalid selection.",13,10,0
strRules BYTE "The board is 4x4. Drop pieces in the columns one at a time.",13,10,
  "Whoever connects 3 horizontal, vertical or diagonal first wins the game.",13,10,0
strBlue BYTE "Blue's turn. Select column (1-4): ",0
strYel BYTE "Yellow's turn. Select column (1-4): ",0
strFull BYTE "Column full, select another.",13,10,0
strCpu BYTE "Computer's turn",13,10,0
strBW BYTE "Blue wins!!!",13,10,0
strYW BYTE "Yellow wins!!!",13,10,0
strDraw BYTE "Draw!!!",13,10,0
strTop BYTE " _1_ _2_ _3_ _4_",13,10,0
strMid BYTE "|---|---|---|---|",13,10,0

.code
main PROC
   call Randomize
MainMenu:
   call Clrscr
   mov edx,OFFSET strMenu
   call WriteString
Pick:
   mov edx,OFFSET strPick
   call WriteString
   call ReadInt
   cmp eax,5
   je TheEnd
   cmp eax,4
   je RulesPage
   cmp eax,3
   je CVC
   cmp eax,2
   je PVC
   cmp eax,1
   je PVP
   mov edx,OFFSET strInv
   call WriteString
   jmp Pick

RulesPage:
   call Clrscr
   mov edx,OFFSET strRules
   call WriteString
   call WaitMsg
   jmp MainMenu

;************ PLAYER VS PLAYER ************
PVP:
   call NewGame
   cmp firstP,2
   je PVPyellow
PVPblue:
   mov nowP,1
   call PlayerGo
   call WinTest
   jz SomeoneWon
PVPyellow:
   mov nowP,2
   call PlayerGo
   call WinTest
   jz SomeoneWon
   call FullTest
   jz ItsADraw
   jmp PVPblue

;************ PLAYER VS COMPUTER ************
PVC:
   call NewGame
   cmp firstP,2
   je PVCcomp
PVCplayer:
   mov nowP,1
   call PlayerGo
   call WinTest
   jz SomeoneWon
PVCcomp:
   mov nowP,2
   call ComputerGo
   call WinTest
   jz SomeoneWon
   call FullTest
   jz ItsADraw
   jmp PVCplayer

;************ COMPUTER VS COMPUTER ************
CVC:
   call NewGame
CVCround:
   mov al,firstP
   mov nowP,al
   call ComputerGo
   call WinTest
   jz SomeoneWon
   mov al,secondP
   mov nowP,al
   call ComputerGo
   call WinTest
   jz SomeoneWon
   call FullTest
   jz ItsADraw
   jmp CVCround

SomeoneWon:
   mov edx,OFFSET strBW
   cmp nowP,1
   je Announce
   mov edx,OFFSET strYW
   jmp Announce
ItsADraw:
   mov edx,OFFSET strDraw
Announce:
   call WriteString
   call WaitMsg
   jmp MainMenu
TheEnd:
   exit
main ENDP

NewGame PROC
   mov DWORD PTR colA,0
   mov DWORD PTR colB,0
   mov DWORD PTR colC,0
   mov DWORD PTR colD,0
   mov hA,0
   mov hB,0
   mov hC,0
   mov hD,0
   mov firstP,1
   mov secondP,2
   mov eax,100
   call RandomRange
   cmp eax,50
   jl Keep
   mov firstP,2
   mov secondP,1
Keep:
   call DrawIt
   ret
NewGame ENDP

PlayerGo PROC
Retry:
   mov edx,OFFSET strBlue
   cmp nowP,1
   je Ask
   mov edx,OFFSET strYel
Ask:
   call WriteString
   call ReadInt
   cmp eax,1
   jl Inv
   cmp eax,4
   jg Inv
   call AddPiece
   cmp worked,1
   je Good
   mov edx,OFFSET strFull
   call WriteString
   jmp Retry
Inv:
   mov edx,OFFSET strInv
   call WriteString
   jmp Retry
Good:
   call DrawIt
   ret
PlayerGo ENDP

ComputerGo PROC
   mov edx,OFFSET strCpu
   call WriteString
   mov eax,1000
   call Delay
   mov eax,4
   call RandomRange
   add eax,1
   call AddPiece
   call DrawIt
   ret
ComputerGo ENDP

; eax has the column
AddPiece PROC
   mov worked,0
   mov bl,nowP
   cmp eax,2
   je PutB
   cmp eax,3
   je PutC
   cmp eax,4
   je PutD
   mov esi,hA
   cmp esi,4
   je Back
   mov colA[esi],bl
   inc hA
   jmp Added
PutB:
   mov esi,hB
   cmp esi,4
   je Back
   mov colB[esi],bl
   inc hB
   jmp Added
PutC:
   mov esi,hC
   cmp esi,4
   je Back
   mov colC[esi],bl
   inc hC
   jmp Added
PutD:
   mov esi,hD
   cmp esi,4
   je Back
   mov colD[esi],bl
   inc hD
Added:
   mov worked,1
Back:
   ret
AddPiece ENDP

; zero flag set when full
FullTest PROC
   mov eax,hA
   add eax,hB
   add eax,hC
   add eax,hD
   cmp eax,16
   ret
FullTest ENDP

three MACRO x,y,z
   LOCAL no
   cmp x,al
   jne no
   cmp y,al
   jne no
   cmp z,al
   jne no
   ret
no:
ENDM

; zero flag set when nowP won
WinTest PROC
   mov al,nowP
   mov esi,0
Rows:
   three colA[esi],colB[esi],colC[esi]
   three colB[esi],colC[esi],colD[esi]
   inc esi
   cmp esi,4
   jl Rows
   mov esi,0
Rest:
   three colA[esi],colA[esi+1],colA[esi+2]
   three colB[esi],colB[esi+1],colB[esi+2]
   three colC[esi],colC[esi+1],colC[esi+2]
   three colD[esi],colD[esi+1],colD[esi+2]
   three colA[esi],colB[esi+1],colC[esi+2]
   three colB[esi],colC[esi+1],colD[esi+2]
   three colC[esi],colB[esi+1],colA[esi+2]
   three colD[esi],colC[esi+1],colB[esi+2]
   inc esi
   cmp esi,2
   jl Rest
   or al,1
   ret
WinTest ENDP

DrawIt PROC
   call Clrscr
   mov edx,OFFSET strTop
   call WriteString
   mov esi,3
Again:
   mov al,'|'
   call WriteChar
   mov bl,colA[esi]
   call Square
   mov bl,colB[esi]
   call Square
   mov bl,colC[esi]
   call Square
   mov bl,colD[esi]
   call Square
   call Crlf
   mov edx,OFFSET strMid
   call WriteString
   dec esi
   jns Again
   ret
DrawIt ENDP

Square PROC
   mov cl,' '
   cmp bl,0
   je Show
   mov cl,219
   mov eax,blue
   cmp bl,1
   je Col
   mov eax,yellow
Col:
   call SetTextColor
Show:
   mov al,cl
   call WriteChar
   call WriteChar
   call WriteChar
   mov eax,lightGray
   call SetTextColor
   mov al,'|'
   call WriteChar
   ret
Square ENDP
END main
