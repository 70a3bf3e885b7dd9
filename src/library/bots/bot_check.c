#include "bots/bot_check.h"

#include "engine/candidates.h"
#include "game/notation.h"
#include "game/play.h"
#include "support/random.h"
#include "support/utf8.h"

#include <math.h>

/* A bot that uses this share of its time would be late on a somewhat slower machine, unless it
 * watches the clock. */
static const double close_to_limit = 0.8;

/* A move that would end the game early is replaced, so that the last week is always reached. */
static void play_without_ending_game(Record *record, Position *position, Move move) {
    Position after = *position;
    play_move(record->rules, &after, move);
    move = position_has_wipe_out(&after) ? MOVE_REST : move;
    play_move(record->rules, position, move);
    record_add(record, move, position);
}

static Move random_move(const Rules *rules, const Position *position, Random *random) {
    MoveSet moves = sensible_moves(position, legal_moves(rules, position));
    return moves_nth(moves, random_below(random, moves_count(moves)));
}

/* The bot plays one mob, against random moves. */
static BotResult try_a_game(Bot *bot, unsigned mob, Check *check, Error *error) {
    Random random = {mob};
    Record record = record_new(bot->rules, mob);
    Position position = record.start;
    BotResult result = bot_prepare(bot, error);
    while (result == BOT_OK && !position_is_over(&position)) {
        BotMove answer = {.move = random_move(bot->rules, &position, &random)};
        if (position_mover(&position) == mob) {
            result = bot_move(bot, &record, &position, &answer, error);
            check->slowest = fmax(check->slowest, answer.seconds);
            check->printed_stray_lines |= bot->last_stray[0] != '\0';
            check->moves++;
        }
        if (result == BOT_OK) {
            play_without_ending_game(&record, &position, answer.move);
        } else {
            write_position(bot->rules, &position, &check->position);
        }
    }
    if (result == BOT_OK) {
        bot_tell_result(bot, mob, &(GameEnd){position, (unsigned)position_winner(&position), NULL});
    }
    return result;
}

bool check_start(Bot *bot, Fault *fault, Text *errors, Error *error) {
    bot->explains_lateness = true;
    BotResult result = bot_prepare(bot, error);
    bot->explains_lateness = false;
    bot_stop(bot);
    if (result == BOT_AT_FAULT) {
        *fault = bot->fault;
        bot_take_errors(bot, errors);
    }
    return result != BOT_FAILED;
}

bool check_bot(Bot *bot, Check *check, Error *error) {
    bot->explains_lateness = bot->reports_every_fault = true;
    BotResult result = BOT_OK;
    for (unsigned mob = 0; result == BOT_OK && mob < PLAYERS; mob++) {
        result = try_a_game(bot, mob, check, error);
    }
    /* One more "isready" catches a bot that crashes when it is told the last game's result. */
    result = result == BOT_OK ? bot_prepare(bot, error) : result;
    check->fault = bot->fault;
    check->exited_on_quit = bot_stop(bot);
    bot_take_errors(bot, &check->errors);
    JOIN_INTO(check->name, bot->name);
    utf8_make_safe(check->name);
    check->wants_state = bot->wants_state;
    check->wants_scenario = bot->wants_scenario;
    return result != BOT_FAILED;
}

bool is_close_to_limit(const Check *check, const BotLimits *limits) {
    return check->slowest * 1000 >= close_to_limit * limits->movetime;
}

static void write_slowest(const Check *check, const BotLimits *limits, Text *text) {
    bool is_close = is_close_to_limit(check, limits);
    text_addf(text, "%s  The slowest took %.0f ms of %u.\n", is_close ? "WARN" : "ok  ",
              check->slowest * 1000, limits->movetime);
    if (is_close) {
        text_addf(text,
                  "      That is %s the time limit, and the contest's machine may be slower.\n"
                  "      Let the bot stop thinking sooner: it forfeits at %u ms.\n",
                  check->slowest * 1000 > limits->movetime ? "over" : "close to",
                  limits->movetime + limits->margin);
    }
}

void write_check_findings(const Check *check, const BotLimits *limits, Text *text) {
    text_addf(text, "ok    It starts and answers%s%s.\n", check->name[0] ? ", as " : "",
              check->name);
    text_add(text, check->wants_state ? "ok    It asks for 'state' lines.\n" : "");
    text_addf(text, "ok    It played %u legal moves, one in every week from each side.\n",
              check->moves);
    write_slowest(check, limits, text);
    text_add(
        text,
        check->printed_stray_lines
            ? "note  It prints lines that are not UGI. They are ignored; standard error is kept.\n"
            : "");
    text_add(text, check->exited_on_quit
                       ? "ok    It exits when told to quit.\n"
                       : "note  It does not exit on 'quit', so it will be killed.\n");
}

void put_check_findings(JsonWriter *json, const Check *check) {
    put_bool(json, "send_state", check->wants_state);
    put_bool(json, "scenario", check->wants_scenario);
    put_number(json, "moves", check->moves);
    put_number(json, "slowest_ms", (int64_t)(check->slowest * 1000));
    put_bool(json, "stray_lines", check->printed_stray_lines);
    put_bool(json, "quits", check->exited_on_quit);
}

void write_evidence(const Check *check, Text *text) {
    if (check->position.length > 0) {
        text_addf(text, "It failed in this position:\n%s\n", check->position.data);
    }
    if (check->errors.length > 0) {
        text_addf(text, "%s:\n%s",
                  check->fault.kind == FAULT_BUILD ? "What its build printed"
                                                   : "The end of what it printed",
                  check->errors.data);
    }
}

void check_free(Check *check) {
    text_free(&check->position);
    text_free(&check->errors);
}
