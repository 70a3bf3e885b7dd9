#include "terminal/review.h"

#include "coach/summary.h"
#include "referee/referee.h"
#include "terminal/advice.h"
#include "terminal/chart.h"
#include "terminal/grades.h"
#include "terminal/progress.h"
#include "terminal/screen.h"
#include "terminal/show.h"
#include "terminal/study.h"
#include "views/review.h"
#include "words/board.h"
#include "words/offer.h"

/* A review is written from one player's side. That is a person rather than a computer, and
 * otherwise the first player named. */
typedef struct {
    Study study;
    Chances chances;
    unsigned player;
    const Mistake *turning_point;
    bool with_details;
} View;

static const char *name_of(const View *view, unsigned player) {
    return view->study.record->players[player].name.text;
}

static bool has_one_computer(const Record *record) {
    return (record->players[0].kind == SEAT_COMPUTER) != (record->players[1].kind == SEAT_COMPUTER);
}

/* "Week 3: Ann chose to rest (mistake, 4.2 points)." */
static void write_fault(const View *view, const Mistake *mistake, Text *text) {
    const Study *study = &view->study;
    const Record *record = study->record;
    unsigned index = mistake->index;
    Table table;
    Text line = {.status = record_table(record, index, &table)};
    Grade grade = grade_of_move(study->review, record, index);
    if (line.status == UB_OK) {
        text_addf(&line, "Week %u: %s chose to %s (%s, ", position_week(&table.position),
                  name_of(view, record_mover(record, index)),
                  move_in_words(&table, record->moves[index]).words, grade_name(grade));
    }
    if (misses_forced_win(&study->review->evaluation, record, index)) {
        text_add(&line, "missed a forced win).");
    } else {
        text_addf(&line, "%.1f points).", (double)points_lost(&study->review->evaluation, index));
    }
    add_paragraph(text, grade_colour(grade), &line);
    table_free(&table);
}

/* It also gives the mistake the next number, by which it can be studied. */
static void write_mistake(View *view, const Mistake *mistake, Text *text) {
    const Record *record = view->study.record;
    view->study.mistakes[view->study.count++] = mistake;
    text_addf(text, "%u. ", view->study.count);
    write_fault(view, mistake, text);
    text_add(text, "   ");
    add_wrapped(text, mistake->explanation.headline.text);
    if (view->with_details) {
        unsigned mover = record_mover(record, mistake->index);
        write_captions(record, mistake->index, &mistake->explanation, "   ", text);
        text_addf(text,
                  "   " DIM "Details (%s; chance of winning %.0f%% to %.0f%%):" PLAIN "\n     ",
                  theme_name(mistake->explanation.headline.theme),
                  100.0 * chance_for(&view->chances, mover, mistake->index),
                  100.0 * chance_for(&view->chances, mover, mistake->index + 1));
        add_wrapped(text, mistake->reason);
    }
}

static void write_heading(const char *before, const char *name, const char *after, Text *text) {
    Text heading = {0};
    text_addf(&heading, "%s%s%s", before, name, after);
    text_add(text, "\n");
    add_paragraph(text, BOLD, &heading);
}

static void write_mistakes(View *view, unsigned player, Text *text) {
    const Record *record = view->study.record;
    const Review *review = view->study.review;
    bool has_turning_point =
        view->turning_point && record_mover(record, view->turning_point->index) == player;
    bool has_heading = false;
    for (const Mistake *mistake = review->mistakes;
         mistake < review->mistakes + review->mistake_count; mistake++) {
        if (record_mover(record, mistake->index) != player || mistake == view->turning_point) {
            continue;
        }
        if (!has_heading) {
            write_heading(has_turning_point ? "Other mistakes by " : "Mistakes by ",
                          name_of(view, player), "", text);
        }
        has_heading = true;
        write_mistake(view, mistake, text);
    }
}

static void write_overview(const View *view, size_t game, Text *text) {
    const Record *record = view->study.record;
    Text summary = {0};
    text_addf(&summary, "Game %zu. ", game + 1);
    write_how_lost(record, &summary);
    add_paragraph(text, "", &summary);
}

static void write_course(const View *view, Text *text) {
    const Study *study = &view->study;
    write_heading("The expected lead of ", name_of(view, view->player), ", in points", text);
    write_chart(study->record, &study->review->evaluation, view->player, text);
    text_add(text, "Moves: ");
    write_grade_counts(study->record, study->review, view->player, text);
    text_add(text, ".\n");
}

