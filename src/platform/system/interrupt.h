/* Ctrl-C and its kin, for commands that must tidy up before they end. */
#pragma once

#include "support/error.h"

/* From now on SIGINT, SIGTERM and SIGHUP only set `interrupted`. */
bool interrupt_catch(Error *error);

bool interrupted(void);

/* Readable once interrupted, so that poll wakes on every thread; -1 before interrupt_catch. */
int interrupt_descriptor(void);
