#include "coach/forecast.h"

#include "game/play.h"

#include <string.h>

/* Each added move is searched with one part in BUDGET_PARTS of the coach's budget. */
enum { LONGEST_FORECAST = 40, BUDGET_PARTS = 64 };

Forecast forecast_of_moves(const Rules *rules, const Position *start, const uint8_t *moves,
                           unsigned count) {
    Forecast forecast = {.rules = rules, .start = *start, .length = count};
    memcpy(forecast.moves, moves, count);
    return forecast;
}

Forecast forecast_from(const Coach *coach, const Position *start, const Line *line) {
    Coach quick = {coach->search, coach->network, coach->nodes / BUDGET_PARTS + 1};
    Forecast forecast = forecast_of_moves(&coach->network->rules, start, line->moves, line->length);
    Position position = forecast_position(&forecast, forecast.length);
    while (forecast.length < LONGEST_FORECAST && !position_is_over(&position)) {
        Outlook outlook = best_outlook(&quick, &position, 0);
        unsigned trusted = outlook.is_exact ? outlook.line.length : 1;
        for (unsigned i = 0; i < trusted; i++) {
            forecast.moves[forecast.length++] = outlook.line.moves[i];
            play_move(forecast.rules, &position, outlook.line.moves[i]);
        }
    }
    return forecast;
}

Position forecast_position(const Forecast *forecast, unsigned count) {
    Position position = forecast->start;
    for (unsigned i = 0; i < count; i++) {
        play_move(forecast->rules, &position, forecast->moves[i]);
    }
    return position;
}

bool forecast_wipes_out(const Forecast *forecast, unsigned player) {
    return forecast_position(forecast, forecast->length).mobs[player].size == 0;
}

uint32_t forecast_spending(const Forecast *forecast, unsigned last, MoveSet among) {
    uint32_t total = 0;
    for (unsigned i = PLAYERS; i <= last; i += PLAYERS) {
        total +=
            moves_have(among, forecast->moves[i]) ? forecast_outcome(forecast, i).cost.wealth : 0;
    }
    return total;
}
