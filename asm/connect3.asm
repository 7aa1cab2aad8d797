# Connect Three on a 4x4 board, in MIPS assembly for MARS 4.6. (MARS 4.5 cannot
# clear the screen.) Two players, one against the computer, or two computers.
#
# Procedures keep the usual convention: arguments in $a0-$a3, results in $v0 and
# $v1, and $s0-$s7 and $sp unchanged on return. Any other register may be lost.

.eqv COLOUR        1            # 0 for plain text; the MARS window cannot show colour
.eqv THINK_MS      1000         # the computer's pause before it moves
.eqv FALL_MS       70           # the time that a piece takes to fall one row

.eqv SIZE          4            # columns, and rows
.eqv CELLS         16
.eqv INPUT_SIZE    64

.eqv EMPTY         0            # any other cell holds its owner's number, 1 or 2
.eqv DRAW          3            # any other result is 0 or the winner's number
.eqv NONE          -1
.eqv ESCAPE        27

.eqv VS_COMPUTER   2            # the modes are numbered as on the menu
.eqv TWO_COMPUTERS 3
.eqv MENU_ITEMS    8

.eqv RANDOM        1            # the computer's levels
.eqv UNBEATABLE    3
.eqv LEVELS        3

.eqv COLOURS       6
.eqv TILES         7
.eqv TILE_SHIFT    5            # each tile has 32 bytes
.eqv LAST_MOVE     2            # add one of these to a piece's tile to mark it
.eqv WINNING       4

# MARS services
.eqv PRINT_INT     1
.eqv PRINT_STRING  4
.eqv READ_STRING   8
.eqv EXIT          10
.eqv SLEEP         32
.eqv RANDOM_BELOW  42
.eqv CLEAR_SCREEN  60

# ---------------------------------------------------------------------------
# Macros. Those that print lose $a0 and $v0.
# ---------------------------------------------------------------------------

.macro push (%register)
        addi  $sp, $sp, -4
        sw    %register, 0($sp)
.end_macro

.macro pop (%register)
        lw    %register, 0($sp)
        addi  $sp, $sp, 4
.end_macro

.macro service (%number)
        li    $v0, %number
        syscall
.end_macro

.macro print_int (%register)
        move  $a0, %register
        service (PRINT_INT)
.end_macro

.macro print_at (%register)
        move  $a0, %register
        service (PRINT_STRING)
.end_macro

.macro print (%text)
        .data
text:   .asciiz %text
        .text
        la    $a0, text
        service (PRINT_STRING)
.end_macro

# ---------------------------------------------------------------------------
# Data
# ---------------------------------------------------------------------------
        .data

# The match
board_width:    .word SIZE
board_height:   .word SIZE
line_length:    .word 3
mode:           .word 0
first_player:   .word 1
turn:           .word 1         # the player to move
moves_made:     .word 0
last_column:    .word NONE
last_cell:      .word NONE
winning_pieces: .word 0         # packed, as the rules explain
result:         .word 0         # 0 until the match is over

# A cell is the byte at row * SIZE + column. Row 0 is at the bottom.
board:          .byte EMPTY:CELLS

# What lasts from match to match. Tables that go by a number from 1 leave slot 0 unused.
level:          .word RANDOM
tally:          .word 0, 0, 0, 0        # matches, by result
chosen_colours: .word 0, 1, 2           # by cell value: none, blue, yellow

menu_actions:   .word 0, play_match, play_match, play_match, show_rules, say_goodbye
                .word show_statistics, choose_colours, choose_level

level_names:    .word 0, random_name, perfect_name, unbeatable_name
random_name:    .asciiz "random"
perfect_name:   .asciiz "perfect"
unbeatable_name: .asciiz "unbeatable"

colour_names:   .word 0, blue, yellow, red, green, magenta, cyan
blue:           .asciiz "blue"
yellow:         .asciiz "yellow"
red:            .asciiz "red"
green:          .asciiz "green"
magenta:        .asciiz "magenta"
cyan:           .asciiz "cyan"

