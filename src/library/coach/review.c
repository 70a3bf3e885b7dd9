#include "coach/review.h"

#include "coach/advice.h"
#include "coach/proof.h"
#include "coach/turning_point.h"
#include "game/danger.h"
#include "game/legal.h"

#include <stdio.h>
#include <stdlib.h>

enum { POSITIONS_TO_TRACE_WIPE_OUT = 2000000 };

/* A move that let its mob be wiped out, and those that would not have. */
typedef struct {
    unsigned index;
    MoveSet escapes; /* None if there is no such move. */
} Downfall;

/* The player's latest move that allowed an immediate wipe-out, whether or not the rival took the
 * chance. */
static Downfall last_fatal_move(const Record *record, unsigned player) {
    for (unsigned index = record->move_count; index-- > 0;) {
        Position position = record_position(record, index);
        MoveSet fatal = position_mover(&position) == player
                            ? avoidably_fatal_moves(record->rules, &position)
                            : 0;
        if (moves_have(fatal, record->moves[index])) {
            return (Downfall){index, legal_moves(record->rules, &position) & ~fatal};
        }
    }
    return (Downfall){0};
}

/* If the player's mob was wiped out, finds the last move at which another choice would have let it
 * live longer. Otherwise falls back on last_fatal_move. */
static Downfall trace_downfall(Prover *prover, const Record *record, unsigned player) {
    Position end = record_position(record, record->move_count);
    Goal goal = {
        .kind = GOAL_WIPE_OUT, .player = player ^ 1, .mob = player, .week = position_week(&end)};
    unsigned reach = end.mobs[player].size == 0 ? WEEKS_TO_PROVE * PLAYERS : 0;
    prover_allow(prover, POSITIONS_TO_TRACE_WIPE_OUT);
    for (unsigned index = record->move_count; index-- > 0 && record->move_count - index <= reach;) {
        Position position = record_position(record, index);
        MoveSet escapes = position_mover(&position) == player
                              ? moves_proving(prover, &position, &goal, DISPROVED)
                              : 0;
        if (escapes && !moves_have(escapes, record->moves[index])) {
            return (Downfall){index, escapes};
        }
    }
    return last_fatal_move(record, player);
}

static void add_mistake(const Record *record, unsigned index, Review *review) {
    unsigned place = review->mistake_count++;
    for (; place > 0 &&
           costs_more(&review->evaluation, record, index, review->mistakes[place - 1].index);
         place--) {
        review->mistakes[place].index = review->mistakes[place - 1].index;
    }
    review->mistakes[place].index = index;
}

/* Lists the move that allowed a wipe-out, even if the game was lost anyway. Its better move must be
 * one that avoids the wipe-out. */
static void add_downfall(const Coach *coach, const Record *record, Downfall downfall,
                         Review *review) {
    Evaluation *evaluation = &review->evaluation;
    Position position = record_position(record, downfall.index);
    if (!moves_have(downfall.escapes, best_move(evaluation, downfall.index))) {
        Outlook *best = &evaluation->outlooks[downfall.index];
        best->line =
            advise(coach, &position, &evaluation->results[downfall.index], downfall.escapes, best)
                .line;
    }
    add_mistake(record, downfall.index, review);
}

const Mistake *mistake_at(const Review *review, unsigned index) {
    for (unsigned i = 0; i < review->mistake_count; i++) {
        if (review->mistakes[i].index == index) {
            return &review->mistakes[i];
        }
    }
    return NULL;
}

static bool turns_the_game(const Review *review, unsigned index) {
    return review->evaluation.outlooks[index].lead > 0 &&
           review->evaluation.outlooks[index + 1].lead > 0;
}

/* The index of the player's costliest mistake that is not yet listed, or MAX_PLIES if there is
 * none. */
