#include "server/match_cache.h"

#include <string.h>

static void empty(StoredMatch *slot) {
    match_free(&slot->match);
    slot->id = 0;
}

void shelf_clear(Shelf *shelf) {
    for (StoredMatch *slot = shelf->slots; slot < shelf->slots + SHELF_SLOTS; slot++) {
        if (slot->id != 0) {
            empty(slot);
        }
    }
}

bool shelf_load(Shelf *shelf, uint32_t id, WebMatch *web, Error *error) {
    int64_t version = database_version(store_database(shelf->store));
    if (version != shelf->version) {
        shelf->version = version;
        shelf_clear(shelf);
    }
    const StoredMatch *slot = &shelf->slots[id % SHELF_SLOTS];
    return referee_load_web(shelf->store, id, id != 0 && slot->id == id ? slot : NULL, web, error);
}

static bool has_all_of(const StoredMatch *slot, const StoredMatch *stored) {
    const Match *kept = &slot->match;
    const Match *match = &stored->match;
    return slot->id == stored->id && match_finished_games(kept) >= match_finished_games(match) &&
           strcmp(match_name(kept, FIRST_SEAT), match_name(match, FIRST_SEAT)) == 0 &&
           strcmp(match_name(kept, SECOND_SEAT), match_name(match, SECOND_SEAT)) == 0;
}

void shelf_keep(Shelf *shelf, const StoredMatch *stored) {
    StoredMatch *slot = &shelf->slots[stored->id % SHELF_SLOTS];
    Error ignored; /* If the copy fails, loading is only slower. */
    if (match_finished_games(&stored->match) > 0 && !has_all_of(slot, stored)) {
        empty(slot);
        *slot = *stored;
        if (!match_clone(&stored->match, &slot->match, &ignored)) {
            empty(slot);
        }
    }
}
