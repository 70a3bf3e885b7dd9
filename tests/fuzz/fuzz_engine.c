/* What a runner sends to our engine. */
#include "engine/levels.h"
#include "fuzz.h"
#include "support/utf8.h"
#include "ugi/engine.h"

#include <stdlib.h>
#include <string.h>

/* A new scenario means training, which would leave no time for anything else; it has its own
 * target. */
static bool sets_a_scenario(Span input) {
    for (size_t i = 0; i + 8 <= input.length; i++) {
        if (span_is((Span){input.start + i, 8}, "scenario")) {
            return true;
        }
    }
    return false;
}

void fuzz(Span input) {
    if (sets_a_scenario(input)) {
        return;
    }
    Text script = {0};
    text_add_bytes(&script, input.start, input.length);
    text_add(&script, "\nquit\n");
    char *answers = NULL;
    size_t length = 0;
    FILE *commands = fmemopen(script.data, script.length, "r");
    FILE *output = open_memstream(&answers, &length);
    Error error;
    require(ugi_serve(standard_rules(), whole_level(LOWEST_LEVEL), commands, output, &error));
    fclose(commands);
    fclose(output);
    require(strlen(answers) == length && utf8_is_safe(answers));
    free(answers);
    text_free(&script);
}
