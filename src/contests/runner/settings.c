#include "runner/settings.h"

#include "scenario/write.h"
#include "json/fields.h"

#include <stdlib.h>
#include <string.h>

static void write_settings(const Plan *plan, Text *text) {
    const Tournament *tournament = &plan->tournament;
    JsonWriter json = object_writer(COMPACT);
    put_array(&json, "bots");
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        put_array(&json, NULL);
        put_string(&json, NULL, tournament->entrants[bot].name.text);
        put_string(&json, NULL,
                   tournament->entrants[bot].is_submission ? NULL
                                                           : tournament->entrants[bot].command);
        put_end(&json);
    }
    put_end(&json);
    put_string(&json, "format", format_names[plan->format]);
    put_number(&json, "games", plan->games);
    put_number(&json, "rounds", plan->rounds);
    put_number(&json, "seed", plan->seed);
    put_bool(&json, "shared-deals", plan->shares_deals);
    put_number(&json, "sprt-elo", plan->sprt_elo);
    put_number(&json, "movetime", plan->terms.movetime);
    put_number(&json, "margin", plan->terms.margin);
    put_number(&json, "memory", plan->terms.megabytes);
    put_string(&json, "wrapper", plan->terms.wrapper);
    put_number(&json, RULES_VERSION_KEY, tournament->rules.version);
    put_object(&json, "scenario");
    put_scenario(&json, &tournament->rules);
    writer_finish_into(&json, text);
}

bool settings_describe(Plan *plan, Error *error) {
    Text text = {0};
    write_settings(plan, &text);
    free(plan->tournament.settings);
    plan->tournament.settings = NULL;
    return succeeded(text_finish(&text, &plan->tournament.settings), error);
}

/* The default settings under a tournament's rules, as this release writes them. */
static bool parse_defaults(const Tournament *tournament, json_t **defaults, Error *error) {
    Plan *plan = malloc(sizeof *plan);
    if (!plan) {
        return fail_no_memory(error);
    }
    Text text = {0};
    plan_set_defaults(plan);
    plan->tournament.rules = tournament->rules;
    write_settings(plan, &text);
    bool ok = succeeded(text.status, error) && document_parse(span_of(text.data), defaults, error);
    text_free(&text);
    free(plan);
    return ok;
}

/* The caller owns `*settings`, even after a failure. */
static bool parse_in_full(const Tournament *tournament, json_t **settings, Error *error) {
    json_t *given = NULL;
    bool ok = parse_defaults(tournament, settings, error) &&
              document_parse(span_of(tournament->settings), &given, error);
    json_object_del(given, "scenario"); /* The rules themselves have it in full. */
    size_t known = json_object_size(*settings);
    if (ok && json_object_update(*settings, given) != 0) {
        ok = fail_no_memory(error);
    }
    json_decref(given);
    return ok && (json_object_size(*settings) == known ||
                  fail(error, ERROR_TOO_NEW,
                       "it has a setting that this program does not know: upgrade Underboss"));
}

static void explain_difference(const char *key, const json_t *stored, Error *error) {
    if (json_is_array(stored) || json_is_object(stored) || json_is_boolean(stored)) {
        error_set(error, ERROR_REFUSED, "it holds a different tournament: not the same %.20s", key);
        return;
    }
    if (json_is_null(stored) || (json_is_integer(stored) && json_integer_value(stored) == 0)) {
        error_set(error, ERROR_REFUSED,
                  "it holds a different tournament: its --%.20s is not set, or 0", key);
        return;
    }
    char *value = json_dumps(stored, JSON_ENCODE_ANY);
    error_set(error, ERROR_REFUSED, "it holds a different tournament: its --%.20s is %.100s", key,
              value ? value : "another");
    free(value);
}

bool settings_check_same(const Tournament *stored, const Tournament *other, bool with_bots,
                         Error *error) {
    json_t *ours = NULL;
    json_t *theirs = NULL;
    bool ok = parse_in_full(stored, &ours, error) && parse_in_full(other, &theirs, error);
    for (void *entry = json_object_iter(theirs); ok && entry;
         entry = json_object_iter_next(theirs, entry)) {
        const char *key = json_object_iter_key(entry);
        ok = json_equal(json_object_get(ours, key), json_object_iter_value(entry)) ||
             (!with_bots && strcmp(key, "bots") == 0);
        if (!ok) {
            explain_difference(key, json_object_get(ours, key), error);
        }
    }
    json_decref(ours);
    json_decref(theirs);
    return ok;
}

bool lineups_check_same(const Tournament *one, const Tournament *other, Error *error) {
    if (one->entrant_count != other->entrant_count) {
        return refuse(error, "it has other bots");
    }
    for (unsigned i = 0; i < one->entrant_count; i++) {
        const Entrant *ours = &one->entrants[i];
        const Entrant *theirs = &other->entrants[i];
        if (ours->is_submission && strcmp(ours->fingerprint, theirs->fingerprint) != 0) {
            return refuse(error, "it has another version of %s: run --update on every shard",
                          ours->name.text);
        }
        if (!ours->left_out != !theirs->left_out || ours->wave != theirs->wave) {
            return refuse(error,
                          "it left out other bots, or added them at another time, so its schedule "
                          "is not the same: %s differs",
                          ours->name.text);
        }
    }
    return true;
}

static uint32_t number_in(const json_t *settings, const char *key, uint32_t otherwise) {
    json_int_t number = json_integer_value(json_object_get(settings, key));
    return number > 0 && number <= MAX_TOURNAMENT_GAMES ? (uint32_t)number : otherwise;
}

Settings settings_of(const Tournament *tournament) {
    json_t *json = json_loads(tournament->settings, 0, NULL);
    const char *format = json_string_value(json_object_get(json, "format"));
    Settings settings = {.games = number_in(json, "games", USUAL_GAMES),
                         .movetime = number_in(json, "movetime", bot_terms_default().movetime),
                         .sprt_elo = number_in(json, "sprt-elo", 0),
                         .shares_deals = json_is_true(json_object_get(json, "shared-deals"))};
    for (Format known = ROUND_ROBIN; format && known <= SWISS; known++) {
        settings.format = strcmp(format, format_names[known]) == 0 ? known : settings.format;
    }
    json_decref(json);
    return settings;
}
