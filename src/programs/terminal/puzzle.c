#include "terminal/puzzle.h"

#include "coach/scenes.h"
#include "coach/solving.h"
#include "terminal/layout.h"
#include "terminal/narrate.h"
#include "terminal/prompt.h"
#include "terminal/screen.h"
#include "terminal/show.h"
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
        text_addf(&text, "Hint: %s.", move_in_words(table, move).words);
    }
    return print_paragraph("", &text, error);
}

static bool give_help(Error *error) {
    Text text = {0};
    add_wrapped(&text,
                "Type a move's number or name. 'hint' gives the next move away, 'board' shows the "
                "puzzle again, and 'quit' leaves it.");
    return print_text(&text, error);
}

/* The board after the rival's answer, which is the second move of the line if there is one. */
static bool write_answer(void *context, const Scene *scene) {
    Text *text = context;
    bool is_answer = scene->move_count == 2 || scene->line->shown_count == 1;
    if (is_answer) {
        write_board(scene->table, "After your try", BOARD_PLAIN, text);
    }
    return !is_answer;
}

static bool judge(Puzzle *puzzle, Table *table, Move move, Error *error) {
    Text verdict = {0};
    Explanation explanation;
    bool is_right = puzzle_try(puzzle, move, &explanation, &verdict);
    Text text = {.status = verdict.status};
    text_clear(&verdict);
    text_add(&verdict, explanation.headline.text);
    if (!is_right) {
        const Record *record = &puzzle->record;
        text_fail(&text,
                  visit_scenes(record, record->move_count, &explanation, write_answer, &text));
        write_captions(record, record->move_count, &explanation, "", &text);
        text_add(&verdict, " Your try is taken back; 'board' shows the puzzle again.");
    }
    add_paragraph(&text, is_right ? GREEN : RED, &verdict);
    if (is_right && !show_state(puzzle, table, error)) {
        text_free(&text);
        return false;
    }
    return print_text(&text, error);
}

static bool answer(Puzzle *puzzle, Table *table, Span line, Error *error) {
    if (span_is(line, "hint")) {
        return give_away(puzzle, table, error);
    }
    if (span_is(line, "board") || span_is(line, "show")) {
        return show_state(puzzle, table, error);
    }
    if (span_is(line, "help") || span_is(line, "?")) {
        return give_help(error);
    }
    Move move = MOVE_NONE;
    Error refusal;
    if (!menu_move_read(table, line, &move, &refusal)) {
        complain(&refusal);
        return true;
    }
    return judge(puzzle, table, move, error);
}

bool play_puzzle(Puzzle *puzzle, bool was_solved_before, Error *error) {
    Prompt prompt = {0};
    Table table = {0};
    prompt_open(&prompt);
    Text note = {0};
    text_add(&note, was_solved_before ? "You have solved this puzzle before." : "");
    bool ok = show_state(puzzle, &table, error);
    ok = print_paragraph(DIM, &note, error) && ok;
    for (Span line; ok && !puzzle->solved &&
                    prompt_read(&prompt, "Your move, hint or quit> ", &line) &&
                    !span_is(line, "quit");) {
        ok = line.length == 0 || (answer(puzzle, &table, line, error) && flush_output(error));
    }
    table_free(&table);
    prompt_close(&prompt);
    return ok;
}
