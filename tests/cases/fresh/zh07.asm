; Projet d'assembleur, 2e annee - Puissance 4 bilingue
; On ne stocke pas la grille : seulement la liste des coups (pratique pour annuler).
; La grille est recalculee a chaque tour.

INCLUDE Irvine32.inc

T_REGLES  = 0
T_MANCHES = 1
T_MANCHE  = 2
T_JAUNE   = 3
T_ROUGE   = 4
T_INVITE  = 5
T_INCONNU = 6
T_PLEINE  = 7
T_RIEN    = 8
T_PERDU   = 9
T_NUL     = 10
T_SUITE   = 11
T_BILAN   = 12

.const
choixLangue db "PUISSANCE 4",13,10,"F = francais, E = English ? ",0
f0  db "Alignez quatre pions. Tapez 'poser 3' (ou juste 3) pour la colonne 3,",13,10
    db "'annuler' pour reprendre le dernier coup.",13,10,0
f1  db "Combien de manches (1 a 9) ? ",0
f2  db "=== Manche ",0
f3  db "Jaune",0
f4  db "Rouge",0
f5  db " $ ",0
f6  db "Commande ou colonne inconnue.",13,10,0
f7  db "Colonne pleine.",13,10,0
f8  db "Rien a annuler.",13,10,0
f9  db " a perdu la manche, dommage !",13,10,0
f10 db "Manche nulle.",13,10,0
f11 db "Une touche pour la suite.",13,10,0
f12 db "Bilan : ",0
e0  db "Line up four counters. Type 'put 3' (or just 3) for column 3,",13,10
    db "'undo' to take back the last move.",13,10,0
e1  db "How many rounds (1 to 9) ? ",0
e2  db "=== Round ",0
e3  db "Yellow",0
e4  db "Red",0
e6  db "Unknown command or column.",13,10,0
e7  db "Column is full.",13,10,0
e8  db "Nothing to undo.",13,10,0
e9  db " has lost the round, too bad !",13,10,0
e10 db "Drawn round.",13,10,0
e11 db "Hit a key to go on.",13,10,0
e12 db "Totals : ",0
francais dd f0,f1,f2,f3,f4,f5,f6,f7,f8,f9,f10,f11,f12
anglais  dd e0,e1,e2,e3,e4,f5,e6,e7,e8,e9,e10,e11,e12
motAnnuler db "annuler",0
motUndo    db "undo",0
motPoser   db "poser ",0
motPut     db "put ",0
; chaque case fait deux lignes de haut
dessus  db "     ",0, " /J\ ",0, " /R\ ",0
dessous db "  .  ",0, " \_/ ",0, " \_/ ",0
teintes dd lightGray, yellow, lightRed
pied    db "=====================================",13,10
        db "   1    2    3    4    5    6    7",13,10,0

.data?
langue   dd ?
coups    db 42 dup(?)
nbCoups  dd ?
grille   db 48 dup(?)           ; 6 lignes de 8, ligne 0 en bas
premier  dd ?
manche   dd ?
total    dd ?
points   dd 2 dup(?)
ligne    db 40 dup(?)

.code
dire PROC USES eax edx, numero:DWORD
    mov eax, numero
    mov edx, langue
    mov edx, [edx+4*eax]
    call WriteString
    ret
dire ENDP

; eax <- camp qui a le trait (0 jaune, 1 rouge)
trait PROC
    mov eax, nbCoups
    add eax, premier
    and eax, 1
    ret
trait ENDP

rejouer PROC
    mov ecx, 48
@@: mov grille[ecx-1], 0
    loop @B
    mov edx, premier
    inc edx
suivant:
    cmp ecx, nbCoups
    je fini
    movzx ebx, coups[ecx]
    sub ebx, 8
@@: add ebx, 8
    cmp grille[ebx], 0
    jne @B
    mov grille[ebx], dl
    xor dl, 3
    inc ecx
    jmp suivant
fini:
    ret
rejouer ENDP

demiLigne PROC USES esi, motifs:DWORD
    mov al, '|'
    call WriteChar
    mov ecx, 7
@@: movzx ebx, grille[esi]
    mov eax, teintes[4*ebx]
    call SetTextColor
    imul edx, ebx, 6
    add edx, motifs
    call WriteString
    inc esi
    loop @B
    mov eax, lightGray
    call SetTextColor
    mov al, '|'
    call WriteChar
    call Crlf
    ret
