/* A bot's time to answer. It is not charged for time that it did not have: while it waited for a
 * core or the disk, or while it or the whole machine was stopped. */
#pragma once

#include "ugi/family.h"

typedef struct {
    pid_t guard;
    double allowed;
    double began;     /* It moves on by as long as we were stopped. */
    double lost;      /* While only the bot was. */
    double next_look; /* In clock_seconds. Wait for the answer until then. */
    Usage before;
} Allowance;

Allowance allowance_begin(pid_t guard, double seconds);

/* Call it at `next_look`, which it moves on. */
bool allowance_remains(Allowance *allowance);
