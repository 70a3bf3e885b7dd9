#include "cli/menu.h"

#include "cli/screen.h"
#include "game/legal.h"
#include "game/refusal.h"
#include "game/words.h"

enum { NAME_WIDTH = 15, JOB_WIDTH = 13, SECOND_COLUMN = 41, HEIST_COLUMN = 57, CREW_CELL = 18 };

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
        add_preview(&menu, &outcome);
        text_add(text, "\n");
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

static void add_brief_effect(Text *text, const Weapon *weapon) {
    if (weapon->effect == EFFECT_STEAL_AMOUNT) {
        text_add(text, "heists ");
        add_thousands(text, weapon->amount);
    } else if (weapon->effect == EFFECT_ATTACK_STRENGTH) {
        text_addf(text, "attacks %u str", weapon->amount);
    } else {
        text_addf(text, "cities -%u%%", 100 - weapon->amount);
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
        add_brief_effect(menu->text, &menu->table->rules->weapons[outcome->target]);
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

/* Puts an entry at the start of an empty line, or at `column` if it fits, or else on a new line. */
static void add_at(Text *text, int column, const Text *entry) {
    if (column_of(text) >= column || column + column_of(entry) > SCREEN_WIDTH) {
        text_add(text, column_of(text) > 0 ? "\n" : "");
    } else if (column_of(text) > 0) {
        pad_to(text, column);
    }
    text_add(text, text_string(entry));
}

static void add_entry_at(const Menu *menu, int column, Move move, int name_width, int cost_width) {
    Text entry = {0};
    add_entry(&(Menu){menu->table, menu->legal, &entry}, move, name_width, cost_width);
    add_at(menu->text, column, &entry);
    text_free(&entry);
}

static void end_line(Text *text) {
    text_add(text, column_of(text) > 0 ? "\n" : "");
}

static void add_in_two_columns(const Menu *menu, MoveSet moves) {
    while (moves) {
        add_entry_at(menu, SECOND_COLUMN, moves_take(&moves), NAME_WIDTH, 11);
    }
    end_line(menu->text);
}

static void add_crew_packed(const Menu *menu, MoveSet moves) {
    while (moves) {
        for (int cell = 0; cell < 4 && moves; cell++) {
            pad_to(menu->text, cell * CREW_CELL);
            Outcome outcome = start_entry(menu, moves_take(&moves), JOB_WIDTH);
            text_add(menu->text, WEALTH_COLOUR);
            add_thousands(menu->text, outcome.cost.wealth);
            text_add(menu->text, PLAIN);
        }
        add_right(menu->text, SCREEN_WIDTH, "", "+1 power");
        end_line(menu->text);
    }
}

/* Attacks go on the left and heists on the right, until one kind runs out. */
static void add_jobs(const Menu *menu) {
    MoveSet attacks = menu->legal & moves_of_kind(ATTACK);
    MoveSet heists = menu->legal & moves_of_kind(STEAL);
    while (attacks) {
        add_entry(menu, moves_take(&attacks), JOB_WIDTH, 7);
        if (heists) {
            add_entry_at(menu, HEIST_COLUMN, moves_take(&heists), JOB_WIDTH - 1, 7);
        }
        end_line(menu->text);
    }
    add_in_two_columns(menu, heists | (menu->legal & ~(move_bit(MOVE_CONQUER) - 1)));
}

void write_move_menu(const Table *table, bool crowded, Text *text) {
    Menu menu = menu_for(table, text);
    MoveSet crew = menu.legal & (moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE));
    if (crowded) {
        add_crew_packed(&menu, crew);
    } else {
        add_in_two_columns(&menu, crew);
    }
    add_jobs(&menu);
}
