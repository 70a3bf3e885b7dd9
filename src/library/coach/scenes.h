/* "Show me": an explanation as a series of boards, each with a caption. */
#pragma once

#include "coach/explanation.h"
#include "match/record.h"

/* Its pointers are valid only during the visit. */
typedef struct {
    const char *title;
    const char *caption;
    const char *outcome;  /* How the game should end. Null except in the last scene of a line. */
    const Table *table;   /* The board to show. */
    const KeyMoves *line; /* Null in the scene that says what is at stake. */
    unsigned move_count;  /* How many of the line's moves lead to that board. */
} Scene;

/* Returns whether to go on to the next scene. */
typedef bool SceneVisitor(void *context, const Scene *scene);

/* Calls `visit` for each scene of an explanation of the position after `count` of the record's
 * moves. */
ub_status visit_scenes(const Record *record, unsigned count, const Explanation *explanation,
                       SceneVisitor *visit, void *context);
