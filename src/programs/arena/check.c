#include "arena/check.h"

typedef struct {
    const Plan *plan;
    Check *checks;
} Checking;

static bool check_entry(void *context, size_t index, Error *error) {
    const Checking *checking = context;
    const Entry *entry = &checking->plan->entries.items[index];
    Check *check = &checking->checks[index];
    if (entry->build.fault.kind != NO_FAULT) {
        check->fault = entry->build.fault;
        text_add(&check->errors, text_string(&entry->build.log));
        return true;
    }
    BotProcess process;
    bot_of_entry(checking->plan, entry, &process);
    return check_bot(&process.bot, check, error);
}

bool check_entries(const Plan *plan, Check *checks, Error *error) {
    return for_each_entry(plan, check_entry, &(Checking){plan, checks}, (Progress){0}, error);
}
