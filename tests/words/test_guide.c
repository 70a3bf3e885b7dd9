#include "helpers/positions.h"
#include "helpers/test.h"
#include "words/guide.h"

static void add_line(void *context, GuidePart part, const char *name, const char *words) {
    assert_int_equal(name[0] != '\0', part == GUIDE_TERM);
    text_addf(context, "%s%s|%s\n", part == GUIDE_HEADING ? "#" : "", name, words);
}

static Text guide_to(const Rules *rules) {
    Text guide = {0};
    assert_ok(guide_read(rules, add_line, &guide));
    return guide;
}

TEST(the_guide_explains_every_kind_of_move_and_heat) {
    Text guide = guide_to(standard_rules());
    const char *words = text_string(&guide);
    for (unsigned kind = 0; kind < MOVE_KINDS; kind++) {
        assert_contains(words, kind_name((MoveKind)kind));
    }
    assert_contains(words, "with 3 neutral gangs. Each makes one move a week for 20 weeks.");
    assert_contains(words, "\neat:chicken|200 money: +6 strength.\n");
    assert_contains(words, "\nbuy:knife|400 money: your heists take 40,000. There is only one.\n");
    assert_contains(words, "\n#|Heat\n");
    text_free(&guide);
}

TEST(the_guide_follows_the_rules_that_it_is_given) {
    Rules rules = *standard_rules();
    rules.heat = false;
    rules.mob_count = 3;
    rules.weeks = 1;
    rules.weapon_count = 0;
    rules.steal_amount = 1234;
    rules_prepare(&rules);
    Text guide = guide_to(&rules);
    const char *words = text_string(&guide);
    assert_contains(words, "with 1 neutral gang. Each makes one move a week for 1 week.");
    assert_contains(words, "take up to 1,234 of");
    assert_null(strstr(words, "Heat"));
    assert_null(strstr(words, "buy:"));
    text_free(&guide);
}

TEST(the_guide_tells_of_the_head_start) {
    Text guide = guide_to(standard_rules());
    assert_contains(text_string(&guide),
                    "Mob b starts with 10,000 more wealth and 100 more money.");
    text_free(&guide);
}
