#include "coach/track_record.h"
#include "engine/network.h"
#include "helpers/test.h"
#include "support/random.h"

TEST(a_newcomer_is_offered_the_default_level) {
    Ladder ladder = {0};
    assert_int_equal(ladder_next_level(&ladder).tenths, 20);
    assert_int_equal(ladder_even_level(&ladder).tenths, 0);
}

TEST(a_win_with_help_is_counted_but_proves_nothing) {
    Ladder ladder = {0};
    ladder_add(&ladder, whole_level(2), true, true);
    assert_int_equal(ladder_even_level(&ladder).tenths, 0);
    ladder_add(&ladder, whole_level(2), false, true);
    assert_int_equal(ladder_even_level(&ladder).tenths, 15);
    assert_writes("1 won (1 with hints or takebacks), 1 lost", write_rung, &ladder.rungs[20]);
}

TEST(a_first_loss_never_suggests_a_harder_level_nor_a_first_win_an_easier_one) {
    for (Level level = whole_level(LOWEST_LEVEL); level.tenths <= TOP_LEVEL * TENTHS;
         level.tenths++) {
        Ladder loser = {0};
        Ladder winner = {0};
        ladder_add(&loser, level, false, false);
        ladder_add(&winner, level, true, false);
        assert_in_range(ladder_next_level(&loser).tenths, LOWEST_LEVEL * TENTHS, level.tenths);
        assert_in_range(ladder_next_level(&winner).tenths, level.tenths, TOP_LEVEL * TENTHS);
    }
}

TEST(one_loss_to_a_low_level_does_not_undo_a_good_record) {
    Ladder ladder = {0};
    for (unsigned game = 0; game < 3; game++) {
        ladder_add(&ladder, whole_level(4), true, false);
    }
    ladder_add(&ladder, whole_level(1), false, false);
    assert_in_range(ladder_next_level(&ladder).tenths, 35, 40);
}

TEST(following_the_advice_leads_to_even_games) {
    Random random = {1};
    for (unsigned tenths = 10; tenths <= 60; tenths += 7) {
        Ladder ladder = {0};
        unsigned sum = 0;
        for (unsigned game = 0; game < 60; game++) {
            Level level = ladder_next_level(&ladder);
            float chance = chance_of(0.26F * ((float)tenths - (float)level.tenths));
            ladder_add(&ladder, level, (float)random_below(&random, 1000) < 1000 * chance, false);
            sum += game >= 30 ? level.tenths : 0;
        }
        assert_in_range(sum / 30, tenths - 4, tenths + 4);
    }
}
