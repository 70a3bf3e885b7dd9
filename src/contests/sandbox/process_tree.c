#include "sandbox/process_tree.h"

#include "support/span.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A walk visits at most this many, so that a bot that keeps forking cannot make it endless. */
enum { MOST_THREADS = 2048 };

typedef struct {
    void (*process)(void *context, pid_t process); /* Either may be null. */
    void (*thread)(void *context, pid_t process, pid_t thread);
    void *context;
    pid_t found[MOST_THREADS];
    unsigned count;
    unsigned threads;
} Walk;

typedef struct {
    char text[4096];
} ProcFile;

/* Reads a file in /proc for one thread, or with thread 0 for the whole process. The text is empty
 * if it has exited. */
static Span read_proc(ProcFile *file, pid_t process, pid_t thread, const char *name) {
    char path[80];
    if (thread) {
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    } else {
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = descriptor < 0 ? -1 : read(descriptor, file->text, sizeof file->text - 1);
    if (descriptor >= 0) {
        close(descriptor);
    }
    file->text[length > 0 ? length : 0] = '\0';
    return span_of(file->text);
}

static uint64_t next_number(Span *rest) {
    uint64_t number = 0;
    span_to_number(span_next_word(rest), UINT64_MAX / 16, &number);
    return number;
}

static void add_children(Walk *walk, pid_t process, pid_t thread) {
    ProcFile file;
    Span rest = read_proc(&file, process, thread, "children");
    rest.length -= rest.length == sizeof file.text - 1 ? strlen(strrchr(file.text, ' ')) : 0;
    for (uint64_t child = 0; walk->count < MOST_THREADS && (child = next_number(&rest)) > 0;) {
        walk->found[walk->count++] = (pid_t)child;
    }
}

static void visit_threads(Walk *walk, pid_t process, bool is_member) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    for (struct dirent *entry = NULL;
         threads && walk->threads < MOST_THREADS && (entry = readdir(threads));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread > 0) {
            walk->threads++;
            add_children(walk, process, thread);
        }
        if (thread > 0 && is_member && walk->thread) {
            walk->thread(walk->context, process, thread);
        }
    }
    if (threads) {
        closedir(threads);
    }
}

/* A process is visited before its children are listed. So if the visit suspends it, it cannot start
 * a child that the walk would miss. */
static void walk_below(pid_t guard, Walk *walk) {
    visit_threads(walk, guard, false);
    for (unsigned i = 0; i < walk->count; i++) {
        if (walk->process) {
            walk->process(walk->context, walk->found[i]);
        }
        visit_threads(walk, walk->found[i], true);
    }
}

/* The part of /proc/PID/stat after the program's name, which starts with field 3. The name itself
 * may contain spaces and brackets. */
static Span stat_fields(ProcFile *file, pid_t process, pid_t thread) {
    read_proc(file, process, thread, "stat");
    const char *after_name = strrchr(file->text, ')');
    return span_of(after_name ? after_name + 1 : "");
}

static void count_process(void *context, pid_t process) {
    enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
    Usage *usage = context;
    ProcFile file;
    Span rest = stat_fields(&file, process, 0);
    for (int field = STATE; field <= RESIDENT_PAGES; field++) {
        uint64_t number = next_number(&rest);
        if (field >= FIRST_TIME && field <= LAST_TIME) {
            usage->computed += (double)number / (double)sysconf(_SC_CLK_TCK);
        } else if (field == RESIDENT_PAGES) {
            usage->resident_bytes += number * (uint64_t)sysconf(_SC_PAGESIZE);
        }
    }
}

static double queued_seconds(pid_t process, pid_t thread) {
    ProcFile file;
    Span rest = read_proc(&file, process, thread, "schedstat");
    next_number(&rest);
    return (double)next_number(&rest) * 1e-9;
}

static void count_thread(void *context, pid_t process, pid_t thread) {
    Usage *usage = context;
    ProcFile file;
    Span rest = stat_fields(&file, process, thread);
    Span state = span_next_word(&rest);
    usage->is_held_up |= span_is(state, "R") || span_is(state, "D");
    usage->is_stopped |= span_is(state, "T");
    usage->queued += queued_seconds(process, thread);
}

Usage process_tree_usage(pid_t guard) {
    Usage usage = {0};
    walk_below(guard, &(Walk){.process = count_process, .thread = count_thread, .context = &usage});
    return usage;
}

/* Pss, the proportional set size, divides each page among the processes that share it. If it cannot
 * be read, the process is charged for all of its pages. */
static void add_memory(void *total, pid_t process) {
    static const char label[] = "\nPss:";
    ProcFile file;
    const char *line = strstr(read_proc(&file, process, 0, "smaps_rollup").start, label);
    if (line) {
        Span kilobytes = span_of(line + strlen(label));
        *(uint64_t *)total += next_number(&kilobytes) << 10;
        return;
    }
    Usage usage = {0};
    count_process(&usage, process);
    *(uint64_t *)total += usage.resident_bytes;
}

uint64_t process_tree_memory_bytes(pid_t guard) {
    uint64_t total = 0;
    walk_below(guard, &(Walk){.process = add_memory, .context = &total});
    return total;
}

static void send_signal(void *number, pid_t process) {
    kill(process, *(int *)number);
}

void process_tree_signal(pid_t guard, int number) {
    walk_below(guard, &(Walk){.process = send_signal, .context = &number});
}

#ifdef __linux__
static void confine(void *cores, pid_t process, pid_t thread) {
    (void)process;
    sched_setaffinity(thread, sizeof(cpu_set_t), cores);
}

void process_tree_confine(pid_t guard) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        walk_below(guard, &(Walk){.thread = confine, .context = &cores});
    }
}

double thread_queued_seconds(void) {
    return queued_seconds(getpid(), (pid_t)syscall(SYS_gettid));
}
#else
void process_tree_confine(pid_t guard) {
    (void)guard;
}

double thread_queued_seconds(void) {
    return 0;
}
#endif
