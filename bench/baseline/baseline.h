/* A fixed opponent to measure the engine against. It shares no code with the engine: it is a dense
 * network of 90 hand-made inputs and 64 hidden units, trained by temporal-difference self-play,
 * under plain alpha-beta. It plays only the standard game. Do not change how it plays, or old and
 * new figures cannot be compared. */
#pragma once

#include "game/position.h"

enum { BASELINE_INPUTS = 90, BASELINE_HIDDEN = 64 };

typedef struct {
    _Alignas(32) float input[BASELINE_INPUTS][BASELINE_HIDDEN];
    float output[BASELINE_HIDDEN];
} Baseline;

void baseline_train(const Rules *rules, Baseline *baseline, unsigned games);

/* The log-odds that the mover wins a game that is not over. */
float baseline_evaluate(const Rules *rules, const Baseline *baseline, const Position *position);

/* Searches exactly `depth` plies if `seconds` is 0, and otherwise as deep as that time allows. */
Move baseline_move(const Rules *rules, const Baseline *baseline, const Position *position,
                   unsigned depth, double seconds);
