#include "runner/sprt_schedule.h"

#include "rating/ratings.h"

#include <stdlib.h>

typedef struct {
    Schedule schedule;
    PairQueue queue;
    Versus first_bot;
    Decision decision;
} SprtSchedule;

static bool decide_if_clear(SprtSchedule *test, Error *error) {
    if (test->decision != UNDECIDED) {
        return true;
    }
    test->decision =
        sprt_decision(sprt_evidence(test->first_bot.pairs, test->queue.settings->sprt_elo));
    return test->decision == UNDECIDED ||
           tournament_decide(test->queue.file, test->decision, error);
}

/* A run may have been killed between its last game and its decision, so that is tried here too. */
static NextPair next_pair(Schedule *schedule, GamePair *pair, Error *error) {
    SprtSchedule *test = (SprtSchedule *)schedule;
    if (!decide_if_clear(test, error)) {
        return SCHEDULE_FAILED;
    }
    return test->decision == UNDECIDED ? pair_queue_take(&test->queue, pair, error) : NO_PAIR;
}

static bool count_pair(Schedule *schedule, const GamePair *pair, Error *error) {
    SprtSchedule *test = (SprtSchedule *)schedule;
    /* The first bot has mob a in the first game, and mob b in the second. */
    test->first_bot.pairs[(pair->winners[0] == 0) + (pair->winners[1] == 1)]++;
    return decide_if_clear(test, error);
}

Schedule *sprt_schedule_new(PairQueue queue, const Tally *so_far) {
    SprtSchedule *test = malloc(sizeof *test);
    if (test) {
        *test = (SprtSchedule){.schedule = {.next = next_pair, .finished = count_pair},
                               .queue = queue,
                               .first_bot = *tally_versus(so_far, 0, 1),
                               .decision = queue.tournament->decision};
    }
    return (Schedule *)test;
}
