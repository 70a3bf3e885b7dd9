#include "words/targets.h"

#include "support/name.h"

#include <stdio.h>
#include <string.h>

typedef enum { FIT_NONE, FIT_SOME_WORDS, FIT_ALL_WORDS, FIT_EXACT } Fit;

/* A partial name must have three letters (five bytes with the spaces around it). Anything shorter
 * is more likely a mistyped city number or mob letter. */
enum { SHORTEST_PART = 5 };

const char *target_on_board(const Table *table, Move move) {
    const ub_mob *own = &table->mobs[position_mover(&table->position)];
    unsigned target = move_target(move);
    switch (move_kind(move)) {
    case PROMOTE:
        return target < own->members.count ? own->members.items[target].name : NULL;
    case ATTACK:
    case STEAL:
        return table->mobs[target].name;
    case CONQUER:
        return table->cast.city_names[target];
    case EAT:
        return table->rules->dishes[target].name;
    case BUY:
        return table->rules->weapons[target].name;
    case RECRUIT:
    case REST:
        break;
    }
    return NULL;
}

Span without_article(Span typed) {
    for (;;) {
        Span rest = typed;
        Span word = span_next_word(&rest);
        bool is_filler = span_is(word, "the") || span_is(word, "from") || span_is(word, "a") ||
                         span_is(word, "an");
        if (!is_filler || span_trim(rest).length == 0) {
            return typed;
        }
        typed = span_trim(rest);
    }
}

static Fit fit_of(const char *name, Span typed, const Text *typed_words) {
    if (!name || typed_words->length == 0) {
        return name && span_is(typed, name) ? FIT_EXACT : FIT_NONE;
    }
    Text words = {0};
    write_plain_words(without_article(span_of(name)), &words);
    Fit fit = FIT_NONE;
    if (span_is(typed, name)) {
        fit = FIT_EXACT;
    } else if (strcmp(text_string(&words), typed_words->data) == 0) {
        fit = FIT_ALL_WORDS;
    } else if (typed_words->length >= SHORTEST_PART &&
               strstr(text_string(&words), typed_words->data)) {
        fit = FIT_SOME_WORDS;
    }
    text_free(&words);
    return fit;
}

static Fit better(Fit left, Fit right) {
    return left > right ? left : right;
}

static Fit fit_of_move(const Table *table, Move move, Span typed, const Text *typed_words) {
    Fit fit = fit_of(target_on_board(table, move), typed, typed_words);
    unsigned target = move_target(move);
    if ((move_kind(move) == ATTACK || move_kind(move) == STEAL) && target < PLAYERS) {
        bool is_rival = target != position_mover(&table->position);
        fit = better(fit, fit_of(table->players[target].name, typed, typed_words));
        fit = better(fit, fit_of(is_rival ? "rival" : NULL, typed, typed_words));
        /* The coach's hints say "attack your rival", and a player may type just that. */
        fit = better(fit, is_rival && span_is(typed, "your rival") ? FIT_EXACT : FIT_NONE);
    }
    return fit;
}

MoveSet moves_by_name(const Table *table, MoveSet among, Span typed) {
    Text words = {0};
    write_plain_words(without_article(typed), &words);
    MoveSet found = 0;
    Fit best = FIT_SOME_WORDS;
    for (MoveSet moves = among & table->rules->tables.all_moves; moves;) {
        Move move = moves_take(&moves);
        Fit fit = fit_of_move(table, move, typed, &words);
        found = fit > best ? 0 : found;
        found |= fit >= best ? move_bit(move) : 0;
        best = better(best, fit);
    }
    text_free(&words);
    return found;
}

const char *article_for(const char *name) {
    Span rest = span_of(name);
    return span_is(span_next_word(&rest), "the") ? "" : "the ";
}

MobName mob_with_article(const Table *table, unsigned mob) {
    MobName name;
    JOIN_INTO(name.words, article_for(table->mobs[mob].name), table->mobs[mob].name);
    return name;
}

const char *next_to_fall(const Table *table, unsigned mob) {
    return table->mobs[mob].members.items[table->mobs[mob].members.count - 1].name;
}
