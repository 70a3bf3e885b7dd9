/* Where submissions are built and run: inside bubblewrap, or else in the open. docs/contest.md says
 * what they can see. */
#pragma once

#include "sandbox/process.h"
#include "sandbox/sandbox_view.h"

enum {
    SANDBOX_THREADS = 128,
    SANDBOX_FILES = 256,
    SANDBOX_DISK_MEGABYTES = 256,
    SANDBOX_MEGABYTES = 1024
};

/* A zeroed one is fit for sandbox_free. */
typedef struct {
    bool is_on;
    bool changes_user; /* The kernel does not limit root's processes, so bots run as others. */
    Text kit;          /* Empty if there is none. */
    View view;
} Sandbox;

/* `secrets` has a line for each folder that no bot may see, even if it lies in one that is shown.
 * Fails unless a sandbox works here, if one is wanted; it is tried on the folder `empty`. */
bool sandbox_open(Sandbox *sandbox, bool is_wanted, const char *empty, const char *secrets,
                  Error *error);
void sandbox_free(Sandbox *sandbox);

/* Adds what goes before a command that is to run in `folder`; in a sandbox, in a copy of it. */
bool sandbox_launch(const Sandbox *sandbox, const char *folder, Launch *launch, Error *error);
