#include "coach/explanation.h"

#include <string.h>

static void show_move_at(KeyMoves *line, unsigned index) {
    if (line->shown_count == 0 || line->shown[line->shown_count - 1] < index) {
        line->shown[line->shown_count++] = index;
    }
}

static bool gains_from(const Forecast *forecast, unsigned index, Prize prize) {
    if (!same_prize(prize_of_move(forecast->moves[index]), prize)) {
        return false;
    }
    Outcome outcome = forecast_outcome(forecast, index);
    return !is_lost_fight(&outcome);
}

/* Shows the line's first move, and the first and last moves that go for the prize. */
static void choose_shown_moves(KeyMoves *line, const Forecast *forecast, Prize prize) {
    unsigned first = 0;
    unsigned last = 0;
    for (unsigned i = 1; prize.kind != PRIZE_NONE && i < forecast->length; i++) {
        if (gains_from(forecast, i, prize)) {
            first = first == 0 ? i : first;
            last = i;
        }
    }
    show_move_at(line, 0);
    show_move_at(line, first == 0 && forecast->length > 1 ? 1 : first);
    show_move_at(line, last);
}

void explanation_add_line(Explanation *explanation, const char *title, const Forecast *forecast,
                          const Outlook *outlook) {
    KeyMoves *line = &explanation->lines[explanation->line_count++];
    *line = (KeyMoves){.title = title,
                       .length = forecast->length,
                       .has_lead = outlook != NULL,
                       .lead = outlook ? outlook->lead : 0,
                       .is_wipe_out = outlook && outlook->is_wipe_out};
    memcpy(line->moves, forecast->moves, forecast->length);
    choose_shown_moves(line, forecast, explanation->headline.prize);
}

void explanation_show_end(Explanation *explanation) {
    KeyMoves *line = &explanation->lines[explanation->line_count - 1];
    show_move_at(line, line->length - 1);
}

Explanation explain_hint(const Coach *coach, const Table *table, const Results *results,
                         const Outlook *best) {
    Forecast forecast = forecast_from(coach, &table->position, &best->line);
    Dilemma dilemma = dilemma_of(table, results, &forecast, NULL, NOBODY);
    Explanation explanation = {.headline = hint_headline(&dilemma)};
    explanation_add_line(&explanation, "With the hint", &forecast, best);
    return explanation;
}

Explanation explain_mistake(const Coach *coach, const Table *table, const Results *results,
                            const Outlook *best, const Outlook *played, int reader) {
    Forecast better = forecast_from(coach, &table->position, &best->line);
    Forecast worse = forecast_from(coach, &table->position, &played->line);
    Dilemma dilemma = dilemma_of(table, results, &better, &worse, reader);
    Explanation explanation = {.headline = mistake_headline(&dilemma, best->lead - played->lead)};
    explanation_add_line(&explanation, "The move played", &worse, played);
    explanation_add_line(&explanation, "The better move", &better, best);
    return explanation;
}
