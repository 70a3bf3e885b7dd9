#include "terminal/menu.h"

#include "game/legal.h"
#include "support/amount.h"
#include "terminal/screen.h"
#include "words/words.h"

enum { NAME_WIDTH = 15, JOB_WIDTH = 13, SECOND_COLUMN = 41, HEIST_COLUMN = 57 };
enum { COST_WIDTH = 11, JOB_COST_WIDTH = 7, NARROW_CELL = 18, WIDE_CELL = 23, LEGEND_WIDTH = 8 };
enum { GRID_CELL = 20, GRID_NAME_WIDTH = 14 };

typedef struct {
    const Table *table;
    MoveSet legal;
    Text *text;
} Menu;

static Menu menu_for(const Table *table, Text *text) {
    return (Menu){table, legal_moves(table->rules, &table->position), text};
}

/* Writes the move's number and name in `width` columns, and returns its outcome. */
static Outcome start_entry(const Menu *menu, Move move, int width) {
    int start = column_of(menu->text);
    unsigned number = moves_count(menu->legal & (move_bit(move) - 1)) + 1;
    text_addf(menu->text, BOLD "%2u" PLAIN " %s", number, move_name(menu->table->rules, move));
    pad_to(menu->text, start + width);
    return move_outcome(menu->table->rules, &menu->table->position, move);
}

static void add_preview(const Menu *menu, const Outcome *outcome) {
    text_add(menu->text, outcome->kind != ATTACK ? "" : outcome->won ? BOLD : RED);
    write_preview(menu->table, outcome, menu->text);
    text_add(menu->text, PLAIN);
}

void write_move_list(const Table *table, Text *text) {
    Menu menu = menu_for(table, text);
    for (MoveSet moves = menu.legal; moves;) {
        Outcome outcome = start_entry(&menu, moves_take(&moves), NAME_WIDTH);
        write_cost(outcome.cost, text);
        pad_to(text, SECOND_COLUMN + 1);
        Text preview = {0};
        add_preview(&(Menu){table, menu.legal, &preview}, &outcome);
        add_wrapped(text, text_string(&preview));
        text_free(&preview);
    }
}

static void add_thousands(Text *text, uint32_t wealth) {
    if (wealth > 0 && wealth % 1000 == 0) {
        text_addf(text, "%uk", wealth / 1000);
    } else {
        text_add(text, AMOUNT(wealth));
    }
}

static void add_brief_cost(Text *text, Cost cost) {
    if (cost.wealth > 0) {
        text_add(text, WEALTH_COLOUR);
        add_thousands(text, cost.wealth);
        text_addf(text, " wealth" PLAIN "%s", cost.strength > 0 ? ", " : "");
    }
    if (cost.money > 0) {
        text_addf(text, MONEY_COLOUR "%u money" PLAIN, cost.money);
    }
    if (cost.strength > 0) {
        text_addf(text, STRENGTH_COLOUR "%u str" PLAIN, cost.strength);
    }
    text_add(text, cost.wealth == 0 && cost.money == 0 && cost.strength == 0 ? "free" : "");
}

static void add_brief_effect(Text *text, Benefit benefit) {
    if (!benefit.helps) {
        text_add(text, "no gain");
    } else if (benefit.effect == EFFECT_STEAL_AMOUNT) {
        text_add(text, "heists ");
        add_thousands(text, benefit.amount);
    } else if (benefit.effect == EFFECT_ATTACK_STRENGTH) {
        text_addf(text, "attacks %u str", benefit.amount);
    } else {
        text_addf(text, "cities -%u%%", benefit.amount);
    }
}

static void add_brief_gain(const Menu *menu, const Outcome *outcome) {
    if (outcome->kind == RECRUIT || outcome->kind == PROMOTE) {
        text_add(menu->text, "+1 power");
    } else if (outcome->kind == STEAL) {
        text_add(menu->text, WEALTH_COLOUR "+");
        add_thousands(menu->text, outcome->loot);
        text_add(menu->text, PLAIN);
    } else if (outcome->kind == CONQUER) {
        text_addf(menu->text, "+%u pts", outcome->points[outcome->mover]);
    } else if (outcome->kind == BUY) {
        add_brief_effect(menu->text, outcome->benefit);
    } else {
        add_preview(menu, outcome);
    }
}

