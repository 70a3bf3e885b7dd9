/* The classic scenario's mobs are the two of the core's example program. */
#include "game/deal.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"
#include "words/table.h"

TEST(the_table_holds_the_hairy_giants_and_the_red_thorns) {
    Rules rules;
    Table table;
    assert_accepts(scenario_load, "classic", &rules);
    Position start = deal_position(&rules, 5);
    assert_ok(table_open(&table, &rules, &start, 5, (const char *[]){"Ann", "Bob"}));
    assert_prints("Mob { name: \"Hairy Giants\", boss: Boss { name: \"Louie HaHa\", age: 36 }, "
                  "members: [Member { name: \"Benny Eggs\", role: Soldier, age: 28 }, Member { "
                  "name: \"Jhonny\", role: Associate, age: 17 }, Member { name: \"Greasy Thumb\", "
                  "role: Soldier, age: 30 }, Member { name: \"No Finger\", role: Caporegime, age: "
                  "32 }], cities: [(\"San Francisco\", 7)], wealth: 100000 }",
                  ub_mob_debug, &table.mobs[0]);
    assert_prints("Mob { name: \"Red Thorns\", boss: Boss { name: \"Big Tuna\", age: 30 }, "
                  "members: [Member { name: \"Knuckles\", role: Soldier, age: 25 }, Member { name: "
                  "\"Baldy Dom\", role: Caporegime, age: 36 }, Member { name: \"Crazy Joe\", role: "
                  "Underboss, age: 23 }], cities: [(\"San Jose\", 5)], wealth: 70000 }",
                  ub_mob_debug, &table.mobs[1]);
    table_free(&table);
}