static void write_findings(View *view, Text *text) {
    const Record *record = view->study.record;
    if (view->turning_point) {
        write_heading("The turning point", "", "", text);
        write_mistake(view, view->turning_point, text);
    }
    write_course(view, text);
    write_mistakes(view, view->player, text);
    /* The computer's mistakes are listed only for a person who beat it. */
    if (!has_one_computer(record) || record->winner == (int)view->player) {
        write_mistakes(view, view->player ^ 1, text);
    }
    if (view->with_details) {
        write_heading("Every move", "", "", text);
        write_graded_moves(record, view->study.review, text);
    }
}

static unsigned main_reader(const Record *record) {
    return has_one_computer(record) ? record->players[0].kind == SEAT_COMPUTER
                                    : record->first != FIRST_SEAT;
}

static bool has_mistake(const View *view) {
    const Review *review = view->study.review;
    for (unsigned i = 0; i < review->mistake_count; i++) {
        if (record_mover(view->study.record, review->mistakes[i].index) == view->player) {
            return true;
        }
    }
    return false;
}

/* The mistakes can be tried again before the review gives their answers away. */
static bool offer_second_try(const View *view, Prompt *prompt, Error *error) {
    if (!prompt || !prompt->is_person || !has_mistake(view)) {
        return true;
    }
    Text question = {0};
    if (has_one_computer(view->study.record)) {
        text_add(&question, "Try your mistakes");
    } else {
        text_add(&question, "Try the mistakes of ");
        add_clipped(&question, name_of(view, view->player), 20);
    }
    text_add(&question, " again, before seeing the answers?");
    bool is_wanted = prompt_confirm(prompt, text_string(&question), false);
    text_free(&question);
    return !is_wanted || try_all_again(&view->study, view->player, prompt, error);
}

static bool print_in_words(View *view, size_t game, Prompt *prompt, Error *error) {
    Text text = {0};
    if (view->study.record->move_count == 0) {
        text_addf(&text, "Game %zu has no moves to review.\n", game + 1);
        return print_text(&text, error);
    }
    write_overview(view, game, &text);
    if (!print_text(&text, error) || !offer_second_try(view, prompt, error)) {
        return false;
    }
    write_findings(view, &text);
    if (!prompt && !view->with_details && view->study.count > 0) {
        text_add(&text,
                 "\n" DIM "--details adds the evidence, and --study shows it on the board." PLAIN
                 "\n");
    }
    return print_text(&text, error) && (!prompt || study_mistakes(&view->study, prompt, error));
}

/* Only the matches before this one count, so that a review does not change as more are played. */
static bool find_even_levels(Store *store, const StoredMatch *stored, const Record *record,
                             Level levels[PLAYERS], Error *error) {
    for (unsigned player = 0; player < PLAYERS; player++) {
        const Seat *seat = &record->players[player];
        TrackRecord track_record = {0};
        if (seat->kind == SEAT_PERSON &&
            !referee_load_track_record(store, seat->name.text, record->rules, stored->id - 1,
                                       &track_record, error)) {
            return false;
        }
        levels[player] = even_level(&track_record);
    }
    return true;
}

bool print_record_review(const Reviewer *reviewer, const Record *record, uint32_t id, size_t game,
                         const Level levels[PLAYERS], Error *error) {
    if (!prepare_in_view(reviewer->computer, record->rules, error)) {
        return false;
    }
    Coach coach = coach_for_reviews(reviewer->computer);
    Review review;
    ProgressBar bar = {0};
    bool ok = review_game(&coach, record, progress_start(&bar, "Reviewing", 0), &review, error);
    progress_finish(&bar);
    if (!ok) {
        return false;
    }
    if (reviewer->as_json) {
        JsonWriter json = object_writer(INDENTED);
        put_review(&json, id, game, record, &review, levels);
        return print_json(&json, error);
    }
    View view = {.study = {.coach = &coach, .record = record, .review = &review},
                 .chances = chances_in(record, &review.evaluation, levels),
                 .player = main_reader(record),
                 .with_details = reviewer->with_details};
    view.turning_point = turning_point(&review, record, &view.chances);
    return print_in_words(&view, game, reviewer->prompt, error);
}

bool print_review(const Reviewer *reviewer, const StoredMatch *stored, size_t game, Error *error) {
    Record record = match_record(&stored->match, game);
    Level levels[PLAYERS];
    return find_even_levels(reviewer->store, stored, &record, levels, error) &&
           print_record_review(reviewer, &record, stored->id, game, levels, error);
}