demiLigne ENDP

afficher PROC
    call Crlf
    mov esi, 40
@@: INVOKE demiLigne, OFFSET dessus
    INVOKE demiLigne, OFFSET dessous
    sub esi, 8
    jns @B
    mov edx, OFFSET pied
    call WriteString
    ret
afficher ENDP

; si la ligne commence par le mot, esi pointe juste apres
sauter PROC mot:DWORD
    mov edi, mot
    mov edx, OFFSET ligne
@@: mov al, [edi]
    test al, al
    jz trouve
    cmp al, [edx]
    jne absent
    inc edi
    inc edx
    jmp @B
trouve:
    mov esi, edx
absent:
    ret
sauter ENDP

commande PROC
encore:
    call trait
    add eax, T_JAUNE
    INVOKE dire, eax
    INVOKE dire, T_INVITE
    mov edx, OFFSET ligne
    mov ecx, 39
    call ReadString
    INVOKE Str_compare, ADDR ligne, ADDR motAnnuler
    je retour
    INVOKE Str_compare, ADDR ligne, ADDR motUndo
    je retour
    mov esi, OFFSET ligne
    INVOKE sauter, OFFSET motPoser
    INVOKE sauter, OFFSET motPut
    movzx eax, WORD PTR [esi]   ; un chiffre suivi du zero final
    sub eax, '1'
    cmp eax, 7
    jb colonne
    INVOKE dire, T_INCONNU
    jmp encore
colonne:
    cmp grille[40+eax], 0
    je noter
    INVOKE dire, T_PLEINE
    jmp encore
noter:
    mov ebx, nbCoups
    mov coups[ebx], al
    inc nbCoups
    ret
retour:
    cmp nbCoups, 0
    jne @F
    INVOKE dire, T_RIEN
    jmp encore
@@: dec nbCoups
    ret
commande ENDP

; eax <- non nul s'il y a un alignement ; la 8e colonne vide sert de bord
aligne PROC
    xor eax, eax
    FOR pas, <1,7,8,9>
        mov ebx, pas
        call balayer
    ENDM
    ret
aligne ENDP

balayer PROC
    imul edi, ebx, 3
    xor esi, esi
@@: mov dl, grille[esi]
    and dl, grille[esi+ebx]
    and dl, grille[esi+2*ebx]
    and dl, grille[edi]
    or al, dl
    inc esi
    inc edi
    cmp edi, 48
    jb @B
    ret
balayer ENDP

uneManche PROC
    mov nbCoups, 0
tour:
    call rejouer
    call afficher
    call aligne
    test eax, eax
    jnz defaite
    cmp nbCoups, 42
    je nulle
    call commande
    jmp tour
defaite:
    inc points[4*eax-4]
    call trait
    add eax, T_JAUNE
    INVOKE dire, eax
    INVOKE dire, T_PERDU
    ret
nulle:
    INVOKE dire, T_NUL
    ret
uneManche ENDP

main PROC
quelleLangue:
    mov edx, OFFSET choixLangue
    call WriteString
    call ReadChar
    call Crlf
    and al, 0DFh
    mov langue, OFFSET francais
    cmp al, 'F'
    je @F
    mov langue, OFFSET anglais
    cmp al, 'E'
    jne quelleLangue
@@: INVOKE dire, T_REGLES
@@: INVOKE dire, T_MANCHES
    call ReadDec
    mov total, eax
    dec eax
    cmp eax, 9
    jae @B
    mov manche, 0
    mov premier, 0
    mov points[0], 0
    mov points[4], 0
boucle:
    inc manche
    INVOKE dire, T_MANCHE
    mov eax, manche
    call WriteDec
    call uneManche
    xor premier, 1
    mov eax, manche
    cmp eax, total
    je bilan
    INVOKE dire, T_SUITE
    call ReadChar
    jmp boucle
bilan:
    INVOKE dire, T_BILAN
    INVOKE dire, T_JAUNE
    mov al, ' '
    call WriteChar
    mov eax, points[0]
    call WriteDec
    mov al, '-'
    call WriteChar
    mov eax, points[4]
    call WriteDec
    mov al, ' '
    call WriteChar
    INVOKE dire, T_ROUGE
    call Crlf
    exit
main ENDP
END main
