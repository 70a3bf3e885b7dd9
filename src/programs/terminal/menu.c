#include "terminal/menu.h"

#include "game/legal.h"
#include "terminal/screen.h"
#include "words/offer.h"

enum { NAME_WIDTH = 15, JOB_WIDTH = 13, SECOND_COLUMN = 41, HEIST_COLUMN = 57 };
enum { COST_WIDTH = 11, JOB_COST_WIDTH = 7, NARROW_CELL = 18, WIDE_CELL = 23, LEGEND_WIDTH = 8 };
enum { GRID_CELL = 20, GRID_NAME_WIDTH = 14 };

typedef struct {
    const Table *table;
    MoveSet legal;
} Menu;

/* The widths of an entry's name and cost. */
typedef struct {
    int name;
    int cost;
} Columns;

static const Columns usual_columns = {NAME_WIDTH, COST_WIDTH};

static Outcome outcome_of(const Menu *menu, Move move) {
    return move_outcome(menu->table->rules, &menu->table->position, move);
}

static const char *topic_colour(Topic topic) {
    return topic == TOPIC_WEALTH     ? WEALTH_COLOUR
           : topic == TOPIC_MONEY    ? MONEY_COLOUR
           : topic == TOPIC_STRENGTH ? STRENGTH_COLOUR
                                     : "";
}

static void add_clause(Text *text, const Clause *clause) {
    text_addf(text, "%s%s" PLAIN, topic_colour(clause->topic), clause->words);
}

static void add_clauses(Text *text, Clauses clauses) {
    for (unsigned i = 0; i < clauses.count; i++) {
        text_add(text, i > 0 ? ", " : "");
        add_clause(text, &clauses.items[i]);
    }
}

static void add_effects(Text *text, const Menu *menu, const Outcome *outcome, Length length) {
    Clauses effects = effect_clauses(menu->table, outcome, length);
    if (outcome->kind == ATTACK) {
        text_add(text, outcome->won ? BOLD : RED);
        write_clauses(&effects, text);
        text_add(text, PLAIN);
    } else {
        add_clauses(text, effects);
    }
}

/* The move's number and name, in `width` columns. */
static Text start_entry(const Menu *menu, Move move, int width) {
    Text entry = {0};
    unsigned number = moves_count(menu->legal & (move_bit(move) - 1)) + 1;
    text_addf(&entry, BOLD "%2u" PLAIN " %s", number, move_name(menu->table->rules, move));
    pad_to(&entry, width);
    return entry;
}

/* Adds an entry at a column, and frees the entry. */
static void place(Text *text, int column, Text *entry) {
    pad_to(text, column);
    text_fail(text, entry->status);
    text_add(text, text_string(entry));
    text_free(entry);
}

void write_move_list(const Table *table, Text *text) {
    Menu menu = {table, legal_moves(table->rules, &table->position)};
    for (MoveSet moves = menu.legal; moves;) {
        Move move = moves_take(&moves);
        Outcome outcome = outcome_of(&menu, move);
        Text entry = start_entry(&menu, move, NAME_WIDTH);
        add_clauses(&entry, cost_clauses(outcome.cost, IN_FULL));
        place(text, 0, &entry);
        pad_to(text, SECOND_COLUMN + 1);
        add_effects(&entry, &menu, &outcome, IN_FULL);
        add_wrapped(text, text_string(&entry));
        text_free(&entry);
    }
}

static Text brief_entry(const Menu *menu, Move move, Columns columns) {
    Outcome outcome = outcome_of(menu, move);
    Text entry = start_entry(menu, move, columns.name);
    int start = column_of(&entry);
    add_clauses(&entry, cost_clauses(outcome.cost, IN_BRIEF));
    pad_to(&entry, start + columns.cost);
    add_effects(&entry, menu, &outcome, IN_BRIEF);
    return entry;
}

/* Starts a line with an entry, which a scenario's long names can make too wide for it. */
static void start_line(Text *text, const Menu *menu, Move move, Columns columns) {
    Text entry = brief_entry(menu, move, columns);
    add_clipped(text, text_string(&entry), SCREEN_WIDTH);
    text_add(text, PLAIN);
    text_free(&entry);
}

/* Ends a line with the first of the moves, if it fits at `column`. Returns those that are left. */
static MoveSet finish_line(Text *text, const Menu *menu, MoveSet moves, int column,
                           Columns columns) {
    MoveSet rest = moves;
    Text entry = rest ? brief_entry(menu, moves_take(&rest), columns) : (Text){0};
    bool fits = moves && column_of(text) < column && column + column_of(&entry) <= SCREEN_WIDTH;
    if (fits) {
        place(text, column, &entry);
    }
    text_free(&entry);
    text_add(text, "\n");
    return fits ? rest : moves;
}

static void add_in_two_columns(Text *text, const Menu *menu, MoveSet moves) {
    while (moves) {
        start_line(text, menu, moves_take(&moves), usual_columns);
        moves = finish_line(text, menu, moves, SECOND_COLUMN, usual_columns);
    }
}

/* Attacks go on the left and heists on the right. Returns the heists that found no room. */
static MoveSet add_jobs(Text *text, const Menu *menu) {
    MoveSet heists = menu->legal & moves_of_kind(STEAL);
    for (MoveSet attacks = menu->legal & moves_of_kind(ATTACK); attacks;) {
        start_line(text, menu, moves_take(&attacks), (Columns){JOB_WIDTH, JOB_COST_WIDTH});
        heists =
            finish_line(text, menu, heists, HEIST_COLUMN, (Columns){JOB_WIDTH - 1, JOB_COST_WIDTH});
    }
    return heists;
}

