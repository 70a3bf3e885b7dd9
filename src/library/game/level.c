#include "game/level.h"

#include <stdio.h>

bool level_of_number(double number, Level *level) {
    for (Level known = whole_level(LOWEST_LEVEL); known.tenths <= TOP_LEVEL * TENTHS;
         known.tenths++) {
        if (level_number(known) == number) {
            *level = known;
            return true;
        }
    }
    return false;
}

bool level_read(Span typed, Level *level) {
    uint64_t whole = 0;
    uint64_t tenths = 0;
    if (typed.length > 2 &&
        (typed.start[typed.length - 2] == '.' || typed.start[typed.length - 2] == ',')) {
        if (!span_to_number((Span){typed.start + typed.length - 1, 1}, TENTHS - 1, &tenths)) {
            return false;
        }
        typed.length -= 2;
    }
    return span_to_number(typed, TOP_LEVEL, &whole) &&
           level_of_number(level_number((Level){(unsigned)(whole * TENTHS + tenths)}), level);
}

LevelName level_name(Level level) {
    LevelName name;
    snprintf(name.digits, sizeof name.digits, level.tenths % TENTHS ? "%u.%u" : "%u",
             level_floor(level), level.tenths % TENTHS);
    return name;
}
