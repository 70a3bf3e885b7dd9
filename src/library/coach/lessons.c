#include "coach/lessons.h"

#include "coach/greedy.h"
#include "game/legal.h"
#include "support/amount.h"
#include "words/offer.h"
#include "words/targets.h"

static MoveSet legal_of(const Table *table, MoveKind kind) {
    return legal_moves(table->rules, &table->position) & moves_of_kind(kind);
}

/* Ranks moves by the points, loot or strength that they gain. Ties go to the cheaper move. */
static int64_t reward(const Rules *rules, const Outcome *outcome) {
    int64_t gain = points_gained(rules, outcome) + outcome->loot + outcome->strength_gained;
    return (gain << 31) - outcome->cost.wealth;
}

static Move most_rewarding(const Table *table, MoveSet moves) {
    MoveSet best = best_by(reward, table->rules, &table->position, moves);
    return best ? moves_take(&best) : MOVE_NONE;
}

/* " You can conquer Reno now, for 40,000 wealth, 2 strength." */
static Move offer_example(const Table *table, MoveSet moves, const char *otherwise, Text *text) {
    Move move = most_rewarding(table, moves);
    if (move == MOVE_NONE) {
        text_addf(text, " %s", otherwise);
        return move;
    }
    text_addf(text, " You can %s now, for ", LABEL(table, move));
    write_cost(move_cost(table->rules, &table->position, move), text);
    text_add(text, ".");
    return move;
}

static Move teach_cities(const Table *table, Text *text) {
    text_addf(text,
              "A city scores its value at once, and pays %s wealth a week for each point of it. "
              "Choose one that nobody owns to buy it, and that is your move.",
              AMOUNT(table->rules->city_income));
    return offer_example(table, legal_of(table, CONQUER), "There is none that you can take now.",
                         text);
}

static int weakest_gang(const Table *table) {
    const Mob *mobs = table->position.mobs;
    int weakest = NOBODY;
    for (int gang = PLAYERS; gang < (int)table->rules->mob_count; gang++) {
        weakest =
            mobs[gang].size > 0 && (weakest == NOBODY || mobs[gang].power < mobs[weakest].power)
                ? gang
                : weakest;
    }
    return weakest;
}

static Move teach_crew(const Table *table, Text *text) {
    const Mob *mobs = table->position.mobs;
    int gang = weakest_gang(table);
    text_addf(text, "Each recruit or promotion adds 1 power. You have %u",
              mobs[position_mover(&table->position)].power);
    if (gang != NOBODY) {
        text_addf(text, ", and it takes %u to beat the weakest gang, %s", mobs[gang].power + 1U,
                  THE_MOB(table, (unsigned)gang));
    }
    text_add(text, ".");
    return offer_example(table, legal_of(table, RECRUIT) | legal_of(table, PROMOTE),
                         "Neither is open to you now.", text);
}

static Move teach_strength(const Table *table, Text *text) {
    const Position *position = &table->position;
    unsigned mover = position_mover(position);
    text_addf(text,
              "You have %u strength, and an attack costs %u. Food costs money, your second purse, "
              "and you can eat only below %u strength.",
              position->players[mover].strength,
              rates_of(table->rules, position, mover)->attack_strength, table->rules->hunger_limit);
    return offer_example(table, legal_of(table, EAT), "You cannot eat now, but rest is free.",
                         text);
}

static Move teach_fights(const Table *table, Text *text) {
    MoveSet attacks = winning_attacks(&table->position, legal_of(table, ATTACK));
    text_add(text, "More power wins a fight, and the loser's last member falls. Wipe out a gang to "
                   "take all that it has.");
    if (table->rules->heat) {
        text_add(text, " An attack makes both mobs hot: for one move, nobody can attack either. A "
                       "heist only stops heists.");
    }
    text_add(text, attacks ? " There is a fight that you win."
                           : " You cannot win a fight now, but robbing needs no power.");
    return offer_example(table, attacks ? attacks : legal_of(table, STEAL),
                         "You cannot rob anyone now either.", text);
}

static Move teach_bonus(const Table *table, Text *text) {
    const Mob *mob = &table->position.mobs[position_mover(&table->position)];
    uint32_t bonus = wealth_bonus(table->rules, mob);
    text_addf(text, "At the end, every full %s of wealth scores 1 point. Your %s would score %u.",
              AMOUNT(table->rules->wealth_per_point), AMOUNT(mob->wealth), bonus);
    return MOVE_NONE;
}

static Move teach_winning(const Table *table, Text *text) {
    const Position *position = &table->position;
    unsigned mover = position_mover(position);
    text_addf(text,
              "With the bonus you have %u to your rival's %u. Lead after week %u, or wipe them "
              "out. Choose anything dim to learn why, ask for a hint, or take a move back.",
              score_with_bonus(table->rules, position, mover),
              score_with_bonus(table->rules, position, mover ^ 1), table->rules->weeks);
    return MOVE_NONE;
}

const GuidedLesson guided_lessons[LESSON_COUNT] = {
    {"Take a city.", "skyline", teach_cities},
    {"Build your crew.", "players", teach_crew},
    {"Keep your strength up.", "shops", teach_strength},
    {"Pick your fights.", "gangs", teach_fights},
    {"Wealth scores too.", "players", teach_bonus},
    {"Finish on top.", "players", teach_winning},
};
