/* The guided game's lessons. Each speaks to the mover, of the board as it is. */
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
