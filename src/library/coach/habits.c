#include "coach/habits.h"

#include "coach/explanation.h"
#include "coach/reason.h"

#include <math.h>
#include <stdlib.h>

/* A move must lose this many points to count. A smaller loss may be the quick search's own
 * error. */
static const float smallest_loss = 2;

static void count_case(Habit *habit, const HabitCase *found) {
    habit->theme = found->headline.theme;
    habit->count++;
    habit->missed_wins += found->missed_win;
    habit->points += found->points;
    if (habit->count == 1 ||
        (found->missed_win != habit->worst.missed_win ? found->missed_win
                                                      : found->points > habit->worst.points)) {
        habit->worst = *found;
    }
}

static ub_status add_case(Habits *habits, const Coach *coach, const Evaluation *evaluation,
                          const Record *record, uint32_t number, unsigned index) {
    Outlook best = evaluation->outlooks[index];
    Outlook played = played_outlook(evaluation, record, index);
    Table table;
    ub_status status = record_table(record, index, &table);
    if (status == UB_OK) {
        best.line = likely_line(coach, &table.position, &best.line);
        played.line = likely_line(coach, &table.position, &played.line);
        Headline headline =
            explain_mistake(coach, &table, &evaluation->results[index], &best, &played, NOBODY)
                .headline;
        HabitCase found = {misses_forced_win(evaluation, record, index),
                           points_lost(evaluation, index),
                           number,
                           *record,
                           index,
                           best.line,
                           played.line,
                           headline};
        count_case(&habits->all[headline.theme], &found);
    }
    table_free(&table);
    return status;
}

ub_status habits_add_game(Habits *habits, const Coach *coach, const Record *record, uint32_t number,
                          unsigned player, unsigned first) {
    Evaluation evaluation;
    Error error;
    if (!evaluate_game(coach, record, (Progress){0}, &evaluation, &error)) {
        return UB_NO_MEMORY;
    }
    ub_status status = UB_OK;
    for (unsigned index = first; status == UB_OK && index < record->move_count; index++) {
        bool is_costly = points_lost(&evaluation, index) >= smallest_loss * evaluation.point ||
                         misses_forced_win(&evaluation, record, index);
        if (record_mover(record, index) == player && is_costly) {
            status = add_case(habits, coach, &evaluation, record, number, index);
        }
    }
    return status;
}

static int by_cost(const void *left_habit, const void *right_habit) {
    const Habit *left = left_habit;
    const Habit *right = right_habit;
    if (left->missed_wins != right->missed_wins) {
        return left->missed_wins < right->missed_wins ? 1 : -1;
    }
    if (left->points != right->points) {
        return left->points < right->points ? 1 : -1;
    }
    /* Each system's qsort would leave equal habits in a different order. */
    return (int)left->theme - (int)right->theme;
}

void habits_sort(Habits *habits) {
    qsort(habits->all, sizeof habits->all / sizeof *habits->all, sizeof *habits->all, by_cost);
}

const Habit *commonest_habit(const Habits *habits) {
    const Habit *commonest = habits->all;
    for (const Habit *habit = habits->all; habit < habits->all + THEMES; habit++) {
        bool is_commoner = habit->count != commonest->count ? habit->count > commonest->count
                                                            : habit->points > commonest->points;
        commonest = is_commoner ? habit : commonest;
    }
    return commonest->count > 0 ? commonest : NULL;
}

void write_habit(const Habit *habit, Text *text) {
    text_addf(text, "%s: %u mistake%s", with_capital(wording("%s", theme_name(habit->theme))).text,
              habit->count, plural(habit->count));
    unsigned points = (unsigned)lroundf(habit->points);
    if (points > 0) {
        text_addf(text, ", about %s lost", POINTS(points));
    }
    if (habit->missed_wins > 0) {
        text_addf(text, ", %u forced win%s missed", habit->missed_wins, plural(habit->missed_wins));
    }
    text_add(text, ".");
}

void write_worst_reason(const Habit *habit, const Coach *coach, Text *text) {
    Table table;
    text_fail(text, record_table(&habit->worst.record, habit->worst.index, &table));
    if (text->status == UB_OK) {
        write_reason(coach, &table, &habit->worst.better, &habit->worst.worse,
                     (int)position_mover(&table.position), text);
    }
    table_free(&table);
}
