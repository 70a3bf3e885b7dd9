/* "Show me" in the terminal. Both calls take an explanation of the position after `count` of the
 * record's moves. */
#pragma once

#include "coach/explanation.h"
#include "match/record.h"
#include "terminal/prompt.h"

/* Shows each scene's board and caption, and waits for Enter between them. `is_whole`, which may be
 * null, is set to whether the reader saw them all. */
bool show_scenes(const Record *record, unsigned count, const Explanation *explanation,
                 Prompt *prompt, bool *is_whole, Error *error);

/* Writes only the captions, one to a line, after `indent`. */
void write_captions(const Record *record, unsigned count, const Explanation *explanation,
                    const char *indent, Text *text);
