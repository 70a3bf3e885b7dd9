#include "views/export.h"

#include "engine/levels.h"
#include "game/deal.h"
#include "game/notation.h"
#include "match/replay.h"
#include "scenario/scenario.h"
#include "support/name.h"
#include "views/match.h"
#include "json/build.h"
#include "json/fields.h"

#include <string.h>

/* Whatever is exported must import. These are the most for a move, and for the rest of a game. */
enum {
    MOVE_LINE_BYTES = MOVE_NAME_SIZE + 10,
    GAME_BYTES = 500,
    GAME_COMMAS = 10,
    GAME_BRACKETS = 2
};
_Static_assert((MAX_PLIES * MOVE_LINE_BYTES + GAME_BYTES) * (int64_t)MAX_BEST_OF +
                       MAX_SCENARIO_BYTES <=
                   MAX_EXPORT_BYTES,
               "the longest export is too large");
_Static_assert((MAX_PLIES + GAME_COMMAS + 1) * MAX_BEST_OF <= MAX_JSON_COMMAS &&
                   (GAME_BRACKETS + 1) * MAX_BEST_OF <= MAX_JSON_BRACKETS,
               "the longest export has too many values");

json_t *export_json(const Match *match) {
    json_t *summary = match_summary_json(match);
    json_t *document = json_pack(
        "{si sO sO sO so si so}", "format", EXPORT_FORMAT, "best_of",
        json_object_get(summary, "best_of"), "deal", json_object_get(summary, "deal"), "players",
        json_object_get(summary, "players"), "games", match_games_json(match), "rules_version",
        RULES_VERSION, "scenario", match->rules ? scenario_json(match->rules) : json_null());
    json_decref(summary);
    return document;
}

static bool tidy_names(const char *const typed[PLAYERS], Name names[PLAYERS], Error *error) {
    return name_tidy(typed[0], MAX_NAME_CHARACTERS, &names[0], error) &&
           name_tidy(typed[1], MAX_NAME_CHARACTERS, &names[1], error) &&
           (!names_match(names[0].text, names[1].text) ||
            refuse(error, "'%s' and '%s' are the same name", names[0].text, names[1].text));
}

static bool read_players(const Field *players, MatchSetup *setup, Name names[PLAYERS],
                         Error *error) {
    static const char *const keys[] = {"name", "score", "level", NULL};
    const char *typed[PLAYERS] = {"", ""};
    bool ok = field_array(players, PLAYERS, PLAYERS, error);
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(players, seat);
        Field name = field_key(&player, "name");
        Field level = field_key(&player, "level");
        ok = field_object(&player, keys, error) && field_string(&name, &typed[seat], error) &&
             (!field_is_given(&level) ||
              field_number(&level, LOWEST_LEVEL, TOP_LEVEL, &setup->levels[seat], error));
        setup->names[seat] = names[seat].text;
    }
    return ok && (tidy_names(typed, names, error) || fail_within(error, "players"));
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
        return true;
    }
    setup->rules = rules;
    return field_number(&deal, 0, UINT32_MAX, &setup->deal, error) &&
           scenario_read(&scenario, rules, error);
}

/* Values that follow from the rest may be left out, but must be right if they are given. */
static bool check_derived(const Field *field, uint32_t expected, Error *error) {
    return !field_is_given(field) ||
           (json_is_number(field->json) && json_number_value(field->json) == expected) ||
           refuse_field(field, error, "%u, which follows from the games", expected);
}

static bool check_start(const Match *match, size_t game, const Field *start, Error *error) {
    if (!match->rules || !field_is_given(start)) {
        return true;
    }
    const char *text = NULL;
    Position given;
    Position dealt = deal_position(match->rules, match_deal(match, game));
    return field_string(start, &text, error) &&
           position_read(match->rules, span_of(text), &given, error) &&
           (memcmp(&given, &dealt, sizeof dealt) == 0 ||
            refuse(error, "its start is not the position of deal %u", match_deal(match, game)));
}

static bool read_moves(Match *match, size_t game, const Field *moves, Error *error) {
    if (!json_is_array(moves->json)) {
        return refuse_field(moves, error, "the list of game %zu's moves", game + 1);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(moves->json); i++) {
        Field move = {.json = json_array_get(moves->json, i)};
        const char *text = NULL;
        ok = field_string(&move, &text, error)
                 ? replay_move(match, game, span_of(text), error)
                 : fail_within(error, "game %zu, move %zu", game + 1, i + 1);
    }
    return ok;
}

static bool read_ending(const Field *game, Ending *ending, int *winner, Error *error) {
    Field ending_field = field_key(game, "ending");
    Field winner_field = field_key(game, "winner");
    const char *name = NULL;
    uint32_t seat = 0;
    bool ok = (!field_is_given(&ending_field) || field_string(&ending_field, &name, error)) &&
              ending_read(name, ending, error) &&
              (!field_is_given(&winner_field) || field_number(&winner_field, 0, 1, &seat, error));
    *winner = field_is_given(&winner_field) ? (int)seat : NOBODY;
    return ok;
}

static bool read_game(Match *match, size_t index, json_t *json, Error *error) {
    static const char *const keys[] = {"start", "first", "moves", "winner", "ending", NULL};
    Field game = {.json = json};
    Field start = field_key(&game, "start");
    Field first = field_key(&game, "first");
    Field moves = field_key(&game, "moves");
    Ending ending = UNFINISHED;
    int winner = NOBODY;
    if (!field_object(&game, keys, error) || !check_start(match, index, &start, error) ||
        !check_derived(&first, swap_for_game(index, 0), error) ||
        !read_ending(&game, &ending, &winner, error)) {
        return fail_within(error, "game %zu", index + 1);
    }
    return read_moves(match, index, &moves, error) &&
           replay_ending(match, index, ending, winner, error);
}

static bool read_games(const Field *root, Match *match, Error *error) {
    Field games = field_key(root, "games");
    Field players = field_key(root, "players");
    bool ok = field_array(&games, 0, MAX_BEST_OF, error);
    for (size_t i = 0; ok && i < json_array_size(games.json); i++) {
        ok = read_game(match, i, json_array_get(games.json, i), error);
    }
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        Field player = field_item(&players, seat);
        Field score = field_key(&player, "score");
        ok = check_derived(&score, match_seat(match, seat)->score, error);
    }
    return ok;
}

bool export_read(json_t *document, Match *match, Error *error) {
    static const char *const keys[] = {"format", "best_of",       "deal",     "players",
                                       "games",  "rules_version", "scenario", NULL};
    Field root = {.json = document};
    Field best_of = field_key(&root, "best_of");
    Field players = field_key(&root, "players");
    MatchSetup setup = {.origin = ORIGIN_IMPORT};
    Name names[PLAYERS];
    Rules rules;
    return field_format(&root, "match export", EXPORT_FORMAT, error) &&
           field_object(&root, keys, error) &&
           field_number(&best_of, 1, MAX_BEST_OF, &setup.best_of, error) &&
           read_players(&players, &setup, names, error) &&
           read_board(&root, &setup, &rules, error) && match_start(match, &setup, error) &&
           read_games(&root, match, error);
}
