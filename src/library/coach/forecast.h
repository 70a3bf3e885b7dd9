/* A forecast plays a game out from one position, so that the coach can count who gets what. */
#pragma once

#include "coach/coach.h"
#include "game/outcome.h"

typedef struct {
    const Rules *rules;
    Position start;
    uint8_t moves[MAX_PLIES];
    unsigned length;
} Forecast;

/* Continues a line by quick searches. It stops at the end of the game, or after as many moves as a
 * standard game has. */
Forecast forecast_from(const Coach *coach, const Position *start, const Line *line);

/* Makes a forecast of moves that are already known, such as those of a finished game. */
Forecast forecast_of_moves(const Rules *rules, const Position *start, const uint8_t *moves,
                           unsigned count);

/* The position after the first `count` moves. */
Position forecast_position(const Forecast *forecast, unsigned count);

static inline Outcome forecast_outcome(const Forecast *forecast, unsigned index) {
    Position position = forecast_position(forecast, index);
    return move_outcome(forecast->rules, &position, forecast->moves[index]);
}

/* Whether the forecast ends with this player's mob wiped out. */
bool forecast_wipes_out(const Forecast *forecast, unsigned player);

/* The wealth that the first mover pays for their moves after the first, up to and including move
 * `last`. Only moves in `among` count. */
uint32_t forecast_spending(const Forecast *forecast, unsigned last, MoveSet among);
