/* The most bots that a tournament can have, without games being played. */
#include "arena/naming.h"
#include "helpers/tallies.h"
#include "helpers/test.h"
#include "report/grid.h"

#include <stdio.h>

TEST(copies_of_one_command_are_numbered) {
    Entries *entries = calloc(1, sizeof *entries);
    assert_accepts(entries_add_command, entries, "COMPUTER:1 #3", "computer:2");
    while (entries->count < MAX_BOTS) {
        assert_accepts(entries_add_command, entries, NULL, "computer:1");
    }
    assert_refuses("the limit is 1024", entries_add_command, entries, NULL, "computer:1");
    name_entries(entries);
    assert_string_equal(entries->items[2].name.text, "computer:1 #2");
    assert_string_equal(entries->items[3].name.text, "computer:1 #4");
    assert_string_equal(entries->items[MAX_BOTS - 1].name.text, "computer:1 #1024");
    entries_free(entries);
    free(entries);
}

TEST(a_long_name_makes_room_for_its_number) {
    Entries *entries = calloc(1, sizeof *entries);
    char name[MAX_NAME_CHARACTERS + 1] = "";
    memset(name, 'x', MAX_NAME_CHARACTERS);
    while (entries->count < MAX_BOTS) {
        assert_accepts(entries_add_command, entries, name, "computer:1");
        assert_true(strlen(entries->items[entries->count - 1].name.text) <= strlen(name));
    }
    assert_contains(entries->items[MAX_BOTS - 1].name.text, "x #1024");
    entries_free(entries);
    free(entries);
}

/* The grid of a gauntlet whose first bot lost every game, and so comes last. */
static void write_gauntlet(unsigned bots, Text *html) {
    TournamentResults *results = calloc(1, sizeof *results);
    results->tally = tally_new(bots);
    results->settings = (Settings){.format = GAUNTLET, .games = 2};
    results->standings.count = bots;
    rules_standard(&results->tournament.rules);
    for (unsigned bot = 0; bot < bots; bot++) {
        snprintf(results->tournament.entrants[bot].name.text, sizeof(Name), "bot %u.", bot);
        results->standings.rows[bot] = (Standing){.entrant = (bot + 1) % bots, .rank = bot + 1};
        if (bot > 0) {
            tally_pair(results->tally, bot, 0, 2);
        }
    }
    assert_accepts(write_grid, results, &(Replays){0}, html);
    free(results->tally);
    free(results);
}

TEST(a_large_grid_shows_the_best_and_says_so) {
    Text html = {0};
    write_gauntlet(256, &html);
    assert_null(strstr(html.data, "shows only"));
    size_t whole = html.length;
    text_clear(&html);
    write_gauntlet(MAX_BOTS, &html);
    assert_contains(html.data, "shows only the best 256 of the 1,024 bots");
    assert_contains(html.data, "bot 0.");
    assert_contains(html.data, "bot 255.");
    assert_null(strstr(html.data, "bot 256."));
    assert_in_range(html.length, whole, whole + 1000);
    text_free(&html);
}
