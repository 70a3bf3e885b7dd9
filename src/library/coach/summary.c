#include "coach/summary.h"

#include "coach/likely.h"
#include "words/offer.h"

enum { HAULS_TOLD = 2 };

static Haul winners_haul(const Record *record, Move move) {
    return haul_of(record->rules, &record->start, record->moves, record->move_count,
                   (unsigned)record->winner, move);
}

/* The move in `among` that brought the winner most points. Wiping out the rival outranks any
 * points. */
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
    bool was_self_inflicted =
        position_has_wipe_out(&end) && (int)position_mover(&end) == record->winner;
    if (record->ending != PLAYED || was_self_inflicted) {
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
