#include "words/words.h"

#include "support/amount.h"

void write_cost(Cost cost, Text *text) {
    size_t start = text->length;
    if (cost.wealth > 0) {
        text_addf(text, "%s wealth", AMOUNT(cost.wealth));
    }
    if (cost.money > 0) {
        text_addf(text, "%s money", AMOUNT(cost.money));
    }
    if (cost.strength > 0) {
        text_addf(text, "%s%u strength", text->length > start ? ", " : "", cost.strength);
    }
    text_add(text, text->length > start ? "" : "free");
}

void write_wipe_out(WipeOut plan, Text *text) {
    text_addf(text, "%u attack%s, %u strength, %u point%s", plan.attacks, plural(plan.attacks),
              plan.strength, plan.points, plural(plan.points));
}

void write_benefit(Benefit benefit, Text *text) {
    const char *still = benefit.helps ? "" : "still ";
    if (benefit.effect == EFFECT_STEAL_AMOUNT) {
        text_addf(text, "heists %stake %s", still, AMOUNT(benefit.amount));
    } else if (benefit.effect == EFFECT_ATTACK_STRENGTH) {
        text_addf(text, "attacks %scost %u strength", still, benefit.amount);
    } else if (benefit.helps) {
        text_addf(text, "cities cost %u%% less", benefit.amount);
    } else {
        text_add(text, "cities still cost the same");
    }
}

static const char *fallen_name(const Table *table, const Outcome *outcome) {
    const ub_mob *loser = &table->mobs[outcome->loser];
    return loser->members.items[loser->members.count - 1].name;
}

static const ub_member *promoted_member(const Table *table, const Outcome *outcome) {
    return &table->mobs[outcome->mover].members.items[outcome->target];
}

static const char *new_role(const Outcome *outcome) {
    const Mob *mob = &outcome->after.mobs[outcome->mover];
    return role_name(role_of_power(member_power(mob, outcome->target)));
}

static void write_odds(const Table *table, const Outcome *outcome, Text *text) {
    const Mob *mobs = table->position.mobs;
    text_addf(text, "%u to %u", mobs[outcome->mover].power, mobs[outcome->target].power);
}

static void preview_attack(const Table *table, const Outcome *outcome, Text *text) {
    text_add(text, outcome->won ? "you win " : "you LOSE ");
    write_odds(table, outcome, text);
    if (outcome->wiped_out && outcome->loser < PLAYERS) {
        text_add(text, outcome->won ? ", and the GAME" : ", and the GAME with it");
    } else if (outcome->wiped_out) {
        text_addf(text, ", wipe them out, +%u", outcome->points[outcome->mover]);
    } else if (outcome->won) {
        text_addf(text, ", %s falls, +%u", fallen_name(table, outcome),
                  outcome->points[outcome->mover]);
    } else {
        text_addf(text, ", %s falls", fallen_name(table, outcome));
    }
}

void write_preview(const Table *table, const Outcome *outcome, Text *text) {
    unsigned points = outcome->points[outcome->mover];
    switch (outcome->kind) {
    case RECRUIT:
        text_add(text, "an Associate joins, +1 power");
        break;
    case PROMOTE:
        text_addf(text, "%s becomes %s, +1 power", promoted_member(table, outcome)->name,
                  new_role(outcome));
        break;
    case ATTACK:
        preview_attack(table, outcome, text);
        break;
    case STEAL:
        text_addf(text, "+%s wealth", AMOUNT(outcome->loot));
        break;
    case CONQUER:
        text_addf(text, "%s, +%u point%s, +%s income", table->cast.city_names[outcome->target],
                  points, plural(points), AMOUNT(points * table->rules->city_income));
        break;
    case BUY:
        write_benefit(outcome->benefit, text);
        break;
    default:
        text_addf(text, "+%u strength", outcome->strength_gained);
        break;
    }
}

static void tell_spoils(const Table *table, const Outcome *outcome, Text *text) {
    const ub_mob *loser = &table->mobs[outcome->loser];
    text_addf(text, " The %s are wiped out, and lose ", loser->name);
    for (size_t i = 0; i < loser->cities.count; i++) {
        text_addf(text, "%s%s", loser->cities.items[i].name,
                  i + 1 < loser->cities.count ? ", " : " and ");
    }
    text_addf(text, "%s wealth.", AMOUNT(outcome->loot));
}

static void tell_attack(const Table *table, const Outcome *outcome, Text *text) {
    unsigned rival = outcome->mover ^ 1;
    text_addf(text, "attacked the %s and %s ", table->mobs[outcome->target].name,
              outcome->won ? "won" : "lost");
    write_odds(table, outcome, text);
    text_addf(text, ": %s fell", fallen_name(table, outcome));
    if (outcome->won) {
        text_addf(text, " (+%u)", outcome->points[outcome->mover]);
    } else if (outcome->target == rival) {
        text_addf(text, " (+%u for %s)", outcome->points[rival], table->players[rival].name);
    }
    text_add(text, ".");
    if (outcome->wiped_out) {
        tell_spoils(table, outcome, text);
    }
}

void write_story(const Table *table, const Outcome *outcome, Text *text) {
    const Rules *rules = table->rules;
    unsigned target = outcome->target;
    text_addf(text, "%s ", table->players[outcome->mover].name);
    switch (outcome->kind) {
    case RECRUIT: {
        Cast cast = table->cast; /* A copy, to see who comes next without using up the name. */
        text_addf(text, "recruited %s.", cast_next_person(&cast).name);
        break;
    }
    case PROMOTE:
        text_addf(text, "promoted %s to %s.", promoted_member(table, outcome)->name,
                  new_role(outcome));
        break;
    case ATTACK:
        tell_attack(table, outcome, text);
        break;
    case STEAL:
        text_addf(text, "stole %s from the %s.", AMOUNT(outcome->loot), table->mobs[target].name);
        break;
    case CONQUER:
        text_addf(text, "conquered %s (+%u).", table->cast.city_names[target],
                  outcome->points[outcome->mover]);
        break;
    case EAT:
        text_addf(text, "ate the %s (+%u strength).", rules->dishes[target].name,
                  outcome->strength_gained);
        break;
    case BUY:
        text_addf(text, "bought the %s: ", rules->weapons[target].name);
        write_benefit(outcome->benefit, text);
        text_add(text, ".");
        break;
    default:
        text_addf(text, "rested (+%u strength).", outcome->strength_gained);
        break;
    }
}

void write_ending(const Table *table, Text *text) {
    const Position *position = &table->position;
    unsigned winner = (unsigned)position_leader(position);
    unsigned loser = winner ^ 1;
    text_addf(text, "%s wins", table->players[winner].name);
    if (position_has_wipe_out(position)) {
        text_addf(text, ": the %s are wiped out.", table->mobs[loser].name);
        return;
    }
    text_addf(text, " %u to %u", position->players[winner].score, position->players[loser].score);
    if (position->players[winner].score > position->players[loser].score) {
        text_add(text, ".");
    } else if (position->mobs[winner].wealth > position->mobs[loser].wealth) {
        text_add(text, ", on greater wealth.");
    } else {
        text_add(text, ": with equal wealth too, the second player takes it.");
    }
}

void play_and_tell(Table *table, Move move, Text *story) {
    Outcome outcome = move_outcome(table->rules, &table->position, move);
    write_story(table, &outcome, story);
    text_fail(story, table_play(table, move));
}
