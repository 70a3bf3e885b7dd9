/* The games that a page can show on the board. */
#pragma once

#include "bots/played_game.h"
#include "engine/network.h"

/* A bot's output and the full words of its forfeit are private. A page's `reader` is the entrant
 * whose private things it may show. Use NOBODY for a public page, and EVERYBODY for the kit's page
 * and `arena show`. */
enum { EVERYBODY = -2 };

static inline bool may_read(int reader, unsigned entrant) {
    return reader == EVERYBODY || reader == (int)entrant;
}

/* The whole of a forfeit's words, or only its kind. */
const char *forfeit_for(const PlayedGame *game, int reader);

typedef struct {
    const Rules *rules;
    int reader;
    JsonWriter json;
    unsigned count;
    size_t output_bytes;
    unsigned without_output; /* Games whose output no longer fitted in the page. */
} Replays;

/* `names` has one for each entrant. */
Replays replays_begin(const Rules *rules, const char *const *names, unsigned count, int reader);

/* How many replays fit in a page of about a megabyte. */
uint32_t replays_room(const Rules *rules);

/* False if the game is damaged, or if this build has no board to show it on. */
bool replays_add(Replays *replays, const PlayedGame *game);

/* Ends a page from begin_report_with_games, and releases the replays. The page's reviews use the
 * network. If that is null, the page has no board. */
void replays_end_page(Replays *replays, const Network *network, Text *html);

/* A whole page for one game, with both bots' output. */
void write_replay_page(const PlayedGame *game, const Network *network, Text *html);
