#include "cli/game_input.h"

#include "game/notation.h"
#include "words/typed.h"

bool read_start(const Args *args, const Rules *rules, Record *record, Error *error) {
    uint32_t deal = 0;
    if (!options_exclusive(args, OPTION_DEAL, OPTION_FROM, error) ||
        !option_number(args, OPTION_DEAL, 0, UINT32_MAX, &deal, error)) {
        return false;
    }
    *record = record_new(rules, deal);
    Position start = record->start;
    const char *from = args->options[OPTION_FROM];
    bool ok = !from || position_read(rules, span_of(from), &start, error);
    record_restart(record, &start);
    return ok;
}

static Span join_words(const Args *args, int first, int count, Text *joined) {
    text_clear(joined);
    for (int i = first; i < first + count; i++) {
        text_addf(joined, "%s%s", i > first ? " " : "", args->words[i]);
    }
    return span_of(text_string(joined));
}

/* The shell splits "rob night owls" into three arguments. So this takes the longest run of
 * arguments that names a move. */
static Span next_move_text(const Args *args, const Table *table, int *index, Text *joined) {
    enum { MOST_WORDS = 8 };
    int first = *index;
    int left = args->word_count - first;
    int count = left < MOST_WORDS ? left : MOST_WORDS;
    while (count > 0 && !names_a_move(table, join_words(args, first, count, joined))) {
        count--;
    }
    MoveKind kind = REST;
    if (count == 0) {
        count = left > 1 && kind_read(span_of(args->words[first]), &kind) ? 2 : 1;
    }
    *index += count;
    return join_words(args, first, count, joined);
}

static bool play_typed(Span typed, Table *table, Record *record, Error *error) {
    Move move = MOVE_NONE;
    if (!legal_move_understand(table, typed, &move, error)) {
        return fail_within(error, "move %u", record->move_count + 1);
    }
    ub_status status = table_play(table, move);
    record_add(record, move, &table->position);
    return succeeded(status, error);
}

bool read_game(const Args *args, const Rules *rules, Record *record, Error *error) {
    if (!read_start(args, rules, record, error)) {
        return false;
    }
    Table table;
    Text joined = {0};
    bool ok = succeeded(record_table(record, 0, &table), error);
    for (int index = 0; ok && index < args->word_count;) {
        ok = play_typed(next_move_text(args, &table, &index, &joined), &table, record, error);
    }
    text_free(&joined);
    table_free(&table);
    return ok;
}
