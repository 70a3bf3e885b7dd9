/* The `play` command: starting or resuming a match. */
#include "terminal/play.h"
#include "cli/bots.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "system/entropy.h"
#include "terminal/bot_fault.h"

#include <stdlib.h>
#include <string.h>

static const char bot_name[] = "Bot";

static const char *user_name(void) {
    const char *login = getenv("USER");
    Name name;
    Error ignored;
    unsigned level = HUMAN;
    bool usable = login && name_clean(login, &name, &ignored) &&
                  referee_read_level(login, &level, &ignored) && level == HUMAN;
    return usable ? login : "Player";
}

static bool seat_players(const Args *args, Name names[PLAYERS], MatchSetup *setup, Error *error) {
    const char *typed[PLAYERS] = {args->word_count > 0 ? args->words[0] : user_name(),
                                  args->options[OPTION_BOT] ? bot_name : "computer"};
    unsigned level = HUMAN;
    if (!referee_read_level(typed[0], &level, error)) {
        return false;
    }
    if (args->word_count == PLAYERS) {
        typed[1] = args->words[1];
    } else if (level != HUMAN && !args->options[OPTION_BOT]) {
        typed[1] = user_name();
    }
    return referee_seat_players(typed, names, setup, error);
}

/* The command is never stored, so that opening a match can never run one. */
static bool seat_bot(Session *session, Error *error) {
    Bot *bot = &session->bot;
    if (bot->command && session->match.levels[BOT_SEAT] != HUMAN) {
        return refuse(error, "--bot takes the second seat, which the computer has");
    }
    bot->rules = session->match.rules;
    return !bot->command || (bot_check_command(bot->command, error) &&
                             (bot_prepare(bot, error) || blame_bot(bot, error)));
}

static bool start_match(const Args *args, Session *session, Error *error) {
    Rules rules;

    MatchSetup setup = {.best_of = 1, .origin = ORIGIN_PLAY, .rules = &rules};
    Name names[PLAYERS];
    bool ok = read_rules(args, &rules, error) &&
              option_number(args, OPTION_BEST_OF, 1, MAX_BEST_OF, &setup.best_of, error) &&
              random_deal(&setup.deal, error) &&
              option_number(args, OPTION_DEAL, 0, UINT32_MAX, &setup.deal, error) &&
              seat_players(args, names, &setup, error) &&
              match_start(&session->match, &setup, error) && seat_bot(session, error);
    session->store = ok ? open_store(args, WRITING, error) : NULL;
    return session->store && referee_register(session->store, &session->match, error);
}

static bool find_latest(Store *store, uint32_t *id, Error *error) {
    store_begin(store, READING);
    *id = store_latest_unfinished(store, ORIGIN_PLAY);
    bool found =
        *id != 0 ||
        refuse(error, "there is no unfinished match to resume: 'underboss play' starts one");
    return store_end(store, found, error);
}

static bool check_resumable(const Match *match, Error *error) {
    uint32_t id = match->score->id;
    if (!match->rules) {
        return refuse(error, "match %u is a scoreboard: use 'underboss match score %u NAME'", id,
                      id);
    }
    return !match_is_over(match) ||
           refuse(error, "match %u is over: see 'underboss match show %u'", id, id);
}

static bool resume_match(const Args *args, Session *session, Error *error) {
    uint32_t id = 0;
    bool ok = options_exclusive(args, OPTION_RESUME, OPTION_BEST_OF, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_DEAL, error) &&
              options_exclusive(args, OPTION_RESUME, OPTION_SCENARIO, error) &&
              (args->word_count < 2 ||
               fail(error, ERROR_USAGE, "--resume takes one match id, and no players")) &&
              (args->word_count == 0 || read_match_id(args->words[0], &id, error));
    session->store = ok ? open_store(args, WRITING, error) : NULL;
    ok = session->store && (args->word_count > 0 || find_latest(session->store, &id, error)) &&
         referee_load(session->store, id, &session->match, error) &&
         check_resumable(&session->match, error) && seat_bot(session, error);
    if (ok && !session->bot.command && strcmp(session->match.score->p2.name, bot_name) == 0) {
        fputs("You will move for Bot too. To let the bot play, resume with --bot COMMAND.\n",
              stderr);
    }
    return ok;
}

bool run_play(const Args *args, Error *error) {
    BotTerms terms;
    Session session = {
        .bot = {.command = args->options[OPTION_BOT], .terms = &terms, .diagnose = true}};
    bool resumed = args->options[OPTION_RESUME] != NULL;
    bool ok = read_bot_terms(args, &terms, error) &&
              (resumed ? resume_match : start_match)(args, &session, error) &&
              play_session(&session, resumed, error);
    bot_stop(&session.bot);
    computer_free(&session.computer);
    match_free(&session.match);
    store_close(session.store);
    return ok;
}
