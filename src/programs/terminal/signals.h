/* Restoring the terminal's settings when a signal ends or stops the program during line editing.
 * libedit can do that itself, but it passes the signal on to the whole process group, which
 * includes the user's shell. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Call it while the terminal has its usual settings. A read that a stop interrupts fails with
 * EINTR. */
void signals_guard_terminal(void);
void signals_release_terminal(void);

/* Interrupts any wait for input once so many milliseconds have passed, until it is cleared. */
void alarm_set(uint32_t milliseconds);
bool alarm_has_rung(void);
void alarm_clear(void);
