#include "html/replays.h"

#include "bots/error_output.h"
#include "engine/opening.h"
#include "engine/weights.h"
#include "game/rules_hash.h"
#include "html/game_page.h"
#include "html/page.h"

enum { REPLAY_BYTES = 800000, BYTES_BESIDES_MOVES = 40, MAX_OUTPUT_BYTES = 4 << 20 };

const char *forfeit_for(const PlayedGame *game, int reader) {
    return may_read(reader, game->entrants[game->winner ^ 1]) ? game->forfeit
                                                              : fault_summary(game->forfeit_kind);
}

uint32_t replays_room(const Rules *rules) {
    return REPLAY_BYTES / (rules->tables.last_ply + BYTES_BESIDES_MOVES);
}

Replays replays_begin(const Rules *rules, const char *const *names, unsigned count, int reader) {
    Replays replays = {.rules = rules, .reader = reader, .json = object_writer(COMPACT)};
    put_array(&replays.json, "names");
    for (unsigned entrant = 0; entrant < count; entrant++) {
        put_string(&replays.json, NULL, names[entrant]);
    }
    put_end(&replays.json);
    put_array(&replays.json, "moves");
    for (Move move = 0; move < MOVE_COUNT; move++) {
        put_string(&replays.json, NULL, move_name(rules, move));
    }
    put_end(&replays.json);
    put_bool(&replays.json, "standard", rules_are_standard(rules));
    put_array(&replays.json, "games");
    return replays;
}

/* Puts an object with `times` and `output` for each move, and `errors` for each mob. The output of
 * a move, and the errors of a mob, are null if they are not the reader's. */
static void put_private_parts(Replays *replays, const PlayedGame *game, const Record *record) {
    JsonWriter *json = &replays->json;
    bool has_room = replays->output_bytes < MAX_OUTPUT_BYTES;
    replays->without_output += !has_room;
    Line opening;
    open_game(replays->rules, game->deal, &opening);
    put_object(json, NULL);
    put_number(json, "deal", game->deal);
    put_number(json, "random_moves", opening.length);
    put_array(json, "times");
    Span times = span_of(game->times);
    for (unsigned i = 0; i < record->move_count; i++) {
        put_number(json, NULL, take_move_time(&times));
    }
    put_end(json);
    put_array(json, "output");
    Span log = span_of(has_room ? game->output : "");
    Text output = {0};
    for (unsigned i = 0; i < record->move_count; i++) {
        bool is_own = may_read(replays->reader, game->entrants[record_mover(record, i)]);
        text_clear(&output);
        take_move_output(&log, i, &output);
        put_string(json, NULL, is_own ? text_string(&output) : NULL);
        replays->output_bytes += is_own ? output.length : 0;
    }
    text_free(&output);
    put_end(json);
    put_array(json, "errors");
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        bool is_own = may_read(replays->reader, game->entrants[mob]);
        bool has_failed = game->forfeit && mob != game->winner;
        put_string(json, NULL, !is_own ? NULL : has_failed ? game->errors[mob] : "");
    }
    put_end(json);
    put_end(json);
}

bool replays_add(Replays *replays, const PlayedGame *game) {
    Record record;
    Error ignored;
    if (!game_page_is_built() || !played_game_record(replays->rules, game, &record, &ignored)) {
        return false;
    }
    char digits[MAX_PLIES + 1] = "";
    for (unsigned i = 0; i < record.move_count; i++) {
        digits[i] = (char)('0' + record.moves[i]);
    }
    JsonWriter *json = &replays->json;
    put_array(json, NULL);
    put_number(json, NULL, game->number);
    put_number(json, NULL, game->entrants[0]);
    put_number(json, NULL, game->entrants[1]);
    put_number(json, NULL, game->deal);
    put_number(json, NULL, game->winner);
    put_string(json, NULL, digits);
    if (game->forfeit || replays->reader != NOBODY) {
        put_string(json, NULL, forfeit_for(game, replays->reader));
    }
    if (replays->reader != NOBODY) {
        put_private_parts(replays, game, &record);
    }
    put_end(json);
    replays->count++;
    return true;
}

void replays_end_page(Replays *replays, const Network *network, Text *html) {
    Text games = writer_finish(&replays->json);
    Text weights = {0};
    if (replays->count > 0 && network) {
        network_write(network, &weights);
        text_fail(html, games.status);
        text_fail(html, weights.status);
        end_report_with_games(html, replays->rules, (Span){weights.data, weights.length},
                              span_of(text_string(&games)));
    } else {
        html_end(html);
    }
    text_free(&games);
    text_free(&weights);
}

void write_replay_page(const PlayedGame *game, const Network *network, Text *html) {
    PlayedGame alone = *game;
    alone.entrants[0] = 0;
    alone.entrants[1] = 1;
    Replays replays = replays_begin(&network->rules, game->names, PLAYERS, EVERYBODY);
    replays_add(&replays, &alone);
    Text title = {0};
    text_addf(&title, "Game %u: %s against %s", game->number, game->names[0], game->names[1]);
    begin_report_with_games(html, text_string(&title));
    text_free(&title);
    text_addf(
        html,
        "<p><a href=\"#/replay/%u/1\">Step through the game</a>, or "
        "<a href=\"#/review/%u/1\">read its review</a>.</p>\n"
        "<p class=\"note\">This page holds what both bots printed, so take care who sees it.</p>\n",
        game->number, game->number);
    replays_end_page(&replays, network, html);
}
