#include "coach/scenes.h"

#include "support/amount.h"
#include "words/story.h"
#include "words/targets.h"

#include <math.h>

typedef struct {
    const Record *record;
    unsigned count;
    const Explanation *explanation;
    SceneVisitor *visit;
    void *context;
    bool goes_on;
} Showing;

/* Captions call the players what the headline calls them. The result borrows everything from
 * `table`, so it must not be changed or freed. */
static Table in_readers_words(const Showing *showing, const Table *table) {
    static char you[] = "you";
    static char rival[] = "your rival";
    unsigned reader = showing->explanation->headline.reader;
    Table renamed = *table;
    renamed.players[reader].name = you;
    renamed.players[reader ^ 1].name = rival;
    return renamed;
}

static bool can_be_wiped_out(const Table *table, unsigned gang) {
    return has_time_to_wipe_out(table->rules, &table->position, 0, gang) ||
           has_time_to_wipe_out(table->rules, &table->position, 1, gang);
}

static void write_stake(const Table *table, Prize prize, Text *text) {
    if (prize.kind == PRIZE_FIGHTS) {
        const Mob *mobs = table->position.mobs;
        text_addf(text, "The fights between %s, with %u power, and %s, with %u.",
                  table->players[0].name, mobs[0].power, table->players[1].name, mobs[1].power);
    } else if (prize.kind == PRIZE_WEALTH) {
        text_addf(text, "Wealth. Every %s scores a point at the end.",
                  AMOUNT(table->rules->wealth_per_point));
    } else if (prize.kind == PRIZE_GANG && !can_be_wiped_out(table, prize.index)) {
        text_addf(text, "Each win against %s scores.", THE_MOB(table, prize.index));
    } else {
        text_addf(text, "%s for %s %s.", POINTS(prize_points(&table->position, prize)),
                  prize.kind == PRIZE_GANG ? "wiping out" : "conquering",
                  prize.kind == PRIZE_GANG ? THE_MOB(table, prize.index)
                                           : table->cast.city_names[prize.index]);
    }
}

/* Whole points are enough, unless that would make the two lines of a mistake look the same. */
static bool needs_tenths(const Explanation *explanation) {
    const KeyMoves *lines = explanation->lines;
    return explanation->line_count == 2 && lines[0].is_wipe_out == lines[1].is_wipe_out &&
           lroundf(lines[0].lead) == lroundf(lines[1].lead);
}

static void write_final_score(const Table *table, Text *text) {
    const Player *players = table->position.players;
    unsigned winner = (unsigned)position_leader(&table->position);
    text_addf(text, "A win for %s", table->players[winner].name);
    if (!position_has_wipe_out(&table->position)) {
        text_addf(text, ", %u to %u", players[winner].score, players[winner ^ 1].score);
        text_add(text,
                 players[winner].score == players[winner ^ 1].score ? " on the tie-break" : "");
    }
    text_add(text, ".");
}

static void write_expectation(const Showing *showing, const Table *table, const KeyMoves *line,
                              Text *text) {
    unsigned mover = record_mover(showing->record, showing->count);
    float points = fabsf(line->lead);
    text_addf(text, "Expect a win for %s ",
              table->players[line->lead > 0 ? mover : mover ^ 1].name);
    if (line->is_wipe_out) {
        text_add(text, "by a wipe-out.");
    } else if (needs_tenths(showing->explanation)) {
        unsigned tenths = (unsigned)lroundf(points * 10);
        text_addf(text, "by about %u.%u points.", tenths / 10, tenths % 10);
    } else if (lroundf(points) == 0) {
        text_add(text, "by a hair.");
    } else {
        text_addf(text, "by about %s.", POINTS((unsigned)lroundf(points)));
    }
}

static ub_status show_stake(Showing *showing) {
    Table table;
    Text caption = {.status = record_table(showing->record, showing->count, &table)};
    if (caption.status == UB_OK) {
        Table renamed = in_readers_words(showing, &table);
        write_stake(&renamed, showing->explanation->headline.prize, &caption);
    }
    ub_status status = caption.status;
    if (status == UB_OK) {
        Scene scene = {.title = "At stake", .caption = text_string(&caption), .table = &table};
        showing->goes_on = showing->visit(showing->context, &scene);
    }
    text_free(&caption);
    table_free(&table);
    return status;
}

/* Plays the line's move `index` on the table, and shows it. */
static ub_status show_move(Showing *showing, const KeyMoves *line, unsigned index, Table *table) {
    Text caption = {0};
    Text outcome = {0};
    text_addf(&caption, "Week %u: ", position_week(&table->position));
    Outcome played = move_outcome(table->rules, &table->position, line->moves[index]);
    Table renamed = in_readers_words(showing, table);
    write_story(&renamed, &played, &caption);
    text_fail(&caption, table_play(table, line->moves[index]));
    renamed = in_readers_words(showing, table);
    if (position_is_over(&played.after) &&
        (!line->has_lead || position_has_wipe_out(&played.after))) {
        write_final_score(&renamed, &outcome);
    } else if (line->has_lead && index == line->shown[line->shown_count - 1]) {
        write_expectation(showing, &renamed, line, &outcome);
    }
    text_fail(&caption, outcome.status);
    ub_status status = caption.status;
    if (status == UB_OK) {
        Scene scene = {line->title, text_string(&caption), text_or_null(&outcome), table, line,
                       index + 1};
        showing->goes_on = showing->visit(showing->context, &scene);
    }
    text_free(&caption);
    text_free(&outcome);
    return status;
}

static ub_status show_line(Showing *showing, const KeyMoves *line) {
    Table table;
    ub_status status = record_table(showing->record, showing->count, &table);
    for (unsigned index = 0, stop = 0;
         status == UB_OK && showing->goes_on && stop < line->shown_count; index++) {
        bool is_shown = index == line->shown[stop];
        status = is_shown ? show_move(showing, line, index, &table)
                          : table_play(&table, line->moves[index]);
        stop += is_shown;
    }
    table_free(&table);
    return status;
}

ub_status visit_scenes(const Record *record, unsigned count, const Explanation *explanation,
                       SceneVisitor *visit, void *context) {
    Showing showing = {record, count, explanation, visit, context, true};
    ub_status status =
        explanation->headline.prize.kind == PRIZE_NONE ? UB_OK : show_stake(&showing);
    for (unsigned i = 0; status == UB_OK && showing.goes_on && i < explanation->line_count; i++) {
        status = show_line(&showing, &explanation->lines[i]);
    }
    return status;
}
