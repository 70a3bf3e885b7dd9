/* Why a bot forfeited a game, or could not enter a tournament. */
#pragma once

#include <stdbool.h>

typedef enum {
    NO_FAULT,
    FAULT_MISSING,     /* Nothing was handed in. */
    FAULT_WITHDRAWN,   /* The teacher took the entrant out. */
    FAULT_UNUSABLE,    /* It could not be unpacked, or has no clear program. */
    FAULT_BUILD,       /* Its build failed. */
    FAULT_START,       /* Its program could not be started. */
    FAULT_NO_SCENARIO, /* It has no way to learn a variant's rules. */
    FAULT_LATE,        /* It did not answer in time. */
    FAULT_STOPPED,     /* It crashed, exited or closed a pipe. */
    FAULT_MEMORY,      /* It passed the limit on memory. */
    FAULT_ILLEGAL_MOVE,
} FaultKind;

typedef struct {
    FaultKind kind;
    /* The full story, worded to follow the bot's name: "played an illegal move: ...". It is safe to
     * print, but may quote the bot's output, so only its author and the teacher should see it. */
    char words[640];
} Fault;

/* Makes the words safe to print, and cuts them short if need be. */
Fault fault_of(FaultKind kind, const char *words);

/* What anyone may be told. It also follows the bot's name: "played an illegal move". */
const char *fault_summary(FaultKind kind);

/* The name under which a kind is stored; null for NO_FAULT. These names never change. */
const char *fault_kind_name(FaultKind kind);

/* The reverse. False if the name is unknown. */
bool fault_kind_read(const char *name, FaultKind *kind);
