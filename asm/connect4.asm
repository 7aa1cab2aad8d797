# Connect Four for two players, in MIPS assembly for MARS.
#
# Procedures keep the usual convention: arguments in $a0-$a3, results in $v0,
# and $s0-$s7 and $sp unchanged on return. Any other register may be lost.

.eqv BOARD_WIDTH   7
.eqv BOARD_HEIGHT  6
.eqv LINE_LENGTH   4            # tokens in a row that win
.eqv COLOUR        1            # 0 for plain text; the MARS window cannot show colour

.eqv MAX_CELLS     1024         # room for the board: at least width * height
.eqv INPUT_SIZE    64

.eqv EMPTY         0            # any other cell holds its owner's number, 1 or 2
.eqv DRAW          3            # any other result is 0 or the winner's number
.eqv NONE          -1
.eqv ESCAPE        27

# MARS services
.eqv PRINT_INT     1
.eqv PRINT_STRING  4
.eqv READ_STRING   8
.eqv EXIT          10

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

board_width:    .word BOARD_WIDTH
board_height:   .word BOARD_HEIGHT
line_length:    .word LINE_LENGTH

first_player:   .word 1
turn:           .word 0         # the player to move
moves_made:     .word 0
last_column:    .word NONE
last_cell:      .word NONE
result:         .word 0         # 0 until the game is over

# A cell is the byte at row * BOARD_WIDTH + column. Row 0 is at the bottom.
board:          .space MAX_CELLS

# The four ways that a line can run, as a step in columns and a step in rows.
directions:     .word 1, 0      # -
                .word 0, 1      # |
                .word 1, 1      # /
                .word 1, -1     # \
directions_end: .word 0

# How to show a cell, by its value. MARS has no \e, so each escape is a .byte.
plain_tokens:   .word blank, star, plus
colour_tokens:  .word blank, red_star, yellow_plus
blank:          .asciiz "_"
star:           .asciiz "*"
plus:           .asciiz "+"
red_star:       .byte ESCAPE
                .ascii "[1;31m*"
                .byte ESCAPE
                .asciiz "[0m"
yellow_plus:    .byte ESCAPE
                .ascii "[1;33m+"
                .byte ESCAPE
                .asciiz "[0m"
highlight:      .byte ESCAPE
                .asciiz "[7m"   # swaps ink and paper, until a token's own reset

input:          .space INPUT_SIZE

# ---------------------------------------------------------------------------
# The game
# ---------------------------------------------------------------------------
        .text
        .globl main

# main: plays one game, then exits.
main:
        jal   check_size
        jal   print_welcome
        jal   print_board
        lw    $t0, first_player
        sw    $t0, turn
main_turn:
        jal   ask_column
        move  $a0, $v0
        jal   play_move
        jal   print_board
        lw    $t0, result
        beqz  $t0, main_turn

        jal   print_result
        service (EXIT)

# check_size: exits with a message if the board does not fit in its array.
check_size:
        lw    $t0, board_width
        mul   $t0, $t0, BOARD_HEIGHT
        bgt   $t0, MAX_CELLS, check_size_failed
        jr    $ra
check_size_failed:
        print ("The board is too big. Raise MAX_CELLS.\n")
        service (EXIT)

# play_move: drops the current player's token, and ends the game or passes the turn.
#   in:  $a0 = a column that is not full
play_move:
        push ($ra)
        push ($s0)
        move  $s0, $a0
        sw    $s0, last_column
        jal   free_row

        mul   $t0, $v0, BOARD_WIDTH
        add   $t0, $t0, $s0
        sw    $t0, last_cell
        lw    $t1, turn
        sb    $t1, board($t0)
        lw    $t0, moves_made
        addi  $t0, $t0, 1               # one more move
        sw    $t0, moves_made

        move  $a0, $s0
        move  $a1, $v0
        jal   judge
        sw    $v0, result
        bnez  $v0, play_move_done

        lw    $t0, turn
        xori  $t0, $t0, 3               # swaps 1 and 2
        sw    $t0, turn
play_move_done:
        pop ($s0)
        pop ($ra)
        jr    $ra

# ---------------------------------------------------------------------------
# The rules
# ---------------------------------------------------------------------------

