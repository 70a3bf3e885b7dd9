/* Parsing a position. Each of the six fields has a function, which also checks that the field
 * agrees with those before it. */
#include "game/bounds.h"
#include "game/notation.h"
#include "game/validate.h"
#include "support/list.h"

#include <string.h>

typedef struct {
    const Rules *rules;
    Position position;
    Error *error;
} Reader;

static bool split(Reader *reader, Span field, char separator, Span *items, size_t expected) {
    size_t count = span_split(field, separator, items, expected);
    return count == expected || refuse(reader->error, "expected %zu items between '%c', found %zu",
                                       expected, separator, count);
}

static bool read_number(Reader *reader, Span digits, uint32_t low, uint32_t high,
                        uint32_t *number) {
    uint64_t value = 0;
    if (!span_to_number(digits, high, &value) || value < low) {
        return refuse(reader->error, "'%.*s' is not a whole number from %u to %u",
                      SPAN_QUOTE(digits), low, high);
    }
    *number = (uint32_t)value;
    return true;
}

static bool read_crew(Reader *reader, Span letters, Mob *mob) {
    if (span_is(letters, "-")) {
        return true;
    }
    if (letters.length < 1 || letters.length > reader->rules->crew_limit) {
        return refuse(reader->error, "a mob has 1 to %u members, or '-' if wiped out; found %zu",
                      reader->rules->crew_limit, letters.length);
    }
    for (size_t i = 0; i < letters.length; i++) {
        unsigned power = power_of_letter(letters.start[i]);
        if (power == 0) {
            return refuse(reader->error, "'%.*s' has a letter other than U, C, S and A",
                          SPAN_QUOTE(letters));
        }
        mob_add_member(mob, power);
    }
    return true;
}

static bool read_crews(Reader *reader, Span field) {
    Span items[MAX_MOBS];
    Mob *mobs = reader->position.mobs;
    bool ok = split(reader, field, '/', items, reader->rules->mob_count);
    for (unsigned mob = 0; ok && mob < reader->rules->mob_count; mob++) {
        ok = read_crew(reader, items[mob], &mobs[mob]);
    }
    return ok && (mobs[0].size > 0 || mobs[1].size > 0 ||
                  refuse(reader->error, "a and b cannot both be wiped out"));
}

static bool check_living(Reader *reader, unsigned mob) {
    return reader->position.mobs[mob].size > 0 ||
           refuse(reader->error, "mob %c is wiped out, so it can hold none", mob_letter(mob));
}

static bool read_wealth(Reader *reader, Span field) {
    Span items[MAX_MOBS];
    bool ok = split(reader, field, '/', items, reader->rules->mob_count);
    for (unsigned mob = 0; ok && mob < reader->rules->mob_count; mob++) {
        uint32_t *wealth = &reader->position.mobs[mob].wealth;
        ok = read_number(reader, items[mob], 0, MAX_READ_WEALTH, wealth) &&
             (*wealth == 0 || check_living(reader, mob));
    }
    return ok;
}

static bool read_city(Reader *reader, Span item, unsigned city) {
    int last = item.length > 0 ? ascii_lower(item.start[item.length - 1]) : '?';
    unsigned owner = (unsigned)(last - 'a');
    if (last != '-' && owner >= reader->rules->mob_count) {
        return refuse(reader->error, "'%.*s' must end in its owner, a to %c, or in '-'",
                      SPAN_QUOTE(item), mob_letter(reader->rules->mob_count - 1));
    }
    uint32_t value = 0;
    if (!read_number(reader, (Span){item.start, item.length - 1}, 1, UINT8_MAX, &value)) {
        return false;
    }
    reader->position.city_values[city] = (uint8_t)value;
    if (last == '-') {
        return true;
    }
    position_give_city(&reader->position, owner, city);
    return check_living(reader, owner);
}

static bool read_cities(Reader *reader, Span field) {
    Span items[MAX_CITIES];
    bool ok = split(reader, field, '/', items, reader->rules->city_count);
    for (unsigned city = 0; ok && city < reader->rules->city_count; city++) {
        ok = read_city(reader, items[city], city);
    }
    return ok;
}

