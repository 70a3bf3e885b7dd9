/* Lines from the keyboard, with history and completion, or from a pipe. */
#pragma once

#include "game/move.h"
#include "support/span.h"

#include <histedit.h>

enum { MAX_LINE = 1024, MAX_COMPLETIONS = MOVE_COUNT + 16 };

typedef struct {
    EditLine *editor; /* Null if lines are read without editing. */
    History *history;
    bool is_person;   /* Whether input is a terminal. */
    bool at_terminal; /* Whether both input and output are terminals. */
    double deadline;  /* The clock_seconds after which reading fails, or 0 for no limit. */
    char label[384];
    const char *completions[MAX_COMPLETIONS];
    size_t completion_count;
    char line[MAX_LINE + 1];
} Prompt;

/* The struct must not be moved until prompt_close. */
void prompt_open(Prompt *prompt);
void prompt_close(Prompt *prompt);

/* Reads a trimmed line, which is valid until the next call. False at the end of input, or once the
 * deadline has passed. */
bool prompt_read(Prompt *prompt, const char *label, Span *line);

/* Asks a person for yes or no. Enter alone gives `by_default`. */
bool prompt_confirm(Prompt *prompt, const char *question, bool by_default);
