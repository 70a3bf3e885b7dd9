/* Where submissions are built and run: inside bubblewrap, unless --no-sandbox was given.
 * docs/submissions.md says what they can see there. */
#pragma once

#include "sandbox/process.h"
#include "sandbox/sandbox_view.h"

enum {
    SANDBOX_THREADS = 128,
    SANDBOX_FILES = 256,
    SANDBOX_DISK_MEGABYTES = 256,
    SANDBOX_MEGABYTES = 1024
};

/* It is safe to free a zero-initialised one. */
typedef struct {
    bool is_on;
    bool changes_user; /* The kernel does not limit root's processes, so bots run as others. */
    /* The folder with our rules library for bots, if it is installed. */
    Text kit;
    View view;
} Sandbox;

/* `secrets` has a line for each folder that no bot may see, even inside a folder that is shown. If
 * a sandbox is wanted, this tries one on the empty folder `empty`, and fails if it does not work.
 */
bool sandbox_open(Sandbox *sandbox, bool is_wanted, const char *empty, const char *secrets,
                  Error *error);
void sandbox_free(Sandbox *sandbox);

/* Adds the words that go before a command so that it runs in `folder`. In a sandbox it runs in a
 * copy of that folder. */
bool sandbox_launch(const Sandbox *sandbox, const char *folder, Launch *launch, Error *error);

/* The same, but the command starts in an empty folder, and can read `folder` as /submission. The
 * sandbox must be on. */
bool sandbox_enter(const Sandbox *sandbox, const char *folder, Launch *launch, Error *error);
