/* Giving the terminal back when a signal ends or stops the program during line editing. libedit can
 * do that itself, but it passes the signal on to the whole process group, the caller's shell
 * included. */
#pragma once

/* Call it while the terminal has its usual settings. A read that a stop interrupts fails with
 * EINTR. */
void signals_guard_terminal(void);
void signals_release_terminal(void);
