#include "match/import.h"

#include "game/notation.h"
#include "match/replay.h"
#include "scenario/scenario.h"
#include "support/name.h"
#include "json/fields.h"

#include <string.h>

/* These are the largest sizes that one move, and the rest of one game, can have in an export. The
 * assertions check that the longest possible export fits the limits on imports. */
enum {
    MOVE_LINE_BYTES = MOVE_NAME_SIZE + 10,
    GAME_BYTES = 500,
    GAME_COMMAS = 10,
    GAME_BRACKETS = 4
};
_Static_assert((MAX_PLIES * MOVE_LINE_BYTES + GAME_BYTES) * (int64_t)MAX_BEST_OF +
                       MAX_SCENARIO_BYTES <=
                   MAX_EXPORT_BYTES,
               "the longest export is too large");
_Static_assert((MAX_PLIES + GAME_COMMAS + 1) * MAX_BEST_OF <= MAX_JSON_COMMAS &&
                   (GAME_BRACKETS + 1) * MAX_BEST_OF <= MAX_JSON_BRACKETS,
               "the longest export has too many values");

bool field_level(const Field *field, Level *level, Error *error) {
    return (value_is(field->json, VALUE_NUMBER) &&
            level_of_number(value_number(field->json), level)) ||
           refuse_field(field, error, "a number " LEVEL_RANGE);
}

bool field_from(const Field *object, MatchSetup *setup, Error *error) {
    Field from = field_key(object, "from");
    const char *typed = NULL;
    return !field_is_given(&from) ||
           (field_string(&from, &typed, error) &&
            (match_read_from(setup->rules, span_of(typed), &setup->from, error) ||
             fail_within(error, "from")));
}

bool field_clock(const Field *object, Clock *clock, Error *error) {
    static const char *const keys[] = {"seconds", "increment", NULL};
    Field field = field_key(object, "clock");
    Field seconds = field_key(&field, "seconds");
    return !field_is_given(&field) ||
           (field_object(&field, keys, error) &&
            field_number(&seconds, 1, MAX_CLOCK_SECONDS, &clock->seconds, error) &&
            optional_number(&field, "increment", 0, MAX_INCREMENT_SECONDS, &clock->increment,
                            error));
}

static bool read_seat(const Field *player, Seat *seat, Error *error) {
    static const char *const keys[] = {"name", "score", "level", "exact_level", "bot", NULL};
    Field name = field_key(player, "name");
    Field level = field_key(player, "level");
    Field bot = field_key(player, "bot");
    const char *typed = NULL;
    if (!field_object(player, keys, error) || !field_string(&name, &typed, error)) {
        return false;
    }
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &seat->name, error)) {
        return fail_within(error, "players");
    }
    if (field_is_given(&level)) {
        seat->kind = SEAT_COMPUTER;
        Field exact = field_key(player, "exact_level");
        return field_level(&level, &seat->level, error) &&
               (!field_is_given(&exact) || field_level(&exact, &seat->level, error));
    }
    seat->kind = value_is(bot.json, VALUE_TRUE) ? SEAT_BOT : SEAT_PERSON;
    return !field_is_given(&bot) || value_is_boolean(bot.json) ||
           refuse_field(&bot, error, "true or false");
}

static bool read_players(const Field *players, Seat seats[PLAYERS], Error *error) {
    bool ok = field_array(players, PLAYERS, PLAYERS, error);
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(players, seat);
        ok = read_seat(&player, &seats[seat], error);
    }
    return ok && (!names_match(seats[0].name.text, seats[1].name.text) ||
                  refuse(error, "players: '%s' and '%s' are the same name", seats[0].name.text,
                         seats[1].name.text));
}

static bool read_board(const Field *root, MatchSetup *setup, Rules *rules, Error *error) {
    Field version = field_key(root, "rules_version");
    Field scenario = field_key(root, "scenario");
    Field deal = field_key(root, "deal");
    uint32_t number = 0;
    if (!field_number(&version, 1, UINT32_MAX, &number, error)) {
        return false;
    }
    if (number > RULES_VERSION) {
        return refuse(error, "rules_version: %u is newer than this program's %d: upgrade Underboss",
                      number, RULES_VERSION);
    }
    if (!field_is_given(&scenario) && !field_is_given(&deal)) {
        setup->kind = MATCH_SCOREBOARD;
        return true;
    }
    setup->rules = rules;
    bool ok = field_number(&deal, 0, UINT32_MAX, &setup->deal, error) &&
              scenario_read(&scenario, rules, error) && field_from(root, setup, error) &&
              field_clock(root, &setup->clock, error);
    rules->version = number;
    return ok;
}

/* Values that follow from the rest may be left out, but must be right if they are given. */
static bool check_derived(const Field *field, uint32_t expected, Error *error) {
    return !field_is_given(field) ||
           (value_is(field->json, VALUE_NUMBER) && value_number(field->json) == expected) ||
           refuse_field(field, error, "%u, which follows from the games", expected);
}

