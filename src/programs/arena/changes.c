#include "arena/changes.h"

#include "support/utf8.h"

#include <stdlib.h>
#include <string.h>

#define DIFFERENT "it holds a different tournament: not the same bots"

static bool has_same_name(const Entrant *given, const Entrant *stored) {
    return names_match(given->name.text, stored->name.text);
}

/* A bot that is named after its command may get a longer name once another like it enters. */
static bool has_same_command(const Entrant *given, const Entrant *stored) {
    return !given->is_submission && !stored->is_submission && given->command[0] &&
           strcmp(given->command, stored->command) == 0 && !given->details;
}

/* `places` has for each stored entrant its index among the given, or NOBODY. */
static void match_by(bool (*is_same)(const Entrant *, const Entrant *), const Tournament *given,
                     const Tournament *stored, int *places, bool *taken) {
    for (unsigned old = 0; old < stored->entrant_count; old++) {
        for (unsigned i = 0; places[old] == NOBODY && i < given->entrant_count; i++) {
            if (!taken[i] && is_same(&given->entrants[i], &stored->entrants[old])) {
                places[old] = (int)i;
                taken[i] = true;
            }
        }
    }
}

/* A tournament from before rosters had folders ran such a row's command as it stood. */
static bool ignore_folder(const Plan *plan, Entrant *given, const Entrant *stored, Error *error) {
    if (!given->is_submission || stored->is_submission || !stored->command[0] ||
        strcmp(text_string(&plan->submissions.items[given->source].run), stored->command) != 0) {
        return true;
    }
    free(given->command);
    given->command = NULL;
    given->is_submission = false;
    return succeeded(utf8_copy(stored->command, &given->command), error);
}

static bool is_same_entry(const Entrant *given, const Entrant *stored) {
    return given->is_submission == stored->is_submission &&
           (given->is_submission || strcmp(given->command, stored->command) == 0);
}

static bool check_unchanged(Plan *plan, const Tournament *stored, Error *error) {
    Tournament *given = &plan->tournament;
    for (unsigned i = 0; i < stored->entrant_count; i++) {
        const Entrant *old = &stored->entrants[i];
        if (!ignore_folder(plan, &given->entrants[i], old, error)) {
            return false;
        }
        if (!old->left_out && !is_same_entry(&given->entrants[i], old)) {
            return refuse(error, DIFFERENT ": %s has another command; --update accepts that",
                          old->name.text);
        }
    }
    return given->entrant_count == stored->entrant_count ||
           refuse(error, DIFFERENT ": %s is new; --update adds it",
                  given->entrants[stored->entrant_count].name.text);
}

static bool reorder(Tournament *given, const Tournament *stored, const int *places,
                    const bool *taken, Error *error) {
    Entrant *before = malloc(sizeof given->entrants);
    if (!before) {
        return fail_no_memory(error);
    }
    memcpy(before, given->entrants, sizeof given->entrants);
    Entrant *next = given->entrants;
    for (unsigned old = 0; old < stored->entrant_count; old++, next++) {
        *next = before[places[old]];
        next->name = stored->entrants[old].name;
        next->wave = stored->entrants[old].wave;
    }
    for (unsigned i = 0; i < given->entrant_count; i++) {
        if (!taken[i]) {
            *next++ = before[i];
        }
    }
    free(before);
    return true;
}

bool align_entrants(Plan *plan, const Tournament *stored, Error *error) {
    int places[MAX_BOTS];
    bool taken[MAX_BOTS] = {0};
    memset(places, NOBODY, sizeof places);
    match_by(has_same_name, &plan->tournament, stored, places, taken);
    match_by(has_same_command, &plan->tournament, stored, places, taken);
    for (unsigned old = 0; old < stored->entrant_count; old++) {
        if (places[old] == NOBODY) {
            return refuse(error, DIFFERENT ": %s is not given, and every entrant must be",
                          stored->entrants[old].name.text);
        }
    }
    if ((plan->format == GAUNTLET || plan->sprt_elo > 0) && places[0] != 0) {
        return refuse(error, DIFFERENT ": its first is %s", stored->entrants[0].name.text);
    }
    return reorder(&plan->tournament, stored, places, taken, error) &&
           (plan->update || check_unchanged(plan, stored, error));
}

static bool has_changed(const Entrant *given, const Entrant *stored) {
    return !is_same_entry(given, stored) ||
           (stored->fingerprint[0] && strcmp(given->fingerprint, stored->fingerprint) != 0);
}

static void warn_of_change(const Plan *plan, const Entrant *stored) {
    plan_note(plan, "Warning: %s has changed since it was entered, %s.\n", stored->name.text,
              stored->left_out ? "but stays left out; --update lets it in"
                               : "but the games that it has played stand; --update replays them");
}

bool weigh_changes(Plan *plan, const Tournament *stored, Footing *footings, bool *replays,
                   Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < stored->entrant_count; i++) {
        Entrant *given = &plan->tournament.entrants[i];
        const Entrant *old = &stored->entrants[i];
        bool changed = has_changed(given, old);
        replays[i] = plan->update && changed;
        footings[i] = replays[i]       ? ENTERING
                      : !old->left_out ? PLAYING
                      : plan->update   ? RETRYING
                                       : STAYS_OUT;
        if (changed && !plan->update) {
            warn_of_change(plan, old);
        }
        ok = footings[i] != STAYS_OUT ||
             succeeded(utf8_copy(old->left_out, &given->left_out), error);
    }
    return ok;
}
