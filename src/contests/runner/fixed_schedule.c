#include "runner/fixed_schedule.h"

#include <stdlib.h>

/* Which shard plays a pair of games depends only on its pairing's place, modulo the number of
 * shards. With 3 shards, the pairings at places 1, 4 and 7 are all split in the same way. We call
 * that 1 their remainder. */
typedef struct {
    bool has_pairing; /* Of any of their versions. */
    bool has_counting_pairing;
    uint32_t remainder; /* The same for all their pairings. */
} History;

typedef struct {
    History histories[MAX_BOTS][MAX_BOTS];
    uint32_t paired_count;            /* How many histories have a pairing. */
    uint32_t places_used[MAX_SHARDS]; /* How many places with each remainder are taken. */
} Places;

static void note_pairing(Places *places, const Tournament *tournament, Pairing pairing) {
    History *history = &places->histories[tournament->versions[pairing.versions[0]].entrant]
                                         [tournament->versions[pairing.versions[1]].entrant];
    places->paired_count += !history->has_pairing;
    history->has_pairing = true;
    history->has_counting_pairing |= pairing_counts(tournament, pairing);
    history->remainder = pairing.place % tournament->shards;
    places->places_used[history->remainder] = pairing.place / tournament->shards + 1;
}

/* Shards are updated one by one, so one may never see a version that another saw. They must still
 * split the games of two entrants in the same way. So a new pairing of those two gets the remainder
 * of their first one. */
static uint32_t next_place(const Places *places, const History *history, uint32_t shards) {
    uint32_t remainder = history->has_pairing ? history->remainder : places->paired_count % shards;
    return places->places_used[remainder] * shards + remainder;
}

bool add_missing_pairings(Tournament *tournament, Format format, Error *error) {
    Places *places = calloc(1, sizeof *places);
    if (!places) {
        return fail_no_memory(error);
    }
    for (size_t i = 0; i < tournament->pairing_count; i++) {
        note_pairing(places, tournament, tournament->pairings[i]);
    }
    const Entrant *entrants = tournament->entrants;
    unsigned hosts = format == GAUNTLET ? 1 : tournament->entrant_count;
    bool ok = true;
    for (unsigned first = 0; first < hosts; first++) {
        for (unsigned second = first + 1; ok && second < tournament->entrant_count; second++) {
            const History *history = &places->histories[first][second];
            if (takes_part(tournament, first) && takes_part(tournament, second) &&
                !history->has_counting_pairing) {
                Pairing pairing = {
                    {(unsigned)entrants[first].active, (unsigned)entrants[second].active},
                    next_place(places, history, tournament->shards)};
                note_pairing(places, tournament, pairing);
                ok = tournament_add_pairing(tournament, pairing, error);
            }
        }
    }
    free(places);
    return ok;
}

typedef struct {
    Schedule schedule;
    PairQueue queue;
} FixedSchedule;

static NextPair next_pair(Schedule *schedule, GamePair *pair, Error *error) {
    return pair_queue_take(&((FixedSchedule *)schedule)->queue, pair, error);
}

Schedule *fixed_schedule_new(PairQueue queue) {
    FixedSchedule *fixed = malloc(sizeof *fixed);
    if (fixed) {
        *fixed = (FixedSchedule){{.next = next_pair}, queue};
    }
    return (Schedule *)fixed;
}
