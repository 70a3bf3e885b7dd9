#include "runner/swiss_schedule.h"

#include "runner/swiss.h"

#include <stdlib.h>

typedef struct {
    Schedule schedule;
    PairQueue queue;
    Lineup lineup;
    uint32_t rounds_drawn;
    unsigned pairs_in_play;
    Pairing pairings[MAX_BOTS / 2];
} SwissSchedule;

static bool draw_next_round(SwissSchedule *swiss, Error *error) {
    PairQueue *queue = &swiss->queue;
    queue->pairs_before += queue->taken;
    queue->taken = 0;
    queue->pairings = swiss->pairings;
    queue->pairing_count = swiss->lineup.count / 2;
    /* The file may hold later rounds already, and their games must not affect this one. */
    Tally *earlier = tally_of_file(queue->file, queue->tournament, 2 * queue->pairs_before, error);
    if (!earlier) {
        return false;
    }
    Meeting meetings[MAX_BOTS / 2];
    swiss_draw_round(queue->settings, &swiss->lineup, earlier, swiss->rounds_drawn++, meetings);
    free(earlier);
    for (size_t i = 0; i < queue->pairing_count; i++) {
        swiss->pairings[i].place = (uint32_t)i;
        for (unsigned side = 0; side < PLAYERS; side++) {
            const Entrant *entrant = &queue->tournament->entrants[meetings[i].entrants[side]];
            swiss->pairings[i].versions[side] = (unsigned)entrant->active;
        }
    }
    return true;
}

static NextPair next_pair(Schedule *schedule, GamePair *pair, Error *error) {
    SwissSchedule *swiss = (SwissSchedule *)schedule;
    uint32_t rounds = swiss_rounds(swiss->queue.settings, swiss->lineup.count);
    NextPair next = pair_queue_take(&swiss->queue, pair, error);
    while (next == NO_PAIR && swiss->pairs_in_play == 0 && swiss->rounds_drawn < rounds) {
        next = draw_next_round(swiss, error) ? pair_queue_take(&swiss->queue, pair, error)
                                             : SCHEDULE_FAILED;
    }
    swiss->pairs_in_play += next == PAIR_READY;
    return next;
}

static bool count_pair(Schedule *schedule, const GamePair *pair, Error *error) {
    (void)pair, (void)error;
    ((SwissSchedule *)schedule)->pairs_in_play--;
    return true;
}

Schedule *swiss_schedule_new(PairQueue queue) {
    SwissSchedule *swiss = malloc(sizeof *swiss);
    if (swiss) {
        *swiss = (SwissSchedule){.schedule = {.next = next_pair, .finished = count_pair},
                                 .queue = queue,
                                 .lineup = lineup_of(queue.tournament)};
    }
    return (Schedule *)swiss;
}
