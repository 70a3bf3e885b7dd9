#include "report/standings_html.h"

#include "computer/computer.h"
#include "html/game_page.h"
#include "html/page.h"
#include "report/grid.h"
#include "report/sentences.h"
#include "report/similarity.h"

#include <math.h>

static void write_ratings(const TournamentResults *results, Text *html) {
    Axis axis = {0};
    for (unsigned i = 0; i < results->standings.count; i++) {
        axis.low = fmin(axis.low, results->standings.rows[i].elo_low);
        axis.high = fmax(axis.high, results->standings.rows[i].elo_high);
    }
    text_addf(html,
              "<h2>Ratings</h2>\n<div class=\"scroll\"><table>\n"
              "<thead><tr><th class=\"left\">Bot<th>Won<th>Lost<th "
              "class=\"wide\">Forfeited<th>Elo<th>95%% interval"
              "<th style=\"display:flex;justify-content:space-between\">"
              "<span>%+.0f</span><span>%+.0f</span></thead>\n",
              axis.low, axis.high);
    for (unsigned i = 0; i < results->standings.count; i++) {
        const Standing *row = &results->standings.rows[i];
        html_row_heading(html, row->rank, results->tournament.entrants[row->entrant].name.text);
        text_addf(html, "<td>%u<td>%u<td class=\"wide\">%u<td><b>%+d</b><td>%+d to %+d<td>",
                  row->wins, row->losses, row->forfeits, row->elo, row->elo_low, row->elo_high);
        html_interval(html, axis, (Interval){row->elo, row->elo_low, row->elo_high}, NULL);
        text_add(html, "\n");
    }
    text_add(html, "</table></div>\n<p class=\"note\">Ratings average 0, the dashed line. A lead "
                   "of 100 wins about 64% of games. "
                   "Where two bars overlap by much, more games could swap the order.</p>\n");
}

static void write_left_out(const Tournament *tournament, Text *html) {
    const char *heading = "<h2>Left out</h2>\n";
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (!takes_part(tournament, entrant)) {
            text_addf(html, "%s<p>", heading);
            html_element(html, "bdi", tournament->entrants[entrant].name.text);
            html_text(html, fault_summary(latest_version(tournament, entrant)->fault.kind));
            text_add(html, ".</p>\n");
            heading = "";
        }
    }
}

static bool write_similarities(const TournamentResults *results, Text *html, Error *error) {
    Similarity similarities[MAX_BOTS];
    if (!find_similarities(results, similarities, error)) {
        return false;
    }
    const char *heading =
        "<h2>Bots that choose alike</h2>\n<p class=\"note\">This does not prove copying. Bots "
        "from one starter, or with one idea, can choose alike.</p>\n";
    for (unsigned bot = 0; bot < results->tournament.entrant_count; bot++) {
        if (similarities[bot].positions > 0) {
            Text line = {0};
            write_similarity(&results->tournament, bot, &similarities[bot], &line);
            text_add(html, heading);
            html_element(html, "p", text_string(&line));
            text_free(&line);
            heading = "";
        }
    }
    return true;
}

bool write_standings_html(const TournamentResults *results, Text *html, Error *error) {
    const Rules *rules = &results->tournament.rules;
    Replays replays =
        replays_begin(rules, results->names, results->tournament.entrant_count, NOBODY);
    Text line = {0};
    begin_report_with_games(html, "Underboss tournament");
    write_format(results, &line);
    text_add(&line, " ");
    write_summary(results, &line);
    html_element(html, "p", text_string(&line));
    text_free(&line);
    write_ratings(results, html);
    bool ok = write_grid(results, &replays, html, error);
    write_left_out(&results->tournament, html);
    ok = ok && write_similarities(results, html, error);
    Computer computer = {0};
    ok = ok && (replays.count == 0 || computer_prepare(&computer, rules, error));
    replays_end_page(&replays, ok ? computer.network : NULL, html);
    computer_free(&computer);
    return ok;
}
