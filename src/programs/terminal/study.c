#include "terminal/study.h"

#include "coach/trial.h"
#include "terminal/advice.h"
#include "terminal/layout.h"
#include "terminal/screen.h"
#include "words/board.h"
#include "words/story.h"

/* Plays a move of the line on the table, and shows the board with that move marked below it. */
static void write_step(Table *table, const char *title, const Line *line, unsigned step,
                       Text *text) {
    unsigned mover = position_mover(&table->position);
    Text story = {0};
    text_addf(&story, "> %s (move %u of %u): ", move_name(table->rules, line->moves[step]),
              step + 1, line->length);
    play_and_tell(table, line->moves[step], &story);
    if (story.status == UB_OK) {
        text_add(text, "\n");
        write_board(table, title, BOARD_PLAIN, text);
    }
    add_paragraph(text, player_colour(mover), &story);
}

static bool step_through(const Study *study, Prompt *prompt, unsigned index, const char *title,
                         const Line *line, Error *error) {
    Table table;
    bool ok = succeeded(record_table(study->record, index, &table), error);
    unsigned ply = study->record->start.ply + index;
    Span answer = {0};
    for (unsigned step = 0; ok && step < line->length && answer.length == 0; step++) {
        Text text = {0};
        write_step(&table, title, line, step, &text);
        write_line(table.rules, "Line:", ply, line, &text);
        ok = print_text(&text, error);
        if (ok && !prompt_read(prompt, "Enter goes on, and q leaves this line> ", &answer)) {
            break;
        }
    }
    table_free(&table);
    return ok;
}

static bool show_lines(const Study *study, Prompt *prompt, const Mistake *mistake, Error *error) {
    return step_through(study, prompt, mistake->index, "Likely after the move played",
                        &mistake->lines.worse, error) &&
           step_through(study, prompt, mistake->index, "Likely after the better move",
                        &mistake->lines.better, error);
}

static bool try_again(const Study *study, Prompt *prompt, const Mistake *mistake, Error *error) {
    Table table;
    Text board = {.status = record_table(study->record, mistake->index, &table)};
    if (board.status == UB_OK) {
        write_turn(&table, "Try again", screen_height() - 1, &board);
    }
    bool ok = print_text(&board, error);
    for (Span line; ok && prompt_read(prompt, "Try a move, or Enter to go back> ", &line) &&
                    line.length > 0;) {
        Move move = MOVE_NONE;
        Error refusal;
        Text verdict = {0};
        if (menu_move_read(&table, line, &move, &refusal)) {
            Trial trial = try_move(study->coach, study->record, study->evaluation, mistake->index,
                                   move, &verdict);
            ok = print_paragraph(trial.result >= TRIED_BETTER ? GREEN : "", &verdict, error);
        } else {
            complain(&refusal);
        }
    }
    table_free(&table);
    return ok;
}

static bool answer(const Study *study, Prompt *prompt, Span line, Error *error) {
    Span rest = line;
    Span word = span_next_word(&rest);
    bool is_try = span_is(word, "try");
    uint64_t number = 0;
    if (!span_to_number(is_try || span_is(word, "show") ? span_trim(rest) : line, study->count,
                        &number) ||
        number == 0) {
        Error refusal;
        error_set(&refusal, ERROR_REFUSED, "Type 'show N' or 'try N', with N from 1 to %u.",
                  study->count);
        complain(&refusal);
        return true;
    }
    return (is_try ? try_again : show_lines)(study, prompt, study->mistakes[number - 1], error);
}

bool study_mistakes(const Study *study, Prompt *prompt, Error *error) {
    bool ok = true;
    prompt->completion_count = 0;
    for (Span line;
         ok && study->count > 0 &&
         prompt_read(prompt,
                     "'show 1' steps through a mistake, 'try 1' plays it again, Enter goes on> ",
                     &line) &&
         line.length > 0 && !span_is(line, "quit");) {
        ok = answer(study, prompt, line, error);
    }
    return ok;
}