# free_row: finds where a token would land.
#   in:  $a0 = a column on the board
#   out: $v0 = its lowest empty row, or NONE if it is full
free_row:
        li    $v0, 0
free_row_next:
        lbu   $t0, board($a0)
        beq   $t0, EMPTY, free_row_done
        addi  $a0, $a0, BOARD_WIDTH
        addi  $v0, $v0, 1
        blt   $v0, BOARD_HEIGHT, free_row_next
        li    $v0, NONE
free_row_done:
        jr    $ra

# judge: decides whether the current player's new token ends the game.
# A line is looked for first, because the token that fills the board can win.
#   in:  $a0 = its column, $a1 = its row
#   out: $v0 = the winner, DRAW, or 0 if play goes on
judge:
        push ($ra)
        jal   makes_line
        pop ($ra)
        beqz  $v0, judge_no_line
        lw    $v0, turn
        jr    $ra
judge_no_line:
        lw    $t0, board_width
        mul   $t0, $t0, BOARD_HEIGHT
        lw    $t1, moves_made
        bne   $t1, $t0, judge_done
        li    $v0, DRAW
judge_done:
        jr    $ra

# makes_line: checks all four directions through the current player's token.
#   in:  $a0 = its column, $a1 = its row
#   out: $v0 = 1 if it is part of a winning line, or else 0
makes_line:
        push ($ra)
        push ($s0)
        push ($s1)
        push ($s2)
        move  $s0, $a0
        move  $s1, $a1
        la    $s2, directions
makes_line_next:
        move  $a0, $s0
        move  $a1, $s1
        lw    $a2, 0($s2)
        lw    $a3, 4($s2)
        jal   measure_run
        lw    $t0, line_length
        sge   $v0, $v0, $t0
        bnez  $v0, makes_line_done
        addi  $s2, $s2, 8
        la    $t0, directions_end
        bne   $s2, $t0, makes_line_next
makes_line_done:
        pop ($s2)
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# measure_run: counts the current player's unbroken tokens through a cell.
# It walks forwards from the cell, turns round, and walks backwards from it.
#   in:  $a0 = column, $a1 = row, $a2 = column step, $a3 = row step
#   out: $v0 = the length of the run, with the cell itself
measure_run:
        li    $v0, 1
        li    $t4, 2                    # walks left
        lw    $t5, turn
measure_run_walk:
        move  $t0, $a0
        move  $t1, $a1
measure_run_step:
        add   $t0, $t0, $a2
        add   $t1, $t1, $a3
        bgeu  $t0, BOARD_WIDTH, measure_run_turn    # unsigned, so -1 is off the board too
        bgeu  $t1, BOARD_HEIGHT, measure_run_turn
        mul   $t2, $t1, BOARD_WIDTH
        add   $t2, $t2, $t0
        lbu   $t3, board($t2)
        bne   $t3, $t5, measure_run_turn
        addi  $v0, $v0, 1
        j     measure_run_step
measure_run_turn:
        neg   $a2, $a2
        neg   $a3, $a3
        addi  $t4, $t4, -1
        bnez  $t4, measure_run_walk
        jr    $ra

# ---------------------------------------------------------------------------
# Input
# ---------------------------------------------------------------------------

# ask_column: asks the current player until they name a column with room in it.
#   out: $v0 = the column
ask_column:
        push ($ra)
        push ($s0)
        print ("Player ")
        lw    $t0, turn
        print_int ($t0)
        print (", it's your turn.\n")
ask_column_again:
        print ("Select a column to play. Must be between 0 and ")
        lw    $t0, board_width
        addi  $t0, $t0, -1
        print_int ($t0)
        print ("\n")

        jal   read_number
        move  $s0, $v0
        bgeu  $s0, BOARD_WIDTH, ask_column_invalid  # unsigned, so this refuses NONE too
        move  $a0, $s0
        jal   free_row
        bne   $v0, NONE, ask_column_done
        print ("That column is full.\n")
ask_column_invalid:
        print ("That play is invalid. Try again\n")
        j     ask_column_again
ask_column_done:
        move  $v0, $s0
        pop ($s0)
        pop ($ra)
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

