#include "words/board.h"

#include "game/notation.h"
#include "support/amount.h"
#include "support/columns.h"
#include "words/offer.h"
#include "words/warning.h"

/* Screen columns. A name ending in _END is where a right-aligned field ends, and _AT is where a
 * left-aligned one starts. */
enum {
    NAME_WIDTH = 22,
    SCORE_END = 30,
    BONUS_END = 42,
    STRENGTH_END = 52,
    MONEY_END = 59,
    WEAPONS_AT = 61
};
enum { POWER_END = 17, CREW_AT = 18, WEALTH_END = 34, CITIES_AT = 36, WIPE_OUT_AT = 47 };

const char *player_colour(unsigned player) {
    static const char *const colours[] = {BLUE, MAGENTA};
    return player < PLAYERS ? colours[player] : "";
}

static bool is_hot(const Table *table, unsigned mob) {
    return position_is_hot(table->rules, &table->position, mob, ATTACK) ||
           position_is_hot(table->rules, &table->position, mob, STEAL);
}

static void write_heat(const Table *table, Text *text) {
    const char *lead = "  " RED "* Hot: ";
    size_t start = text->length;
    for (unsigned mob = 0; mob < table->rules->mob_count; mob++) {
        if (is_hot(table, mob)) {
            text_addf(text, "%s%c", lead, mob_letter(mob));
            lead = " and ";
        }
    }
    if (text->length > start) {
        bool fight = move_kind(table->position.heat) == ATTACK;
        text_addf(text, " cannot be %s" PLAIN, fight ? "attacked" : "robbed");
    }
}

/* The warning goes on the title's line if it fits, to leave more rows for the menu of moves. */
static void write_warning(const Table *table, Text *text) {
    Text danger = {0};
    write_danger(table, &danger);
    if (danger.length > 0) {
        bool fits = column_of(text) + 2 + column_of(&danger) <= SCREEN_WIDTH;
        text_add(text, fits ? "  " BOLD RED : "\n" BOLD RED);
        add_clipped(text, text_string(&danger), SCREEN_WIDTH);
        text_add(text, PLAIN);
    }
    text_free(&danger);
}

static void write_title(const Table *table, const char *note, bool warns, Text *text) {
    unsigned weeks = table->rules->weeks;
    unsigned left = weeks_left(table->rules, &table->position);
    if (left == 0) {
        text_add(text, BOLD "Game over" PLAIN);
    } else if (left == 1) {
        text_addf(text, BOLD "Week %u of %u, " RED "the last" PLAIN, weeks, weeks);
    } else {
        text_addf(text, BOLD "Week %u of %u" PLAIN ", %u left", weeks - left + 1, weeks, left);
    }
    write_heat(table, text);
    if (warns) {
        write_warning(table, text);
    }
    if (note[0] && column_of(text) + string_width(note) < SCREEN_WIDTH) {
        add_right(text, SCREEN_WIDTH, DIM, note);
    }
    text_add(text, "\n");
}

static void write_player(const Table *table, unsigned index, Text *text) {
    const Position *position = &table->position;
    const Player *player = &position->players[index];
    bool to_move = !position_is_over(position) && position_mover(position) == index;
    text_addf(text, "%s%s%c ", to_move ? BOLD : "", player_colour(index), mob_letter(index));
    add_clipped(text, table->players[index].name, NAME_WIDTH);
    text_add(text, PLAIN);
    add_right(text, SCORE_END, BOLD, AMOUNT(player->score));
    add_right(text, BONUS_END, "", AMOUNT(score_with_bonus(table->rules, position, index)));
    add_right(text, STRENGTH_END, STRENGTH_COLOUR, AMOUNT(player->strength));
    add_right(text, MONEY_END, MONEY_COLOUR, AMOUNT(player->money));
    pad_to(text, WEAPONS_AT);
    Text weapons = {0};
    for (size_t i = 0; i < table->players[index].weapons.count; i++) {
        text_addf(&weapons, "%s%s", i > 0 ? ", " : "", table->players[index].weapons.items[i]);
    }
    add_clipped(text, weapons.length > 0 ? weapons.data : "-", SCREEN_WIDTH - column_of(text));
    text_add(text, "\n");
    text_free(&weapons);
}

static void write_cities(const ub_mob *mob, bool named, Text *text) {
    for (size_t i = 0; i < mob->cities.count; i++) {
        const ub_city *city = &mob->cities.items[i];
        if (named) {
            text_addf(text, "%s%s %u", i > 0 ? ", " : "", city->name, city->value);
        } else {
            text_addf(text, "%s%u", i > 0 ? "+" : "worth ", city->value);
        }
    }
    text_add(text, mob->cities.count == 0 ? "none" : "");
}

/* Lists cities by name if they fit in `width`, and otherwise by value alone. */
static void write_fitting_cities(const ub_mob *mob, int width, Text *text) {
    Text cities = {0};
    write_cities(mob, true, &cities);
    if (column_of(&cities) > width) {
        text_clear(&cities);
        write_cities(mob, false, &cities);
    }
    add_clipped(text, text_string(&cities), width);
    text_free(&cities);
}

