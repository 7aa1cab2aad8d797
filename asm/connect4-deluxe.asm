# Connect Four Deluxe, in MIPS assembly for MARS: on the bitmap display, with
# undo, rematches, and a computer opponent that looks ahead.
#
# In MARS, open the Keyboard and Display MMIO Simulator and the Bitmap Display
# from the Tools menu, and connect both. Set the Bitmap Display to:
#
#       Unit width:     4       Display width:  512
#       Unit height:    4       Display height: 512
#       Base address:   0x10040000 (heap)
#
# Procedures keep the usual convention: arguments in $a0-$a3, results in $v0 and
# $v1, and $s0-$s7 and $sp unchanged on return. Any other register may be lost.

.eqv FALL_MS       45           # the time that a disc takes to fall one row
.eqv PAUSE_MS      300          # the computer's pause before it drops its disc
.eqv THINK_MS      150          # after this long, the best level starts no deeper search
.eqv LEAST_DEPTH   7            # but it always looks this many moves ahead

.eqv WIDTH         7
.eqv HEIGHT        6
.eqv CELLS         42
.eqv LINE_LENGTH   4
.eqv MIDDLE        3            # the middle column

.eqv EMPTY         0            # any other cell holds its owner's number, 1 or 2
.eqv COMPUTER      2            # the player that the computer takes
.eqv DRAW          3            # any other result is 0 or the winner's number
.eqv NONE          -1

.eqv FRIEND        0            # the opponents, in the order of the menu
.eqv EASY          1
.eqv MEDIUM        2
.eqv OPPONENTS     4

.eqv WIN           100000       # the worth of a complete line
.eqv LOSS          -100000
.eqv HALF_A_WIN    50000        # more than all the unfinished lines together
.eqv BEYOND_ALL    1000000      # more than any score

.eqv KEY_READY     0xffff0000
.eqv KEY_DATA      0xffff0004

.eqv SCREEN        0x10040000   # 128 by 128 units, a word for each
.eqv SCREEN_SIDE   128
.eqv ROW_BYTES     512
.eqv TILE          16           # the side of a cell, in units
.eqv LEFT          8            # where the bottom left cell starts
.eqv BOTTOM        104

.eqv NIGHT         0x101828
.eqv BLUE          0x2458d8
.eqv DARK_BLUE     0x183c9c
.eqv RED           0xf03c3c
.eqv DARK_RED      0xb82424
.eqv YELLOW        0xffd428
.eqv DARK_YELLOW   0xd09c10
.eqv WHITE         0xffffff

# MARS services
.eqv PRINT_INT     1
.eqv PRINT_STRING  4
.eqv EXIT          10
.eqv TIME          30
.eqv SLEEP         32
.eqv RANDOM_BELOW  42

# ---------------------------------------------------------------------------
# Macros. Those that call a service lose $a0, $a1 and $v0.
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

.macro sleep (%milliseconds)
        li    $a0, %milliseconds
        service (SLEEP)
.end_macro

# Leaves a number from 0 up to the bound in $a0.
.macro random (%bound)
        li    $a0, 0                    # the generator
        li    $a1, %bound
        service (RANDOM_BELOW)
.end_macro

.macro print (%text)
        .data
text:   .asciiz %text
        .text
        la    $a0, text
        service (PRINT_STRING)
.end_macro

.macro print_word (%offset, %register)
        lw    $a0, %offset(%register)
        service (PRINT_INT)
.end_macro

# ---------------------------------------------------------------------------
# Data
# ---------------------------------------------------------------------------
        .data

# The match
board_width:    .word WIDTH
board_height:   .word HEIGHT
line_length:    .word LINE_LENGTH
first_player:   .word 1
turn:           .word 1         # the player to move
moves_made:     .word 0
last_column:    .word NONE
result:         .word 0         # 0 until the match is over
cursor:         .word MIDDLE

# What lasts from match to match
opponent:       .word FRIEND
tally:          .word 0, 0, 0, 0        # matches, by result

