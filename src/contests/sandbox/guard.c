#include "sandbox/guard.h"

#include "sandbox/call_filter.h"
#include "sandbox/process_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <stdint.h>
#include <sys/prctl.h>
#endif

enum { NOT_STARTED = 127 };

typedef struct {
    rlim_t megabytes;
    const char *folder;
    bool is_sandboxed;
    char **command;
} GuardOptions;

typedef enum { ENDED_BY_ITSELF, TOLD_TO_STOP, TOO_LARGE } Cause;

static volatile sig_atomic_t told_to_stop;

static void note_signal(int number) {
    told_to_stop |= number != SIGCHLD;
}

/* The signals are blocked except while we wait. Otherwise one could arrive just before the wait,
 * and be missed. */
static void catch_signals(void) {
    static const int numbers[] = {SIGCHLD, SIGTERM, SIGHUP, SIGINT, SIGPIPE};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i],
                  &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_NOCLDSTOP}, NULL);
        sigaddset(&blocked, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

_Static_assert(sizeof(rlim_t) == sizeof(uint64_t), "a limit of 4,096 MB would wrap to 0");

/* The bot's user id is made from the guard's process id, which is unique for as long as any of the
 * bot's processes lives. systemd's table of ids lists the range from FIRST_USER_ID as unused. */
static void fill_in_user_id(char **command) {
    enum { FIRST_USER_ID = 0x70000000 };
    static char id[16];
    snprintf(id, sizeof id, "%d", FIRST_USER_ID + (int)getpid());
    for (char **word = command; *word; word++) {
        *word = strcmp(*word, OWN_USER_ID) == 0 ? id : *word;
    }
}

static void become_bot(const GuardOptions *options) {
    char **command = options->command;
    rlim_t bytes = options->megabytes << 20;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    /* A sandbox may run as another user, who could otherwise not reopen its pipes. */
    for (int pipe = STDIN_FILENO; options->is_sandboxed && pipe <= STDERR_FILENO; pipe++) {
        fchmod(pipe, 0666);
    }
    /* RLIMIT_AS would not do: Java, Node and Go reserve far more address space than they use. */
    if ((options->is_sandboxed || chdir(options->folder) == 0) &&
        (bytes == 0 || setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}) == 0)) {
        execvp(command[0], command);
    }
    const char *advice = errno == EACCES ? "; name its interpreter, or use chmod +x"
                         : errno == ENOENT && access(command[0], F_OK) == 0
                             ? "; write ./ before a file in this folder, and check any #! line"
                             : "";
    /* dprintf would allocate, which can fail under the bot's memory limit. */
    char line[256];
    snprintf(line, sizeof line, "%c%.100s: %.80s%s\n", NEVER_RAN, command[0], strerror(errno),
             advice);
    ssize_t ignored = write(LIFELINE_DESCRIPTOR, line, strlen(line));
    (void)ignored;
    _exit(NOT_STARTED);
}

/* Reaps the children that have ended, and returns whether the bot has ended. The bot itself is left
 * as a zombie, so that its process group's id cannot be reused before we have killed that group. */
static bool has_ended(pid_t bot) {
    siginfo_t ended = {0};
    while (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0 &&
           ended.si_pid != bot) {
        waitpid(ended.si_pid, NULL, 0);
        ended.si_pid = 0;
    }
    return ended.si_pid == bot;
}

/* The quick count of memory may overestimate, but never underestimates. The exact one is slow and
 * runs on the bot's core. So it is taken only when the quick one exceeds the limit, and we then
 * wait longer before counting again. */
static bool is_within_memory(const GuardOptions *options, struct timespec *until_next_check) {
    enum { MILLISECOND = 1000000 };
    bool is_surely_within = process_tree_usage(getpid()).resident_bytes >> 20 <= options->megabytes;
    until_next_check->tv_nsec = (is_surely_within ? 50 : 250) * MILLISECOND;
    return is_surely_within || process_tree_memory_bytes(getpid()) >> 20 <= options->megabytes;
}

