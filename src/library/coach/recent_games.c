#include "coach/recent_games.h"

#include "coach/habits.h"

#include <stdlib.h>

void recent_games_add(RecentGames *games, const Record *record, unsigned player) {
    if (record->move_count > (record_mover(record, 0) != player)) {
        unsigned place = games->added++ % RECENT_GAMES;
        games->items[place].record = *record;
        games->items[place].record.times = NULL; /* They belong to the match. */
        games->items[place].player = player;
    }
}

ub_status find_commonest_theme(Search *search, const Network *network, const RecentGames *games,
                               CommonestTheme *found) {
    Coach coach = review_coach(search, network, NODES_PER_QUICK_REVIEW);
    Habits *habits = calloc(1, sizeof *habits);
    ub_status status = habits ? UB_OK : UB_NO_MEMORY;
    *found = (CommonestTheme){.games = games->added < RECENT_GAMES ? games->added : RECENT_GAMES};
    for (unsigned i = 0; status == UB_OK && i < found->games; i++) {
        status =
            habits_add_game(habits, &coach, &games->items[i].record, i, games->items[i].player, 0);
    }
    const Habit *commonest = status == UB_OK ? commonest_habit(habits) : NULL;
    if (commonest) {
        found->theme = commonest->theme;
        found->mistakes = commonest->count;
    }
    free(habits);
    return status;
}

void write_commonest_theme(const CommonestTheme *found, Text *text) {
    if (found->mistakes == 0) {
        return;
    }
    text_addf(text, "Your commonest trouble is %s: %u mistake%s in your last ",
              theme_name(found->theme), found->mistakes, plural(found->mistakes));
    if (found->games == 1) {
        text_add(text, "game.");
    } else {
        text_addf(text, "%u games.", found->games);
    }
}