# A cell is the byte at row * WIDTH + column. Row 0 is at the bottom.
board:          .byte EMPTY:CELLS
history:        .byte 0:CELLS           # the column of each move
free_cells:     .byte 0, 1, 2, 3, 4, 5, 6       # each column's lowest; CELLS or more when it is full

# The search prunes most when it tries the best move first. That is often the move
# that was best the last time at the same depth, or else one near the middle.
favourites:     .byte MIDDLE:43
middle_first:   .byte 3, 2, 4, 1, 5, 0, 6, NONE

# The four ways that a line can run, as a step in columns and a step in rows,
# each with the table of what such a line is worth.
directions:     .word 1, 0, worths              # -
                .word 0, 1, upright_worths      # |
                .word 1, 1, worths              # /
                .word 1, -1, worths             # \
directions_end: .word 0

# What a line is worth to player 1. One that both players have a disc in is dead.
#     player 1's discs:  0      1  2   3   4
worths:         .word    0,     1, 5, 20, WIN   # 0 of player 2's
                .word    -1,    0, 0,  0, 0     # 1
                .word    -5,    0, 0,  0, 0     # 2
                .word    -20,   0, 0,  0, 0     # 3
                .word    LOSS,  0, 0,  0, 0     # 4

# Three in a column are blocked at once, so that line counts only when it is complete.
upright_worths: .word    0,     0, 0,  0, WIN
                .word    0:15
                .word    LOSS,  0, 0,  0, 0

# Each of the 69 lines is a pointer to its worth. A disc moves the pointer one
# place across or down the table, which is this many bytes for each player.
lines:          .word 0:69
strides:        .word 0, 4, 20

# For each cell, 16 words: the addresses of the lines through it, and then zeros.
cell_lines:     .word 0:672

# A paint has the colours of a tile from the centre out. Each set has a paint for each owner.
#                     dot     face    rim          corners
in_board:       .word NIGHT,  NIGHT,  DARK_BLUE,   BLUE
                .word RED,    RED,    DARK_RED,    BLUE
                .word YELLOW, YELLOW, DARK_YELLOW, BLUE
just_played:    .word NIGHT,  NIGHT,  DARK_BLUE,   BLUE
                .word NIGHT,  RED,    DARK_RED,    BLUE
                .word NIGHT,  YELLOW, DARK_YELLOW, BLUE
winning:        .word NIGHT,  NIGHT,  DARK_BLUE,   BLUE
                .word WHITE,  RED,    WHITE,       BLUE
                .word WHITE,  YELLOW, WHITE,       BLUE
above_board:    .word NIGHT,  NIGHT,  NIGHT,       NIGHT
                .word RED,    RED,    DARK_RED,    NIGHT
                .word YELLOW, YELLOW, DARK_YELLOW, NIGHT

painted:        .word 0:49              # the paint that each tile has now

# Each key, and the procedure that it runs.
commands:       .word 'a', move_left
                .word 'd', move_right
                .word 's', drop_at_cursor
                .word ' ', drop_at_cursor
                .word '\n', drop_at_cursor
                .word 'u', undo
                .word 'r', rematch
                .word 'm', choose_opponent
                .word 'q', say_goodbye
commands_end:   .word 0

# ---------------------------------------------------------------------------
# The game
# ---------------------------------------------------------------------------
        .text
        .globl main

# main: obeys keys, and lets the computer move, until the player leaves.
main:
        jal   make_lines
        jal   draw_scene
        print ("CONNECT FOUR DELUXE\n")
        jal   choose_opponent
main_next:
        jal   draw_cursor
        jal   is_computers_turn
        beqz  $v0, main_key
        jal   play_computer
        j     main_next
main_key:
        jal   read_key
        move  $a0, $v0
        jal   obey
        j     main_next

# read_key: waits for a key.
#   out: $v0 = its character, with a capital as its small letter
read_key:
        lw    $t0, KEY_READY
        andi  $t0, $t0, 1
        beqz  $t0, read_key
        lw    $v0, KEY_DATA
        blt   $v0, 'A', read_key_done
        ori   $v0, $v0, 0x20
