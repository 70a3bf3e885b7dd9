#include "runner/settings.h"

#include "scenario/write.h"
#include "json/fields.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

const char *const format_names[FORMATS] = {"round-robin", "gauntlet", "swiss"};

Settings settings_default(void) {
    return (Settings){
        .format = ROUND_ROBIN, .games = 10, .seed = 1, .limits = bot_limits_default()};
}

void write_settings(const Settings *settings, const Rules *rules, Text *text) {
    JsonWriter json = object_writer(COMPACT);
    put_string(&json, "format", format_names[settings->format]);
    put_number(&json, "games", settings->games);
    put_number(&json, "rounds", settings->rounds);
    put_number(&json, "seed", settings->seed);
    put_bool(&json, "shared-deals", settings->shares_deals);
    put_number(&json, "sprt-elo", settings->sprt_elo);
    put_number(&json, "movetime", settings->limits.movetime);
    put_number(&json, "margin", settings->limits.margin);
    put_number(&json, "memory", settings->limits.megabytes);
    put_string(&json, "wrapper", settings->limits.wrapper);
    put_number(&json, RULES_VERSION_KEY, rules->version);
    put_object(&json, "scenario");
    put_scenario(&json, rules);
    writer_finish_into(&json, text);
}

static bool parse_defaults(const Rules *rules, json_t **defaults, Error *error) {
    Settings settings = settings_default();
    Text text = {0};
    write_settings(&settings, rules, &text);
    bool ok = succeeded(text.status, error) && document_parse(span_of(text.data), defaults, error);
    text_free(&text);
    return ok;
}

/* Fills in the settings that the text lacks. The caller owns `*settings`, even after a failure. */
static bool parse_in_full(const Text *text, const Rules *rules, json_t **settings, Error *error) {
    json_t *given = NULL;
    bool ok = parse_defaults(rules, settings, error) &&
              document_parse(span_of(text_string(text)), &given, error);
    json_object_del(given, "scenario"); /* The defaults have it from `rules`, with every key. */
    json_object_del(given, "bots");     /* Formats 1 and 2 listed the entrants here as well. */
    size_t known = json_object_size(*settings);
    if (ok && json_object_update(*settings, given) != 0) {
        ok = fail_no_memory(error);
    }
    json_decref(given);
    return ok && (json_object_size(*settings) == known ||
                  fail(error, ERROR_TOO_NEW,
                       "it has a setting that this program does not know: upgrade Underboss"));
}

bool settings_check_known(const Tournament *tournament, Error *error) {
    json_t *settings = NULL;
    bool ok = parse_in_full(&tournament->settings, &tournament->rules, &settings, error);
    json_decref(settings);
    return ok;
}

static void explain_difference(const char *key, const json_t *stored, Error *error) {
    if (strcmp(key, "shared-deals") == 0) {
        error_set(
            error, ERROR_REFUSED,
            "release 1.0 began %s, and that release dealt other games than later ones do. "
            "Play every shard again into new files, or play the missing ones with release 1.0",
            json_is_true(stored) ? "the first file but not this one"
                                 : "this file but not the first one");
        return;
    }
    if (json_is_array(stored) || json_is_object(stored)) {
        error_set(error, ERROR_REFUSED, "it holds a different tournament: not the same %.20s", key);
        return;
    }
    if (json_is_null(stored) || (json_is_integer(stored) && json_integer_value(stored) == 0)) {
        error_set(error, ERROR_REFUSED,
                  "it holds a different tournament: its --%.20s is not set, or 0", key);
        return;
    }
    char *value = json_dumps(stored, JSON_ENCODE_ANY);
    error_set(
        error, ERROR_REFUSED,
        "it holds a different tournament: its --%.20s is %.100s. To change that, start a new file",
        key, value ? value : "another");
    free(value);
}

bool settings_check_same(const Tournament *stored, const Text *other, const Rules *other_rules,
                         Error *error) {
    json_t *ours = NULL;
    json_t *theirs = NULL;
    bool ok = parse_in_full(&stored->settings, &stored->rules, &ours, error) &&
              parse_in_full(other, other_rules, &theirs, error);
    for (void *entry = json_object_iter(theirs); ok && entry;
         entry = json_object_iter_next(theirs, entry)) {
        const char *key = json_object_iter_key(entry);
        ok = json_equal(json_object_get(ours, key), json_object_iter_value(entry));
        if (!ok) {
            explain_difference(key, json_object_get(ours, key), error);
        }
    }
    json_decref(ours);
    json_decref(theirs);
    return ok;
}

static uint32_t number_in(const json_t *settings, const char *key, uint32_t otherwise) {
    json_int_t number = json_integer_value(json_object_get(settings, key));
    return number > 0 && number <= MAX_TOURNAMENT_GAMES ? (uint32_t)number : otherwise;
}

Settings settings_of(const Tournament *tournament) {
    json_t *json = json_loads(text_string(&tournament->settings), 0, NULL);
    const char *format = json_string_value(json_object_get(json, "format"));
    Settings settings = settings_default();
    settings.games = number_in(json, "games", settings.games);
    settings.limits.movetime = number_in(json, "movetime", settings.limits.movetime);
    settings.sprt_elo = number_in(json, "sprt-elo", 0);
    settings.shares_deals = json_is_true(json_object_get(json, "shared-deals"));
    for (Format known = ROUND_ROBIN; format && known <= SWISS; known++) {
        settings.format = strcmp(format, format_names[known]) == 0 ? known : settings.format;
    }
    json_decref(json);
    return settings;
}
