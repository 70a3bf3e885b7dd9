/* A headline is written at its fullest first. While it has too many words, it is written again with
 * less in it. */
#include "coach/headline.h"

#include "coach/loss.h"
#include "support/span.h"
#include "words/targets.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* Sets the headline's text, and returns whether it is short enough. */
PRINTF_LIKE(2) static bool fits(Headline *headline, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(headline->text, sizeof headline->text, format, arguments);
    va_end(arguments);
    unsigned words = 0;
    for (Span rest = span_of(headline->text); span_next_word(&rest).length > 0;) {
        words++;
    }
    return words <= MOST_HEADLINE_WORDS;
}

static Headline after_opening(const Dilemma *dilemma, const char *opening, const Purpose *purpose) {
    Headline headline = {
        .theme = purpose->theme, .prize = purpose->prize, .reader = dilemma->reader};
    Wording why = with_capital(purpose->why);
    (void)(fits(&headline, "%s %s%s.", opening, why.text, purpose->more.text) ||
           fits(&headline, "%s %s.", opening, why.text) || fits(&headline, "%s", opening));
    return headline;
}

/* A wipe-out that is proved matters more than anything else that the move does. */
static Purpose purpose_of_good_move(const Dilemma *dilemma) {
    const Results *results = &dilemma->results;
    Move move = dilemma->better->moves[0];
    const char *mover = who(dilemma, dilemma->mover);
    const char *rival = who(dilemma, dilemma->mover ^ 1);
    MoveSet fatal = results->wipe_outs & results->losses;
    if (moves_have(results->wipe_outs & results->wins, move) &&
        !position_is_over(&dilemma->outcome.after)) {
        return (Purpose){THEME_WIPE_OUT,
                         {PRIZE_FIGHTS, 0},
                         wording("nothing can then stop %s from wiping %s out", mover, rival),
                         wording(" and winning the game")};
    }
    if (moves_have(fatal, MOVE_REST) && !moves_have(fatal, move)) {
        Purpose purpose = purpose_of_surviving(dilemma);
        purpose.more = wording(". %s", with_capital(purpose.why).text);
        purpose.why =
            wording("%s to wipe %s out", WHO_DOES(dilemma, dilemma->mover ^ 1, "threaten"), mover);
        return purpose;
    }
    return main_purpose(dilemma);
}

Headline praise_headline(const Dilemma *dilemma, const char *opening) {
    Purpose purpose = purpose_of_good_move(dilemma);
    return after_opening(dilemma, opening, &purpose);
}

Headline hint_headline(const Dilemma *dilemma) {
    Wording order = with_capital(order_of(dilemma, dilemma->better->moves[0]));
    return praise_headline(dilemma, wording("%s.", order.text).text);
}

Headline solution_headline(const Dilemma *dilemma, Prize goal) {
    Purpose purpose;
    if (goal.kind == PRIZE_NONE || !purpose_for_prize(dilemma, goal, &purpose)) {
        purpose = main_purpose(dilemma);
    }
    Headline headline = {.theme = purpose.theme, .prize = purpose.prize, .reader = dilemma->reader};
    Wording key = wording("Solved! The key was to %s first",
                          order_of(dilemma, dilemma->better->moves[0]).text);
    (void)(fits(&headline, "%s: %s%s.", key.text, purpose.why.text, purpose.more.text) ||
           fits(&headline, "%s: %s.", key.text, purpose.why.text) ||
           fits(&headline, "%s.", key.text));
    return headline;
}

/* The worse move as the subject of a sentence. */
static Wording subject_of(const Dilemma *dilemma) {
    static const char *const subjects[MOVE_KINDS] = {
        [RECRUIT] = "Recruiting", [PROMOTE] = "That promotion", [ATTACK] = "That attack",
        [STEAL] = "That heist",   [EAT] = "That meal",          [REST] = "Resting"};
    Move move = dilemma->worse->moves[0];
    MoveKind kind = move_kind(move);
    if (subjects[kind]) {
        return wording("%s", subjects[kind]);
    }
    return wording(kind == BUY ? "Buying the %s" : "Taking %s",
                   target_on_board(dilemma->table, move));
}

static Wording better_move(const Dilemma *dilemma, const Loss *loss) {
    Move move = dilemma->better->moves[0];
    bool was_just_named = dilemma->is_brief && loss->names_prize &&
                          move == MOVE_ATTACK + loss->prize.index && loss->prize.kind == PRIZE_GANG;
    Wording order = was_just_named ? wording("attack them") : order_of(dilemma, move);
    const char *pace = loss->is_slow ? ", for the long run" : "";
    return dilemma->reader == dilemma->mover
               ? wording("%s instead%s", with_capital(order).text, pace)
               : wording("Better%s was to %s", loss->is_slow ? " in the long run" : "", order.text);
}

/* Tries to say both what the worse move loses and what the better one is for. */
static bool fits_loss(const Dilemma *dilemma, const Loss *loss, Headline *headline) {
    Wording subject = subject_of(dilemma);
    Wording better = better_move(dilemma, loss);
    const char *why = loss->purpose.why.text;
    const char *what = loss->what.text;
    return why[0] != '\0' &&
           (fits(headline, "%s %s. %s: %s%s.", subject.text, what, better.text, why,
                 loss->purpose.more.text) ||
            fits(headline, "%s %s. %s: %s.", subject.text, what, better.text, why) ||
            fits(headline, "That %s. %s: %s.", what, better.text, why));
}

Headline mistake_headline(const Dilemma *dilemma, float cost) {
    Loss loss = find_loss(dilemma, cost);
    Headline headline = {.theme = loss.theme, .prize = loss.prize, .reader = dilemma->reader};
    if (fits_loss(dilemma, &loss, &headline)) {
        return headline;
    }
    Dilemma short_dilemma = *dilemma;
    short_dilemma.is_brief = true;
    Loss short_loss = find_loss(&short_dilemma, cost);
    Loss without_long_run = short_loss;
    without_long_run.is_slow = false;
    Wording better = better_move(dilemma, &loss);
    (void)(fits_loss(&short_dilemma, &short_loss, &headline) ||
           fits_loss(&short_dilemma, &without_long_run, &headline) ||
           fits(&headline, "%s %s. %s.", subject_of(dilemma).text, loss.what.text, better.text) ||
           fits(&headline, "That costs about %s. %s.", POINTS((unsigned)lroundf(cost)),
                better_move(dilemma, &without_long_run).text));
    return headline;
}

Headline warning_headline(const Dilemma *dilemma, const char *opening, float cost) {
    Loss loss = find_loss(dilemma, cost);
    /* A prize that the words do not mention is the better move's, and marking it would give that
     * away. */
    Prize prize = loss.names_prize ? loss.prize : (Prize){PRIZE_NONE, 0};
    Headline headline = {.theme = loss.theme, .prize = prize, .reader = dilemma->reader};
    Wording subject = subject_of(dilemma);
    unsigned points = (unsigned)lroundf(cost);
    /* Words such as "can wait" mean little without the better move, so they get the cost too. */
    bool needs_cost = loss.is_lack && points > 0;
    (void)((needs_cost && fits(&headline, "%s %s %s, and falls about %s short.", opening,
                               subject.text, loss.what.text, POINTS(points))) ||
           fits(&headline, "%s %s %s.", opening, subject.text, loss.what.text) ||
           fits(&headline, "%s", opening));
    return headline;
}