read_key_done:
        jr    $ra

# obey: does what a key asks for, if anything.
#   in:  $a0 = the key
obey:
        subi  $t0, $a0, '1'
        bgeu  $t0, WIDTH, obey_command  # unsigned, so a key below '1' is no column either
        sw    $t0, cursor
        j     drop_at_cursor            # it returns to our caller
obey_command:
        la    $t0, commands
        la    $t1, commands_end
obey_next:
        lw    $t2, 0($t0)
        lw    $t3, 4($t0)
        bne   $t2, $a0, obey_skip
        jr    $t3                       # it returns to our caller
obey_skip:
        addi  $t0, $t0, 8
        bne   $t0, $t1, obey_next
        jr    $ra

# move_left: moves the cursor, as far as the edge.
move_left:
        lw    $t0, cursor
        sgt   $t1, $t0, 0
        sub   $t0, $t0, $t1
        sw    $t0, cursor
        jr    $ra

# move_right: moves the cursor, as far as the edge.
move_right:
        lw    $t0, cursor
        addi  $t1, $t0, 1
        slti  $t1, $t1, WIDTH
        add   $t0, $t0, $t1
        sw    $t0, cursor
        jr    $ra

# drop_at_cursor: plays in the cursor's column, if the match is open and there is room.
drop_at_cursor:
        lw    $t0, result
        bnez  $t0, drop_at_cursor_done
        lw    $a0, cursor
        lbu   $t0, free_cells($a0)
        blt   $t0, CELLS, play_move     # it returns to our caller
        print ("That column is full.\n")
drop_at_cursor_done:
        jr    $ra

# undo: takes back moves until it is a person's turn again.
undo:
        push ($ra)
undo_next:
        lw    $t0, moves_made
        beqz  $t0, undo_done
        jal   take_back
        jal   is_computers_turn
        bnez  $v0, undo_next
undo_done:
        pop ($ra)
        j     draw_board                # it returns to our caller

# rematch: starts a new match, in which the other player goes first.
rematch:
        print ("\nRematch!\n")
        lw    $a0, first_player
        xori  $a0, $a0, 3               # swaps 1 and 2
        j     new_match                 # it returns to our caller

# choose_opponent: asks who plays yellow, and starts a series against them.
choose_opponent:
        push ($ra)
        print ("\nYou are red. Who plays yellow?\n")
        print ("  1  A friend\n")
        print ("  2  The computer: easy\n")
        print ("  3  The computer: medium\n")
        print ("  4  The computer: hard\n")
choose_opponent_again:
        jal   read_key
        beq   $v0, 'q', say_goodbye
        subi  $t0, $v0, '1'
        bgeu  $t0, OPPONENTS, choose_opponent_again
        sw    $t0, opponent
        sw    $zero, tally + 4
        sw    $zero, tally + 8
        sw    $zero, tally + 12
        print ("\nLine up four discs to win.\n")
        print ("  a d    move left, right\n")
        print ("  space  drop; so do 1 to 7\n")
        print ("  u  undo      r  rematch\n")
        print ("  m  menu      q  quit\n")
        pop ($ra)
        li    $a0, 1
        j     new_match                 # it returns to our caller

# say_goodbye: ends the program.
say_goodbye:
        print ("Thanks for playing!\n")
        service (EXIT)

# new_match: empties the board.
#   in:  $a0 = the player who goes first
new_match:
        push ($ra)
        push ($a0)
        sw    $zero, result             # so that the last match stays in the tally
new_match_clear:
        lw    $t0, moves_made
        beqz  $t0, new_match_ready
        jal   take_back
        j     new_match_clear
new_match_ready:
        pop ($t0)
        sw    $t0, first_player
        sw    $t0, turn
        li    $t0, MIDDLE
        sw    $t0, cursor
        pop ($ra)
        j     draw_board                # it returns to our caller

