/* The `review` command. */
#include "terminal/review.h"
#include "cli/inputs.h"
#include "cli/run.h"

static bool review(const Args *args, Store *store, StoredMatch *stored, Error *error) {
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
    Prompt prompt = {0};
    Reviewer reviewer = {store, &computer, args->options[OPTION_JSON] != NULL,
                         args->options[OPTION_STUDY] ? &prompt : NULL};
    if (reviewer.prompt) {
        prompt_open(&prompt);
    }
    bool ok = print_review(&reviewer, stored, game - 1, error);
    prompt_close(&prompt);
    computer_free(&computer);
    return ok;
}

bool run_review(const Args *args, Error *error) {
    return options_exclusive(args, OPTION_STUDY, OPTION_JSON, error) &&
           with_match(args, READING, review, error);
}
