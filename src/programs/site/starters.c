#include "site/starters.h"

#include "submissions/starters.h"
#include "support/list.h"

static const struct {
    const char *language;
    const char *file;    /* The name that the student's copy gets. */
    const char *starter; /* The file in examples/bots. */
} starters[] = {
    {"Python", "bot.py", "package_bot.py"}, {"JavaScript", "bot.js", "bot.js"},
    {"Java", "Bot.java", "Bot.java"},       {"Rust", "bot.rs", "bot.rs"},
    {"C", "bot.c", "plain_bot.c"},
};

void put_starters(JsonWriter *json, const SiteState *state) {
    put_bool(json, "has_package", state->has_package);
    put_array(json, "starters");
    for (size_t i = 0; i < COUNT_OF(starters); i++) {
        put_object(json, NULL);
        put_string(json, "language", starters[i].language);
        put_string(json, "file", starters[i].file);
        put_end(json);
    }
    put_end(json);
}

bool send_starter(const Visit *visit, Error *error) {
    for (size_t i = 0; i < COUNT_OF(starters); i++) {
        if (span_is(visit->file, starters[i].file)) {
            /* Without our package, Python gets the starter that needs none. */
            bool needs_plain = i == 0 && !visit->state->has_package;
            answer_download(visit, starters[i].file,
                            starter_named(needs_plain ? "bot.py" : starters[i].starter));
            return true;
        }
    }
    return fail(error, ERROR_MISSING, "there is no starter '%.*s'", SPAN_QUOTE(visit->file));
}
