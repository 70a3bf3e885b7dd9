/* The `match` commands. */
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/screen.h"
#include "referee/referee.h"
#include "json/build.h"
#include "json/export.h"
#include "json/fields.h"
#include "json/views.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool register_and_announce(const Args *args, Match *match, Error *error) {
    Store *store = open_store(args, error);
    bool ok = store && referee_register(store, match, error);
    store_close(store);
    if (ok && args->options[OPTION_JSON]) {
        return print_json(match_json(match), error);
    }
    if (ok) {
        printf("%u\n", match->score->id);
    }
    return ok;
}

bool run_match_new(const Args *args, Error *error) {
    const char *typed[PLAYERS] = {args->words[0], args->words[1]};
    Name names[PLAYERS];
    MatchSetup setup = {
        .names = {names[0].text, names[1].text}, .best_of = 3, .origin = ORIGIN_SCOREBOARD};
    Match match = {0};
    bool ok = option_number(args, OPTION_BEST_OF, 1, MAX_BEST_OF, &setup.best_of, error) &&
              name_clean_pair(typed, names, error) && match_start(&match, &setup, error) &&
              register_and_announce(args, &match, error);
    match_free(&match);
    return ok;
}

bool run_match_import(const Args *args, Error *error) {
    const char *path = args->words[0];
    json_t *document = NULL;
    Match match = {0};
    bool ok = document_load(path, MAX_EXPORT_BYTES, &document, error) &&
                      export_read(document, &match, error)
                  ? register_and_announce(args, &match, error)
                  : fail_within(error, "%.200s", strcmp(path, "-") == 0 ? "standard input" : path);
    json_decref(document);
    match_free(&match);
    return ok;
}

static void write_score(const Match *match, Text *text) {
    const ub_match *score = match->score;
    text_addf(text, "Match %u, best of %u: %s %u - %u %s\n" BOLD, score->id, score->nbr_of_games,
              score->p1.name, score->p1.score, score->p2.score, score->p2.name);
    write_standing(match, text);
    text_addf(text, PLAIN "%s\n",
              match_is_over(match) && match_leader(match) == NOBODY ? " (the match is over)" : "");
}

static void write_game(const Match *match, size_t index, Text *text) {
    const Game *game = &match->games[index];
    text_addf(text, "  Game %zu", index + 1);
    if (!match->rules) {
        text_addf(text, ": %s\n", match_seat(match, (unsigned)game->winner)->name);
        return;
    }
    text_addf(text, ", deal %u: ", match_deal(match, index));
    if (game->ending == UNFINISHED) {
        text_addf(text, "week %u, %s to move.\n", game->move_count / PLAYERS + 1,
                  match_seat(match, (unsigned)match_seat_to_move(match))->name);
        return;
    }
    Table table;
    text_fail(text, match_table(match, index, game->move_count, &table, NULL));
    if (text->status == UB_OK) {
        write_result(match, index, &table, text);
        text_add(text, "\n");
    }
    table_free(&table);
}

static bool print_match(const Args *args, const Match *match, size_t games, Error *error) {
    if (args->options[OPTION_JSON]) {
        return print_json(match_json(match), error);
    }
    Text text = {0};
    write_score(match, &text);
    for (size_t i = 0; i < games; i++) {
        write_game(match, i, &text);
    }
    return print_text(&text, error);
}

static bool show(const Args *args, Store *store, Match *match, Error *error) {
    (void)store;
    return print_match(args, match, match->game_count, error);
}

bool run_match_show(const Args *args, Error *error) {
    return with_match(args, show, error);
}

static bool score(const Args *args, Store *store, Match *match, Error *error) {
    return referee_score(store, match, args->words[1], error) && print_match(args, match, 0, error);
}

bool run_match_score(const Args *args, Error *error) {
    return with_match(args, score, error);
}

static bool export(const Args *args, Store *store, Match *match, Error *error) {
    (void)args;
    (void)store;
    return print_json(export_json(match), error);
}

bool run_match_export(const Args *args, Error *error) {
    return with_match(args, export, error);
}

static bool delete (const Args *args, Store *store, Match *match, Error *error) {
    uint32_t id = match->score->id;
    char *farewell = NULL;
    bool ok = referee_delete(store, id, error) &&
              succeeded(ub_match_delete(&match->score, &farewell), error);
    if (ok && args->options[OPTION_JSON]) {
        ok = print_json(json_pack("{sI ss}", "id", (json_int_t)id, "message", farewell), error);
    } else if (ok) {
        puts(farewell);
    }
    free(farewell);
    return ok;
}

bool run_match_delete(const Args *args, Error *error) {
    return with_match(args, delete, error);
}

static void write_list_row(const Match *match, bool first, Text *text) {
    const ub_match *score = match->score;
    char date[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){match->created}, &local)) {
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    }
    text_add(text, first ? DIM "   ID  Started     Best of  Score" PLAIN "\n" : "");
    text_addf(text, "%5u  %s  %7u  %s %u - %u %s: ", score->id, date, score->nbr_of_games,
              score->p1.name, score->p1.score, score->p2.score, score->p2.name);
    write_standing(match, text);
    text_add(text, "\n");
}

static void write_list_item(const Match *match, bool first, Text *text) {
    text_add(text, first ? "[\n  " : ",\n  ");
    write_json(match_summary_json(match), false, text);
}

/* The whole list is built before any is printed, so that a failure leaves no half of one. */
static bool write_list(Store *store, bool as_json, Text *text, Error *error) {
    bool ok = true;
    store_begin(store, READING);
    for (uint32_t id = store_next_id(store, 0); ok && id != 0; id = store_next_id(store, id)) {
        Match match = {0};
        ok = store_load(store, id, &match, error);
        if (ok) {
            (as_json ? write_list_item : write_list_row)(&match, text->length == 0, text);
        }
        match_free(&match);
    }
    if (text->length == 0) {
        text_add(text, as_json ? "[]\n" : "No matches yet. 'underboss play' starts one.\n");
    } else if (as_json) {
        text_add(text, "\n]\n");
    }
    return store_end(store, ok, error);
}

bool run_match_list(const Args *args, Error *error) {
    Store *store = open_store(args, error);
    Text text = {0};
    bool ok = store && write_list(store, args->options[OPTION_JSON] != NULL, &text, error) &&
              print_text(&text, error);
    text_free(&text);
    store_close(store);
    return ok;
}
