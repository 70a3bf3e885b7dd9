/* One game: its rules, its start, its moves and how it ended. Tables, boards and reviews are made
 * from a record, whether it comes from a match, a tournament or a program. */
#pragma once

#include "match/aids.h"
#include "match/clock.h"
#include "match/seat.h"
#include "words/table.h"

typedef enum { UNFINISHED, PLAYED, RESIGNED, TIMED_OUT, FORFEITED } Ending;

/* A record owns no memory and can be copied. It borrows `rules`, `times` and `forfeit`. */
typedef struct {
    const Rules *rules;
    /* The deal chooses the mobs' and cities' names, even if `start` is another position. */
    uint32_t deal;
    Position start;
    Seat players[PLAYERS]; /* Index 0 has mob a, and index 1 has mob b. */
    SeatId first;          /* The seat that has mob a. */
    uint8_t moves[MAX_PLIES];
    unsigned move_count;
    Aids aids;
    Clock clock;
    const Times *times; /* Null without a clock. */
    Ending ending;
    int winner;          /* A player, or NOBODY. */
    const char *forfeit; /* What the loser did, in words that follow their name. */
} Record;

/* A game with no moves yet, at the start of a deal, between "Player a" and "Player b". */
Record record_new(const Rules *rules, uint32_t deal);

/* Removes the moves, and makes `start` the starting position. */
void record_restart(Record *record, const Position *start);

/* Sets its ending and winner from the position after its last move. */
void record_note_ending(Record *record, const Position *position);

/* Adds a legal move. `after` is the position that it led to. */
void record_add(Record *record, Move move, const Position *after);

/* Checks and adds moves in notation, separated by spaces. */
bool record_read_moves(Record *record, Span moves, Error *error);

/* Keeps only the first `count` moves, so that the game can go on differently. */
void record_cut(Record *record, unsigned count);

/* Replaces everything after the first `*count` moves with `moves`, and adds their number to
 * `*count`. It does nothing if `moves` is empty. */
bool record_branch(Record *record, unsigned *count, Span moves, Error *error);

/* Reads a move that could have been played in place of move `index`. */
bool record_read_other_move(const Record *record, unsigned index, Span typed, Move *move,
                            Error *error);

/* Gives the number of the record's moves that come before that ply. */
bool record_count_at(const Record *record, uint32_t ply, unsigned *count, Error *error);

/* Whether they have the same start, moves and result. Their rules are not compared. */
bool records_same_game(const Record *left, const Record *right);

/* The player to move after the first `count` moves. */
static inline unsigned record_mover(const Record *record, unsigned count) {
    return (record->start.ply + count) % PLAYERS;
}

/* The ply after its last move. */
static inline unsigned record_last_ply(const Record *record) {
    return record->start.ply + record->move_count;
}

/* The position after the first `count` moves. */
Position record_position(const Record *record, unsigned count);

/* Opens a table, and plays the first `count` moves on it. Call table_free even after a failure. */
ub_status record_table(const Record *record, unsigned count, Table *table);

static inline SeatId record_seat(const Record *record, unsigned player) {
    return player == 0 ? record->first : other_seat(record->first);
}

/* What a player has left on the clock after the first `count` moves. */
uint32_t record_time_left(const Record *record, unsigned count, unsigned player);

/* Who won a finished game, and how. */
void write_result(const Record *record, Text *text);