# play_move: lets the current player's disc fall, and shows what came of it.
#   in:  $a0 = a column that is not full
play_move:
        push ($ra)
        push ($a0)
        jal   show_fall
        pop ($a0)
        jal   place_disc
        jal   draw_board
        pop ($ra)
        lw    $t0, result
        bnez  $t0, print_result         # it returns to our caller
        jr    $ra

# print_result: says how the match ended, and how the series stands.
print_result:
        lw    $t0, result
        beq   $t0, 1, print_result_red
        beq   $t0, 2, print_result_yellow
        print ("\nThe board is full: a draw.\n")
        j     print_result_tally
print_result_red:
        print ("\nRed wins!\n")
        j     print_result_tally
print_result_yellow:
        print ("\nYellow wins!\n")
print_result_tally:
        la    $t0, tally
        print ("Red ")
        print_word (4, $t0)
        print (", yellow ")
        print_word (8, $t0)
        print (", drawn ")
        print_word (12, $t0)
        print (".\nPress r for a rematch.\n")
        jr    $ra

# ---------------------------------------------------------------------------
# The rules
#
# There are 69 places for a line of four. Each keeps count of the discs in it,
# so a move need only visit the lines through its own cell. That finds a win,
# and it also tells the computer how much the move is worth.
# ---------------------------------------------------------------------------

# make_lines: lists the lines through each cell.
make_lines:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        la    $s0, lines                # the next line to hand out
        la    $s1, directions
make_lines_direction:
        li    $s2, 0                    # the cell where the line would start
make_lines_cell:
        move  $a0, $s0
        move  $a1, $s1
        move  $a2, $s2
        jal   make_line
        move  $s0, $v0
        addi  $s2, $s2, 1
        blt   $s2, CELLS, make_lines_cell
        addi  $s1, $s1, 12
        la    $t0, directions_end
        bne   $s1, $t0, make_lines_direction
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# make_line: adds a line to the lists of its four cells, if it fits on the board.
#   in:  $a0 = the line, $a1 = its direction, $a2 = its first cell
#   out: $v0 = the next line to hand out
make_line:
        move  $v0, $a0
        lw    $t0, 0($a1)               # the step in columns
        lw    $t1, 4($a1)               # the step in rows
        rem   $t2, $a2, WIDTH
        mul   $t3, $t0, 3
        add   $t2, $t2, $t3             # the column of its last cell
        bgeu  $t2, WIDTH, make_line_done
        div   $t2, $a2, WIDTH
        mul   $t3, $t1, 3
        add   $t2, $t2, $t3             # the row of its last cell
        bgeu  $t2, HEIGHT, make_line_done       # unsigned, so -1 is off the board too

        lw    $t2, 8($a1)               # its worth with no discs
        sw    $t2, 0($a0)
        mul   $t1, $t1, WIDTH
        add   $t0, $t0, $t1             # the step in cells
        li    $t1, LINE_LENGTH
make_line_cell:
        sll   $t2, $a2, 6
make_line_slot:
        lw    $t3, cell_lines($t2)
        addi  $t2, $t2, 4
        bnez  $t3, make_line_slot
        addi  $t2, $t2, -4              # the first free word of the cell's list
        sw    $a0, cell_lines($t2)
        add   $a2, $a2, $t0
        addi  $t1, $t1, -1
        bnez  $t1, make_line_cell
        addi  $v0, $a0, 4
make_line_done:
        jr    $ra

# count_disc: counts a disc in all the lines through a cell, or stops counting it.
#   in:  $a0 = the cell, $a1 = the player's stride, or its negative to stop
#   out: $v0 = how much better the board has become for player 1
count_disc:
        li    $v0, 0
        sll   $t0, $a0, 6
        la    $t0, cell_lines($t0)
        lw    $t1, 0($t0)               # the line