# ANSI codes for a readable letter on each colour. They follow an ESCAPE byte.
colour_codes:   .word 0, on_blue, on_yellow, on_red, on_green, on_magenta, on_cyan
on_blue:        .asciiz "[97;44m"
on_yellow:      .asciiz "[30;43m"
on_red:         .asciiz "[97;41m"
on_green:       .asciiz "[30;42m"
on_magenta:     .asciiz "[97;45m"
on_cyan:        .asciiz "[30;46m"
no_colour:      .asciiz "[0m"

# The letters tell the players apart where there is no colour.
faces:          .word empty_face, x_face, o_face, last_x, last_o, winning_x, winning_o
face_owners:    .word EMPTY, 1, 2, 1, 2, 1, 2
empty_face:     .asciiz "   "
x_face:         .asciiz " X "
o_face:         .asciiz " O "
last_x:         .asciiz "(X)"
last_o:         .asciiz "(O)"
winning_x:      .asciiz "*X*"
winning_o:      .asciiz "*O*"
bar:            .asciiz "|"

# A tile is the whole text of a cell, for each face: colour, face and the bar on
# its right. Making them in advance lets one syscall print a cell.
tiles:          .space 224

nothing:        .asciiz ""
bad_number:     .asciiz "That is not one of the choices. Try again.\n"
column_full:    .asciiz "That column is full. Try again.\n"
colour_taken:   .asciiz "Player 1 has that colour. Try again.\n"

input:          .space INPUT_SIZE

# ---------------------------------------------------------------------------
# The menu and its pages
# ---------------------------------------------------------------------------
        .text
        .globl main

# main: runs what the user picks from the menu, until that is the exit.
main:
        jal   make_tiles
main_menu:
        la    $a0, draw_menu
        li    $a1, MENU_ITEMS
        la    $a2, nothing
        jal   ask
        move  $a0, $v0
        sll   $t0, $v0, 2
        lw    $t0, menu_actions($t0)
        jalr  $t0
        j     main_menu

# draw_menu: draws the main menu on a clear screen.
draw_menu:
        service (CLEAR_SCREEN)
        print ("\nCONNECT THREE\n\n")
        print ("  1. Player vs. player\n")
        print ("  2. Player vs. computer\n")
        print ("  3. Computer vs. computer\n")
        print ("  4. Rules\n")
        print ("  5. Exit\n\n")
        print ("  6. Statistics\n")
        print ("  7. Colours\n")
        print ("  8. Computer level: ")
        lw    $t0, level
        sll   $t0, $t0, 2
        lw    $t0, level_names($t0)
        print_at ($t0)
        print ("\n\n")
        jr    $ra

# say_goodbye: ends the program.
say_goodbye:
        print ("Thanks for playing!\n")
        service (EXIT)

# show_rules: explains the game and waits for a key.
show_rules:
        service (CLEAR_SCREEN)
        print ("\nRULES\n\n")
        print ("Two players take turns to drop a piece into one of four columns.\n")
        print ("It falls to the lowest free cell. A coin toss decides who starts.\n\n")
        print ("Get three of your pieces in a row, across, down or diagonally, to win.\n")
        print ("If the board fills up first, the match is a draw.\n\n")
        print ("To move, type the number of a column and press Enter.\n")
        j     wait_for_key              # it returns to our caller

# show_statistics: shows how player 1's side has done and waits for a key.
show_statistics:
        service (CLEAR_SCREEN)
        la    $t0, tally
        lw    $t1, 4($t0)
        lw    $t2, 8($t0)
        lw    $t3, 12($t0)
        add   $t4, $t1, $t2
        add   $t4, $t4, $t3
        print ("\nSTATISTICS FOR PLAYER 1\n\n  Wins:         ")
        print_int ($t1)
        print ("\n  Losses:       ")
        print_int ($t2)
        print ("\n  Draws:        ")
        print_int ($t3)
        print ("\n  Games played: ")
        print_int ($t4)
        print ("\n")
        j     wait_for_key              # it returns to our caller

