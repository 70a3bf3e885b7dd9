#include "terminal/study.h"

#include "coach/trial.h"
#include "terminal/grades.h"
#include "terminal/layout.h"
#include "terminal/screen.h"
#include "terminal/show.h"
#include "words/offer.h"

static bool show_mistake(const Study *study, Prompt *prompt, const Mistake *mistake, Error *error) {
    return show_scenes(study->record, mistake->index, &mistake->explanation, prompt, NULL, error);
}

static bool give_details(const Study *study, Prompt *prompt, const Mistake *mistake, Error *error) {
    (void)study, (void)prompt;
    Text text = {0};
    add_wrapped(&text, mistake->reason);
    return print_text(&text, error);
}

/* Sets `is_found` if the typed move is as good as any. */
static bool judge(const Study *study, const Table *table, unsigned index, Span typed,
                  bool *is_found, Error *error) {
    Move move = MOVE_NONE;
    Error refusal;
    if (!menu_move_read(table, typed, &move, &refusal)) {
        complain(&refusal);
        return true;
    }
    Text words = {0};
    Trial trial =
        try_move(study->coach, study->record, &study->review->evaluation, index, move, &words);
    *is_found = trial.result == TRIED_BEST;
    if (words.status == UB_OK) {
        text_clear(&words);
        text_add(&words, trial.explanation.headline.text);
    }
    return print_paragraph(trial.result >= TRIED_BETTER ? GREEN : "", &words, error);
}

static bool print_question(const Study *study, const Mistake *mistake, Table *table, Error *error) {
    Text board = {.status = record_table(study->record, mistake->index, table)};
    if (board.status == UB_OK) {
        Text question = {0};
        write_turn(table, "Try again", screen_height() - 3, &board);
        text_addf(&question, "Here the move was to %s. Find a better one.",
                  move_in_words(table, study->record->moves[mistake->index]).words);
        add_paragraph(&board, BOLD, &question);
    }
    return print_text(&board, error);
}

static bool try_again(const Study *study, Prompt *prompt, const Mistake *mistake, Error *error) {
    Table table;
    bool ok = print_question(study, mistake, &table, error);
    bool is_done = false;
    for (Span line; ok && !is_done &&
                    prompt_read(prompt, "Try a move, 'answer', or Enter to go on> ", &line) &&
                    line.length > 0;) {
        if (span_is(line, "answer") || span_is(line, "hint")) {
            Text answer = {0};
            text_add(&answer, mistake->explanation.headline.text);
            ok = print_paragraph("", &answer, error);
            is_done = true;
        } else {
            ok = judge(study, &table, mistake->index, line, &is_done, error);
        }
    }
    table_free(&table);
    return ok;
}

bool try_all_again(const Study *study, unsigned player, Prompt *prompt, Error *error) {
    bool ok = true;
    bool is_first = true;
    for (unsigned index = 0; ok && index < study->record->move_count; index++) {
        const Mistake *mistake = mistake_at(study->review, index);
        Span line = {0};
        if (!mistake || record_mover(study->record, index) != player) {
            continue;
        }
        if (!is_first &&
            (!prompt_read(prompt, "Enter brings the next mistake, and q stops> ", &line) ||
             line.length > 0)) {
            break;
        }
        is_first = false;
        ok = try_again(study, prompt, mistake, error);
    }
    return ok;
}

static bool answer(const Study *study, Prompt *prompt, Span line, Error *error) {
    if (span_is(line, "moves")) {
        Text text = {0};
        write_graded_moves(study->record, study->review, &text);
        return print_text(&text, error);
    }
    Span rest = line;
    Span word = span_next_word(&rest);
    bool is_try = span_is(word, "try");
    bool is_details = span_is(word, "details");
    uint64_t number = 0;
    if (!span_to_number(is_try || is_details || span_is(word, "show") ? span_trim(rest) : line,
                        study->count, &number) ||
        number == 0) {
        Error refusal;
        error_set(&refusal, ERROR_REFUSED,
                  "Type 'moves', 'show N', 'try N' or 'details N', with N from 1 to %u.",
                  study->count);
        complain(&refusal);
        return true;
    }
    return (is_try       ? try_again
            : is_details ? give_details
                         : show_mistake)(study, prompt, study->mistakes[number - 1], error);
}

bool study_mistakes(const Study *study, Prompt *prompt, Error *error) {
    bool ok = true;
    prompt->completion_count = 0;
    for (Span line;
         ok && study->count > 0 &&
         prompt_read(prompt, "Type 'show 1', 'try 1', 'details 1' or 'moves'; Enter goes on> ",
                     &line) &&
         line.length > 0 && !span_is(line, "quit");) {
        ok = answer(study, prompt, line, error);
    }
    return ok;
}
