/* The shape of the chances. `./dev bench chances` measures whether they come true. */
#include "coach/chance.h"
#include "helpers/positions.h"
#include "helpers/test.h"

/* The chance of the player to move, in a game between two of one level. */
static float movers_chance(unsigned level, const char *ply, float lead) {
    Record record = record_new(standard_rules(), 0);
    Position position = POSITION(.ply = ply);
    record_restart(&record, &position);
    Evaluation evaluation = {.outlooks = {{.lead = lead}}, .point = 1};
    const Level levels[PLAYERS] = {whole_level(level), whole_level(level)};
    Chances chances = chances_in(&record, &evaluation, levels);
    return chance_for(&chances, position_mover(&position), 0);
}

TEST(an_even_start_is_an_even_chance_and_a_hair_of_a_lead_changes_little) {
    for (unsigned level = 1; level <= TOP_LEVEL; level++) {
        assert_true(movers_chance(level, "0", 0) == 0.5F);
        assert_true(movers_chance(level, "0", 1.0F / 64) < 0.53F);
    }
}

TEST(a_larger_lead_is_never_a_smaller_chance) {
    for (unsigned level = 1; level <= TOP_LEVEL; level++) {
        for (int eighths = -160; eighths < 160; eighths++) {
            assert_true(movers_chance(level, "21", (float)eighths / 8) <=
                        movers_chance(level, "21", (float)(eighths + 1) / 8));
        }
    }
}

TEST(a_strong_player_is_likely_to_take_a_win_on_the_tie_break) {
    for (unsigned level = 5; level <= TOP_LEVEL; level++) {
        assert_true(movers_chance(level, "31", 0.25F) > 0.6F);
        assert_true(movers_chance(level, "39", 0.25F) > 0.8F);
    }
}
