#include "arena/run.h"

#include "arena/entrants.h"
#include "arena/rounds.h"
#include "arena/settings.h"
#include "system/descriptors.h"
#include "system/interrupt.h"
#include "system/threads.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    BotResult result;
    Fault fault;
    Error error;
    Text errors;
} Handshake;

typedef struct {
    const Plan *plan;
    Handshake handshakes[MAX_BOTS];
} Handshakes;

static void send_note(const Plan *plan, Text *note) {
    plan->reporter.note(plan->reporter.context, text_string(note));
    text_free(note);
}

static void try_handshake(void *context, size_t index) {
    const Plan *plan = ((Handshakes *)context)->plan;
    Handshake *handshake = &((Handshakes *)context)->handshakes[index];
    const Entrant *entrant = &plan->tournament.entrants[index];
    Bot bot = {.command = entrant->command,
               .terms = &plan->terms,
               .rules = &plan->tournament.rules,
               .diagnose = true};
    handshake->result = entrant->left_out ? BOT_OK : bot_prepare(&bot, &handshake->error);
    handshake->fault = bot.fault;
    bot_stop(&bot);
    process_take_errors(&bot.process, &handshake->errors);
}

static bool judge_handshake(Plan *plan, Entrant *entrant, const Handshake *handshake, bool is_new,
                            Error *error) {
    if (handshake->result == BOT_FAILED) {
        *error = handshake->error;
        return false;
    }
    const char *verdict = !plan->skip_broken ? "Broken"
                          : is_new           ? "Left out"
                                             : "Now broken, and will forfeit";
    Text note = {0};
    text_addf(&note, "%s: %s (%s) %s\n%s", verdict, entrant->name.text, entrant->command,
              handshake->fault.words, text_string(&handshake->errors));
    send_note(plan, &note);
    if (plan->skip_broken && is_new) {
        entrant->left_out = strdup(handshake->fault.words);
        return entrant->left_out || fail_no_memory(error);
    }
    return true;
}

/* Every bot is tried, so that one run names all that are broken. */
static bool try_handshakes(Plan *plan, bool is_new, Error *error) {
    Handshakes *all = calloc(1, sizeof *all);
    if (!all) {
        return fail_no_memory(error);
    }
    all->plan = plan;
    ThreadRunner threads = thread_runner(plan->jobs);
    run_tasks(&threads.runner, try_handshake, all, plan->tournament.entrant_count);
    const char *broken = NULL;
    bool ok = true;
    for (unsigned i = 0; i < plan->tournament.entrant_count; i++) {
        Entrant *entrant = &plan->tournament.entrants[i];
        if (ok && all->handshakes[i].result != BOT_OK) {
            broken = broken ? broken : entrant->name.text;
            ok = judge_handshake(plan, entrant, &all->handshakes[i], is_new, error);
        }
        text_free(&all->handshakes[i].errors);
    }
    free(all);
    return ok && (!broken || plan->skip_broken ||
                  refuse(error,
                         "no game was played, as %s is broken: try 'arena check' on it, or go on "
                         "without it with --skip-broken",
                         broken));
}

/* Takes from the file only what the run so far has decided: who was left out, and any verdict. */
static bool adopt(Plan *plan, Tournament *stored, Error *error) {
    Tournament *tournament = &plan->tournament;
    if (!settings_check_same(stored, tournament, error)) {
        return false;
    }
    if (stored->shard != tournament->shard || stored->shards != tournament->shards) {
        return refuse(error, "it holds a different tournament: its --shard is %u/%u", stored->shard,
                      stored->shards);
    }
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        free(tournament->entrants[i].left_out);
        tournament->entrants[i].left_out = stored->entrants[i].left_out;
        stored->entrants[i].left_out = NULL;
    }
    tournament->decision = stored->decision;
    return plan_count_games(plan, error) &&
           ((stored->entrant_count == tournament->entrant_count &&
             stored->planned == tournament->planned) ||
            refuse(error, "the file is damaged: its bots or games do not fit its settings"));
}

/* ERROR_MISSING if the file has no tournament yet. */
static bool continue_from(Plan *plan, Database *file, const char *path, Error *error) {
    Tournament stored = {0};
    bool ok = tournament_read(file, &stored, error) &&
              (adopt(plan, &stored, error) || fail_within(error, "%.200s", path));
    tournament_free(&stored);
    return ok;
}

/* No file is made until the bots have passed, so that a mended command is not "a different one". */
static bool start_anew(Plan *plan, const char *path, Database **file, Error *error) {
    if (!check_new_names(&plan->tournament, error) || !plan_count_games(plan, error) ||
        !try_handshakes(plan, true, error) || !plan_count_games(plan, error)) {
        return false;
    }
    *file = *file ? *file : database_open(path, &tournament_schema, WRITING, error);
    /* Reading it back catches another process that began at the same moment. */
    return *file && tournament_begin(*file, &plan->tournament, error) &&
           continue_from(plan, *file, path, error);
}

static bool open_for_plan(Plan *plan, const char *path, Database **file, Error *error) {
    if (access(path, F_OK) != 0) {
        return start_anew(plan, path, file, error);
    }
    *file = database_open(path, &tournament_schema, WRITING, error);
    if (*file && continue_from(plan, *file, path, error)) {
        return try_handshakes(plan, false, error);
    }
    return error->kind == ERROR_MISSING && start_anew(plan, path, file, error);
}

/* The number of jobs does not affect the results, so fewer will do where the system allows no more.
 */
static void make_room_for_jobs(Plan *plan) {
    enum { SPARE = 32, FOR_EACH_JOB = (PLAYERS + 1) * DESCRIPTORS_PER_PROCESS };
    size_t allowed = raise_descriptor_limit(SPARE + (size_t)plan->jobs * FOR_EACH_JOB);
    uint32_t most =
        allowed >= SPARE + FOR_EACH_JOB ? (uint32_t)(allowed - SPARE) / FOR_EACH_JOB : 1;
    if (most < plan->jobs) {
        Text note = {0};
        text_addf(&note,
                  "Running %u job%s and not %u, as this system allows only %zu open files.\n", most,
                  plural(most), plan->jobs, allowed);
        send_note(plan, &note);
        plan->jobs = most;
    }
}

bool arena_run(Plan *plan, const char *path, Error *error) {
    Database *file = NULL;
    make_room_for_jobs(plan);
    bool ok = interrupt_catch(error) && settings_describe(plan, error) &&
              open_for_plan(plan, path, &file, error) && play_rounds(plan, file, error) &&
              database_settle(file, error);
    database_close(file);
    return ok;
}
