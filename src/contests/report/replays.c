#include "report/replays.h"

#include "computer/weights.h"
#include "html/game_page.h"
#include "html/page.h"

enum { REPLAY_BYTES = 800000, BYTES_BESIDES_MOVES = 40 };

uint32_t replays_room(const TournamentResults *results) {
    return REPLAY_BYTES / (results->tournament.rules.tables.last_ply + BYTES_BESIDES_MOVES);
}

Replays replays_begin(const TournamentResults *results) {
    const Tournament *tournament = &results->tournament;
    Replays replays = {.results = results, .json = object_writer(COMPACT)};
    put_array(&replays.json, "names");
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        put_string(&replays.json, NULL, tournament->entrants[bot].name.text);
    }
    put_end(&replays.json);
    put_array(&replays.json, "moves");
    for (Move move = 0; move < MOVE_COUNT; move++) {
        put_string(&replays.json, NULL, move_name(&tournament->rules, move));
    }
    put_end(&replays.json);
    put_array(&replays.json, "games");
    return replays;
}

bool replays_add(Replays *replays, const TournamentGame *game, int reader) {
    Record record;
    Error ignored;
    if (!game_page_is_built() ||
        !tournament_record(&replays->results->tournament, game, &record, &ignored)) {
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
    if (game->forfeit) {
        put_string(json, NULL,
                   (int)game->entrants[game->winner ^ 1] == reader
                       ? game->forfeit
                       : fault_summary(game->forfeit_kind));
    }
    put_end(json);
    replays->count++;
    return true;
}

void replays_end_page(Replays *replays, Text *html) {
    const Rules *rules = &replays->results->tournament.rules;
    Text games = writer_finish(&replays->json);
    Text weights = {0};
    if (replays->count > 0) {
        write_weights_for(rules, QUICK, NULL, (Progress){0}, &weights);
        text_fail(html, games.status);
        text_fail(html, weights.status);
        end_report_with_games(html, rules, (Span){weights.data, weights.length},
                              span_of(text_string(&games)));
    } else {
        html_end(html);
    }
    text_free(&games);
    text_free(&weights);
}
