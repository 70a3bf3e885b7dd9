/* How well the computer plays: a level from 1 to 6, in steps of a tenth. */
#pragma once

#include "support/span.h"

enum { LOWEST_LEVEL = 1, DEFAULT_LEVEL = 2, TOP_LEVEL = 6, TENTHS = 10 };

/* A zero-initialised Level means "no level", as for a person. */
typedef struct {
    unsigned tenths;
} Level;

static inline Level whole_level(unsigned number) {
    return (Level){number * TENTHS};
}

/* Rounds down to a whole level. */
static inline unsigned level_floor(Level level) {
    return level.tenths / TENTHS;
}

static inline double level_number(Level level) {
    return level.tenths / (double)TENTHS;
}

/* False unless the number is a level. */
bool level_of_number(double number, Level *level);

/* Reads "3", "2.5" or "2,5". */
bool level_read(Span typed, Level *level);

/* "3" or "2.5" */
typedef struct {
    char digits[16];
} LevelName;

LevelName level_name(Level level);
#define LEVEL_NAME(level) level_name(level).digits

/* Describes the valid levels in error messages and help. */
#define LEVEL_RANGE "from 1 to 6, such as 3 or 2.5"
