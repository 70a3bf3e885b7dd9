#include "fuzz.h"

#include "game/legal.h"
#include "game/notation.h"
#include "support/utf8.h"
#include "system/tree.h"
#include "words/offer.h"
#include "words/refusal.h"
#include "words/story.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz((Span){size > 0 ? (const char *)data : "", size});
    return 0;
}

void violated(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: required: %s\n", file, line, condition);
    abort();
}

const Rules *standard_rules(void) {
    static Rules rules;
    if (rules.weeks == 0) {
        rules_standard(&rules);
    }
    return &rules;
}

void require_sound(const Error *error) {
    require(error->message[0] != '\0' && error->kind != ERROR_SYSTEM);
    require(utf8_is_safe(error->message) && !strchr(error->message, '\n'));
}

static void put_moves_into_words(const Table *table, Text *text) {
    const Position *position = &table->position;
    for (MoveSet moves = table->rules->tables.all_moves; moves;) {
        Move move = moves_take(&moves);
        text_clear(text);
        if (moves_have(legal_moves(table->rules, position), move)) {
            Outcome outcome = move_outcome(table->rules, position, move);
            write_preview(table, &outcome, text);
            write_story(table, &outcome, text);
        } else {
            write_refusal(table->rules, position, move, text);
        }
        require(text->length > 0 && utf8_is_safe(text->data));
    }
}

void exercise_position(const Rules *rules, const Position *position) {
    Text text = {0};
    Position again;
    Error error;
    write_position(rules, position, &text);
    require(position_read(rules, span_of(text_string(&text)), &again, &error));
    require(memcmp(&again, position, sizeof again) == 0);
    Table table;
    require(table_open(&table, rules, position, 0, (const char *[]){"Ann", "Bob"}) == UB_OK);
    put_moves_into_words(&table, &text);
    table_free(&table);
    text_free(&text);
}

static char scratch[] = "/tmp/underboss-fuzz-XXXXXX";

static void remove_scratch(void) {
    tree_remove(scratch);
}

const char *fresh_scratch(const char *name) {
    static char path[sizeof scratch + 32];
    if (!path[0]) {
        require(mkdtemp(scratch) && atexit(remove_scratch) == 0);
    }
    remove_scratch();
    require(mkdir(scratch, 0700) == 0);
    snprintf(path, sizeof path, "%s/%s", scratch, name);
    return path;
}
