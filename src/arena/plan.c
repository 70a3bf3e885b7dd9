#include "arena/plan.h"

#include "scenario/scenario.h"
#include "json/build.h"
#include "json/fields.h"

#include <stdlib.h>
#include <string.h>

const char *const format_names[FORMATS] = {"round-robin", "gauntlet", "swiss"};

Lineup lineup_of(const Tournament *tournament) {
    Lineup lineup = {0};
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (!tournament->entrants[bot].left_out) {
            lineup.bots[lineup.count++] = bot;
        }
    }
    return lineup;
}

/* By default, enough to single out a winner and two more to sort the rest. */
uint32_t plan_rounds(const Plan *plan, unsigned bots) {
    if (plan->format != SWISS || plan->rounds > 0) {
        return plan->format == SWISS ? plan->rounds : 1;
    }
    uint32_t rounds = 2;
    for (unsigned singled_out = 1; singled_out < bots; singled_out *= 2) {
        rounds++;
    }
    /* While each bot has half the field still to meet, a round without repeats exists. */
    uint32_t without_repeats = (bots + 1) / 2;
    return rounds < without_repeats ? rounds : without_repeats;
}

uint32_t plan_pairings(const Plan *plan, unsigned bots) {
    return plan->format == SWISS      ? bots / 2
           : plan->format == GAUNTLET ? bots - 1
                                      : bots * (bots - 1) / 2;
}

bool plan_describe(Plan *plan, Error *error) {
    Tournament *tournament = &plan->tournament;
    json_t *bots = json_array();
    for (const Entrant *entrant = tournament->entrants;
         entrant < tournament->entrants + tournament->entrant_count; entrant++) {
        bots = with_item(bots, json_pack("[ss]", entrant->name.text, entrant->command));
    }
    Text text = {0};
    write_json(json_pack("{so ss si si sI si si si si ss? so}", "bots", bots, "format",
                         format_names[plan->format], "games", plan->games, "rounds", plan->rounds,
                         "seed", (json_int_t)plan->seed, "sprt-elo", plan->sprt_elo, "movetime",
                         plan->terms.movetime, "margin", plan->terms.margin, "memory",
                         plan->terms.megabytes, "wrapper", plan->terms.wrapper, "scenario",
                         scenario_json(&tournament->rules)),
               false, &text);
    return succeeded(text_finish(&text, &tournament->settings), error);
}

bool plan_count_games(Plan *plan, Error *error) {
    unsigned bots = lineup_of(&plan->tournament).count;
    if (bots < PLAYERS) {
        return refuse(error, "a tournament needs two bots that work, and has %u", bots);
    }
    if (plan->format == GAUNTLET && plan->tournament.entrants[0].left_out) {
        return refuse(error, "a gauntlet cannot leave out its first bot");
    }
    uint64_t games = (uint64_t)plan_rounds(plan, bots) * plan_pairings(plan, bots) * plan->games;
    plan->tournament.planned = (uint32_t)games;
    return games <= MAX_TOURNAMENT_GAMES || refuse(error, "that is %llu games, and the limit is %d",
                                                   (unsigned long long)games, MAX_TOURNAMENT_GAMES);
}

static void explain_difference(const char *key, const json_t *stored, Error *error) {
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
    error_set(error, ERROR_REFUSED, "it holds a different tournament: its --%.20s is %.100s", key,
              value ? value : "another");
    free(value);
}

bool check_same_settings(const Tournament *stored, const Tournament *other, Error *error) {
    json_t *ours = NULL;
    json_t *theirs = NULL;
    bool ok = document_parse(span_of(stored->settings), &ours, error) &&
              document_parse(span_of(other->settings), &theirs, error);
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
