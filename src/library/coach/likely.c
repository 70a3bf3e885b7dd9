#include "coach/likely.h"

#include "support/amount.h"

/* Each ply of a line is less certain than the one before, so later gains are discounted. Stolen
 * wealth counts as three times its final bonus, since it can be spent on better things. */
static const float discount_per_ply = 0.96F;
static const float worth_of_loot = 3;
static const float smallest_stake = 0.7F;

Haul haul_of(const Rules *rules, const Position *start, const uint8_t *moves, unsigned count,
             unsigned player, Move move) {
    Haul haul = {0};
    Position position = *start;
    float discount = 1;
    for (unsigned i = 0; i < count; i++) {
        Outcome outcome = move_outcome(rules, &position, moves[i]);
        uint32_t loot = outcome.kind == STEAL ? outcome.loot : 0;
        if (moves[i] == move && outcome.mover == player && outcome.points[player] + loot > 0) {
            haul.points += outcome.points[player];
            haul.loot += loot;
            haul.worth += discount * ((float)outcome.points[player] +
                                      worth_of_loot * (float)loot / (float)rules->wealth_per_point);
            haul.weeks[haul.count++] = (uint8_t)position_week(&position);
            haul.wipes_out = outcome.wiped_out;
        }
        position = outcome.after;
        discount *= discount_per_ply;
    }
    return haul;
}

void write_haul(const Haul *haul, Text *text) {
    text_addf(text, "week%s ", plural(haul->count));
    for (unsigned i = 0; i < haul->count; i++) {
        text_addf(text, "%s%u", i == 0 ? "" : i + 1 < haul->count ? ", " : " and ", haul->weeks[i]);
    }
    text_add(text, haul->wipes_out ? " (a wipe-out, " : " (");
    if (haul->loot > 0) {
        text_addf(text, "%s wealth", AMOUNT(haul->loot));
    } else {
        text_addf(text, "%u point%s", haul->points, plural(haul->points));
    }
    text_add(text, haul->count > 1 ? " in all)" : ")");
}

static Haul haul_in(const Argument *argument, const Branch *branch, unsigned player, Move move) {
    return haul_of(argument->rules, &argument->table->position, branch->line.moves,
                   branch->line.length, player, move);
}

/* How much more a player gains from `move` in the better line than in the worse. */
static float extra_haul(const Argument *argument, unsigned player, Move move) {
    return haul_in(argument, &argument->better, player, move).worth -
           haul_in(argument, &argument->worse, player, move).worth;
}

static MoveSet moves_of_line(const Line *line) {
    MoveSet moves = 0;
    for (unsigned i = 0; i < line->length; i++) {
        moves |= move_bit(line->moves[i]);
    }
    return moves;
}

Stakes stakes_of(const Argument *argument) {
    float worths[MOVE_COUNT] = {0};
    for (MoveSet moves =
             moves_of_line(&argument->better.line) | moves_of_line(&argument->worse.line);
         moves;) {
        Move move = moves_take(&moves);
        worths[move] = extra_haul(argument, argument->mover, move) -
                       extra_haul(argument, argument->mover ^ 1, move);
    }
    Stakes stakes = {.count = 0};
    while (stakes.count < MAX_STAKES) {
        Move greatest = 0;
        for (Move move = 1; move < MOVE_COUNT; move++) {
            greatest = worths[move] > worths[greatest] ? move : greatest;
        }
        if (worths[greatest] < smallest_stake) {
            break;
        }
        stakes.moves[stakes.count++] = greatest;
        worths[greatest] = 0;
    }
    return stakes;
}

/* The player who gains more from `move` in a line. */
static unsigned taker_in(const Argument *argument, const Branch *branch, Move move) {
    return haul_in(argument, branch, 1, move).worth > haul_in(argument, branch, 0, move).worth;
}

static bool say_likely_in(Argument *argument, const Branch *branch, Move move) {
    unsigned player = taker_in(argument, branch, move);
    Haul haul = haul_in(argument, branch, player, move);
    bool is_the_move_itself =
        haul.count == 1 && player == argument->mover && branch->line.moves[0] == move;
    bool is_the_threat = haul.count == 1 && branch == &argument->worse && argument->threat == move;
    if (haul.count == 0 || is_the_move_itself || is_the_threat) {
        return false;
    }
    say(argument, "in the likely line after %s, %s ", branch->name, WHO(argument, player));
    write_action(argument, move);
    text_add(argument->text, " in ");
    write_haul(&haul, argument->text);
    text_add(argument->text, ".");
    return true;
}

bool say_likely(Argument *argument, Move stake) {
    unsigned taker = taker_in(argument, &argument->better, stake);
    Haul sooner = haul_in(argument, &argument->better, taker, stake);
    Haul later = haul_in(argument, &argument->worse, taker, stake);
    if (argument->claims >= 2 && sooner.points == later.points && sooner.loot == later.loot) {
        return false; /* Both lines gain the same, and enough has been said already. */
    }
    bool worse = say_likely_in(argument, &argument->worse, stake);
    return say_likely_in(argument, &argument->better, stake) || worse;
}
