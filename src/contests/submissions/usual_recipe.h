/* How each language is built and run, if the submission does not say. */
#pragma once

#include "submissions/sources.h"

/* Adds the commands that build it, if any, and the one that runs it. */
void write_usual_recipe(const Sources *sources, const Source *entry, Text *build, Text *run);
