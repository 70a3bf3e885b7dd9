#include "helpers/claims.h"

#include "game/notation.h"
#include "helpers/oracle.h"
#include "helpers/shorthand.h"
#include "helpers/test.h"

#include <stdio.h>

unsigned claims_checked[CLAIM_KINDS];

typedef struct {
    const char *rest; /* What is still to be read. */
    const Rules *rules;
    const Position *before;
    unsigned mover;
    const Comparison *lines;
    Move threat;
    struct {
        unsigned player, gang, week;
    } race; /* Of the last sentence. */
} Reading;

#define READ(...) SCAN(&reading->rest, __VA_ARGS__)

/* Each is false if the next sentence is not of its kind, or is not true. */
typedef bool Check(Reading *reading);

static const Line *line_named(const Reading *reading, char letter) {
    return letter == 'B' ? &reading->lines->better : &reading->lines->worse;
}

static Position after(const Reading *reading, char letter) {
    return after_move(reading->rules, *reading->before, line_named(reading, letter)->moves[0]);
}

typedef struct {
    unsigned points;
    unsigned loot;
} Takings;

/* Nothing, if the move is not legal. */
static Takings takings_of(const Rules *rules, const Position *position, Move move) {
    if (!allows_move(rules, position, move)) {
        return (Takings){0};
    }
    unsigned mover = position->ply % 2;
    Position next = after_move(rules, *position, move);
    bool has_bonus = next.ply == 2 * rules->weeks && next.mobs[0].size > 0 && next.mobs[1].size > 0;
    unsigned bonus = has_bonus ? next.mobs[mover].wealth / rules->wealth_per_point : 0;
    unsigned victim = move_target(move);
    return (Takings){
        next.players[mover].score - position->players[mover].score - bonus,
        move_kind(move) == STEAL ? position->mobs[victim].wealth - next.mobs[victim].wealth : 0};
}

static bool read_takings(Reading *reading, Takings real) {
    unsigned number = 0;
    return READ("%u point", &number) ? number == real.points
                                     : READ("%u wealth", &number) && number == real.loot;
}

static Move read_deed(Reading *reading) {
    unsigned target = 0;
    char goods[32];
    if (READ("attack #%u", &target)) {
        return MOVE_ATTACK + target;
    }
    if (READ("rob #%u", &target)) {
        return MOVE_STEAL + target;
    }
    if (READ("conquer $%u", &target)) {
        return MOVE_CONQUER + target;
    }
    if (READ("promote &%u", &target)) {
        return MOVE_PROMOTE + target;
    }
    if (READ("buy the %31[a-z]", goods)) {
        return move_aimed_at(reading->rules, BUY, span_of(goods));
    }
    if (READ("eat the %31[a-z]", goods)) {
        return move_aimed_at(reading->rules, EAT, span_of(goods));
    }
    return READ("recruit") ? MOVE_RECRUIT : MOVE_NONE;
}

static bool lost_fight(Reading *reading) {
    char letter = 0;
    unsigned own = 0, other = 0, member = 0, mob = 0, points = 0;
    if (!READ("@%c loses the fight, %u power against %u, and gives up &%u", &letter, &own, &other,
              &member)) {
        return false;
    }
    const Position *before = reading->before;
    Position next = after(reading, letter);
    unsigned target = line_named(reading, letter)->moves[0] - MOVE_ATTACK;
    bool is_true = target < MAX_MOBS && own == before->mobs[reading->mover].power &&
                   other == before->mobs[target].power &&
                   member + 1 == before->mobs[reading->mover].size &&
                   next.mobs[reading->mover].size == member;
    if (READ(", the last member, which wipes out #%u", &mob)) {
        return is_true && member == 0 && mob == reading->mover;
    }
    return is_true && member > 0 &&
           (!READ(", so #%u score %u point", &mob, &points) ||
            (mob == target && points == own - next.mobs[reading->mover].power));
}

static bool winning_blow(Reading *reading) {
    unsigned mob = 0;
    return READ("@B wipes out #%u and wins the game at once", &mob) &&
           mob == (reading->mover ^ 1) && after(reading, 'B').mobs[mob].size == 0;
}

