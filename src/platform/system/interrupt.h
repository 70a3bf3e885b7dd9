/* Catches Ctrl-C and similar signals, for commands that must clean up before they exit. */
#pragma once

#include "support/error.h"

/* From now on SIGINT, SIGTERM and SIGHUP only set `interrupted`. */
bool interrupt_catch(Error *error);

bool interrupted(void);

/* A descriptor that becomes readable on an interrupt, so that any thread's poll() can wake for it.
 * It is -1 before interrupt_catch. */
int interrupt_descriptor(void);
