/* The `match` commands. */
#include "views/match.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "cli/text_files.h"
#include "referee/referee.h"
#include "terminal/screen.h"
#include "views/export.h"
#include "json/build.h"
#include "json/fields.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool register_and_announce(const Args *args, Match *match, Error *error) {
    Store *store = open_store(args, WRITING, error);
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

static bool read_export(const Args *args, Match *match, Error *error) {
    TextFile file = {.path = args->words[0]};
    json_t *document = NULL;
    bool ok = read_text_file(args, &file, MAX_EXPORT_BYTES, error) &&
              document_parse(text_file_span(&file), &document, error) &&
              export_read(document, match, error);
    json_decref(document);
    return finish_text_file(&file, ok, NULL, error);
}

bool run_match_import(const Args *args, Error *error) {
    Match match = {0};
    bool ok = read_export(args, &match, error) && register_and_announce(args, &match, error);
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
    return with_match(args, READING, show, error);
}

static bool score(const Args *args, Store *store, Match *match, Error *error) {
    return referee_score(store, match, args->words[1], error) && print_match(args, match, 0, error);
}

bool run_match_score(const Args *args, Error *error) {
    return with_match(args, WRITING, score, error);
}

static bool export(const Args *args, Store *store, Match *match, Error *error) {
    (void)args;
    (void)store;
    return print_json(export_json(match), error);
}

bool run_match_export(const Args *args, Error *error) {
    return with_match(args, READING, export, error);
}

/* The words are the core's, which needs no more of a match than its id for them. */
static bool print_deletion(const Args *args, uint32_t id, Error *error) {
    ub_match *deleted = NULL;
    char *message = NULL;
    bool ok = succeeded(ub_match_new(&deleted, id, "a", "b", 1), error) &&
              succeeded(ub_match_delete(&deleted, &message), error);
    if (ok && args->options[OPTION_JSON]) {
        ok = print_json(json_pack("{sI ss}", "id", (json_int_t)id, "message", message), error);
    } else if (ok) {
        puts(message);
    }
    ub_match_delete(&deleted, NULL);
    free(message);
    return ok;
}

/* The match is not read, so that a damaged one can go too. */
bool run_match_delete(const Args *args, Error *error) {
    uint32_t id = 0;
    Store *store =
        read_match_id(args->words[0], &id, error) ? open_store(args, WRITING, error) : NULL;
    bool ok = store && referee_delete(store, id, error) && print_deletion(args, id, error);
    store_close(store);
    return ok;
}

static void write_list_row(const Match *match, Text *text) {
    const ub_match *score = match->score;
    char date[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){match->created}, &local)) {
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    }
    text_addf(text, "%5u  %s  %7u  %s %u - %u %s: ", score->id, date, score->nbr_of_games,
              score->p1.name, score->p1.score, score->p2.score, score->p2.name);
    write_standing(match, text);
    text_add(text, "\n");
}

static bool write_list_entry(Store *store, uint32_t id, bool as_json, Text *text, Error *error) {
    Match match = {0};
    bool is_sound = store_load(store, id, &match, error);
    bool ok = is_sound || is_unreadable_match(error);
    if (ok && as_json) {
        text_add(text, text->length == 0 ? "[\n  " : ",\n  ");
        write_json(is_sound ? match_summary_json(&match) : damaged_match_json(id, error), false,
                   text);
    } else if (ok) {
        text_add(text, text->length == 0 ? DIM "   ID  Started     Best of  Score" PLAIN "\n" : "");
        if (is_sound) {
            write_list_row(&match, text);
        } else {
            text_addf(text, "%5u  " RED "%-10s" PLAIN "  ", id, "damaged");
            add_wrapped(text, error->message);
        }
    }
    match_free(&match);
    return ok;
}

/* The whole list is built before any is printed, so that a failure leaves no half of one. */
static bool write_list(Store *store, bool as_json, Text *text, Error *error) {
    bool ok = true;
    store_begin(store, READING);
    for (uint32_t id = store_next_id(store, 0); ok && id != 0; id = store_next_id(store, id)) {
        ok = write_list_entry(store, id, as_json, text, error);
    }
    if (text->length == 0) {
        text_add(text, as_json ? "[]\n" : "No matches yet. 'underboss play' starts one.\n");
    } else if (as_json) {
        text_add(text, "\n]\n");
    }
    return store_end(store, ok, error);
}

bool run_match_list(const Args *args, Error *error) {
    Store *store = open_store(args, READING, error);
    Text text = {0};
    bool ok = store && write_list(store, args->options[OPTION_JSON] != NULL, &text, error) &&
              print_text(&text, error);
    text_free(&text);
    store_close(store);
    return ok;
}
