#include "coach/summary.h"

#include "coach/likely.h"
#include "coach/prize.h"
#include "words/offer.h"

enum { HAULS_TOLD = 2 };

static void write_defeat(const Record *record, const Position *end, unsigned loser, Text *text) {
    uint32_t own = end->players[loser].score;
    uint32_t other = end->players[loser ^ 1].score;
    unsigned week = position_week(end);
    text_addf(text, "%s ", record->players[loser].name.text);
    if (record->ending != PLAYED) {
        text_addf(text, "%s in week %u, with %u point%s to %u.",
                  record->ending == RESIGNED    ? "resigned"
                  : record->ending == TIMED_OUT ? "ran out of time"
                                                : "forfeited",
                  week, own, plural(own), other);
    } else if (position_has_wipe_out(end)) {
        text_addf(text, "was wiped out in week %u.", week);
    } else if (own == other) {
        text_addf(text, "drew level at %u point%s, and lost the tie-break.", own, plural(own));
    } else {
        text_addf(text, "lost by %u point%s, %u to %u.", other - own, plural(other - own), own,
                  other);
    }
}

static int gap_in(const Forecast *game, PrizeKind kind, unsigned winner) {
    return (int)points_from_kind(game, kind, winner) -
           (int)points_from_kind(game, kind, winner ^ 1);
}

static void write_widest_gap(const Record *record, unsigned winner, Text *text) {
    static const char *const sources[] = {[PRIZE_GANG] = "the gangs",
                                          [PRIZE_CITY] = "the free cities",
                                          [PRIZE_FIGHTS] = "fights between the two",
                                          [PRIZE_WEALTH] = "the wealth bonus"};
    Forecast game =
        forecast_of_moves(record->rules, &record->start, record->moves, record->move_count);
    PrizeKind last = record->ending == PLAYED ? PRIZE_WEALTH : PRIZE_FIGHTS;
    PrizeKind widest = PRIZE_GANG;
    for (PrizeKind kind = PRIZE_CITY; kind <= last; kind++) {
        widest = gap_in(&game, kind, winner) > gap_in(&game, widest, winner) ? kind : widest;
    }
    int head_start =
        (int)record->start.players[winner].score - (int)record->start.players[winner ^ 1].score;
    if (head_start > 0 && head_start >= gap_in(&game, widest, winner)) {
        text_addf(text, " %s began the game %d point%s ahead.", record->players[winner].name.text,
                  head_start, plural((unsigned)head_start));
    } else if (gap_in(&game, widest, winner) == 1) {
        text_add(text, " No one part of the game decided it.");
    } else if (gap_in(&game, widest, winner) > 1) {
        unsigned points = points_from_kind(&game, widest, winner);
        text_addf(text, " The biggest gap came from %s, where %s scored %u to %u.", sources[widest],
                  record->players[winner].name.text, points,
                  points_from_kind(&game, widest, winner ^ 1));
    }
}

static void write_last_fight(const Record *record, unsigned loser, Text *text) {
    unsigned last = record->move_count - 1;
    Position before = record_position(record, last);
    bool attacked = record_mover(record, last) == loser;
    unsigned victor = attacked ? move_target(record->moves[last]) : loser ^ 1;
    text_addf(text, " The mob was down to one member, and %s with %u power against %u.",
              attacked ? "attacked" : "was attacked", before.mobs[loser].power,
              before.mobs[victor].power);
}

void write_how_lost(const Record *record, Text *text) {
    if (record->winner == NOBODY) {
        return;
    }
    unsigned winner = (unsigned)record->winner;
    Position end = record_position(record, record->move_count);
    write_defeat(record, &end, winner ^ 1, text);
    if (position_has_wipe_out(&end) && record->move_count > 0) {
        write_last_fight(record, winner ^ 1, text);
    } else if (end.players[winner].score >= end.players[winner ^ 1].score) {
        write_widest_gap(record, winner, text);
    }
}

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
