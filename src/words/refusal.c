#include "words/refusal.h"

#include "game/legal.h"
#include "game/outcome.h"
#include "support/amount.h"

static void write_job_obstacle(const Rules *rules, const Position *position, MoveKind job,
                               unsigned target, Text *text) {
    char letter = mob_letter(target);
    if (target == position_mover(position)) {
        text_add(text, "that is your own mob");
    } else if (position->mobs[target].size == 0) {
        text_addf(text, "mob %c is wiped out", letter);
    } else if (position_is_hot(rules, position, target, job)) {
        text_addf(text, "mob %c is hot from the last move's %s, and cannot be %s this turn", letter,
                  job == ATTACK ? "fight" : "heist", job == ATTACK ? "attacked" : "robbed");
    } else if (job == STEAL && position->mobs[target].wealth == 0) {
        text_addf(text, "mob %c has no wealth to steal", letter);
    }
}

/* Writes the condition that fails, if any: the reasons that no purse can mend. */
static void write_obstacle(const Rules *rules, const Position *position, Move move, Text *text) {
    unsigned mover = position_mover(position);
    unsigned target = move_target(move);
    const Mob *mob = &position->mobs[mover];
    MoveKind kind = move_kind(move);
    if (position_is_over(position)) {
        text_add(text, "the game is over");
    } else if (kind == RECRUIT && mob->size >= rules->crew_limit) {
        text_addf(text, "your crew is full, at %u member%s", mob->size, plural(mob->size));
    } else if (kind == PROMOTE && target >= mob->size) {
        text_addf(text, "you have no member %u; your crew has %u", target + 1, mob->size);
    } else if (kind == PROMOTE && member_power(mob, target) == HIGHEST_POWER) {
        text_addf(text, "member %u is an Underboss already", target + 1);
    } else if (kind == ATTACK || kind == STEAL) {
        write_job_obstacle(rules, position, kind, target, text);
    } else if (kind == CONQUER && !moves_have(position->open, move)) {
        text_addf(text, "city %u belongs to mob %c already", target + 1,
                  mob_letter((unsigned)position_city_owner(position, target)));
    } else if (kind == EAT && position->players[mover].strength >= rules->hunger_limit) {
        text_addf(text, "you are not hungry: you have %u strength, and can eat only below %u",
                  position->players[mover].strength, rules->hunger_limit);
    } else if (kind == BUY && !moves_have(position->open, move)) {
        text_addf(text, "%s the only %s",
                  position->weapons[mover] >> target & 1 ? "you already have" : "your rival has",
                  rules->weapons[target].name);
    }
}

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
    size_t start = text->length;
    write_obstacle(rules, position, move, text);
    if (text->length == start) {
        write_shortfalls(rules, position, move, text);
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
