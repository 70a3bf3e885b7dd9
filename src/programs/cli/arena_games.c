/* `arena games`, `arena show`, `arena review` and `arena export`: the games in a tournament's file.
 */
#include "bots/error_output.h"
#include "cli/run.h"
#include "html/game_page.h"
#include "html/replays.h"
#include "report/results.h"
#include "terminal/review.h"
#include "terminal/screen.h"
#include "views/match.h"
#include "words/story.h"
#include "json/writer.h"

#include <stdio.h>

typedef struct Browser Browser;
typedef bool GamePrinter(const Browser *browser, const PlayedGame *game, const Record *record,
                         Error *error);

struct Browser {
    const Args *args;
    Tournament tournament;
    uint32_t visited;
    uint32_t skipped; /* Games that no longer count. */
    GamePrinter *print;
};

static unsigned number_of_version(const Browser *browser, const PlayedGame *game, unsigned mob) {
    return version_number(&browser->tournament, &browser->tournament.versions[game->versions[mob]]);
}

/* An active version goes by the entrant's name alone. */
static void write_player(const Browser *browser, const PlayedGame *game, unsigned mob, Text *text) {
    text_add(text, game->names[mob]);
    if (!is_active(&browser->tournament, game->versions[mob])) {
        text_addf(text, " [version %u]", number_of_version(browser, game, mob));
    }
}

static void put_summary(JsonWriter *json, const Browser *browser, const PlayedGame *game) {
    unsigned versions[PLAYERS] = {number_of_version(browser, game, 0),
                                  number_of_version(browser, game, 1)};
    put_game_summary(json, game, versions, game_counts(&browser->tournament, game));
}

static bool list_game(void *context, const PlayedGame *game, Error *error) {
    Browser *browser = context;
    if (!browser->args->options[OPTION_ALL] && !game_counts(&browser->tournament, game)) {
        browser->skipped++;
        return true;
    }
    Text text = {0};
    if (browser->args->options[OPTION_JSON]) {
        text_add(&text, browser->visited == 0 ? "[\n  " : ",\n  ");
        JsonWriter json = object_writer(COMPACT);
        put_summary(&json, browser, game);
        writer_finish_into(&json, &text);
    } else {
        text_addf(&text, "%5u  ", game->number);
        write_player(browser, game, game->winner, &text);
        text_addf(&text, " (%c) beat ", mob_letter(game->winner));
        write_player(browser, game, game->winner ^ 1, &text);
        text_addf(&text, "%s%s" PLAIN "\n", game->forfeit ? RED ", which " : "",
                  game->forfeit ? game->forfeit : "");
    }
    browser->visited++;
    return print_text(&text, error);
}

static bool find_entrant(const Tournament *tournament, const char *typed, const Entrant **found,
                         Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        if (names_match(tournament->entrants[i].name.text, name.text)) {
            *found = &tournament->entrants[i];
            return true;
        }
    }
    return refuse(error, "no bot is named '%s': 'arena report' lists them", name.text);
}

static void end_list(const Browser *browser) {
    if (browser->args->options[OPTION_JSON]) {
        puts(browser->visited == 0 ? "[]" : "\n]");
    } else if (browser->skipped > 0) {
        printf("--all also lists %u game%s of versions that no longer count.\n", browser->skipped,
               plural(browser->skipped));
    }
}

bool run_arena_games(const Args *args, Error *error) {
    Browser browser = {.args = args};
    const char *name = args->word_count > 1 ? args->words[1] : NULL;
    GameQuery query = {.with_inactive = true};
    Database *file = open_tournament(args->words[0], &browser.tournament, error);
    bool ok = file && (!name || find_entrant(&browser.tournament, name, &query.entrant, error)) &&
              tournament_games(file, &browser.tournament, query, list_game, &browser, error);
    if (ok) {
        end_list(&browser);
    }
    database_close(file);
    tournament_free(&browser.tournament);
    return ok;
}

static bool print_details_json(const Browser *browser, const PlayedGame *game, const Record *record,
                               Error *error) {
    JsonWriter json = object_writer(INDENTED);
    put_summary(&json, browser, game);
    put_game_details(&json, game, record);
    return print_json(&json, error);
}

static void write_move_output(Span *log, unsigned index, Text *text) {
    Text output = {0};
    take_move_output(log, index, &output);
    for (Span rest = span_of(text_string(&output)); rest.length > 0;) {
        Span line = span_next_line(&rest);
        text_addf(text, "              " CYAN "| %.*s" PLAIN "\n", (int)line.length, line.start);
    }
    text_free(&output);
}

