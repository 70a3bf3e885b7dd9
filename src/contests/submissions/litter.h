/* Files that come along with a submission by accident: those of the operating system, an editor,
 * version control or a Python virtual environment. They are left out. */
#pragma once

#include "support/text.h"

#include <stdbool.h>

/* A virtual environment can have any name. This file in it tells what it is. */
#define VENV_MARKER "pyvenv.cfg"

/* The folders of one submission that are virtual environments. Zero-initialise it. */
typedef struct {
    Text paths; /* Each has a slash at its end, or is empty for the top; then comes a zero byte. */
    unsigned count;
} Venvs;

/* Whether a file or folder is litter by its name alone. */
bool is_litter(const char *name);

/* If `path` is that of a VENV_MARKER, remembers the folder that holds it. */
void venvs_note(Venvs *venvs, const char *path);

/* Whether a path from clean_path is litter, or lies in some. */
bool is_litter_path(const char *path, const Venvs *venvs);

/* Whether the path is that of a virtual environment itself. */
bool is_venv(const char *path, const Venvs *venvs);
