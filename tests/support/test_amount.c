#include "helpers/test.h"
#include "support/amount.h"

TEST(an_amount_is_read_as_people_write_it) {
    static const char *const thirty_thousand[] = {"30000", "30,000", " 30 000 ",
                                                  "30k",   "30K",    "0.03m"};
    for (size_t i = 0; i < COUNT_OF(thirty_thousand); i++) {
        uint64_t number = 0;
        assert_true(amount_read(span_of(thirty_thousand[i]), &number));
        assert_int_equal(number, 30000);
    }
}

TEST(an_amount_that_could_mean_two_things_is_refused) {
    static const char *const unclear[] = {"",
                                          "k",
                                          "30,00",
                                          "3,0000",
                                          "1.5",
                                          "1.0005k",
                                          "-30",
                                          "3kk",
                                          "30,",
                                          ",300",
                                          "99999999999999999999m"};
    for (size_t i = 0; i < COUNT_OF(unclear); i++) {
        uint64_t number = 0;
        assert_string_equal(amount_read(span_of(unclear[i]), &number) ? unclear[i] : "no", "no");
    }
}
