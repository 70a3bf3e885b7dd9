#include "html/bot_page.h"

#include "game/notation.h"
#include "html/game_page.h"
#include "html/page.h"
#include "support/amount.h"

#include <stdlib.h>

enum { MOST_GAMES_LISTED = 1000 };

void bot_page_begin(BotPage *page, const Rules *rules, const char *const *names, unsigned count,
                    unsigned entrant, int reader) {
    *page = (BotPage){.entrant = entrant,
                      .name = names[entrant],
                      .replays = replays_begin(rules, names, count, reader)};
}

static void write_forfeit(const PlayedGame *game, unsigned mob, bool has_replay, Text *html) {
    Text story = {0};
    write_forfeit_story(game, &story);
    text_fail(html, story.status);
    text_add(html, "<p>");
    html_text(html, text_string(&story));
    text_free(&story);
    if (has_replay) {
        text_addf(html, " <a href=\"#/replay/%u/1/%u\">See that position</a>.", game->number,
                  played_move_count(game));
    }
    text_add(html, "</p>\n");
    if (game->errors[mob][0]) {
        text_add(html, "<p class=\"note\">The end of what it printed:</p>\n");
        html_element(html, "pre class=\"ending\"", game->errors[mob]);
    }
}

static void write_outcome(const BotPage *page, const PlayedGame *game, unsigned mob, Text *html) {
    bool won = game->winner == mob;
    text_add(html, !game->forfeit ? (won ? "Won" : "Lost")
                   : won          ? "Won by forfeit: the rival "
                                  : "Lost by forfeit: your bot ");
    if (game->forfeit) {
        html_text(html, forfeit_for(game, page->replays.reader));
    }
    if (game->errors[mob][0]) {
        text_add(html, "<details><summary>Output</summary>");
        html_element(html, "pre", game->errors[mob]);
        text_add(html, "</details>");
    }
}

static void write_row(const BotPage *page, const PlayedGame *game, unsigned mob, bool has_replay,
                      Text *html) {
    if (has_replay) {
        text_addf(html, "<tr><td><a href=\"#/replay/%u/1\">Game %u</a>", game->number,
                  game->number);
    } else {
        text_addf(html, "<tr><td>Game %u", game->number);
    }
    text_addf(html, "<td class=\"wide\">%c<td class=\"words\">", mob_letter(mob));
    html_element(html, "bdi", game->names[mob ^ 1]);
    text_add(html, "<td class=\"words\">");
    write_outcome(page, game, mob, html);
}

void bot_page_add_game(BotPage *page, const PlayedGame *game) {
    unsigned mob = game->entrants[1] == page->entrant;
    bool is_listed = page->played++ < MOST_GAMES_LISTED;
    bool has_replay = is_listed && replays_add(&page->replays, game);
    if (game->forfeit && game->winner != mob && page->forfeited++ == 0) {
        write_forfeit(game, mob, has_replay, &page->first_forfeit);
    }
    if (is_listed) {
        sample_consider(&page->sample, page->replays.rules, game, mob);
        write_row(page, game, mob, has_replay, &page->rows);
    }
}

static void write_faults(const BotPage *page, Text *html) {
    if (page->forfeited > 0) {
        text_fail(html, page->first_forfeit.status);
        text_addf(html, "<h2>Your bot forfeited %s of %s games</h2>\n%s", AMOUNT(page->forfeited),
                  AMOUNT(page->played), text_string(&page->first_forfeit));
    }
}

static void write_item(const Habit *habit, const Coach *coach, Text *html) {
    Text words = {0};
    text_add(html, "<li>");
    write_habit(habit, &words);
    html_element(html, "b", text_string(&words));
    if (game_page_is_built()) {
        text_addf(html, "The worst was in <a href=\"#/review/%u/1/%u\">game %u, week %u</a>. ",
                  habit->worst.number, habit->worst.index, habit->worst.number, worst_week(habit));
    } else {
        text_addf(html, "The worst was in game %u, week %u. ", habit->worst.number,
                  worst_week(habit));
    }
    /* The review reads this element, to say the same when it reaches that move. */
    text_addf(html, "<span data-worst=\"%u/%u\" data-better=\"%s\">", habit->worst.number,
              habit->worst.index,
              move_name(habit->worst.record.rules, habit->worst.better.moves[0]));
    html_text(html, habit->worst.headline.text);
    text_add(html, "</span><details><summary>Details</summary>");
    text_clear(&words);
    write_worst_reason(habit, coach, &words);
    text_fail(html, words.status);
    html_text(html, text_string(&words));
    text_add(html, "</details>");
    text_free(&words);
}

static void write_habits(const GameSample *sample, const Coach *coach, Text *html) {
    Habits *habits = study_sample(sample, coach);
    if (!habits) {
        text_fail(html, UB_NO_MEMORY);
        return;
    }
    text_addf(html,
              "<h2>Costliest habits</h2>\n<p class=\"note\">This is the computer's quick opinion "
              "of %u of your bot's games, chosen from its losses first.</p>\n<ol>\n",
              sample->count);
    for (unsigned i = 0; i < HABITS_SHOWN && habits->all[i].count > 0; i++) {
        write_item(&habits->all[i], coach, html);
    }
    text_addf(html, "</ol>\n%s", habits->all[0].count > 0 ? "" : "<p>No move cost much.</p>\n");
    free(habits);
}

static void write_games(const BotPage *page, Text *html) {
    text_add(html, "<h2>Games</h2>\n");
    if (page->played > MOST_GAMES_LISTED) {
        text_addf(html, "<p class=\"note\">These are the first %s of %s.</p>\n",
                  AMOUNT(MOST_GAMES_LISTED), AMOUNT(page->played));
    }
    if (page->replays.without_output > 0) {
        text_addf(
            html,
            "<p class=\"note\">To keep this page small, the last %s replays leave out what your "
            "bot printed.</p>\n",
            AMOUNT(page->replays.without_output));
    }
    text_fail(html, page->rows.status);
    text_addf(html,
              "<div class=\"scroll\"><table>\n<thead><tr><th>Watch<th class=\"wide\">Mob<th "
              "class=\"left\">Against<th class=\"left\">Result</thead>\n%s</table></div>\n",
              text_string(&page->rows));
}

void bot_page_write(BotPage *page, const char *summary, const Coach *coach, Text *html) {
    begin_report_with_games(html, page->name);
    write_faults(page, html);
    text_add(html, summary);
    if (page->sample.count > 0) {
        write_habits(&page->sample, coach, html);
    }
    if (page->played > 0) {
        write_games(page, html);
    }
    replays_end_page(&page->replays, coach ? coach->network : NULL, html);
}

void bot_page_free(BotPage *page) {
    Text games = writer_finish(&page->replays.json);
    text_free(&games);
    text_free(&page->rows);
    text_free(&page->first_forfeit);
}
