#include "helpers/shorthand.h"

#include "words/offer.h"
#include "words/targets.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

int scanned;

/* Whole words, with either case for the first letter. */
static void replace(Shorthand *text, const char *words, const char *mark) {
    size_t length = strlen(words);
    for (char *at = text->words; *at; at++) {
        if (tolower(*at) == tolower(*words) && !strncmp(at + 1, words + 1, length - 1) &&
            !isalpha(at[length]) && (at == text->words || !isalpha(at[-1]))) {
            memmove(at + strlen(mark), at + length, strlen(at + length) + 1);
            for (size_t i = 0; mark[i]; i++) {
                at[i] = mark[i];
            }
        }
    }
}

static void replace_numbered(Shorthand *text, const char *words, char sign, unsigned number) {
    char mark[16];
    snprintf(mark, sizeof mark, "%c%u", sign, number);
    replace(text, words, mark);
}

static void replace_move(Shorthand *text, const Table *table, const Line *line, const char *mark) {
    char quoted[sizeof(Label) + 2];
    if (line->length > 0) {
        snprintf(quoted, sizeof quoted, "'%s'", LABEL(table, line->moves[0]));
        replace(text, quoted, mark);
    }
}

static void flatten(Shorthand *text) {
    char *to = text->words;
    for (const char *from = text->words; *from; from++) {
        bool starts_sentence = to == text->words || (to - text->words > 1 && to[-2] == '.');
        if (*from != ',' || !isdigit(from[1])) {
            *to++ = (char)(starts_sentence ? tolower(*from) : *from);
        }
    }
    *to = '\0';
}

Shorthand shorthand_of(const Table *table, const Comparison *lines, int reader,
                       const char *reason) {
    Shorthand text;
    snprintf(text.words, sizeof text.words / 2, "%s", reason);
    replace_move(&text, table, &lines->better, "@B");
    replace_move(&text, table, &lines->worse, "@W");
    if (reader != NOBODY) {
        replace_numbered(&text, "your mob", '#', (unsigned)reader);
        replace_numbered(&text, "you", '#', (unsigned)reader);
    }
    for (unsigned mob = 0; mob < table->rules->mob_count; mob++) {
        replace_numbered(&text, THE_MOB(table, mob), '#', mob);
    }
    for (unsigned city = 0; city < table->rules->city_count; city++) {
        replace_numbered(&text, table->cast.city_names[city], '$', city);
    }
    const ub_mob *own = &table->mobs[position_mover(&table->position)];
    for (unsigned member = 0; member < own->members.count; member++) {
        replace_numbered(&text, own->members.items[member].name, '&', member);
    }
    replace(&text, "points", "point");
    replace(&text, "weeks", "week");
    flatten(&text);
    return text;
}

Shorthand shorthand_of_headline(const Table *table, unsigned reader, const char *headline) {
    static const char *const plain[][2] = {
        {"needs", "need"},     {"wins", "win"},   {"gains", "gain"},         {"loses", "lose"},
        {"scores", "score"},   {"has", "have"},   {"attacks", "attack"},     {"heists", "heist"},
        {"members", "member"}, {"moves", "move"}, {"threatens", "threaten"}, {"are", "is"}};
    Shorthand text;
    snprintf(text.words, sizeof text.words / 2, "%s", headline);
    replace_numbered(&text, "your rival's mob", '#', reader ^ 1);
    replace_numbered(&text, "your rival's", '#', reader ^ 1);
    replace_numbered(&text, "your rival", '#', reader ^ 1);
    replace_numbered(&text, "your mob", '#', reader);
    replace_numbered(&text, "your", '#', reader);
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
        replace(&text, plain[i][0], plain[i][1]);
    }
    return shorthand_of(table, &(Comparison){0}, (int)reader, text.words);
}