count_disc_next:
        lw    $t2, 0($t1)               # its place in the table of worths
        lw    $t3, 0($t2)
        sub   $v0, $v0, $t3
        add   $t2, $t2, $a1
        lw    $t3, 0($t2)
        add   $v0, $v0, $t3
        sw    $t2, 0($t1)
        addi  $t0, $t0, 4
        lw    $t1, 0($t0)
        bnez  $t1, count_disc_next
        jr    $ra

# is_in_line: tells whether a cell is part of a complete line.
#   in:  $a0 = the cell
#   out: $v0 = 1 if it is, or else 0
is_in_line:
        sll   $t0, $a0, 6
is_in_line_next:
        lw    $v0, cell_lines($t0)
        beqz  $v0, is_in_line_done
        lw    $t1, 0($v0)
        lw    $t1, 0($t1)               # the line's worth
        abs   $t1, $t1
        addi  $t0, $t0, 4
        bne   $t1, WIN, is_in_line_next
        li    $v0, 1
is_in_line_done:
        jr    $ra

# place_disc: puts the current player's disc on the board, judges it and passes the turn.
# A line is looked for first, because the disc that fills the board can win.
#   in:  $a0 = a column that is not full
place_disc:
        push ($ra)
        push ($s0)
        sw    $a0, last_column
        lw    $t0, moves_made
        sb    $a0, history($t0)
        addi  $t0, $t0, 1
        sw    $t0, moves_made
        lbu   $s0, free_cells($a0)
        addi  $t0, $s0, WIDTH
        sb    $t0, free_cells($a0)
        lw    $t0, turn
        sb    $t0, board($s0)
        sll   $t0, $t0, 2
        move  $a0, $s0
        lw    $a1, strides($t0)
        jal   count_disc

        move  $a0, $s0
        jal   is_in_line
        lw    $t0, turn
        bnez  $v0, place_disc_ends
        lw    $t1, moves_made
        bne   $t1, CELLS, place_disc_done
        li    $t0, DRAW
place_disc_ends:
        sw    $t0, result
        li    $a0, 1
        jal   count_result
place_disc_done:
        pop ($s0)
        pop ($ra)
        j     pass_turn                 # it returns to our caller

# take_back: undoes the last place_disc.
take_back:
        push ($ra)
        li    $a0, -1
        jal   count_result
        sw    $zero, result
        jal   pass_turn
        lw    $t0, moves_made
        addi  $t0, $t0, -1
        sw    $t0, moves_made
        lbu   $t0, history($t0)
        lbu   $a0, free_cells($t0)
        subi  $a0, $a0, WIDTH
        sb    $a0, free_cells($t0)
        sb    $zero, board($a0)
        lw    $t0, turn
        sll   $t0, $t0, 2
        lw    $a1, strides($t0)
        neg   $a1, $a1
        pop ($ra)
        j     count_disc                # it returns to our caller

# count_result: changes the tally of the current result. Nothing reads that of an open match.
#   in:  $a0 = 1 to count it, or -1 to stop counting it
count_result:
        lw    $t0, result
        sll   $t0, $t0, 2
        lw    $t1, tally($t0)
        add   $t1, $t1, $a0
        sw    $t1, tally($t0)
        jr    $ra

# pass_turn: makes it the other player's turn.
pass_turn:
        lw    $t0, turn
        xori  $t0, $t0, 3               # swaps 1 and 2
        sw    $t0, turn
        jr    $ra

# ---------------------------------------------------------------------------
# The computer
# ---------------------------------------------------------------------------

# is_computers_turn: tells whether the computer should move now.
#   out: $v0 = 1 if it should, or else 0
is_computers_turn:
        li    $v0, 0
        lw    $t0, result
        bnez  $t0, is_computers_turn_done
        lw    $t0, opponent
        beq   $t0, FRIEND, is_computers_turn_done
        lw    $t0, turn
        seq   $v0, $t0, COMPUTER
is_computers_turn_done:
        jr    $ra

