#include "words/guide.h"

#include "game/deal.h"
#include "support/amount.h"
#include "words/offer.h"

typedef struct {
    const Rules *rules;
    GuideReader *reader;
    void *context;
    Text words;
} Guide;

static void finish(Guide *guide, GuidePart part, const char *name) {
    guide->reader(guide->context, part, name, text_string(&guide->words));
    text_clear(&guide->words);
}

#define ENTRY(guide, part, name, ...)                                                              \
    (text_addf(&(guide)->words, __VA_ARGS__), finish(guide, part, name))
#define HEADING(guide, title) ENTRY(guide, GUIDE_HEADING, "", title)
#define PARAGRAPH(guide, ...) ENTRY(guide, GUIDE_PARAGRAPH, "", __VA_ARGS__)
#define TERM(guide, name, ...) ENTRY(guide, GUIDE_TERM, name, __VA_ARGS__)

static void explain_head_start(Guide *guide) {
    Position start = deal_position(guide->rules, 0);
    int64_t wealth = (int64_t)start.mobs[1].wealth - start.mobs[0].wealth;
    int money = start.players[1].money - start.players[0].money;
    if (wealth >= 0 && money >= 0 && wealth + money > 0) {
        PARAGRAPH(guide, "Mob a moves first. Mob b starts with %s more wealth and %s more money.",
                  AMOUNT((uint32_t)wealth), AMOUNT((uint32_t)money));
    }
}

static void explain_basics(Guide *guide) {
    const Rules *rules = guide->rules;
    unsigned gangs = rules->mob_count - PLAYERS;
    HEADING(guide, "How to play Underboss");
    text_add(&guide->words, "Two players run mobs a and b");
    if (gangs > 0) {
        text_addf(&guide->words, ", on a map with %u neutral gang%s", gangs, plural(gangs));
    }
    PARAGRAPH(
        guide,
        ". Each makes one move a "
        "week for %u week%s. Nothing is hidden and there are no dice. Score the most, or wipe "
        "out your rival.",
        rules->weeks, plural(rules->weeks));
    explain_head_start(guide);
    HEADING(guide, "What you have");
    TERM(guide, "wealth", "Your mob's purse. It pays for crew and cities, and can be stolen.");
    TERM(guide, "money", "Your own purse. It pays for food and weapons, and is safe.");
    TERM(guide, "strength", "Jobs use it up. You can eat only while it is below %u.",
         rules->hunger_limit);
    TERM(
        guide, "power",
        "The sum of your crew: Underboss (U) 4, Caporegime (C) 3, Soldier (S) 2, Associate (A) 1.");
    TERM(guide, "payday",
         "After each of your moves: %s wealth for each point of city value that you own, and %s "
         "money.",
         AMOUNT(rules->city_income), AMOUNT(rules->wage));
}

static void explain_moves(Guide *guide) {
    const Rules *rules = guide->rules;
    HEADING(guide, "Moves");
    TERM(guide, "recruit",
         "%s wealth for each present member: an Associate joins at the back. A crew holds %u.",
         AMOUNT(rules->recruit_price), rules->crew_limit);
    TERM(guide, "promote:N", "%s wealth times a member's power: one rank up.",
         AMOUNT(rules->promote_price));
    TERM(guide, "attack:M", "%u strength: fight another mob.", rules->attack_strength);
    TERM(guide, "steal:M", "%u strength: take up to %s of another mob's wealth.",
         rules->steal_strength, AMOUNT(rules->steal_amount));
    TERM(guide, "conquer:N", "%u strength and %s wealth times its value: take a free city.",
         rules->conquer_strength, AMOUNT(rules->city_price));
    for (unsigned i = 0; i < rules->dish_count; i++) {
        TERM(guide, move_name(rules, MOVE_EAT + i), "%s money: +%u strength.",
             AMOUNT(rules->dishes[i].price), rules->tables.dish_strength[i]);
    }
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        text_addf(&guide->words, "%s money: your ", AMOUNT(rules->weapons[i].price));
        write_benefit(weapon_benefit(rules, i, 0), &guide->words);
        TERM(guide, move_name(rules, MOVE_BUY + i), ". There is only one.");
    }
    TERM(guide, "rest", "Free: +%u strength.", rules->rest_strength);
}

static void explain_fights(Guide *guide) {
    HEADING(guide, "Fights");
    PARAGRAPH(guide,
              "The mob with less power loses its last member; on equal power the attacker does. "
              "So an attack can be legal and still lose. A mob with nobody left is wiped out, "
              "and the winner takes its cities and wealth.");
    if (guide->rules->heat) {
        HEADING(guide, "Heat");
        PARAGRAPH(guide,
                  "Right after an attack, neither mob in it can be attacked. Right after a heist, "
                  "neither can be robbed. So nobody hits straight back, and a gang that you "
                  "attack week after week cannot be snatched from you.");
    }
}

static void explain_scoring(Guide *guide) {
    HEADING(guide, "Winning");
    TERM(guide, "cities", "Score a city's value when you gain it, by conquest or wipe-out.");
    TERM(guide, "fights", "Score the power of whoever falls when you win, in attack or defence.");
    TERM(guide, "bonus", "At the end, score 1 for every full %s of wealth.",
         AMOUNT(guide->rules->wealth_per_point));
    PARAGRAPH(guide,
              "The higher score wins; then the greater wealth; then b. If your mob is wiped out, "
              "you lose at once. In a match, each deal is played from both sides.");
}

ub_status guide_read(const Rules *rules, GuideReader *reader, void *context) {
    Guide guide = {.rules = rules, .reader = reader, .context = context};
    explain_basics(&guide);
    explain_moves(&guide);
    explain_fights(&guide);
    explain_scoring(&guide);
    ub_status status = guide.words.status;
    text_free(&guide.words);
    return status;
}
