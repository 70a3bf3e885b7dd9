#include "coach/trial.h"

#include "game/legal.h"
#include "game/outcome.h"
#include "words/offer.h"

#include <math.h>

/* Two moves must differ by this many points for one to be called better. Less may be search
 * noise. */
static const float clear_difference = 0.75F;

/* An attack that loses must gain this much to be called better. It is plainly a bad move, so a
 * small gain is more likely to be the search's error. */
static const float clear_gain_for_lost_fight = 3;

typedef struct {
    Move move;
    Result result;
    Outlook outlook;
} Choice;

typedef struct {
    Choice tried, played, best;
    bool loses_fight; /* The tried move is an attack that loses. */
    float point;      /* As coach_point. */
} Choices;

static Choice choice_of(const Results *results, Outlook outlook) {
    Move move = outlook.line.moves[0];
    return (Choice){move, result_of(results, move), outlook};
}

/* The points by which the tried move is ahead of another. Beside a wipe-out, no lead counts for
 * more than that does. */
static float gain_over(const Choices *choices, const Choice *other) {
    bool has_wipe_out = choices->tried.outlook.is_wipe_out || other->outlook.is_wipe_out;
    float most = has_wipe_out ? WIPE_OUT_POINTS * choices->point : INFINITY;
    return fmaxf(-most, fminf(most, choices->tried.outlook.lead)) -
           fmaxf(-most, fminf(most, other->outlook.lead));
}

static bool finds_missed_win(const Choices *choices) {
    return choices->tried.result == WINS && choices->played.result != WINS;
}

static bool loses_needlessly(const Choices *choices) {
    return choices->tried.result == LOSES &&
           (choices->best.result != LOSES || choices->played.result != LOSES);
}

static bool is_as_good_as_best(const Choices *choices) {
    return choices->tried.move == choices->best.move ||
           (choices->tried.move != choices->played.move && !choices->loses_fight &&
            choices->tried.result >= choices->best.result &&
            gain_over(choices, &choices->best) > -clear_difference * choices->point);
}

static TrialResult judge(const Choices *choices) {
    float gain = gain_over(choices, &choices->played) / choices->point;
    if (loses_needlessly(choices)) {
        return choices->played.result != LOSES || gain <= -clear_difference ? TRIED_WORSE
                                                                            : TRIED_SAME;
    }
    if (finds_missed_win(choices) || is_as_good_as_best(choices)) {
        return TRIED_BEST;
    }
    if (gain >= (choices->loses_fight ? clear_gain_for_lost_fight : clear_difference)) {
        return TRIED_BETTER;
    }
    return gain <= -clear_difference ? TRIED_WORSE : TRIED_SAME;
}

static void write_verdict(const Table *table, const Choices *choices, TrialResult result,
                          Text *text) {
    Move played = choices->played.move;
    text_addf(text, "'%s' ", LABEL(table, choices->tried.move));
    if (result == TRIED_BEST) {
        text_add(text,
                 finds_missed_win(choices) ? "wins by force." : "is as good as any move here.");
    } else if (choices->tried.move == played) {
        text_add(text, "is the move that was played.");
    } else if (loses_needlessly(choices) && choices->played.result == LOSES) {
        text_addf(text, "loses by force, as does '%s', which was played. There is a better move.",
                  LABEL(table, played));
    } else if (loses_needlessly(choices)) {
        text_addf(text, "loses by force, so it is worse than '%s', which was played.",
                  LABEL(table, played));
    } else if (result == TRIED_SAME) {
        text_addf(text, "is about as good as '%s', which was played.", LABEL(table, played));
    } else {
        unsigned points = (unsigned)lroundf(fabsf(gain_over(choices, &choices->played)));
        text_addf(text, "is %s than '%s', which was played, by about %u point%s.%s",
                  result == TRIED_BETTER ? "better" : "worse", LABEL(table, played), points,
                  plural(points), result == TRIED_BETTER ? " There is a better move still." : "");
    }
}

