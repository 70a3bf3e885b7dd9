#include "terminal/play.h"

#include "terminal/bot_fault.h"
#include "terminal/narrate.h"
#include "terminal/review.h"
#include "terminal/screen.h"
#include "terminal/turn.h"

/* Holds the screen for a person, since the board fills the window. False if they leave. */
static bool wait_for_reader(Session *session, const char *label) {
    Span line;
    session->prompt.completion_count = 0;
    return !session->prompt.at_terminal || !has_person(session) ||
           (prompt_read(&session->prompt, label, &line) && !span_is(line, "quit"));
}

static bool submit(Session *session, Choice choice, Error *error) {
    StoredMatch *stored = &session->stored;
    const Match *match = &stored->match;
    bool ok = choice.kind == CHOICE_RESIGN
                  ? referee_resign(session->store, stored, match_turn(match).game,
                                   match_seat_to_move(match), error)
                  : referee_move(session->store, stored, match->revision, choice.move, error);
    if (!ok && error->kind == ERROR_STALE) {
        error_prefix(error, "Not played, as somebody else moved first");
        complain(error);
        return true;
    }
    return ok;
}

static bool choose(Session *session, Choice *choice, Error *error) {
    const Match *match = &session->stored.match;
    Bot *bot = &session->bot;
    if (kind_to_move(session) == SEAT_COMPUTER) {
        return computer_move(&session->computer, match->rules, &match->position,
                             match_computer_to_move(match), &choice->move, error);
    }
    if (kind_to_move(session) == SEAT_BOT) {
        return bot_did_well(bot, bot_prepare(bot, error), error) &&
               bot_did_well(bot, bot_move(bot, &match->position, &choice->move, error), error);
    }
    /* A person may think for long, and the file may be copied or moved meanwhile. */
    return (!session->prompt.is_person || database_settle(store_database(session->store), error)) &&
           ask_choice(session, choice, error);
}

static bool take_turn(Session *session, bool *leaving, Error *error) {
    Choice choice = {.kind = CHOICE_MOVE};
    if (!choose(session, &choice, error)) {
        return false;
    }
    *leaving = choice.kind == CHOICE_QUIT;
    return *leaving || submit(session, choice, error);
}

static bool offer_review(Session *session, size_t game, Error *error) {
    const Match *match = &session->stored.match;
    bool wanted =
        session->prompt.at_terminal && has_person(session) &&
        match->games[game].move_count >= PLAYERS &&
        prompt_confirm(&session->prompt, "Review the game, to see what decided it?", true);
    return !wanted || print_review(&session->computer, &session->stored, game, false, error);
}

static bool take_turns(Session *session, bool resumed, Error *error) {
    const Match *match = &session->stored.match;
    bool ok = narrate_opening(session, resumed, error);
    bool leaving = ok && !resumed && !wait_for_reader(session, "Press Enter to start. ");
    while (ok && !leaving && session->told.game < match->game_count) {
        size_t game = session->told.game;
        ok = narrate_game(session, error);
        if (ok && session->told.game == game) {
            ok = take_turn(session, &leaving, error);
        } else if (ok) {
            ok = offer_review(session, game, error);
            leaving = ok && !match_is_over(match) &&
                      !wait_for_reader(session, "Press Enter for the next game. ");
        }
    }
    return ok && database_settle(store_database(session->store), error) &&
           narrate_closing(session, error);
}

bool play_session(Session *session, bool resumed, Error *error) {
    if (resumed) {
        narrate_from_latest(session);
    }
    prompt_open(&session->prompt);
    bool ok = take_turns(session, resumed, error);
    prompt_close(&session->prompt);
    return ok;
}
