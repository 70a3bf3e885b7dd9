/* The `review` command. */
#include "terminal/review.h"
#include "cli/inputs.h"
#include "cli/run.h"

static bool review(const Args *args, Store *store, StoredMatch *stored, Error *error) {
    (void)store;
    const Match *match = &stored->match;
    uint32_t id = stored->id;
    uint32_t game = match_finished_games(match) > 0 ? (uint32_t)match_finished_games(match) : 1;
    if (!option_number(args, OPTION_GAME, 1, MAX_BEST_OF, &game, error)) {
        return false;
    }
    if (match_is_scoreboard(match)) {
        return refuse(error, "match %u is a scoreboard, so it has no moves to review", id);
    }
    if (game > match->game_count) {
        return refuse(error, "match %u has no game %u: its last is game %zu", id, game,
                      match->game_count);
    }
    Computer computer = {0};
    bool ok = print_review(&computer, stored, game - 1, args->options[OPTION_JSON] != NULL, error);
    computer_free(&computer);
    return ok;
}

bool run_review(const Args *args, Error *error) {
    return with_match(args, READING, review, error);
}
