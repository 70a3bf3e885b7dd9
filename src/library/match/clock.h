/* A match's clock. Each player starts a game with `seconds`, and gains `increment` seconds after
 * each timed move. All other times here are in milliseconds. */
#pragma once

#include "game/move.h"
#include "support/error.h"
#include "support/span.h"

enum { MAX_CLOCK_SECONDS = 86400, MAX_INCREMENT_SECONDS = 3600, MAX_CLOCKED_GAMES = 10000 };

/* Each player's first move is not timed, so that nobody loses on time before they have arrived. */
enum { UNTIMED_MOVES = PLAYERS };

/* A zero-initialised struct means that the match has no clock. */
typedef struct {
    uint32_t seconds;
    uint32_t increment;
} Clock;

/* For each move of a game, the time that its player had left after making it. */
typedef struct {
    uint32_t left[MAX_PLIES];
} Times;

/* Reads "300" or "300+5". */
bool clock_read(Span typed, Clock *clock, Error *error);

/* The time that the player of move `index` has before making it. */
uint32_t time_before(Clock clock, const Times *times, unsigned index);

/* The time that they have after it. `spent` must be less than the time before. */
uint32_t time_after(Clock clock, const Times *times, unsigned index, uint32_t spent);

/* These write and read the times of the first `count` moves as numbers separated by spaces. */
void write_times(const Times *times, unsigned count, Text *text);
bool times_read(Span typed, unsigned count, Times *times);

/* Writes minutes and seconds, such as "4:07", rounded up. */
void write_time(uint32_t milliseconds, Text *text);
