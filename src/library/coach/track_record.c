/* The rating works like Elo's: each game moves it by how far the result was from the expected
 * one. */
#include "coach/track_record.h"

#include "engine/network.h"

#include <math.h>

/* The log-odds with which a level beats the one below. */
static const float odds_per_level = 2.6F;

/* How many levels the rating moves after a wholly unexpected result. The first games move it
 * further. */
static const float usual_step = 0.4F;
static const float extra_first_step = 0.6F;

/* The rating starts at the default level, so after few games it can contradict the results: a loss
 * to level 1 would suggest level 1.1. So a loss caps it at the level that won, or at the highest
 * level that the player has beaten without help. */
static float ceiling_after_loss(const TrackRecord *track_record, Level lost_to) {
    Level level = whole_level(TOP_LEVEL);
    while (level.tenths > lost_to.tenths &&
           track_record->by_level[level.tenths].won ==
               track_record->by_level[level.tenths].won_with_help) {
        level.tenths--;
    }
    return (float)level_number(level) - DEFAULT_LEVEL;
}

/* Likewise, a win raises it to at least the beaten level, or the lowest level that the player has
 * lost to. */
static float floor_after_win(const TrackRecord *track_record, Level beaten) {
    Level level = whole_level(LOWEST_LEVEL);
    while (level.tenths < beaten.tenths && track_record->by_level[level.tenths].lost == 0) {
        level.tenths++;
    }
    return (float)level_number(level) - DEFAULT_LEVEL;
}

void track_record_add(TrackRecord *track_record, Level level, bool won, bool with_help) {
    LevelResults *results = &track_record->by_level[level.tenths];
    track_record->games++;
    results->won += won;
    results->lost += !won;
    results->won_with_help += won && with_help;
    if (won && with_help) {
        return;
    }
    float expected = chance_of(odds_per_level *
                               (DEFAULT_LEVEL + track_record->rating - (float)level_number(level)));
    float step = usual_step + extra_first_step / (float)++track_record->rated_games;
    float rating = track_record->rating + step * ((float)won - expected);
    rating = won ? fmaxf(rating, floor_after_win(track_record, level))
                 : fminf(rating, ceiling_after_loss(track_record, level));
    track_record->rating =
        fminf(fmaxf(rating, LOWEST_LEVEL - DEFAULT_LEVEL), TOP_LEVEL - DEFAULT_LEVEL);
}

Level suggested_level(const TrackRecord *track_record) {
    return (Level){(unsigned)lroundf((DEFAULT_LEVEL + track_record->rating) * TENTHS)};
}

Level even_level(const TrackRecord *track_record) {
    return track_record->rated_games > 0 ? suggested_level(track_record) : (Level){0};
}

void write_level_results(const LevelResults *results, Text *text) {
    text_addf(text, "%u won", results->won);
    if (results->won_with_help > 0) {
        text_addf(text, " (%u with hints or takebacks)", results->won_with_help);
    }
    text_addf(text, ", %u lost", results->lost);
}