# choose_level: asks how well the computer should play.
choose_level:
        push ($ra)
        la    $a0, draw_levels
        li    $a1, LEVELS
        la    $a2, nothing
        jal   ask
        sw    $v0, level
        pop ($ra)
        jr    $ra

# draw_levels: lists the computer's levels on a clear screen.
draw_levels:
        service (CLEAR_SCREEN)
        print ("\nCOMPUTER LEVEL\n\n")
        print ("  1. Random: it picks any column.\n")
        print ("  2. Perfect: it never errs, but whoever starts can force a win.\n")
        print ("  3. Unbeatable: it never errs, and against you it always starts.\n\n")
        jr    $ra

# choose_colours: asks each player for a colour. The two must differ.
choose_colours:
        push ($ra)
        la    $a0, draw_first_palette
        li    $a1, COLOURS
        la    $a2, nothing
        jal   ask
        sw    $v0, chosen_colours + 4
        la    $a2, nothing
choose_colours_second:
        la    $a0, draw_second_palette
        li    $a1, COLOURS
        jal   ask
        la    $a2, colour_taken
        lw    $t0, chosen_colours + 4
        beq   $v0, $t0, choose_colours_second
        sw    $v0, chosen_colours + 8
        jal   make_tiles
        pop ($ra)
        jr    $ra

# draw_first_palette: lists the colours for player 1.
draw_first_palette:
        li    $a0, 1
        j     draw_palette

# draw_second_palette: lists the colours for player 2.
draw_second_palette:
        li    $a0, 2
        j     draw_palette

# draw_palette: lists the colours on a clear screen.
#   in:  $a0 = the player who is choosing
draw_palette:
        move  $t0, $a0
        service (CLEAR_SCREEN)
        print ("\nCOLOUR FOR PLAYER ")
        print_int ($t0)
        print ("\n\n")
        li    $t0, 1
draw_palette_next:
        print ("  ")
        print_int ($t0)
        print (". ")
        sll   $t1, $t0, 2
        lw    $t1, colour_names($t1)
        print_at ($t1)
        print ("\n")
        addi  $t0, $t0, 1
        ble   $t0, COLOURS, draw_palette_next
        print ("\n")
        jr    $ra

# ---------------------------------------------------------------------------
# A match
# ---------------------------------------------------------------------------

# play_match: plays one match, records it, shows the result and waits for a key.
#   in:  $a0 = the mode
play_match:
        push ($ra)
        sw    $a0, mode
        jal   new_match
play_match_turn:
        jal   choose_move
        move  $a0, $v0
        jal   play_move
        lw    $t0, result
        beqz  $t0, play_match_turn

        sll   $t0, $t0, 2
        lw    $t1, tally($t0)
        addi  $t1, $t1, 1
        sw    $t1, tally($t0)
        jal   draw_result
        jal   wait_for_key
        pop ($ra)
        jr    $ra

# new_match: empties the board and decides who starts.
new_match:
        push ($ra)
        li    $t0, CELLS
new_match_clear:
        addi  $t0, $t0, -1
        sb    $zero, board($t0)
        bnez  $t0, new_match_clear
        sw    $zero, moves_made
        sw    $zero, result
        sw    $zero, winning_pieces
        li    $t0, NONE
        sw    $t0, last_column
        sw    $t0, last_cell
        jal   toss_coin
        sw    $v0, first_player
        sw    $v0, turn
        pop ($ra)
        jr    $ra

# toss_coin: picks the player who starts. With perfect play the starter wins,
# so the computer can only be unbeatable if it takes the first move.
#   out: $v0 = 1 or 2
toss_coin:
        lw    $t0, level
        bne   $t0, UNBEATABLE, toss_coin_fairly
        lw    $t0, mode
        bne   $t0, VS_COMPUTER, toss_coin_fairly
        li    $v0, 2
        jr    $ra