static bool denial(Reading *reading, Move reply, Takings allowed) {
    const Rules *rules = reading->rules;
    Position denied = after(reading, 'B');
    Takings left = takings_of(rules, &denied, reply);
    Position rich = denied;
    rich.mobs[reading->mover ^ 1].wealth = 100000000;
    rich.players[reading->mover ^ 1] = (Player){.strength = 100, .money = 10000};
    if (READ("; after @B that gains only ")) {
        return allows_move(rules, &denied, reply) && read_takings(reading, left) &&
               left.points + left.loot < allowed.points + allowed.loot;
    }
    if (READ("; after @B that attack would lose")) {
        return allows_move(rules, &denied, reply) && move_kind(reply) == ATTACK && left.points == 0;
    }
    return !allows_move(rules, &denied, reply) &&
           ((READ("; @B gets there first") &&
             move_target(reading->lines->better.moves[0]) == move_target(reply) &&
             !moves_have(denied.open, reply)) ||
            (READ("; after @B the heat prevents it") &&
             move_kind(denied.heat) == move_kind(reply) &&
             (move_target(reply) == reading->mover || denied.heat == reply)) ||
            (READ("; after @B there is nothing to steal") &&
             denied.mobs[move_target(reply)].wealth == 0) ||
            (READ("; after @B it costs too much") && allows_move(rules, &rich, reply)));
}

static bool threat(Reading *reading) {
    unsigned rival = 0;
    if (!READ("@W lets #%u ", &rival) || rival == reading->mover) {
        return false;
    }
    Position allowed = after(reading, 'W');
    Move reply = reading->threat = read_deed(reading);
    Takings takings = takings_of(reading->rules, &allowed, reply);
    return allows_move(reading->rules, &allowed, reply) &&
           (!READ(" and win the game by a wipe-out") ||
            after_move(reading->rules, allowed, reply).mobs[reading->mover].size == 0) &&
           (!READ(" for ") || read_takings(reading, takings)) && denial(reading, reply, takings);
}

static bool weapon(Reading *reading) {
    Position next = after(reading, 'B');
    const Rates *rates = rates_of(reading->rules, &next, reading->mover);
    unsigned number = 0;
    return READ("@B takes the only one in town, and with it ") &&
           move_kind(reading->lines->better.moves[0]) == BUY &&
           ((READ("heists take %u", &number) && number == rates->steal_amount) ||
            (READ("attacks cost %u strength", &number) && number == rates->attack_strength) ||
            (READ("cities cost %u%% less", &number) &&
             rates->city_price * 100 == reading->rules->city_price * (100 - number)));
}

static bool gain(Reading *reading) {
    Takings better = takings_of(reading->rules, reading->before, reading->lines->better.moves[0]);
    Takings worse = takings_of(reading->rules, reading->before, reading->lines->worse.moves[0]);
    unsigned land =
        after(reading, 'B').mobs[reading->mover].land - reading->before->mobs[reading->mover].land;
    unsigned income = 0;
    return READ("@B gains ") && read_takings(reading, better) && READ(" at once") &&
           (!READ(" and %u wealth a week", &income) ||
            income == land * reading->rules->city_income) &&
           (!READ(", and @W only ") || (read_takings(reading, worse) &&
                                        worse.points + worse.loot < better.points + better.loot));
}

static unsigned amount_in(Position position, unsigned player, const char *unit) {
    return !strcmp(unit, "power")    ? position.mobs[player].power
           : !strcmp(unit, "wealth") ? position.mobs[player].wealth
           : !strcmp(unit, "money")  ? position.players[player].money
                                     : position.players[player].strength;
}