# play_computer: picks a column, holds the disc above it for a moment, and plays.
play_computer:
        push ($ra)
        jal   pick_column
        sw    $v0, cursor
        jal   draw_cursor
        sleep (PAUSE_MS)
        pop ($ra)
        j     drop_at_cursor            # it returns to our caller

# pick_column: picks the computer's move, as well as its level allows.
#   out: $v0 = a column that is not full
pick_column:
        lw    $t0, opponent
        li    $a0, 4
        beq   $t0, MEDIUM, best_column  # each of these returns to our caller
        bne   $t0, EASY, deepest_column
        random (3)
        beqz  $a0, random_column        # the easy level is careless one time in three
        li    $a0, 2
        j     best_column

# random_column: picks any move.
#   out: $v0 = a column that is not full
random_column:
        random (WIDTH)
        lbu   $t0, free_cells($a0)
        bge   $t0, CELLS, random_column
        move  $v0, $a0
        jr    $ra

# deepest_column: searches one move deeper each time, for as long as there is time.
#   out: $v0 = a column that is not full
deepest_column:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        service (TIME)
        move  $s0, $a0                  # when the thinking began
        li    $s1, LEAST_DEPTH
deepest_column_next:
        move  $a0, $s1
        jal   best_column
        move  $s2, $v0
        lw    $t0, moves_made
        add   $t0, $t0, $s1
        bge   $t0, CELLS, deepest_column_done   # it has seen to the end of the match
        addi  $s1, $s1, 1
        service (TIME)
        subu  $t0, $a0, $s0
        bltu  $t0, THINK_MS, deepest_column_next
deepest_column_done:
        move  $v0, $s2
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# best_column: picks the computer's best move, as far as it looks.
#   in:  $a0 = how many moves to look ahead
#   out: $v0 = a column that is not full
best_column:
        push ($ra)
        li    $a1, COMPUTER
        li    $a3, BEYOND_ALL
        neg   $a2, $a3
        jal   search
        move  $v0, $v1
        pop ($ra)
        jr    $ra

# search: finds how much a player can gain from here, by negamax with alpha-beta pruning.
# It stops at a move that gains enough, since the opponent would never allow this position.
#   in:  $a0 = moves to look ahead, $a1 = the player to move
#        $a2 = a gain that the player is sure of elsewhere, $a3 = a gain that is enough
#   out: $v0 = the best gain, but at least $a2; $v1 = its column, if it is more than $a2
search:
        addi  $sp, $sp, -32
        sw    $ra, 0($sp)
        sw    $s0, 4($sp)
        sw    $s1, 8($sp)
        sw    $s2, 12($sp)
        sw    $s3, 16($sp)
        sw    $s4, 20($sp)
        sw    $s5, 24($sp)
        sw    $s6, 28($sp)
        move  $s0, $a0
        move  $s1, $a1
        move  $s2, $a2                  # the best gain so far
        move  $s3, $a3
        la    $s4, middle_first         # the columns still to try
        li    $s5, NONE                 # the best column so far
        lb    $s6, favourites($s0)      # the column being tried
        j     search_try
search_next:
        lb    $s6, 0($s4)
        bltz  $s6, search_tried_all
        addi  $s4, $s4, 1
        lb    $t0, favourites($s0)
        beq   $s6, $t0, search_next
search_try:
        lbu   $t0, free_cells($s6)
        bge   $t0, CELLS, search_next
        jal   try_move
        bgez  $s5, search_compare
        move  $s5, $s6                  # any move is better than none
search_compare:
        ble   $v0, $s2, search_next
        move  $s2, $v0
        move  $s5, $s6
        blt   $s2, $s3, search_next
search_tried_all:
        li    $v0, 0
        bltz  $s5, search_done          # a full board has nothing left to gain
        sb    $s5, favourites($s0)
        move  $v0, $s2
        move  $v1, $s5
search_done:
        lw    $ra, 0($sp)
        lw    $s0, 4($sp)
        lw    $s1, 8($sp)
        lw    $s2, 12($sp)
        lw    $s3, 16($sp)
        lw    $s4, 20($sp)
        lw    $s5, 24($sp)
        lw    $s6, 28($sp)
        addi  $sp, $sp, 32
        jr    $ra

