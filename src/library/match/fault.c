#include "match/fault.h"

#include "support/list.h"
#include "support/text.h"
#include "support/utf8.h"

#include <string.h>

static const struct {
    const char *name;
    const char *summary;
} kinds[] = {
    [NO_FAULT] = {NULL, NULL},
    [FAULT_MISSING] = {"missing", "handed in no bot"},
    [FAULT_WITHDRAWN] = {"withdrawn", "was withdrawn"},
    [FAULT_UNUSABLE] = {"unusable", "cannot be used"},
    [FAULT_BUILD] = {"build", "did not build"},
    [FAULT_START] = {"start", "could not be started"},
    [FAULT_NO_SCENARIO] = {"no-scenario", "cannot learn the scenario's rules"},
    [FAULT_LATE] = {"late", "did not answer in time"},
    [FAULT_STOPPED] = {"stopped", "stopped before it answered"},
    [FAULT_MEMORY] = {"memory", "used too much memory"},
    [FAULT_ILLEGAL_MOVE] = {"illegal-move", "played an illegal move"},
};

Fault fault_of(FaultKind kind, const char *words) {
    Fault fault = {.kind = kind};
    JOIN_INTO(fault.words, words);
    utf8_make_safe(fault.words);
    return fault;
}

const char *fault_summary(FaultKind kind) {
    return kinds[kind].summary;
}

const char *fault_kind_name(FaultKind kind) {
    return kinds[kind].name;
}

bool fault_kind_read(const char *name, FaultKind *kind) {
    *kind = NO_FAULT;
    for (size_t i = NO_FAULT + 1; name && i < COUNT_OF(kinds); i++) {
        *kind = strcmp(name, kinds[i].name) == 0 ? (FaultKind)i : *kind;
    }
    return !name || *kind != NO_FAULT;
}
