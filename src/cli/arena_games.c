/* `arena games`, `arena show` and `arena export`: the games in a tournament's file. */
#include "arena/entrants.h"
#include "arena/standings.h"
#include "cli/run.h"
#include "match/replay.h"
#include "terminal/screen.h"
#include "views/export.h"
#include "words/words.h"
#include "json/build.h"

typedef struct {
    const Args *args;
    Tournament tournament;
    const char *only_name;
    unsigned only_bot;
    uint32_t visited;
} Browser;

static const char *name_of(const Browser *browser, const TournamentGame *game, unsigned mob) {
    return browser->tournament.entrants[game->bots[mob]].name.text;
}

static json_t *summary_json(const Browser *browser, const TournamentGame *game) {
    return json_pack("{si s[ss] sI si ss?}", "game", game->number, "players",
                     name_of(browser, game, 0), name_of(browser, game, 1), "deal",
                     (json_int_t)game->deal, "winner", game->winner, "forfeit", game->forfeit);
}

static bool list_game(void *context, const TournamentGame *game, Error *error) {
    Browser *browser = context;
    if (browser->only_name && game->bots[0] != browser->only_bot &&
        game->bots[1] != browser->only_bot) {
        return true;
    }
    Text text = {0};
    if (browser->args->options[OPTION_JSON]) {
        text_add(&text, browser->visited == 0 ? "[\n  " : ",\n  ");
        write_json(summary_json(browser, game), false, &text);
    } else {
        text_addf(&text, "%5u  %s (%c) beat %s%s%s" PLAIN "\n", game->number,
                  name_of(browser, game, game->winner), mob_letter(game->winner),
                  name_of(browser, game, game->winner ^ 1), game->forfeit ? RED ", which " : "",
                  game->forfeit ? game->forfeit : "");
    }
    browser->visited++;
    return print_text(&text, error);
}

bool run_arena_games(const Args *args, Error *error) {
    Browser browser = {.args = args, .only_name = args->word_count > 1 ? args->words[1] : NULL};
    Database *file = open_tournament(args->words[0], &browser.tournament, error);
    bool ok =
        file &&
        (!browser.only_name ||
         find_entrant(&browser.tournament, browser.only_name, &browser.only_bot, error)) &&
        tournament_games(file, &browser.tournament, 0, UINT32_MAX, list_game, &browser, error);
    if (ok && args->options[OPTION_JSON]) {
        puts(browser.visited == 0 ? "[]" : "\n]");
    }
    database_close(file);
    tournament_free(&browser.tournament);
    return ok;
}

/* The game as a match of one, in which a forfeit is a resignation. Release it in any case. */
static bool replay_game(const Browser *browser, const TournamentGame *game, Match *match,
                        Error *error) {
    MatchSetup setup = {.names = {name_of(browser, game, 0), name_of(browser, game, 1)},
                        .best_of = 1,
                        .rules = &browser->tournament.rules,
                        .deal = game->deal};
    return (match_start(match, &setup, error) &&
            replay_moves(match, 0, span_of(game->moves), error) &&
            replay_ending(match, 0, game->forfeit ? RESIGNED : PLAYED, (int)game->winner, error)) ||
           fail_within(error, "%.200s: the file is damaged", browser->args->words[0]);
}

static uint32_t next_time(Span *times) {
    uint64_t milliseconds = 0;
    span_to_number(span_next_word(times), UINT32_MAX, &milliseconds);
    return (uint32_t)milliseconds;
}

static json_t *details_json(const Browser *browser, const TournamentGame *game,
                            const Match *match) {
    json_t *moves = json_array();
    json_t *times = json_array();
    Span rest = span_of(game->times);
    for (unsigned ply = 0; ply < match->games[0].move_count; ply++) {
        moves = with_item(moves, json_string(move_name(match->rules, match->games[0].moves[ply])));
        times = with_item(times, json_integer(next_time(&rest)));
    }
    json_t *details =
        with_key(with_key(summary_json(browser, game), "moves", moves), "times", times);
    return with_key(details, "errors", json_pack("[ss]", game->errors[0], game->errors[1]));
}

static void write_moves_told(const Match *match, Span times, Table *table, Text *text) {
    Text story = {0};
    text_fail(text, match_table(match, 0, 0, table, NULL));
    for (unsigned ply = 0; text->status == UB_OK && ply < match->games[0].move_count; ply++) {
        Move move = match->games[0].moves[ply];
        text_clear(&story);
        play_and_tell(table, move, &story);
        text_fail(text, story.status);
        text_addf(text, DIM "%3u %5u ms" PLAIN "  %-12s ", ply / PLAYERS + 1, next_time(&times),
                  move_name(match->rules, move));
        add_wrapped(text, text_string(&story));
    }
    text_free(&story);
}

static void write_details(const Browser *browser, const TournamentGame *game, const Match *match,
                          Text *text) {
    Table table;
    text_addf(text, BOLD "Game %u, deal %u: %s (a) against %s (b)" PLAIN "\n", game->number,
              game->deal, name_of(browser, game, 0), name_of(browser, game, 1));
    write_moves_told(match, span_of(game->times), &table, text);
    Text result = {0};
    if (game->forfeit) {
        text_addf(&result, "%s wins by forfeit: %s %s", name_of(browser, game, game->winner),
                  name_of(browser, game, game->winner ^ 1), game->forfeit);
    } else if (text->status == UB_OK) {
        write_result(match, 0, &table, &result);
    }
    add_wrapped(text, text_string(&result));
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        if (game->errors[mob][0]) {
            text_addf(text, "\n" BOLD "The end of the error output of %s:" PLAIN "\n%s",
                      name_of(browser, game, mob), game->errors[mob]);
        }
    }
    text_free(&result);
    table_free(&table);
}

static bool show_game(void *context, const TournamentGame *game, Error *error) {
    Browser *browser = context;
    Match match = {0};
    Text text = {0};
    bool ok = replay_game(browser, game, &match, error);
    browser->visited++;
    if (ok && browser->args->command->run == run_arena_export) {
        ok = print_json(export_json(&match), error);
    } else if (ok && browser->args->options[OPTION_JSON]) {
        ok = print_json(details_json(browser, game, &match), error);
    } else if (ok) {
        write_details(browser, game, &match, &text);
        ok = print_text(&text, error);
    }
    match_free(&match);
    return ok;
}

bool run_arena_show(const Args *args, Error *error) {
    Browser browser = {.args = args};
    uint32_t number = 0;
    if (!word_number(args->words[1], "a game's number", 1, MAX_TOURNAMENT_GAMES, &number, error)) {
        return false;
    }
    Database *file = open_tournament(args->words[0], &browser.tournament, error);
    bool ok =
        file &&
        tournament_games(file, &browser.tournament, number, number, show_game, &browser, error) &&
        (browser.visited > 0 ||
         refuse(error, "%.200s has no game %u: 'arena games' lists them", args->words[0], number));
    database_close(file);
    tournament_free(&browser.tournament);
    return ok;
}

bool run_arena_export(const Args *args, Error *error) {
    return run_arena_show(args, error);
}