# try_move: the part of search that weighs one move: what it gains, less what the
# opponent gains afterwards. It leaves the lines as they were.
#   in:  $s0 to $s3 as search keeps them, $s6 = a column that is not full
#   out: $v0 = the gain
try_move:
        addi  $sp, $sp, -16             # $ra, the cell, the stride and the gain
        sw    $ra, 0($sp)
        lbu   $a0, free_cells($s6)
        sw    $a0, 4($sp)
        addi  $t0, $a0, WIDTH
        sb    $t0, free_cells($s6)
        sll   $t0, $s1, 2
        lw    $a1, strides($t0)
        sw    $a1, 8($sp)
        jal   count_disc
        abs   $v0, $v0                  # a disc only ever helps its owner
        bgt   $v0, HALF_A_WIN, try_move_wins
        beq   $s0, 1, try_move_undo

        sw    $v0, 12($sp)
        addi  $a0, $s0, -1
        xori  $a1, $s1, 3
        sub   $a2, $v0, $s3             # our bounds, as the opponent sees them
        sub   $a3, $v0, $s2
        jal   search
        lw    $t0, 12($sp)
        sub   $v0, $t0, $v0
        j     try_move_undo
try_move_wins:
        sll   $v0, $s0, 10              # the sooner, the better
        add   $v0, $v0, WIN
try_move_undo:
        sw    $v0, 12($sp)
        lw    $a0, 4($sp)
        sb    $a0, free_cells($s6)
        lw    $a1, 8($sp)
        neg   $a1, $a1
        jal   count_disc
        lw    $v0, 12($sp)
        lw    $ra, 0($sp)
        addi  $sp, $sp, 16
        jr    $ra

# ---------------------------------------------------------------------------
# Drawing
#
# The screen is made of tiles: one for each cell, and a row above for the cursor.
# The cursor's row counts as cells 42 to 48.
# ---------------------------------------------------------------------------

# draw_scene: paints the night, the board's frame and its foot, and the empty board.
draw_scene:
        push ($ra)
        li    $a0, 0
        li    $a1, 0
        li    $a2, NIGHT
        jal   fill_to_bottom
        li    $a0, 5
        li    $a1, 24
        li    $a2, BLUE
        jal   fill_to_bottom
        li    $a0, 2
        li    $a1, 123
        li    $a2, DARK_BLUE
        jal   fill_to_bottom
        pop ($ra)
        j     draw_board                # it returns to our caller

# fill_to_bottom: fills the screen from a row down, between two equal margins.
#   in:  $a0 = the margin, $a1 = the first row, $a2 = the colour
fill_to_bottom:
        sll   $a0, $a0, 2               # in bytes
fill_to_bottom_row:
        mul   $t0, $a1, ROW_BYTES
        add   $t0, $t0, SCREEN
        addi  $t1, $t0, ROW_BYTES
        add   $t0, $t0, $a0
        sub   $t1, $t1, $a0
fill_to_bottom_unit:
        sw    $a2, 0($t0)
        addi  $t0, $t0, 4
        bne   $t0, $t1, fill_to_bottom_unit
        addi  $a1, $a1, 1
        blt   $a1, SCREEN_SIDE, fill_to_bottom_row
        jr    $ra

# draw_board: draws every cell, with a mark on the last move and on a winning line.
draw_board:
        push ($ra)
        push ($s0)
        push ($s1)
        jal   last_cell
        move  $s1, $v0
        li    $s0, 0
draw_board_next:
        move  $a0, $s0
        jal   is_in_line
        la    $a2, winning
        bnez  $v0, draw_board_cell
        la    $a2, just_played
        beq   $s0, $s1, draw_board_cell
        la    $a2, in_board
