#include "cli/how_to_play.h"

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/screen.h"
#include "game/guide.h"

static void write_entry(void *text, GuidePart part, const char *name, const char *words) {
    if (part == GUIDE_HEADING) {
        text_addf(text, "%s" BOLD "%s" PLAIN "\n", ((Text *)text)->length > 0 ? "\n" : "", words);
        return;
    }
    if (part == GUIDE_TERM) {
        text_addf(text, "  %s", name);
        pad_to(text, 15);
    }
    add_wrapped(text, words);
}

void write_how_to_play(const Rules *rules, Text *text) {
    text_fail(text, guide_read(rules, write_entry, text));
}

bool run_rules(const Args *args, Error *error) {
    Rules rules;
    if (!read_rules(args, &rules, error)) {
        return false;
    }
    Text text = {0};
    write_how_to_play(&rules, &text);
    return print_text(&text, error);
}
