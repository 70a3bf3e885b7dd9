#include "words/refusal.h"

#include "game/legal.h"
#include "game/offer.h"
#include "support/amount.h"
#include "words/targets.h"

static void write_shortfalls(const Rules *rules, const Position *position, Move move, Text *text) {
    unsigned mover = position_mover(position);
    Cost cost = move_cost(rules, position, move);
    const struct {
        const char *name;
        uint32_t needed;
        uint32_t held;
    } purses[] = {{"wealth", cost.wealth, position->mobs[mover].wealth},
                  {"money", cost.money, position->players[mover].money},
                  {"strength", cost.strength, position->players[mover].strength}};
    const char *lead = "it costs";
    for (unsigned i = 0; i < 3; i++) {
        if (purses[i].held < purses[i].needed) {
            text_addf(text, "%s %s %s and you have %s", lead, AMOUNT(purses[i].needed),
                      purses[i].name, AMOUNT(purses[i].held));
            lead = "; it also costs";
        }
    }
}

void write_refusal(const Rules *rules, const Position *position, Move move, Text *text) {
    unsigned mover = position_mover(position);
    unsigned target = move_target(move);
    unsigned size = position->mobs[mover].size;
    bool is_attack = move_kind(move) == ATTACK;
    switch (move_obstacle(rules, position, move)) {
    case OBSTACLE_GAME_OVER:
        text_add(text, "the game is over");
        break;
    case OBSTACLE_CREW_FULL:
        text_addf(text, "your crew is full, at %u member%s", size, plural(size));
        break;
    case OBSTACLE_NO_SUCH_MEMBER:
        text_addf(text, "you have no member %u; your crew has %u", target + 1, size);
        break;
    case OBSTACLE_TOP_RANK:
        text_addf(text, "member %u is an Underboss already", target + 1);
        break;
    case OBSTACLE_OWN_MOB:
        text_add(text, "that is your own mob");
        break;
    case OBSTACLE_WIPED_OUT:
        text_addf(text, "mob %c is wiped out", mob_letter(target));
        break;
    case OBSTACLE_HOT:
        text_addf(text, "mob %c is hot from the last move's %s, and cannot be %s this turn",
                  mob_letter(target), is_attack ? "fight" : "heist",
                  is_attack ? "attacked" : "robbed");
        break;
    case OBSTACLE_NOTHING_TO_STEAL:
        text_addf(text, "mob %c has no wealth to steal", mob_letter(target));
        break;
    case OBSTACLE_CITY_OWNED:
        text_addf(text, "city %u belongs to mob %c already", target + 1,
                  mob_letter((unsigned)position_city_owner(position, target)));
        break;
    case OBSTACLE_NOT_HUNGRY:
        text_addf(text, "you are not hungry: you have %u strength, and can eat only below %u",
                  position->players[mover].strength, rules->hunger_limit);
        break;
    case OBSTACLE_SOLD:
        text_addf(text, "%s the only %s",
                  position->weapons[mover] >> target & 1 ? "you already have" : "your rival has",
                  rules->weapons[target].name);
        break;
    case OBSTACLE_CANNOT_PAY:
        write_shortfalls(rules, position, move, text);
        break;
    case OBSTACLE_NONE:
        break;
    }
}

void write_named_refusal(const Table *table, Move move, Text *text) {
    const Position *position = &table->position;
    unsigned target = move_target(move);
    bool is_attack = move_kind(move) == ATTACK;
    switch (move_obstacle(table->rules, position, move)) {
    case OBSTACLE_TOP_RANK:
        text_addf(text, "%s is an Underboss already", target_on_board(table, move));
        break;
    case OBSTACLE_WIPED_OUT:
        text_addf(text, "%s are wiped out", THE_MOB(table, target));
        break;
    case OBSTACLE_HOT:
        text_addf(text, "%s %s hot from the last move's %s, and cannot be %s this turn",
                  SIDE(table, target), target < PLAYERS ? "is" : "are",
                  is_attack ? "fight" : "heist", is_attack ? "attacked" : "robbed");
        break;
    case OBSTACLE_NOTHING_TO_STEAL:
        text_addf(text, "%s %s no wealth to steal", SIDE(table, target),
                  target < PLAYERS ? "has" : "have");
        break;
    case OBSTACLE_CITY_OWNED: {
        unsigned owner = (unsigned)position_city_owner(position, target);
        text_addf(text, "%s belongs to %s already", target_on_board(table, move),
                  SIDE(table, owner));
        break;
    }
    case OBSTACLE_NONE:
    case OBSTACLE_GAME_OVER:
    case OBSTACLE_CREW_FULL:
    case OBSTACLE_NO_SUCH_MEMBER:
    case OBSTACLE_OWN_MOB:
    case OBSTACLE_NOT_HUNGRY:
    case OBSTACLE_SOLD:
    case OBSTACLE_CANNOT_PAY:
        write_refusal(table->rules, position, move, text); /* These name no mob, member or city. */
        break;
    }
}

bool move_check(const Rules *rules, const Position *position, Move move, Error *error) {
    if (moves_have(legal_moves(rules, position), move)) {
        return true;
    }
    Text reason = {0};
    write_refusal(rules, position, move, &reason);
    error_set(error, ERROR_REFUSED, "%s is not available: %s", move_name(rules, move),
              text_string(&reason));
    text_free(&reason);
    return false;
}
