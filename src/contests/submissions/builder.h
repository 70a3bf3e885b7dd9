/* A folder in which submissions are unpacked, built and kept, each under a name that follows from
 * its files. So a run that continues builds nothing again. */
#pragma once

#include "sandbox/sandbox.h"
#include "submissions/fingerprint.h"
#include "submissions/listing.h"
#include "submissions/recipe.h"

/* A zeroed one is fit for workshop_close. */
typedef struct {
    char *folder; /* A full path. */
    bool is_temporary;
    Sandbox sandbox;
} Workshop;

/* A submission that has been through it. A zeroed one is fit for product_free. */
typedef struct {
    Fingerprint fingerprint;
    Recipe recipe;
    Text folder;
    Text log;
    Text warnings;
    Text fault; /* Why it cannot play, in words that follow its name; or empty. */
} Product;

/* With a null `folder` it is a temporary one. */
bool workshop_open(Workshop *workshop, const char *folder, const Submissions *submissions,
                   bool wants_sandbox, Error *error);

/* Unless it `builds`, it only finds the fingerprint. It fails only for a fault of ours or the
 * system's. Several threads may call it. */
bool workshop_prepare(const Workshop *workshop, const Submission *submission, const char *name,
                      bool builds, Product *product, Error *error);

/* Removes all that none of these uses. */
void workshop_sweep(const Workshop *workshop, const Product *products, unsigned count);

void workshop_close(Workshop *workshop);
void product_free(Product *product);
