/* Finds the source file that starts the bot. This is a guess from names and contents, and a student
 * can overrule it with underboss.txt. */
#pragma once

#include "submissions/sources.h"

/* If so, find_entry_point passes over the starter. */
bool has_starter_and_own_bot(const Sources *sources);

/* Fails if there is no source, or if two are equally likely. */
bool find_entry_point(const Sources *sources, const Source **entry, Error *error);

/* Adds a sentence that names any other source that looks like a bot of its own, and one if the
 * entry point is an unchanged starter. */
void warn_of_other_candidates(const Sources *sources, const Source *entry, Text *warnings);

/* Where a compiled source seems to define its main function, or null. */
const char *find_main(const Source *source);

bool is_test_source(const Source *source);

/* Finds the next whole-word match of `word`, starting at `from`. Null if there is none. */
const char *find_word(const char *text, const char *from, Span word);

/* The name that starts at `text`. */
Span name_at(const char *text);