static void add_entry(const Menu *menu, Move move, int name_width, int cost_width) {
    Outcome outcome = start_entry(menu, move, name_width);
    int start = column_of(menu->text);
    add_brief_cost(menu->text, outcome.cost);
    pad_to(menu->text, start + cost_width);
    add_brief_gain(menu, &outcome);
}

/* Starts a line with an entry, which a scenario's long names can make too wide for it. */
static void add_first(const Menu *menu, Move move, int name_width, int cost_width) {
    Text entry = {0};
    add_entry(&(Menu){menu->table, menu->legal, &entry}, move, name_width, cost_width);
    add_clipped(menu->text, text_string(&entry), SCREEN_WIDTH);
    text_add(menu->text, column_of(&entry) > SCREEN_WIDTH ? PLAIN : "");
    text_free(&entry);
}

/* Adds an entry to the present line at `column`, if it fits there. */
static bool add_beside(const Menu *menu, int column, Move move, int name_width, int cost_width) {
    Text entry = {0};
    add_entry(&(Menu){menu->table, menu->legal, &entry}, move, name_width, cost_width);
    bool fits = column_of(menu->text) < column && column + column_of(&entry) <= SCREEN_WIDTH;
    if (fits) {
        pad_to(menu->text, column);
        text_add(menu->text, text_string(&entry));
    }
    text_free(&entry);
    return fits;
}

/* Takes the first of the moves, if there is one and it fits at `column`, and ends the line. */
static void finish_line(const Menu *menu, MoveSet *moves, int column, int name_width,
                        int cost_width) {
    MoveSet rest = *moves;
    if (rest && add_beside(menu, column, moves_take(&rest), name_width, cost_width)) {
        *moves = rest;
    }
    text_add(menu->text, "\n");
}

static void add_in_two_columns(const Menu *menu, MoveSet moves) {
    while (moves) {
        add_first(menu, moves_take(&moves), NAME_WIDTH, COST_WIDTH);
        finish_line(menu, &moves, SECOND_COLUMN, NAME_WIDTH, COST_WIDTH);
    }
}

/* Adds the numbers in which moves of one kind differ. `legend` becomes what they share. */
static void add_packed_entry(const Menu *menu, Move move, Text *legend) {
    Text *text = menu->text;
    static const int widths[MOVE_KINDS] = {
        [RECRUIT] = JOB_WIDTH, [PROMOTE] = JOB_WIDTH, [CONQUER] = NAME_WIDTH - 1};
    Outcome outcome = start_entry(menu, move, widths[move_kind(move)]);
    text_clear(legend);
    if (outcome.kind == STEAL) {
        add_brief_gain(menu, &outcome);
        add_brief_cost(legend, outcome.cost);
    } else if (outcome.kind == EAT) {
        text_addf(text, MONEY_COLOUR "%u " STRENGTH_COLOUR "+%u" PLAIN, outcome.cost.money,
                  outcome.strength_gained);
        text_add(legend, MONEY_COLOUR "money, " STRENGTH_COLOUR "+str");
    } else {
        text_add(text, WEALTH_COLOUR);
        add_thousands(text, outcome.cost.wealth);
        text_add(text, PLAIN);
        if (outcome.kind == CONQUER) {
            text_addf(text, " +%u", outcome.points[outcome.mover]);
            text_addf(legend, "+pts, " STRENGTH_COLOUR "%u str", outcome.cost.strength);
        } else {
            text_add(legend, "+1 power");
        }
    }
}

/* Adds the first of the moves at column `at` or soon after, unless the legend would lose its room.
 */
