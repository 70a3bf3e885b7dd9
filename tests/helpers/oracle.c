#include "helpers/oracle.h"

#include "game/play.h"

#include <string.h>

enum { REMEMBERED = 1 << 15 };

typedef struct {
    const Rules *rules;
    unsigned player;
    int mob; /* Or NOBODY, for a win. */
    unsigned week;
    bool alone;
    unsigned number;
} Question;

static struct {
    unsigned question;
    bool answer;
    Position position;
} answers[REMEMBERED];

Position after_move(const Rules *rules, Position position, Move move) {
    play_move(rules, &position, move);
    return position;
}

bool allows_move(const Rules *rules, const Position *position, Move move) {
    return moves_have(legal_moves(rules, position), move);
}

static size_t slot_of(const Position *position) {
    uint32_t hash = position->ply + position->heat * 977U;
    for (unsigned player = 0; player < PLAYERS; player++) {
        const Mob *mob = &position->mobs[player];
        const Player *own = &position->players[player];
        hash = (hash * 31 + mob->wealth / 1000 + mob->at_most[1] * 7001U + mob->power * 401U) *
               2654435761U;
        hash = (hash * 31 + own->money + own->strength * 3U + own->score * 50021U) * 2654435761U;
    }
    return hash >> 17;
}

static bool is_hopeless(const Question *question, const Position *position) {
    const Mob *prey = &position->mobs[question->mob];
    unsigned needed = prey->size;
    for (unsigned power = position->mobs[question->player].power; power <= prey->power; power++) {
        needed++;
    }
    unsigned next_ply = position->ply + (position->ply % 2 != question->player);
    return next_ply / 2 + needed > question->week;
}

static bool holds(const Question *question, const Position *position) {
    bool is_chooser = position->ply % 2 == question->player;
    if (question->mob != NOBODY && position->mobs[question->mob].size == 0) {
        return !is_chooser || question->mob < PLAYERS;
    }
    if (position_is_over(position) ||
        (question->mob != NOBODY && is_hopeless(question, position))) {
        return question->mob == NOBODY && position_winner(position) == (int)question->player;
    }
    size_t slot = slot_of(position);
    if (answers[slot].question == question->number &&
        !memcmp(&answers[slot].position, position, sizeof *position)) {
        return answers[slot].answer;
    }
    MoveSet moves = question->alone && !is_chooser ? move_bit(MOVE_REST)
                                                   : legal_moves(question->rules, position);
    bool answer = !is_chooser;
    for (unsigned i = 0; i < MOVE_COUNT && answer != is_chooser; i++) {
        Move move = (MOVE_ATTACK + i) % MOVE_COUNT;
        if (moves_have(moves, move)) {
            Position next = after_move(question->rules, *position, move);
            answer = holds(question, &next);
        }
    }
    answers[slot].question = question->number;
    answers[slot].position = *position;
    return answers[slot].answer = answer;
}

static bool ask(Question question, const Position *position) {
    static unsigned asked;
    question.number = ++asked;
    return holds(&question, position);
}

bool oracle_wins(const Rules *rules, const Position *position, unsigned player) {
    return ask((Question){.rules = rules, .player = player, .mob = NOBODY}, position);
}

bool oracle_wipes_out(const Rules *rules, const Position *position, unsigned player, unsigned mob,
                      unsigned week, bool alone) {
    return ask((Question){rules, player, (int)mob, week, alone, 0}, position);
}
