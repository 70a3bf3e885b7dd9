#include "bots/bot_habits.h"

#include "engine/opening.h"
#include "support/random.h"

#include <stdlib.h>

void sample_consider(GameSample *sample, const Rules *rules, const PlayedGame *game, unsigned mob) {
    uint64_t sort_key = random_next(&(Random){game->number}) >> 1 | (uint64_t)(game->winner == mob)
                                                                        << 63;
    unsigned place = sample->count < STUDIED_GAMES ? sample->count : 0;
    for (unsigned i = 1; sample->count == STUDIED_GAMES && i < STUDIED_GAMES; i++) {
        place = sample->games[i].sort_key > sample->games[place].sort_key ? i : place;
    }
    Record record;
    Error ignored;
    if ((place == sample->count || sort_key < sample->games[place].sort_key) &&
        played_game_record(rules, game, &record, &ignored) && record.move_count >= PLAYERS) {
        record.forfeit = ""; /* The string will not outlive this call. */
        sample->games[place].sort_key = sort_key;
        sample->games[place].number = game->number;
        sample->games[place].mob = mob;
        sample->games[place].record = record;
        sample->count += place == sample->count;
    }
}

Habits *study_sample(const GameSample *sample, const Coach *coach) {
    Habits *habits = calloc(1, sizeof *habits);
    for (unsigned i = 0; habits && i < sample->count; i++) {
        const Record *record = &sample->games[i].record;
        Line opening;
        open_game(record->rules, record->deal, &opening);
        if (habits_add_game(habits, coach, record, sample->games[i].number, sample->games[i].mob,
                            opening.length) != UB_OK) {
            free(habits);
            return NULL;
        }
    }
    if (habits) {
        habits_sort(habits);
    }
    return habits;
}
