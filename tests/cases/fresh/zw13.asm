TITLE Puissance 3
; Projet de fin de session
; La grille fait 4 x 4, les colonnes vont de 0 a 3.

INCLUDE Irvine32.inc

Dire        PROTO, texte:DWORD
LireChiffre PROTO, maxi:DWORD
Manche      PROTO, nbOrdis:DWORD
Afficher    PROTO, grille:DWORD
Choisir     PROTO, grille:DWORD, joueur:DWORD, nbOrdis:DWORD
Aligne      PROTO, grille:DWORD, joueur:DWORD
Bilan       PROTO, scores:DWORD
Rejouer     PROTO

.data
mMenu    BYTE "===== PUISSANCE 3 =====",13,10
         BYTE "1. Joueur contre joueur",13,10
         BYTE "2. Joueur contre ordinateur",13,10
         BYTE "3. Ordinateur contre ordinateur",13,10
         BYTE "4. Regles du jeu",13,10
         BYTE "5. Statistiques",13,10
         BYTE "6. Quitter",13,10,0
mChoix   BYTE "Votre choix : ",0
mErreur  BYTE "Saisie incorrecte, recommencez.",13,10,0
mRegles  BYTE "Chacun son tour, on laisse tomber un pion dans une colonne.",13,10
         BYTE "Le joueur 1 est bleu, le joueur 2 est jaune. Il faut aligner",13,10
         BYTE "trois pions en ligne, en colonne ou en diagonale.",13,10,0
mTouche  BYTE "Appuyez sur une touche...",0
mEntete  BYTE "   0  1  2  3",13,10,0
mSocle   BYTE " +------------+",13,10,0
mAuTour  BYTE "Au joueur ",0
mColonne BYTE " de jouer, colonne (0 a 3) : ",0
mPleine  BYTE "Cette colonne est pleine.",13,10,0
mBravo   BYTE "Victoire du joueur ",0
mNul     BYTE "Match nul.",0
mEncore  BYTE 13,10,"Rejouer ? (o/n) ",0
mS0      BYTE "Matchs nuls : ",0
mS1      BYTE 13,10,"Victoires du joueur 1 : ",0
mS2      BYTE 13,10,"Defaites du joueur 1 : ",0
mS3      BYTE 13,10,"Parties jouees : ",0
teintes  DWORD gray, lightBlue, yellow

.code
main PROC
   LOCAL scores[3]:DWORD, nbOrdis:DWORD
   call Randomize
   and scores[0], 0
   and scores[4], 0
   and scores[8], 0
accueil:
   call Clrscr
   INVOKE Dire, OFFSET mMenu
demande:
   INVOKE Dire, OFFSET mChoix
   INVOKE LireChiffre, 6
   cmp eax, 0
   jg valide
   INVOKE Dire, OFFSET mErreur
   jmp demande
valide:
   cmp eax, 5
   jg quitter
   je stats
   cmp eax, 4
   je regles
   dec eax
   mov nbOrdis, eax
partie:
   INVOKE Manche, nbOrdis
   inc scores[eax*4]
   INVOKE Rejouer
   cmp al, 'o'
   je partie
   jmp accueil
regles:
   call Clrscr
   INVOKE Dire, OFFSET mRegles
   jmp attente
stats:
   INVOKE Bilan, ADDR scores
attente:
   INVOKE Dire, OFFSET mTouche
   call ReadChar
   jmp accueil
quitter:
   exit
main ENDP

; Dire : affiche un texte
Dire PROC, texte:DWORD
   mov edx, texte
   call WriteString
   ret
Dire ENDP

; LireChiffre : eax = chiffre de 0 a maxi, sinon -1
LireChiffre PROC, maxi:DWORD
   LOCAL tampon[24]:BYTE
   lea edx, tampon
   mov ecx, 23
   call ReadString
   dec eax
   jnz refus
   movzx eax, tampon
   sub eax, '0'
   cmp eax, maxi
   jbe retour
refus:
   or eax, -1
retour:
   ret
LireChiffre ENDP

; Rejouer : al = 'o' ou 'n'
Rejouer PROC
   INVOKE Dire, OFFSET mEncore
touche:
   call ReadChar
   or al, 32
   cmp al, 'o'
   je retour
   cmp al, 'n'
   jne touche
retour:
   ret
Rejouer ENDP

; Manche : joue une partie, eax = gagnant ou 0
Manche PROC, nbOrdis:DWORD
   LOCAL grille[16]:BYTE, joueur:DWORD
   mov ecx, 16
