#include "helpers/positions.h"

#include "game/play.h"
#include "helpers/test.h"
#include "words/typed.h"

#include <stdio.h>

const Rules *standard_rules(void) {
    static Rules rules;
    if (rules.weeks == 0) {
        rules_standard(&rules);
    }
    return &rules;
}

static const char *either(const char *given, const char *fallback) {
    return given ? given : fallback;
}

const char *line_of(Fields fields) {
    static char line[512];
    snprintf(line, sizeof line, "%s %s %s %s %s %s", either(fields.crews, "SSA/SSA/SUA/SCC/CCCS"),
             either(fields.wealth, "46000/56000/39000/45000/44000"),
             either(fields.cities, "3a/3b/9c/9d/7e/7-/4-/6-/6-/6-"),
             either(fields.players, "6,100,3,-/6,200,3,-"), either(fields.ply, "0"),
             either(fields.heat, "-"));
    return line;
}

Position position_under(const Rules *rules, const char *line) {
    Position position = {0};
    assert_accepts(position_read, rules, span_of(line), &position);
    return position;
}

Move move_of(const char *name) {
    Move move = move_read(standard_rules(), span_of(name));
    assert_int_not_equal(move, MOVE_NONE);
    return move;
}

Position played_under(const Rules *rules, Position position, const char *moves) {
    for (Span rest = span_of(moves); rest.length > 0;) {
        Move move = MOVE_REST;
        assert_accepts(legal_move_read, rules, &position, span_next_word(&rest), &move);
        play_move(rules, &position, move);
    }
    return position;
}

Position played(Position position, const char *moves) {
    return played_under(standard_rules(), position, moves);
}

bool is_legal(Position position, const char *move) {
    return moves_have(legal_moves(standard_rules(), &position), move_of(move));
}

Table table_of(Position position) {
    Table table;
    assert_ok(table_open(&table, standard_rules(), &position, 0, (const char *[]){"Ann", "Bob"}));
    return table;
}
