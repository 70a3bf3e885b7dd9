#include "terminal/play.h"

#include "engine/levels.h"
#include "service/counted_games.h"
#include "system/clock.h"
#include "terminal/advice.h"
#include "terminal/bot_fault.h"
#include "terminal/narrate.h"
#include "terminal/progress.h"
#include "terminal/review.h"
#include "terminal/screen.h"
#include "terminal/turn.h"
#include <math.h>

/* Waits for Enter, because the next board will fill the window. False if the person quits. */
static bool wait_for_reader(Session *session, const char *label) {
    Span line;
    session->prompt.completion_count = 0;
    return !session->prompt.at_terminal || !has_person(session) ||
           (prompt_read(&session->prompt, label, &line) && !span_is(line, "quit"));
}

static bool submit(Session *session, const MatchCommand *command, Error *error) {
    bool ok = session_apply(session, command, error) &&
              (command->kind != COMMAND_TAKEBACK || narrate_takeback(session, error));
    if (!ok && error->kind == ERROR_STALE) {
        error_prefix(error, "Not played, as somebody else moved first");
        complain(error);
        return true;
    }
    return ok;
}

static bool ask_bot(Bot *bot, const Match *match, Move *move, Error *error) {
    Record record = match_record(match, match_turn(match).game);
    BotMove answer = {0};
    bool ok = bot_did_well(bot, bot_prepare(bot, error), error) &&
              bot_did_well(bot, bot_move(bot, &record, &match->position, &answer, error), error);
    *move = answer.move;
    return ok;
}

static bool ask_computer(Computer *computer, const Match *match, Move *move, Error *error) {
    Level level = match_computer_to_move(match)->level;
    ProgressBar bar = {0};
    if (!prepare_in_view(computer, match->rules, error)) {
        return false;
    }
    if (!level_is_instant(level)) {
        progress_wait(&bar, "The computer is thinking...");
    }
    bool ok = computer_move(computer, match->rules, &match->position, level, move, error);
    progress_finish(&bar);
    return ok;
}

static bool choose(Session *session, Choice *choice, Error *error) {
    const Match *match = &session->stored.match;
    if (kind_to_move(session) == SEAT_COMPUTER) {
        return ask_computer(&session->computer, match, &choice->command.move, error);
    }
    if (kind_to_move(session) == SEAT_BOT) {
        return ask_bot(&session->bot.bot, match, &choice->command.move, error);
    }
    /* Checkpoint first. A person may think for a long time, and the database file may be copied or
     * moved meanwhile. */
    return (!session->prompt.is_person ||
            database_checkpoint(store_database(session->store), error)) &&
           ask_choice(session, choice, error);
}

static bool take_turn(Session *session, bool *leaving, Error *error) {
    const Match *match = &session->stored.match;
    Choice choice = {.command = {.kind = COMMAND_MOVE,
                                 .seat = match_seat_to_move(match),
                                 .turn = match_turn(match)}};
    uint32_t allowed = match_time_to_move(match);
    bool is_timed = allowed != UINT32_MAX;
    double started = clock_seconds();
    session->prompt.deadline = is_timed ? started + allowed / 1000.0 : 0;
    bool ok = choose(session, &choice, error);
    session->prompt.deadline = 0;
    MatchCommand *command = &choice.command;
    command->spent = is_timed ? (uint32_t)fmin(1000 * (clock_seconds() - started), allowed) : 0;
    if (command->spent == allowed) {
        command->kind = COMMAND_TIME_OUT;
    }
    *leaving = choice.quits && command->kind != COMMAND_TIME_OUT;
    return ok && (*leaving || submit(session, command, error));
}

static void tell_bot_result(Session *session, size_t game) {
    Record record = match_record(&session->stored.match, game);
    GameEnd end = {record_position(&record, record.move_count), (unsigned)record.winner, NULL};
    bot_tell_result(&session->bot.bot, player_of_seat(game, SECOND_SEAT), &end);
}

static bool offer_review(Session *session, size_t game, Error *error) {
    const Match *match = &session->stored.match;
    bool wanted =
        session->prompt.at_terminal && has_person(session) &&
        match->games[game].move_count >= PLAYERS &&
        prompt_confirm(&session->prompt, "Review the game, to see what decided it?", true);
    Reviewer reviewer = {
        .store = session->store, .computer = &session->computer, .prompt = &session->prompt};
    return !wanted || print_review(&reviewer, &session->stored, game, error);
}

static bool print_record(const Session *session, Error *error) {
    const StoredMatch *stored = &session->stored;
    const Match *match = &stored->match;
    SeatId person = counted_seat(match);
    if (!match_is_over(match) || person == NO_SEAT || stored->origin != ORIGIN_PLAY ||
        !session->prompt.at_terminal) {
        return true;
    }
    TrackRecord track_record;
    Text text = {0};
    if (!referee_load_track_record(session->store, match_name(match, person), match->rules,
                                   UINT32_MAX, &track_record, error)) {
        return false;
    }
    write_level_results_and_next(&track_record, match->seats[other_seat(person)].level, &text);
    return print_text(&text, error);
}

static bool take_turns(Session *session, bool resumed, Error *error) {
    const Match *match = &session->stored.match;
    bool ok = narrate_opening(session, resumed, error);
    bool leaving = ok && !resumed && !wait_for_reader(session, "Press Enter to start. ");
    while (ok && !leaving && session->narrated.game < match->game_count) {
        size_t game = session->narrated.game;
        ok = narrate_game(session, error);
        if (ok && session->narrated.game == game) {
            ok = take_turn(session, &leaving, error);
        } else if (ok) {
            tell_bot_result(session, game);
            ok = offer_review(session, game, error);
            leaving = ok && !match_is_over(match) &&
                      !wait_for_reader(session, "Press Enter for the next game. ");
        }
    }
    return ok && database_checkpoint(store_database(session->store), error) &&
           narrate_closing(session, error) && print_record(session, error);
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
