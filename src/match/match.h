/* A best-of-N match: who plays, and its games so far. The score is a core ub_match, and changes
 * only when a game ends. A scoreboard is a match whose games have no moves. */
#pragma once

#include "support/error.h"
#include "words/table.h"

#include <underboss/match.h>

/* A "seat" is the place of a player in the match, 0 for the first named. Seats swap mobs from one
 * game to the next. A seat's level is that of its computer, or HUMAN. */
enum { HUMAN = 0, MAX_BEST_OF = UINT16_MAX };

typedef enum { ORIGIN_PLAY, ORIGIN_SCOREBOARD, ORIGIN_IMPORT, ORIGIN_WEB } Origin;
typedef enum { UNFINISHED, PLAYED, RESIGNED } Ending;

typedef struct {
    uint8_t moves[MAX_PLIES];
    unsigned move_count;
    Ending ending;
    int winner; /* A seat, or NOBODY. */
} Game;

typedef struct {
    const char *names[PLAYERS];
    unsigned levels[PLAYERS];
    unsigned best_of;
    Origin origin;
    const Rules *rules; /* Null for a scoreboard. */
    uint32_t deal;
} MatchSetup;

/* A zeroed Match is fit for match_free. */
typedef struct {
    ub_match *score; /* With the id, the names and the number of games. */
    unsigned levels[PLAYERS];
    Origin origin;
    int64_t created; /* Unix time. */
    Rules *rules;    /* Its own copy; null for a scoreboard. */
    uint32_t deal;
    Game *games; /* On the board, the last is unfinished unless the match is over. */
    size_t game_count;
    size_t game_capacity;
    Position position; /* Of the last game. */
} Match;

/* Release the match with match_free, even after a failure. */
bool match_start(Match *match, const MatchSetup *setup, Error *error);
void match_free(Match *match);

/* Plays a legal move. If it ends the game, the game is counted and any next one begins. */
bool match_play(Match *match, Move move, Error *error);

/* Ends the present game without a last move: by resignation, or as a scoreboard's result. */
bool match_award(Match *match, unsigned winner, Ending ending, Error *error);

/* Takes back the moves of an unfinished last game, so that it can be read afresh. */
void match_rewind_game(Match *match);

/* Opens a table on game `game`, from 0, and plays its first `plies` moves. The stories of those
 * moves go to `stories`, a line each, unless that is null. Release the table in any case. */
ub_status match_table(const Match *match, size_t game, unsigned plies, Table *table, Text *stories);

uint32_t match_deal(const Match *match, size_t game);

/* The seat that is to move, or NOBODY. */
int match_seat_to_move(const Match *match);

/* The seat that is ahead, or NOBODY. */
int match_leader(const Match *match);

/* "Ann leads", "Ann has won" or "Same score! tied". */
void write_standing(const Match *match, Text *text);

/* Who won a finished game and how. `table` shows its end. */
void write_result(const Match *match, size_t game, const Table *table, Text *text);

/* Null for UNFINISHED. These are the words in JSON and in the database. */
const char *ending_name(Ending ending);

static inline bool match_is_over(const Match *match) {
    return ub_match_is_over(match->score);
}

static inline size_t match_finished_games(const Match *match) {
    return (size_t)match->score->p1.score + match->score->p2.score;
}

static inline const ub_contestant *match_seat(const Match *match, unsigned seat) {
    return seat == 0 ? &match->score->p1 : &match->score->p2;
}

/* The seat that has a player's mob in a game, and also the mob that a seat has. */
static inline unsigned swap_for_game(size_t game, unsigned seat_or_player) {
    return (unsigned)(game & 1) ^ seat_or_player;
}
