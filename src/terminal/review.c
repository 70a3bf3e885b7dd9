#include "terminal/review.h"

#include "terminal/board.h"
#include "terminal/charset.h"
#include "terminal/progress.h"
#include "terminal/screen.h"
#include "views/review.h"

enum { CHART_ROWS = 6, EIGHTHS = 8, MARGIN = 6, CHART_WIDTH = SCREEN_WIDTH - MARGIN };

/* The game as one player saw it: a person rather than a computer, and else the first named. */
typedef struct {
    const Record *record;
    const Review *review;
    unsigned player;
    unsigned columns;
} View;

static const char *name_of(const View *view, unsigned player) {
    return view->record->players[player].name.text;
}

static unsigned ply_at(const View *view, unsigned column) {
    return column * (view->review->plies + 1) / view->columns;
}

static unsigned column_at(const View *view, unsigned ply) {
    unsigned column = (ply * view->columns + view->review->plies) / (view->review->plies + 1);
    return column < view->columns ? column : view->columns - 1;
}

static const char *block(int eighths) {
    static const char *const fine[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const plain[] = {" ", ".", ".", ".", ":", ":", ":", "#", "#"};
    return (charset_can_draw() ? fine : plain)[eighths < 0         ? 0
                                               : eighths > EIGHTHS ? EIGHTHS
                                                                   : eighths];
}

static void write_chart_row(const View *view, int row, Text *text) {
    const char *label = row == CHART_ROWS - 1   ? "100%"
                        : row == CHART_ROWS / 2 ? "50%"
                        : row == 0              ? "0%"
                                                : "";
    text_addf(text, DIM "%4s |" PLAIN "%s", label, player_colour(view->player));
    for (unsigned column = 0; column < view->columns; column++) {
        float chance = view->review->chances[ply_at(view, column)];
        chance = view->player == 0 ? chance : 1 - chance;
        int eighths = (int)(chance * CHART_ROWS * EIGHTHS + 0.5F) - row * EIGHTHS;
        text_add(text, eighths <= 0 && row == CHART_ROWS / 2
                           ? "_"
                           : block(row == 0 && eighths < 1 ? 1 : eighths));
    }
    text_add(text, PLAIN "\n");
}

static void write_chart(const View *view, Text *text) {
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        write_chart_row(view, row, text);
    }
    text_add(text, DIM "week");
    for (unsigned week = 1; (week - 1) * PLAYERS <= view->review->plies; week++) {
        int column = MARGIN + (int)column_at(view, (week - 1) * PLAYERS);
        if ((week == 1 || week % 5 == 0) && column > column_of(text) &&
            column + 3 <= SCREEN_WIDTH && week <= view->record->rules->weeks) {
            pad_to(text, column);
            text_addf(text, "%u", week);
        }
    }
    text_add(text, PLAIN "\n");
}

static void write_mistake(const View *view, const Mistake *mistake, Text *text) {
    const Rules *rules = view->record->rules;
    const Verdict *verdict = &view->review->verdicts[mistake->ply];
    text_addf(text,
              "  Week %u: " RED "%s" PLAIN " took the chance from %.0f%% to %.0f%%. Better: " GREEN
              "%s" PLAIN ".\n    ",
              mistake->ply / PLAYERS + 1, move_name(rules, view->record->moves[mistake->ply]),
              100.0 * verdict->before, 100.0 * verdict->after, move_name(rules, verdict->best));
    add_wrapped(text, mistake->reason);
}

static void write_mistakes(const View *view, unsigned player, Text *text) {
    text_addf(text, "\n" BOLD "The costliest moves of %s", player_colour(player));
    add_clipped(text, name_of(view, player), SCREEN_WIDTH - column_of(text));
    text_add(text, PLAIN "\n");
    size_t start = text->length;
    for (unsigned i = 0; i < view->review->mistake_count; i++) {
        if (view->review->mistakes[i].ply % PLAYERS == player) {
            write_mistake(view, &view->review->mistakes[i], text);
        }
    }
    text_add(text, text->length > start ? "" : "  None of them cost much.\n");
}

static void write_review(const Record *record, size_t game, const Review *review, Text *text) {
    bool is_computer[PLAYERS] = {record->players[0].kind == SEAT_COMPUTER,
                                 record->players[1].kind == SEAT_COMPUTER};
    unsigned player =
        is_computer[0] != is_computer[1] ? is_computer[0] : record->first != FIRST_SEAT;
    unsigned points = review->plies + 1;
    if (review->plies == 0) {
        text_addf(text, "Game %zu has no moves to review.\n", game + 1);
        return;
    }
    View view = {record, review, player, points * 3 < CHART_WIDTH ? points * 3 : CHART_WIDTH};
    text_addf(text, BOLD "Game %zu: the winning chance of %s", game + 1,
              player_colour(view.player));
    add_clipped(text, name_of(&view, view.player), SCREEN_WIDTH - column_of(text));
    text_add(text, PLAIN "\n");
    write_chart(&view, text);
    write_mistakes(&view, view.player, text);
    /* Against a computer, a person wants only their own mistakes. */
    if (is_computer[0] == is_computer[1]) {
        write_mistakes(&view, view.player ^ 1, text);
    }
}

bool print_review(Computer *computer, const StoredMatch *stored, size_t game, bool as_json,
                  Error *error) {
    Record record = match_record(&stored->match, game);
    Review review;
    ProgressBar bar = {0};
    bool ok = computer_prepare(computer, record.rules, error) &&
              review_game(computer->search, computer->network, &record,
                          progress_start(&bar, "Reviewing", 0), &review, error);
    progress_finish(&bar);
    if (!ok) {
        return false;
    }
    if (as_json) {
        JsonWriter json = object_writer(INDENTED);
        put_review(&json, stored->id, game, &record, &review);
        return print_json(&json, error);
    }
    Text text = {0};
    write_review(&record, game, &review, &text);
    return print_text(&text, error);
}
