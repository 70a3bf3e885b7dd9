#include "terminal/chart.h"

#include "terminal/charset.h"
#include "terminal/screen.h"
#include "words/board.h"

enum { CHART_ROWS = 6, EIGHTHS = 8, MARGIN = 6, CHART_WIDTH = SCREEN_WIDTH - MARGIN };

typedef struct {
    const Record *record;
    const Chances *chances;
    unsigned player;
    unsigned columns;
} View;

static unsigned count_at(const View *view, unsigned column) {
    return column * (view->record->move_count + 1) / view->columns;
}

static unsigned column_at(const View *view, unsigned count) {
    unsigned column =
        (count * view->columns + view->record->move_count) / (view->record->move_count + 1);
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
        float chance = chance_for(view->chances, view->player, count_at(view, column));
        int eighths = (int)(chance * CHART_ROWS * EIGHTHS + 0.5F) - row * EIGHTHS;
        text_add(text, eighths <= 0 && row == CHART_ROWS / 2
                           ? "_"
                           : block(row == 0 && eighths < 1 ? 1 : eighths));
    }
    text_add(text, PLAIN "\n");
}

void write_chart(const Record *record, const Chances *chances, unsigned player, Text *text) {
    unsigned columns = (record->move_count + 1) * 3;
    View view = {record, chances, player, columns < CHART_WIDTH ? columns : CHART_WIDTH};
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        write_chart_row(&view, row, text);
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
