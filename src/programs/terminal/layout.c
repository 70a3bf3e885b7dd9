#include "terminal/layout.h"

#include "game/legal.h"
#include "support/list.h"
#include "terminal/menu.h"
#include "terminal/screen.h"
#include "words/board.h"
#include "words/typed.h"

#include <string.h>

typedef struct {
    bool airy;   /* Put blank lines between the parts of the board. */
    bool spaced; /* Put blank lines before and after the board. */
    Density density;
} Layout;

/* From the roomiest to the tightest. */
static const Layout layouts[] = {{true, true, MENU_ROOMY},   {false, true, MENU_ROOMY},
                                 {false, false, MENU_ROOMY}, {false, false, MENU_PACKED},
                                 {false, false, MENU_TIGHT}, {false, false, MENU_GRID}};

static void write_in_layout(const Table *table, const char *note, Layout layout, Text *text) {
    text_add(text, layout.spaced ? "\n" : "");
    write_board(table, note, BOARD_WARNS | (layout.airy ? BOARD_AIRY : 0), text);
    text_add(text, layout.spaced ? "\n" : "");
    write_move_menu(table, layout.density, text);
}

void write_turn(const Table *table, const char *note, int lines, Text *text) {
    Text tried = {0};
    for (size_t i = 0; i < COUNT_OF(layouts) && (i == 0 || count_lines(&tried) > lines); i++) {
        text_clear(&tried);
        write_in_layout(table, note, layouts[i], &tried);
    }
    text_fail(text, tried.status);
    text_add(text, text_string(&tried));
    text_free(&tried);
}

bool menu_move_read(const Table *table, Span line, Move *move, Error *error) {
    if (strspn(line.start, "0123456789") != line.length) {
        return legal_move_understand(table, line, move, error);
    }
    MoveSet legal = legal_moves(table->rules, &table->position);
    uint64_t number = 0;
    if (!span_to_number(line, moves_count(legal), &number) || number < 1) {
        return refuse(error, "There is no move %.*s: choose from 1 to %u.", SPAN_QUOTE(line),
                      moves_count(legal));
    }
    *move = moves_nth(legal, (unsigned)number - 1);
    return true;
}
