/* All the processes below a guard, read from Linux's /proc. On other systems the tree is always
 * empty. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    double computed; /* Seconds on a core so far, with those of processes that have ended. */
    double queued;   /* Seconds that its threads have waited for one. */
    uint64_t resident_bytes; /* A page that several processes share counts once for each. */
    bool is_held_up;         /* A thread wants a core or waits for the disk. */
    bool is_stopped;
} Usage;

Usage process_tree_usage(pid_t guard);

/* The memory that they hold together, with each shared page counted once. The kernel walks every
 * page for this, which takes some milliseconds for a gigabyte. */
uint64_t process_tree_memory_bytes(pid_t guard);

void process_tree_signal(pid_t guard, int number);

/* Brings back any thread that has left the caller's cores. */
void process_tree_confine(pid_t guard);

/* How long the calling thread has waited for a core since it started. */
double thread_queued_seconds(void);
