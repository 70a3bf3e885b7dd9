/* One word for how good each move of a reviewed game was. */
#pragma once

#include "coach/review.h"

typedef enum { GRADE_BEST, GRADE_GOOD, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER } Grade;
enum { GRADES = GRADE_BLUNDER + 1 };

Grade grade_of_move(const Review *review, const Record *record, unsigned index);

static inline const char *grade_name(Grade grade) {
    static const char *const names[GRADES] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[grade];
}
