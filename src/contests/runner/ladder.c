#include "runner/ladder.h"

#include <limits.h>
#include <stdlib.h>

/* An opponent is chosen by the gap in rating, plus these. The first spreads a bot's games over
 * several opponents, since one may just suit its style. The second makes a game count for both. */
enum { ELO_PER_EARLIER_PAIR = 40, ELO_IF_SETTLED = 100 };

void ladder_add_pair(Ladder *ladder, unsigned first, unsigned second) {
    ladder->rungs[first].games += 2;
    ladder->rungs[second].games += 2;
    if (ladder->pairs[first][second] < MOST_LADDER_PAIRS) {
        ladder->pairs[second][first] = ++ladder->pairs[first][second];
    }
}

static int find_opponent(const Ladder *ladder, unsigned bot) {
    int best = NOBODY;
    int least = INT_MAX;
    for (unsigned other = 0; other < ladder->count; other++) {
        const Rung *rung = &ladder->rungs[other];
        int gap = abs(rung->elo - ladder->rungs[bot].elo);
        int pairs = ladder->pairs[bot][other];
        int cost =
            gap + ELO_PER_EARLIER_PAIR * pairs + (rung->games >= LADDER_GAMES ? ELO_IF_SETTLED : 0);
        if (other != bot && rung->can_play && gap <= WIDEST_LADDER_GAP &&
            pairs < MOST_LADDER_PAIRS && cost < least) {
            best = (int)other;
            least = cost;
        }
    }
    return best;
}

bool ladder_is_settled(const Ladder *ladder, unsigned bot) {
    return ladder->rungs[bot].games >= LADDER_GAMES || find_opponent(ladder, bot) == NOBODY;
}

bool ladder_choose(const Ladder *ladder, unsigned bots[PLAYERS]) {
    uint32_t fewest = UINT32_MAX;
    for (unsigned bot = 0; bot < ladder->count; bot++) {
        const Rung *rung = &ladder->rungs[bot];
        if (rung->can_play && rung->games < fewest && !ladder_is_settled(ladder, bot)) {
            bots[0] = bot;
            fewest = rung->games;
        }
    }
    if (fewest == UINT32_MAX) {
        return false;
    }
    bots[1] = (unsigned)find_opponent(ladder, bots[0]);
    return true;
}

uint32_t ladder_missing_games(const Ladder *ladder) {
    uint32_t missing = 0;
    for (const Rung *rung = ladder->rungs; rung < ladder->rungs + ladder->count; rung++) {
        missing += rung->can_play && rung->games < LADDER_GAMES ? LADDER_GAMES - rung->games : 0;
    }
    return missing / 2;
}
