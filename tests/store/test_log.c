#include "helpers/test.h"
#include "store/connection.h"
#include "store/matches.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

/* The two at once can lose commits in SQLite before 3.51.3. */
TEST(the_log_is_never_folded_while_another_connection_writes) {
    char folder[] = "/tmp/underboss-log-XXXXXX";
    char path[64];
    Error error;
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/matches.db", folder);
    Database *ours = database_open(path, &match_schema, WRITING, &error);
    Database *theirs = database_open(path, &match_schema, WRITING, &error);
    assert_int_equal(
        database_number(ours, database_query(ours, "PRAGMA wal_autocheckpoint", ""), -1), 0);
    ours->checkpointed_at = INFINITY;
    database_begin(ours, WRITING);
    database_run(ours, "INSERT INTO rules VALUES (1, 1, zeroblob(100000))", "");
    assert_accepts(database_end, ours, true);
    uint64_t size = stamp_of(path).size;

    database_begin(theirs, WRITING);
    assert_accepts(database_checkpoint, ours);
    assert_int_equal(stamp_of(path).size, size);
    assert_accepts(database_end, theirs, true);
    assert_accepts(database_checkpoint, ours);
    assert_true(stamp_of(path).size > size + 90000);

    database_close(ours);
    database_close(theirs);
    assert_int_equal(remove(path) | rmdir(folder), 0);
}
