#include "coach/lookback.h"

#include "coach/likely.h"
#include "words/offer.h"

#include <math.h>

enum { HAULS_TOLD = 2 };

/* Less than this is within what the search is unsure of. */
static const float clear_difference = 0.75F;

static Haul winners_haul(const Record *record, Move move) {
    return haul_of(record->rules, &record->start, record->moves, record->move_count,
                   (unsigned)record->winner, move);
}

/* The end of the rival's mob comes before any points. */
static Move best_scoring_move(const Record *record, MoveSet among) {
    Move best = MOVE_NONE;
    uint32_t most = 0;
    while (among) {
        Move move = moves_take(&among);
        Haul haul = winners_haul(record, move);
        uint32_t points = haul.wipes_out && move_target(move) < PLAYERS ? UINT32_MAX : haul.points;
        best = points > most ? move : best;
        most = points > most ? points : most;
    }
    return best;
}

void write_what_won(const Record *record, Text *text) {
    Position end = record_position(record, record->move_count);
    bool was_own_doing = position_has_wipe_out(&end) && (int)position_mover(&end) == record->winner;
    if (record->ending != PLAYED || was_own_doing) {
        return;
    }
    Table table;
    text_fail(text, record_table(record, 0, &table));
    MoveSet among =
        record->rules->tables.all_moves & (moves_of_kind(ATTACK) | moves_of_kind(CONQUER));
    unsigned told = 0;
    for (Move move; text->status == UB_OK && told < HAULS_TOLD &&
                    (move = best_scoring_move(record, among)) != MOVE_NONE;
         told++) {
        Haul haul = winners_haul(record, move);
        if (told == 0) {
            text_addf(text, "%s gained most with", record->players[record->winner].name.text);
        }
        text_addf(text, "%s '%s' in ", told == 0 ? "" : ", and then with", LABEL(&table, move));
        write_haul(&haul, text);
        among &= ~move_bit(move);
    }
    text_add(text, told > 0 ? "." : "");
    table_free(&table);
}

static void write_verdict(const Table *table, const Trial *trial, Move played, float gain,
                          Text *text) {
    text_addf(text, "'%s' ", LABEL(table, trial->line.moves[0]));
    if (trial->result == TRIED_BEST) {
        text_add(text, "is as good as any move here.");
    } else if (trial->line.moves[0] == played) {
        text_add(text, "is the move that was played.");
    } else if (trial->result == TRIED_SAME) {
        text_addf(text, "is about as good as '%s', which was played.", LABEL(table, played));
    } else {
        unsigned points = (unsigned)lroundf(fabsf(gain));
        text_addf(text, "is %s than '%s', which was played, by about %u point%s.",
                  trial->result == TRIED_BETTER ? "better" : "worse", LABEL(table, played), points,
                  plural(points));
    }
    if (trial->result == TRIED_BETTER) {
        text_add(text, " There is a better move still.");
    }
}

static Trial weigh_trial(const Coach *coach, const Outlook *best, const Outlook *played,
                         const Outlook *tried) {
    float clear = clear_difference * coach_point(coach);
    float gain = tried->lead - played->lead;
    Trial trial = {.points_lost = fmaxf(0, best->lead - tried->lead), .line = tried->line};
    bool repeats_mistake = tried == played && best->line.moves[0] != played->line.moves[0];
    trial.result = trial.points_lost < clear && !repeats_mistake ? TRIED_BEST
                   : gain >= clear                               ? TRIED_BETTER
                   : gain <= -clear                              ? TRIED_WORSE
                                                                 : TRIED_SAME;
    return trial;
}

Trial try_move(const Coach *coach, const Record *record, const Weighing *weighing, unsigned index,
               Move move, Text *text) {
    Position position = record_position(record, index);
    const Outlook *best = &weighing->outlooks[index];
    Outlook played = played_outlook(weighing, record, index);
    Outlook other = move == best->line.moves[0] ? *best : outlook_after(coach, &position, move);
    const Outlook *tried = move == record->moves[index] ? &played : &other;
    Trial trial = weigh_trial(coach, best, &played, tried);
    Table table;
    text_fail(text, record_table(record, index, &table));
    if (text->status == UB_OK) {
        write_verdict(&table, &trial, record->moves[index], tried->lead - played.lead, text);
    }
    if (text->status == UB_OK && trial.result != TRIED_SAME && tried != &played) {
        bool is_worse = tried->lead < played.lead;
        text_add(text, " ");
        Comparison lines = compare_moves(coach, &table, is_worse ? &played.line : &tried->line,
                                         is_worse ? &tried->line : &played.line,
                                         reader_of(record, position_mover(&position)), text);
        trial.line = is_worse ? lines.worse : lines.better;
    }
    table_free(&table);
    return trial;
}
