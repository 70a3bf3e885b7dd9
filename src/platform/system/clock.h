#pragma once

#include <stdint.h>
#include <time.h>

/* Monotonic time in seconds, from an arbitrary start. */
static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Today in UTC, such as 20270131: the seed of the daily deal and the daily puzzle. */
static inline uint32_t daily_seed(void) {
    time_t now = time(NULL);
    struct tm today = {0};
    gmtime_r(&now, &today);
    return (uint32_t)((today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday);
}
