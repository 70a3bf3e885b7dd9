#include "runner/same_schedule.h"

#include "runner/settings.h"

#include <stdlib.h>
#include <string.h>

/* A submission's path may differ from one machine to the next. So may a command's files, if each
 * machine compiled its own; but not once a shard has been updated with new ones. */
static bool is_same_bot(const Tournament *first, const Tournament *other, unsigned entrant) {
    const Version *ours = active_version(first, entrant);
    const Version *theirs = active_version(other, entrant);
    bool has_same_files = strcmp(ours->fingerprint, theirs->fingerprint) == 0;
    if (ours->is_submission || theirs->is_submission) {
        return ours->is_submission == theirs->is_submission && has_same_files;
    }
    return strcmp(text_string(&ours->source), text_string(&theirs->source)) == 0 &&
           (has_same_files || version_number(first, ours) == version_number(other, theirs));
}

static bool check_same_entrant(const Tournament *first, const Tournament *other, unsigned entrant,
                               Error *error) {
    const char *name = other->entrants[entrant].name.text;
    const Version *ours = active_version(first, entrant);
    const Version *theirs = active_version(other, entrant);
    if (strcmp(name, first->entrants[entrant].name.text) != 0) {
        return refuse(error, OTHER_BOTS);
    }
    if (!ours != !theirs) {
        return refuse(error, "it left out other bots, so its schedule is not the same: %s differs",
                      name);
    }
    return !ours || is_same_bot(first, other, entrant) ||
           refuse(error, "it has another version of %s: run --update on every shard", name);
}

typedef uint32_t Remainders[MAX_BOTS][MAX_BOTS];

/* See next_place in fixed_schedule.c. */
static void find_remainders(const Tournament *tournament, Remainders remainders) {
    for (size_t i = 0; i < tournament->pairing_count; i++) {
        Pairing pairing = tournament->pairings[i];
        if (pairing_counts(tournament, pairing)) {
            remainders[tournament->versions[pairing.versions[0]].entrant]
                      [tournament->versions[pairing.versions[1]].entrant] =
                          pairing.place % tournament->shards;
        }
    }
}

static bool check_same_split(const Tournament *first, const Tournament *other, Error *error) {
    Remainders *remainders = calloc(2, sizeof *remainders);
    if (!remainders) {
        return fail_no_memory(error);
    }
    find_remainders(first, remainders[0]);
    find_remainders(other, remainders[1]);
    bool is_same = memcmp(remainders[0], remainders[1], sizeof *remainders) == 0;
    free(remainders);
    return is_same || refuse(error, "its bots were added in another order, so its schedule is not "
                                    "the same: play every shard again into new files");
}

bool check_same_schedule(const Tournament *first, const Tournament *other, Error *error) {
    if (!settings_check_same(other, &first->settings, &first->rules, error)) {
        return false;
    }
    if (other->entrant_count != first->entrant_count) {
        return refuse(error, OTHER_BOTS);
    }
    for (unsigned entrant = 0; entrant < first->entrant_count; entrant++) {
        if (!check_same_entrant(first, other, entrant, error)) {
            return false;
        }
    }
    if (other->shards != first->shards) {
        return refuse(error, "it is one of %u shards, and the first file is one of %u",
                      other->shards, first->shards);
    }
    return check_same_split(first, other, error);
}
