#include "scenario/problems.h"

#include <string.h>

bool problems_check(Problems *problems, bool ok) {
    if (!ok && problems->latest.kind == ERROR_SYSTEM) {
        text_fail(&problems->lines, UB_NO_MEMORY);
    }
    if (!ok && problems->count++ < MOST_PROBLEMS_KEPT) {
        text_addf(&problems->lines, "%s\n", problems->latest.message);
    }
    return ok;
}

bool problems_finish(Problems *problems, Error *error) {
    const char *first = text_string(&problems->lines);
    int length = (int)strcspn(first, "\n");
    bool ok = succeeded(problems->lines.status, error);
    if (ok && problems->count == 1) {
        ok = refuse(error, "%.*s", length, first);
    } else if (ok && problems->count > 1) {
        ok = refuse(error, "%.*s (and %u more)", length < 600 ? length : 600, first,
                    problems->count - 1);
    }
    text_free(&problems->lines);
    return ok;
}
