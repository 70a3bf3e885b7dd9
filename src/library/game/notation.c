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

/* Avoids text_addf, which is slow, because the arena writes a position for every move. */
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

const char *target_name(const Rules *rules, Move move) {
    const char *colon = strchr(move_name(rules, move), ':');
    return colon ? colon + 1 : "";
}

MoveText move_split(Span typed) {
    typed = span_trim(typed);
    Span rest = typed;
    Span verb = span_next_word(&rest);
    span_split(verb, ':', &verb, 1);
    Span target = span_trim((Span){typed.start + verb.length, typed.length - verb.length});
    if (target.length > 1 && target.start[0] == ':') {
        target = span_trim((Span){target.start + 1, target.length - 1});
    }
    return (MoveText){verb, target};
}

bool kind_read(Span verb, MoveKind *kind) {
    for (unsigned known = 0; known < MOVE_KINDS; known++) {
        if (span_is(verb, kind_name((MoveKind)known))) {
            *kind = (MoveKind)known;
            return true;
        }
    }
    return false;
}

Move move_aimed_at(const Rules *rules, MoveKind kind, Span target) {
    for (MoveSet moves = rules->tables.all_moves & moves_of_kind(kind); moves;) {
        Move move = moves_take(&moves);
        if (span_is(target, target_name(rules, move))) {
            return move;
        }
    }
    return MOVE_NONE;
}

Move move_read(const Rules *rules, Span typed) {
    MoveText text = move_split(typed);
    MoveKind kind = REST;
    return kind_read(text.verb, &kind) ? move_aimed_at(rules, kind, text.target) : MOVE_NONE;
}
