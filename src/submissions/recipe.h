/* How to build and run a submission. */
#pragma once

#include "support/error.h"
#include "support/span.h"

#define RECIPE_FILE "underboss.txt"

/* A zeroed one is empty. */
typedef struct {
    Text build; /* For a shell; empty if there is nothing to build. */
    Text run;   /* A bot's command. */
} Recipe;

/* Reads the lines `build: COMMAND` and `run: COMMAND`. */
bool recipe_read(Span text, Recipe *recipe, Error *error);

/* From the folder's RECIPE_FILE, or else from its sources, which it tidies. `run` is a command that
 * the teacher gives, or null. */
bool recipe_find(const char *folder, const char *run, Recipe *recipe, Error *error);

void recipe_free(Recipe *recipe);
