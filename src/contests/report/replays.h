/* The games that a page can show on the board. */
#pragma once

#include "report/results.h"
#include "json/writer.h"

typedef struct {
    const Results *results;
    JsonWriter json;
    unsigned count;
} Replays;

Replays replays_begin(const Results *results);

/* How many games make about a megabyte. */
uint32_t replays_room(const Results *results);

/* False if the game is damaged, or if this program has no board to show it on. Of a forfeit, only
 * `reader` is told what their bot printed; that may be NOBODY. */
bool replays_add(Replays *replays, const TournamentGame *game, int reader);

/* Ends a page from begin_report_with_games, and releases the replays. */
void replays_end_page(Replays *replays, Text *html);
