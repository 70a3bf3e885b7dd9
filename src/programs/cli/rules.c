/* The `rules` command. */
#include "cli/inputs.h"
#include "cli/run.h"
#include "terminal/how_to_play.h"
#include "terminal/screen.h"

bool run_rules(const Args *args, Error *error) {
    Rules rules;
    if (!read_rules(args, &rules, error)) {
        return false;
    }
    Text text = {0};
    write_how_to_play(&rules, &text);
    return print_text(&text, error);
}
