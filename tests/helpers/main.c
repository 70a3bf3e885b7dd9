/* Runs the tests that a program has declared. An argument picks some by a pattern, as in `*tie*`.
 */
#include "helpers/test.h"

static struct CMUnitTest tests[128];
static size_t test_count;

void test_register(const char *name, CMUnitTestFunction function) {
    if (test_count == COUNT_OF(tests)) {
        abort();
    }
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

int main(int argc, char **argv) {
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
