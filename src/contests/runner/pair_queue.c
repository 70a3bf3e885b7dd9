#include "runner/pair_queue.h"

#include "store/tournament_games.h"

static bool can_be_played(const PairQueue *queue, Pairing pairing) {
    const Version *versions = queue->tournament->versions;
    return pairing_counts(queue->tournament, pairing) &&
           !queue->cannot_play[versions[pairing.versions[0]].entrant] &&
           !queue->cannot_play[versions[pairing.versions[1]].entrant];
}

/* `index` counts the pairs of the whole tournament, from 0. */
static uint32_t deal_at(const Settings *settings, uint32_t index) {
    return deal_of_pair(settings->seed,
                        settings->shares_deals ? index % (settings->games / 2) : index);
}

static bool note_winner(void *context, const PlayedGame *game, Error *error) {
    (void)error;
    GamePair *pair = context;
    pair->winners[game->number - pair->first_game] = (int)game->winner;
    return true;
}

NextPair pair_queue_take(PairQueue *queue, GamePair *pair, Error *error) {
    const Tournament *tournament = queue->tournament;
    uint32_t pairs_each = queue->settings->games / 2;
    while (queue->taken / pairs_each < queue->pairing_count) {
        Pairing pairing = queue->pairings[queue->taken / pairs_each];
        uint32_t index =
            queue->pairs_before + pairing.place * pairs_each + queue->taken++ % pairs_each;
        if (index % tournament->shards != tournament->shard - 1 || !can_be_played(queue, pairing)) {
            continue;
        }
        *pair = (GamePair){.first_game = 2 * index + 1,
                           .pairing = pairing,
                           .deal = deal_at(queue->settings, index),
                           .winners = {NOBODY, NOBODY}};
        GameQuery both = {pair->first_game, pair->first_game + 1, .without_strings = true};
        if (!tournament_games(queue->file, tournament, both, note_winner, pair, error)) {
            return SCHEDULE_FAILED;
        }
        if (pair->winners[0] == NOBODY || pair->winners[1] == NOBODY) {
            return PAIR_READY;
        }
    }
    return NO_PAIR;
}

/* How many of the first `count` pairs are this shard's. */
static uint32_t pairs_of_shard(const Tournament *tournament, uint32_t count) {
    return (count + tournament->shards - tournament->shard) / tournament->shards;
}

uint32_t pair_queue_games(const PairQueue *queue) {
    const Tournament *tournament = queue->tournament;
    uint32_t pairs_each = queue->settings->games / 2;
    uint32_t pairs = 0;
    for (size_t i = 0; i < queue->pairing_count; i++) {
        Pairing pairing = queue->pairings[i];
        if (pairing_counts(tournament, pairing)) {
            pairs += pairs_of_shard(tournament, (pairing.place + 1) * pairs_each) -
                     pairs_of_shard(tournament, pairing.place * pairs_each);
        }
    }
    return 2 * pairs;
}