static bool read_weapons(Reader *reader, Span letters, unsigned player) {
    const char *known = reader->rules->tables.weapon_letters;
    uint8_t *weapons = reader->position.weapons;
    if (span_is(letters, "-")) {
        return true;
    }
    for (size_t i = 0; i < letters.length; i++) {
        const char *found =
            memchr(known, ascii_lower(letters.start[i]), reader->rules->weapon_count);
        if (!found) {
            return refuse(reader->error, "'%.*s' has a weapon that is not one of '%s'",
                          SPAN_QUOTE(letters), known);
        }
        uint8_t bit = (uint8_t)(1U << (found - known));
        if ((weapons[0] | weapons[1]) & bit) {
            return refuse(reader->error, "the %s is owned twice",
                          reader->rules->weapons[found - known].name);
        }
        weapons[player] |= bit;
    }
    return letters.length > 0 || refuse(reader->error, "write '-' for no weapons");
}

static bool read_player(Reader *reader, Span item, unsigned player) {
    Span parts[4];
    uint32_t numbers[3];
    bool ok = split(reader, item, ',', parts, COUNT_OF(parts));
    for (size_t i = 0; ok && i < COUNT_OF(numbers); i++) {
        ok = read_number(reader, parts[i], 0, MAX_READ_COUNTER, &numbers[i]);
    }
    if (ok) {
        reader->position.players[player] = (Player){
            .strength = (uint16_t)numbers[0], .money = (uint16_t)numbers[1], .score = numbers[2]};
    }
    return ok && read_weapons(reader, parts[3], player);
}

static bool read_players(Reader *reader, Span field) {
    Span items[PLAYERS];
    return split(reader, field, '/', items, PLAYERS) && read_player(reader, items[0], 0) &&
           read_player(reader, items[1], 1);
}

static bool read_moves_made(Reader *reader, Span field) {
    return read_number(reader, field, 0, reader->rules->tables.last_ply, &reader->position.ply);
}

static bool read_heat(Reader *reader, Span field) {
    if (span_is(field, "-")) {
        return true;
    }
    Move job = move_read(reader->rules, field);
    if (!moves_have(moves_of_kind(ATTACK) | moves_of_kind(STEAL), job)) {
        return refuse(reader->error, "'%.*s' is not an attack, a heist or '-'", SPAN_QUOTE(field));
    }
    if (reader->position.ply == 0) {
        return refuse(reader->error, "must be '-' before the first move");
    }
    if (move_target(job) == (position_mover(&reader->position) ^ 1)) {
        return refuse(reader->error, "%c moved last, and cannot have aimed at itself",
                      mob_letter(move_target(job)));
    }
    reader->position.heat = (uint16_t)job;
    return true;
}

bool position_read(const Rules *rules, Span line, Position *position, Error *error) {
    static const struct {
        const char *name;
        bool (*read)(Reader *reader, Span field);
    } fields[] = {{"crews", read_crews},           {"wealth", read_wealth},
                  {"cities", read_cities},         {"players", read_players},
                  {"moves made", read_moves_made}, {"heat", read_heat}};
    Reader reader = {.rules = rules, .position = {.heat = MOVE_NONE}, .error = error};
    line = span_trim(line);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        Span field = span_next_word(&line);
        bool ok = field.length > 0 ? fields[i].read(&reader, field)
                                   : refuse(error, "missing; a position has six fields");
        if (!ok) {
            return fail_within(error, "bad position: %s", fields[i].name);
        }
    }
    line = span_trim(line);
    if (line.length > 0) {
        return refuse(error, "bad position: '%.*s' follows heat, the last of six fields",
                      SPAN_QUOTE(line));
    }
    if (wealth_ceiling(rules, &reader.position) >= UINT32_MAX) {
        return refuse(error, "bad position: wealth: with these cities' income it could overflow");
    }
    position_update_open(rules, &reader.position);
    VALIDATE(position_validate(rules, &reader.position));
    *position = reader.position;
    return true;
}
