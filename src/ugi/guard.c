#include "ugi/guard.h"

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
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <stdint.h>
#include <sys/prctl.h>
#endif

enum { NOT_STARTED = 127 };

static volatile sig_atomic_t told_to_stop;

static void note_signal(int number) {
    told_to_stop |= number != SIGCHLD;
}

/* The signals are blocked except while waiting, so that none can slip in before the wait. */
static void catch_signals(void) {
    static const int numbers[] = {SIGCHLD, SIGTERM, SIGHUP, SIGINT, SIGPIPE};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        sigaddset(&blocked, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

_Static_assert(sizeof(rlim_t) == sizeof(uint64_t), "a limit of 4,096 MB would wrap to 0");

static void become_bot(char **command, rlim_t megabytes) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    /* Not the address space: Java, Node and Go reserve far more of that than they use. */
    if (megabytes == 0 ||
        setrlimit(RLIMIT_DATA, &(struct rlimit){megabytes << 20, megabytes << 20}) == 0) {
        execvp(command[0], command);
    }
    const char *advice = errno == EACCES ? "; name its interpreter, or use chmod +x"
                         : errno == ENOENT && access(command[0], F_OK) == 0
                             ? "; write ./ before a file in this folder, and check any #! line"
                             : "";
    dprintf(LIFELINE_DESCRIPTOR, "%c%.100s: %s%s\n", MARK_NEVER_RAN, command[0], strerror(errno),
            advice);
    _exit(NOT_STARTED);
}

/* Reaps whatever has ended, and tells whether the bot is among them. It is left a zombie, so that
 * nobody else can be given its process group's number before we have killed that group. */
static bool has_ended(pid_t bot) {
    siginfo_t ended = {0};
    while (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0 &&
           ended.si_pid != bot) {
        waitpid(ended.si_pid, NULL, 0);
        ended.si_pid = 0;
    }
    return ended.si_pid == bot;
}

/* Returns whether the bot ended by itself. */
static bool watch(pid_t bot) {
    sigset_t none;
    sigemptyset(&none);
    for (bool cut = false; !has_ended(bot);) {
        if (cut || told_to_stop) {
            return false;
        }
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE_DESCRIPTOR, &lifeline);
        cut = pselect(LIFELINE_DESCRIPTOR + 1, &lifeline, NULL, NULL, NULL, &none) > 0;
    }
    return true;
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

/* Those who left the bot's process group become our children as their parents die. */
static void kill_orphans(void) {
    for (pid_t ended = 0; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && (kill_children() == 0 || wait(NULL) < 0)) {
            return;
        }
    }
}

static void report_end(int status, bool by_itself) {
    if (WIFEXITED(status)) {
        dprintf(LIFELINE_DESCRIPTOR, "%cexited with status %d\n", MARK_ENDED, WEXITSTATUS(status));
    } else if (by_itself || WTERMSIG(status) != SIGKILL) {
        dprintf(LIFELINE_DESCRIPTOR, "%ccrashed (%s)\n", MARK_ENDED, strsignal(WTERMSIG(status)));
    }
}

int guard_main(int argc, char **argv) {
    if (argc < 3 || fcntl(LIFELINE_DESCRIPTOR, F_SETFD, FD_CLOEXEC) != 0) {
        return EXIT_FAILURE;
    }
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    catch_signals();
    pid_t bot = fork();
    if (bot == 0) {
        become_bot(argv + 2, strtoul(argv[1], NULL, 10));
    }
    if (bot < 0) {
        dprintf(LIFELINE_DESCRIPTOR, "%c%s\n", MARK_NEVER_RAN, strerror(errno));
        return EXIT_FAILURE;
    }
    setpgid(bot, bot);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    bool by_itself = watch(bot);
    int status = 0;
    kill(-bot, SIGKILL);
    kill(bot, SIGKILL);
    waitpid(bot, &status, 0);
    kill_orphans();
    report_end(status, by_itself);
    return EXIT_SUCCESS;
}
