#include "game/rules_hash.h"
#include "helpers/positions.h"
#include "helpers/test.h"
#include "html/game_page.h"

TEST(a_page_keeps_its_released_storage_under_a_later_rules_version) {
    Rules rules = *standard_rules();
    for (unsigned variant = 0; variant < 2; variant++, rules.weeks++) {
        rules.version = 1;
        uint64_t released = rules_hash(&rules);
        assert_int_equal(game_page_storage_id(&rules), released);
        rules.version = 2;
        assert_int_not_equal(rules_hash(&rules), released);
        assert_int_equal(game_page_storage_id(&rules), released);
    }
}
