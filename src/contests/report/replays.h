/* The games that a page can show on the board. */
#pragma once

#include "report/results.h"
#include "json/writer.h"

typedef struct {
    const TournamentResults *results;
    JsonWriter json;
    unsigned count;
} Replays;

Replays replays_begin(const TournamentResults *results);

/* How many replays fit in a page of about a megabyte. */
uint32_t replays_room(const TournamentResults *results);

/* False if the game is damaged, or if this build has no board to show it on. A forfeit's full words
 * may quote a bot's output, so they are included only if that bot is the entrant `reader`. Pass
 * NOBODY for a public page. */
bool replays_add(Replays *replays, const TournamentGame *game, int reader);

/* Ends a page from begin_report_with_games, and releases the replays. */
void replays_end_page(Replays *replays, Text *html);
