#include "terminal/chart.h"

#include "terminal/charset.h"
#include "terminal/screen.h"
#include "words/board.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS_EACH_WAY = 3, MARGIN = 6, CHART_WIDTH = SCREEN_WIDTH - MARGIN };

typedef struct {
    const Record *record;
    const Evaluation *evaluation;
    unsigned player;
    unsigned columns;
    int row_points; /* The height of a row. */
} View;

static unsigned count_at(const View *view, unsigned column) {
    return column * (view->record->move_count + 1) / view->columns;
}

static unsigned column_at(const View *view, unsigned count) {
    unsigned column =
        (count * view->columns + view->record->move_count) / (view->record->move_count + 1);
    return column < view->columns ? column : view->columns - 1;
}

/* A wipe-out would flatten the rest of the chart, so it is left out here and drawn at full height.
 */
static int row_points_for(const Record *record, const Evaluation *evaluation) {
    float widest = 1;
    for (unsigned count = 0; count <= record->move_count; count++) {
        float lead = fabsf(margin_after(evaluation, record, count));
        widest = evaluation->outlooks[count].is_wipe_out ? widest : fmaxf(widest, lead);
    }
    return (int)ceilf(widest / ROWS_EACH_WAY);
}

/* In rows, and positive when the viewer's player leads. */
static float height_at(const View *view, unsigned column) {
    unsigned count = count_at(view, column);
    float margin = margin_after(view->evaluation, view->record, count);
    float lead = view->player == 0 ? margin : -margin;
    return view->evaluation->outlooks[count].is_wipe_out ? copysignf(ROWS_EACH_WAY, lead)
                                                         : lead / (float)view->row_points;
}

/* `halves` is how many halves of this row the bar covers. */
static const char *block(long halves, bool is_above) {
    if (halves <= 0) {
        return " ";
    }
    if (!charset_can_draw()) {
        return halves > 1 ? "#" : is_above ? "." : "'";
    }
    return halves > 1 ? "█" : is_above ? "▄" : "▀";
}

/* `row` counts from 1 above a level score, and from -1 below it. */
static void write_chart_row(const View *view, int row, Text *text) {
    bool is_above = row > 0;
    text_addf(text, DIM "%+4d |" PLAIN "%s", row * view->row_points,
              player_colour(is_above ? view->player : view->player ^ 1));
    for (unsigned column = 0; column < view->columns; column++) {
        float height = is_above ? height_at(view, column) : -height_at(view, column);
        text_add(text, block((long)ceilf(2 * height) - 2L * (abs(row) - 1), is_above));
    }
    text_add(text, PLAIN "\n");
}

void write_chart(const Record *record, const Evaluation *evaluation, unsigned player, Text *text) {
    unsigned columns = (record->move_count + 1) * 3;
    View view = {record, evaluation, player, columns < CHART_WIDTH ? columns : CHART_WIDTH,
                 row_points_for(record, evaluation)};
    for (int row = ROWS_EACH_WAY; row >= -ROWS_EACH_WAY; row--) {
        if (row == 0) {
            text_add(text, DIM "   0 +");
            text_add_repeated(text, '-', (int)view.columns);
            text_add(text, PLAIN "\n");
        } else {
            write_chart_row(&view, row, text);
        }
    }
    text_add(text, DIM "week");
    for (unsigned count = 0; count <= record->move_count; count++) {
        unsigned ply = record->start.ply + count;
        unsigned week = ply / PLAYERS + 1;
        int column = MARGIN + (int)column_at(&view, count);
        if ((count == 0 || (ply % PLAYERS == 0 && week % 5 == 0)) && column > column_of(text) &&
            column + 3 <= SCREEN_WIDTH && week <= record->rules->weeks) {
            pad_to(text, column);
            text_addf(text, "%u", week);
        }
    }
    text_add(text, PLAIN "\n");
}
