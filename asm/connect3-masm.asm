TITLE Connect Three

; Connect Three on a 4x4 board, in 32-bit MASM with the Irvine32 library.
; Two players, one against the computer, or two computers.
;
; There are no global variables. All that changes is in one Game structure,
; which is a LOCAL of main, and INVOKE hands each procedure a pointer to it.
;
; A result comes back in EAX. Our procedures may change any other register too,
; so what must outlast an INVOKE is kept in a LOCAL. The library's routines
; change only the registers that hold their results.

INCLUDE Irvine32.inc

SIDE          = 4               ; columns, and rows
CELLS         = SIDE * SIDE
LINE          = 3               ; pieces in a row that win

EMPTY         = 0               ; any other cell holds its owner's number, 1 or 2
PLAYING       = 0               ; a result is this, DRAW, or the winner's number
DRAW          = 3
NONE          = -1
INVALID       = 0               ; what ReadChoice makes of bad input

VS_COMPUTER   = 2               ; the modes are numbered as on the menu
TWO_COMPUTERS = 3
MENU_RULES    = 4
MENU_TALLY    = 5
MENU_COLOURS  = 6
MENU_EXIT     = 7

THINK_MS      = 1000            ; the computer's pause before it moves
FALL_MS       = 70              ; the time that a piece takes to fall one row
INPUT_SIZE    = 80

BOTTOM_Y      = 11              ; where on the screen the bottom left cell is
LEFT_X        = 1
CELL_HEIGHT   = 2               ; with one line of the grid
CELL_WIDTH    = 4
FACE_SIZE     = 4               ; three characters and a 0
LAST_MOVE     = 2               ; add one of these to a piece's face to mark it
WINNING       = 4

PLAIN         = lightGray + black * 16
ON_BLUE       = white + blue * 16
ON_YELLOW     = black + yellow * 16
COLOURS       = 6

CR            = 0Dh
LF            = 0Ah

; A cell is the byte at row * SIDE + column. Row 0 is at the bottom.
Game STRUCT
    board        BYTE  CELLS DUP (?)
    mode         DWORD ?
    first_player DWORD ?
    turn         DWORD ?            ; the player to move
    moves_made   DWORD ?
    last_column  DWORD ?
    last_row     DWORD ?
    result       DWORD ?
    ; These two last from match to match.
    tally        DWORD 4 DUP (?)    ; how many matches had each result
    paint        DWORD 3 DUP (?)    ; the colour of each kind of cell
Game ENDS

SetUp          PROTO pGame:PTR Game
ChooseFromMenu PROTO
RunChoice      PROTO pGame:PTR Game, choice:DWORD
ShowRules      PROTO
ShowStatistics PROTO pGame:PTR Game
ShowFigure     PROTO pCaption:PTR BYTE, figure:DWORD
ChooseColours  PROTO pGame:PTR Game
AskColour      PROTO player:DWORD, taken:DWORD
ListColours    PROTO player:DWORD
PlayMatch      PROTO pGame:PTR Game, chosenMode:DWORD
StartMatch     PROTO pGame:PTR Game, chosenMode:DWORD
TakeTurn       PROTO pGame:PTR Game
AskColumn      PROTO pGame:PTR Game
PickColumn     PROTO pGame:PTR Game
AnnounceResult PROTO pGame:PTR Game
IsComputer     PROTO pGame:PTR Game, player:DWORD
FreeRow        PROTO pGame:PTR Game, column:DWORD
PlacePiece     PROTO pGame:PTR Game, row:DWORD, column:DWORD
MakesLine      PROTO pGame:PTR Game, row:DWORD, column:DWORD
CountRun       PROTO pGame:PTR Game, row:DWORD, column:DWORD, rise:SDWORD, run:SDWORD
DrawBoard      PROTO pGame:PTR Game
DrawRow        PROTO pGame:PTR Game, row:DWORD
ChooseFace     PROTO pGame:PTR Game, row:DWORD, column:DWORD, owner:DWORD
AnimateFall    PROTO pGame:PTR Game, lastRow:DWORD, column:DWORD
DrawCellAt     PROTO pGame:PTR Game, row:DWORD, column:DWORD, owner:DWORD
DrawPiece      PROTO colour:DWORD, face:DWORD
NamePlayer     PROTO pGame:PTR Game, player:DWORD
ReadChoice     PROTO highest:DWORD
WaitForKey     PROTO
Print          PROTO pText:PTR BYTE