toss_coin_fairly:
        li    $a0, 0                    # the generator
        li    $a1, 2
        service (RANDOM_BELOW)
        addi  $v0, $a0, 1
        jr    $ra

# is_computer: tells whether the computer plays a side in this match.
#   in:  $a0 = the player
#   out: $v0 = 1 if it does, or else 0
is_computer:
        lw    $t0, mode
        li    $t1, TWO_COMPUTERS
        sub   $t0, $t1, $t0             # the number of people, who are the first players
        slt   $v0, $t0, $a0
        jr    $ra

# choose_move: gets a move from whoever has the turn.
#   out: $v0 = a column that is not full
choose_move:
        push ($ra)
        lw    $a0, turn
        jal   is_computer
        pop ($ra)
        bnez  $v0, computer_column      # either one returns to our caller
        j     ask_column

# play_move: drops the current player's piece, judges it and passes the turn.
#   in:  $a0 = a column that is not full
play_move:
        push ($ra)
        push ($s0)
        push ($s1)
        move  $s0, $a0
        jal   free_cell
        move  $s1, $v0
        move  $a0, $s0
        move  $a1, $s1
        jal   show_fall

        lw    $t0, turn
        sb    $t0, board($s1)
        sw    $s0, last_column
        sw    $s1, last_cell
        lw    $t0, moves_made
        addi  $t0, $t0, 1               # one more move
        sw    $t0, moves_made
        jal   judge
        sw    $v0, result

        lw    $t0, turn
        xori  $t0, $t0, 3               # swaps 1 and 2
        sw    $t0, turn
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# ---------------------------------------------------------------------------
# The rules
#
# To find lines, a player's pieces are packed into a word, one bit to a cell:
#
#        .   .   .   .      The unused bit above each column keeps a line from
#        3   8  13  18      running off one column into the next. Neighbours are
#        2   7  12  17      then always 1 bit apart going up, 5 going across,
#        1   6  11  16      and 6 or 4 along the diagonals.
#        0   5  10  15
# ---------------------------------------------------------------------------

# free_cell: finds where a piece would land.
#   in:  $a0 = a column, from 0
#   out: $v0 = the index of its lowest empty cell, or NONE if it is full
free_cell:
        move  $v0, $a0
free_cell_next:
        lbu   $t0, board($v0)
        beq   $t0, EMPTY, free_cell_done
        addi  $v0, $v0, SIZE
        blt   $v0, CELLS, free_cell_next
        li    $v0, NONE
free_cell_done:
        jr    $ra

# judge: decides whether the current player has just ended the match.
# A line is looked for first, because the piece that fills the board can win.
#   out: $v0 = the winner, DRAW, or 0 if play goes on
judge:
        push ($ra)
        lw    $a0, turn
        jal   pack_pieces
        move  $a0, $v0
        jal   find_lines
        sw    $v0, winning_pieces
        pop ($ra)
        beqz  $v0, judge_no_line
        lw    $v0, turn
        jr    $ra
judge_no_line:
        lw    $t0, moves_made
        bne   $t0, CELLS, judge_done
        li    $v0, DRAW
judge_done:
        jr    $ra

# Sets a register to the packed bit of a cell. It loses $t9.
.macro bit_of (%bit, %cell)
        andi  %bit, %cell, 3            # the column
        mul   %bit, %bit, 5
        srl   $t9, %cell, 2             # the row
        add   $t9, $t9, %bit
        li    %bit, 1
        sllv  %bit, %bit, $t9
.end_macro

# pack_pieces: packs one player's pieces into a word.
#   in:  $a0 = the player
#   out: $v0 = the pieces
pack_pieces:
        li    $v0, 0
        li    $t0, CELLS
