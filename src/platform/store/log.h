/* A writer's care of the write-ahead log: folding it into the file, and noticing when the two have
 * been parted. All but log_is_in_place belong outside a transaction. */
#pragma once

#include "store/connection.h"

/* Gives the file a log if it has none, and takes the folding over from SQLite. */
bool log_start(Database *database);

/* Copies our commits from the log into the file, if the log has grown long or a second has passed,
 * and no other process is writing. */
void log_fold_if_due(Database *database);

/* Whether the file, its log and their index are still those that were opened. */
bool log_is_in_place(Database *database);

/* Once they are not: saves what it can, the first time, and fails with the reason. */
bool log_rescue(Database *database, Error *error);