; -----------------------------------------------------------------------------
; Constants. Windows does not let a program write to this segment.
; -----------------------------------------------------------------------------
.const

; `inarow play` reads the size of the game here, to check it against its engine.
board_width  DWORD SIDE
board_height DWORD SIDE
line_length  DWORD LINE

; The rise and the run of a step across, up, and along each diagonal.
directions   SDWORD 0, 1,   1, 0,   1, 1,   1, -1

; A readable letter on each colour that a player can choose.
palette      DWORD ON_BLUE, ON_YELLOW, white + red * 16, black + lightGreen * 16,
                   white + magenta * 16, black + lightCyan * 16
colourNames  DWORD blueName, yellowName, redName, greenName, magentaName, cyanName
blueName     BYTE " blue", CR, LF, 0
yellowName   BYTE " yellow", CR, LF, 0
redName      BYTE " red", CR, LF, 0
greenName    BYTE " green", CR, LF, 0
magentaName  BYTE " magenta", CR, LF, 0
cyanName     BYTE " cyan", CR, LF, 0

; What each kind of cell shows. The letters tell the players apart without colour.
faces        BYTE "   ", 0, " X ", 0, " O ", 0
             BYTE "(X)", 0, "(O)", 0        ; the last move
             BYTE "*X*", 0, "*O*", 0        ; a winning line

menuPage     BYTE CR, LF, "CONNECT THREE", CR, LF, CR, LF
             BYTE "  1. Player vs. player", CR, LF
             BYTE "  2. Player vs. computer", CR, LF
             BYTE "  3. Computer vs. computer", CR, LF
             BYTE "  4. Rules", CR, LF
             BYTE "  5. Statistics", CR, LF
             BYTE "  6. Colours", CR, LF
             BYTE "  7. Exit", CR, LF, CR, LF, 0

rulesPage    BYTE CR, LF, "RULES", CR, LF, CR, LF
             BYTE "Two players take turns to drop a piece into one of four columns.", CR, LF
             BYTE "It falls to the lowest free cell. A coin toss decides who starts.", CR, LF
             BYTE CR, LF
             BYTE "Get three of your pieces in a row, across, down or diagonally, to win.", CR, LF
             BYTE "If the board fills up first, the match is a draw.", CR, LF
             BYTE CR, LF
             BYTE "To move, type the number of a column and press Enter.", CR, LF, 0

tallyTitle   BYTE CR, LF, "STATISTICS FOR PLAYER 1", CR, LF, CR, LF, 0
winsText     BYTE "  Wins:         ", 0
lossesText   BYTE "  Losses:       ", 0
drawsText    BYTE "  Draws:        ", 0
playedText   BYTE "  Games played: ", 0

colourTitle  BYTE CR, LF, "COLOUR FOR PLAYER ", 0
indent       BYTE "  ", 0
afterNumber  BYTE ". ", 0

boardTitle   BYTE CR, LF, "CONNECT THREE", CR, LF, CR, LF
             BYTE "  1   2   3   4"
gridLine     BYTE CR, LF, "+---+---+---+---+", CR, LF, 0

playerText   BYTE "Player ", 0
computerText BYTE "Computer ", 0
pickText     BYTE ", pick a column.", CR, LF, 0
thinkText    BYTE " is thinking...", CR, LF, 0
winText      BYTE " wins!", CR, LF, 0
drawText     BYTE "The board is full. The match is a draw.", CR, LF, 0
promptStart  BYTE "Your choice (1-", 0
promptEnd    BYTE "): ", 0
keyText      BYTE CR, LF, "Press any key to return to the menu.", CR, LF, 0
goodbyeText  BYTE "Thanks for playing!", CR, LF, 0

