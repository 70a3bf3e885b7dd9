#include "balance/findings.h"

#include "balance/fairness.h"

#include <string.h>

static const double little_skill = 0.6;
static const double unused = 0.02; /* A move used less often than this per game is reported. */

static Interval interval_of(const Study *study, const char *key) {
    return find_measure(study, key)->interval;
}

static void write_verdict(const Study *study, Text *text) {
    Interval share = interval_of(study, "first_mover");
    write_fairness(share, study->games, text);
    if (judge_fairness(share) == UNFAIR) {
        text_addf(text,
                  " Give the second player %s: --balance second_player_wealth looks for the right "
                  "amount.",
                  share.value > 0.5 ? "more" : "less");
    }
    text_add(text, "\n");
}

static void write_unused_move(const char *move, Text *text) {
    static const char *const actions[][2] = {{"recruit", "recruits"},
                                             {"promote", "promotes"},
                                             {"attack:rival", "attacks the rival"},
                                             {"attack:gang", "attacks a gang"},
                                             {"steal:rival", "robs the rival"},
                                             {"steal:gang", "robs a gang"},
                                             {"conquer", "conquers a city"},
                                             {"eat:", "eats the "},
                                             {"buy:", "buys the "},
                                             {"rest", "rests"}};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (strncmp(move, actions[i][0], strlen(actions[i][0])) == 0) {
            text_addf(text, "Nobody %s%s, or hardly ever.\n", actions[i][1],
                      move + strlen(actions[i][0]));
        }
    }
}

static void write_gameplay(const Study *study, Text *text) {
    Interval wiped = interval_of(study, "ends_in_wipe_out");
    Interval comebacks = interval_of(study, "comebacks");
    Interval first = interval_of(study, "commonest_first_move");
    Interval skill = interval_of(study, "skill");
    if (wiped.low > 0.25) {
        text_addf(text, "%.0f%% of games end early, in a wipe-out.\n", 100 * wiped.value);
    }
    if (comebacks.high < 0.10) {
        text_addf(text, "Comebacks are rare: only %.0f%% of winners were behind at half time.\n",
                  100 * comebacks.value);
    }
    if (first.low > 0.75) {
        text_addf(text, "Openings vary little: %.0f%% of games start with %s.\n", 100 * first.value,
                  study->commonest_first);
    }
    text_addf(text, "%s: the deeper search wins %.0f%%.\n",
              skill.low > 0.5              ? "Skill counts"
              : skill.high <= little_skill ? "Skill counts for little"
                                           : "Too few games to tell whether skill counts",
              100 * skill.value);
}

void write_findings(const Study *study, Text *text) {
    write_verdict(study, text);
    write_gameplay(study, text);
    for (const Measure *measure = study->measures; measure < study->measures + study->count;
         measure++) {
        if (measure->section == USES && measure->interval.high < unused) {
            write_unused_move(measure->label, text);
        } else if (measure->section == WORTH && measure->interval.value > 0.45) {
            text_addf(text, "A player who may not %s still scores %.0f%%.\n",
                      strchr(measure->key, '_') + 1, 100 * measure->interval.value);
        }
    }
    if (study->varied_openings) {
        text_add(text, "There is only one start, so games began with random moves. The share for "
                       "the start itself may be more extreme.\n");
    }
}
