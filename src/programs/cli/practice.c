/* The `hint`, `puzzle` and `record` commands. */
#include "views/practice.h"
#include "cli/game_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "referee/referee.h"
#include "store/puzzles.h"
#include "terminal/advice.h"
#include "terminal/hint.h"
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
    bool with_details = args->options[OPTION_DETAILS] != NULL;
    ShownHint hint = {0};
    bool ok = print_hint(computer, record,
                         with_details ? NULL : "--details adds the key moves and the evidence.",
                         &hint, error) &&
              (!with_details || print_hint_details(record, &hint, error));
    text_free(&hint.reason);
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

/* Stores the puzzle if it is solved, and loads which ones are. A puzzle can be played without a
 * database, so a failure is only reported. */
static SolvedPuzzles sync_solved(const Args *args, const Puzzle *puzzle) {
    SolvedPuzzles solved = {0};
    Error error;
    Store *store = open_store(args, puzzle->solved ? WRITING : READING, &error);
    if (!store || (puzzle->solved && !store_add_solved_puzzle(store, puzzle->seed, &error)) ||
        !store_load_solved_puzzles(store, puzzle->seed, &solved, &error)) {
        complain(&error);
    }
    store_close(store);
    return solved;
}

static bool play_and_remember(const Args *args, Puzzle *puzzle, Error *error) {
    bool was_solved = sync_solved(args, puzzle).has_seed;
    if (!play_puzzle(puzzle, was_solved, error)) {
        return false;
    }
    uint32_t count = puzzle->solved ? sync_solved(args, puzzle).count : 0;
    Text text = {0};
    if (count > 0) {
        text_addf(&text, "You have solved %u puzzle%s.\n", count, plural(count));
    }
    return print_text(&text, error);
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
        return play_and_remember(args, &puzzle, error);
    }
    JsonWriter json = object_writer(INDENTED);
    put_puzzle(&json, &puzzle);
    return print_json(&json, error);
}

static bool find_theme(const Rules *rules, const RecentGames *recent, CommonestTheme *theme,
                       Error *error) {
    Computer computer = {0};
    bool ok =
        recent->added == 0 ||
        (prepare_in_view(&computer, rules, error) &&
         succeeded(find_commonest_theme(computer.search, computer.network, recent, theme), error));
    computer_free(&computer);
    return ok;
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
    CommonestTheme theme = {0};
    ok = ok && find_theme(&rules, &track_record.recent, &theme, error);
    if (ok && args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_string(&json, "name", seat.name.text);
        put_track_record(&json, &track_record);
        put_commonest_theme(&json, &theme);
        return print_json(&json, error);
    }
    Text text = {0};
    if (ok) {
        write_track_record(seat.name.text, &track_record, &theme, &text);
    }
    return ok && print_text(&text, error);
}
