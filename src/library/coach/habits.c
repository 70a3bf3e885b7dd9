#include "coach/habits.h"

#include "coach/reason.h"
#include "words/offer.h"

#include <math.h>
#include <stdlib.h>

/* A move must lose this many points to count. A smaller loss may be the quick search's own
 * error. */
static const float smallest_loss = 2;

static void add_case(Habits *habits, const Evaluation *evaluation, const Record *record,
                     uint32_t number, unsigned index) {
    MoveKind chosen = move_kind(record->moves[index]);
    MoveKind better = move_kind(best_move(evaluation, index));
    Habit *habit = &habits->all[chosen * MOVE_KINDS + better];
    float points = points_lost(evaluation, index);
    bool missed_win = misses_forced_win(evaluation, record, index);
    habit->chosen = chosen;
    habit->better = better;
    habit->count++;
    habit->missed_wins += missed_win;
    habit->points += points;
    if (missed_win != habit->worst.missed_win ? missed_win : points > habit->worst.points) {
        habit->worst.missed_win = missed_win;
        habit->worst.points = points;
        habit->worst.number = number;
        habit->worst.record = *record;
        habit->worst.index = index;
        habit->worst.better = evaluation->outlooks[index].line;
        habit->worst.worse = played_outlook(evaluation, record, index).line;
    }
}

ub_status habits_add_game(Habits *habits, const Coach *coach, const Record *record, uint32_t number,
                          unsigned player, unsigned first) {
    Evaluation evaluation;
    Error error;
    if (!evaluate_game(coach, record, (Progress){0}, &evaluation, &error)) {
        return UB_NO_MEMORY;
    }
    for (unsigned index = first; index < record->move_count; index++) {
        bool is_costly = points_lost(&evaluation, index) >= smallest_loss * evaluation.point ||
                         misses_forced_win(&evaluation, record, index);
        if (record_mover(record, index) == player && is_costly) {
            add_case(habits, &evaluation, record, number, index);
        }
    }
    return UB_OK;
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
    return (int)(left->chosen * MOVE_KINDS + left->better) -
           (int)(right->chosen * MOVE_KINDS + right->better);
}

void habits_sort(Habits *habits) {
    qsort(habits->all, sizeof habits->all / sizeof *habits->all, sizeof *habits->all, by_cost);
}

void write_habit(const Habit *habit, Text *text) {
    static const char *const actions[MOVE_KINDS] = {
        "recruit", "promote a member", "attack", "rob a mob", "take a city",
        "eat",     "buy a weapon",     "rest"};
    static const char *const things[MOVE_KINDS] = {"",     "member", "target", "target",
                                                   "city", "dish",   "weapon", ""};
    text_addf(text, "It chose to %s where ", actions[habit->chosen]);
    if (habit->chosen == habit->better) {
        text_addf(text, "another %s was better", things[habit->chosen]);
    } else {
        text_addf(text, "it was better to %s", actions[habit->better]);
    }
    text_addf(text, ", %u time%s", habit->count, plural(habit->count));
    unsigned points = (unsigned)lroundf(habit->points);
    if (points > 0) {
        text_addf(text, ", which cost about %u point%s", points, plural(points));
    }
    if (habit->missed_wins > 0) {
        text_addf(text, ". That missed %u forced win%s", habit->missed_wins,
                  plural(habit->missed_wins));
    }
    text_add(text, ".");
}

void write_worst_case(const Habit *habit, const Coach *coach, Text *text) {
    Table table;
    text_fail(text, record_table(&habit->worst.record, habit->worst.index, &table));
    if (text->status == UB_OK) {
        text_addf(text, "In week %u it chose '%s', and not '%s'. ", position_week(&table.position),
                  LABEL(&table, habit->worst.worse.moves[0]),
                  LABEL(&table, habit->worst.better.moves[0]));
        compare_moves(coach, &table, &habit->worst.better, &habit->worst.worse,
                      (int)position_mover(&table.position), text);
    }
    table_free(&table);
}
