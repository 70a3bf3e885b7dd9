#include "arena/play.h"

#include "runner/fixed_schedule.h"
#include "runner/runner.h"
#include "runner/sprt_schedule.h"
#include "runner/swiss_schedule.h"
#include "store/games.h"
#include "system/interrupt.h"

#include <stdlib.h>

typedef struct {
    const Plan *plan;
    Database *file;
    const Tournament *tournament;
    const bool *runs_entry;
    Build kept_builds[MAX_BOTS];
    bool cannot_play[MAX_BOTS];
    uint32_t games_saved, games_wanted;
    Progress progress;
} Session;

static void find_kept_builds(Session *session) {
    for (unsigned entrant = 0; entrant < session->tournament->entrant_count; entrant++) {
        const Version *active = active_version(session->tournament, entrant);
        if (active && !session->runs_entry[entrant]) {
            session->cannot_play[entrant] =
                !active->is_submission ||
                !builder_find(&session->plan->builder, (BuildKey){entrant, active->fingerprint},
                              &session->kept_builds[entrant]);
        }
    }
}

static void set_up_bot(void *context, unsigned version, BotProcess *bot) {
    const Session *session = context;
    unsigned entrant = session->tournament->versions[version].entrant;
    if (session->runs_entry[entrant]) {
        bot_of_entry(session->plan, &session->plan->entries.items[entrant], bot);
    } else {
        bot_of_build(session->plan, &session->kept_builds[entrant], bot);
    }
}

static bool store_game(void *context, const PlayedGame *game, Error *error) {
    Session *session = context;
    if (!games_add(session->file, game, error)) {
        return false;
    }
    report_progress(session->progress, (double)++session->games_saved / session->games_wanted);
    return true;
}

/* Returns the first entrant that cannot play, or NOBODY. */
static int warn_of_lost_files(const Session *session) {
    const Tournament *tournament = session->tournament;
    int first = NOBODY;
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (session->cannot_play[entrant]) {
            first = first == NOBODY ? (int)entrant : first;
            plan_note(session->plan,
                      "Warning: %s cannot play more games, as the files of version %u are gone. "
                      "Put them back, or enter a version that works with --update.\n",
                      tournament->entrants[entrant].name.text,
                      version_number(tournament, active_version(tournament, entrant)));
        }
    }
    return first;
}

/* Null on failure. */
static Schedule *choose_schedule(Session *session, Database *file, Error *error) {
    const Tournament *tournament = session->tournament;
    const Settings *settings = &session->plan->settings;
    PairQueue queue = {.file = file,
                       .tournament = tournament,
                       .settings = settings,
                       .cannot_play = session->cannot_play,
                       .pairings = tournament->pairings,
                       .pairing_count = tournament->pairing_count};
    Tally *saved = tally_of_file(file, tournament, MAX_TOURNAMENT_GAMES, error);
    if (!saved) {
        return NULL;
    }
    session->games_saved = saved->games;
    session->games_wanted =
        settings->format == SWISS ? tournament->planned : pair_queue_games(&queue);
    Schedule *schedule = settings->sprt_elo > 0      ? sprt_schedule_new(queue, saved)
                         : settings->format == SWISS ? swiss_schedule_new(queue)
                                                     : fixed_schedule_new(queue);
    free(saved);
    if (!schedule) {
        error_set(error, ERROR_SYSTEM, "out of memory");
    }
    return schedule;
}

/* A Swiss round cannot be drawn while games of the round before are missing. */
static bool check_who_can_play(const Session *session, Error *error) {
    const Tournament *tournament = session->tournament;
    bool is_finished =
        session->games_saved == session->games_wanted || tournament->decision != UNDECIDED;
    int first = is_finished ? NOBODY : warn_of_lost_files(session);
    return first == NOBODY || session->plan->settings.format != SWISS ||
           refuse(error, "a Swiss tournament cannot go on without %s",
                  tournament->entrants[first].name.text);
}

static bool say_what_is_saved(const Session *session, Error *error) {
    if (interrupted()) {
        return fail(error, ERROR_SYSTEM,
                    "interrupted after %u of %u games; the same command continues",
                    session->games_saved, session->games_wanted);
    }
    Error cause = *error;
    return fail(error, cause.kind,
                "%.500s; %u of %u games are saved, and the same command continues", cause.message,
                session->games_saved, session->games_wanted);
}

static bool play(Session *session, Schedule *schedule, Error *error) {
    const Plan *plan = session->plan;
    double done =
        session->games_wanted > 0 ? (double)session->games_saved / session->games_wanted : 1;
    GameRunner runner = {.schedule = schedule,
                         .jobs = plan->jobs,
                         .set_up_bot = set_up_bot,
                         .store_game = store_game,
                         .context = session};
    session->progress = stage_begin(&plan->reporter, "Playing", done);
    bool ok = run_games(&runner, error);
    stage_end(&plan->reporter);
    return ok || say_what_is_saved(session, error);
}

bool play_missing_games(const Plan *plan, Database *file, const Tournament *tournament,
                        const bool *runs_entry, Error *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        return fail_no_memory(error);
    }
    session->plan = plan;
    session->file = file;
    session->tournament = tournament;
    session->runs_entry = runs_entry;
    find_kept_builds(session);
    Schedule *schedule = choose_schedule(session, file, error);
    bool ok = schedule && check_who_can_play(session, error) && play(session, schedule, error);
    free(schedule);
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        build_free(&session->kept_builds[i]);
    }
    free(session);
    return ok;
}
