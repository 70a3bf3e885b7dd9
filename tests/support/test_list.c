#include "helpers/test.h"

TEST(a_list_doubles_or_grows_to_what_is_needed) {
    const size_t steps[][2] = {{3, 3}, {2, 3}, {4, 6}, {100, 100}};
    int *items = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        items = list_reserve(items, &capacity, steps[i][0], sizeof *items);
        assert_non_null(items);
        assert_int_equal(capacity, steps[i][1]);
    }
    free(items);
}

TEST(a_size_that_would_overflow_is_refused) {
    size_t capacity = 0;
    assert_null(list_reserve(NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    assert_int_equal(capacity, 0);
}
