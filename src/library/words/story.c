#include "words/story.h"

#include "support/amount.h"
#include "words/offer.h"
#include "words/targets.h"

static void tell_spoils(const Table *table, const Outcome *outcome, Text *text) {
    const ub_mob *loser = &table->mobs[outcome->loser];
    if (outcome->loser < PLAYERS) {
        text_add(text, " That was the last member, so the mob is wiped out.");
        return;
    }
    text_addf(text, " %s%s are wiped out, and lose ", article_for(loser->name)[0] ? "The " : "",
              loser->name);
    for (size_t i = 0; i < loser->cities.count; i++) {
        text_addf(text, "%s%s", loser->cities.items[i].name,
                  i + 1 < loser->cities.count ? ", " : " and ");
    }
    text_addf(text, "%s wealth.", AMOUNT(outcome->loot));
}

static void tell_attack(const Table *table, const Outcome *outcome, Text *text) {
    unsigned rival = outcome->mover ^ 1;
    const Mob *mobs = table->position.mobs;
    text_addf(text, "attacked %s and %s %u to %u: %s fell", SIDE(table, outcome->target),
              outcome->won ? "won" : "lost", mobs[outcome->mover].power,
              mobs[outcome->target].power, next_to_fall(table, outcome->loser));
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
        text_addf(text, "promoted %s to %s.",
                  table->mobs[outcome->mover].members.items[target].name,
                  role_after_promotion(outcome));
        break;
    case ATTACK:
        tell_attack(table, outcome, text);
        break;
    case STEAL:
        text_addf(text, "stole %s from %s.", AMOUNT(outcome->loot), SIDE(table, target));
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
    case REST:
        text_addf(text, "rested (+%u strength).", outcome->strength_gained);
        break;
    }
}

/* "5 points and 3 for wealth, against 6 and 1" */
static void write_final_sums(const Table *table, unsigned winner, Text *text) {
    const Position *position = &table->position;
    uint32_t bonuses[PLAYERS];
    uint32_t points[PLAYERS];
    for (unsigned side = 0; side < PLAYERS; side++) {
        bonuses[side] = wealth_bonus(table->rules, &position->mobs[winner ^ side]);
        if (position->players[winner ^ side].score < bonuses[side]) {
            return; /* A final position that a user typed may not include the bonus. */
        }
        points[side] = position->players[winner ^ side].score - bonuses[side];
    }
    text_addf(text, ": %u point%s and %u for wealth, against %u and %u", points[0],
              plural(points[0]), bonuses[0], points[1], bonuses[1]);
}

void write_ending(const Table *table, Text *text) {
    const Position *position = &table->position;
    unsigned winner = (unsigned)position_leader(position);
    unsigned loser = winner ^ 1;
    text_addf(text, "%s wins", table->players[winner].name);
    if (position_has_wipe_out(position)) {
        text_addf(text, ": %s is wiped out.", table->players[loser].name);
        return;
    }
    text_addf(text, " %u to %u", position->players[winner].score, position->players[loser].score);
    if (position->players[winner].score > position->players[loser].score) {
        write_final_sums(table, winner, text);
        text_add(text, ".");
    } else if (position->mobs[winner].wealth > position->mobs[loser].wealth) {
        text_addf(text, ", on greater wealth: %s against %s.",
                  AMOUNT(position->mobs[winner].wealth), AMOUNT(position->mobs[loser].wealth));
    } else {
        text_add(text, ": with equal wealth too, the second player takes it.");
    }
}

void play_and_tell(Table *table, Move move, Text *story) {
    Outcome outcome = move_outcome(table->rules, &table->position, move);
    write_story(table, &outcome, story);
    text_fail(story, table_play(table, move));
}

void write_resignation(const char *winner, const char *loser, Text *text) {
    text_addf(text, "%s wins, as %s resigned.", winner, loser);
}

void write_time_out(const char *winner, const char *loser, Text *text) {
    text_addf(text, "%s wins, as %s ran out of time.", winner, loser);
}

void write_forfeit(const char *winner, const char *loser, const char *deed, Text *text) {
    text_addf(text, "%s wins by forfeit: %s %s", winner, loser, deed);
}
