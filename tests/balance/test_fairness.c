#include "balance/fairness.h"
#include "balance/sweep.h"
#include "helpers/positions.h"
#include "helpers/test.h"

TEST(a_verdict_needs_the_whole_interval) {
    assert_int_equal(judge_fairness((Interval){0.52, 0.451, 0.588}), UNCLEAR);
    assert_int_equal(judge_fairness((Interval){0.61, 0.541, 0.675}), UNCLEAR);
    assert_int_equal(judge_fairness((Interval){0.51, 0.479, 0.541}), FAIR);
    assert_int_equal(judge_fairness((Interval){0.78, 0.74, 0.82}), UNFAIR);
    assert_int_equal(judge_fairness((Interval){0.3, 0.2, 0.449}), UNFAIR);
}

TEST(an_unclear_verdict_says_how_many_games_would_settle_it) {
    assert_writes("Unclear: the first mover wins 52% (45 to 59), and fair is 45 to 55. At that "
                  "share, about 1,200 games would settle it.",
                  write_fairness, (Interval){0.52, 0.451, 0.588}, 200);
    assert_int_equal(games_to_settle((Interval){0.55, 0.48, 0.62}, 200), 0);
}

TEST(a_sweep_tells_the_commas_in_amounts_from_those_between_them) {
    static const char *const options[] = {"steal_amount=20000,30000", "steal_amount=20k, 30k",
                                          "steal_amount=20,000,30,000",
                                          "Steal_Amount = 20,000, 30,000"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Sweep sweep;
        assert_accepts(sweep_read, options[i], standard_rules(), &sweep);
        assert_int_equal(sweep.count, 2);
        assert_int_equal(sweep.values[1].number, 30000);
    }
    Sweep sweep;
    assert_accepts(sweep_read, "wage=50,100,200", standard_rules(), &sweep);
    assert_int_equal(sweep.count, 3);
}
