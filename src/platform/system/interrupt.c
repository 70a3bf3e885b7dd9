#include "system/interrupt.h"

#include "system/descriptors.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static atomic_bool raised;
static int alarm_pipe[2] = {-1, -1};

static void on_signal(int number) {
    (void)number;
    int kept = errno;
    if (!atomic_exchange(&raised, true) && write(alarm_pipe[1], "!", 1) < 0) {
        errno = kept;
    }
}

bool interrupt_catch(Error *error) {
    if (!open_pipe(alarm_pipe)) {
        return fail(error, ERROR_SYSTEM, "cannot make a pipe: %s", strerror(errno));
    }
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup a hang-up is ignored, and should stay so. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
    return true;
}

bool interrupted(void) {
    return raised;
}

int interrupt_descriptor(void) {
    return alarm_pipe[0];
}
