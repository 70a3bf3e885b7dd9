#include "match/terms.h"

#include "match/import.h"

/* Text is a name unless it names a computer. An object says which it is. */
static bool read_seat(const Field *player, Seat *seat, Error *error) {
    static const char *const keys[] = {"name", "level", NULL};
    const char *typed = NULL;
    if (!json_is_object(player->json)) {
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
    return json_object_size(player->json) == 1 && json_is_true(field_key(player, "invite").json);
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
    return ok && seats_settle_names(seats, error) &&
           (seats[0].kind == SEAT_PERSON || seats[1].kind == SEAT_PERSON ||
            refuse(error, "at least one of the players must be a person"));
}

bool terms_read(const Field *terms, MatchSetup *setup, SeatId *invited, Error *error) {
    Field best_of = field_key(terms, "best_of");
    Field deal = field_key(terms, "deal");
    setup->kind = MATCH_ON_BOARD;
    setup->best_of = 1;
    return read_players(terms, setup->seats, invited, error) &&
           (!field_is_given(&best_of) ||
            field_number(&best_of, 1, MAX_WEB_BEST_OF, &setup->best_of, error)) &&
           (!field_is_given(&deal) || field_number(&deal, 0, UINT32_MAX, &setup->deal, error)) &&
           field_from(terms, setup, error) && field_clock(terms, &setup->clock, error);
}