nothingWrong BYTE 0
badNumber    BYTE "That is not one of the choices. Try again.", CR, LF, 0
columnFull   BYTE "That column is full. Try again.", CR, LF, 0
colourTaken  BYTE "Player 1 has that colour. Try again.", CR, LF, 0

.code

; Wherever a field follows [esi], ESI points to the game.
ASSUME esi:PTR Game

; =============================================================================
; The menu and its pages
; =============================================================================

; -----------------------------------------------------------------------------
; Owns the game's state, and offers the menu until the user leaves.
; Receives: nothing
; Returns:  never; it ends the program
; -----------------------------------------------------------------------------
main PROC
    LOCAL state:Game

    INVOKE SetUp, ADDR state
offerMenu:
    INVOKE ChooseFromMenu
    cmp    eax, MENU_EXIT
    je     goodbye
    mov    ebx, eax                 ; ADDR of a LOCAL is passed by way of EAX
    INVOKE RunChoice, ADDR state, ebx
    jmp    offerMenu
goodbye:
    INVOKE Print, ADDR goodbyeText
    exit
main ENDP

; -----------------------------------------------------------------------------
; Clears the game, gives the players their usual colours, and seeds the random
; numbers.
; Receives: pGame, the game
; Returns:  nothing
; -----------------------------------------------------------------------------
SetUp PROC pGame:PTR Game
    mov    edi, pGame               ; a LOCAL starts out as garbage
    mov    ecx, SIZEOF Game
    mov    al, 0
    cld
    rep    stosb

    mov    esi, pGame
    mov    [esi].paint[EMPTY * 4], PLAIN
    mov    [esi].paint[1 * 4], ON_BLUE
    mov    [esi].paint[2 * 4], ON_YELLOW
    mov    eax, PLAIN
    call   SetTextColor
    call   Randomize
    ret
SetUp ENDP

; -----------------------------------------------------------------------------
; Shows the menu until the user picks one of its items.
; Receives: nothing
; Returns:  EAX = the item's number
; -----------------------------------------------------------------------------
ChooseFromMenu PROC
    LOCAL pComplaint:PTR BYTE

    mov    pComplaint, OFFSET nothingWrong
ask:
    call   Clrscr
    INVOKE Print, ADDR menuPage
    INVOKE Print, pComplaint
    INVOKE ReadChoice, MENU_EXIT
    mov    pComplaint, OFFSET badNumber     ; shown only if we must ask again
    cmp    eax, INVALID
    je     ask
    ret
ChooseFromMenu ENDP

; -----------------------------------------------------------------------------
; Does what an item of the menu offers.
; Receives: pGame, the game; choice, any item but the exit
; Returns:  nothing
; -----------------------------------------------------------------------------
RunChoice PROC pGame:PTR Game, choice:DWORD
    cmp    choice, MENU_RULES
    je     rulesItem
    cmp    choice, MENU_TALLY
    je     tallyItem
    cmp    choice, MENU_COLOURS
    je     coloursItem
    INVOKE PlayMatch, pGame, choice ; the first three items are the modes
    ret
rulesItem:
    INVOKE ShowRules
    ret
tallyItem:
    INVOKE ShowStatistics, pGame
    ret
coloursItem:
    INVOKE ChooseColours, pGame
    ret
RunChoice ENDP

; -----------------------------------------------------------------------------
; Shows the rules until a key is pressed.
; Receives: nothing
; Returns:  nothing
; -----------------------------------------------------------------------------
ShowRules PROC
    call   Clrscr
    INVOKE Print, ADDR rulesPage
    INVOKE WaitForKey
    ret
ShowRules ENDP

; -----------------------------------------------------------------------------
; Shows how player 1 has fared, until a key is pressed.
; Receives: pGame, the game
; Returns:  nothing
; -----------------------------------------------------------------------------
ShowStatistics PROC pGame:PTR Game
    LOCAL wins:DWORD, losses:DWORD, draws:DWORD

    mov    esi, pGame
    mov    eax, [esi].tally[1 * 4]
    mov    wins, eax
    mov    eax, [esi].tally[2 * 4]  ; a win for player 2 is a loss for player 1
    mov    losses, eax
    mov    eax, [esi].tally[DRAW * 4]
    mov    draws, eax

    call   Clrscr
    INVOKE Print, ADDR tallyTitle
    INVOKE ShowFigure, ADDR winsText, wins
    INVOKE ShowFigure, ADDR lossesText, losses
    INVOKE ShowFigure, ADDR drawsText, draws
    mov    eax, wins                ; every match ended in one of the three ways
    add    eax, losses
    add    eax, draws
    INVOKE ShowFigure, ADDR playedText, eax
    INVOKE WaitForKey
    ret
