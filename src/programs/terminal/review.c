#include "terminal/review.h"

#include "coach/summary.h"
#include "referee/referee.h"
#include "terminal/advice.h"
#include "terminal/chart.h"
#include "terminal/progress.h"
#include "terminal/screen.h"
#include "terminal/study.h"
#include "views/review.h"
#include "words/board.h"

/* A review is written from one player's side. That is a person rather than a computer, and
 * otherwise the first player named. */
typedef struct {
    Study study;
    Chances chances;
    unsigned player;
} View;

static void write_heading(const Record *record, const char *words, unsigned player, Text *text) {
    text_addf(text, BOLD "%s %s", words, player_colour(player));
    add_clipped(text, record->players[player].name.text, SCREEN_WIDTH - column_of(text));
    text_add(text, PLAIN "\n");
}

static void write_mistake(const View *view, const Mistake *mistake, Text *text) {
    const Record *record = view->study.record;
    unsigned index = mistake->index;
    unsigned mover = record_mover(record, index);
    unsigned ply = record->start.ply + index;
    text_addf(text,
              "%u. Week %u: " RED "%s" PLAIN
              " cost %.1f points (chance %.0f%% to %.0f%%). Better: " GREEN "%s" PLAIN ".\n   ",
              view->study.count, ply / PLAYERS + 1, move_name(record->rules, record->moves[index]),
              (double)points_lost(view->study.evaluation, index),
              100.0 * chance_for(&view->chances, mover, index),
              100.0 * chance_for(&view->chances, mover, index + 1),
              move_name(record->rules, mistake->lines.better.moves[0]));
    add_wrapped(text, mistake->reason);
}

static void write_mistakes(View *view, const Review *review, unsigned player, Text *text) {
    Study *study = &view->study;
    unsigned told = study->count;
    text_add(text, "\n");
    write_heading(study->record, "The costliest moves of", player, text);
    for (const Mistake *mistake = review->mistakes;
         mistake < review->mistakes + review->mistake_count; mistake++) {
        if (record_mover(study->record, mistake->index) == player) {
            study->mistakes[study->count++] = mistake;
            write_mistake(view, mistake, text);
        }
    }
    text_add(text, study->count > told ? "" : "None of them cost much.\n");
}

static void write_review(View *view, const Review *review, size_t game, Text *text) {
    const Record *record = view->study.record;
    bool is_computer[PLAYERS] = {record->players[0].kind == SEAT_COMPUTER,
                                 record->players[1].kind == SEAT_COMPUTER};
    view->player = is_computer[0] != is_computer[1] ? is_computer[0] : record->first != FIRST_SEAT;
    if (record->move_count == 0) {
        text_addf(text, "Game %zu has no moves to review.\n", game + 1);
        return;
    }
    text_addf(text, BOLD "Game %zu: ", game + 1);
    write_heading(record, "the winning chance of", view->player, text);
    write_chart(record, &view->chances, view->player, text);
    text_addf(text, DIM "Chances are those of level %s against level %s." PLAIN "\n",
              LEVEL_NAME(view->chances.levels[view->player]),
              LEVEL_NAME(view->chances.levels[view->player ^ 1]));
    write_mistakes(view, review, view->player, text);
    /* The computer's mistakes are listed only for a person who beat it. */
    if (is_computer[0] == is_computer[1] || record->winner == (int)view->player) {
        write_mistakes(view, review, view->player ^ 1, text);
    }
    Text won_by = {0};
    write_what_won(record, &won_by);
    text_add(text, won_by.length > 0 ? "\n" BOLD "What won it" PLAIN "\n" : "");
    add_paragraph(text, "", &won_by);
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
    View view = {.study = {.coach = &coach, .record = record, .evaluation = &review.evaluation},
                 .chances = chances_in(record, &review.evaluation, levels)};
    Text text = {0};
    write_review(&view, &review, game, &text);
    return print_text(&text, error) &&
           (!reviewer->prompt || study_mistakes(&view.study, reviewer->prompt, error));
}

bool print_review(const Reviewer *reviewer, const StoredMatch *stored, size_t game, Error *error) {
    Record record = match_record(&stored->match, game);
    Level levels[PLAYERS];
    return find_even_levels(reviewer->store, stored, &record, levels, error) &&
           print_record_review(reviewer, &record, stored->id, game, levels, error);
}
