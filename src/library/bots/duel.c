#include "bots/duel.h"

#include "support/amount.h"
#include "support/interval.h"

#include <stdlib.h>

static void note_forfeit(Duel *duel, const PlayedGame *game) {
    unsigned mob = game->winner ^ 1;
    unsigned bot = game->entrants[mob];
    if (duel->forfeited[bot]++ > 0) {
        return;
    }
    Text *text = &duel->first_forfeits[bot];
    write_forfeit_story(game, text);
    text_add(text, "\n");
    if (game->errors[mob][0]) {
        text_add(text, "The end of what it printed:\n");
        add_safe_lines(text, "    ", last_lines(span_of(game->errors[mob]), 15));
    }
}

bool duel_play(Duel *duel, Bot *const bots[PLAYERS], Error *error) {
    unsigned first = duel->played % 2; /* The bot that has mob a. */
    PlayedGame *game = &duel->last.played;
    *game = (PlayedGame){.number = duel->played + 1,
                         .entrants = {first, first ^ 1},
                         .names = {duel->names[first], duel->names[first ^ 1]},
                         .deal = deal_of_pair(duel->seed, duel->played / 2)};
    if (!bot_game_play(&duel->last, (Bot *const[]){bots[first], bots[first ^ 1]}, error)) {
        return false;
    }
    unsigned subjects_mob = first ^ duel->subject;
    duel->played++;
    duel->won += game->winner == subjects_mob;
    sample_consider(&duel->sample, bots[0]->rules, game, subjects_mob);
    if (game->forfeit) {
        note_forfeit(duel, game);
    }
    return true;
}

void write_duel_faults(const Duel *duel, Text *text) {
    for (unsigned bot = 0; bot < PLAYERS; bot++) {
        if (duel->forfeited[bot] > 0) {
            text_fail(text, duel->first_forfeits[bot].status);
            text_addf(text, "%s forfeited %s of %s games.\n%s\n", duel->names[bot],
                      AMOUNT(duel->forfeited[bot]), AMOUNT(duel->played),
                      text_string(&duel->first_forfeits[bot]));
        }
    }
}

void write_duel_score(const Duel *duel, Text *text) {
    const char *subject = duel->names[duel->subject];
    const char *rival = duel->names[duel->subject ^ 1];
    Interval share = share_interval(duel->won, duel->played);
    text_addf(text, "%s won %s of %s games against %s: %.0f%% (95%% interval %.0f%% to %.0f%%).\n",
              subject, AMOUNT(duel->won), AMOUNT(duel->played), rival, 100 * share.value,
              100 * share.low, 100 * share.high);
    if (share.low > 0.5 || share.high < 0.5) {
        text_addf(text, "That shows that %s is stronger.\n", share.low > 0.5 ? subject : rival);
    } else {
        text_add(text, "That does not show which is stronger. More games narrow the interval.\n");
    }
}

void write_duel_habits(const Duel *duel, const Coach *coach, Text *text) {
    Habits *habits = study_sample(&duel->sample, coach);
    if (!habits) {
        text_fail(text, UB_NO_MEMORY);
        return;
    }
    for (const Habit *habit = habits->all; habit < habits->all + HABITS_SHOWN && habit->count > 0;
         habit++) {
        write_habit(habit, text);
        text_addf(text, " Worst in game %u, week %u: %s\n", habit->worst.number, worst_week(habit),
                  habit->worst.headline.text);
    }
    free(habits);
}

void duel_free(Duel *duel) {
    bot_game_free(&duel->last);
    text_free(&duel->first_forfeits[0]);
    text_free(&duel->first_forfeits[1]);
}