draw_board_cell:
        move  $a0, $s0
        lbu   $a1, board($s0)
        jal   draw_tile
        addi  $s0, $s0, 1
        blt   $s0, CELLS, draw_board_next
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# last_cell: finds the disc that was played last.
#   out: $v0 = its cell, or NONE on an empty board
last_cell:
        lw    $v0, moves_made
        addi  $v0, $v0, -1
        beq   $v0, NONE, last_cell_done
        lbu   $t0, history($v0)
        lbu   $v0, free_cells($t0)
        subi  $v0, $v0, WIDTH
last_cell_done:
        jr    $ra

# draw_cursor: draws the row above the board, with the next disc while the match is open.
draw_cursor:
        push ($ra)
        push ($s0)
        li    $s0, 0
draw_cursor_next:
        li    $a1, EMPTY
        lw    $t0, result
        bnez  $t0, draw_cursor_tile
        lw    $t0, cursor
        bne   $t0, $s0, draw_cursor_tile
        lw    $a1, turn
draw_cursor_tile:
        addi  $a0, $s0, CELLS
        la    $a2, above_board
        jal   draw_tile
        addi  $s0, $s0, 1
        blt   $s0, WIDTH, draw_cursor_next
        pop ($s0)
        pop ($ra)
        jr    $ra

# show_fall: shows the current player's disc in each cell that it falls through.
#   in:  $a0 = a column that is not full
show_fall:
        push ($ra)
        push ($s0)
        push ($s1)
        lbu   $s1, free_cells($a0)      # where it will land
        addi  $s0, $a0, CELLS           # where it is
        jal   draw_cursor
        move  $a0, $s0
        la    $a2, above_board
show_fall_next:
        li    $a1, EMPTY
        jal   draw_tile                 # rubs it out
        subi  $s0, $s0, WIDTH
        move  $a0, $s0
        lw    $a1, turn
        la    $a2, in_board
        jal   draw_tile
        sleep (FALL_MS)
        move  $a0, $s0
        la    $a2, in_board
        bne   $s0, $s1, show_fall_next
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# draw_tile: draws a disc or a hole. A unit's distance from the centre picks its colour.
# Distances are in half units, because the centre lies between four units.
#   in:  $a0 = the cell, $a1 = its owner, $a2 = a set of paints
draw_tile:
        sll   $t0, $a1, 4
        add   $a2, $a2, $t0             # the paint
        sll   $t0, $a0, 2
        lw    $t1, painted($t0)
        beq   $t1, $a2, draw_tile_done  # drawing is slow in MARS, so only what changes is drawn
        sw    $a2, painted($t0)

        div   $t0, $a0, WIDTH
        mul   $t0, $t0, TILE
        li    $t1, BOTTOM
        sub   $t0, $t1, $t0             # its top
        rem   $t1, $a0, WIDTH
        mul   $t1, $t1, TILE
        addi  $t1, $t1, LEFT            # its left
        mul   $t0, $t0, SCREEN_SIDE
        add   $t0, $t0, $t1
        sll   $t0, $t0, 2
        add   $t0, $t0, SCREEN          # the start of the row being drawn
        li    $t1, -15                  # how far below the centre
draw_tile_row:
        move  $t2, $t0
        li    $t3, -15                  # how far right of it
draw_tile_unit:
        mul   $t4, $t1, $t1
        mul   $t5, $t3, $t3
        add   $t4, $t4, $t5             # the distance, squared
        lw    $t5, 0($a2)
        blt   $t4, 12, draw_tile_store
        lw    $t5, 4($a2)
        blt   $t4, 110, draw_tile_store
        lw    $t5, 8($a2)
        blt   $t4, 190, draw_tile_store
        lw    $t5, 12($a2)
draw_tile_store:
        sw    $t5, 0($t2)
        addi  $t2, $t2, 4
        addi  $t3, $t3, 2
        blt   $t3, TILE, draw_tile_unit
        addi  $t0, $t0, ROW_BYTES
        addi  $t1, $t1, 2
        blt   $t1, TILE, draw_tile_row
draw_tile_done:
        jr    $ra
