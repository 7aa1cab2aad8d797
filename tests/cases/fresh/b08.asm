; Vier gewinnt - (student)
; Das Brett wird nur einmal gezeichnet, danach nur noch die Steine.
INCLUDE Irvine32.inc

LINKS EQU 6
OBEN  EQU 5

.data
feld     WORD 6*7 DUP(0)
spieler  WORD 1
zuege    BYTE 0
tempo    DWORD 0
richtung SBYTE 0,1, 1,0, 1,1, 1,-1
titel    BYTE "Willkommen bei VIER GEWINNT!",13,10
         BYTE "Wer zuerst vier Steine in einer Reihe hat, gewinnt.",13,10,0
frage    BYTE "Sollen die Steine animiert fallen? (j/n) ",0
kopf     BYTE "  1  2  3  4  5  6  7",0
reihe    BYTE " ( )( )( )( )( )( )( ) ",0
dranTx   BYTE " ist am Zug. Spalte: ",0
rotTx    BYTE "Rot",0
gelbTx   BYTE "Gelb",0
falschTx BYTE "Ungueltige Eingabe! Bitte 1 bis 7.",0
vollTx   BYTE "Diese Spalte ist schon voll!",0
siegTx   BYTE " hat gewonnen!",0
remisTx  BYTE "Unentschieden!",0
leerTx   BYTE 60 DUP(' '),0

.code
; Zeile DH leeren, Cursor an ihren Anfang
ZeileLeeren PROC USES edx
        xor     dl, dl
        call    Gotoxy
        push    edx
        mov     edx, OFFSET leerTx
        call    WriteString
        pop     edx
        call    Gotoxy
        ret
ZeileLeeren ENDP

NameAus PROC
        mov     dh, 13
        call    ZeileLeeren
        mov     edx, OFFSET rotTx
        cmp     spieler, 1
        je      @F
        mov     edx, OFFSET gelbTx
@@:     call    WriteString
        ret
NameAus ENDP

Rahmen PROC
        call    Clrscr
        mov     edx, OFFSET titel
        call    WriteString
        mov     dx, (OBEN-1)*256 + LINKS
        call    Gotoxy
        mov     edx, OFFSET kopf
        call    WriteString
        mov     eax, white + blue*16
        call    SetTextColor
        mov     bh, OBEN
@@:     mov     dh, bh
        mov     dl, LINKS
        call    Gotoxy
        mov     edx, OFFSET reihe
        call    WriteString
        inc     bh
        cmp     bh, OBEN+6
        jb      @B
        mov     eax, lightGray
        call    SetTextColor
        ret
Rahmen ENDP

; Zeichen CL in Zeile ESI, Spalte EDI
Stein PROC
        lea     eax, [edi+edi*2+LINKS+2]
        mov     dl, al
        lea     eax, [esi+OBEN]
        mov     dh, al
        call    Gotoxy
        mov     eax, lightRed + blue*16
        cmp     spieler, 1
        je      @F
        mov     eax, yellow + blue*16
@@:     call    SetTextColor
        mov     al, cl
        call    WriteChar
        mov     eax, lightGray
        call    SetTextColor
        ret
Stein ENDP

; AX = Inhalt von (ESI, EDI), ausserhalb 9
Inhalt PROC
        mov     eax, 9
        cmp     esi, 6
        jae     @F
        cmp     edi, 7
        jae     @F
        imul    eax, esi, 7
        add     eax, edi
        movzx   eax, feld[eax*2]
@@:     ret
Inhalt ENDP

; Carry gesetzt, wenn der Spieler irgendwo vier hat
Pruefen PROC
        LOCAL   nr:DWORD
        mov     nr, 0
zelle:  xor     ebx, ebx
weg:    mov     eax, nr
        xor     edx, edx
        mov     ecx, 7
        div     ecx
        mov     esi, eax
        mov     edi, edx
        mov     ecx, 4
vier:   call    Inhalt
        cmp     ax, spieler
        jne     nein
        movsx   eax, richtung[ebx]
        add     esi, eax
        movsx   eax, richtung[ebx+1]
        add     edi, eax
        loop    vier
        stc
        ret
nein:   add     ebx, 2
        cmp     ebx, 8
        jb      weg
        inc     nr
        cmp     nr, 42
        jb      zelle
        clc
        ret
Pruefen ENDP

main PROC
        mov     edx, OFFSET titel
        call    WriteString
        mov     edx, OFFSET frage
        call    WriteString
jn:     call    ReadChar
        or      al, 32
        cmp     al, 'n'
        je      los
        cmp     al, 'j'
        jne     jn
        mov     tempo, 80
los:    call    Rahmen
zug:    call    NameAus
        mov     edx, OFFSET dranTx
        call    WriteString
        call    ReadDec
        lea     edi, [eax-1]
        mov     dh, 15
        call    ZeileLeeren
        xor     esi, esi
        call    Inhalt
        test    eax, eax
        jz      fallen
        mov     edx, OFFSET falschTx
        cmp     eax, 9
        je      @F
        mov     edx, OFFSET vollTx
@@:     call    WriteString
        jmp     zug
fallen: mov     cl, 'O'
        call    Stein
        inc     esi
        call    Inhalt
        dec     esi
        test    eax, eax
        jnz     liegt
        mov     eax, tempo
        call    Delay
        mov     cl, ' '
        call    Stein
        inc     esi
        jmp     fallen
liegt:  imul    ebx, esi, 7
        add     ebx, edi
        mov     ax, spieler
        mov     feld[ebx*2], ax
        call    Pruefen
        jc      sieg
        neg     spieler
        inc     zuege
        cmp     zuege, 42
        jb      zug
        mov     dh, 13
        call    ZeileLeeren
        mov     edx, OFFSET remisTx
        jmp     ende
sieg:   call    NameAus
        mov     edx, OFFSET siegTx
ende:   call    WriteString
        call    Crlf
        exit
main ENDP
END main
