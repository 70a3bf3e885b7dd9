#include "sandbox/sandbox.h"

#include "sandbox/guard.h"
#include "sandbox/toolchains.h"
#include "system/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char text[4200];
} Word;

#define WORD(...) word_of(__VA_ARGS__).text

PRINTF_LIKE(1) static Word word_of(const char *format, ...) {
    Word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

static bool add_kit(Words *words, const char *kit, Error *error) {
    return WORDS_ADD(words, error, WORD("PYTHONPATH=%s/python", kit), WORD("CPATH=%s/include", kit),
                     WORD("LIBRARY_PATH=%s/lib", kit), WORD("LD_LIBRARY_PATH=%s/lib", kit));
}

static bool add_scratch(Words *words, const char *place, unsigned megabytes, Error *error) {
    return WORDS_ADD(words, error, "--perms", "1777", "--size", WORD("%u", megabytes << 20),
                     "--tmpfs", place);
}

/* The kernel limits threads for each user, so two bots that shared one could starve each other. */
static bool add_user(Words *words, Error *error) {
    return WORDS_ADD(words, error, "setpriv", "--reuid", OWN_USER_ID, "--regid", OWN_USER_ID,
                     "--clear-groups");
}

/* Every folder that a bot can write to is in memory, has a size limit, and is gone when the bot
 * stops. */
static bool add_bubblewrap(const Sandbox *sandbox, const char *folder, Words *words, Error *error) {
    enum { QUARTER = SANDBOX_DISK_MEGABYTES / 4 };
    return WORDS_ADD(words, error, "bwrap", "--unshare-pid", "--unshare-net", "--unshare-ipc",
                     "--unshare-uts", "--unshare-cgroup-try", "--die-with-parent", "--new-session",
                     "--clearenv", "--seccomp", WORD("%d", FILTER_DESCRIPTOR)) &&
           (sandbox->changes_user ||
            WORDS_ADD(words, error, "--unshare-user", "--disable-userns", "--cap-drop", "ALL")) &&
           WORDS_ADD(words, error, "--proc", "/proc", "--dev", "/dev") &&
           add_scratch(words, "/bot", 2 * QUARTER, error) &&
           add_scratch(words, "/tmp", QUARTER, error) &&
           add_scratch(words, "/dev/shm", QUARTER, error) &&
           words_add_list(words, (const char *const *)sandbox->view.options.words, error) &&
           WORDS_ADD(words, error, "--ro-bind", folder, "/submission", "--remount-ro", "/dev",
                     "--remount-ro", "/", "--chdir", "/bot", "--setenv", "PATH",
                     text_string(&sandbox->view.path)) &&
           (!sandbox->changes_user || add_user(words, error)) &&
           WORDS_ADD(words, error, "prlimit", WORD("--nproc=%d", SANDBOX_THREADS),
                     WORD("--nofile=%d", SANDBOX_FILES),
                     WORD("--fsize=%d", SANDBOX_DISK_MEGABYTES << 20), "--core=0");
}

bool sandbox_enter(const Sandbox *sandbox, const char *folder, Launch *launch, Error *error) {
    launch->place = IN_SANDBOX;
    launch->megabytes = launch->megabytes ? launch->megabytes : SANDBOX_MEGABYTES;
    return add_bubblewrap(sandbox, folder, &launch->words, error) &&
           WORDS_ADD(&launch->words, error, "env", "HOME=/bot", "LANG=C.UTF-8");
}

bool sandbox_launch(const Sandbox *sandbox, const char *folder, Launch *launch, Error *error) {
    Words *words = &launch->words;
    if (!sandbox->is_on) {
        launch->place = folder;
        return sandbox->kit.length == 0 ||
               (words_add(words, "env", error) && add_kit(words, sandbox->kit.data, error));
    }
    /* Java would otherwise size its heap by the whole machine, and fail to start. */
    return sandbox_enter(sandbox, folder, launch, error) &&
           WORDS_ADD(words, error,
                     WORD("JAVA_TOOL_OPTIONS=-XX:+UseSerialGC -Xms16m -Xmx%um",
                          launch->megabytes / 2 + 16)) &&
           (sandbox->kit.length == 0 || add_kit(words, KIT_INSIDE, error)) &&
           WORDS_ADD(words, error, "sh", "-c", "cp -R /submission/. . && exec \"$@\"", "sandbox");
}

/* What would make the sandbox work, judged by what bubblewrap printed as it failed. */
static const char *remedy_for(const Process *process, const char *complaint) {
    if (process->outcome == NEVER_RAN || strstr(complaint, "Unknown option")) {
        return "Install bubblewrap 0.8 or later";
    }
    if (strstr(complaint, "uid map: Permission denied") || strstr(complaint, "RTM_NEWADDR")) {
        return "AppArmor blocks bubblewrap, as on Ubuntu 24.04: give /usr/bin/bwrap a profile that "
               "allows 'userns'";
    }
    if (strstr(complaint, "namespace") || strstr(complaint, "not permitted") ||
        strstr(complaint, "Permission denied")) {
        return "This system does not let bubblewrap make namespaces and mounts: run outside the "
               "container or start it with --privileged, or else turn on user namespaces";
    }
    return "Mend that";
}

static bool try_sandbox(const Sandbox *sandbox, const char *empty, Error *error) {
    Launch launch = {0};
    Process process;
    Span line = {0};
    if (!sandbox_launch(sandbox, empty, &launch, error) ||
        !WORDS_ADD(&launch.words, error, "echo", "inside") ||
        !process_start(&process, &launch, error)) {
        return false;
    }
    bool works = process_read_line(&process, &line, clock_seconds() + 60) == PIPE_OK &&
                 span_is(line, "inside");
    process_stop(&process, 1);
    Text complaint = {0};
    add_safe_lines(&complaint, "", process_take_errors(&process));
    Span cause = span_trim(span_of(complaint.length > 0 ? complaint.data : process.ending));
    if (!works) {
        error_set(error, ERROR_REFUSED,
                  "submissions need a sandbox, and it does not work here (%.*s). %s",
                  (int)(cause.length < 200 ? cause.length : 200), cause.start,
                  remedy_for(&process, text_string(&complaint)));
    }
    text_free(&complaint);
    return works;
}

bool sandbox_open(Sandbox *sandbox, bool is_wanted, const char *empty, const char *secrets,
                  Error *error) {
    sandbox->is_on = is_wanted;
    find_kit(&sandbox->kit);
    if (!is_wanted) {
        return true;
    }
    if (!plan_view(&sandbox->view, text_string(&sandbox->kit), secrets, error)) {
        return false;
    }
    /* If we are root in a container, there may be no other user ids to change to. */
    sandbox->changes_user = geteuid() == 0;
    if (sandbox->changes_user && try_sandbox(sandbox, empty, error)) {
        return true;
    }
    sandbox->changes_user = false;
    return try_sandbox(sandbox, empty, error);
}

void sandbox_free(Sandbox *sandbox) {
    text_free(&sandbox->kit);
    view_free(&sandbox->view);
}
