; Puissance 4 -- mini projet assembleur
; convention C : arguments sur la pile, resultat dans eax
INCLUDE Irvine32.inc

.const
accueil  BYTE "Bienvenue dans Puissance 4 !",13,10
         BYTE "Alignez quatre pions avant votre adversaire.",13,10,0
tMenu    BYTE 13,10,"  1 - Contre l'ordinateur",13,10,"  2 - Deux joueurs",13,10,"  0 - Quitter",13,10,"Votre choix : ",0
tNiveau  BYTE "Niveau (1 = facile, 2 = moyen) : ",0
tJoueur  BYTE "Joueur ",0
tCol     BYTE ", colonne (1 a 7) : ",0
tConf    BYTE "Confirmer ce coup ? (o/n) : ",0
tErr     BYTE "Saisie incorrecte.",13,10,0
tPleine  BYTE "Cette colonne est pleine.",13,10,0
tOrdi    BYTE "L'ordinateur joue en colonne ",0
tGagne   BYTE " a gagne la partie, bravo !",13,10,0
tNul     BYTE "Match nul.",13,10,0
tHaut    BYTE 13,10,"     1   2   3   4   5   6   7",13,10,0
tTrait   BYTE "   +---+---+---+---+---+---+---+",13,10,0
pions    BYTE " RJ"
teintes  DWORD 7, 12, 14

.data?
grille   WORD 42 DUP(?)        ; ligne 0 en bas
hauteur  DWORD 7 DUP(?)
niveau   DWORD ?               ; 0 = deux joueurs
tampon   BYTE 24 DUP(?)

.code
; int lire(char *invite) : le caractere saisi, 0 sinon
lire PROC
  mov edx,[esp+4]
  call WriteString
  mov edx,OFFSET tampon
  mov ecx,23
  call ReadString
  dec eax
  movzx eax,tampon
  jz @F
  xor eax,eax
@@:
  ret 4
lire ENDP

afficher PROC
  pushad
  mov edx,OFFSET tHaut
  call WriteString
  mov edx,OFFSET tTrait
  call WriteString
  mov ebx,5
ligne:
  mov al,' '
  call WriteChar
  lea eax,[ebx+1]
  call WriteDec
  imul esi,ebx,14
  mov ecx,7
case_:
  call barre
  mov al,' '
  call WriteChar
  movzx edi,grille[esi]
  mov eax,teintes[edi*4]
  call SetTextColor
  mov al,pions[edi]
  call WriteChar
  mov eax,7
  call SetTextColor
  add esi,2
  loop case_
  call barre
  call Crlf
  call WriteString
  dec ebx
  jge ligne
  popad
  ret
afficher ENDP

barre PROC
  mov al,' '
  call WriteChar
  mov al,'|'
  call WriteChar
  ret
barre ENDP

; int compter(x, y, dx, dy) : voisins de la couleur ebx (recursif)
compter PROC
  push ebp
  mov ebp,esp
  mov ecx,[ebp+8]
  add ecx,[ebp+16]
  mov edx,[ebp+12]
  add edx,[ebp+20]
  cmp ecx,7
  jae rien
  cmp edx,6
  jae rien
  imul eax,edx,7
  add eax,ecx
  cmp grille[eax*2],bx
  jne rien
  push DWORD PTR [ebp+20]
  push DWORD PTR [ebp+16]
  push edx
  push ecx
  call compter
  inc eax
  pop ebp
  ret 16
rien:
  xor eax,eax
  pop ebp
  ret 16
compter ENDP

AXE MACRO u,v
  push v
  push u
  push hauteur[esi*4]
  push esi
  call compter
  mov edi,eax
  push -(v)
  push -(u)
  push hauteur[esi*4]
  push esi
  call compter
  add eax,edi
  cmp eax,3
  jae oui
ENDM

; eax = 1 si ebx gagne en jouant la colonne esi
gagnant PROC
  cmp hauteur[esi*4],6
  je non
  AXE 1,0
  AXE 0,1
  AXE 1,1
  AXE 1,-1
non:
  xor eax,eax
  ret
oui:
  mov eax,1
  ret
gagnant ENDP

; colonne choisie dans esi
ordinateur PROC
  push ebx
  cmp niveau,1
  je hasard
couleur:
  mov esi,6
essai:
  call gagnant
  test eax,eax
  jnz choisi
  dec esi
  jge essai
  dec ebx
  jnz couleur
hasard:
  mov eax,7
  call RandomRange
  mov esi,eax
  cmp hauteur[esi*4],6
  je hasard
choisi:
  mov edx,OFFSET tOrdi
  call WriteString
  lea eax,[esi+1]
  call WriteDec
  call Crlf
  pop ebx
  ret
ordinateur ENDP

nommer PROC
  mov edx,OFFSET tJoueur
  call WriteString
  mov eax,ebx
  call WriteDec
  ret
nommer ENDP

humain PROC
demande:
  call nommer
  push OFFSET tCol
  call lire
  lea esi,[eax-'1']
  mov edx,OFFSET tErr
  cmp esi,7
  jae refus
  mov edx,OFFSET tPleine
  cmp hauteur[esi*4],6
  je refus
confirme:
  push OFFSET tConf
  call lire
  or al,20h
  cmp al,'n'
  je demande
  cmp al,'o'
  jne confirme
  ret
refus:
  call WriteString
  jmp demande
humain ENDP

jouer PROC
  xor eax,eax
  mov edi,OFFSET grille
  mov ecx,42
  rep stosw
  mov edi,OFFSET hauteur
  mov ecx,7
  rep stosd
  mov ebx,1
  mov ebp,42
  call afficher
tour:
  cmp ebx,1
  je personne
  cmp niveau,0
  je personne
  call ordinateur
  jmp poser
personne:
  call humain
poser:
  call gagnant
  imul edx,hauteur[esi*4],7
  add edx,esi
  mov grille[edx*2],bx
  inc hauteur[esi*4]
  call afficher
  test eax,eax
  jnz victoire
  xor ebx,3
  dec ebp
  jnz tour
  mov edx,OFFSET tNul
  jmp annonce
victoire:
  call nommer
  mov edx,OFFSET tGagne
annonce:
  call WriteString
  ret
jouer ENDP

main PROC
  call Randomize
  mov edx,OFFSET accueil
  call WriteString
menu:
  push OFFSET tMenu
  call lire
  mov niveau,0
  cmp al,'0'
  je fin
  cmp al,'2'
  je lancer
  cmp al,'1'
  je regler
  mov edx,OFFSET tErr
  call WriteString
  jmp menu
regler:
  push OFFSET tNiveau
  call lire
  sub eax,'0'
  mov niveau,eax
  dec eax
  cmp eax,1
  ja regler
lancer:
  call jouer
  jmp menu
fin:
  exit
main ENDP
END main
