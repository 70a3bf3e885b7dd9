#include "helpers/test.h"
#include "support/random.h"

TEST(the_generator_is_splitmix64) {
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
}

TEST(a_roll_may_span_every_32_bit_number) {
    assert_int_equal(random_roll(&(Random){0}, 0, UINT32_MAX), 0x7B1DCDAFU);
}

TEST(draws_reach_all_of_their_range_and_nothing_else) {
    Random random = {1};
    unsigned rolled = 0;
    unsigned below = 0;
    for (unsigned i = 0; i < 200; i++) {
        rolled |= 1U << random_roll(&random, 4, 7);
        below |= 1U << random_below(&random, 4);
    }
    assert_int_equal(rolled, 0xF0);
    assert_int_equal(below, 0x0F);
}

TEST(streams_differ_by_seed_and_by_index) {
    assert_int_not_equal(random_stream(1, 0).state, random_stream(1, 1).state);
    assert_int_not_equal(random_stream(1, 0).state, random_stream(0, 0).state);
    assert_int_not_equal(random_stream(1, 0).state, random_stream(0, 1).state);
}
