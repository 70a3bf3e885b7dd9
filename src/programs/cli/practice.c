/* The `hint`, `puzzle` and `record` commands. */
#include "views/practice.h"
#include "cli/game_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "referee/referee.h"
#include "terminal/advice.h"
#include "terminal/puzzle.h"
#include "terminal/screen.h"
#include "views/review.h"

static bool give_hint(const Args *args, Computer *computer, const Record *record, Error *error) {
    if (args->options[OPTION_JSON]) {
        Coach coach = coach_for_hints(computer);
        JsonWriter json = object_writer(INDENTED);
        put_hint(&json, &coach, record);
        return print_json(&json, error);
    }
    Table table;
    bool ok = succeeded(record_table(record, record->move_count, &table), error) &&
              print_hint(computer, &table, error);
    table_free(&table);
    return ok;
}

bool run_hint(const Args *args, Error *error) {
    Rules rules;
    Record record;
    Computer computer = {0};
    bool ok = read_rules(args, &rules, error) && read_game(args, &rules, &record, error) &&
              (record.ending == UNFINISHED ||
               refuse(error, "the game is over, so there is no move to suggest")) &&
              prepare_in_view(&computer, &rules, error) &&
              give_hint(args, &computer, &record, error);
    computer_free(&computer);
    return ok;
}

bool run_puzzle(const Args *args, Error *error) {
    Rules rules;
    rules_standard(&rules);
    Puzzle puzzle;
    uint32_t seed = 0;
    if (!read_chosen_number(args, OPTION_SEED, &seed, error) ||
        !puzzle_make(&rules, seed, &puzzle, error)) {
        return false;
    }
    if (!args->options[OPTION_JSON]) {
        return play_puzzle(&puzzle, error);
    }
    JsonWriter json = object_writer(INDENTED);
    put_puzzle(&json, &puzzle);
    return print_json(&json, error);
}

bool run_record(const Args *args, Error *error) {
    Seat seat = user_seat();
    Rules rules;
    TrackRecord track_record;
    bool ok = read_rules(args, &rules, error) &&
              (args->word_count == 0 ||
               name_tidy(args->words[0], MAX_NAME_CHARACTERS, &seat.name, error));
    Store *store = ok ? open_store(args, READING, error) : NULL;
    ok = store &&
         referee_load_track_record(store, seat.name.text, &rules, UINT32_MAX, &track_record, error);
    store_close(store);
    if (ok && args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_string(&json, "name", seat.name.text);
        put_track_record(&json, &track_record);
        return print_json(&json, error);
    }
    Text text = {0};
    if (ok) {
        write_track_record(seat.name.text, &track_record, &text);
    }
    return ok && print_text(&text, error);
}
