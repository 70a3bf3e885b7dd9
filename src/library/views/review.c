#include "views/review.h"

#include "coach/grade.h"
#include "coach/hint.h"
#include "coach/summary.h"
#include "coach/trial.h"
#include "views/explanation.h"
#include "views/notation.h"
#include "words/offer.h"

#include <math.h>

typedef struct {
    const Record *record;
    const Review *review;
    const Evaluation *evaluation;
    Chances chances;
} View;

static long thousandths(float chance) {
    return lroundf(chance * 1000);
}

/* Both players' chances come from mob a's rounded one, so that the list of mistakes and the chart
 * show the same figure. */
static void put_chance(JsonWriter *json, const char *key, const View *view, unsigned player,
                       unsigned count) {
    long chance = thousandths(view->chances.values[count]);
    put_real(json, key, (double)(player == 0 ? chance : 1000 - chance) / 1000);
}

static long tenths(float points) {
    return lroundf(points * 10);
}

static void put_line(JsonWriter *json, const char *key, const Rules *rules, const Line *line) {
    put_moves(json, key, rules, line->moves, line->length);
}

static void put_verdict(JsonWriter *json, const View *view, unsigned index) {
    const Record *record = view->record;
    const Outlook *outlooks = view->evaluation->outlooks;
    unsigned ply = record->start.ply + index;
    put_number(json, "ply", ply);
    put_number(json, "week", ply / PLAYERS + 1);
    put_number(json, "player", record_seat(record, ply % PLAYERS));
    put_string(json, "move", move_name(record->rules, record->moves[index]));
    put_string(json, "best", move_name(record->rules, best_move(view->evaluation, index)));
    put_chance(json, "chance_before", view, ply % PLAYERS, index);
    put_chance(json, "chance_after", view, ply % PLAYERS, index + 1);
    put_real(json, "points_lost",
             (double)(tenths(outlooks[index].lead) + tenths(outlooks[index + 1].lead)) / 10);
    put_string(json, "grade", grade_name(grade_of_move(view->review, record, index)));
}

static void put_mistake(JsonWriter *json, const View *view, const Mistake *mistake) {
    const Record *record = view->record;
    const Comparison *lines = &mistake->lines;
    Table table;
    text_fail(&json->text, record_table(record, mistake->index, &table));
    put_object(json, NULL);
    put_verdict(json, view, mistake->index);
    if (json->text.status == UB_OK) {
        put_string(json, "move_label", LABEL(&table, lines->worse.moves[0]));
        put_string(json, "best_label", LABEL(&table, lines->better.moves[0]));
    }
    put_bool(json, "missed_win", misses_forced_win(view->evaluation, record, mistake->index));
    put_string(json, "theme", theme_name(mistake->explanation.headline.theme));
    put_explanation(json, record, mistake->index, &mistake->explanation);
    put_string(json, "reason", mistake->reason);
    put_line(json, "line", record->rules, &lines->better);
    put_line(json, "played_line", record->rules, &lines->worse);
    put_string(json, "threat",
               lines->threat == MOVE_NONE ? NULL : move_name(record->rules, lines->threat));
    put_end(json);
    table_free(&table);
}

static void put_series(JsonWriter *json, const View *view) {
    put_array(json, "levels");
    for (unsigned player = 0; player < PLAYERS; player++) {
        put_real(json, NULL, level_number(view->chances.levels[player]));
    }
    put_end(json);
    put_array(json, "chances");
    for (unsigned count = 0; count <= view->record->move_count; count++) {
        put_chance(json, NULL, view, 0, count);
    }
    put_end(json);
    put_array(json, "margins");
    for (unsigned count = 0; count <= view->record->move_count; count++) {
        put_real(json, NULL,
                 (double)tenths(margin_after(view->evaluation, view->record, count)) / 10);
    }
    put_end(json);
    put_array(json, "wipe_outs");
    for (unsigned count = 0; count <= view->record->move_count; count++) {
        put_bool(json, NULL, view->evaluation->outlooks[count].is_wipe_out);
    }
    put_end(json);
}

static void put_overview(JsonWriter *json, const View *view) {
    const Record *record = view->record;
    Text words = {0};
    write_how_lost(record, &words);
    put_text_or_null(json, "summary", &words);
    write_what_won(record, &words);
    put_text_or_null(json, "won_by", &words);
    text_free(&words);
    const Mistake *turning = turning_point(view->review, record, &view->chances);
    put_index(json, "turning_point", turning ? (int64_t)(record->start.ply + turning->index) : -1);
}

void put_review(JsonWriter *json, uint32_t id, size_t game, const Record *record,
                const Review *review, const Level even_levels[PLAYERS]) {
    View view = {record, review, &review->evaluation,
                 chances_in(record, &review->evaluation, even_levels)};
    put_number(json, "id", id);
    put_number(json, "game", (int64_t)game + 1);
    put_number(json, "first", record->first);
    put_number(json, "first_ply", record->start.ply);
    put_overview(json, &view);
    put_series(json, &view);
    put_array(json, "moves");
    for (unsigned index = 0; index < record->move_count; index++) {
        put_object(json, NULL);
        put_verdict(json, &view, index);
        put_end(json);
    }
    put_end(json);
    put_array(json, "mistakes");
    for (unsigned i = 0; i < review->mistake_count; i++) {
        put_mistake(json, &view, &review->mistakes[i]);
    }
    put_end(json);
}

void put_hint(JsonWriter *json, const Coach *coach, const Record *record) {
    Table table;
    text_fail(&json->text, record_table(record, record->move_count, &table));
    if (json->text.status == UB_OK) {
        Text reason = {0};
        Hint hint = find_hint(coach, &table, &reason);
        Comparison lines = hint.lines;
        put_string(json, "move", move_name(table.rules, lines.better.moves[0]));
        put_string(json, "label", LABEL(&table, lines.better.moves[0]));
        put_string(json, "theme", theme_name(hint.explanation.headline.theme));
        put_explanation(json, record, record->move_count, &hint.explanation);
        put_text(json, "reason", &reason);
        put_line(json, "line", table.rules, &lines.better);
        put_line(json, "other_line", table.rules, &lines.worse);
        text_free(&reason);
    }
    table_free(&table);
}

void put_trial(JsonWriter *json, const Coach *coach, const Record *record,
               const Evaluation *evaluation, unsigned index, Move move) {
    static const char *const results[] = {"worse", "same", "better", "best"};
    Text verdict = {0};
    Trial trial = try_move(coach, record, evaluation, index, move, &verdict);
    put_string(json, "result", results[trial.result]);
    put_real(json, "points_lost", (double)tenths(trial.points_lost) / 10);
    if (verdict.status == UB_OK) {
        put_explanation(json, record, index, &trial.explanation);
    }
    put_text(json, "verdict", &verdict);
    put_line(json, "line", record->rules, &trial.line);
    text_free(&verdict);
}
