/* The `review` command. */
#include "terminal/review.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "system/tree.h"

static bool review(const Args *args, Store *store, StoredMatch *stored, Error *error) {
    const Match *match = &stored->match;
    uint32_t id = stored->id;
    uint32_t game = match_finished_games(match) > 0 ? (uint32_t)match_finished_games(match) : 1;
    if (!option_number(args, OPTION_GAME, 1, MAX_BEST_OF, &game, error) ||
        (args->word_count > 1 &&
         !word_number(args->words[1], "a game's number", 1, MAX_BEST_OF, &game, error))) {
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
                         args->options[OPTION_STUDY] ? &prompt : NULL,
                         args->options[OPTION_DETAILS] != NULL};
    if (reviewer.prompt) {
        prompt_open(&prompt);
    }
    bool ok = print_review(&reviewer, stored, game - 1, error);
    prompt_close(&prompt);
    computer_free(&computer);
    return ok;
}

/* A number is a match's id, even if a file has that name. */
static bool names_tournament(const char *word) {
    return !span_to_number(span_trim(span_of(word)), UINT32_MAX, &(uint64_t){0}) &&
           is_ordinary_file(word);
}

bool run_review(const Args *args, Error *error) {
    if (args->word_count > 1 && args->options[OPTION_GAME]) {
        return fail(error, ERROR_USAGE, "give either GAME or --game, not both");
    }
    if (names_tournament(args->words[0])) {
        return args->word_count > 1 || args->options[OPTION_GAME]
                   ? run_arena_review(args, error)
                   : fail(error, ERROR_USAGE,
                          "name a game of the tournament: 'arena games' lists them");
    }
    return options_exclusive(args, OPTION_STUDY, OPTION_JSON, error) &&
           with_match(args, READING, review, error);
}
