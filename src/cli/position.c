/* The `position` and `perft` commands. */
#include "cli/inputs.h"
#include "cli/run.h"
#include "game/notation.h"
#include "game/perft.h"
#include "game/play.h"
#include "terminal/board.h"
#include "terminal/menu.h"
#include "terminal/screen.h"
#include "views/match.h"
#include "words/typed.h"
#include "words/words.h"
#include "json/build.h"

#include <inttypes.h>

/* Far past what can be counted in a day, and still within 63 bits. */
enum { MAX_PERFT_DEPTH = 12 };

static Span join_words(const Args *args, int first, int count, Text *joined) {
    text_clear(joined);
    for (int i = first; i < first + count; i++) {
        text_addf(joined, "%s%s", i > first ? " " : "", args->words[i]);
    }
    return span_of(text_string(joined));
}

/* A shell splits "rob night owls" in three, so the next move is the most words that make one. */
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

static bool play_words(const Args *args, Table *table, Text *last_story, Error *error) {
    Text joined = {0};
    bool ok = true;
    for (int index = 0, number = 1; ok && index < args->word_count; number++) {
        Span typed = next_move_text(args, table, &index, &joined);
        Move move = MOVE_NONE;
        text_clear(last_story);
        ok = legal_move_understand(table, typed, &move, error) ||
             fail_within(error, "move %d", number);
        if (ok) {
            play_and_tell(table, move, last_story);
            ok = succeeded(last_story->status, error);
        }
    }
    text_free(&joined);
    return ok;
}

static bool print_table(const Table *table, const Text *last_story, Error *error) {
    const Position *position = &table->position;
    Text text = {0};
    add_wrapped(&text, text_string(last_story));
    write_board(table, "", true, &text);
    if (position_is_over(position)) {
        text_add(&text, "\n");
        write_ending(table, &text);
        text_add(&text, "\n");
    } else {
        text_addf(&text, "\nMoves for %c:\n", mob_letter(position_mover(position)));
        write_move_list(table, &text);
    }
    text_add(&text, "\n");
    write_position(table->rules, position, &text);
    text_add(&text, "\n");
    return print_text(&text, error);
}

bool run_position(const Args *args, Error *error) {
    static const char *const names[PLAYERS] = {"Player a", "Player b"};
    Rules rules;
    Position start;
    uint32_t deal = 0;
    Table table = {0};
    Text last_story = {0};
    bool ok =
        read_rules(args, &rules, error) && read_start(args, &rules, &start, &deal, error) &&
        succeeded(table_open(&table, &rules, &start, deal, names), error) &&
        play_words(args, &table, &last_story, error) &&
        (args->options[OPTION_JSON] ? print_json(position_json(&rules, &table.position), error)
                                    : print_table(&table, &last_story, error));
    text_free(&last_story);
    table_free(&table);
    return ok;
}

bool run_perft(const Args *args, Error *error) {
    Rules rules;

    Position start;
    uint32_t deal = 0;
    uint32_t depth = 0;
    if (!word_number(args->words[0], "the depth", 0, MAX_PERFT_DEPTH, &depth, error) ||
        !read_rules(args, &rules, error) || !read_start(args, &rules, &start, &deal, error)) {
        return false;
    }
    bool as_json = args->options[OPTION_JSON] != NULL;
    json_t *counts = as_json ? json_object() : NULL;
    uint64_t total = depth == 0;
    for (MoveSet moves = depth > 0 ? legal_moves(&rules, &start) : 0; moves;) {
        Move move = moves_take(&moves);
        Position next = start;
        play_move(&rules, &next, move);
        uint64_t count = perft(&rules, &next, depth - 1);
        total += count;
        if (as_json) {
            counts = with_key(counts, move_name(&rules, move), json_integer((json_int_t)count));
        } else {
            printf("%s %" PRIu64 "\n", move_name(&rules, move), count);
            if (!flush_output(error)) {
                return false;
            }
        }
    }
    if (as_json) {
        return print_json(
            json_pack("{si so sI}", "depth", depth, "moves", counts, "total", (json_int_t)total),
            error);
    }
    printf("%" PRIu64 "\n", total);
    return true;
}
