#include "coach/review.h"

#include "coach/explain.h"
#include "engine/candidates.h"
#include "game/play.h"
#include "words/offer.h"

#include <stdio.h>
#include <stdlib.h>

enum { NODES_PER_GAME = 6000000, NODES_PER_HINT = 600000 };

/* A loss of chance below this is within what the search itself is unsure of. */
static const float smallest_mistake = 0.04F;

typedef struct {
    Line best;
    Line played;
} Lines;

/* The network learned its odds from careless one-ply games. Between deeper searches a lead is this
 * much safer; `./dev bench review` checks the figure. */
static const float sharpness = 1.65F;

float winning_chance(int score) {
    return is_decided(score) ? (float)(score > 0) : chance_of(sharpness * (float)score / SCORE_ONE);
}

/* Searching a second move to the same depth makes the two scores comparable. */
static Finding search_alike(Search *search, const Network *network, const Position *position,
                            const Finding *best, MoveSet moves) {
    Limits limits = {.depth = best->depth, .nodes = 2 * best->nodes, .only = moves};
    return search_position(search, network, position, &limits);
}

static Verdict judge(Search *search, const Network *network, const Position *position, Move move,
                     Lines *lines) {
    Limits limits = {.nodes = NODES_PER_GAME / network->rules.tables.last_ply};
    Finding best = search_position(search, network, position, &limits);
    Finding played = best.line.moves[0] == move
                         ? best
                         : search_alike(search, network, position, &best, move_bit(move));
    if (played.score >= best.score) {
        best = played;
    }
    *lines = (Lines){best.line, played.line};
    return (Verdict){winning_chance(best.score), winning_chance(played.score), best.line.moves[0]};
}

static float for_mob_a(float chance, unsigned ply) {
    return ply % PLAYERS == 0 ? chance : 1 - chance;
}

static float loss_at(const Review *review, unsigned ply) {
    return review->verdicts[ply].before - review->verdicts[ply].after;
}

static void pick_mistakes(Review *review) {
    bool picked[MAX_PLIES] = {0};
    unsigned counts[PLAYERS] = {0};
    for (;;) {
        unsigned worst = MAX_PLIES;
        for (unsigned ply = 0; ply < review->plies; ply++) {
            bool eligible = !picked[ply] && counts[ply % PLAYERS] < MISTAKES_PER_PLAYER &&
                            loss_at(review, ply) >= smallest_mistake;
            if (eligible && (worst == MAX_PLIES || loss_at(review, ply) > loss_at(review, worst))) {
                worst = ply;
            }
        }
        if (worst == MAX_PLIES) {
            return;
        }
        picked[worst] = true;
        counts[worst % PLAYERS]++;
        review->mistakes[review->mistake_count++].ply = worst;
    }
}

static ub_status explain_mistake(const Record *record, const Lines *lines, Mistake *mistake) {
    Table table;
    Text reason = {.status = record_table(record, mistake->ply, &table)};
    if (reason.status == UB_OK) {
        write_comparison(&table, &lines->best, &lines->played, &reason);
    }
    snprintf(mistake->reason, sizeof mistake->reason, "%s", text_string(&reason));
    ub_status status = reason.status;
    text_free(&reason);
    table_free(&table);
    return status;
}

static float closing_chance(Search *search, const Network *network, const Position *position,
                            const Review *review) {
    if (position_is_over(position)) {
        return (float)(position_winner(position) == 0);
    }
    if (review->plies > 0) {
        return for_mob_a(review->verdicts[review->plies - 1].after, review->plies - 1);
    }
    Lines unused;
    return judge(search, network, position, MOVE_REST, &unused).before;
}

bool review_game(Search *search, const Network *network, const Record *record, Progress progress,
                 Review *review, Error *error) {
    Position position = record->start;
    Lines lines[MAX_PLIES];
    *review = (Review){.plies = record->move_count};
    for (unsigned ply = 0; ply < review->plies; ply++) {
        review->verdicts[ply] = judge(search, network, &position, record->moves[ply], &lines[ply]);
        review->chances[ply] = for_mob_a(review->verdicts[ply].before, ply);
        play_move(record->rules, &position, record->moves[ply]);
        if (!report_progress(progress, (double)(ply + 1) / review->plies)) {
            return fail(error, ERROR_SYSTEM, "the review was stopped");
        }
    }
    review->chances[review->plies] = closing_chance(search, network, &position, review);
    pick_mistakes(review);
    ub_status status = UB_OK;
    for (unsigned i = 0; status == UB_OK && i < review->mistake_count; i++) {
        status = explain_mistake(record, &lines[review->mistakes[i].ply], &review->mistakes[i]);
    }
    return succeeded(status, error);
}

Move find_hint(Search *search, const Network *network, const Table *table, Text *reason) {
    const Position *position = &table->position;
    Finding best = search_position(search, network, position, &(Limits){.nodes = NODES_PER_HINT});
    Move move = best.line.moves[0];
    MoveSet others =
        sensible_moves(position, legal_moves(table->rules, position)) & ~move_bit(move);
    if (!others) {
        text_add(reason, "Nothing else is of any use now.");
        return move;
    }
    Finding second = search_alike(search, network, position, &best, others);
    if (second.score > best.score) {
        Finding first = second;
        second = best;
        best = first;
    }
    text_addf(reason, "It gives you a %.0f%% chance; the next best, '%s', gives %.0f%%. ",
              100.0 * winning_chance(best.score), LABEL(table, second.line.moves[0]),
              100.0 * winning_chance(second.score));
    write_comparison(table, &best.line, &second.line, reason);
    return best.line.moves[0];
}
