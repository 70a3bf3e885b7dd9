#include "service/read.h"

#include "match/import.h"

/* Text is a name unless it names a computer. An object says which it is. */
static bool read_seat(const Field *player, Seat *seat, Error *error) {
    static const char *const keys[] = {"name", "level", NULL};
    const char *typed = NULL;
    if (!value_is(player->json, VALUE_OBJECT)) {
        return field_string(player, &typed, error) && seat_read(typed, seat, error);
    }
    Field name = field_key(player, "name");
    Field level = field_key(player, "level");
    if (!field_object(player, keys, error)) {
        return false;
    }
    if (!field_is_given(&level)) {
        return field_string(&name, &typed, error) && person_seat(typed, seat, error);
    }
    Level number = {0};
    bool ok = field_level(&level, &number, error) &&
              (!name.json || fail(error, ERROR_MALFORMED,
                                  "%s: give either 'name' or 'level', not both", player->path));
    *seat = computer_seat(number);
    return ok;
}

static bool is_invitation(const Field *player) {
    return value_key_count(player->json) == 1 &&
           value_is(field_key(player, "invite").json, VALUE_TRUE);
}

static bool read_players(const Field *body, Seat seats[PLAYERS], SeatId *invited, Error *error) {
    Field players = field_key(body, "players");
    bool ok = field_array(&players, PLAYERS, PLAYERS, error);
    *invited = NO_SEAT;
    for (SeatId seat = FIRST_SEAT; ok && seat <= SECOND_SEAT; seat++) {
        Field player = field_item(&players, (size_t)seat);
        if (is_invitation(&player) && *invited == NO_SEAT) {
            *invited = seat;
        } else {
            ok = read_seat(&player, &seats[seat], error);
        }
    }
    if (ok && *invited != NO_SEAT) {
        seats[*invited] = seat_of(
            SEAT_PERSON,
            names_match(seats[other_seat(*invited)].name.text, "Guest") ? "Friend" : "Guest");
    }
    return ok && seats_make_distinct(seats, error) &&
           (seats[0].kind == SEAT_PERSON || seats[1].kind == SEAT_PERSON ||
            refuse(error, "at least one of the players must be a person"));
}

bool setup_read(const Field *body, MatchSetup *setup, SeatId *invited, Error *error) {
    Field best_of = field_key(body, "best_of");
    Field deal = field_key(body, "deal");
    setup->kind = MATCH_ON_BOARD;
    setup->best_of = 1;
    return read_players(body, setup->seats, invited, error) &&
           (!field_is_given(&best_of) ||
            field_number(&best_of, 1, MAX_WEB_BEST_OF, &setup->best_of, error)) &&
           (!field_is_given(&deal) || field_number(&deal, 0, UINT32_MAX, &setup->deal, error)) &&
           field_from(body, setup, error) && field_clock(body, &setup->clock, error);
}

static bool read_game(const Field *body, Turn *turn, Error *error) {
    Field game = field_key(body, "game");
    uint32_t number = 0;
    bool ok = field_number(&game, 0, UINT32_MAX, &number, error);
    turn->game = (size_t)number - 1;
    return ok;
}

/* `revision` is optional, because the first clients did not send it. */
static bool read_turn(const Field *body, const Match *match, Turn *turn, Error *error) {
    Field ply = field_key(body, "ply");
    uint32_t revision = (uint32_t)match->revision;
    bool ok = read_game(body, turn, error) &&
              field_number(&ply, 0, UINT32_MAX, &turn->ply, error) &&
              optional_number(body, "revision", 0, UINT32_MAX, &revision, error);
    turn->revision = revision == (uint32_t)match->revision ? match->revision : revision;
    return ok;
}

bool command_read(const Field *body, const Match *match, MatchCommand *command, Error *error) {
    Field move = field_key(body, "move");
    Field name = field_key(body, "name");
    switch (command->kind) {
    case COMMAND_MOVE:
        return field_string(&move, &command->notation, error) &&
               read_turn(body, match, &command->turn, error);
    case COMMAND_TAKEBACK:
        return optional_number(body, "moves", 1, PLAYERS, &command->moves_to_undo, error) &&
               read_turn(body, match, &command->turn, error);
    case COMMAND_TIME_OUT:
    case COMMAND_HINT:
        return read_turn(body, match, &command->turn, error);
    case COMMAND_RESIGN:
        return read_game(body, &command->turn, error);
    case COMMAND_JOIN:
    case COMMAND_SCORE:
        return field_string(&name, &command->name, error);
    case COMMAND_REMATCH:
    case COMMAND_DELETE:
    case COMMAND_CANCEL:
    case COMMAND_SEAT_BOT:
        break;
    }
    return true;
}
