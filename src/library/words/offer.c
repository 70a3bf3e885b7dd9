#include "words/offer.h"

#include "support/amount.h"
#include "words/targets.h"

#include <stdarg.h>
#include <stdio.h>

const char *topic_name(Topic topic) {
    static const char *const names[] = {"wealth", "money",  "strength", "points", "power",
                                        "income", "target", "fight",    "weapon", "free"};
    return names[topic];
}

const char *topic_unit(Topic topic) {
    return topic == TOPIC_STRENGTH ? "str" : topic == TOPIC_POINTS ? "pts" : topic_name(topic);
}

static Clause *next_clause(Clauses *clauses, Topic topic) {
    Clause *clause = &clauses->items[clauses->count++];
    clause->topic = topic;
    return clause;
}

PRINTF_LIKE(3) static void add(Clauses *clauses, Topic topic, const char *format, ...) {
    Clause *clause = next_clause(clauses, topic);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause->words, sizeof clause->words, format, arguments);
    va_end(arguments);
}

static Amount figure_of(Topic topic, uint32_t number, Length length) {
    if (length == IN_FULL || (topic == TOPIC_WEALTH && (number == 0 || number % 1000 != 0))) {
        return amount_of(number);
    }
    Amount amount;
    snprintf(amount.digits, sizeof amount.digits, topic == TOPIC_WEALTH ? "%uk" : "%u",
             topic == TOPIC_WEALTH ? number / 1000 : number);
    return amount;
}

static void add_quantity(Clauses *clauses, Topic topic, const char *sign, uint32_t number,
                         Length length) {
    const char *unit = length == IN_FULL ? topic_name(topic) : topic_unit(topic);
    if (topic == TOPIC_POINTS && number == 1) {
        unit = length == IN_FULL ? "point" : "pt";
    }
    Clause *clause = next_clause(clauses, topic);
    JOIN_INTO(clause->words, sign, figure_of(topic, number, length).digits,
              length == AS_FIGURE ? "" : " ", length == AS_FIGURE ? "" : unit);
}

Clauses cost_clauses(Cost cost, Length length) {
    const uint32_t amounts[] = {
        [TOPIC_WEALTH] = cost.wealth, [TOPIC_MONEY] = cost.money, [TOPIC_STRENGTH] = cost.strength};
    Clauses clauses = {.count = 0};
    for (Topic topic = TOPIC_WEALTH; topic <= TOPIC_STRENGTH; topic++) {
        if (amounts[topic] > 0) {
            add_quantity(&clauses, topic, "", amounts[topic], length);
        }
    }
    if (clauses.count == 0) {
        add(&clauses, TOPIC_FREE, "free");
    }
    return clauses;
}

Clauses wipe_out_clauses(WipeOut plan, Length length) {
    Clauses clauses = {.count = 0};
    add(&clauses, TOPIC_FIGHT, "%u attack%s", plan.attacks, plural(plan.attacks));
    add_quantity(&clauses, TOPIC_STRENGTH, "", plan.strength, length);
    add_quantity(&clauses, TOPIC_POINTS, "", plan.points, length);
    return clauses;
}

static void add_benefit(Clauses *clauses, Benefit benefit, Length length) {
    bool in_full = length == IN_FULL;
    const char *still = benefit.helps ? "" : "still ";
    if (!benefit.helps && !in_full) {
        add(clauses, TOPIC_WEAPON, "no gain");
    } else if (benefit.effect == EFFECT_STEAL_AMOUNT) {
        add(clauses, TOPIC_WEAPON, in_full ? "heists %stake %s" : "heists %s%s", still,
            figure_of(TOPIC_WEALTH, benefit.amount, length).digits);
    } else if (benefit.effect == EFFECT_ATTACK_STRENGTH) {
        add(clauses, TOPIC_WEAPON, in_full ? "attacks %scost %u strength" : "attacks %s%u str",
            still, benefit.amount);
    } else if (benefit.helps) {
        add(clauses, TOPIC_WEAPON, in_full ? "cities cost %u%% less" : "cities -%u%%",
            benefit.amount);
    } else {
        add(clauses, TOPIC_WEAPON, "cities still cost the same");
    }
}

static void add_fight(Clauses *clauses, const Table *table, const Outcome *outcome, Length length) {
    const Mob *mobs = table->position.mobs;
    const char *verdict = outcome->won ? "win" : "LOSE";
    if (length == AS_FIGURE) {
        add(clauses, TOPIC_FIGHT, "%s", verdict);
        return;
    }
    add(clauses, TOPIC_FIGHT, "you %s %u to %u", verdict, mobs[outcome->mover].power,
        mobs[outcome->target].power);
    if (outcome->wiped_out && outcome->loser < PLAYERS) {
        add(clauses, TOPIC_FIGHT, outcome->won ? "and the GAME" : "and the GAME with it");
        return;
    }
    if (outcome->wiped_out) {
        add(clauses, TOPIC_FIGHT, "wipe them out");
    } else {
        add(clauses, TOPIC_FIGHT, "%s falls", next_to_fall(table, outcome->loser));
    }
    if (outcome->won) {
        add(clauses, TOPIC_POINTS, "+%u", outcome->points[outcome->mover]);
    } else if (outcome->target < PLAYERS) {
        add(clauses, TOPIC_POINTS, length == IN_FULL ? "+%u for your rival" : "rival +%u",
            outcome->points[outcome->target]);
    }
}

