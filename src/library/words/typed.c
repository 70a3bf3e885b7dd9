#include "words/typed.h"

#include "game/legal.h"
#include "game/notation.h"
#include "support/spelling.h"
#include "words/refusal.h"
#include "words/targets.h"

typedef struct {
    const Rules *rules;
    const Position *position;
    const Table *table; /* Null to accept only notation, and not names. */
    Span typed;
} Reader;

static bool read_verb(const Reader *reader, Span verb, MoveKind *kind) {
    *kind = STEAL;
    return (reader->table && span_is(verb, "rob")) || kind_read(verb, kind);
}

static bool guess_verb(Span verb, MoveKind *kind) {
    Spelling spelling = {.typed = verb};
    for (unsigned known = 0; known < MOVE_KINDS; known++) {
        spelling_offer(&spelling, kind_name((MoveKind)known));
    }
    *kind = STEAL;
    return span_is(verb, "rob") ||
           (spelling_is_near(&spelling) && kind_read(span_of(spelling.nearest), kind));
}

/* Notation comes first, so that a city called "7" cannot change what `conquer:7` means. */
static MoveSet moves_aimed_at(const Reader *reader, MoveKind kind, Span target) {
    Move move = move_aimed_at(reader->rules, kind, target);
    if (move != MOVE_NONE) {
        return move_bit(move);
    }
    return reader->table ? moves_by_name(reader->table, moves_of_kind(kind), target) : 0;
}

static MoveSet moves_named(const Reader *reader) {
    MoveText text = move_split(reader->typed);
    MoveKind kind = REST;
    return read_verb(reader, text.verb, &kind) ? moves_aimed_at(reader, kind, text.target) : 0;
}

/* The name on the board if there is one, and otherwise the target in notation. */
static const char *name_of(const Reader *reader, Move move) {
    const char *name = reader->table ? target_on_board(reader->table, move) : NULL;
    return name ? name : target_name(reader->rules, move);
}

static MoveSet moves_misspelt(const Reader *reader, MoveKind kind, Span target) {
    Spelling spelling = {.typed = without_article(target)};
    for (MoveSet moves = reader->rules->tables.all_moves & moves_of_kind(kind); moves;) {
        spelling_offer(&spelling, name_of(reader, moves_take(&moves)));
    }
    return spelling_is_near(&spelling) ? moves_aimed_at(reader, kind, span_of(spelling.nearest))
                                       : 0;
}

/* "conquer:6 (Reno) or conquer:7 (Denver)" */
static void write_choices(const Reader *reader, MoveSet moves, Text *text) {
    while (moves) {
        Move move = moves_take(&moves);
        text_add(text, move_name(reader->rules, move));
        if (!span_is(span_of(name_of(reader, move)), target_name(reader->rules, move))) {
            text_addf(text, " (%s)", name_of(reader, move));
        }
        text_add(text, moves_count(moves) > 1 ? ", " : moves ? " or " : "");
    }
}

static void write_kind_available(const Reader *reader, MoveKind kind, Text *text) {
    MoveSet legal = legal_moves(reader->rules, reader->position) & moves_of_kind(kind);
    if (legal) {
        text_add(text, "; you can play ");
        write_choices(reader, legal, text);
    } else {
        text_addf(text, ", and you cannot %s now", kind_name(kind));
    }
}

static void write_verbs(Text *text) {
    text_add(text, "; a move starts with ");
    for (unsigned kind = 0; kind < MOVE_KINDS; kind++) {
        text_addf(text, "%s%s",
                  kind == 0      ? ""
                  : kind == REST ? " or "
                                 : ", ",
                  kind_name((MoveKind)kind));
    }
}

static void write_advice(const Reader *reader, Text *text) {
    MoveText parts = move_split(reader->typed);
    MoveKind kind = REST;
    bool has_verb = guess_verb(parts.verb, &kind);
    MoveSet meant = has_verb ? moves_aimed_at(reader, kind, parts.target) : 0;
    if (!meant && has_verb) {
        meant = moves_misspelt(reader, kind, parts.target);
    }
    if (!meant && reader->table) {
        meant = moves_by_name(reader->table, ~(MoveSet)0, reader->typed); /* A name with no verb. */
    }
    if (meant) {
        text_add(text, "; did you mean ");
        write_choices(reader, meant, text);
        text_add(text, "?");
    } else if (has_verb) {
        write_kind_available(reader, kind, text);
    } else {
        write_verbs(text);
    }
}

static bool refuse_unclear(const Reader *reader, MoveSet named, Error *error) {
    Text rest = {0};
    if (named) {
        text_add(&rest, "could be ");
        write_choices(reader, named, &rest);
        text_add(&rest, ": which do you mean?");
    } else if (position_is_over(reader->position)) {
        text_add(&rest, "is not a move, and the game is over");
    } else {
        text_add(&rest, "is not a move");
        write_advice(reader, &rest);
    }
    error_set(error, ERROR_REFUSED, "'%.*s' %s", SPAN_QUOTE(reader->typed), text_string(&rest));
    text_free(&rest);
    return false;
}

static bool read_and_check(const Reader *reader, Move *move, Error *error) {
    MoveSet named = moves_named(reader);
    if (moves_count(named) != 1) {
        return refuse_unclear(reader, named, error);
    }
    Move only = moves_take(&named);
    if (!move_check(reader->rules, reader->position, only, error)) {
        return false;
    }
    *move = only;
    return true;
}

bool legal_move_read(const Rules *rules, const Position *position, Span typed, Move *move,
                     Error *error) {
    return read_and_check(&(Reader){rules, position, NULL, span_trim(typed)}, move, error);
}

bool legal_move_understand(const Table *table, Span typed, Move *move, Error *error) {
    return read_and_check(&(Reader){table->rules, &table->position, table, span_trim(typed)}, move,
                          error);
}

bool names_a_move(const Table *table, Span typed) {
    return moves_named(&(Reader){table->rules, &table->position, table, typed}) != 0;
}
