#include "helpers/vectors.h"

#include "helpers/test.h"

#include <stdio.h>

enum { MAX_COLUMNS = 8 };

static void check_row(char *line, size_t columns, RowCheck *check) {
    char *cells[MAX_COLUMNS] = {0};
    size_t count = 0;
    line[strcspn(line, "\r\n")] = '\0';
    while (line && count < MAX_COLUMNS) {
        cells[count++] = strsep(&line, "\t");
    }
    assert_int_equal(count, columns);
    check(cells);
}

void check_each_row(const char *name, size_t columns, RowCheck *check) {
    char line[4096];
    snprintf(line, sizeof line, "%s/vectors/%s", TESTS_FOLDER, name);
    FILE *file = fopen(line, "r");
    assert_non_null(file);
    size_t lines = 0;
    while (fgets(line, sizeof line, file)) {
        if (lines++ > 0) {
            check_row(line, columns, check);
        }
    }
    fclose(file);
    assert_true(lines > 1);
}
