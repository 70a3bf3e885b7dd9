/* One bot's private page: its faults, its costliest habits and its games. The arena's feedback and
 * the student's kit both write it. */
#pragma once

#include "bots/bot_habits.h"
#include "html/replays.h"

typedef struct {
    unsigned entrant;
    const char *name;
    Replays replays;
    GameSample sample;
    Text rows;
    Text first_forfeit;
    uint32_t played, forfeited;
} BotPage;

/* The page is about `entrant`. The other arguments are as for replays_begin. */
void bot_page_begin(BotPage *page, const Rules *rules, const char *const *names, unsigned count,
                    unsigned entrant, int reader);

/* Adds one of that entrant's games. */
void bot_page_add_game(BotPage *page, const PlayedGame *game);

/* Writes the page. `summary` is HTML, which goes below any fault. `coach` is needed only if a game
 * was added. Call this once at most, and then bot_page_free. */
void bot_page_write(BotPage *page, const char *summary, const Coach *coach, Text *html);

void bot_page_free(BotPage *page);
