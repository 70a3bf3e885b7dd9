#include "report/grid.h"

#include "html/game_page.h"
#include "html/page.h"
#include "support/amount.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* This many columns fit across an A4 page. More bots get more tables. */
enum { COLUMNS = 32 };

/* A grid of 1,000 bots would have a million cells, which no browser shows in good time. */
enum { MOST_ROWS = 256 };

typedef struct {
    const TournamentResults *results;
    Standing rows[MOST_ROWS]; /* The bots that are shown, best first. */
    unsigned row_count;
    bool is_shown[MAX_BOTS];
    uint32_t games; /* Among those bots. */
    Replays *replays;
    uint32_t games_kept;                      /* How many games of a pairing get a replay. */
    uint32_t stride;                          /* Only every Nth pairing gets any. */
    uint32_t first_games[MAX_BOTS][MAX_BOTS]; /* The lowest number that was kept, or 0. */
} Grid;

/* Every game of a gauntlet is against its first bot, so that one is shown whatever its rank. */
static void choose_rows(Grid *grid) {
    const TournamentResults *results = grid->results;
    const Standing *host =
        results->settings.format == GAUNTLET ? standing_of(&results->standings, 0) : NULL;
    grid->row_count = results->standings.count < MOST_ROWS ? results->standings.count : MOST_ROWS;
    memcpy(grid->rows, results->standings.rows, grid->row_count * sizeof *grid->rows);
    if (host && host - results->standings.rows >= MOST_ROWS) {
        grid->rows[MOST_ROWS - 1] = *host;
    }
    for (unsigned i = 0; i < grid->row_count; i++) {
        grid->is_shown[grid->rows[i].entrant] = true;
        for (unsigned j = 0; j < i; j++) {
            grid->games +=
                tally_games_between(results->tally, grid->rows[i].entrant, grid->rows[j].entrant);
        }
    }
}

static bool shows_all(const Grid *grid) {
    return grid->row_count == grid->results->standings.count;
}

static void plan_sample(Grid *grid, const TournamentResults *results) {
    uint32_t room = replays_room(&results->tournament.rules);
    uint32_t games = results->settings.games;
    uint32_t pairings = (grid->games + games - 1) / games;
    uint32_t planned = shows_all(grid) ? results->tournament.planned / games : 0;
    pairings = planned > pairings ? planned : pairings;
    bool fits = grid->games <= room;
    grid->games_kept = fits ? games : room / pairings >= 2 ? room / pairings / 2 * 2 : 2;
    grid->stride = fits ? 1 : (2 * pairings + room - 1) / room;
}

static bool keep_game(void *context, const PlayedGame *game, Error *error) {
    (void)error;
    Grid *grid = context;
    uint32_t games = grid->results->settings.games;
    bool is_wanted = grid->is_shown[game->entrants[0]] && grid->is_shown[game->entrants[1]] &&
                     (game->number - 1) % games < grid->games_kept &&
                     (game->number - 1) / games % grid->stride == 0;
    if (is_wanted && replays_add(grid->replays, game)) {
        uint32_t *first = &grid->first_games[game->entrants[0]][game->entrants[1]];
        *first = *first == 0 || game->number < *first ? game->number : *first;
    }
    return true;
}

/* The cell links to the first game in which the row's bot moves first. */
static void write_cell(const Grid *grid, unsigned bot, unsigned other, Text *html) {
    const Tally *tally = grid->results->tally;
    uint32_t wins = tally_versus(tally, bot, other)->wins;
    uint32_t games = tally_games_between(tally, bot, other);
    uint32_t first = grid->first_games[bot][other] ? grid->first_games[bot][other]
                                                   : grid->first_games[other][bot];
    if (games == 0) {
        text_add(html, bot == other ? "<td class=\"self\">" : "<td>");
        return;
    }
    double lead = (double)wins / games - 0.5;
    text_addf(html, "<td style=\"background:rgba(%s,%.2f)\" title=\"won %u of %u\">",
              lead > 0 ? "40,130,220" : "230,110,30", fabs(lead) * 0.9, wins, games);
    if (first > 0) {
        text_addf(html, "<a href=\"#/replay/%u/1\">%u</a>", first, wins);
    } else {
        text_add_number(html, wins);
    }
}

static void write_table(const Grid *grid, const Standing *columns, const Standing *end,
                        Text *html) {
    const TournamentResults *results = grid->results;
    text_add(html, "<div class=\"scroll tall\" tabindex=\"0\"><table "
                   "class=\"grid\">\n<thead><tr><th>Wins against");
    for (const Standing *column = columns; column < end; column++) {
        text_add(html, "<th scope=\"col\">");
        html_element(html, "bdi", results->tournament.entrants[column->entrant].name.text);
    }
    text_add(html, "</thead>\n");
    for (const Standing *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        html_row_heading(html, row->rank, results->tournament.entrants[row->entrant].name.text);
        for (const Standing *column = columns; column < end; column++) {
            write_cell(grid, row->entrant, column->entrant, html);
        }
        text_add(html, "\n");
    }
    text_add(html, "</table></div>\n");
}

static void write_legend(const Grid *grid, Text *html) {
    const TournamentResults *results = grid->results;
    if (!shows_all(grid)) {
        text_addf(html,
                  "<p>To stay small, this part shows only the best %d of the %s bots%s. "
                  "<code>arena report --json</code> has every pairing.</p>\n",
                  MOST_ROWS, AMOUNT(results->standings.count),
                  results->settings.format == GAUNTLET ? ", counting the gauntlet's first bot"
                                                       : "");
    }
    text_add(html, "<p class=\"note\">A cell has the games that the row's bot won against the "
                   "column's: blue if it won more than it lost, and orange if fewer. A blank means "
                   "that the two did not meet. <span class=\"screen-only\">");
    if (!game_page_is_built()) {
        text_add(html,
                 "It has no replays, as the program that made it was built without WebAssembly.");
    } else if (grid->replays->count == grid->games) {
        text_add(html, "Choose a cell to watch its games.");
    } else {
        text_addf(html,
                  "Choose a cell to watch its games. To stay small, this page has only a sample: "
                  "%s of the %s games, which are the first %s of %s.",
                  AMOUNT(grid->replays->count), AMOUNT(grid->games), AMOUNT(grid->games_kept),
                  grid->stride > 1 ? "some pairings" : "each pairing");
    }
    text_add(html, "</span></p>\n");
}

bool write_grid(const TournamentResults *results, Replays *replays, Text *html, Error *error) {
    Grid *grid = calloc(1, sizeof *grid);
    if (!grid) {
        return fail_no_memory(error);
    }
    grid->results = results;
    grid->replays = replays;
    choose_rows(grid);
    plan_sample(grid, results);
    bool ok = results_games(results, NOBODY, keep_game, grid, error);
    text_add(html, "<h2>Head to head</h2>\n");
    write_legend(grid, html);
    for (unsigned first = 0; first < grid->row_count; first += COLUMNS) {
        unsigned end = first + COLUMNS < grid->row_count ? first + COLUMNS : grid->row_count;
        write_table(grid, grid->rows + first, grid->rows + end, html);
    }
    free(grid);
    return ok;
}
