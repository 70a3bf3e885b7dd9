/* Unpacks and builds submissions in a folder, and keeps the results there. So a run that continues
 * builds nothing again, and an earlier version can still play after its files were replaced. */
#pragma once

#include "match/fault.h"
#include "sandbox/sandbox.h"
#include "submissions/fingerprint.h"
#include "submissions/listing.h"
#include "submissions/recipe.h"

/* It is safe to close a zero-initialised one. */
typedef struct {
    char *folder; /* A full path. */
    bool is_temporary;
    int lock; /* The folder, opened. Every run that uses the builds holds a shared lock on it. */
    Sandbox sandbox;
    bool unpacks_in_sandbox; /* Set this for files that arrive over the network. */
} Builder;

/* What came of one submission. Zero-initialise it. */
typedef struct {
    Fingerprint fingerprint;
    Recipe recipe;
    Text folder; /* Where it runs. Empty if it was not built. */
    Text log;
    Text warnings;
    Fault fault; /* Why it cannot play. */
} Build;

/* What a kept build is filed under. Two entrants never share one, even for the same files, since
 * outside the sandbox a bot may write to its folder. */
typedef struct {
    unsigned entrant;
    const char *fingerprint;
} BuildKey;

/* With a null `folder`, the builds are kept only until the builder is closed. */
bool builder_open(Builder *builder, const char *folder, const Submissions *submissions,
                  bool wants_sandbox, Error *error);

/* Finds the submission's fingerprint, and builds it. `known` has the fingerprint of the entrant's
 * active version, or "". Other files are built only with `builds_new`. A bad submission gets a
 * fault: this fails only if our own program or the system does. Several threads may call it at
 * once. */
bool builder_prepare(const Builder *builder, const Submission *submission, BuildKey known,
                     bool builds_new, Build *build, Error *error);

/* Adds the submission to `zip` as one archive, from which builder_prepare makes the same bot. The
 * same files always give the same bytes. A command from the roster is written into the archive's
 * underboss.txt. Nothing is built, so a bot that will not work is packed too; a submission that
 * cannot be unpacked is ERROR_REFUSED. Several threads may call it at once. */
bool builder_pack(const Builder *builder, const Submission *submission, Text *zip, Text *warnings,
                  Error *error);

/* Fills in the folder and the run command of a kept build. False if there is none. */
bool builder_find(const Builder *builder, BuildKey key, Build *build);

void builder_remove(const Builder *builder, BuildKey key);

/* Removes every build but these, and the drafts of runs that were killed. It does nothing while
 * another run uses the folder, since that one may still play an earlier version. */
void builder_sweep(const Builder *builder, const BuildKey *kept, unsigned count);

void builder_close(Builder *builder);
void build_free(Build *build);
