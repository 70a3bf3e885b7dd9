/* A best-of-N match: its seats, and its games so far. The score is a core ub_match, and changes
 * only when a game ends. */
#pragma once

#include "match/record.h"

#include <underboss/match.h>

enum { MAX_BEST_OF = UINT16_MAX, EXPORT_FORMAT = 1 };

/* A scoreboard keeps the score of games that are played elsewhere, so it has no rules or moves. */
typedef enum { MATCH_ON_BOARD, MATCH_SCOREBOARD } MatchKind;

/* It rises with every change to a match, so that no two of its states share one. */
typedef uint64_t Revision;

/* One turn of a match. A takeback can bring a game back to a ply, but never to a revision. */
typedef struct {
    size_t game; /* From 0. */
    unsigned ply;
    Revision revision;
} Turn;

/* What a match keeps of a game. match_record gives the rest. */
typedef struct {
    uint8_t moves[MAX_PLIES];
    unsigned move_count;
    uint32_t moves_undone; /* By takebacks. It keeps the revision rising. */
    Aids aids;
    Ending ending;
    SeatId winner;
} Game;

typedef struct {
    MatchKind kind;
    Seat seats[PLAYERS];
    unsigned best_of;
    const Rules *rules; /* These four only on the board. */
    uint32_t deal;
    Clock clock;
    Position from; /* Where every game starts. Left zero, the deal decides. */
} MatchSetup;

/* A zeroed Match is fit for match_free. */
typedef struct {
    MatchKind kind;
    Seat seats[PLAYERS];
    ub_match *score;
    Revision revision;
    Game *games; /* On the board, the last is unfinished unless the match is over. */
    size_t game_count;
    size_t game_capacity;

    Rules *rules; /* Its own copy. From here on, only on the board. */
    uint32_t deal;
    Clock clock;
    Times *times; /* For each game; null without a clock. */
    size_t times_capacity;
    Position from;
    Position position; /* Of the last game. */
} Match;

/* Release the match with match_free, even after a failure. */
bool match_start(Match *match, const MatchSetup *setup, Error *error);
bool match_clone(const Match *match, Match *copy, Error *error);
void match_free(Match *match);

/* A match of that one game. A match has no forfeits, so one becomes a resignation. */
bool match_of_record(const Record *record, Match *match, Error *error);

/* What would start it again. It borrows the match's rules. */
MatchSetup match_setup(const Match *match);

/* Plays a legal move. If it ends the game, the game is counted and any next one begins. */
bool match_play(Match *match, Move move, Error *error);

/* The same, for a mover who has spent so many milliseconds, which is less than they had. */
bool match_play_timed(Match *match, Move move, uint32_t spent, Error *error);

/* The mover's milliseconds at the start of the turn; UINT32_MAX if no clock is running. The
 * computer's never is. */
uint32_t match_time_to_move(const Match *match);

/* Ends the present game without a last move: by resignation, on time, or as a scoreboard's result.
 */
bool match_award(Match *match, SeatId winner, Ending ending, Error *error);

/* Puts another player in a seat, who keeps its score. */
bool match_replace_seat(Match *match, SeatId id, const Seat *seat, Error *error);

/* How many moves a seat's takeback would undo: its last move and any reply. 0 if it has not moved.
 */
unsigned match_takeback_moves(const Match *match, SeatId seat);

/* Takes back the unfinished game's moves from `ply` on, of which there is at least one. */
void match_take_back(Match *match, unsigned ply);

/* Gives a game what its moves cannot show, when it is read back. */
void match_restore_aids(Match *match, size_t game, const Aids *aids, uint32_t moves_undone);

/* Forgets the moves of an unfinished last game, so that they can be read afresh. */
void match_rewind_game(Match *match);

/* Of game `game`, from 0, on the board. The record borrows the match's rules. */
uint32_t match_deal(const Match *match, size_t game);
Position match_start_of(const Match *match, size_t game);
Record match_record(const Match *match, size_t game);

/* The record of a game as people number it, from 1. */
bool match_find_game(const Match *match, uint32_t number, Record *record, Error *error);

/* Reads a position for a match to start from. */
bool match_read_from(const Rules *rules, Span typed, Position *from, Error *error);

/* These may be NO_SEAT. */
SeatId match_seat_to_move(const Match *match);
SeatId match_leader(const Match *match);

/* The seat of a player's name, in any letter case. */
bool match_find_seat(const Match *match, const char *typed, SeatId *seat, Error *error);

/* "Ann leads", "Ann has won" or "Same score! tied". */
void write_standing(const Match *match, Text *text);

/* Null for UNFINISHED. These are the words in JSON and in the database. */
const char *ending_name(Ending ending);

/* The present turn of a match on the board. */
static inline Turn match_turn(const Match *match) {
    return (Turn){match->game_count - 1, match->position.ply, match->revision};
}

static inline bool match_is_scoreboard(const Match *match) {
    return match->kind == MATCH_SCOREBOARD;
}

static inline bool match_is_dealt(const Match *match) {
    return position_is_over(&match->from);
}

static inline bool match_is_over(const Match *match) {
    return ub_match_is_over(match->score);
}

static inline size_t match_finished_games(const Match *match) {
    return (size_t)match->score->p1.score + match->score->p2.score;
}

static inline const char *match_name(const Match *match, SeatId seat) {
    return match->seats[seat].name.text;
}

static inline unsigned match_score(const Match *match, SeatId seat) {
    return seat == FIRST_SEAT ? match->score->p1.score : match->score->p2.score;
}

static inline bool match_has(const Match *match, SeatKind kind) {
    return match->seats[FIRST_SEAT].kind == kind || match->seats[SECOND_SEAT].kind == kind;
}

/* The computer that is to move, or null if none is. */
static inline const Seat *match_computer_to_move(const Match *match) {
    SeatId seat = match_seat_to_move(match);
    return seat != NO_SEAT && match->seats[seat].kind == SEAT_COMPUTER ? &match->seats[seat] : NULL;
}
