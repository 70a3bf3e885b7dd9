#include "coach/track_record.h"
#include "engine/network.h"
#include "helpers/test.h"
#include "support/random.h"

TEST(a_newcomer_is_offered_the_default_level) {
    TrackRecord track_record = {0};
    assert_int_equal(suggested_level(&track_record).tenths, 20);
    assert_int_equal(even_level(&track_record).tenths, 0);
}

TEST(a_win_with_help_is_counted_but_proves_nothing) {
    TrackRecord track_record = {0};
    track_record_add(&track_record, whole_level(2), true, true);
    assert_int_equal(even_level(&track_record).tenths, 0);
    track_record_add(&track_record, whole_level(2), false, true);
    assert_int_equal(even_level(&track_record).tenths, 15);
    assert_writes("1 won (1 with hints or takebacks), 1 lost", write_level_results,
                  &track_record.by_level[20]);
}

TEST(a_first_loss_never_suggests_a_harder_level_nor_a_first_win_an_easier_one) {
    for (Level level = whole_level(LOWEST_LEVEL); level.tenths <= TOP_LEVEL * TENTHS;
         level.tenths++) {
        TrackRecord loser = {0};
        TrackRecord winner = {0};
        track_record_add(&loser, level, false, false);
        track_record_add(&winner, level, true, false);
        assert_in_range(suggested_level(&loser).tenths, LOWEST_LEVEL * TENTHS, level.tenths);
        assert_in_range(suggested_level(&winner).tenths, level.tenths, TOP_LEVEL * TENTHS);
    }
}

TEST(one_loss_to_a_low_level_does_not_undo_a_good_record) {
    TrackRecord track_record = {0};
    for (unsigned game = 0; game < 3; game++) {
        track_record_add(&track_record, whole_level(4), true, false);
    }
    track_record_add(&track_record, whole_level(1), false, false);
    assert_in_range(suggested_level(&track_record).tenths, 35, 40);
}

TEST(following_the_advice_leads_to_even_games) {
    Random random = {1};
    for (unsigned tenths = 10; tenths <= 60; tenths += 7) {
        TrackRecord track_record = {0};
        unsigned sum = 0;
        for (unsigned game = 0; game < 60; game++) {
            Level level = suggested_level(&track_record);
            float chance = chance_of(0.26F * ((float)tenths - (float)level.tenths));
            track_record_add(&track_record, level,
                             (float)random_below(&random, 1000) < 1000 * chance, false);
            sum += game >= 30 ? level.tenths : 0;
        }
        assert_in_range(sum / 30, tenths - 4, tenths + 4);
    }
}