static void add_target(Clauses *clauses, const Table *table, const Outcome *outcome) {
    const char *name = target_on_board(table, first_move_of(outcome->kind) + outcome->target);
    if (outcome->kind == RECRUIT) {
        add(clauses, TOPIC_TARGET, "an Associate joins");
    } else if (outcome->kind == PROMOTE) {
        add(clauses, TOPIC_TARGET, "%s becomes %s", name, role_after_promotion(outcome));
    } else if (outcome->kind == CONQUER) {
        JOIN_INTO(next_clause(clauses, TOPIC_TARGET)->words, name);
    }
}

Clauses effect_clauses(const Table *table, const Outcome *outcome, Length length) {
    Clauses clauses = {.count = 0};
    uint32_t points = outcome->points[outcome->mover];
    if (length == IN_FULL) {
        add_target(&clauses, table, outcome);
    }
    switch (outcome->kind) {
    case RECRUIT:
    case PROMOTE:
        add_quantity(&clauses, TOPIC_POWER, "+", 1, length);
        break;
    case ATTACK:
        add_fight(&clauses, table, outcome, length);
        break;
    case STEAL:
        add_quantity(&clauses, TOPIC_WEALTH, "+", outcome->loot,
                     length == IN_FULL ? IN_FULL : AS_FIGURE);
        break;
    case CONQUER:
        add_quantity(&clauses, TOPIC_POINTS, "+", points, length);
        if (length == IN_FULL) {
            add_quantity(&clauses, TOPIC_INCOME, "+", points * table->rules->city_income, length);
        }
        break;
    case BUY:
        add_benefit(&clauses, outcome->benefit, length);
        break;
    case EAT:
    case REST:
        add_quantity(&clauses, TOPIC_STRENGTH, "+", outcome->strength_gained,
                     length == AS_FIGURE ? AS_FIGURE : IN_FULL);
        break;
    }
    return clauses;
}

void write_clauses(const Clauses *clauses, Text *text) {
    for (unsigned i = 0; i < clauses->count; i++) {
        text_add(text, i > 0 ? ", " : "");
        text_add(text, clauses->items[i].words);
    }
}

void write_cost(Cost cost, Text *text) {
    Clauses clauses = cost_clauses(cost, IN_FULL);
    write_clauses(&clauses, text);
}

void write_preview(const Table *table, const Outcome *outcome, Text *text) {
    Clauses clauses = effect_clauses(table, outcome, IN_FULL);
    write_clauses(&clauses, text);
}

void write_benefit(Benefit benefit, Text *text) {
    Clauses clauses = {.count = 0};
    add_benefit(&clauses, benefit, IN_FULL);
    write_clauses(&clauses, text);
}

void write_dish_benefit(uint32_t strength, Text *text) {
    Clauses clauses = {.count = 0};
    add_quantity(&clauses, TOPIC_STRENGTH, "+", strength, IN_FULL);
    write_clauses(&clauses, text);
}

Amount brief_wealth(uint32_t wealth) {
    return figure_of(TOPIC_WEALTH, wealth, AS_FIGURE);
}

Clause brief_cost(Cost cost) {
    return cost_clauses(cost, cost.wealth > 0 || cost.money > 0 ? AS_FIGURE : IN_BRIEF).items[0];
}

Clause brief_effect(const Table *table, const Outcome *outcome) {
    Clauses clauses = {.count = 0};
    if (outcome->kind != ATTACK) {
        clauses = effect_clauses(table, outcome, IN_BRIEF);
    } else if (outcome->won) {
        add_quantity(&clauses, TOPIC_POINTS, "+", outcome->points[outcome->mover], IN_BRIEF);
    } else {
        add(&clauses, TOPIC_FIGHT, "you lose");
    }
    return clauses.items[0];
}

Label move_label(const Table *table, Move move) {
    MoveKind kind = move_kind(move);
    const char *verb = kind_verb(kind);
    const char *name = target_on_board(table, move);
    Label label;
    if (name) {
        bool is_proper_name = kind == PROMOTE || kind == CONQUER;
        JOIN_INTO(label.words, verb, " ", is_proper_name ? "" : article_for(name), name);
    } else if (kind == PROMOTE) {
        JOIN_INTO(label.words, "promote member ", AMOUNT(move_target(move) + 1));
    } else {
        JOIN_INTO(label.words, verb);
    }
    return label;
}

MoveWords move_in_words(const Table *table, Move move) {
    MoveKind kind = move_kind(move);
    unsigned target = move_target(move);
    MoveWords phrase;
    if (kind == ATTACK || kind == STEAL) {
        JOIN_INTO(phrase.words, kind_verb(kind), " ", SIDE(table, target));
    } else {
        JOIN_INTO(phrase.words, LABEL(table, move));
    }
    return phrase;
}
