#include "referee/referee.h"

#include "engine/levels.h"
#include "words/typed.h"

#include <stdio.h>

Turn referee_turn(const Match *match) {
    size_t game = match->game_count - 1;
    return (Turn){game, match->games[game].move_count};
}

unsigned referee_computer_to_move(const Match *match) {
    int seat = match_seat_to_move(match);
    return seat == NOBODY ? HUMAN : match->levels[seat];
}

bool referee_read_level(const char *typed, unsigned *level, Error *error) {
    Span parts[2];
    size_t count = span_split(span_trim(span_of(typed)), ':', parts, 2);
    uint64_t number = DEFAULT_LEVEL;
    if (!span_is(span_trim(parts[0]), "computer")) {
        *level = HUMAN;
        return true;
    }
    if (count > 2 || (count == 2 && !span_to_number(span_trim(parts[1]), TOP_LEVEL, &number)) ||
        number < LOWEST_LEVEL) {
        return fail(error, ERROR_USAGE, "'%.40s' is no level: use computer:%d to computer:%d",
                    typed, LOWEST_LEVEL, TOP_LEVEL);
    }
    *level = (unsigned)number;
    return true;
}

bool referee_seat_players(const char *const typed[PLAYERS], Name names[PLAYERS], MatchSetup *setup,
                          Error *error) {
    const char *wanted[PLAYERS];
    Name computers[PLAYERS];
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        if (!referee_read_level(typed[seat], &setup->levels[seat], error)) {
            return false;
        }
        bool twin = seat == 1 && setup->levels[0] == setup->levels[1];
        snprintf(computers[seat].text, sizeof computers[seat].text, "Computer (level %u)%s",
                 setup->levels[seat], twin ? " II" : "");
        wanted[seat] = setup->levels[seat] == HUMAN ? typed[seat] : computers[seat].text;
        setup->names[seat] = names[seat].text;
    }
    return name_clean_pair(wanted, names, error);
}

bool referee_register(Store *store, Match *match, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_insert(store, match, error), error);
}

bool referee_load(Store *store, uint32_t id, Match *match, Error *error) {
    store_begin(store, READING);
    return store_end(store, store_load(store, id, match, error), error);
}

static bool check_game(const Match *match, size_t game, Error *error) {
    if (!match->rules) {
        return refuse(error, "match %u is a scoreboard, and has no board to play on",
                      match->score->id);
    }
    if (match_is_over(match)) {
        return fail(error, ERROR_STALE, "the match is over");
    }
    return game == referee_turn(match).game ||
           fail(error, ERROR_STALE, "the match is now in game %zu", match->game_count);
}

bool referee_check_turn(const Match *match, Turn turn, Error *error) {
    return check_game(match, turn.game, error) &&
           (turn.ply == referee_turn(match).ply ||
            fail(error, ERROR_STALE, "the game is now at move %u", referee_turn(match).ply + 1));
}

bool referee_move(Store *store, Match *match, Turn turn, Span move, Error *error) {
    Move legal = MOVE_NONE;
    store_begin(store, WRITING);
    bool ok = store_refresh(store, match, error) && referee_check_turn(match, turn, error) &&
              legal_move_read(match->rules, &match->position, move, &legal, error) &&
              match_play(match, legal, error) && store_save_games(store, match, turn.game, error);
    return store_end(store, ok, error);
}

bool referee_resign(Store *store, Match *match, size_t game, unsigned seat, Error *error) {
    store_begin(store, WRITING);
    bool ok = store_refresh(store, match, error) && check_game(match, game, error) &&
              match_award(match, seat ^ 1, RESIGNED, error) &&
              store_save_games(store, match, game, error);
    return store_end(store, ok, error);
}

static bool find_seat(const Match *match, const char *typed, unsigned *seat, Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    *seat = names_match(name.text, match->score->p2.name);
    return names_match(name.text, match_seat(match, *seat)->name) ||
           refuse(error, "unknown name '%s': match %u is between %s and %s", name.text,
                  match->score->id, match->score->p1.name, match->score->p2.name);
}

bool referee_score(Store *store, Match *match, const char *name, Error *error) {
    unsigned seat = 0;
    if (match->rules) {
        return refuse(error,
                      "match %u is played on the board, so only its games can change its score",
                      match->score->id);
    }
    store_begin(store, WRITING);
    bool ok = store_refresh(store, match, error) && find_seat(match, name, &seat, error) &&
              match_award(match, seat, PLAYED, error) &&
              store_save_games(store, match, match->game_count - 1, error);
    return store_end(store, ok, error);
}

bool referee_delete(Store *store, uint32_t id, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_delete(store, id, error), error);
}
