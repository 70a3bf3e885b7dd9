/* Where the languages and the kit are, on this machine. */
#pragma once

#include "support/text.h"

/* Adds a line with the folder above each bin that a language's tools really run from. Those on PATH
 * are often only shims, as with pyenv and rustup, so the tools themselves are asked. */
void find_toolchains(Text *prefixes);

/* Adds the folder with libunderboss-rules and the Python package without its engine, if the program
 * has one beside it. */
void find_kit(Text *path);
