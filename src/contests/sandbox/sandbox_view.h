/* What a sandbox shows of this machine. */
#pragma once

#include "sandbox/command.h"

#define KIT_INSIDE "/kit"

/* It is safe to free a zero-initialised one. */
typedef struct {
    Text path;     /* The value of PATH inside the sandbox. */
    Text shared;   /* A line for each folder that is shown. */
    Words options; /* The options that tell bubblewrap what to show. */
} View;

/* `kit` may be empty, and `secrets` has a line for each folder to hide. */
bool plan_view(View *view, const char *kit, const char *secrets, Error *error);
void view_free(View *view);