# ---------------------------------------------------------------------------
# Output
# ---------------------------------------------------------------------------

# print_welcome: greets the players and explains the game.
print_welcome:
        push ($ra)
        print ("Welcome to Connect 4, the MIPS version!\n")
        print ("Two players take turns to drop a token into a column:\n")
        li    $a0, 1
        jal   print_token
        print (" for player 1, ")
        li    $a0, 2
        jal   print_token
        print (" for player 2.\nThe first to line up ")
        lw    $t0, line_length
        print_int ($t0)
        print (" tokens across, down or diagonally takes the game.\n")
        print ("To move, type the number of a column and press Enter. Good luck!\n")
        pop ($ra)
        jr    $ra

# print_result: says how the game ended.
print_result:
        lw    $t0, result
        beq   $t0, DRAW, print_result_draw
        print ("Congratulations player ")
        print_int ($t0)
        print (". You won!\n")
        j     print_result_thanks
print_result_draw:
        print ("The board is full. The game is a draw.\n")
print_result_thanks:
        print ("Thanks for playing!\n")
        jr    $ra

# print_board: prints the column numbers, then the rows from the top down.
print_board:
        push ($ra)
        push ($s0)
        jal   print_labels
        li    $s0, BOARD_HEIGHT
print_board_next:
        addi  $s0, $s0, -1
        move  $a0, $s0
        jal   print_row
        bnez  $s0, print_board_next
        pop ($s0)
        pop ($ra)
        jr    $ra

# print_labels: prints each column's number above its tokens.
print_labels:
        print ("\n")
        li    $t0, 0
        lw    $t1, board_width
print_labels_next:
        print (" ")
        ble   $t1, 10, print_labels_number
        bge   $t0, 10, print_labels_number
        print (" ")                     # a wide board has two places for each number
print_labels_number:
        print_int ($t0)
        addi  $t0, $t0, 1
        bne   $t0, $t1, print_labels_next
        print ("\n")
        jr    $ra

# print_row: prints one row of cells between bars.
#   in:  $a0 = the row
print_row:
        push ($ra)
        push ($s0)
        push ($s1)
        mul   $s0, $a0, BOARD_WIDTH     # the cell to print
        addi  $s1, $s0, BOARD_WIDTH     # the first cell of the row above
print_row_next:
        print ("|")
        li    $t0, BOARD_WIDTH
        ble   $t0, 10, print_row_token
        print ("_")                     # as wide as the numbers above
print_row_token:
        move  $a0, $s0
        jal   print_cell
        addi  $s0, $s0, 1
        bne   $s0, $s1, print_row_next
        print ("|\n")
        pop ($s1)
        pop ($s0)
        pop ($ra)
        jr    $ra

# print_cell: prints one cell, with a highlight if it should stand out.
#   in:  $a0 = the cell
print_cell:
        push ($ra)
        push ($a0)
        li    $t0, COLOUR
        beqz  $t0, print_cell_token
        jal   stands_out
        beqz  $v0, print_cell_token
        la    $a0, highlight
        service (PRINT_STRING)
print_cell_token:
        pop ($t0)
        pop ($ra)
        lbu   $a0, board($t0)
        j     print_token               # it returns to our caller

# stands_out: tells whether a cell holds the last move, or a part of the winning line.
#   in:  $a0 = the cell
#   out: $v0 = 1 if it does, or else 0
stands_out:
        lw    $t0, last_cell
        seq   $v0, $a0, $t0
        lbu   $t0, board($a0)
        beq   $t0, EMPTY, stands_out_done
        lw    $t1, result
        bne   $t0, $t1, stands_out_done # it is not a winner's token
        div   $a1, $a0, BOARD_WIDTH
        rem   $a0, $a0, BOARD_WIDTH
        j     makes_line                # the winner still has the turn; it returns to our caller
stands_out_done:
        jr    $ra

# print_token: prints what a cell holds.
#   in:  $a0 = EMPTY, 1 or 2
print_token:
        sll   $t0, $a0, 2
        lw    $a0, plain_tokens($t0)
        li    $t1, COLOUR
        beqz  $t1, print_token_now
        lw    $a0, colour_tokens($t0)
print_token_now:
        service (PRINT_STRING)
        jr    $ra
