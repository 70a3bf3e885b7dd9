#include "report/feedback_page.h"

#include "computer/computer.h"
#include "html/bot_page.h"
#include "html/page.h"
#include "report/sentences.h"

static void write_level_scores(const TournamentResults *results, unsigned bot, Text *line) {
    for (Level level = {1}; level.tenths <= TOP_LEVEL * TENTHS; level.tenths++) {
        double percent = 0;
        if (percent_against_level(results, bot, level, &percent)) {
            text_addf(line, " Against level %s it won %.0f%%.", LEVEL_NAME(level), percent);
        }
    }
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
        write_level_scores(results, bot, &line);
    } else {
        text_addf(&line, "Left out: %s", latest_version(&results->tournament, bot)->fault.words);
    }
    if (!results_complete(results)) {
        text_add(html,
                 "<p><b>The tournament is not finished, so these results may change.</b></p>\n");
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
    write_version_warnings(tournament, bot, &warnings);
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

static void write_summary_part(const TournamentResults *results, unsigned bot, Text *html) {
    const Tournament *tournament = &results->tournament;
    write_result_line(results, bot, html);
    write_what_ran(tournament, bot, html);
    write_log(tournament, latest_version(tournament, bot), html);
    if (graded_version(tournament, bot) != latest_version(tournament, bot)) {
        write_log(tournament, graded_version(tournament, bot), html);
    }
}

static bool add_game(void *page, const PlayedGame *game, Error *error) {
    (void)error;
    bot_page_add_game(page, game);
    return true;
}

bool write_feedback_page(const TournamentResults *results, unsigned bot, Text *html, Error *error) {
    const Tournament *tournament = &results->tournament;
    BotPage page;
    bot_page_begin(&page, &tournament->rules, results->names, tournament->entrant_count, bot,
                   (int)bot);
    Computer computer = {0};
    Text summary = {0};
    write_summary_part(results, bot, &summary);
    bool ok = succeeded(summary.status, error) &&
              results_games(results, (int)bot, add_game, &page, error) &&
              (page.played == 0 || computer_prepare(&computer, &tournament->rules, error));
    if (ok && page.played > 0) {
        Coach coach = review_coach(computer.search, computer.network, NODES_PER_QUICK_REVIEW);
        bot_page_write(&page, text_string(&summary), &coach, html);
    } else if (ok) {
        bot_page_write(&page, text_string(&summary), NULL, html);
    }
    computer_free(&computer);
    text_free(&summary);
    bot_page_free(&page);
    return ok;
}
