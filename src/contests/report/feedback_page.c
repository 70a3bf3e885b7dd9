#include "report/feedback_page.h"

#include "html/game_page.h"
#include "html/page.h"
#include "report/own_habits.h"
#include "report/replays.h"
#include "report/sentences.h"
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

/* One bug can forfeit every game, so only the first forfeit's error output is shown unfolded. */
static void write_outcome(OwnGames *own, const TournamentGame *game, unsigned mob) {
    Text *html = &own->rows;
    bool won = game->winner == mob;
    text_add(html, !game->forfeit ? (won ? "Won" : "Lost")
                   : won          ? "Won by forfeit: the rival "
                                  : "Lost by forfeit: your bot ");
    if (game->forfeit) {
        html_text(html, won ? fault_summary(game->forfeit_kind) : game->forfeit);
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
    const Tournament *tournament = &own->replays.results->tournament;
    unsigned mob = game->entrants[1] == own->bot;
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
    html_element(html, "bdi", tournament->entrants[game->entrants[mob ^ 1]].name.text);
    text_add(html, "<td class=\"words\">");
    write_outcome(own, game, mob);
    return true;
}

static void write_result_line(const TournamentResults *results, unsigned bot, Text *html) {
    const Standing *row = standing_of(&results->standings, bot);
    Text line = {0};
    if (row) {
        text_addf(
            &line,
            "Rank %u of %u, with %u won and %u lost (%u by forfeit). Your bot's rating is %+d, "
            "and the average is 0.",
            row->rank, results->standings.count, row->wins, row->losses, row->forfeits, row->elo);
    } else {
        text_addf(&line, "Left out: %s", latest_version(&results->tournament, bot)->fault.words);
    }
    html_element(html, "p", text_string(&line));
    text_clear(&line);
    write_format(results, &line);
    text_add(&line, " ");
    write_summary(results, &line);
    html_element(html, "p class=\"note\"", text_string(&line));
    text_free(&line);
}

static void write_what_ran(const Tournament *tournament, unsigned bot, Text *html) {
    const Version *version = graded_version(tournament, bot);
    Text warnings = {0};
    write_warnings(tournament, bot, &warnings);
    if (version->entry.length > 0) {
        text_addf(html, "<p>Version %u of your bot runs ", version_number(tournament, version));
        html_element(html, "code", version->entry.data);
        text_add(html, "</p>\n");
    }
    if (warnings.length > 0) {
        text_add(html, "<p><b>Warning:</b> ");
        html_text(html, warnings.data);
        text_add(html, "</p>\n");
    }
    text_free(&warnings);
}

static void write_log(const Tournament *tournament, const Version *version, Text *html) {
    if (version->log.length > 0) {
        text_addf(html, "<h2>What version %u printed as it was built and started</h2>\n",
                  version_number(tournament, version));
        html_element(html, "pre", version->log.data);
    }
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

bool write_feedback_page(const TournamentResults *results, unsigned bot, Text *html, Error *error) {
    const Tournament *tournament = &results->tournament;
    OwnGames own = {.bot = bot, .replays = replays_begin(results)};
    begin_report_with_games(html, tournament->entrants[bot].name.text);
    write_result_line(results, bot, html);
    write_what_ran(tournament, bot, html);
    write_log(tournament, latest_version(tournament, bot), html);
    if (graded_version(tournament, bot) != latest_version(tournament, bot)) {
        write_log(tournament, graded_version(tournament, bot), html);
    }
    bool ok = results_games(results, (int)bot, list_game, &own, error) &&
              write_own_habits(&own.selection, &results->tournament.rules, html, error);
    write_games(&own, html);
    replays_end_page(&own.replays, html);
    text_free(&own.rows);
    return ok;
}