pack_pieces_next:
        addi  $t0, $t0, -1
        lbu   $t1, board($t0)
        bne   $t1, $a0, pack_pieces_skip
        bit_of ($t1, $t0)
        or    $v0, $v0, $t1
pack_pieces_skip:
        bnez  $t0, pack_pieces_next
        jr    $ra

# Adds to $v0 each piece of $a0 that has a neighbour on both sides, and those neighbours.
.macro add_lines (%distance)
        sll   $t0, $a0, %distance
        srl   $t1, $a0, %distance
        and   $t0, $t0, $t1
        and   $t0, $t0, $a0             # the middles
        or    $v0, $v0, $t0
        sll   $t1, $t0, %distance
        or    $v0, $v0, $t1
        srl   $t1, $t0, %distance
        or    $v0, $v0, $t1
.end_macro

# find_lines: looks for three in a row, all over the board at once.
#   in:  $a0 = packed pieces
#   out: $v0 = the pieces of every line, so 0 if there is no line
find_lines:
        li    $v0, 0
        add_lines (1)                   # |
        add_lines (5)                   # -
        add_lines (6)                   # /
        add_lines (4)                   # \
        jr    $ra

# ---------------------------------------------------------------------------
# The computer
# ---------------------------------------------------------------------------

# computer_column: shows the board, seems to think, and picks a move.
#   out: $v0 = a column that is not full
computer_column:
        push ($ra)
        li    $a0, NONE
        jal   draw_board
        lw    $a0, turn
        jal   print_name
        print (" is thinking...\n")
        li    $a0, THINK_MS
        service (SLEEP)
        pop ($ra)
        lw    $t0, level
        beq   $t0, RANDOM, random_column        # either one returns to our caller
        j     best_column

# random_column: picks any move.
#   out: $v0 = a column that is not full
random_column:
        push ($ra)
        push ($s0)
random_column_again:
        li    $a0, 0                    # the generator
        li    $a1, SIZE
        service (RANDOM_BELOW)
        move  $s0, $a0
        jal   free_cell
        beq   $v0, NONE, random_column_again
        move  $v0, $s0
        pop ($s0)
        pop ($ra)
        jr    $ra

# best_column: picks a move that no other move betters, for the current player.
#   out: $v0 = a column that is not full
best_column:
        push ($ra)
        push ($s0)
        lw    $a0, turn
        xori  $a0, $a0, 3
        jal   pack_pieces
        move  $s0, $v0
        lw    $a0, turn
        jal   pack_pieces

        move  $a0, $v0
        move  $a1, $s0
        lw    $t0, moves_made
        li    $a2, CELLS
        sub   $a2, $a2, $t0
        li    $a3, CELLS                # no score is higher
        jal   search
        move  $v0, $v1
        pop ($s0)
        pop ($ra)
        jr    $ra

# search: finds the best move by looking ahead to the end of the match.
# A win scores the number of cells that were free before it, so a quick win is
# worth more than a slow one. A loss scores the negative, and a draw 0.
#   in:  $a0 = the mover's packed pieces, $a1 = the opponent's, $a2 = free cells
#        $a3 = a score that is enough: the opponent would avoid this position
#   out: $v0 = the best score, or the first that is enough; $v1 = its column
search:
        li    $v0, 0
        beqz  $a2, search_done          # a full board is a draw
        push ($ra)
        push ($a0)
        push ($a1)
        push ($a2)
        push ($a3)
        jal   winning_column
        move  $v1, $v0
        pop ($a3)
        pop ($a2)
        pop ($a1)
        pop ($a0)
        pop ($ra)
        beq   $v1, NONE, search_replies # it returns to our caller
        move  $v0, $a2
search_done:
        jr    $ra

# search_replies: the rest of search, when no move wins at once. Each move is
# worth the negative of the opponent's best reply.
#   in and out: as for search
search_replies:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        push ($s3)
        push ($s4)
        push ($s5)
        push ($s6)
        move  $s0, $a0
        move  $s1, $a1
        move  $s2, $a2
        move  $s3, $a3
        li    $s4, SIZE                 # the column being tried
        li    $s5, -100                 # the best score so far; $s6 is its column
