; Praktikum Systemnahe Programmierung - Abschlussprojekt "Vier gewinnt"
; Das Bild entsteht in einem Puffer; nur Unterschiede gehen an die Konsole.
INCLUDE Irvine32.inc

BREITE EQU 72
HOEHE  EQU 20

Text PROTO x:DWORD, y:DWORD, farbe:DWORD, p:PTR BYTE

.const
tTitel   BYTE "V I E R   G E W I N N T",0
tRegel   BYTE "Wer zuerst vier Steine in eine Reihe bringt, gewinnt.",0
tTasten  BYTE "Pfeiltasten links/rechts: Spalte, Enter: einwerfen, Esc: Ende",0
tStart   BYTE "Weiter mit beliebiger Taste",0
tZug     BYTE "Am Zug:",0
tRot     BYTE "Rot",0
tGelb    BYTE "Gelb",0
tSieg    BYTE "hat gewonnen!",0
tRemis   BYTE "Unentschieden!",0
tVoll    BYTE "Diese Spalte ist schon voll.",0
tNeu     BYTE "Revanche? (j/n)",0
tSiege   BYTE "Siege",0
tLeer    BYTE " . ",0
tStein   BYTE " O ",0
tLetzter BYTE "[O]",0
tSchatten BYTE " o ",0
tRand    BYTE 186,0
tBoden   BYTE 200, 21 DUP(205), 188,0
tMarke   BYTE " ^ ",0
farben   DWORD lightRed, yellow
namen    DWORD tRot, tGelb

.data
bild     WORD BREITE*HOEHE DUP(0720h)
alt      WORD BREITE*HOEHE DUP(0720h)
brett    DWORD 4 DUP(0)         ; zwei 64-Bit-Bitboards, Bit = Spalte*7 + Zeile
stand    DWORD 7 DUP(0)
dran     DWORD 0
spalte   DWORD 3
letzter  DWORD -1
zuege    DWORD 0
zustand  DWORD 0                ; 0 laeuft, 1 Sieg, 2 Remis, 3 Spalte voll
siege    BYTE "00",0,0,"00",0,0

.code
Text PROC USES eax esi edi x:DWORD, y:DWORD, farbe:DWORD, p:PTR BYTE
    imul edi, y, BREITE
    add edi, x
    mov esi, p
    mov ah, BYTE PTR farbe
    .WHILE BYTE PTR [esi] != 0
        lodsb
        mov bild[edi*2], ax
        inc edi
    .ENDW
    ret
Text ENDP

Ausgeben PROC
    xor esi, esi
    xor edx, edx
    .REPEAT
        mov bx, bild[esi*2]
        mov bild[esi*2], 0720h
        .IF bx != alt[esi*2]
            mov alt[esi*2], bx
            call Gotoxy
            movzx eax, bh
            call SetTextColor
            mov al, bl
            call WriteChar
        .ENDIF
        inc esi
        inc dl
        .IF dl == BREITE
            mov dl, 0
            inc dh
        .ENDIF
    .UNTIL dh == HOEHE
    mov dl, 0
    call Gotoxy
    ret
Ausgeben ENDP

; esi = Spalte, edi = Zeile
Feld PROC
    imul ecx, esi, 7
    add ecx, edi
    mov ebx, gray
    mov edx, OFFSET tStein
    .IF ecx == letzter
        mov edx, OFFSET tLetzter
    .ENDIF
    bt brett, ecx
    .IF CARRY?
        mov ebx, farben
    .ELSE
        bt brett+8, ecx
        .IF CARRY?
            mov ebx, farben+4
        .ELSEIF zustand == 0 && esi == spalte && edi == stand[esi*4]
            mov eax, dran           ; Vorschau, wo der Stein landen wird
            mov ebx, farben[eax*4]
            and ebx, 7
            mov edx, OFFSET tSchatten
        .ELSE
            mov edx, OFFSET tLeer
        .ENDIF
    .ENDIF
    lea eax, [esi+esi*2+11]
    mov ecx, 10
    sub ecx, edi
    INVOKE Text, eax, ecx, ebx, edx
    INVOKE Text, 10, ecx, lightBlue, ADDR tRand
    INVOKE Text, 32, ecx, lightBlue, ADDR tRand
    ret
Feld ENDP