/* Whether a move could be made with that much of one thing and plenty of the others. */
static bool is_paid_by(const Reading *reading, char letter, Move move, const char *unit,
                       unsigned amount) {
    Position position = after(reading, letter);
    Player *player = &position.players[reading->mover];
    position.ply++;
    position.heat = MOVE_NONE;
    position.mobs[reading->mover].wealth = !strcmp(unit, "wealth") ? amount : 100000000;
    player->money = (uint16_t)(!strcmp(unit, "money") ? amount : 10000);
    player->strength = (uint16_t)(!strcmp(unit, "strength") ? amount
                                  : move_kind(move) == EAT  ? 0
                                                            : 100);
    return allows_move(reading->rules, &position, move);
}

static bool need(Reading *reading, const char *unit, unsigned needed) {
    unsigned mob = 0;
    const char *start = reading->rest;
    for (const char *letter = "BW"; *letter; letter++) {
        Position next = after(reading, *letter);
        reading->rest = start;
        bool is_true = false;
        if (READ("beat #%u", &mob)) {
            is_true = !strcmp(unit, "power") && needed == next.mobs[mob].power + 1U;
        } else if (READ("hold off #%u", &mob)) {
            is_true = !strcmp(unit, "power") && needed == next.mobs[mob].power;
        } else if (READ("wipe out #%u", &mob)) {
            is_true =
                !strcmp(unit, "strength") &&
                needed == next.mobs[mob].size *
                              rates_of(reading->rules, &next, reading->mover)->attack_strength;
        } else {
            Move move = read_deed(reading);
            is_true = is_paid_by(reading, *letter, move, unit, needed) &&
                      !is_paid_by(reading, *letter, move, unit, needed - 1);
        }
        if (!is_true) {
            return false;
        }
    }
    return true;
}

static bool shortage(Reading *reading) {
    unsigned player = 0, less = 0, more = 0, number = 0;
    char unit[16];
    return READ("#%u have %u %15s after @W and %u after @B", &player, &less, unit, &more) &&
           player == reading->mover && less < more &&
           less == amount_in(after(reading, 'W'), player, unit) &&
           more == amount_in(after(reading, 'B'), player, unit) &&
           (!READ(", and it takes %u to ", &number) ||
            (less < number && need(reading, unit, number))) &&
           (!READ(", and every full %u scores a point at the end", &number) ||
            (number == reading->rules->wealth_per_point && less / number < more / number));
}

static bool forced_result(Reading *reading) {
    Position better = after(reading, 'B');
    Position worse = after(reading, 'W');
    return READ("with best play by both sides, @B wins the game and @W loses it") &&
           oracle_wins(reading->rules, &better, reading->mover) &&
           !oracle_wins(reading->rules, &worse, reading->mover);
}

static bool wipes_out(const Reading *reading, char letter, unsigned player, unsigned mob,
                      unsigned week, bool alone) {
    Position next = after(reading, letter);
    return oracle_wipes_out(reading->rules, &next, player, mob, week, alone);
}

static bool forced_wipe_out(Reading *reading) {
    char allows = 0, denies = 0;
    unsigned player = 0, mob = 0, week = 0;
    return READ("after @%c nothing can stop #%u from wiping out #%u by week %u; after @%c that "
                "cannot be forced",
                &allows, &player, &mob, &week, &denies) &&
           (READ(" as soon") || week == reading->rules->weeks) &&
           wipes_out(reading, allows, player, mob, week, false) &&
           !wipes_out(reading, denies, player, mob, week, false);
}

static bool is_soonest(const Reading *reading, char letter, unsigned player, unsigned gang,
                       unsigned week) {
    return week <= reading->rules->weeks && wipes_out(reading, letter, player, gang, week, true) &&
           !wipes_out(reading, letter, player, gang, week - 1, true);
}

static bool race(Reading *reading) {
    char quick = 0, slow = 0;
    unsigned player = 0, gang = 0, early = 0, late = reading->rules->weeks + 1;
    bool is_read = READ("if nobody interferes, #%u can wipe out #%u in week %u after @%c, but "
                        "after @%c not before ",
                        &player, &gang, &early, &quick, &slow) &&
                   (READ("the game ends") || READ("week %u", &late));
    if (!is_read) {
        return false;
    }
    reading->race.player = player;
    reading->race.gang = gang;
    reading->race.week = late;
    return early < late && is_soonest(reading, quick, player, gang, early) &&
           !wipes_out(reading, slow, player, gang, late - 1, true);
}