static bool check_start(const Match *match, size_t game, const Field *start, Error *error) {
    if (match_is_scoreboard(match) || !field_is_given(start)) {
        return true;
    }
    const char *text = NULL;
    Position given;
    Position dealt = match_start_of(match, game);
    return field_string(start, &text, error) &&
           position_read(match->rules, span_of(text), &given, error) &&
           (memcmp(&given, &dealt, sizeof dealt) == 0 ||
            (match_is_dealt(match) ? refuse(error, "its start is not the position of deal %u",
                                            match_deal(match, game))
                                   : refuse(error, "its start is not the match's 'from'")));
}

static bool read_moves(Match *match, size_t game, const Field *moves, Error *error) {
    if (!value_is(moves->json, VALUE_ARRAY)) {
        return refuse_field(moves, error, "the list of game %zu's moves", game + 1);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < value_length(moves->json); i++) {
        Field move = {.json = value_item(moves->json, i)};
        const char *text = NULL;
        ok = field_string(&move, &text, error)
                 ? replay_move(match, game, span_of(text), error)
                 : fail_within(error, "game %zu, move %zu", game + 1, i + 1);
    }
    return ok;
}

static bool read_ending(const Field *game, Ending *ending, SeatId *winner, Error *error) {
    Field ending_field = field_key(game, "ending");
    Field winner_field = field_key(game, "winner");
    const char *name = NULL;
    uint32_t seat = 0;
    bool ok = (!field_is_given(&ending_field) || field_string(&ending_field, &name, error)) &&
              ending_read(name, ending, error) &&
              (!field_is_given(&winner_field) || field_number(&winner_field, 0, 1, &seat, error));
    *winner = field_is_given(&winner_field) ? (SeatId)seat : NO_SEAT;
    return ok;
}

static bool read_aid(const Field *game, Aid aid, Aids *aids, Error *error) {
    Field plies = field_key(game, aid_name(aid));
    bool ok = !field_is_given(&plies) || field_array(&plies, 0, MAX_PLIES, error);
    for (size_t i = 0; ok && i < value_length(plies.json); i++) {
        Field item = field_item(&plies, i);
        uint32_t ply = 0;
        ok = field_number(&item, 0, MAX_PLIES - 1, &ply, error);
        aids_mark(aids, aid, ply);
    }
    return ok;
}

static bool read_times(const Field *game, Match *match, size_t index, Error *error) {
    Field times = field_key(game, "times");
    unsigned count = match->games[index].move_count;
    if (!match->times) {
        return !field_is_given(&times) || refuse(error, "it has times, but the match has no clock");
    }
    bool ok = field_array(&times, count, count, error);
    for (unsigned i = 0; ok && i < count; i++) {
        Field item = field_item(&times, i);
        ok = field_number(&item, 0, INT32_MAX, &match->times[index].left[i], error);
    }
    return ok;
}

static bool read_game(Match *match, size_t index, Json *json, Error *error) {
    static const char *const keys[] = {"start", "first",     "moves", "winner", "ending",
                                       "hints", "takebacks", "times", NULL};
    Field game = {.json = json};
    Field start = field_key(&game, "start");
    Field first = field_key(&game, "first");
    Field moves = field_key(&game, "moves");
    Ending ending = UNFINISHED;
    SeatId winner = NO_SEAT;
    Aids aids = {0};
    if (!field_object(&game, keys, error) || !check_start(match, index, &start, error) ||
        !check_derived(&first, (uint32_t)seat_of_player(index, 0), error) ||
        !read_ending(&game, &ending, &winner, error) || !read_aid(&game, AID_HINT, &aids, error) ||
        !read_aid(&game, AID_TAKEBACK, &aids, error)) {
        return fail_within(error, "game %zu", index + 1);
    }
    if (!read_moves(match, index, &moves, error) ||
        !replay_ending(match, index, ending, winner, error)) {
        return false;
    }
    match_restore_aids(match, index, &aids, 0);
    return read_times(&game, match, index, error) || fail_within(error, "game %zu", index + 1);
}

static bool read_games(const Field *root, Match *match, Error *error) {
    Field games = field_key(root, "games");
    Field players = field_key(root, "players");
    bool ok = field_array(&games, 0, MAX_BEST_OF, error);
    for (size_t i = 0; ok && i < value_length(games.json); i++) {
        ok = read_game(match, i, value_item(games.json, i), error);
    }
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(&players, seat);
        Field score = field_key(&player, "score");
        ok = check_derived(&score, match_score(match, (SeatId)seat), error);
    }
    return ok;
}

bool match_read(Json *document, Match *match, Error *error) {
    static const char *const keys[] = {"format",        "best_of",  "deal", "players", "games",
                                       "rules_version", "scenario", "from", "clock",   NULL};
    Field root = {.json = document};
    Field best_of = field_key(&root, "best_of");
    Field players = field_key(&root, "players");
    MatchSetup setup = {.kind = MATCH_ON_BOARD};
    Rules rules;
    return field_format(&root, "match export", EXPORT_FORMAT, error) &&
           field_object(&root, keys, error) &&
           field_number(&best_of, 1, MAX_BEST_OF, &setup.best_of, error) &&
           read_players(&players, setup.seats, error) && read_board(&root, &setup, &rules, error) &&
           match_start(match, &setup, error) && read_games(&root, match, error);
}

bool match_import(Span text, Match *match, Error *error) {
    Json *document = NULL;
    bool ok = document_parse(text, &document, error) && match_read(document, match, error);
    value_free(document);
    return ok;
}
