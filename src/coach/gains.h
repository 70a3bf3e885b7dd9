/* What the players gain along a line of play: the facts that an explanation is made from. */
#pragma once

#include "engine/search.h"

typedef enum { GAIN_GAME, GAIN_GANG, GAIN_RAID, GAIN_CITY, GAIN_WEAPON, GAIN_LOOT } GainKind;

typedef struct {
    GainKind kind;
    unsigned player;
    unsigned target; /* The gang, city or weapon. */
    uint32_t amount; /* Points, or wealth for GAIN_LOOT. */
    bool finished;   /* Whether the gang is wiped out. */
} Gain;

typedef struct {
    Gain gains[MAX_LINE_LENGTH + 1];
    unsigned count;
    Position end;
} Ledger;

/* Follows at most `plies` moves of a line. Gains of one kind and target are added together. */
Ledger follow_line(const Rules *rules, const Position *start, const Line *line, unsigned plies);

/* The player's greatest gain in `ledger` over what they gain in `other`, or null if none counts. */
const Gain *greatest_gain(const Rules *rules, const Ledger *ledger, const Ledger *other,
                          unsigned player);