ShowStatistics ENDP

; -----------------------------------------------------------------------------
; Prints one line of the statistics.
; Receives: pCaption, its text; figure, its number
; Returns:  nothing
; -----------------------------------------------------------------------------
ShowFigure PROC pCaption:PTR BYTE, figure:DWORD
    INVOKE Print, pCaption
    mov    eax, figure
    call   WriteDec
    call   Crlf
    ret
ShowFigure ENDP

; -----------------------------------------------------------------------------
; Lets each player choose a colour. The two cannot be the same.
; Receives: pGame, the game
; Returns:  nothing
; -----------------------------------------------------------------------------
ChooseColours PROC pGame:PTR Game
    INVOKE AskColour, 1, NONE
    mov    esi, pGame
    mov    [esi].paint[1 * 4], eax
    INVOKE AskColour, 2, eax        ; player 1's colour is now taken
    mov    esi, pGame
    mov    [esi].paint[2 * 4], eax
    ret
ChooseColours ENDP

; -----------------------------------------------------------------------------
; Asks a player for a colour until the answer is one that is free.
; Receives: player, 1 or 2; taken, the other player's colour or NONE
; Returns:  EAX = the colour, ready for SetTextColor
; -----------------------------------------------------------------------------
AskColour PROC player:DWORD, taken:DWORD
    LOCAL pComplaint:PTR BYTE

    mov    pComplaint, OFFSET nothingWrong
ask:
    INVOKE ListColours, player
    INVOKE Print, pComplaint
    INVOKE ReadChoice, COLOURS
    mov    pComplaint, OFFSET badNumber
    cmp    eax, INVALID
    je     ask

    mov    eax, palette[eax * 4 - 4]        ; the list counts from 1
    mov    pComplaint, OFFSET colourTaken
    cmp    eax, taken
    je     ask
    ret
AskColour ENDP

; -----------------------------------------------------------------------------
; Fills the screen with a numbered list of a player's piece in each colour.
; Receives: player, 1 or 2
; Returns:  nothing
; -----------------------------------------------------------------------------
ListColours PROC player:DWORD
    LOCAL item:DWORD

    call   Clrscr
    INVOKE ShowFigure, ADDR colourTitle, player
    call   Crlf
    mov    item, 1
nextItem:
    INVOKE Print, ADDR indent
    mov    eax, item
    call   WriteDec
    INVOKE Print, ADDR afterNumber
    mov    ebx, item                ; a sample of the colour, and then its name
    INVOKE DrawPiece, palette[ebx * 4 - 4], player
    mov    ebx, item
    INVOKE Print, colourNames[ebx * 4 - 4]
    inc    item
    cmp    item, COLOURS
    jbe    nextItem
    call   Crlf
    ret
ListColours ENDP

; =============================================================================
; A match
; =============================================================================

; -----------------------------------------------------------------------------
; Plays one match, counts its result, and shows it until a key is pressed.
; Receives: pGame, the game; chosenMode, who plays
; Returns:  nothing
; -----------------------------------------------------------------------------
PlayMatch PROC pGame:PTR Game, chosenMode:DWORD
    INVOKE StartMatch, pGame, chosenMode
nextTurn:
    INVOKE TakeTurn, pGame
    mov    esi, pGame
    mov    eax, [esi].result
    cmp    eax, PLAYING
    je     nextTurn

    inc    [esi].tally[eax * 4]
    INVOKE DrawBoard, pGame         ; with the move that ended the match
    INVOKE AnnounceResult, pGame
    call   ReadKeyFlush             ; a key pressed during the match must not skip its result
    INVOKE WaitForKey
    ret
PlayMatch ENDP

