#include "terminal/puzzle.h"

#include "coach/solving.h"
#include "terminal/layout.h"
#include "terminal/narrate.h"
#include "terminal/prompt.h"
#include "terminal/screen.h"
#include "words/board.h"
#include "words/offer.h"

#include <stdio.h>

/* The board, and below it the latest two moves and what is left to do. */
static void write_puzzle_state(const Puzzle *puzzle, const Table *table, Text *text) {
    const Record *record = &puzzle->record;
    char note[32];
    snprintf(note, sizeof note, "Puzzle %u", puzzle->seed);
    Text below = {0};
    Text task = {0};
    write_latest_stories(record, &below);
    if (puzzle->solved) {
        write_board(table, note, BOARD_PLAIN, text);
        if (record->ending != UNFINISHED) {
            write_result(record, &task);
        }
    } else {
        write_task(puzzle, &task);
    }
    add_paragraph(&below, BOLD, &task);
    if (!puzzle->solved) {
        write_turn(table, note, screen_height() - count_lines(&below) - 2, text);
    }
    text_fail(text, below.status);
    text_add(text, text_string(&below));
    text_free(&below);
}

static bool show_state(const Puzzle *puzzle, Table *table, Error *error) {
    table_free(table);
    Text text = {.status = record_table(&puzzle->record, puzzle->record.move_count, table)};
    if (text.status == UB_OK) {
        write_puzzle_state(puzzle, table, &text);
    }
    return print_text(&text, error);
}

static bool give_away(const Puzzle *puzzle, const Table *table, Error *error) {
    Move move = puzzle_next_move(puzzle);
    Text text = {.status = move == MOVE_NONE ? UB_NO_MEMORY : UB_OK};
    if (move != MOVE_NONE) {
        text_addf(&text, "Try %s: %s.", move_name(table->rules, move), LABEL(table, move));
    }
    return print_paragraph("", &text, error);
}

static bool answer(Puzzle *puzzle, Table *table, Span line, Error *error) {
    if (span_is(line, "hint")) {
        return give_away(puzzle, table, error);
    }
    Move move = MOVE_NONE;
    Error refusal;
    if (!menu_move_read(table, line, &move, &refusal)) {
        complain(&refusal);
        return true;
    }
    Text verdict = {0};
    bool is_right = puzzle_try(puzzle, move, &verdict);
    if (is_right && !show_state(puzzle, table, error)) {
        text_free(&verdict);
        return false;
    }
    return print_paragraph(is_right ? GREEN : RED, &verdict, error);
}

bool play_puzzle(Puzzle *puzzle, Error *error) {
    Prompt prompt = {0};
    Table table = {0};
    prompt_open(&prompt);
    bool ok = show_state(puzzle, &table, error);
    for (Span line; ok && !puzzle->solved &&
                    prompt_read(&prompt, "Your move, hint or quit> ", &line) &&
                    !span_is(line, "quit");) {
        ok = line.length == 0 || (answer(puzzle, &table, line, error) && flush_output(error));
    }
    table_free(&table);
    prompt_close(&prompt);
    return ok;
}
