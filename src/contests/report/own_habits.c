#include "report/own_habits.h"

#include "coach/habits.h"
#include "computer/computer.h"
#include "engine/opening.h"
#include "html/game_page.h"
#include "html/page.h"
#include "support/random.h"

#include <stdlib.h>

enum { HABITS_TOLD = 3 };

void selection_offer(Selection *selection, const Tournament *tournament, const TournamentGame *game,
                     unsigned mob) {
    uint64_t lot = random_next(&(Random){game->number}) >> 1 | (uint64_t)(game->winner == mob)
                                                                   << 63;
    unsigned place = selection->count < STUDIED_GAMES ? selection->count : 0;
    for (unsigned i = 1; selection->count == STUDIED_GAMES && i < STUDIED_GAMES; i++) {
        place = selection->games[i].lot > selection->games[place].lot ? i : place;
    }
    Record record;
    Error ignored;
    if ((place == selection->count || lot < selection->games[place].lot) &&
        tournament_record(tournament, game, &record, &ignored) && record.move_count >= PLAYERS) {
        record.forfeit = ""; /* The string will not outlive this call. */
        selection->games[place].lot = lot;
        selection->games[place].number = game->number;
        selection->games[place].mob = mob;
        selection->games[place].record = record;
        selection->count += place == selection->count;
    }
}

static void write_item(const Habit *habit, const Coach *coach, Text *html) {
    Text words = {0};
    text_add(html, "<li>");
    write_habit(habit, &words);
    html_element(html, "b", text_string(&words));
    if (game_page_is_built()) {
        text_addf(html, "The worst was in <a href=\"#/review/%u/1/%u\">game %u</a>. ",
                  habit->worst.number, habit->worst.index, habit->worst.number);
    } else {
        text_addf(html, "The worst was in game %u. ", habit->worst.number);
    }
    text_clear(&words);
    write_worst_case(habit, coach, &words);
    text_fail(html, words.status);
    html_text(html, text_string(&words));
    text_free(&words);
}

static void write_list(const Selection *selection, const Coach *coach, Habits *habits, Text *html) {
    for (unsigned i = 0; i < selection->count; i++) {
        const Record *record = &selection->games[i].record;
        Line opening;
        open_game(record->rules, record->deal, &opening);
        text_fail(html, habits_add_game(habits, coach, record, selection->games[i].number,
                                        selection->games[i].mob, opening.length));
    }
    habits_sort(habits);
    text_addf(html,
              "<h2>Costliest habits</h2>\n<p class=\"note\">This is the computer's quick opinion "
              "of %u of your bot's games, chosen from its losses first.</p>\n<ol>\n",
              selection->count);
    for (unsigned i = 0; i < HABITS_TOLD && habits->all[i].count > 0; i++) {
        write_item(&habits->all[i], coach, html);
    }
    text_addf(html, "</ol>\n%s", habits->all[0].count > 0 ? "" : "<p>No move cost much.</p>\n");
}

bool write_own_habits(const Selection *selection, const Rules *rules, Text *html, Error *error) {
    if (selection->count == 0) {
        return true;
    }
    Computer computer = {0};
    Habits *habits = calloc(1, sizeof *habits);
    bool ok = (habits || fail_no_memory(error)) && computer_prepare(&computer, rules, error);
    if (ok) {
        Coach coach = review_coach(computer.search, computer.network, NODES_PER_QUICK_REVIEW);
        write_list(selection, &coach, habits, html);
    }
    computer_free(&computer);
    free(habits);
    return ok;
}