; -----------------------------------------------------------------------------
; Empties the board, and tosses a coin for the first move.
; Receives: pGame, the game; chosenMode, who plays
; Returns:  nothing
; -----------------------------------------------------------------------------
StartMatch PROC pGame:PTR Game, chosenMode:DWORD
    mov    esi, pGame
    mov    ecx, CELLS
nextCell:
    mov    [esi].board[ecx - 1], EMPTY
    loop   nextCell

    mov    eax, chosenMode
    mov    [esi].mode, eax
    mov    [esi].moves_made, 0
    mov    [esi].last_column, NONE
    mov    [esi].result, PLAYING

    mov    eax, 2
    call   RandomRange              ; 0 or 1
    inc    eax
    mov    [esi].first_player, eax
    mov    [esi].turn, eax
    ret
StartMatch ENDP

; -----------------------------------------------------------------------------
; Gets a move from whoever is to play, and makes it.
; Receives: pGame, the game
; Returns:  nothing
; -----------------------------------------------------------------------------
TakeTurn PROC pGame:PTR Game
    LOCAL row:DWORD, column:DWORD

    mov    esi, pGame
    INVOKE IsComputer, pGame, [esi].turn
    cmp    eax, TRUE
    je     computerMoves
    INVOKE AskColumn, pGame
    jmp    drop
computerMoves:
    INVOKE PickColumn, pGame
drop:
    mov    column, eax
    INVOKE FreeRow, pGame, column
    mov    row, eax
    INVOKE AnimateFall, pGame, row, column
    INVOKE PlacePiece, pGame, row, column
    ret
TakeTurn ENDP

; -----------------------------------------------------------------------------
; Shows the board and asks a person for a column, until it is one with room.
; Receives: pGame, the game
; Returns:  EAX = the column, from 0
; -----------------------------------------------------------------------------
AskColumn PROC pGame:PTR Game
    LOCAL column:DWORD, pComplaint:PTR BYTE

    mov    pComplaint, OFFSET nothingWrong
ask:
    INVOKE DrawBoard, pGame         ; afresh each time, so the screen never scrolls
    INVOKE Print, pComplaint
    mov    esi, pGame
    INVOKE NamePlayer, pGame, [esi].turn
    INVOKE Print, ADDR pickText
    INVOKE ReadChoice, SIDE
    mov    pComplaint, OFFSET badNumber
    cmp    eax, INVALID
    je     ask

    dec    eax                      ; people count columns from 1
    mov    column, eax
    INVOKE FreeRow, pGame, column
    mov    pComplaint, OFFSET columnFull
    cmp    eax, NONE
    je     ask
    mov    eax, column
    ret
AskColumn ENDP

; -----------------------------------------------------------------------------
; Shows the board while the computer seems to think, then picks at random.
; Receives: pGame, a game whose board is not full
; Returns:  EAX = a column with room, from 0
; -----------------------------------------------------------------------------
PickColumn PROC pGame:PTR Game
    LOCAL column:DWORD

    INVOKE DrawBoard, pGame
    mov    esi, pGame
    INVOKE NamePlayer, pGame, [esi].turn
    INVOKE Print, ADDR thinkText
    mov    eax, THINK_MS
    call   Delay
pick:
    mov    eax, SIDE
    call   RandomRange
    mov    column, eax
    INVOKE FreeRow, pGame, column
    cmp    eax, NONE                ; a full column: try again
    je     pick
    mov    eax, column
    ret
PickColumn ENDP

; -----------------------------------------------------------------------------
; Says who won, or that nobody did.
; Receives: pGame, a game that is over
; Returns:  nothing
; -----------------------------------------------------------------------------
AnnounceResult PROC pGame:PTR Game
    mov    esi, pGame
    cmp    [esi].result, DRAW
    je     nobodyWon
    INVOKE NamePlayer, pGame, [esi].result
    INVOKE Print, ADDR winText
    ret
nobodyWon:
    INVOKE Print, ADDR drawText
    ret
AnnounceResult ENDP

; =============================================================================
; The rules
; =============================================================================