static Cause watch(pid_t bot, const GuardOptions *options) {
    struct timespec until_next_check = {0};
    sigset_t none;
    sigemptyset(&none);
    for (bool is_lifeline_closed = false; !has_ended(bot);) {
        if (is_lifeline_closed || told_to_stop) {
            return TOLD_TO_STOP;
        }
        if (options->is_sandboxed) {
            process_tree_confine(getpid());
            if (!is_within_memory(options, &until_next_check)) {
                return TOO_LARGE;
            }
        }
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE_DESCRIPTOR, &lifeline);
        is_lifeline_closed = pselect(LIFELINE_DESCRIPTOR + 1, &lifeline, NULL, NULL,
                                     options->is_sandboxed ? &until_next_check : NULL, &none) > 0;
    }
    return ENDED_BY_ITSELF;
}

static bool is_our_child(const char *pid) {
    char path[300];
    char stat[512] = "";
    snprintf(path, sizeof path, "/proc/%s/stat", pid);
    int file = open(path, O_RDONLY);
    bool got = file >= 0 && read(file, stat, sizeof stat - 1) > 0;
    if (file >= 0) {
        close(file);
    }
    const char *after_name = strrchr(stat, ')'); /* Then come the state and the parent. */
    return got && after_name && strtol(after_name + 3, NULL, 10) == getpid();
}

static unsigned kill_children(void) {
    unsigned killed = 0;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry = NULL; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        killed += pid > 0 && is_our_child(entry->d_name) && kill(pid, SIGKILL) == 0;
    }
    if (processes) {
        closedir(processes);
    }
    return killed;
}

/* A process that left the bot's process group becomes our child when its parent dies, so we keep
 * killing our children until there are none. */
static void kill_orphans(void) {
    for (pid_t ended = 0; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && (kill_children() == 0 || wait(NULL) < 0)) {
            return;
        }
    }
}

/* Like a shell, bubblewrap reports death by signal N as exit status 128 + N. */
static int fatal_signal(int status, const GuardOptions *options) {
    int passed_on = WEXITSTATUS(status) - 128;
    return WIFSIGNALED(status)                                        ? WTERMSIG(status)
           : options->is_sandboxed && passed_on > 0 && passed_on < 32 ? passed_on
                                                                      : 0;
}

static void report_end(int status, Cause cause, const GuardOptions *options) {
    int number = fatal_signal(status, options);
    if (cause == TOO_LARGE) {
        dprintf(LIFELINE_DESCRIPTOR, "%cused more than %u MB of memory\n", OVER_MEMORY,
                (unsigned)options->megabytes);
    } else if (number == 0) {
        dprintf(LIFELINE_DESCRIPTOR, "%cexited with status %d\n",
                status == 0 ? ENDED_WELL : ENDED_BADLY, WEXITSTATUS(status));
    } else if (cause == ENDED_BY_ITSELF || number != SIGKILL) {
        dprintf(LIFELINE_DESCRIPTOR, "%ccrashed (%s)\n", ENDED_BADLY, strsignal(number));
    }
}

int guard_main(int argc, char **argv) {
    if (argc < 4 || fcntl(LIFELINE_DESCRIPTOR, F_SETFD, FD_CLOEXEC) != 0) {
        return EXIT_FAILURE;
    }
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    GuardOptions options = {strtoul(argv[1], NULL, 10), argv[2], strcmp(argv[2], IN_SANDBOX) == 0,
                            argv + 3};
    if (options.is_sandboxed) {
        fill_in_user_id(options.command);
    }
    if (options.is_sandboxed && !call_filter_open(FILTER_DESCRIPTOR)) {
        dprintf(LIFELINE_DESCRIPTOR, "%cthe system-call filter cannot be made\n", ENDED_BADLY);
        return EXIT_FAILURE;
    }
    catch_signals();
    pid_t bot = fork();
    if (bot == 0) {
        become_bot(&options);
    }
    if (bot < 0) {
        dprintf(LIFELINE_DESCRIPTOR, "%c%s\n", NEVER_RAN, strerror(errno));
        return EXIT_FAILURE;
    }
    setpgid(bot, bot);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    Cause cause = watch(bot, &options);
    int status = 0;
    kill(-bot, SIGKILL);
    kill(bot, SIGKILL);
    waitpid(bot, &status, 0);
    kill_orphans();
    report_end(status, cause, &options);
    return EXIT_SUCCESS;
}
