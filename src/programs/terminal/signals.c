#include "terminal/signals.h"

#include "support/list.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

static const int guarded[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
static struct sigaction earlier[COUNT_OF(guarded)];
static struct termios usual;

static void on_signal(int number) {
    int kept = errno;
    struct termios editing = usual;
    struct sigaction ours;
    tcgetattr(STDIN_FILENO, &editing);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number);
    /* This line is reached only when a stopped program continues. */
    sigaction(number, &ours, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &editing);
    errno = kept;
}

void signals_guard_terminal(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER};
    tcgetattr(STDIN_FILENO, &usual);
    for (size_t i = 0; i < COUNT_OF(guarded); i++) {
        sigaction(guarded[i], NULL, &earlier[i]);
        if (earlier[i].sa_handler != SIG_IGN) {
            sigaction(guarded[i], &action, NULL);
        }
    }
}

void signals_release_terminal(void) {
    for (size_t i = 0; i < COUNT_OF(guarded); i++) {
        sigaction(guarded[i], &earlier[i], NULL);
    }
}

static volatile sig_atomic_t has_rung;

static void ring(int number) {
    (void)number;
    has_rung = 1;
}

/* The alarm repeats, in case the first signal arrives just before a read begins to wait. */
void alarm_set(uint32_t milliseconds) {
    struct itimerval timer = {
        .it_value = {(time_t)(milliseconds / 1000), (suseconds_t)(milliseconds % 1000) * 1000 + 1},
        .it_interval = {.tv_usec = 200000}};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ring}, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

bool alarm_has_rung(void) {
    return has_rung;
}

void alarm_clear(void) {
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    has_rung = 0;
}
