/* A finished game between two bots, as it is stored and shown. */
#pragma once

#include "match/fault.h"
#include "match/record.h"
#include "json/writer.h"

/* Games 2k + 1 and 2k + 2 are a pair: one deal, played from both sides. The strings are borrowed,
 * and each array is by mob. */
typedef struct {
    uint32_t number;
    unsigned versions[PLAYERS]; /* Only a tournament uses these. */
    unsigned entrants[PLAYERS];
    const char *names[PLAYERS];
    uint32_t deal;
    unsigned winner;        /* 0 for mob a. */
    FaultKind forfeit_kind; /* NO_FAULT if the game was played to its end. */

    const char *forfeit; /* The words of the loser's Fault, or null. */
    const char *moves;
    const char *times;           /* Milliseconds for each move. */
    const char *errors[PLAYERS]; /* The end of each bot's error output. */
    const char *output;          /* What both bots printed, by move: see log_move_output. */
} PlayedGame;

/* The deal for games 2 * pair + 1 and 2 * pair + 2 between two bots. */
uint32_t deal_of_pair(uint32_t seed, uint32_t pair);

/* Replays its moves and checks its result. The record borrows the rules and the forfeit. */
bool played_game_record(const Rules *rules, const PlayedGame *game, Record *record, Error *error);

unsigned played_move_count(const PlayedGame *game);

/* For a game that was forfeited: "In week 3 of game 1 it played an illegal move: ...". */
void write_forfeit_story(const PlayedGame *game, Text *text);

/* Takes the next number from what is left of a game's `times`. */
uint32_t take_move_time(Span *times);

/* The keys of `arena games`. `versions` are the numbers that people see, and `counts` is whether
 * the game counts in the standings. */
void put_game_summary(JsonWriter *json, const PlayedGame *game, const unsigned versions[PLAYERS],
                      bool counts);

/* The keys that `arena show` adds. */
void put_game_details(JsonWriter *json, const PlayedGame *game, const Record *record);