static void write_moves_told(const Record *record, const PlayedGame *game, Text *text) {
    Span times = span_of(game->times);
    Span log = span_of(game->output);
    Table table;
    Text story = {.status = record_table(record, 0, &table)};
    for (unsigned i = 0; story.status == UB_OK && i < record->move_count; i++) {
        text_addf(text, DIM "%3u %5u ms" PLAIN "  %-12s ", position_week(&table.position),
                  take_move_time(&times), move_name(record->rules, record->moves[i]));
        text_clear(&story);
        play_and_tell(&table, record->moves[i], &story);
        add_wrapped(text, text_string(&story));
        write_move_output(&log, i, text);
    }
    text_fail(text, story.status);
    text_free(&story);
    table_free(&table);
}

static bool print_details(const Browser *browser, const PlayedGame *game, const Record *record,
                          Error *error) {
    Text text = {0};
    Text result = {0};
    text_addf(&text, BOLD "Game %u, deal %u: ", game->number, game->deal);
    write_player(browser, game, 0, &text);
    text_add(&text, " (a) against ");
    write_player(browser, game, 1, &text);
    text_add(&text, " (b)" PLAIN "\n");
    write_moves_told(record, game, &text);
    write_result(record, &result);
    add_wrapped(&text, text_string(&result));
    text_free(&result);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        if (game->errors[mob][0]) {
            text_addf(&text, "\n" BOLD "The end of the error output of %s:" PLAIN "\n%s",
                      game->names[mob], game->errors[mob]);
        }
    }
    return print_text(&text, error);
}

static bool print_replay(const Browser *browser, const PlayedGame *game, const Record *record,
                         Error *error) {
    (void)browser;
    Computer computer = {0};
    Text html = {0};
    bool ok = game_page_check(error) && computer_prepare(&computer, record->rules, error);
    if (ok) {
        write_replay_page(game, computer.network, &html);
    }
    computer_free(&computer);
    return ok && print_text(&html, error);
}

static bool print_export(const Browser *browser, const PlayedGame *game, const Record *record,
                         Error *error) {
    (void)browser, (void)game;
    Match match = {0};
    bool ok = match_of_record(record, &match, error);
    if (ok) {
        JsonWriter json = object_writer(INDENTED);
        put_export(&json, &match);
        ok = print_json(&json, error);
    }
    match_free(&match);
    return ok;
}

static bool print_game_review(const Browser *browser, const PlayedGame *game, const Record *record,
                              Error *error) {
    const Args *args = browser->args;
    Computer computer = {0};
    Prompt prompt = {0};
    Reviewer reviewer = {NULL, &computer, args->options[OPTION_JSON] != NULL,
                         args->options[OPTION_STUDY] ? &prompt : NULL,
                         args->options[OPTION_DETAILS] != NULL};
    if (reviewer.prompt) {
        prompt_open(&prompt);
    }
    bool ok =
        print_record_review(&reviewer, record, 0, game->number - 1, (Level[PLAYERS]){0}, error);
    prompt_close(&prompt);
    computer_free(&computer);
    return ok;
}

static bool print_game(void *context, const PlayedGame *game, Error *error) {
    Browser *browser = context;
    Record record;
    browser->visited++;
    if (!played_game_record(&browser->tournament.rules, game, &record, error)) {
        return fail_within(error, "%.200s: the file is damaged", browser->args->words[0]);
    }
    return browser->print(browser, game, &record, error);
}

static bool print_numbered_game(const Args *args, GamePrinter *print, Error *error) {
    Browser browser = {.args = args, .print = print};
    uint32_t number = 0;
    if (!word_number(args->word_count > 1 ? args->words[1] : args->options[OPTION_GAME],
                     "a game's number", 1, MAX_TOURNAMENT_GAMES, &number, error)) {
        return false;
    }
    GameQuery query = {.first = number, .last = number, .with_inactive = true};
    Database *file = open_tournament(args->words[0], &browser.tournament, error);
    bool ok =
        file && tournament_games(file, &browser.tournament, query, print_game, &browser, error) &&
        (browser.visited > 0 ||
         refuse(error, "%.200s has no game %u: 'arena games' lists them", args->words[0], number));
    database_close(file);
    tournament_free(&browser.tournament);
    return ok;
}

bool run_arena_export(const Args *args, Error *error) {
    return print_numbered_game(args, print_export, error);
}

bool run_arena_review(const Args *args, Error *error) {
    return options_exclusive(args, OPTION_STUDY, OPTION_JSON, error) &&
           print_numbered_game(args, print_game_review, error);
}

bool run_arena_show(const Args *args, Error *error) {
    GamePrinter *print = args->options[OPTION_JSON]   ? print_details_json
                         : args->options[OPTION_HTML] ? print_replay
                                                      : print_details;
    return options_exclusive(args, OPTION_HTML, OPTION_JSON, error) &&
           print_numbered_game(args, print, error);
}
