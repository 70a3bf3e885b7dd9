#include "arena/standings_html.h"

#include "html/page.h"

#include <math.h>

static void write_name(const Standings *standings, unsigned rank, Text *html) {
    text_addf(html, "<tr><th scope=\"row\"><small>%u</small> ", rank + 1);
    html_element(html, "bdi", standings->tournament.entrants[standings->rows[rank].bot].name.text);
    text_add(html, "</th>");
}

static void write_ratings(const Standings *standings, Text *html) {
    Axis axis = {0};
    for (unsigned i = 0; i < standings->count; i++) {
        axis.low = fmin(axis.low, standings->rows[i].elo_low);
        axis.high = fmax(axis.high, standings->rows[i].elo_high);
    }
    text_addf(
        html,
        "<h2>Ratings</h2>\n<div class=\"scroll\"><table>\n"
        "<thead><tr><th class=\"left\">Bot<th>Won<th>Lost<th>Forfeited<th>Elo<th>95%% interval"
        "<th style=\"display:flex;justify-content:space-between\">"
        "<span>%+.0f</span><span>%+.0f</span></thead>\n",
        axis.low, axis.high);
    for (unsigned i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        write_name(standings, i, html);
        text_addf(html, "<td>%u<td>%u<td>%u<td><b>%+d</b><td>%+d to %+d<td>", row->wins,
                  row->losses, row->forfeits, row->elo, row->elo_low, row->elo_high);
        html_interval(html, axis, (Interval){row->elo, row->elo_low, row->elo_high}, NULL);
        text_add(html, "\n");
    }
    text_add(html, "</table></div>\n<p class=\"note\">Ratings average 0, the dashed line. A lead "
                   "of 100 wins about 64% of games. "
                   "Where two bars overlap by much, more games could swap the order.</p>\n");
}

static void write_cell(const Tally *tally, unsigned bot, unsigned other, Text *html) {
    uint32_t wins = tally_versus(tally, bot, other)->wins;
    uint32_t games = tally_games_between(tally, bot, other);
    if (games == 0) {
        text_add(html, bot == other ? "<td class=\"self\">" : "<td>");
        return;
    }
    double lead = (double)wins / games - 0.5;
    text_addf(html, "<td style=\"background:rgba(%s,%.2f)\" title=\"won %u of %u\">%u",
              lead > 0 ? "40,130,220" : "230,110,30", fabs(lead) * 0.9, wins, games, wins);
}

static void write_grid(const Standings *standings, Text *html) {
    text_add(html, "<h2>Head to head</h2>\n<div class=\"scroll\"><table "
                   "class=\"grid\">\n<thead><tr><th>against");
    for (unsigned i = 0; i < standings->count; i++) {
        text_addf(html, "<th>%u", i + 1);
    }
    text_add(html, "</thead>\n");
    for (unsigned i = 0; i < standings->count; i++) {
        write_name(standings, i, html);
        for (unsigned j = 0; j < standings->count; j++) {
            write_cell(standings->tally, standings->rows[i].bot, standings->rows[j].bot, html);
        }
        text_add(html, "\n");
    }
    text_add(html, "</table></div>\n<p class=\"note\">Games won by the row's bot against the bot "
                   "of that rank: "
                   "blue where it won more than it lost, and orange where it won fewer.</p>\n");
}

void write_standings_html(const Standings *standings, Text *html) {
    const Tournament *tournament = &standings->tournament;
    Text line = {0};
    html_begin(html, "Underboss tournament");
    write_summary(standings, &line);
    html_element(html, "p", text_string(&line));
    write_ratings(standings, html);
    write_grid(standings, html);
    for (const Entrant *entrant = tournament->entrants;
         entrant < tournament->entrants + tournament->entrant_count; entrant++) {
        if (entrant->left_out) {
            text_clear(&line);
            text_addf(&line, "Left out: %s %s", entrant->name.text, entrant->left_out);
            html_element(html, "p", text_string(&line));
        }
    }
    html_end(html);
    text_free(&line);
}