search_replies_next:
        addi  $s4, $s4, -1
        bltz  $s4, search_replies_done
        or    $a0, $s0, $s1
        move  $a1, $s4
        jal   landing_bit
        beqz  $v0, search_replies_next
        move  $a0, $s1
        or    $a1, $s0, $v0
        addi  $a2, $s2, -1
        neg   $a3, $s5
        jal   search
        neg   $v0, $v0
        ble   $v0, $s5, search_replies_next
        move  $s5, $v0
        move  $s6, $s4
        blt   $s5, $s3, search_replies_next
search_replies_done:
        move  $v0, $s5
        move  $v1, $s6
        pop ($s6)
        pop ($s5)
        pop ($s4)
        pop ($s3)
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# winning_column: looks for a move that wins at once.
#   in:  $a0 = the mover's packed pieces, $a1 = the opponent's
#   out: $v0 = its column, or NONE
winning_column:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        move  $s0, $a0
        or    $s1, $a0, $a1
        li    $s2, SIZE
winning_column_next:
        addi  $s2, $s2, -1
        beq   $s2, NONE, winning_column_done
        move  $a0, $s1
        move  $a1, $s2
        jal   landing_bit
        or    $a0, $s0, $v0
        jal   find_lines
        beqz  $v0, winning_column_next
winning_column_done:
        move  $v0, $s2
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# landing_bit: finds where a piece would land among packed pieces. Adding the
# column's bottom bit carries through its pieces and sets the first free bit.
#   in:  $a0 = both players' pieces, $a1 = a column
#   out: $v0 = the bit, or 0 if the column is full
landing_bit:
        mul   $t0, $a1, 5
        li    $t1, 1
        sllv  $t1, $t1, $t0             # the bottom of the column
        li    $t2, 15
        sllv  $t2, $t2, $t0             # all of it
        add   $v0, $a0, $t1
        and   $v0, $v0, $t2
        jr    $ra

# ---------------------------------------------------------------------------
# Drawing
# ---------------------------------------------------------------------------

# draw_board: draws the board on a clear screen, with a mark on the last move
# and on a winning line.
#   in:  $a0 = the index of a cell that the current player's piece is falling
#              through, or NONE
draw_board:
        move  $t0, $a0
        service (CLEAR_SCREEN)
        print ("\nCONNECT THREE\n\n  1   2   3   4\n+---+---+---+---+\n")
        la    $t1, tiles
        li    $t2, CELLS                # the end of the row
draw_board_row:
        print ("|")
        addi  $t3, $t2, -4              # the cell
draw_board_cell:
        lw    $a0, turn
        beq   $t3, $t0, draw_board_tile
        lbu   $a0, board($t3)
        beq   $a0, EMPTY, draw_board_tile
        bit_of ($t4, $t3)
        lw    $t5, winning_pieces
        and   $t4, $t4, $t5
        beqz  $t4, draw_board_not_winning
        addi  $a0, $a0, WINNING
        j     draw_board_tile
draw_board_not_winning:
        lw    $t4, last_cell
        bne   $t3, $t4, draw_board_tile
        addi  $a0, $a0, LAST_MOVE
draw_board_tile:
        sll   $a0, $a0, TILE_SHIFT
        add   $a0, $a0, $t1
        service (PRINT_STRING)
        addi  $t3, $t3, 1
        bne   $t3, $t2, draw_board_cell
        print ("\n+---+---+---+---+\n")
        addi  $t2, $t2, -4
        bnez  $t2, draw_board_row
        print ("\n")
        jr    $ra

# show_fall: shows the current player's piece in each cell that it falls through.
#   in:  $a0 = the column, $a1 = the index of the cell where it will land
show_fall:
        push ($ra)
        push ($s0)
        push ($s1)
        addi  $s0, $a0, CELLS           # just above the column
        move  $s1, $a1
