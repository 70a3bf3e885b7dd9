/* The options for running a bot, and `arena check`. */
#include "cli/bots.h"

#include "cli/inputs.h"
#include "cli/run.h"
#include "engine/candidates.h"
#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "support/random.h"
#include "support/utf8.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "terminal/bot_fault.h"
#include "terminal/screen.h"

#include <stdio.h>

enum { HOUR = 3600000, MAX_MEGABYTES = 1 << 20 };

bool read_bot_terms(const Args *args, BotTerms *terms, Error *error) {
    *terms = bot_terms_default();
    terms->wrapper = args->options[OPTION_WRAPPER];
    if (terms->wrapper &&
        !(utf8_is_valid(terms->wrapper) ? words_split(&(Words){0}, terms->wrapper, error)
                                        : refuse(error, "it is not valid UTF-8"))) {
        return fail_within(error, "--wrapper");
    }
    return option_number(args, OPTION_MOVETIME, 1, HOUR, &terms->movetime, error) &&
           option_number(args, OPTION_MARGIN, 0, HOUR, &terms->margin, error) &&
           option_number(args, OPTION_STARTUP, 1, HOUR, &terms->startup, error) &&
           option_number(args, OPTION_MEMORY, 1, MAX_MEGABYTES, &terms->megabytes, error);
}

typedef struct {
    unsigned moves;
    double slowest;
    bool strays;
    bool quits;
} Trial;

/* The bot plays one mob for a whole game, against random moves. */
static BotResult try_a_game(Bot *bot, unsigned mob, Trial *trial, Error *error) {
    Random random = {mob};
    Position position = deal_position(bot->rules, mob);
    BotResult result = bot_prepare(bot, error);
    if (result != BOT_OK) {
        return result;
    }
    while (result == BOT_OK && !position_is_over(&position)) {
        MoveSet moves = sensible_moves(&position, legal_moves(bot->rules, &position));
        Move move = moves_nth(moves, random_below(&random, moves_count(moves)));
        if (position_mover(&position) == mob) {
            double started = clock_seconds();
            result = bot_move(bot, &position, &move, error);
            double seconds = clock_seconds() - started;
            trial->slowest = seconds > trial->slowest ? seconds : trial->slowest;
            trial->strays |= bot->last_stray[0] != '\0';
            trial->moves++;
        }
        if (result == BOT_OK) {
            play_move(bot->rules, &position, move);
        }
    }
    if (result != BOT_OK) {
        Text text = {0};
        write_position(bot->rules, &position, &text);
        fprintf(stderr, "It failed in this position:\n%s\n", text_string(&text));
        text_free(&text);
    }
    return result;
}

static bool check_bot(Bot *bot, Trial *trial, Error *error) {
    bool ok = bot_did_well(bot, try_a_game(bot, 0, trial, error), error) &&
              bot_did_well(bot, try_a_game(bot, 1, trial, error), error);
    trial->quits = ok && bot_stop(bot);
    utf8_make_safe(bot->name);
    return ok;
}

static bool print_trial(const Bot *bot, const Trial *trial, bool as_json, Error *error) {
    if (as_json) {
        JsonWriter json = object_writer(INDENTED);
        put_string(&json, "name", bot->name);
        put_bool(&json, "send_state", bot->wants_state);
        put_bool(&json, "scenario", bot->wants_scenario);
        put_number(&json, "moves", trial->moves);
        put_number(&json, "slowest_ms", (int64_t)(trial->slowest * 1000));
        put_bool(&json, "stray_lines", trial->strays);
        put_bool(&json, "quits", trial->quits);
        return print_json(&json, error);
    }
    printf("ok    It answers 'ugi' and 'isready'%s%s.\n", bot->name[0] ? ", as " : "", bot->name);
    printf("ok    It %s for 'state' lines.\n", bot->wants_state ? "asks" : "does not ask");
    printf("ok    It played %u legal moves in two games; the slowest took %.0f ms of %u.\n",
           trial->moves, trial->slowest * 1000, bot->terms->movetime);
    if (trial->strays) {
        puts("note  It prints lines that are not UGI. They are ignored; standard error is kept.");
    }
    puts(trial->quits ? "ok    It exits when told to quit."
                      : "note  It does not exit on 'quit', so it will be killed.");
    puts("The bot is ready for the arena.");
    return true;
}

bool run_arena_check(const Args *args, Error *error) {
    Rules rules;
    Trial trial = {0};
    BotTerms terms;
    Bot bot = {.command = args->words[0], .terms = &terms, .rules = &rules, .diagnose = true};
    bool ok = read_rules(args, &rules, error) && read_bot_terms(args, &terms, error) &&
              bot_check_command(bot.command, error) && interrupt_catch(error) &&
              check_bot(&bot, &trial, error) &&
              print_trial(&bot, &trial, args->options[OPTION_JSON] != NULL, error);
    bot_stop(&bot);
    return ok;
}