; -----------------------------------------------------------------------------
; Tells whether the computer plays for a player in this match.
; Receives: pGame, the game; player, 1 or 2
; Returns:  EAX = TRUE or FALSE
; -----------------------------------------------------------------------------
IsComputer PROC pGame:PTR Game, player:DWORD
    mov    esi, pGame
    cmp    [esi].mode, TWO_COMPUTERS
    je     computer
    cmp    [esi].mode, VS_COMPUTER
    jne    person
    cmp    player, 2                ; against the computer, the person is player 1
    je     computer
person:
    mov    eax, FALSE
    ret
computer:
    mov    eax, TRUE
    ret
IsComputer ENDP

; -----------------------------------------------------------------------------
; Finds where a piece would land.
; Receives: pGame, the game; column, from 0
; Returns:  EAX = the lowest empty row of the column, or NONE if it is full
; -----------------------------------------------------------------------------
FreeRow PROC pGame:PTR Game, column:DWORD
    mov    esi, pGame
    mov    ebx, column              ; the index of the cell, from the bottom up
    mov    eax, 0
nextRow:
    cmp    [esi].board[ebx], EMPTY
    je     found
    add    ebx, SIDE
    inc    eax
    cmp    eax, SIDE
    jb     nextRow
    mov    eax, NONE
found:
    ret
FreeRow ENDP

; -----------------------------------------------------------------------------
; Stores the mover's piece, and then ends the match or passes the turn.
; Receives: pGame, the game; row and column, an empty cell
; Returns:  nothing
; -----------------------------------------------------------------------------
PlacePiece PROC pGame:PTR Game, row:DWORD, column:DWORD
    mov    esi, pGame
    mov    ecx, column
    mov    [esi].last_column, ecx
    mov    eax, row
    mov    [esi].last_row, eax
    imul   ebx, row, SIDE
    add    ebx, ecx
    mov    eax, [esi].turn
    mov    [esi].board[ebx], al
    inc    [esi].moves_made

    INVOKE MakesLine, pGame, row, column
    mov    esi, pGame
    cmp    eax, TRUE                ; first, since the last free cell can win too
    je     won
    cmp    [esi].moves_made, CELLS
    je     drawn
    xor    [esi].turn, 3            ; 1 becomes 2, and 2 becomes 1
    ret
won:
    mov    eax, [esi].turn
    mov    [esi].result, eax
    ret
drawn:
    mov    [esi].result, DRAW
    ret
PlacePiece ENDP

; -----------------------------------------------------------------------------
; Tells whether one of the mover's pieces is part of a line.
; Receives: pGame, the game; row and column, where the piece is
; Returns:  EAX = TRUE or FALSE
; -----------------------------------------------------------------------------
MakesLine PROC pGame:PTR Game, row:DWORD, column:DWORD
    LOCAL entry:DWORD, rise:SDWORD, run:SDWORD, pieces:DWORD

    mov    entry, 0
nextDirection:
    mov    ebx, entry
    mov    eax, directions[ebx]
    mov    rise, eax
    mov    eax, directions[ebx + 4]
    mov    run, eax

    ; The piece may be in the middle of its line, so look both ways from it.
    INVOKE CountRun, pGame, row, column, rise, run
    mov    pieces, eax
    neg    rise
    neg    run
    INVOKE CountRun, pGame, row, column, rise, run
    add    eax, pieces
    inc    eax                      ; the piece itself
    cmp    eax, LINE
    jae    complete

    add    entry, 2 * TYPE directions
    cmp    entry, SIZEOF directions
    jb     nextDirection
    mov    eax, FALSE
    ret
complete:
    mov    eax, TRUE
    ret
MakesLine ENDP

; -----------------------------------------------------------------------------
; Counts the mover's pieces that follow a cell in one direction, with no gap.
; Receives: pGame, the game; row and column, the cell; rise and run, one step
; Returns:  EAX = how many there are, without the cell itself
; -----------------------------------------------------------------------------
CountRun PROC pGame:PTR Game, row:DWORD, column:DWORD, rise:SDWORD, run:SDWORD
    mov    esi, pGame
    mov    ecx, row
    mov    edx, column
    mov    eax, 0
