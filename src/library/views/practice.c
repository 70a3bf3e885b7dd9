#include "views/practice.h"

#include "coach/lessons.h"
#include "coach/solving.h"
#include "views/board.h"
#include "views/explanation.h"
#include "views/notation.h"
#include "words/typed.h"

void put_puzzle(JsonWriter *json, const Puzzle *puzzle) {
    const Record *record = &puzzle->record;
    const Goal *goal = &puzzle->goal;
    Text task = {0};
    write_task(puzzle, &task);
    put_number(json, "seed", puzzle->seed);
    put_position(json, "position", record->rules, &record->start);
    put_string(json, "goal", goal_name(goal));
    put_letter(json, "gang", goal->kind == GOAL_WIN ? NOBODY : (int)goal->mob);
    put_number(json, "last_week", goal->kind == GOAL_WIN ? record->rules->weeks : goal->week);
    put_text(json, "task", &task);
    put_move_set(json, "solutions", record->rules, puzzle->solutions);
    text_free(&task);
}

static void put_move_or_null(JsonWriter *json, const char *key, const Rules *rules, Move move) {
    put_string(json, key, move == MOVE_NONE ? NULL : move_name(rules, move));
}

bool put_solving(JsonWriter *json, Puzzle *puzzle, Span moves, Span then, Error *error) {
    const Record *record = &puzzle->record;
    Text verdict = {0};
    Explanation explanation = {0};
    bool ok = true;
    bool is_right = true;
    for (Span word = span_next_word(&moves); ok && is_right && word.length > 0;
         word = span_next_word(&moves)) {
        Position position = record_position(record, record->move_count);
        Move move = MOVE_NONE;
        ok = (!puzzle->solved || refuse(error, "the puzzle is already solved")) &&
             legal_move_read(record->rules, &position, word, &move, error);
        text_clear(&verdict);
        is_right = ok && puzzle_try(puzzle, move, &explanation, &verdict);
    }
    put_puzzle(json, puzzle);
    put_bool(json, "right", is_right);
    put_bool(json, "solved", puzzle->solved);
    put_explanation(json, record, puzzle_explained_at(puzzle), &explanation);
    put_text(json, "verdict", &verdict);
    put_move_or_null(json, "next", record->rules,
                     puzzle->solved ? MOVE_NONE : puzzle_next_move(puzzle));
    Record shown = *record;
    unsigned count = shown.move_count;
    ok = ok && record_branch(&shown, &count, then, error);
    put_object(json, "board");
    put_board(json, &shown, count);
    put_end(json);
    text_free(&verdict);
    return ok;
}

void put_lessons(JsonWriter *json, const Record *record, unsigned count) {
    Table table;
    Text words = {0};
    text_fail(&json->text, record_table(record, count, &table));
    put_array(json, "lessons");
    for (unsigned i = 0;
         json->text.status == UB_OK && !position_is_over(&table.position) && i < LESSON_COUNT;
         i++) {
        Move move = guided_lessons[i].teach(&table, &words);
        put_object(json, NULL);
        put_string(json, "title", guided_lessons[i].title);
        put_string(json, "area", guided_lessons[i].area);
        put_text(json, "text", &words);
        put_move_or_null(json, "move", table.rules, move);
        put_end(json);
    }
    put_end(json);
    text_free(&words);
    table_free(&table);
}

void put_track_record(JsonWriter *json, const TrackRecord *track_record) {
    Text words = {0};
    put_array(json, "levels");
    for (Level level = whole_level(LOWEST_LEVEL); level.tenths <= TOP_LEVEL * TENTHS;
         level.tenths++) {
        const LevelResults *results = &track_record->by_level[level.tenths];
        if (results->won + results->lost > 0) {
            write_level_results(results, &words);
            put_object(json, NULL);
            put_real(json, "level", level_number(level));
            put_number(json, "won", results->won);
            put_number(json, "lost", results->lost);
            put_number(json, "won_with_help", results->won_with_help);
            put_text(json, "text", &words);
            put_end(json);
        }
    }
    put_end(json);
    put_number(json, "rated_games", track_record->rated_games);
    put_real(json, "next_level", level_number(suggested_level(track_record)));
    text_free(&words);
}

void put_commonest_theme(JsonWriter *json, const CommonestTheme *found) {
    Text words = {0};
    write_commonest_theme(found, &words);
    put_string(json, "theme", found->mistakes > 0 ? theme_name(found->theme) : NULL);
    put_text_or_null(json, "theme_text", &words);
    text_free(&words);
}