/* An entry with only the figures that differ between moves of the same kind. */
static Text packed_entry(const Menu *menu, Move move) {
    static const int widths[MOVE_KINDS] = {
        [RECRUIT] = JOB_WIDTH, [PROMOTE] = JOB_WIDTH, [CONQUER] = NAME_WIDTH - 1};
    Outcome outcome = outcome_of(menu, move);
    Text entry = start_entry(menu, move, widths[outcome.kind]);
    if (outcome.kind != STEAL) {
        add_clause(&entry, cost_clauses(outcome.cost, AS_FIGURE).items);
    }
    if (outcome.kind != RECRUIT && outcome.kind != PROMOTE) {
        text_add(&entry, outcome.kind == STEAL ? "" : " ");
        add_effects(&entry, menu, &outcome, AS_FIGURE);
    }
    return entry;
}

/* What moves of this kind have in common, and the units of their figures. */
static Text packed_legend(const Menu *menu, Move move) {
    Outcome outcome = outcome_of(menu, move);
    Text legend = {0};
    if (outcome.kind == STEAL) {
        add_clauses(&legend, cost_clauses(outcome.cost, IN_BRIEF));
    } else if (outcome.kind == EAT) {
        text_addf(&legend, MONEY_COLOUR "%s, " STRENGTH_COLOUR "+%s", topic_unit(TOPIC_MONEY),
                  topic_unit(TOPIC_STRENGTH));
    } else if (outcome.kind == CONQUER) {
        text_addf(&legend, "+%s%s", topic_unit(TOPIC_POINTS),
                  outcome.cost.strength > 0 ? ", " : "");
        if (outcome.cost.strength > 0) {
            add_clauses(&legend, cost_clauses((Cost){.strength = outcome.cost.strength}, IN_BRIEF));
        }
    } else {
        add_effects(&legend, menu, &outcome, IN_BRIEF);
    }
    return legend;
}

/* Adds one line of cells, ending in their legend. Returns the moves that are left. */
static MoveSet add_packed_line(Text *text, const Menu *menu, MoveSet moves, int cell) {
    Text legend = packed_legend(menu, moves_nth(moves, 0));
    for (int column = 0; moves && column + cell <= SCREEN_WIDTH - LEGEND_WIDTH; column += cell) {
        Text entry = packed_entry(menu, moves_nth(moves, 0));
        int start = column_of(text) < column ? column : column_of(text) + 1;
        if (column > 0 && start + column_of(&entry) + column_of(&legend) >= SCREEN_WIDTH) {
            text_free(&entry);
            break;
        }
        place(text, column, &entry);
        moves_take(&moves);
    }
    add_right(text, SCREEN_WIDTH, "", text_string(&legend));
    text_add(text, "\n");
    text_free(&legend);
    return moves;
}

static void add_packed(Text *text, const Menu *menu, MoveSet moves, int cell) {
    while (moves) {
        moves = add_packed_line(text, menu, moves, cell);
    }
}

/* An entry with one fact: the gain of an attack or a heist, or the cost of any other move. */
static Text grid_entry(const Menu *menu, Move move) {
    Outcome outcome = outcome_of(menu, move);
    Text entry = start_entry(menu, move, GRID_NAME_WIDTH);
    if (outcome.kind == ATTACK || outcome.kind == STEAL) {
        add_effects(&entry, menu, &outcome, AS_FIGURE);
    } else {
        add_clause(&entry, cost_clauses(outcome.cost, AS_FIGURE).items);
    }
    return entry;
}

static void add_grid(Text *text, const Menu *menu, MoveSet moves) {
    while (moves) {
        Text entry = grid_entry(menu, moves_take(&moves));
        int column = (column_of(text) + GRID_CELL) / GRID_CELL * GRID_CELL;
        if (column + column_of(&entry) > SCREEN_WIDTH) {
            text_add(text, "\n");
        }
        place(text, column_of(text) > 0 ? column : 0, &entry);
    }
    text_add(text, "\n");
}

void write_move_menu(const Table *table, Density density, Text *text) {
    Menu menu = {table, legal_moves(table->rules, &table->position)};
    MoveSet crew = menu.legal & (moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE));
    MoveSet conquests = menu.legal & moves_of_kind(CONQUER);
    MoveSet meals = menu.legal & moves_of_kind(EAT);
    MoveSet others = menu.legal & (moves_of_kind(BUY) | moves_of_kind(REST));
    if (density == MENU_GRID) {
        add_grid(text, &menu, menu.legal);
    } else if (density == MENU_ROOMY) {
        add_in_two_columns(text, &menu, crew);
        MoveSet heists = add_jobs(text, &menu);
        add_in_two_columns(text, &menu, heists | conquests | meals | others);
    } else {
        add_packed(text, &menu, crew, NARROW_CELL);
        MoveSet heists = add_jobs(text, &menu);
        add_packed(text, &menu, heists, NARROW_CELL);
        add_packed(text, &menu, conquests, WIDE_CELL);
        add_packed(text, &menu, meals, WIDE_CELL);
        (density == MENU_PACKED ? add_in_two_columns : add_grid)(text, &menu, others);
    }
}