/* Says why the tried move is better or worse than the played one, and returns its likely line. */
static Line write_comparison(const Coach *coach, const Table *table, const Choices *choices,
                             int reader, Text *text) {
    const Choice *tried = &choices->tried;
    const Choice *played = &choices->played;
    bool is_worse = tried->result != played->result ? tried->result < played->result
                                                    : gain_over(choices, played) < 0;
    text_add(text, " ");
    Comparison lines = compare_moves(coach, table, &(is_worse ? played : tried)->outlook.line,
                                     &(is_worse ? tried : played)->outlook.line, reader, text);
    return is_worse ? lines.worse : lines.better;
}

static Wording opening_for(const Choices *choices, TrialResult result) {
    unsigned points = (unsigned)lroundf(fabsf(gain_over(choices, &choices->played)));
    if (choices->tried.move == choices->played.move && result != TRIED_BEST) {
        return wording("That is the move played.");
    }
    switch (result) {
    case TRIED_BEST:
        return wording(finds_missed_win(choices) ? "Found it: that wins by force."
                       : choices->tried.move != choices->best.move
                           ? "Found it: as good as the coach's move."
                           : "Found it.");
    case TRIED_BETTER:
        return wording("Better by about %s, but not the best.", POINTS(points));
    case TRIED_SAME:
        return wording("No better than the move played.");
    case TRIED_WORSE:
        break;
    }
    return wording("Worse than the move played.");
}

static Forecast forecast_after(const Coach *coach, const Table *table, const Choice *choice) {
    Line line = likely_line(coach, &table->position, &choice->outlook.line);
    return forecast_from(coach, &table->position, &line);
}

static Explanation explain_trial(const Coach *coach, const Table *table, const Results *results,
                                 const Choices *choices, const Trial *trial, int reader) {
    Wording opening = opening_for(choices, trial->result);
    Forecast tried = forecast_after(coach, table, &choices->tried);
    Explanation explanation = {0};
    if (trial->result == TRIED_BEST) {
        Dilemma dilemma = dilemma_of(table, results, &tried, NULL, reader);
        explanation.headline = praise_headline(&dilemma, opening.text);
    } else {
        Forecast best = forecast_after(coach, table, &choices->best);
        Dilemma dilemma = dilemma_of(table, results, &best, &tried, reader);
        explanation.headline = warning_headline(&dilemma, opening.text, trial->points_lost);
    }
    explanation_add_line(&explanation, "The move tried", &tried, &choices->tried.outlook);
    return explanation;
}

Trial try_move(const Coach *coach, const Record *record, const Evaluation *evaluation,
               unsigned index, Move move, Text *text) {
    Position position = record_position(record, index);
    const Results *results = &evaluation->results[index];
    Choices choices = {.played = choice_of(results, played_outlook(evaluation, record, index)),
                       .best = choice_of(results, evaluation->outlooks[index]),
                       .loses_fight = losing_attacks(&position, move_bit(move)) != 0,
                       .point = evaluation->point};
    choices.tried =
        move == choices.best.move
            ? choices.best
            : choice_of(results, evaluate_alternative(coach, record, evaluation, index, move));
    if (choices.loses_fight) {
        /* The review has already chosen its best move over this one. */
        choices.tried.outlook = with_lead_at_most(choices.tried.outlook, choices.best.outlook.lead);
    }
    Trial trial = {.result = judge(&choices),
                   .points_lost = fmaxf(0, -gain_over(&choices, &choices.best)),
                   .line = choices.tried.outlook.line};
    int reader = reader_of(record, position_mover(&position));
    Table table;
    text_fail(text, record_table(record, index, &table));
    if (text->status == UB_OK) {
        write_verdict(&table, &choices, trial.result, text);
        if (trial.result != TRIED_SAME && move != choices.played.move) {
            trial.line = write_comparison(coach, &table, &choices, reader, text);
        }
        trial.explanation = explain_trial(coach, &table, results, &choices, &trial, reader);
    }
    table_free(&table);
    return trial;
}
