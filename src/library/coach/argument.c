#include "coach/argument.h"

#include "words/offer.h"
#include "words/targets.h"

#include <stdarg.h>
#include <stdio.h>

Branch branch_of(const Table *table, const Line *line) {
    Branch branch = {.line = *line,
                     .outcome = move_outcome(table->rules, &table->position, line->moves[0])};
    snprintf(branch.name, sizeof branch.name, "'%s'", LABEL(table, line->moves[0]));
    return branch;
}

bool say(Argument *argument, const char *format, ...) {
    char sentence[8 * sizeof(Phrase) + 200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (sentence[0] >= 'a' && sentence[0] <= 'z') {
        sentence[0] -= 'a' - 'A';
    }
    text_addf(argument->text, "%s%s", argument->claims++ > 0 ? " " : "", sentence);
    return true;
}

static Phrase phrase_for(const Argument *argument, unsigned mob, const char *for_reader) {
    Phrase phrase;
    snprintf(phrase.words, sizeof phrase.words, "%s",
             (int)mob == argument->reader ? for_reader : THE_MOB(argument->table, mob));
    return phrase;
}

Phrase subject_phrase(const Argument *argument, unsigned mob) {
    return phrase_for(argument, mob, "you");
}

Phrase object_phrase(const Argument *argument, unsigned mob) {
    return phrase_for(argument, mob, "your mob");
}

void write_action(const Argument *argument, Move move) {
    MoveKind kind = move_kind(move);
    if (kind == ATTACK || kind == STEAL) {
        text_addf(argument->text, "%s %s", kind == ATTACK ? "attack" : "rob",
                  WHOM(argument, move_target(move)));
    } else {
        text_add(argument->text, LABEL(argument->table, move));
    }
}
