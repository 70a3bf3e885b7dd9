/* How a writer looks after the write-ahead log. It checkpoints, which copies the log's commits into
 * the file, and notices if the file or the log is moved. Call all but log_is_in_place outside a
 * transaction. */
#pragma once

#include "store/connection.h"

/* Turns the log on if it is off, and turns SQLite's automatic checkpoints off. */
bool log_start(Database *database);

/* Checkpoints if the log has grown long or a second has passed, and no other process is writing. */
void log_checkpoint_if_due(Database *database);

/* Whether the file, its log and their index are still those that were opened. */
bool log_is_in_place(Database *database);

/* Call this when log_is_in_place is false. The first call saves what it can, and every call fails
 * with the reason. */
bool log_rescue(Database *database, Error *error);
