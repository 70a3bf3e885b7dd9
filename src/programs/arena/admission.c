#include "arena/admission.h"

#include "system/threads.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    BotResult result;
    Fault fault;
    Error error;
    Text errors;
} Handshake;

typedef struct {
    const Plan *plan;
    const Footing *footings;
    Handshake handshakes[MAX_BOTS];
} Admission;

static void try_handshake(void *context, size_t index) {
    Admission *admission = context;
    Handshake *handshake = &admission->handshakes[index];
    const Build *build = &admission->plan->builds[index];
    if (admission->footings[index] == STAYS_OUT) {
        return;
    }
    if (build->fault.length > 0) {
        handshake->result = BOT_AT_FAULT;
        handshake->fault = fault_of(build->fault.data);
        text_add(&handshake->errors, text_string(&build->log));
        return;
    }
    Bot bot;
    plan_bot(admission->plan, (unsigned)index, &bot);
    bot.diagnose = true;
    handshake->result = bot_prepare(&bot, &handshake->error);
    handshake->fault = bot.fault;
    bot_stop(&bot);
    process_take_errors(&bot.process, &handshake->errors);
}

/* What a bot said as it failed to start is kept where its build's words would be, for its author.
 */
static bool leave_out(Entrant *entrant, const Handshake *handshake, Error *error) {
    entrant->left_out = strdup(handshake->fault.words);
    if (handshake->errors.length > 0) {
        free(entrant->build_log);
        entrant->build_log = strdup(handshake->errors.data);
    }
    return entrant->left_out || fail_no_memory(error);
}

/* `stops` is set if no game may be played because of it. */
static bool judge(Plan *plan, unsigned index, Footing footing, const Handshake *handshake,
                  bool *stops, Error *error) {
    Entrant *entrant = &plan->tournament.entrants[index];
    bool can_start = plan->builds[index].fault.length == 0;
    if (handshake->result == BOT_FAILED) {
        *error = handshake->error;
        return false;
    }
    bool is_excused =
        plan->skip_broken || entrant->is_submission || !can_start || footing == RETRYING;
    *stops = !is_excused || (footing == PLAYING && !can_start);
    const char *verdict = *stops               ? "Broken"
                          : footing == PLAYING ? "Now broken, and will forfeit"
                                               : "Left out";
    bool has_command = entrant->command[0] != '\0';
    plan_note(plan, "%s: %s%s%s%s %s\n%s", verdict, entrant->name.text, has_command ? " (" : "",
              entrant->command, has_command ? ")" : "", handshake->fault.words,
              text_string(&handshake->errors));
    return *stops || footing == PLAYING || leave_out(entrant, handshake, error);
}

bool admit_entrants(Plan *plan, const Footing *footings, Error *error) {
    Admission *admission = calloc(1, sizeof *admission);
    if (!admission) {
        return fail_no_memory(error);
    }
    admission->plan = plan;
    admission->footings = footings;
    ThreadRunner threads = thread_runner(plan->jobs);
    run_tasks(&threads.runner, try_handshake, admission, plan->tournament.entrant_count);
    const Entrant *broken = NULL;
    bool ok = true;
    for (unsigned i = 0; i < plan->tournament.entrant_count; i++) {
        Handshake *handshake = &admission->handshakes[i];
        bool stops = false;
        ok = ok &&
             (handshake->result == BOT_OK || judge(plan, i, footings[i], handshake, &stops, error));
        broken = stops && !broken ? &plan->tournament.entrants[i] : broken;
        text_free(&handshake->errors);
    }
    free(admission);
    return ok && (!broken ||
                  refuse(error,
                         "no game was played, as %s is broken: try 'arena check' on it, or go on "
                         "without it with %s",
                         broken->name.text, broken->is_submission ? "--update" : "--skip-broken"));
}
