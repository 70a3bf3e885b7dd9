/* The `backup` and `restore` commands. */
#include "store/backup.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "support/utf8.h"
#include "terminal/screen.h"

#include <string.h>

static bool print_line(Text *line, Error *error) {
    if (line->status == UB_OK) {
        utf8_make_safe(line->data); /* File names may contain control characters. */
        line->length = strlen(line->data);
    }
    text_add(line, "\n");
    return print_text(line, error);
}

bool run_backup(const Args *args, Error *error) {
    Text path = {0};
    Text line = {0};
    bool ok = database_path(args, &path, error) &&
              backup_make(path.data, &match_schema, args->words[0], error);
    if (ok) {
        text_addf(&line, "Backed up %s to %s.", path.data, args->words[0]);
    }
    text_free(&path);
    return ok && print_line(&line, error);
}

bool run_restore(const Args *args, Error *error) {
    Text path = {0};
    Text kept = {0};
    Text line = {0};
    bool ok = database_path(args, &path, error) &&
              backup_restore(path.data, &match_schema, args->words[0], &kept, error);
    if (ok) {
        text_addf(&line, "Restored %s from %s.", path.data, args->words[0]);
    }
    if (ok && kept.length > 0) {
        text_addf(&line, " What it held is now in %s.", kept.data);
    }
    text_free(&path);
    text_free(&kept);
    return ok && print_line(&line, error);
}
