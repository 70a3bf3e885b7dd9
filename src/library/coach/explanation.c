#include "coach/explanation.h"

#include <string.h>

static void add_stop(KeyMoves *line, unsigned index) {
    if (line->stop_count == 0 || line->stops[line->stop_count - 1] < index) {
        line->stops[line->stop_count++] = index;
    }
}

static bool is_lost_fight(const Forecast *forecast, unsigned index) {
    Outcome outcome = forecast_outcome(forecast, index);
    return outcome.kind == ATTACK && !outcome.won;
}

/* The first and the last move for a prize tell its story. The attacks between them add nothing. */
static void add_stops(KeyMoves *line, const Forecast *forecast, Prize prize) {
    unsigned first = 0;
    unsigned last = 0;
    for (unsigned i = 1; prize.kind != PRIZE_NONE && i < forecast->length; i++) {
        if (same_prize(prize_of_move(forecast->moves[i]), prize) && !is_lost_fight(forecast, i)) {
            first = first == 0 ? i : first;
            last = i;
        }
    }
    add_stop(line, 0);
    add_stop(line, first == 0 && forecast->length > 1 ? 1 : first);
    add_stop(line, last);
}

Explanation explanation_of(const Coach *coach, Headline headline) {
    return (Explanation){.headline = headline,
                         .wipe_out_lead = WIPE_OUT_POINTS * coach_point(coach)};
}

void explanation_add_line(Explanation *explanation, const char *title, const Forecast *forecast,
                          const float *lead) {
    KeyMoves *line = &explanation->lines[explanation->line_count++];
    *line = (KeyMoves){.title = title,
                       .length = forecast->length,
                       .has_lead = lead != NULL,
                       .lead = lead ? *lead : 0};
    memcpy(line->moves, forecast->moves, forecast->length);
    add_stops(line, forecast, explanation->headline.prize);
}

Explanation explain_hint(const Coach *coach, const Table *table, const Results *results,
                         const Outlook *best) {
    Forecast forecast = forecast_from(coach, &table->position, &best->line);
    Dilemma dilemma = dilemma_of(table, results, &forecast, NULL, NOBODY);
    Explanation explanation = explanation_of(coach, hint_headline(&dilemma));
    explanation_add_line(&explanation, "With the hint", &forecast, &best->lead);
    return explanation;
}

Explanation explain_mistake(const Coach *coach, const Table *table, const Results *results,
                            const Outlook *best, const Outlook *played, int reader) {
    Forecast better = forecast_from(coach, &table->position, &best->line);
    Forecast worse = forecast_from(coach, &table->position, &played->line);
    Dilemma dilemma = dilemma_of(table, results, &better, &worse, reader);
    Explanation explanation =
        explanation_of(coach, mistake_headline(&dilemma, best->lead - played->lead));
    explanation_add_line(&explanation, "The move played", &worse, &played->lead);
    explanation_add_line(&explanation, "The better move", &better, &best->lead);
    return explanation;
}
