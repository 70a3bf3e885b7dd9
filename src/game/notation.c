/* Writing positions, and reading moves. Reading positions is in notation_read.c. */
#include "game/notation.h"

#include <string.h>

static void write_character(Text *text, char character) {
    text_add_bytes(text, &character, 1);
}

void write_crew(const Mob *mob, Text *text) {
    for (unsigned member = 0; member < mob->size; member++) {
        write_character(text, letter_of_power(member_power(mob, member)));
    }
    text_add(text, mob->size == 0 ? "-" : "");
}

/* The arena writes a position for every move, so this does without text_addf. */
static void write_number(Text *text, char before, uint32_t number) {
    write_character(text, before);
    text_add_number(text, number);
}

static char separator(unsigned index) {
    return index == 0 ? ' ' : '/';
}

static void write_player(const Rules *rules, const Position *position, unsigned index, Text *text) {
    const Player *player = &position->players[index];
    write_number(text, separator(index), player->strength);
    write_number(text, ',', player->money);
    write_number(text, ',', player->score);
    text_add(text, position->weapons[index] == 0 ? ",-" : ",");
    for (unsigned weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (position->weapons[index] >> weapon & 1) {
            write_character(text, rules->tables.weapon_letters[weapon]);
        }
    }
}

void write_position(const Rules *rules, const Position *position, Text *text) {
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        text_add(text, mob == 0 ? "" : "/");
        write_crew(&position->mobs[mob], text);
    }
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        write_number(text, separator(mob), position->mobs[mob].wealth);
    }
    for (unsigned city = 0; city < rules->city_count; city++) {
        int owner = position_city_owner(position, city);
        write_number(text, separator(city), position->city_values[city]);
        write_character(text, (char)(owner == NOBODY ? '-' : mob_letter((unsigned)owner)));
    }
    for (unsigned player = 0; player < PLAYERS; player++) {
        write_player(rules, position, player, text);
    }
    write_number(text, ' ', position->ply);
    write_character(text, ' ');
    text_add(text, position->heat == MOVE_NONE ? "-" : move_name(rules, position->heat));
}

void write_moves(const Rules *rules, const uint8_t *moves, unsigned count, Text *text) {
    for (unsigned i = 0; i < count; i++) {
        text_add(text, i == 0 ? "" : " ");
        text_add(text, move_name(rules, moves[i]));
    }
}

/* Splits "verb:target", "verb target" or "verb". False if there is more to it. */
static bool split_move(Span typed, Span *verb, Span *target) {
    Span parts[2];
    size_t count = span_split(typed, ':', parts, 2);
    if (count == 2) {
        *verb = span_trim(parts[0]);
        *target = span_trim(parts[1]);
        return target->length > 0;
    }
    *verb = span_next_word(&typed);
    *target = span_trim(typed);
    return count == 1;
}

Move move_read(const Rules *rules, Span typed) {
    Span verb;
    Span target;
    if (!split_move(span_trim(typed), &verb, &target)) {
        return MOVE_NONE;
    }
    for (unsigned kind = 0; kind < MOVE_KINDS; kind++) {
        if (!span_is(verb, kind_name((MoveKind)kind))) {
            continue;
        }
        for (MoveSet moves = rules->tables.all_moves & moves_of_kind((MoveKind)kind); moves;) {
            Move move = moves_take(&moves);
            const char *colon = strchr(move_name(rules, move), ':');
            if (span_is(target, colon ? colon + 1 : "")) {
                return move;
            }
        }
    }
    return MOVE_NONE;
}
