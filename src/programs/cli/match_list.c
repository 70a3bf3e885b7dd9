/* The `match list` command. */
#include "cli/inputs.h"
#include "cli/run.h"
#include "terminal/screen.h"
#include "views/match.h"

#include <time.h>

/* `damage` is null for a match that could be read. */
typedef void EntryWriter(uint32_t id, const StoredMatch *stored, const Error *damage, Text *text);

static void write_row(uint32_t id, const StoredMatch *stored, const Error *damage, Text *text) {
    text_add(text, text->length == 0 ? DIM "   ID  Started     Best of  Score" PLAIN "\n" : "");
    if (damage) {
        text_addf(text, "%5u  " RED "%-10s" PLAIN "  ", id, "damaged");
        add_wrapped(text, damage->message);
        return;
    }
    const ub_match *score = stored->match.score;
    char date[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){(time_t)stored->created}, &local)) {
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    }
    text_addf(text, "%5u  %s  %7u  %s %u - %u %s: ", id, date, score->nbr_of_games, score->p1.name,
              score->p1.score, score->p2.score, score->p2.name);
    write_standing(&stored->match, text);
    text_add(text, "\n");
}

static void write_item(uint32_t id, const StoredMatch *stored, const Error *damage, Text *text) {
    JsonWriter json = object_writer(COMPACT);
    if (damage) {
        put_damaged_match(&json, id, damage);
    } else {
        put_match_summary(&json, id, &stored->match);
    }
    text_add(text, text->length == 0 ? "[\n  " : ",\n  ");
    writer_finish_into(&json, text);
}

/* Builds the whole list before any of it is printed, so that a failure never prints half a list. */
static bool write_list(Store *store, EntryWriter *write_entry, Text *text, Error *error) {
    bool ok = true;
    store_begin(store, READING);
    for (uint32_t id = store_next_id(store, 0); ok && id != 0; id = store_next_id(store, id)) {
        StoredMatch stored = {0};
        bool is_sound = store_load(store, id, &stored, error);
        ok = is_sound || is_unreadable_match(error);
        if (ok) {
            write_entry(id, &stored, is_sound ? NULL : error, text);
        }
        match_free(&stored.match);
    }
    return store_end(store, ok, error);
}

bool run_match_list(const Args *args, Error *error) {
    bool as_json = args->options[OPTION_JSON] != NULL;
    Store *store = open_store(args, READING, error);
    Text text = {0};
    bool ok = store && write_list(store, as_json ? write_item : write_row, &text, error);
    store_close(store);
    if (text.length == 0) {
        text_add(&text, as_json ? "[]\n" : "No matches yet. 'underboss play' starts one.\n");
    } else if (as_json) {
        text_add(&text, "\n]\n");
    }
    ok = ok && print_text(&text, error);
    text_free(&text);
    return ok;
}
