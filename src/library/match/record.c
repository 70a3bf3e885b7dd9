#include "match/record.h"

#include "game/deal.h"
#include "game/play.h"
#include "words/story.h"
#include "words/typed.h"

#include <string.h>

/* The moves are legal in turn, and lead to `last`. */
static void record_validate(const Record *record, const Position *last) {
    ASSERT(record_last_ply(record) <= record->rules->tables.last_ply);
    Position replayed = record_position(record, record->move_count);
    ASSERT(memcmp(&replayed, last, sizeof replayed) == 0);
}

void record_note_ending(Record *record, const Position *position) {
    record->winner = position_winner(position);
    record->ending = record->winner == NOBODY ? UNFINISHED : PLAYED;
}

Record record_new(const Rules *rules, uint32_t deal) {
    return (Record){.rules = rules,
                    .deal = deal,
                    .start = deal_position(rules, deal),
                    .players = {seat_of(SEAT_PERSON, "Player a"), seat_of(SEAT_PERSON, "Player b")},
                    .first = FIRST_SEAT,
                    .winner = NOBODY};
}

void record_restart(Record *record, const Position *start) {
    record->start = *start;
    record->move_count = 0;
    record_note_ending(record, start);
}

void record_add(Record *record, Move move, const Position *after) {
    ASSERT(after->ply == record_last_ply(record) + 1);
    record->moves[record->move_count++] = (uint8_t)move;
    record_note_ending(record, after);
    if (record->ending == PLAYED) {
        VALIDATE(record_validate(record, after));
    }
}

bool record_read_moves(Record *record, Span moves, Error *error) {
    Position position = record_position(record, record->move_count);
    for (Span word = span_next_word(&moves); word.length > 0; word = span_next_word(&moves)) {
        Move move = MOVE_NONE;
        if (!legal_move_read(record->rules, &position, word, &move, error)) {
            return fail_within(error, "move %u", record->move_count + 1);
        }
        play_move(record->rules, &position, move);
        record_add(record, move, &position);
    }
    return true;
}

void record_cut(Record *record, unsigned count) {
    Position position = record_position(record, count);
    record->move_count = count;
    record->aids = (Aids){0};
    record->times = NULL;
    record_note_ending(record, &position);
}

Position record_position(const Record *record, unsigned count) {
    ASSERT(count <= record->move_count);
    Position position = record->start;
    for (unsigned i = 0; i < count; i++) {
        play_move(record->rules, &position, record->moves[i]);
    }
    return position;
}

ub_status record_table(const Record *record, unsigned count, Table *table) {
    const char *names[PLAYERS] = {record->players[0].name.text, record->players[1].name.text};
    ub_status status = table_open(table, record->rules, &record->start, record->deal, names);
    for (unsigned i = 0; status == UB_OK && i < count; i++) {
        status = table_play(table, record->moves[i]);
    }
    return status;
}

uint32_t record_time_left(const Record *record, unsigned count, unsigned player) {
    bool has_run_out =
        record->ending == TIMED_OUT && count == record->move_count && record->winner != (int)player;
    return has_run_out ? 0
                       : time_before(record->clock, record->times,
                                     count + (record_mover(record, count) != player));
}

void write_result(const Record *record, Text *text) {
    ASSERT(record->ending != UNFINISHED && record->winner != NOBODY);
    const char *winner = record->players[record->winner].name.text;
    const char *loser = record->players[record->winner ^ 1].name.text;
    if (record->ending == RESIGNED) {
        write_resignation(winner, loser, text);
    } else if (record->ending == TIMED_OUT) {
        write_time_out(winner, loser, text);
    } else if (record->ending == FORFEITED) {
        write_forfeit(winner, loser, record->forfeit, text);
    } else {
        Table table;
        text_fail(text, record_table(record, record->move_count, &table));
        if (text->status == UB_OK) {
            write_ending(&table, text);
        }
        table_free(&table);
    }
}

bool records_same_game(const Record *left, const Record *right) {
    return left->deal == right->deal && left->first == right->first &&
           left->ending == right->ending && left->winner == right->winner &&
           left->move_count == right->move_count &&
           memcmp(left->moves, right->moves, left->move_count) == 0 &&
           memcmp(&left->start, &right->start, sizeof left->start) == 0;
}

bool record_count_at(const Record *record, uint32_t ply, unsigned *count, Error *error) {
    unsigned last = record_last_ply(record);
    *count = ply - record->start.ply;
    return (ply <= last ||
            fail(error, ERROR_MISSING, "the game has only %u move%s", last, plural(last))) &&
           (ply >= record->start.ply ||
            fail(error, ERROR_MISSING, "the game starts after move %u", record->start.ply));
}

bool record_branch(Record *record, unsigned *count, Span moves, Error *error) {
    if (moves.length == 0) {
        return true;
    }
    record_cut(record, *count);
    bool ok = record_read_moves(record, moves, error);
    *count = record->move_count;
    return ok;
}

bool record_read_other_move(const Record *record, unsigned index, Span typed, Move *move,
                            Error *error) {
    Position position = record_position(record, index);
    return (index < record->move_count || refuse(error, "ply: no move was played there")) &&
           legal_move_read(record->rules, &position, typed, move, error);
}
