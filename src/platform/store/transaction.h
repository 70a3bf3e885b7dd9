/* Transactions on a database, and what a writer does between them. */
#pragma once

#include "store/schema.h"
#include "support/error.h"

/* A writer takes the lock at once, so what it reads cannot change before it writes.
 * Transactions nest: only the outermost commits, and an inner one can fail alone. */
void database_begin(Database *database, Access access);

/* Begins an outermost transaction for writing, or gives false at once if another process writes. */
bool database_try_begin(Database *database);

/* Outside a transaction: a number that changes whenever another process has committed. */
int64_t database_version(Database *database);

/* A number that changes when the file is restored or migrated. */
int64_t database_generation(Database *database);

/* Commits if `ok` and no statement failed, and returns whether it did. Otherwise rolls back, and
 * `error` is the database's own if it has one, or else as the caller left it. */
bool database_end(Database *database, bool ok, Error *error);

/* Checkpoints, so that the file is complete without its log, unless another process is in the way.
 * A writer calls it before it goes idle. Like a commit, it always fails once the file has been
 * moved or replaced. */
bool database_checkpoint(Database *database, Error *error);

/* The same, but at most once a second, for a writer that calls often. */
bool database_checkpoint_if_due(Database *database, Error *error);
