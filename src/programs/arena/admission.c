#include "arena/admission.h"

#include "bots/bot_check.h"

typedef struct {
    const Plan *plan;
    const bool *is_tried;
    Trial *trials;
} Admission;

static bool try_handshake(const Plan *plan, const Entry *entry, Trial *trial, Error *error) {
    BotProcess process;
    bot_of_entry(plan, entry, &process);
    return check_start(&process.bot, &trial->fault, &trial->log, error);
}

static bool try_entry(void *context, size_t index, Error *error) {
    const Admission *admission = context;
    const Entry *entry = &admission->plan->entries.items[index];
    Trial *trial = &admission->trials[index];
    if (!admission->is_tried[index]) {
        return true;
    }
    trial->fault = entry->build.fault;
    if (trial->fault.kind == NO_FAULT && !try_handshake(admission->plan, entry, trial, error)) {
        return false;
    }
    if (trial->log.length == 0) {
        text_add(&trial->log, text_string(&entry->build.log));
    }
    return succeeded(trial->log.status, error);
}

bool try_entries(const Plan *plan, const bool *is_tried, Trial *trials, Error *error) {
    return for_each_entry(plan, try_entry, &(Admission){plan, is_tried, trials}, (Progress){0},
                          error);
}