nextCell:
    add    ecx, rise
    add    edx, run
    cmp    ecx, SIDE                ; unsigned, so -1 is off the board too
    jae    done
    cmp    edx, SIDE
    jae    done
    lea    ebx, [ecx * SIDE + edx]
    movzx  ebx, [esi].board[ebx]
    cmp    ebx, [esi].turn
    jne    done
    inc    eax
    jmp    nextCell
done:
    ret
CountRun ENDP

; =============================================================================
; Drawing
; =============================================================================

; -----------------------------------------------------------------------------
; Clears the screen and draws the board, top row first.
; Receives: pGame, the game
; Returns:  nothing
; -----------------------------------------------------------------------------
DrawBoard PROC pGame:PTR Game
    LOCAL row:DWORD

    call   Clrscr
    INVOKE Print, ADDR boardTitle   ; it runs on into the grid's top line
    mov    row, SIDE - 1
nextRow:
    INVOKE DrawRow, pGame, row
    INVOKE Print, ADDR gridLine
    dec    row
    jns    nextRow
    call   Crlf
    ret
DrawBoard ENDP

; -----------------------------------------------------------------------------
; Prints the cells of one row, with a bar on both sides of each.
; Receives: pGame, the game; row, from 0 at the bottom
; Returns:  nothing
; -----------------------------------------------------------------------------
DrawRow PROC pGame:PTR Game, row:DWORD
    LOCAL column:DWORD, owner:DWORD

    mov    column, 0
    mov    al, '|'
    call   WriteChar
nextCell:
    mov    esi, pGame
    imul   ebx, row, SIDE
    add    ebx, column
    movzx  ebx, [esi].board[ebx]
    mov    owner, ebx
    INVOKE ChooseFace, pGame, row, column, owner
    mov    esi, pGame
    mov    ebx, owner               ; the cell's owner picks its colour
    INVOKE DrawPiece, [esi].paint[ebx * 4], eax
    mov    al, '|'
    call   WriteChar
    inc    column
    cmp    column, SIDE
    jb     nextCell
    ret
DrawRow ENDP

; -----------------------------------------------------------------------------
; Picks what a cell shows, with a mark on a winning line and on the last move.
; Receives: pGame, the game; row and column, the cell; owner, 1, 2 or EMPTY
; Returns:  EAX = the number of a face
; -----------------------------------------------------------------------------
ChooseFace PROC pGame:PTR Game, row:DWORD, column:DWORD, owner:DWORD
    mov    esi, pGame
    mov    eax, owner
    cmp    eax, EMPTY
    je     done
    cmp    eax, [esi].result        ; only the winner's pieces can be in a line
    jne    notWinning
    INVOKE MakesLine, pGame, row, column    ; the winner still has the turn
    cmp    eax, TRUE
    mov    eax, owner
    jne    done
    add    eax, WINNING
    ret
notWinning:
    mov    ecx, row
    cmp    ecx, [esi].last_row
    jne    done
    mov    ecx, column
    cmp    ecx, [esi].last_column
    jne    done
    add    eax, LAST_MOVE
done:
    ret
ChooseFace ENDP

; -----------------------------------------------------------------------------
; Shows the mover's piece in each cell that it falls through. The board in
; memory does not change.
; Receives: pGame, the game; lastRow and column, where the piece will land
; Returns:  nothing
; -----------------------------------------------------------------------------
AnimateFall PROC pGame:PTR Game, lastRow:DWORD, column:DWORD
    LOCAL row:DWORD

    mov    row, SIDE - 1
nextRow:
    mov    eax, row
    cmp    eax, lastRow
    je     landed
    mov    esi, pGame
    INVOKE DrawCellAt, pGame, row, column, [esi].turn
    mov    eax, FALL_MS
    call   Delay
    INVOKE DrawCellAt, pGame, row, column, EMPTY    ; rub it out again
    dec    row
    jmp    nextRow
landed:
    ret
AnimateFall ENDP

