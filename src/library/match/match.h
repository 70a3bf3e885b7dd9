/* A best-of-N match: its seats, and its games so far. The score is a core ub_match, and changes
 * only when a game ends. */
#pragma once

#include "match/record.h"

#include <underboss/match.h>

enum { MAX_BEST_OF = UINT16_MAX, EXPORT_FORMAT = 1 };

/* A scoreboard keeps the score of games that are played elsewhere, so it has no rules or moves. */
typedef enum { MATCH_ON_BOARD, MATCH_SCOREBOARD } MatchKind;

/* A number that rises with every move, takeback and result, so that a request can name exactly the
 * state that it was made for. */
typedef uint64_t Revision;

/* One turn of a match. A takeback can bring a game back to a ply, but never to a revision. */
typedef struct {
    size_t game; /* From 0. */
    unsigned ply;
    Revision revision;
} Turn;

/* What a match stores of each game. match_record adds what follows from the match's setup. */
typedef struct {
    uint8_t moves[MAX_PLIES];
    unsigned move_count;
    uint32_t moves_undone; /* The moves undone by takebacks, which count in the revision. */
    Aids aids;
    Ending ending;
    SeatId winner;
} Game;

typedef struct {
    MatchKind kind;
    Seat seats[PLAYERS];
    unsigned best_of;
    const Rules *rules; /* A scoreboard uses neither this nor the fields below. */
    uint32_t deal;
    Clock clock;
    Position from; /* Where every game starts. If it is all zero, each game starts from its deal. */
} MatchSetup;

/* It is safe to call match_free on a zero-initialised Match. */
typedef struct {
    MatchKind kind;
    Seat seats[PLAYERS];
    ub_match *score;
    Revision revision;
    Game *games; /* Except in a scoreboard, the last game is unfinished until the match is over. */
    size_t game_count;
    size_t game_capacity;

    Rules *rules; /* The match's own copy. A scoreboard uses neither this nor the fields below. */
    uint32_t deal;
    Clock clock;
    Times *times; /* One for each game, or null if there is no clock. */
    size_t times_capacity;
    Position from;
    Position position; /* The present position of the last game. */
} Match;

/* Call match_free afterwards, even after a failure. */
bool match_start(Match *match, const MatchSetup *setup, Error *error);
bool match_clone(const Match *match, Match *copy, Error *error);
void match_free(Match *match);

/* Makes a match of one game. Matches have no forfeits, so a forfeit becomes a resignation. */
bool match_of_record(const Record *record, Match *match, Error *error);

/* The setup that the match was started with. It borrows the match's rules. */
MatchSetup match_setup(const Match *match);

/* Plays a legal move. If it ends the game, the game is counted and any next one begins. */
bool match_play(Match *match, Move move, Error *error);

/* The same with a clock. `spent` is the mover's milliseconds, and must be less than they had. */
bool match_play_timed(Match *match, Move move, uint32_t spent, Error *error);

/* The milliseconds that the mover had at the start of this turn, or UINT32_MAX if no clock is
 * running. The computer's clock never runs. */
uint32_t match_time_to_move(const Match *match);

/* Ends the present game without a last move: by resignation, on time, or as a scoreboard's result.
 */
bool match_award(Match *match, SeatId winner, Ending ending, Error *error);

/* Puts another player in a seat, who keeps its score. */
bool match_replace_seat(Match *match, SeatId id, const Seat *seat, Error *error);

/* How many moves a seat's takeback would undo: its last move and any reply. 0 if it has not moved.
 */
unsigned match_takeback_moves(const Match *match, SeatId seat);

/* Takes back the unfinished game's moves from `ply` on. There must be at least one. */
void match_take_back(Match *match, unsigned ply);

/* Restores a loaded game's hints and takebacks, which replaying its moves cannot do. */
void match_restore_aids(Match *match, size_t game, const Aids *aids, uint32_t moves_undone);

/* Removes the moves of an unfinished last game, so that they can be loaded again. */
void match_rewind_game(Match *match);

/* In these, `game` counts from 0, and the match must not be a scoreboard. The record borrows the
 * match's rules. */
uint32_t match_deal(const Match *match, size_t game);
Position match_start_of(const Match *match, size_t game);
Record match_record(const Match *match, size_t game);

/* Finds a game by the number that people use, which counts from 1. */
bool match_find_game(const Match *match, uint32_t number, Record *record, Error *error);

/* Reads a position for a match to start from. */
bool match_read_from(const Rules *rules, Span typed, Position *from, Error *error);

/* These give NO_SEAT if nobody is to move, or if the score is level. */
SeatId match_seat_to_move(const Match *match);
SeatId match_leader(const Match *match);

/* Finds the seat of the player with that name, ignoring letter case. */
bool match_find_seat(const Match *match, const char *typed, SeatId *seat, Error *error);

/* "Ann leads", "Ann has won" or "Same score! tied". */
void write_standing(const Match *match, Text *text);

/* An ending's name in JSON and in the database. It is null for UNFINISHED. */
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
