/* The part of a private page that tells a bot's costliest habits. */
#pragma once

#include "report/results.h"

enum { STUDIED_GAMES = 12 };

/* The games to study, chosen at random. Lost games come before won ones. Zero-initialise it. */
typedef struct {
    struct {
        uint64_t lot;
        uint32_t number;
        unsigned mob;
        Record record;
    } games[STUDIED_GAMES];
    unsigned count;
} Selection;

void selection_offer(Selection *selection, const Tournament *tournament, const TournamentGame *game,
                     unsigned mob);

bool write_own_habits(const Selection *selection, const Rules *rules, Text *html, Error *error);