/* How far to shift the columns after the crew, when a scenario's large crews or wealth need more
 * room. */
static int column_shift(const Table *table) {
    int shift = 0;
    for (unsigned index = 0; index < table->rules->mob_count; index++) {
        const Mob *mob = &table->position.mobs[index];
        int excess = CREW_AT + mob->size + 1 + string_width(AMOUNT(mob->wealth)) - WEALTH_END;
        shift = excess > shift ? excess : shift;
    }
    return shift;
}

static void write_fitting_wipe_out(WipeOut plan, int shift, Text *text) {
    Text full = {0};
    Clauses clauses = wipe_out_clauses(plan, IN_FULL);
    write_clauses(&clauses, &full);
    if (shift > 0 || WIPE_OUT_AT + column_of(&full) > SCREEN_WIDTH) {
        clauses = wipe_out_clauses(plan, IN_BRIEF);
    }
    write_clauses(&clauses, text);
    text_free(&full);
}

static void write_holdings(const Table *table, unsigned index, int shift, Text *text) {
    const Position *position = &table->position;
    Text tail = {0};
    if (index < PLAYERS) {
        text_addf(&tail, "income " WEALTH_COLOUR "%s" PLAIN,
                  AMOUNT(mob_income(table->rules, &position->mobs[index])));
    } else if (!position_is_over(position)) {
        unsigned mover = position_mover(position);
        bool within_reach = attacker_wins(position->mobs[mover].power, position->mobs[index].power);
        text_add(&tail, within_reach ? "" : DIM);
        write_fitting_wipe_out(wipe_out_plan(table->rules, position, mover, index), shift, &tail);
        text_add(&tail, PLAIN);
    }
    pad_to(text, CITIES_AT + shift);
    int latest = SCREEN_WIDTH - column_of(&tail);
    write_fitting_cities(&table->mobs[index], latest - column_of(text) - 1, text);
    if (tail.length > 0) {
        pad_to(text,
               index < PLAYERS || latest < WIPE_OUT_AT + shift ? latest : WIPE_OUT_AT + shift);
        text_add(text, tail.data);
    }
    text_free(&tail);
}

static void write_mob(const Table *table, unsigned index, int shift, Text *text) {
    const Mob *mob = &table->position.mobs[index];
    text_addf(text, "%s%c%s", mob->size > 0 ? player_colour(index) : DIM, mob_letter(index),
              is_hot(table, index) ? RED "*" : " ");
    add_clipped(text, table->mobs[index].name, POWER_END - 4);
    if (mob->size == 0) {
        pad_to(text, CREW_AT);
        text_add(text, "wiped out" PLAIN "\n");
        return;
    }
    text_add(text, PLAIN);
    add_right(text, POWER_END, BOLD, AMOUNT(mob->power));
    pad_to(text, CREW_AT);
    write_crew(mob, text);
    add_right(text, WEALTH_END + shift, WEALTH_COLOUR, AMOUNT(mob->wealth));
    write_holdings(table, index, shift, text);
    text_add(text, "\n");
}

static void write_mob_heading(const Table *table, int shift, Text *text) {
    text_addf(text, DIM "  Mob       Power Crew      %*sWealth  Cities", shift, "");
    if (table->rules->mob_count > PLAYERS) {
        text_addf(text, "     To wipe out%s", shift == 0 ? " (last member first)" : "");
    }
    text_add(text, PLAIN "\n");
}

/* A line breaks only between cities, so that a number stays with its name. */
static void write_free_cities(const Table *table, Text *text) {
    const char *lead = DIM "Free:" PLAIN;
    for (MoveSet cities = table->position.open & moves_of_kind(CONQUER); cities; lead = "") {
        unsigned city = move_target(moves_take(&cities));
        Text entry = {0};
        text_addf(&entry, " #%u %s %u", city + 1, table->cast.city_names[city],
                  table->position.city_values[city]);
        bool fits = column_of(text) + column_of(&entry) + (cities != 0) <= SCREEN_WIDTH;
        text_addf(text, "%s%s%s", fits ? lead : "\n     ", text_string(&entry),
                  cities ? "," : "\n");
        text_free(&entry);
    }
}

void write_board(const Table *table, const char *note, unsigned style, Text *text) {
    bool airy = style & BOARD_AIRY;
    write_title(table, note, style & BOARD_WARNS, text);
    text_add(text, airy ? "\n" : "");
    text_add(text,
             DIM "  Player                 Score  With bonus  Strength  Money  Weapons" PLAIN "\n");
    for (unsigned player = 0; player < PLAYERS; player++) {
        write_player(table, player, text);
    }
    text_add(text, airy ? "\n" : "");
    int shift = column_shift(table);
    write_mob_heading(table, shift, text);
    for (unsigned mob = 0; mob < table->rules->mob_count; mob++) {
        write_mob(table, mob, shift, text);
    }
    write_free_cities(table, text);
}
