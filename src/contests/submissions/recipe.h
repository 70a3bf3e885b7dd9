/* How to build and run a submission. */
#pragma once

#include "support/error.h"
#include "support/span.h"

#define RECIPE_FILE "underboss.txt"

/* Zero-initialise it. */
typedef struct {
    Text build; /* For a shell; empty if there is nothing to build. */
    Text run;   /* A bot's command. */
    Text entry; /* For people: the source that was chosen, or else the command that was given. */
    bool skips_starter; /* An unchanged starter was passed over for the student's own bot. */
} Recipe;

/* Whether a file is RECIPE_FILE, in any letter case. */
bool is_recipe_name(const char *name);

/* Reads the lines `build: COMMAND` and `run: COMMAND`. */
bool recipe_read(Span text, Recipe *recipe, Error *error);

/* Reads the folder's RECIPE_FILE, or else works the recipe out from its sources, which it tidies.
 * `run` is a command that the teacher gives, or null. `warnings` gets a sentence if another source
 * could also have been the bot. */
bool recipe_find(const char *folder, const char *run, Recipe *recipe, Text *warnings, Error *error);

/* Makes `run` the run command of the folder's RECIPE_FILE, and keeps any build command there. */
bool recipe_store_run(const char *folder, const char *run, Error *error);

void recipe_free(Recipe *recipe);