show_fall_next:
        subi  $s0, $s0, SIZE
        ble   $s0, $s1, show_fall_done
        move  $a0, $s0
        jal   draw_board
        li    $a0, FALL_MS
        service (SLEEP)
        j     show_fall_next
show_fall_done:
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# draw_turn: draws the board and says who is to move.
draw_turn:
        push ($ra)
        li    $a0, NONE
        jal   draw_board
        lw    $a0, turn
        jal   print_name
        print (", pick a column.\n")
        pop ($ra)
        jr    $ra

# draw_result: draws the last board and says how the match ended.
draw_result:
        push ($ra)
        li    $a0, NONE
        jal   draw_board
        lw    $a0, result
        beq   $a0, DRAW, draw_result_draw
        jal   print_name
        print (" wins!\n")
        j     draw_result_done
draw_result_draw:
        print ("The board is full. The match is a draw.\n")
draw_result_done:
        pop ($ra)
        jr    $ra

# print_name: prints who a player is, such as "Player 1 (blue X)".
#   in:  $a0 = the player
print_name:
        push ($ra)
        push ($s0)
        move  $s0, $a0
        jal   is_computer
        bnez  $v0, print_name_computer
        print ("Player ")
        j     print_name_number
print_name_computer:
        print ("Computer ")
        lw    $t0, mode
        beq   $t0, VS_COMPUTER, print_name_piece        # there is only one
print_name_number:
        print_int ($s0)
        print (" ")
print_name_piece:
        move  $a0, $s0
        jal   describe_piece
        pop ($s0)
        pop ($ra)
        jr    $ra

# describe_piece: prints "(blue X)", or "(X)" when there is no colour.
#   in:  $a0 = the player
describe_piece:
        move  $t0, $a0
        print ("(")
        li    $t1, COLOUR
        beqz  $t1, describe_piece_letter
        sll   $t1, $t0, 2
        lw    $t1, chosen_colours($t1)
        sll   $t1, $t1, 2
        lw    $t1, colour_names($t1)
        print_at ($t1)
        print (" ")
describe_piece_letter:
        beq   $t0, 2, describe_piece_second
        print ("X)")
        jr    $ra
describe_piece_second:
        print ("O)")
        jr    $ra

# make_tiles: makes every tile, in the colours that the players chose.
make_tiles:
        push ($ra)
        push ($s0)
        li    $s0, TILES
make_tiles_next:
        addi  $s0, $s0, -1
        move  $a0, $s0
        jal   make_tile
        bnez  $s0, make_tiles_next
        pop ($s0)
        pop ($ra)
        jr    $ra

# make_tile: makes one tile.
#   in:  $a0 = its number
make_tile:
        push ($ra)
        push ($s0)
        push ($s1)
        sll   $s0, $a0, 2
        lw    $t0, face_owners($s0)
        sll   $t0, $t0, 2
        lw    $t0, chosen_colours($t0)
        sll   $t0, $t0, 2
        lw    $s1, colour_codes($t0)    # 0 for the empty tile
        sll   $a0, $a0, TILE_SHIFT
        la    $a0, tiles($a0)
        move  $a1, $s1
        jal   append_code

        move  $a0, $v0
        lw    $a1, faces($s0)
        jal   append
        beqz  $s1, make_tile_bar
        move  $a0, $v0
        la    $a1, no_colour
        jal   append_code
make_tile_bar:
        move  $a0, $v0
        la    $a1, bar
        jal   append
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# append_code: like append, for an ANSI code. It adds nothing if colour is off.
#   in:  $a0 = where to write, $a1 = the code without its ESCAPE, or 0 for none
#   out: $v0 = where to write next
append_code:
        move  $v0, $a0
        li    $t0, COLOUR
        beqz  $t0, append_code_done
        beqz  $a1, append_code_done
        li    $t0, ESCAPE
        sb    $t0, 0($a0)
        addi  $a0, $a0, 1
        j     append                    # it returns to our caller
