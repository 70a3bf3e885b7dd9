/* One game between two bots. */
#pragma once

#include "store/tournament.h"
#include "ugi/bot.h"

/* A zeroed one is ready, and can be used for one game after another. */
typedef struct {
    TournamentGame
        record; /* Set its number, bots and deal. Its strings point into the fields below. */
    Text moves;
    Text times;
    Text errors[PLAYERS];
    Error forfeit;
} BotGame;

/* `bots` are those with mobs a and b. A bot's fault is a forfeit; this fails only for our own. */
bool bot_game_play(BotGame *bot_game, Bot *const bots[PLAYERS], Error *error);

void bot_game_free(BotGame *bot_game);
