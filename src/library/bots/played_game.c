#include "bots/played_game.h"

#include "bots/error_output.h"
#include "support/random.h"
#include "views/notation.h"

uint32_t deal_of_pair(uint32_t seed, uint32_t pair) {
    Random random = random_stream(seed, pair);
    return (uint32_t)random_next(&random);
}

bool played_game_record(const Rules *rules, const PlayedGame *game, Record *record, Error *error) {
    *record = record_new(rules, game->deal);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        record->players[mob] = seat_of(SEAT_BOT, game->names[mob]);
    }
    if (!record_read_moves(record, span_of(game->moves), error)) {
        return fail_within(error, "game %u", game->number);
    }
    if (game->forfeit && record->ending == UNFINISHED) {
        record->ending = FORFEITED;
        record->winner = (int)game->winner;
        record->forfeit = game->forfeit;
        return true;
    }
    return (!game->forfeit && record->winner == (int)game->winner) ||
           refuse(error, "game %u: its result does not follow from its moves", game->number);
}

unsigned played_move_count(const PlayedGame *game) {
    unsigned count = 0;
    for (Span moves = span_of(game->moves); span_next_word(&moves).length > 0;) {
        count++;
    }
    return count;
}

void write_forfeit_story(const PlayedGame *game, Text *text) {
    text_addf(text, "In week %u of game %u it %s.", played_move_count(game) / PLAYERS + 1,
              game->number, game->forfeit);
}

uint32_t take_move_time(Span *times) {
    uint64_t milliseconds = 0;
    span_to_number(span_next_word(times), UINT32_MAX, &milliseconds);
    return (uint32_t)milliseconds;
}

void put_game_summary(JsonWriter *json, const PlayedGame *game, const unsigned versions[PLAYERS],
                      bool counts) {
    put_number(json, "game", game->number);
    put_array(json, "players");
    put_string(json, NULL, game->names[0]);
    put_string(json, NULL, game->names[1]);
    put_end(json);
    put_array(json, "versions");
    put_number(json, NULL, versions[0]);
    put_number(json, NULL, versions[1]);
    put_end(json);
    put_bool(json, "counts", counts);
    put_number(json, "deal", game->deal);
    put_number(json, "winner", game->winner);
    put_string(json, "forfeit", game->forfeit);
}

void put_game_details(JsonWriter *json, const PlayedGame *game, const Record *record) {
    put_moves(json, "moves", record->rules, record->moves, record->move_count);
    put_array(json, "times");
    Span times = span_of(game->times);
    for (unsigned i = 0; i < record->move_count; i++) {
        put_number(json, NULL, take_move_time(&times));
    }
    put_end(json);
    put_array(json, "errors");
    put_string(json, NULL, game->errors[0]);
    put_string(json, NULL, game->errors[1]);
    put_end(json);
    put_array(json, "output");
    Span log = span_of(game->output);
    Text output = {0};
    for (unsigned i = 0; i < record->move_count; i++) {
        text_clear(&output);
        take_move_output(&log, i, &output);
        put_string(json, NULL, text_string(&output));
    }
    text_free(&output);
    put_end(json);
}
