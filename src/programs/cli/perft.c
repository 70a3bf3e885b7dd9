/* The `perft` command. */
#include "game/perft.h"
#include "cli/game_input.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "game/play.h"
#include "terminal/screen.h"

#include <inttypes.h>
#include <stdio.h>

/* Far deeper than can be counted in a day, and the count still fits in 63 bits. */
enum { MAX_PERFT_DEPTH = 12 };

static uint64_t count_after(const Record *record, Move move, unsigned depth) {
    Position next = record->start;
    play_move(record->rules, &next, move);
    return perft(record->rules, &next, depth - 1);
}

static MoveSet first_moves(const Record *record, unsigned depth) {
    return depth > 0 ? legal_moves(record->rules, &record->start) : 0;
}

static bool print_counts_json(const Record *record, unsigned depth, Error *error) {
    uint64_t total = depth == 0;
    JsonWriter json = object_writer(INDENTED);
    put_number(&json, "depth", depth);
    put_object(&json, "moves");
    for (MoveSet moves = first_moves(record, depth); moves;) {
        Move move = moves_take(&moves);
        uint64_t count = count_after(record, move, depth);
        total += count;
        put_number(&json, move_name(record->rules, move), (int64_t)count);
    }
    put_end(&json);
    put_number(&json, "total", (int64_t)total);
    return print_json(&json, error);
}

static bool print_counts(const Record *record, unsigned depth, Error *error) {
    uint64_t total = depth == 0;
    for (MoveSet moves = first_moves(record, depth); moves;) {
        Move move = moves_take(&moves);
        uint64_t count = count_after(record, move, depth);
        total += count;
        printf("%s %" PRIu64 "\n", move_name(record->rules, move), count);
        if (!flush_output(error)) {
            return false;
        }
    }
    printf("%" PRIu64 "\n", total);
    return true;
}

bool run_perft(const Args *args, Error *error) {
    Rules rules;
    Record record;
    uint32_t depth = 0;
    return word_number(args->words[0], "the depth", 0, MAX_PERFT_DEPTH, &depth, error) &&
           read_rules(args, &rules, error) && read_start(args, &rules, &record, error) &&
           (args->options[OPTION_JSON] ? print_counts_json : print_counts)(&record, depth, error);
}