Zeichnen PROC
    INVOKE Text, 10, 1, white, ADDR tTitel
    INVOKE Text, 2, 18, gray, ADDR tTasten
    xor esi, esi
    .WHILE esi < 7
        xor edi, edi
        .WHILE edi < 6
            call Feld
            inc edi
        .ENDW
        inc esi
    .ENDW
    INVOKE Text, 10, 11, lightBlue, ADDR tBoden
    imul ebx, spalte, 3
    add ebx, 11
    INVOKE Text, ebx, 12, white, ADDR tMarke
    INVOKE Text, 42, 5, white, ADDR tSiege
    INVOKE Text, 42, 6, lightRed, ADDR tRot
    INVOKE Text, 48, 6, white, ADDR siege
    INVOKE Text, 42, 7, yellow, ADDR tGelb
    INVOKE Text, 48, 7, white, ADDR siege+4
    mov ebx, dran
    .IF zustand == 1
        INVOKE Text, 10, 14, farben[ebx*4], namen[ebx*4]
        INVOKE Text, 15, 14, white, ADDR tSieg
        INVOKE Text, 10, 16, white, ADDR tNeu
    .ELSEIF zustand == 2
        INVOKE Text, 10, 14, white, ADDR tRemis
        INVOKE Text, 10, 16, white, ADDR tNeu
    .ELSE
        INVOKE Text, 10, 14, white, ADDR tZug
        INVOKE Text, 18, 14, farben[ebx*4], namen[ebx*4]
        .IF zustand == 3
            INVOKE Text, 10, 15, lightMagenta, ADDR tVoll
        .ENDIF
    .ENDIF
    call Ausgeben
    ret
Zeichnen ENDP

; eax <> 0, wenn der Spieler am Zug vier in einer Reihe hat
Vierer PROC
    mov ebx, dran
    FOR weite, <1,6,7,8>
        mov eax, brett[ebx*8]
        mov edx, brett[ebx*8+4]
        mov esi, eax
        mov edi, edx
        shrd esi, edi, weite
        shr edi, weite
        and eax, esi
        and edx, edi
        mov esi, eax
        mov edi, edx
        shrd esi, edi, 2*weite
        shr edi, 2*weite
        and eax, esi
        and edx, edi
        or eax, edx
        jnz fertig
    ENDM
fertig:
    ret
Vierer ENDP

Einwerfen PROC
    mov esi, spalte
    .IF stand[esi*4] == 6
        mov zustand, 3
        ret
    .ENDIF
    imul ecx, esi, 7
    add ecx, stand[esi*4]
    inc stand[esi*4]
    mov letzter, ecx
    mov ebx, dran
    bts brett[ebx*8], ecx
    inc zuege
    call Vierer
    .IF eax != 0
        mov zustand, 1
        inc siege[ebx*4+1]
        .IF siege[ebx*4+1] > '9'
            mov siege[ebx*4+1], '0'
            inc siege[ebx*4]
        .ENDIF
    .ELSEIF zuege == 42
        mov zustand, 2
    .ELSE
        xor dran, 1
        mov spalte, 3
    .ENDIF
    ret
Einwerfen ENDP

Aufbauen PROC
    xor eax, eax
    mov edi, OFFSET brett
    mov ecx, LENGTHOF brett + LENGTHOF stand
    rep stosd
    mov zuege, eax
    mov zustand, eax
    mov dran, eax
    mov letzter, -1
    mov spalte, 3
    ret
Aufbauen ENDP

main PROC
    call Clrscr
    mov ecx, 0
    .REPEAT                         ; der Titel faellt von oben herein
        push ecx
        INVOKE Text, 22, ecx, yellow, ADDR tTitel
        INVOKE Text, 7, 10, white, ADDR tRegel
        INVOKE Text, 20, 13, gray, ADDR tStart
        call Ausgeben
        mov eax, 120
        call Delay
        pop ecx
        inc ecx
    .UNTIL ecx == 8
    call ReadChar
    .WHILE TRUE
        call Zeichnen
        .REPEAT
            mov eax, 15
            call Delay
            call ReadKey
        .UNTIL !ZERO?
        .BREAK .IF dx == VK_ESCAPE
        .IF zustand == 1 || zustand == 2
            .BREAK .IF al == 'n' || al == 'N'
            .IF al == 'j' || al == 'J'
                call Aufbauen
            .ENDIF
        .ELSE
            mov zustand, 0
            .IF dx == VK_LEFT && spalte > 0
                dec spalte
            .ELSEIF dx == VK_RIGHT && spalte < 6
                inc spalte
            .ELSEIF dx == VK_RETURN
                call Einwerfen
            .ENDIF
        .ENDIF
    .ENDW
    mov eax, lightGray
    call SetTextColor
    exit
main ENDP
END main