static unsigned costliest_unlisted(const Record *record, unsigned player, float least,
                                   const Review *review) {
    const Evaluation *evaluation = &review->evaluation;
    unsigned worst = MAX_PLIES;
    for (unsigned index = record_mover(record, 0) != player; index < record->move_count;
         index += PLAYERS) {
        bool counts = points_lost(evaluation, index) > least || turns_the_game(review, index) ||
                      misses_forced_win(evaluation, record, index);
        if (counts && !mistake_at(review, index) &&
            (worst == MAX_PLIES || costs_more(evaluation, record, index, worst))) {
            worst = index;
        }
    }
    return worst;
}

static void pick_mistakes(const Coach *coach, Prover *prover, const Record *record, unsigned player,
                          Review *review) {
    Downfall downfall = trace_downfall(prover, record, player);
    if (downfall.escapes) {
        add_downfall(coach, record, downfall, review);
    }
    for (unsigned count = downfall.escapes != 0; count < MISTAKES_PER_PLAYER; count++) {
        /* The loser is always shown at least one mistake, however small. */
        bool must_list_one = count == 0 && record->winner == (int)(player ^ 1);
        float least = must_list_one ? 0 : smallest_mistake * review->evaluation.point;
        unsigned index = costliest_unlisted(record, player, least, review);
        if (index == MAX_PLIES ||
            (count >= USUAL_MISTAKES && !misses_forced_win(&review->evaluation, record, index))) {
            return;
        }
        add_mistake(record, index, review);
    }
}

/* The chances depend on who reads the review, and the list of mistakes must not. So this lists the
 * turning point for the default levels, and turning_point chooses again among those listed. */
static void add_turning_point(const Record *record, Review *review) {
    Chances chances = chances_in(record, &review->evaluation, (Level[PLAYERS]){0});
    unsigned index = find_turning_point(record, &review->evaluation, &chances, NULL);
    if (index != MAX_PLIES && !mistake_at(review, index)) {
        add_mistake(record, index, review);
    }
}

const Mistake *turning_point(const Review *review, const Record *record, const Chances *chances) {
    bool is_listed[MAX_PLIES] = {false};
    for (unsigned i = 0; i < review->mistake_count; i++) {
        is_listed[review->mistakes[i].index] = true;
    }
    return mistake_at(review, find_turning_point(record, &review->evaluation, chances, is_listed));
}

int reader_of(const Record *record, unsigned player) {
    return record->players[player].kind == SEAT_PERSON       ? (int)player
           : record->players[player ^ 1].kind == SEAT_PERSON ? (int)(player ^ 1)
                                                             : NOBODY;
}

static ub_status describe_mistake(const Coach *coach, const Record *record, const Review *review,
                                  Mistake *mistake) {
    unsigned index = mistake->index;
    Outlook best = review->evaluation.outlooks[index];
    Outlook played = played_outlook(&review->evaluation, record, index);
    int reader = reader_of(record, record_mover(record, index));
    Table table;
    Text reason = {.status = record_table(record, index, &table)};
    if (reason.status == UB_OK) {
        mistake->lines = compare_moves(coach, &table, &best.line, &played.line, reader, &reason);
        best.line = mistake->lines.better;
        played.line = mistake->lines.worse;
        mistake->explanation = explain_mistake(coach, &table, &review->evaluation.results[index],
                                               &best, &played, reader);
    }
    snprintf(mistake->reason, sizeof mistake->reason, "%s", text_string(&reason));
    ub_status status = reason.status;
    text_free(&reason);
    table_free(&table);
    return status;
}

bool review_game(const Coach *coach, const Record *record, Progress progress, Review *review,
                 Error *error) {
    if (!evaluate_game(coach, record, progress, &review->evaluation, error)) {
        return false;
    }
    review->mistake_count = 0;
    Prover *prover = prover_new(record->rules);
    ub_status status = prover ? UB_OK : UB_NO_MEMORY;
    for (unsigned player = 0; prover && player < PLAYERS; player++) {
        pick_mistakes(coach, prover, record, player, review);
    }
    free(prover);
    add_turning_point(record, review);
    for (unsigned i = 0; status == UB_OK && i < review->mistake_count; i++) {
        status = describe_mistake(coach, record, review, &review->mistakes[i]);
    }
    return succeeded(status, error);
}
