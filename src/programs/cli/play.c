/* The `play` command: starting or resuming a match. */
#include "terminal/play.h"
#include "cli/bots.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "terminal/bot_fault.h"

#include <stdio.h>
#include <string.h>

/* Fills the two seats from the arguments. A missing player is the user, or the computer if the
 * first seat already has a person. */
static bool read_seats(const Args *args, Seat seats[PLAYERS], Error *error) {
    seats[FIRST_SEAT] = user_seat();
    for (int i = 0; i < args->word_count; i++) {
        if (!seat_read(args->words[i], &seats[i], error)) {
            return false;
        }
    }
    if (args->word_count < PLAYERS && args->options[OPTION_BOT]) {
        seats[BOT_SEAT] = seat_of(SEAT_BOT, "Bot");
    } else if (args->word_count < PLAYERS) {
        seats[SECOND_SEAT] = seats[FIRST_SEAT].kind == SEAT_COMPUTER
                                 ? user_seat()
                                 : computer_seat(whole_level(DEFAULT_LEVEL));
    } else if (args->options[OPTION_BOT] && seats[BOT_SEAT].kind == SEAT_PERSON) {
        seats[BOT_SEAT].kind = SEAT_BOT;
    }
    return seats_make_distinct(seats, error);
}

/* The bot's command is never stored, so that opening a match from someone else cannot run a
 * program. */
static bool start_bot(Session *session, Error *error) {
    Bot *bot = &session->bot.bot;
    const char *command = session->bot.program.command;
    if (!command) {
        return true;
    }
    if (session->stored.match.seats[BOT_SEAT].kind == SEAT_COMPUTER) {
        return refuse(error, "--bot takes the second seat, which the computer has");
    }
    bot->rules = session->stored.match.rules;
    return bot_check_command(command, error) && bot_did_well(bot, bot_prepare(bot, error), error);
}

/* Reads --from. It uses deal 0, so that names on the board match those of `position --from`. If at
 * most one player was named, and the user plays the computer, the user gets the side to move. */
static bool read_from(const Args *args, MatchSetup *setup, Error *error) {
    const char *typed = args->options[OPTION_FROM];
    if (!typed) {
        return true;
    }
    if (!options_exclusive(args, OPTION_FROM, OPTION_DEAL, error) ||
        !options_exclusive(args, OPTION_FROM, OPTION_DAILY, error) ||
        !match_read_from(setup->rules, span_of(typed), &setup->from, error)) {
        return false;
    }
    setup->deal = 0;
    unsigned mover = position_mover(&setup->from);
    if (args->word_count < PLAYERS && setup->seats[mover].kind == SEAT_COMPUTER &&
        setup->seats[mover ^ 1].kind == SEAT_PERSON) {
        Seat computer = setup->seats[mover];
        setup->seats[mover] = setup->seats[mover ^ 1];
        setup->seats[mover ^ 1] = computer;
    }
    return true;
}

static bool start_match(const Args *args, Session *session, Error *error) {
    Rules rules;
    MatchSetup setup = {.kind = MATCH_ON_BOARD, .best_of = 1, .rules = &rules};
    const char *clock = args->options[OPTION_CLOCK];
    if (!read_rules(args, &rules, error) ||
        !option_number(args, OPTION_BEST_OF, 1, MAX_BEST_OF, &setup.best_of, error) ||
        !read_chosen_number(args, OPTION_DEAL, &setup.deal, error) ||
        (clock && !clock_read(span_of(clock), &setup.clock, error)) ||
        !read_seats(args, setup.seats, error) || !read_from(args, &setup, error)) {
        return false;
    }
    if (!match_start(&session->stored.match, &setup, error) || !start_bot(session, error)) {
        return false;
    }
    session->stored.origin = ORIGIN_PLAY;
    session->store = open_store(args, WRITING, error);
    return session->store && referee_register(session->store, &session->stored, error);
}

static bool find_latest(Store *store, uint32_t *id, Error *error) {
    store_begin(store, READING);
    *id = store_latest_unfinished(store, ORIGIN_PLAY);
    bool found =
        *id != 0 ||
        refuse(error, "there is no unfinished match to resume: 'underboss play' starts one");
    return store_end(store, found, error);
}

static bool check_resumable(const StoredMatch *stored, Error *error) {
    const Match *match = &stored->match;
    uint32_t id = stored->id;
    if (match_is_scoreboard(match)) {
        return refuse(error, "match %u is a scoreboard: use 'underboss match score %u NAME'", id,
                      id);
    }
    return !match_is_over(match) ||
           refuse(error, "match %u is over: see 'underboss match show %u'", id, id);
}

static bool resume_bot(Session *session, Error *error) {
    const Seat *seat = &session->stored.match.seats[BOT_SEAT];
    if (!session->bot.program.command) {
        if (seat->kind == SEAT_BOT) {
            fprintf(stderr,
                    "You will move for %s too. To let the bot play, resume with --bot COMMAND.\n",
                    seat->name.text);
        }
        return true;
    }
    return start_bot(session, error) &&
           (seat->kind == SEAT_BOT ||
            session_apply(session, &(MatchCommand){.kind = COMMAND_SEAT_BOT, .seat = BOT_SEAT},
                          error));
}

static bool resume_match(const Args *args, Session *session, Error *error) {
    uint32_t id = 0;
    bool ok = options_exclusive(args, OPTION_RESUME, OPTION_BEST_OF, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_DEAL, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_DAILY, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_FROM, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_CLOCK, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_SCENARIO, error) &&
              (args->word_count < 2 ||
               fail(error, ERROR_USAGE, "--resume takes one match id, and no players")) &&
              (args->word_count == 0 || read_match_id(args->words[0], &id, error));
    session->store = ok ? open_store(args, WRITING, error) : NULL;
    if (!session->store || (args->word_count == 0 && !find_latest(session->store, &id, error))) {
        return false;
    }
    return referee_load(session->store, id, &session->stored, error) &&
           check_resumable(&session->stored, error) && resume_bot(session, error);
}

bool run_play(const Args *args, Error *error) {
    BotLimits limits = {0};
    Session session = {.has_db_option = args->options[OPTION_DB] != NULL};
    /* The rules are set once the match is known. */
    bot_process_init(&session.bot, (BotProgram){.command = args->options[OPTION_BOT]}, &limits,
                     NULL);
    session.bot.bot.explains_lateness = true;
    bool resumed = args->options[OPTION_RESUME] != NULL;
    bool ok = read_bot_limits(args, &limits, error) &&
              (resumed ? resume_match : start_match)(args, &session, error) &&
              play_session(&session, resumed, error);
    bot_stop(&session.bot.bot);
    computer_free(&session.computer);
    match_free(&session.stored.match);
    store_close(session.store);
    return ok;
}
