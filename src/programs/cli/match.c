/* The `match` commands that work on one match. */
#include "views/match.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "cli/text_files.h"
#include "match/import.h"
#include "referee/referee.h"
#include "terminal/screen.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_match_json(const StoredMatch *stored, Error *error) {
    JsonWriter json = object_writer(INDENTED);
    put_match_summary(&json, stored->id, &stored->match);
    put_match_games(&json, &stored->match);
    return print_json(&json, error);
}

static bool register_and_announce(const Args *args, StoredMatch *stored, Error *error) {
    Store *store = open_store(args, WRITING, error);
    bool ok = store && referee_register(store, stored, error);
    store_close(store);
    if (ok && args->options[OPTION_JSON]) {
        return print_match_json(stored, error);
    }
    if (ok) {
        printf("%u\n", stored->id);
    }
    return ok;
}

bool run_match_new(const Args *args, Error *error) {
    MatchSetup setup = {.kind = MATCH_SCOREBOARD, .best_of = 3};
    if (!option_number(args, OPTION_BEST_OF, 1, MAX_BEST_OF, &setup.best_of, error) ||
        !person_seat(args->words[0], &setup.seats[0], error) ||
        !person_seat(args->words[1], &setup.seats[1], error) ||
        !seats_make_distinct(setup.seats, error)) {
        return false;
    }
    StoredMatch stored = {.origin = ORIGIN_SCOREBOARD};
    bool ok =
        match_start(&stored.match, &setup, error) && register_and_announce(args, &stored, error);
    match_free(&stored.match);
    return ok;
}

static bool read_export(const Args *args, Match *match, Error *error) {
    TextFile file = {.path = args->words[0]};
    bool ok = read_text_file(args, &file, MAX_EXPORT_BYTES, error) &&
              match_import(text_file_span(&file), match, error);
    return finish_text_file(&file, ok, NULL, error);
}

bool run_match_import(const Args *args, Error *error) {
    StoredMatch stored = {.origin = ORIGIN_IMPORT};
    bool ok =
        read_export(args, &stored.match, error) && register_and_announce(args, &stored, error);
    match_free(&stored.match);
    return ok;
}

static void write_score(const StoredMatch *stored, Text *text) {
    const Match *match = &stored->match;
    const ub_match *score = match->score;
    text_addf(text, "Match %u, best of %u: %s %u - %u %s\n" BOLD, stored->id, score->nbr_of_games,
              score->p1.name, score->p1.score, score->p2.score, score->p2.name);
    write_standing(match, text);
    text_addf(text, PLAIN "%s\n",
              match_is_over(match) && match_leader(match) == NO_SEAT ? " (the match is over)" : "");
}

static void write_game(const Match *match, size_t index, Text *text) {
    text_addf(text, "  Game %zu", index + 1);
    if (match_is_scoreboard(match)) {
        text_addf(text, ": %s\n", match_name(match, match->games[index].winner));
        return;
    }
    Record record = match_record(match, index);
    if (match_is_dealt(match)) {
        text_addf(text, ", deal %u", record.deal);
    } else {
        text_add(text, ", from a position");
    }
    write_aids(&record.aids, text);
    text_add(text, ": ");
    if (record.ending == UNFINISHED) {
        text_addf(text, "week %u, %s to move.", position_week(&match->position),
                  match_name(match, match_seat_to_move(match)));
    } else {
        write_result(&record, text);
    }
    text_add(text, "\n");
}

static bool print_match(const Args *args, const StoredMatch *stored, size_t games, Error *error) {
    if (args->options[OPTION_JSON]) {
        return print_match_json(stored, error);
    }
    Text text = {0};
    write_score(stored, &text);
    for (size_t i = 0; i < games; i++) {
        write_game(&stored->match, i, &text);
    }
    return print_text(&text, error);
}

static bool show(const Args *args, Store *store, StoredMatch *stored, Error *error) {
    (void)store;
    return print_match(args, stored, stored->match.game_count, error);
}

bool run_match_show(const Args *args, Error *error) {
    return with_match(args, READING, show, error);
}

static bool score(const Args *args, Store *store, StoredMatch *stored, Error *error) {
    MatchCommand command = {.kind = COMMAND_SCORE, .name = args->words[1]};
    return referee_apply(store, stored, (ServiceOptions){0}, &command, error) &&
           print_match(args, stored, 0, error);
}

bool run_match_score(const Args *args, Error *error) {
    return with_match(args, WRITING, score, error);
}

static bool export(const Args *args, Store *store, StoredMatch *stored, Error *error) {
    (void)args, (void)store;
    JsonWriter json = object_writer(INDENTED);
    put_export(&json, &stored->match);
    return print_json(&json, error);
}

bool run_match_export(const Args *args, Error *error) {
    return with_match(args, READING, export, error);
}

/* The message comes from ub_match_delete. It uses only the id, so a dummy match is enough. */
static bool print_deletion(const Args *args, uint32_t id, Error *error) {
    ub_match *deleted = NULL;
    char *message = NULL;
    bool ok = succeeded(ub_match_new(&deleted, id, "a", "b", 1), error) &&
              succeeded(ub_match_delete(&deleted, &message), error);
    if (ok && args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_number(&json, "id", id);
        put_string(&json, "message", message);
        ok = print_json(&json, error);
    } else if (ok) {
        puts(message);
    }
    ub_match_delete(&deleted, NULL);
    free(message);
    return ok;
}

/* The match is not loaded, so that a damaged one can be deleted too. */
bool run_match_delete(const Args *args, Error *error) {
    uint32_t id = 0;
    Store *store =
        read_match_id(args->words[0], &id, error) ? open_store(args, WRITING, error) : NULL;
    bool ok = store && referee_delete(store, id, error) && print_deletion(args, id, error);
    store_close(store);
    return ok;
}
