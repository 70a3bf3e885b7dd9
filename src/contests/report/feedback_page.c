#include "report/feedback_page.h"

#include "report/own_habits.h"
#include "report/replays.h"
#include "html/game_page.h"
#include "html/page.h"
#include "support/amount.h"

enum { MOST_GAMES_LISTED = 1000 };

typedef struct {
    unsigned bot;
    Replays replays;
    Selection selection;
    Text rows;
    uint32_t listed;
    uint32_t played;
    bool has_shown_errors;
} OwnGames;

/* One fault can cost every game, so only the first one's output is unfolded. */
static void write_outcome(OwnGames *own, const TournamentGame *game, unsigned mob) {
    Text *html = &own->rows;
    bool won = game->winner == mob;
    text_add(html, !game->forfeit ? (won ? "Won" : "Lost")
                   : won          ? "Won by forfeit: the rival "
                                  : "Lost by forfeit: your bot ");
    if (game->forfeit) {
        html_text(html, won ? public_part(game->forfeit).words : game->forfeit);
    }
    if (game->errors[mob][0]) {
        bool is_open = game->forfeit && !won && !own->has_shown_errors;
        own->has_shown_errors |= is_open;
        text_addf(html, "<details%s><summary>The end of its error output</summary>",
                  is_open ? " open" : "");
        html_element(html, "pre", game->errors[mob]);
        text_add(html, "</details>");
    }
}

static bool list_game(void *context, const TournamentGame *game, Error *error) {
    (void)error;
    OwnGames *own = context;
    const Tournament *tournament = &own->replays.standings->tournament;
    unsigned mob = game->bots[1] == own->bot;
    Text *html = &own->rows;
    if (own->played++ >= MOST_GAMES_LISTED) {
        return true;
    }
    own->listed++;
    selection_offer(&own->selection, tournament, game, mob);
    if (replays_add(&own->replays, game, (int)own->bot)) {
        text_addf(html, "<tr><td><a href=\"#/replay/%u/1\">Game %u</a>", game->number,
                  game->number);
    } else {
        text_addf(html, "<tr><td>Game %u", game->number);
    }
    text_addf(html, "<td>%c<td class=\"words\">", mob_letter(mob));
    html_element(html, "bdi", tournament->entrants[game->bots[mob ^ 1]].name.text);
    text_add(html, "<td class=\"words\">");
    write_outcome(own, game, mob);
    return true;
}

static void write_result_line(const Standings *standings, unsigned bot, Text *html) {
    const char *left_out = standings->tournament.entrants[bot].left_out;
    Text line = {0};
    if (left_out) {
        text_addf(&line, "Left out: %s", left_out);
    }
    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        if (row->bot == bot) {
            text_addf(&line,
                      "Rank %u of %u, with %u won and %u lost (%u by forfeit). Its rating is %+d, "
                      "and the field's average is 0.",
                      row->rank, standings->count, row->wins, row->losses, row->forfeits, row->elo);
        }
    }
    html_element(html, "p", text_string(&line));
    text_clear(&line);
    write_terms(standings, &line);
    text_add(&line, " ");
    write_summary(standings, &line);
    html_element(html, "p class=\"note\"", text_string(&line));
    text_free(&line);
}

static void write_games(const OwnGames *own, Text *html) {
    if (own->listed == 0) {
        return;
    }
    text_add(html, "<h2>Games</h2>\n");
    if (own->listed < own->played) {
        text_addf(html, "<p class=\"note\">These are the first %s of %s.</p>\n",
                  AMOUNT(own->listed), AMOUNT(own->played));
    }
    text_fail(html, own->rows.status);
    text_addf(html,
              "<div class=\"scroll\"><table>\n<thead><tr><th>Watch<th>Mob<th "
              "class=\"left\">Against<th class=\"left\">Result</thead>\n%s</table></div>\n",
              text_string(&own->rows));
}

bool write_feedback_page(const Standings *standings, unsigned bot, Text *html, Error *error) {
    const Entrant *entrant = &standings->tournament.entrants[bot];
    OwnGames own = {.bot = bot, .replays = replays_begin(standings)};
    begin_report_with_games(html, entrant->name.text);
    write_result_line(standings, bot, html);
    if (entrant->build_log) {
        text_add(html, "<h2>What building and starting it printed</h2>\n");
        html_element(html, "pre", entrant->build_log);
    }
    bool ok = standings_games(standings, (int)bot, list_game, &own, error) &&
              write_own_habits(&own.selection, &standings->tournament.rules, html, error);
    write_games(&own, html);
    replays_end_page(&own.replays, html);
    text_free(&own.rows);
    return ok;
}
