/* A match's clock. Each player starts a game with its seconds, and gains the increment with each
 * timed move. Times are in milliseconds. */
#pragma once

#include "game/move.h"
#include "support/error.h"
#include "support/span.h"

enum { MAX_CLOCK_SECONDS = 86400, MAX_INCREMENT_SECONDS = 3600, MAX_CLOCKED_GAMES = 10000 };

/* Each player's first move is free, so that nobody loses before they have come. */
enum { UNTIMED_MOVES = PLAYERS };

/* A zeroed one is no clock. */
typedef struct {
    uint32_t seconds;
    uint32_t increment;
} Clock;

/* What its mover had left after each move of a game. */
typedef struct {
    uint32_t left[MAX_PLIES];
} Times;

/* Reads "300" or "300+5". */
bool clock_read(Span typed, Clock *clock, Error *error);

/* What the maker of move `index` has left before it. */
uint32_t time_before(Clock clock, const Times *times, unsigned index);

/* The same after it, if they spent less than that. */
uint32_t time_after(Clock clock, const Times *times, unsigned index, uint32_t spent);

/* The times of the first `count` moves with spaces between, and back. */
void write_times(const Times *times, unsigned count, Text *text);
bool times_read(Span typed, unsigned count, Times *times);

/* "4:07", rounded up. */
void write_time(uint32_t milliseconds, Text *text);