append_code_done:
        jr    $ra

# append: copies a string, with its final zero.
#   in:  $a0 = where to write, $a1 = the string
#   out: $v0 = where to write next: the address of that zero
append:
        addi  $v0, $a0, -1
append_next:
        addi  $v0, $v0, 1
        lbu   $t0, 0($a1)
        sb    $t0, 0($v0)
        addi  $a1, $a1, 1
        bnez  $t0, append_next
        jr    $ra

# ---------------------------------------------------------------------------
# Input
# ---------------------------------------------------------------------------

# ask_column: asks the current player until they name a column with room in it.
#   out: $v0 = the column, from 0
ask_column:
        push ($ra)
        push ($s0)
        la    $a2, nothing
ask_column_again:
        la    $a0, draw_turn
        li    $a1, SIZE
        jal   ask
        addi  $s0, $v0, -1
        move  $a0, $s0
        jal   free_cell
        la    $a2, column_full
        beq   $v0, NONE, ask_column_again
        move  $v0, $s0
        pop ($s0)
        pop ($ra)
        jr    $ra

# ask: draws a page and asks for a number, until it gets one in range.
#   in:  $a0 = a procedure that draws the page, $a1 = the highest choice
#        $a2 = a message to show above the prompt the first time
#   out: $v0 = the choice, from 1
ask:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        move  $s0, $a0
        move  $s1, $a1
        move  $s2, $a2
ask_again:
        jalr  $s0
        print_at ($s2)
        print ("Your choice (1-")
        print_int ($s1)
        print ("): ")
        jal   read_number
        la    $s2, bad_number
        blez  $v0, ask_again
        bgt   $v0, $s1, ask_again
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# wait_for_key: waits for any key. A string with room for one character ends at
# the first key, and unlike MARS's service for characters it also takes Enter.
wait_for_key:
        print ("\nPress any key to return to the menu.\n")
        la    $a0, input
        li    $a1, 2
        service (READ_STRING)
        jr    $ra

# read_number: reads a line that should hold one number and nothing else.
# MARS's own service for integers would stop the program at a letter.
#   out: $v0 = the number, or NONE
read_number:
        push ($ra)
        la    $a0, input
        li    $a1, INPUT_SIZE
        service (READ_STRING)
        jal   skip_spaces
        move  $a0, $v0
        jal   parse_digits
        push ($v0)
        move  $a0, $v1
        jal   skip_spaces
        lbu   $t0, 0($v0)
        pop ($v0)
        beq   $t0, '\n', read_number_done
        li    $v0, NONE
read_number_done:
        pop ($ra)
        jr    $ra

# skip_spaces: steps over spaces and tabs.
#   in:  $a0 = an address in a string
#   out: $v0 = the address of the first other character
skip_spaces:
        addi  $v0, $a0, -1
skip_spaces_next:
        addi  $v0, $v0, 1
        lbu   $t0, 0($v0)
        beq   $t0, ' ', skip_spaces_next
        beq   $t0, '\t', skip_spaces_next
        jr    $ra

# parse_digits: reads a decimal number. It stops early rather than overflow.
#   in:  $a0 = an address in a string
#   out: $v0 = the number, or NONE if there is no digit; $v1 = the address after it
parse_digits:
        li    $v0, 0
        move  $v1, $a0
parse_digits_next:
        lbu   $t0, 0($v1)
        subi  $t0, $t0, '0'
        bgtu  $t0, 9, parse_digits_end
        mul   $v0, $v0, 10
        add   $v0, $v0, $t0
        addi  $v1, $v1, 1
        blt   $v0, 10000, parse_digits_next
parse_digits_end:
        bne   $v1, $a0, parse_digits_done
        li    $v0, NONE
parse_digits_done:
        jr    $ra
