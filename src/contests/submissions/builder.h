/* A folder in which submissions are unpacked, built and kept, each under a name that follows from
 * its files. So a run that continues builds nothing again. */
#pragma once

#include "sandbox/sandbox.h"
#include "submissions/fingerprint.h"
#include "submissions/listing.h"
#include "submissions/recipe.h"

/* A zeroed one is fit for builder_close. */
typedef struct {
    char *folder; /* A full path. */
    bool is_temporary;
    Sandbox sandbox;
} Builder;

/* A submission that has been through it. A zeroed one is fit for build_free. */
typedef struct {
    Fingerprint fingerprint;
    Recipe recipe;
    Text folder;
    Text log;
    Text warnings;
    Text fault; /* Why it cannot play, in words that follow its name; or empty. */
} Build;

/* With a null `folder` it is a temporary one. */
bool builder_open(Builder *builder, const char *folder, const Submissions *submissions,
                  bool wants_sandbox, Error *error);

/* Unless it `builds`, it only finds the fingerprint. It fails only for a fault of ours or the
 * system's. Several threads may call it. */
bool builder_prepare(const Builder *builder, const Submission *submission, const char *name,
                     bool builds, Build *build, Error *error);

/* Removes all that none of these uses. */
void builder_sweep(const Builder *builder, const Build *builds, unsigned count);

void builder_close(Builder *builder);
void build_free(Build *build);
