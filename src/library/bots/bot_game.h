/* One game between two bots. */
#pragma once

#include "bots/bot.h"
#include "bots/played_game.h"

/* Zero-initialise it. It can be used for one game after another. */
typedef struct {
    /* The caller sets its number, its deal and who plays. Its strings point into the texts below
     * and into the bots, so they last until the next game. */
    PlayedGame played;
    Text moves;
    Text times;
    Text errors[PLAYERS];
    Text output;
} BotGame;

/* `bots` are those with mobs a and b. A bot's fault is a forfeit. This fails only if our own
 * program or the system does, or after Ctrl-C. */
bool bot_game_play(BotGame *game, Bot *const bots[PLAYERS], Error *error);

void bot_game_free(BotGame *game);
