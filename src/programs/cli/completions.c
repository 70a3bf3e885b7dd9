/* The `completions` command: a script for each shell, written from the table of commands. */
#include "cli/run.h"
#include "support/list.h"
#include "support/span.h"
#include "terminal/screen.h"

#include <string.h>

static int first_word_length(const Command *command) {
    return (int)strcspn(command->name, " ");
}

/* Empty for a command of one word. */
static const char *second_word(const Command *command) {
    const char *space = strchr(command->name, ' ');
    return space ? space + 1 : "";
}

/* Whether this is the first command with its first word. Such commands must be adjacent in the
 * table. */
static bool starts_group(const Command *commands, const Command *command) {
    return command == commands ||
           strncmp(command->name, command[-1].name, (size_t)first_word_length(command) + 1) != 0;
}

static void write_options(const Command *command, Text *text) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, (OptionId)id)) {
            text_addf(text, "--%s ", options[id].name);
        }
    }
    text_add(text, "--help");
}

/* Writes a `case` statement that works in both bash and zsh. It sets $offers, the completions, from
 * $typed, which holds the words before the current one, each followed by a space. */
static void write_offers(const Command *commands, Text *text) {
    text_add(text, "    case $typed in\n    '') offers='");
    for (const Command *command = commands; command->name; command++) {
        if (starts_group(commands, command)) {
            text_addf(text, "%.*s ", first_word_length(command), command->name);
        }
    }
    text_add(text, "' ;;\n");
    for (const Command *command = commands; command->name; command++) {
        if (second_word(command)[0] && starts_group(commands, command)) {
            text_addf(text, "    '%.*s ') offers='%s", first_word_length(command), command->name,
                      second_word(command));
            for (const Command *next = command + 1; next->name && !starts_group(commands, next);
                 next++) {
                text_addf(text, " %s", second_word(next));
            }
            text_add(text, "' ;;\n");
        }
        text_addf(text, "    '%s '*) [[ $present == -* ]] && offers='", command->name);
        write_options(command, text);
        text_add(text, "' ;;\n");
    }
    text_add(text, "    esac\n");
}

static void write_bash(const Command *commands, Text *text) {
    text_add(text,
             "_underboss() {\n    local typed= offers= word present=${COMP_WORDS[COMP_CWORD]}\n"
             "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do typed+=\"$word \"; done\n");
    write_offers(commands, text);
    text_add(text, "    COMPREPLY=($(compgen -W \"$offers\" -- \"$present\"))\n}\n"
                   "complete -o default -F _underboss underboss\n");
}

static void write_zsh(const Command *commands, Text *text) {
    text_add(text, "#compdef underboss\n    local typed= offers= word present=$words[CURRENT]\n"
                   "    for word in $words[2,CURRENT-1]; do typed+=\"$word \"; done\n");
    write_offers(commands, text);
    text_add(text, "    if [[ -n $offers ]]; then compadd -- ${=offers}; else _files; fi\n");
}

static void write_fish_description(const char *description, Text *text) {
    text_add(text, " -d '");
    for (; *description; description++) {
        text_addf(text, "%s%c", strchr("'\\", *description) ? "\\" : "", *description);
    }
    text_add(text, "'\n");
}

static void write_fish(const Command *commands, Text *text) {
    static const char start[] = "complete -c underboss -n '__underboss_after";
    text_add(text, "function __underboss_after\n    set -l typed (commandline -opc)[2..] ''\n"
                   "    string match -q -- \"$argv\" \"$typed\"\nend\n");
    for (const Command *command = commands; command->name; command++) {
        int length = first_word_length(command);
        if (starts_group(commands, command)) {
            text_addf(text, "%s \"\"' -f -a %.*s", start, length, command->name);
            write_fish_description(second_word(command)[0] ? "More commands" : command->summary,
                                   text);
        }
        if (second_word(command)[0]) {
            text_addf(text, "%s \"%.*s \"' -f -a %s", start, length, command->name,
                      second_word(command));
            write_fish_description(command->summary, text);
        }
        for (int id = 0; id < OPTION_COUNT; id++) {
            if (command_takes(command, (OptionId)id) || id == OPTION_HELP) {
                text_addf(text, "%s \"%s *\"' -l %s%s", start, command->name, options[id].name,
                          options[id].value ? " -r" : "");
                write_fish_description(options[id].help, text);
            }
        }
    }
}

bool run_completions(const Args *args, Error *error) {
    static const struct {
        const char *name;
        void (*write)(const Command *commands, Text *text);
    } shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (span_is(span_of(args->words[0]), shells[i].name)) {
            Text text = {0};
            shells[i].write(args->commands, &text);
            return print_text(&text, error);
        }
    }
    return fail(error, ERROR_USAGE, "the shell is bash, zsh or fish, not '%.40s'", args->words[0]);
}