; -----------------------------------------------------------------------------
; Draws over one cell of the board that is on the screen.
; Receives: pGame, the game; row and column, the cell; owner, 1, 2 or EMPTY
; Returns:  nothing
; -----------------------------------------------------------------------------
DrawCellAt PROC pGame:PTR Game, row:DWORD, column:DWORD, owner:DWORD
    imul   edx, column, CELL_WIDTH
    add    dl, LEFT_X
    imul   eax, row, CELL_HEIGHT
    mov    dh, BOTTOM_Y             ; the screen counts its rows from the top
    sub    dh, al
    call   Gotoxy

    mov    esi, pGame
    mov    ebx, owner
    INVOKE DrawPiece, [esi].paint[ebx * 4], owner
    ret
DrawCellAt ENDP

; -----------------------------------------------------------------------------
; Prints a piece, or an empty cell, at the cursor.
; Receives: colour, as for SetTextColor; face, 1, 2 or EMPTY, perhaps with a mark
; Returns:  nothing
; -----------------------------------------------------------------------------
DrawPiece PROC colour:DWORD, face:DWORD
    mov    edx, face
    lea    edx, faces[edx * FACE_SIZE]
    cmp    face, EMPTY
    jne    coloured
    call   WriteString              ; an empty cell needs no change of colour
    ret
coloured:
    mov    eax, colour
    call   SetTextColor
    call   WriteString
    mov    eax, PLAIN
    call   SetTextColor
    ret
DrawPiece ENDP

; -----------------------------------------------------------------------------
; Prints a player's name and piece, such as "Computer 2 ( O )".
; Receives: pGame, the game; player, 1 or 2
; Returns:  nothing
; -----------------------------------------------------------------------------
NamePlayer PROC pGame:PTR Game, player:DWORD
    INVOKE IsComputer, pGame, player
    mov    edx, OFFSET playerText
    cmp    eax, TRUE
    jne    named
    mov    edx, OFFSET computerText
named:
    call   WriteString
    mov    eax, player
    call   WriteDec

    mov    al, ' '                  ; the piece goes in parentheses
    call   WriteChar
    mov    al, '('
    call   WriteChar
    mov    esi, pGame
    mov    ebx, player
    INVOKE DrawPiece, [esi].paint[ebx * 4], player
    mov    al, ')'
    call   WriteChar
    ret
NamePlayer ENDP

; =============================================================================
; Input and output
; =============================================================================

; -----------------------------------------------------------------------------
; Prompts for a number and reads a line. Only one digit, with any spaces around
; it, will do. (ReadDec would take "2x" for 2.)
; Receives: highest, the largest number allowed, at most 9
; Returns:  EAX = a number from 1 to highest, or INVALID
; -----------------------------------------------------------------------------
ReadChoice PROC highest:DWORD
    LOCAL typed[INPUT_SIZE]:BYTE

    INVOKE Print, ADDR promptStart
    mov    eax, highest
    call   WriteDec
    INVOKE Print, ADDR promptEnd
    lea    edx, typed
    mov    ecx, SIZEOF typed
    call   ReadString

    mov    eax, INVALID             ; until a digit is found
nextCharacter:
    movzx  ebx, BYTE PTR [edx]
    inc    edx
    cmp    ebx, 0
    je     done
    cmp    ebx, ' '
    je     nextCharacter
    cmp    eax, INVALID             ; nothing but spaces may follow the digit
    jne    refuse
    lea    eax, [ebx - '0']
    cmp    eax, 1
    jl     refuse
    cmp    eax, highest
    jle    nextCharacter
refuse:
    mov    eax, INVALID
done:
    ret
ReadChoice ENDP

; -----------------------------------------------------------------------------
; Asks for a key press, and waits for it.
; Receives: nothing
; Returns:  nothing
; -----------------------------------------------------------------------------
WaitForKey PROC
    INVOKE Print, ADDR keyText
    call   ReadChar
    ret
WaitForKey ENDP

; -----------------------------------------------------------------------------
; Prints a text. WriteString takes it in a register; this takes it by INVOKE.
; Receives: pText, a text that ends with 0
; Returns:  nothing
; -----------------------------------------------------------------------------
Print PROC pText:PTR BYTE
    mov    edx, pText
    call   WriteString
    ret
Print ENDP

END main