static bool overtaking(Reading *reading) {
    char letter = 0;
    unsigned player = 0, week = 0, lead = 0;
    return READ("after @%c, #%u could do it in week %u, and so lead that race", &letter, &player,
                &week) &&
           player != reading->race.player &&
           is_soonest(reading, letter, player, reading->race.gang, week) &&
           week + player <= reading->race.week &&
           (!READ(" by %u week", &lead) ||
            is_soonest(reading, letter, player ^ 1, reading->race.gang, week + lead));
}

static bool likely(Reading *reading) {
    char letter = 0;
    unsigned player = 0, week = 0;
    if (!READ("in the likely line after @%c, #%u ", &letter, &player)) {
        return false;
    }
    Move deed = read_deed(reading);
    const Line *line = line_named(reading, letter);
    Position position = *reading->before;
    Takings total = {0};
    bool is_true = READ(" in week");
    bool ends_mob = false;
    for (unsigned i = 0; i < line->length; i++) {
        Takings takings = takings_of(reading->rules, &position, line->moves[i]);
        bool counts = line->moves[i] == deed && position.ply % 2 == player &&
                      takings.points + takings.loot > 0;
        is_true =
            is_true &&
            (!counts || ((READ(" and %u", &week) || READ(", %u", &week) || READ(" %u", &week)) &&
                         week == position.ply / 2 + 1));
        position = after_move(reading->rules, position, line->moves[i]);
        total =
            counts ? (Takings){total.points + takings.points, total.loot + takings.loot} : total;
        ends_mob = counts ? move_kind(deed) == ATTACK && position.mobs[move_target(deed)].size == 0
                          : ends_mob;
    }
    return is_true && READ(" (") && READ("a wipe-out, ") == ends_mob &&
           read_takings(reading, total) && (READ(" in all)") || READ(")"));
}

static bool expectation(Reading *reading) {
    unsigned player = 0;
    return READ("with best play #%u can expect %*[^.]", &player) && player == reading->mover;
}

static bool no_reason(Reading *reading) {
    return READ("the search prefers @B to @W, for no reason that shows in the next week") ||
           READ("nothing else is of any use now");
}

static bool read_sentence(Reading *reading) {
    static Check *const checks[CLAIM_KINDS] = {
        lost_fight,      winning_blow, threat,     weapon, gain,        shortage, forced_result,
        forced_wipe_out, race,         overtaking, likely, expectation, no_reason};
    const char *start = reading->rest;
    for (unsigned kind = 0; kind < CLAIM_KINDS; kind++) {
        reading->rest = start;
        if (checks[kind](reading) && READ(". ")) {
            claims_checked[kind]++;
            return true;
        }
    }
    reading->rest = start;
    return false;
}

static void assert_line_is_legal(const Rules *rules, Position position, const Line *line) {
    for (unsigned i = 0; i < line->length; i++) {
        assert_true(allows_move(rules, &position, line->moves[i]));
        position = after_move(rules, position, line->moves[i]);
    }
}

void assert_reason_is_true(const Table *table, const Comparison *lines, int reader,
                           const char *reason) {
    Shorthand text = shorthand_of(table, lines, reader, reason);
    Comparison both = *lines;
    both.worse = lines->worse.length > 0 ? lines->worse : lines->better;
    Reading reading = {text.words, table->rules, &table->position, table->position.ply % 2, &both,
                       MOVE_NONE,  {0}};
    assert_line_is_legal(table->rules, table->position, &lines->better);
    assert_line_is_legal(table->rules, table->position, &lines->worse);
    assert_true(reason[0] != '\0');
    while (read_sentence(&reading)) {
    }
    if (reading.rest[0]) {
        Text position = {0};
        write_position(table->rules, &table->position, &position);
        print_error("At %s\n%s\n", text_string(&position), reason);
        text_free(&position);
    }
    assert_string_equal(reading.rest, "");
    assert_int_equal(reading.threat, lines->threat);
}
