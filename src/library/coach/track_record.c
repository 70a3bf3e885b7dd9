/* The rating moves as Elo's does, by how far each result was from the expected one. */
#include "coach/track_record.h"

#include "engine/network.h"

#include <math.h>

/* The log-odds with which a level beats the one below. */
static const float odds_per_level = 2.6F;

/* In levels, for a result that is a complete surprise. The first games count for more. */
static const float usual_step = 0.4F;
static const float extra_first_step = 0.6F;

/* A few steps from the default level can leave the rating at odds with the record. So after a loss
 * it is no higher than the level that won, unless the player has beaten a higher one. */
static float ceiling_after_loss(const Ladder *ladder, Level lost_to) {
    Level level = whole_level(TOP_LEVEL);
    while (level.tenths > lost_to.tenths &&
           ladder->rungs[level.tenths].won == ladder->rungs[level.tenths].won_with_help) {
        level.tenths--;
    }
    return (float)level_number(level) - DEFAULT_LEVEL;
}

/* Likewise, after a win it is no lower than the beaten level, unless they have lost to a lower one.
 */
static float floor_after_win(const Ladder *ladder, Level beaten) {
    Level level = whole_level(LOWEST_LEVEL);
    while (level.tenths < beaten.tenths && ladder->rungs[level.tenths].lost == 0) {
        level.tenths++;
    }
    return (float)level_number(level) - DEFAULT_LEVEL;
}

void ladder_add(Ladder *ladder, Level level, bool won, bool with_help) {
    Rung *rung = &ladder->rungs[level.tenths];
    ladder->games++;
    rung->won += won;
    rung->lost += !won;
    rung->won_with_help += won && with_help;
    if (won && with_help) {
        return;
    }
    float expected =
        chance_of(odds_per_level * (DEFAULT_LEVEL + ladder->rating - (float)level_number(level)));
    float step = usual_step + extra_first_step / (float)++ladder->rated_games;
    float rating = ladder->rating + step * ((float)won - expected);
    rating = won ? fmaxf(rating, floor_after_win(ladder, level))
                 : fminf(rating, ceiling_after_loss(ladder, level));
    ladder->rating = fminf(fmaxf(rating, LOWEST_LEVEL - DEFAULT_LEVEL), TOP_LEVEL - DEFAULT_LEVEL);
}

Level ladder_next_level(const Ladder *ladder) {
    return (Level){(unsigned)lroundf((DEFAULT_LEVEL + ladder->rating) * TENTHS)};
}

Level ladder_even_level(const Ladder *ladder) {
    return ladder->rated_games > 0 ? ladder_next_level(ladder) : (Level){0};
}

void write_rung(const Rung *rung, Text *text) {
    text_addf(text, "%u won", rung->won);
    if (rung->won_with_help > 0) {
        text_addf(text, " (%u with hints or takebacks)", rung->won_with_help);
    }
    text_addf(text, ", %u lost", rung->lost);
}
