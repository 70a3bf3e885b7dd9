/* The `position` command. */
#include "cli/game_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "game/legal.h"
#include "game/notation.h"
#include "terminal/menu.h"
#include "terminal/screen.h"
#include "views/board.h"
#include "views/notation.h"
#include "words/board.h"
#include "words/story.h"

static void write_board_and_moves(const Table *table, Text *text) {
    const Position *position = &table->position;
    write_board(table, "", BOARD_AIRY | BOARD_WARNS, text);
    text_add(text, "\n");
    if (position_is_over(position)) {
        Text ending = {0};
        write_ending(table, &ending);
        add_paragraph(text, "", &ending);
    } else {
        text_addf(text, "Moves for %c:\n", mob_letter(position_mover(position)));
        write_move_list(table, text);
    }
    text_add(text, "\n");
    write_position(table->rules, position, text);
    text_add(text, "\n");
}

static bool print_board(const Record *record, Error *error) {
    Table table;
    Text story = {.status =
                      record_table(record, record->move_count - (record->move_count > 0), &table)};
    if (story.status == UB_OK && record->move_count > 0) {
        play_and_tell(&table, record->moves[record->move_count - 1], &story);
    }
    Text text = {.status = story.status};
    if (text.status == UB_OK) {
        add_wrapped(&text, text_string(&story));
        write_board_and_moves(&table, &text);
    }
    text_free(&story);
    table_free(&table);
    return print_text(&text, error);
}

static bool print_board_json(const Record *record, Error *error) {
    Position position = record_position(record, record->move_count);
    JsonWriter json = object_writer(INDENTED);
    put_move_set(&json, "legal", record->rules, legal_moves(record->rules, &position));
    put_board(&json, record, record->move_count);
    return print_json(&json, error);
}

bool run_position(const Args *args, Error *error) {
    Rules rules;
    Record record;
    return read_rules(args, &rules, error) && read_game(args, &rules, &record, error) &&
           (args->options[OPTION_JSON] ? print_board_json : print_board)(&record, error);
}
