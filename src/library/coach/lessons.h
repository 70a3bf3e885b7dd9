/* The lessons of the guided game. Each addresses the player to move, with the current board's
 * numbers. */
#pragma once

#include "words/table.h"

typedef struct {
    const char *title;
    const char *area; /* The part of the board that it is about. */
    /* Adds the lesson's words, and returns a legal move that they point to, or MOVE_NONE. */
    Move (*teach)(const Table *table, Text *text);
} GuidedLesson;

enum { LESSON_COUNT = 6 };

extern const GuidedLesson guided_lessons[LESSON_COUNT];
