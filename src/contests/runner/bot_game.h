/* One game between two bots. */
#pragma once

#include "bots/bot.h"
#include "store/tournament.h"

/* A zeroed one is ready, and can be used for one game after another. */
typedef struct {
    TournamentGame
        record; /* Set its number, bots and deal. Its strings are those below, or a bot's. */
    Text moves;
    Text times;
    Text errors[PLAYERS];
} BotGame;

/* `bots` are those with mobs a and b. A bot's fault is a forfeit; this fails only for our own. */
bool bot_game_play(BotGame *game, Bot *const bots[PLAYERS], Error *error);

void bot_game_free(BotGame *game);
