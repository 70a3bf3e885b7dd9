#include "server/match_cache.h"

#include <string.h>

static void clear_slot(StoredMatch *slot) {
    match_free(&slot->match);
    slot->id = 0;
}

void cache_clear(MatchCache *cache) {
    for (StoredMatch *slot = cache->slots; slot < cache->slots + CACHE_SLOTS; slot++) {
        if (slot->id != 0) {
            clear_slot(slot);
        }
    }
}

bool cache_load(MatchCache *cache, uint32_t id, WebMatch *web, Error *error) {
    int64_t change_counter = database_version(store_database(cache->store));
    if (change_counter != cache->change_counter) {
        cache->change_counter = change_counter;
        cache_clear(cache);
    }
    const StoredMatch *slot = &cache->slots[id % CACHE_SLOTS];
    return referee_load_web(cache->store, id, id != 0 && slot->id == id ? slot : NULL, web, error);
}

static bool is_up_to_date(const StoredMatch *slot, const StoredMatch *stored) {
    const Match *kept = &slot->match;
    const Match *match = &stored->match;
    return slot->id == stored->id && match_finished_games(kept) >= match_finished_games(match) &&
           strcmp(match_name(kept, FIRST_SEAT), match_name(match, FIRST_SEAT)) == 0 &&
           strcmp(match_name(kept, SECOND_SEAT), match_name(match, SECOND_SEAT)) == 0;
}

void cache_put(MatchCache *cache, const StoredMatch *stored) {
    StoredMatch *slot = &cache->slots[stored->id % CACHE_SLOTS];
    Error ignored; /* If the copy fails, loading is only slower. */
    if (match_finished_games(&stored->match) > 0 && !is_up_to_date(slot, stored)) {
        clear_slot(slot);
        *slot = *stored;
        if (!match_clone(&stored->match, &slot->match, &ignored)) {
            clear_slot(slot);
        }
    }
}