vider:
   mov grille[ecx-1], 0
   loop vider
   mov eax, 2
   call RandomRange
   inc eax
   mov joueur, eax
   INVOKE Afficher, ADDR grille
tour:
   INVOKE Choisir, ADDR grille, joueur, nbOrdis
   add eax, 16
monter:
   sub eax, 4
   cmp grille[eax], 0
   jnz monter
   mov edx, joueur
   mov grille[eax], dl
   INVOKE Afficher, ADDR grille
   INVOKE Aligne, ADDR grille, joueur
   or eax, eax
   jnz gagne
   xor joueur, 3
   lea edi, grille          ; reste-t-il une place en haut ?
   mov ecx, 4
   repne scasb
   je tour
   INVOKE Dire, OFFSET mNul
   xor eax, eax
   ret
gagne:
   INVOKE Dire, OFFSET mBravo
   mov eax, joueur
   call WriteDec
   ret
Manche ENDP

; Choisir : eax = colonne jouable
Choisir PROC, grille:DWORD, joueur:DWORD, nbOrdis:DWORD
   mov ebx, grille
   mov eax, 2
   sub eax, nbOrdis
   cmp joueur, eax
   jbe humain
hasard:
   mov eax, 4
   call RandomRange
   cmp BYTE PTR [ebx+eax], 0
   jnz hasard
   ret
humain:
   INVOKE Dire, OFFSET mAuTour
   mov eax, joueur
   call WriteDec
   INVOKE Dire, OFFSET mColonne
   INVOKE LireChiffre, 3
   cmp eax, -1
   jne place
   INVOKE Dire, OFFSET mErreur
   jmp humain
place:
   cmp BYTE PTR [ebx+eax], 0
   jz retour
   INVOKE Dire, OFFSET mPleine
   jmp humain
retour:
   ret
Choisir ENDP

; Afficher : efface l'ecran et dessine la grille
Afficher PROC, grille:DWORD
   call Clrscr
   INVOKE Dire, OFFSET mEntete
   mov esi, grille
   mov edi, 4
ligne:
   mov al, ' '
   call WriteChar
   mov al, '|'
   call WriteChar
   mov ecx, 4
pion:
   movzx ebx, BYTE PTR [esi]
   inc esi
   mov eax, teintes[ebx*4]
   call SetTextColor
   mov al, ' '
   call WriteChar
   mov al, '.'
   or ebx, ebx
   jz ecrire
   mov al, 254
ecrire:
   call WriteChar
   mov al, ' '
   call WriteChar
   loop pion
   mov eax, lightGray
   call SetTextColor
   mov al, '|'
   call WriteChar
   call Crlf
   dec edi
   jnz ligne
   INVOKE Dire, OFFSET mSocle
   ret
Afficher ENDP

; Aligne : eax = 1 si le joueur a trois pions alignes.
; On regarde chaque case comme le milieu d'une ligne.
Aligne PROC, grille:DWORD, joueur:DWORD
   mov esi, grille
   mov eax, joueur
   xor ecx, ecx
milieu:
   cmp [esi], al
   jne suivante
   mov ebx, ecx
   and ebx, 3
   dec ebx                  ; 0 ou 1 pour une colonne interieure
   cmp ebx, 1
   ja vertical
   mov ah, [esi-1]
   test ah, [esi+1]
   jz vertical
   cmp ah, al
   je oui
vertical:
   cmp ecx, 4
   jb suivante
   cmp ecx, 11
   ja suivante
   mov ah, [esi-4]
   and ah, [esi+4]
   cmp ah, al
   je oui
   cmp ebx, 1
   ja suivante
   mov ah, [esi-5]
   and ah, [esi+5]
   cmp ah, al
   je oui
   mov ah, [esi-3]
   and ah, [esi+3]
   cmp ah, al
   je oui
suivante:
   inc esi
   inc ecx
   cmp ecx, 16
   jb milieu
   xor eax, eax
   ret
oui:
   mov eax, 1
   ret
Aligne ENDP

; Bilan : page des statistiques
Bilan PROC, scores:DWORD
   call Clrscr
   mov esi, scores
   INVOKE Dire, OFFSET mS0
   lodsd
   mov ebx, eax
   call WriteDec
   INVOKE Dire, OFFSET mS1
   lodsd
   add ebx, eax
   call WriteDec
   INVOKE Dire, OFFSET mS2
   lodsd
   add ebx, eax
   call WriteDec
   INVOKE Dire, OFFSET mS3
   mov eax, ebx
   call WriteDec
   call Crlf
   ret
Bilan ENDP
END main
