#include "arena/prepare.h"

typedef struct {
    Plan *plan;
    const Tournament *stored;
} Preparation;

static bool prepare_entry(void *context, size_t index, Error *error) {
    const Preparation *preparation = context;
    Entry *entry = &preparation->plan->entries.items[index];
    if (entry->submission) {
        bool is_new = index >= preparation->stored->entrant_count;
        const Version *active =
            is_new ? NULL : active_version(preparation->stored, (unsigned)index);
        BuildKey known = {(unsigned)index, active ? active->fingerprint : ""};
        return builder_prepare(&preparation->plan->builder, entry->submission, known,
                               is_new || preparation->plan->update, &entry->build, error);
    }
    entry->build.fingerprint = fingerprint_command(text_string(&entry->source));
    if (entry->source.length == 0) {
        entry->build.fault = fault_of(FAULT_MISSING, fault_summary(FAULT_MISSING));
    }
    return true;
}

static bool needs_builder(const Entries *entries, const Tournament *stored) {
    bool is_needed = false;
    for (unsigned i = 0; i < entries->count; i++) {
        const Version *active = i < stored->entrant_count ? active_version(stored, i) : NULL;
        is_needed |= entries->items[i].submission || (active && active->is_submission);
    }
    return is_needed;
}

bool prepare_entries(Plan *plan, const char *folder, const Tournament *stored, Error *error) {
    bool builds = needs_builder(&plan->entries, stored);
    if (builds && !builder_open(&plan->builder, folder, &plan->entries.submissions,
                                !plan->no_sandbox, error)) {
        Error cause = *error;
        return cause.kind == ERROR_REFUSED &&
               refuse(error, "%s. If you trust every entrant, you can give --no-sandbox",
                      cause.message);
    }
    Progress progress = builds ? stage_begin(&plan->reporter, "Building", 0) : (Progress){0};
    bool ok = for_each_entry(plan, prepare_entry, &(Preparation){plan, stored}, progress, error);
    stage_end(&plan->reporter);
    return ok;
}
