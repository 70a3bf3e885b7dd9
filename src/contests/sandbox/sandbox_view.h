/* What a sandbox shows of this machine. */
#pragma once

#include "sandbox/command.h"

#define KIT_INSIDE "/kit"

/* A zeroed one is fit for view_free. */
typedef struct {
    Text path;     /* PATH, inside. */
    Text shared;   /* A line for each folder that is shown. */
    Words options; /* bubblewrap's. */
} View;

/* `kit` may be empty, and `secrets` has a line for each folder to hide. */
bool plan_view(View *view, const char *kit, const char *secrets, Error *error);
void view_free(View *view);
