#include "terminal/grades.h"

#include "support/columns.h"
#include "words/offer.h"

enum { WEEK_WIDTH = 4, GRADE_WIDTH = 11, SIDE_WIDTH = (SCREEN_WIDTH - WEEK_WIDTH) / PLAYERS };

const char *grade_colour(Grade grade) {
    return grade == GRADE_BEST         ? GREEN
           : grade == GRADE_GOOD       ? ""
           : grade == GRADE_INACCURACY ? YELLOW
                                       : RED;
}

void write_grade_counts(const Record *record, const Review *review, unsigned player, Text *text) {
    static const char *const plurals[GRADES] = {"best", "good", "inaccuracies", "mistakes",
                                                "blunders"};
    unsigned counts[GRADES] = {0};
    for (unsigned index = record_mover(record, 0) != player; index < record->move_count;
         index += PLAYERS) {
        counts[grade_of_move(review, record, index)]++;
    }
    for (Grade grade = GRADE_BEST; grade <= GRADE_BLUNDER; grade++) {
        text_addf(text, "%s%u %s", grade == GRADE_BEST ? "" : ", ", counts[grade],
                  counts[grade] == 1 ? grade_name(grade) : plurals[grade]);
    }
}

static void write_graded_move(const Table *table, Move move, Grade grade, Text *text) {
    int column = WEEK_WIDTH + (int)position_mover(&table->position) * SIDE_WIDTH;
    pad_to(text, column);
    text_addf(text, "%s%s" PLAIN, grade_colour(grade), grade_name(grade));
    pad_to(text, column + GRADE_WIDTH);
    add_clipped(text, move_in_words(table, move).words, SIDE_WIDTH - GRADE_WIDTH - 1);
}

void write_graded_moves(const Record *record, const Review *review, Text *text) {
    Table table;
    text_fail(text, record_table(record, 0, &table));
    for (unsigned player = 0; player < PLAYERS; player++) {
        pad_to(text, WEEK_WIDTH + (int)player * SIDE_WIDTH);
        text_add(text, BOLD);
        add_clipped(text, record->players[player].name.text, SIDE_WIDTH - 1);
        text_add(text, PLAIN);
    }
    for (unsigned index = 0; text->status == UB_OK && index < record->move_count; index++) {
        if (index == 0 || record_mover(record, index) == 0) {
            text_addf(text, "\n" DIM "%u" PLAIN, position_week(&table.position));
        }
        write_graded_move(&table, record->moves[index], grade_of_move(review, record, index), text);
        text_fail(text, table_play(&table, record->moves[index]));
    }
    text_add(text, "\n");
    table_free(&table);
}
