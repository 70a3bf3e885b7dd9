#include "cli/help.h"

#include "support/span.h"
#include "terminal/screen.h"

enum { HELP_COLUMN = 24 };

static void write_overview(const Args *args, Text *text) {
    const char *group = args->group;
    const char *example = NULL;
    text_add(text, "Underboss: a mob-war strategy game for two.\n\n" BOLD "Usage:" PLAIN
                   " underboss COMMAND [OPTIONS]\n");
    text_add(text, group ? "\n" : "");
    for (const Command *command = args->commands; command->name; command++) {
        Span name = span_of(command->name);
        if (!group && command->heading) {
            text_addf(text, "\n" BOLD "%s:" PLAIN "\n", command->heading);
        }
        if (!group || span_is(span_next_word(&name), group)) {
            example = example ? example : command->example;
            text_addf(text, "  %s", command->name);
            pad_to(text, 19);
            text_addf(text, "%s\n", command->summary);
        }
    }
    text_addf(text,
              "\nEvery command has --help, and --version shows the version.\n\n" BOLD
              "Example:" PLAIN " underboss %s\n",
              group && example ? example : "play");
}

static void write_options(const Command *command, Text *text) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, (OptionId)id) || id == OPTION_HELP) {
            text_addf(text, "  --%s %s", options[id].name,
                      options[id].value ? options[id].value : "");
            pad_to(text, HELP_COLUMN);
            add_wrapped(text, options[id].help);
        }
    }
}

static void write_command_help(const Command *command, Text *text) {
    text_addf(text, BOLD "Usage:" PLAIN " underboss %s%s%s [OPTIONS]\n\n%s.\n", command->name,
              command->words[0] ? " " : "", command->words, command->summary);
    if (command->details) {
        add_wrapped(text, command->details);
    }
    text_add(text, "\n" BOLD "Options:" PLAIN "\n");
    write_options(command, text);
    text_addf(text, "\n" BOLD "Example:" PLAIN " underboss %s\n", command->example);
}

bool print_help(const Args *args, Error *error) {
    Text text = {0};
    if (args->command) {
        write_command_help(args->command, &text);
    } else {
        write_overview(args, &text);
    }
    return print_text(&text, error);
}
