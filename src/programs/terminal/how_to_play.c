#include "terminal/how_to_play.h"

#include "terminal/screen.h"
#include "words/guide.h"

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