static bool add_in_cell(const Menu *menu, MoveSet moves, int at, Text *legend) {
    Text entry = {0};
    add_packed_entry(&(Menu){menu->table, menu->legal, &entry}, moves_take(&moves), legend);
    int start = column_of(menu->text) < at ? at : column_of(menu->text) + 1;
    bool fits = at == 0 || start + column_of(&entry) + column_of(legend) < SCREEN_WIDTH;
    if (fits) {
        pad_to(menu->text, at);
        text_add(menu->text, text_string(&entry));
    }
    text_free(&entry);
    return fits;
}

static void add_packed(const Menu *menu, MoveSet moves, int cell) {
    Text legend = {0};
    while (moves) {
        for (int at = 0; moves && at + cell <= SCREEN_WIDTH - LEGEND_WIDTH &&
                         add_in_cell(menu, moves, at, &legend);
             at += cell) {
            moves_take(&moves);
        }
        add_right(menu->text, SCREEN_WIDTH, "", text_string(&legend));
        text_add(menu->text, "\n");
    }
    text_free(&legend);
}

/* Attacks go on the left and heists on the right. Returns the heists that found no room. */
static MoveSet add_jobs(const Menu *menu) {
    MoveSet heists = menu->legal & moves_of_kind(STEAL);
    for (MoveSet attacks = menu->legal & moves_of_kind(ATTACK); attacks;) {
        add_first(menu, moves_take(&attacks), JOB_WIDTH, JOB_COST_WIDTH);
        finish_line(menu, &heists, HEIST_COLUMN, JOB_WIDTH - 1, JOB_COST_WIDTH);
    }
    return heists;
}

static void add_grid_entry(const Menu *menu, Move move) {
    Text *text = menu->text;
    Outcome outcome = start_entry(menu, move, GRID_NAME_WIDTH);
    if (outcome.kind == ATTACK) {
        text_add(text, outcome.won ? BOLD "win" : RED "LOSE");
    } else if (outcome.kind == STEAL) {
        add_brief_gain(menu, &outcome);
    } else if (outcome.cost.money > 0) {
        text_addf(text, MONEY_COLOUR "%u", outcome.cost.money);
    } else if (outcome.cost.wealth > 0) {
        text_add(text, WEALTH_COLOUR);
        add_thousands(text, outcome.cost.wealth);
    } else {
        text_add(text, "free");
    }
    text_add(text, PLAIN);
}

static void add_grid(const Menu *menu, MoveSet moves) {
    Text *text = menu->text;
    while (moves) {
        Text entry = {0};
        add_grid_entry(&(Menu){menu->table, menu->legal, &entry}, moves_take(&moves));
        int at = (column_of(text) + GRID_CELL) / GRID_CELL * GRID_CELL;
        if (at + column_of(&entry) > SCREEN_WIDTH) {
            text_add(text, "\n");
        }
        pad_to(text, column_of(text) > 0 ? at : 0);
        text_add(text, text_string(&entry));
        text_free(&entry);
    }
    text_add(text, "\n");
}

void write_move_menu(const Table *table, Density density, Text *text) {
    Menu menu = menu_for(table, text);
    MoveSet crew = menu.legal & (moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE));
    MoveSet conquests = menu.legal & moves_of_kind(CONQUER);
    MoveSet meals = menu.legal & moves_of_kind(EAT);
    MoveSet others = menu.legal & (moves_of_kind(BUY) | moves_of_kind(REST));
    if (density == MENU_GRID) {
        add_grid(&menu, menu.legal);
    } else if (density == MENU_ROOMY) {
        add_in_two_columns(&menu, crew);
        add_in_two_columns(&menu, add_jobs(&menu) | conquests | meals | others);
    } else {
        add_packed(&menu, crew, NARROW_CELL);
        add_packed(&menu, add_jobs(&menu), NARROW_CELL);
        add_packed(&menu, conquests, WIDE_CELL);
        add_packed(&menu, meals, WIDE_CELL);
        (density == MENU_PACKED ? add_in_two_columns : add_grid)(&menu, others);
    }
}
