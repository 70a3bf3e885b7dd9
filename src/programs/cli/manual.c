/* The `manual` command: the man page, written from the table of commands. */
#include "cli/run.h"
#include "terminal/screen.h"

#include <string.h>

/* The leading \& keeps a line that starts with a dot or a quote from being read as a request. */
static void add_roff(Text *text, const char *words) {
    text_add(text, "\\&");
    for (; *words; words++) {
        const char *escape = *words == '-'    ? "\\-"
                             : *words == '\'' ? "\\(aq"
                             : *words == '\\' ? "\\e"
                                              : NULL;
        text_add_bytes(text, escape ? escape : words, escape ? strlen(escape) : 1);
    }
}

static void add_line(Text *text, const char *before, const char *words, const char *after) {
    text_add(text, before);
    add_roff(text, words);
    text_addf(text, "%s\n", after);
}

static void write_command(const Command *command, Text *text) {
    add_line(text, ".SS ", command->name, "");
    add_line(text, "\\fBunderboss ", command->name, "\\fR");
    add_line(text, "", command->words, "");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, (OptionId)id)) {
            add_line(text, "[\\%\\-\\-", options[id].name, "]");
        }
    }
    add_line(text, ".PP\n", command->summary, ".");
    if (command->details) {
        add_line(text, "", command->details, "");
    }
    add_line(text, ".PP\n.RS 4\n.EX\nunderboss ", command->example, "\n.EE\n.RE");
}

bool run_manual(const Args *args, Error *error) {
    Text text = {0};
    text_add(&text,
             ".TH UNDERBOSS 6 \"\" \"Underboss " UNDERBOSS_VERSION "\"\n.ad l\n.nh\n"
             ".SH NAME\nunderboss \\- a mob-war strategy game for two\n"
             ".SH SYNOPSIS\n\\fBunderboss\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.SH COMMANDS\n");
    for (const Command *command = args->commands; command->name; command++) {
        write_command(command, &text);
    }
    text_add(&text, ".SH OPTIONS\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        text_add(&text, ".TP\n\\fB\\-\\-");
        add_roff(&text, option->name);
        add_line(&text, "\\fR \\fI", option->value ? option->value : "", "\\fR");
        add_line(&text, "", option->help, "");
    }
    text_add(&text,
             ".SH EXIT STATUS\n0 for success, 1 for a request that was refused or failed, and 2 "
             "for wrong usage.\n"
             ".SH ENVIRONMENT\n.TP\n.B UNDERBOSS_DB\nthe match database\n.TP\n.B NO_COLOR\nturns "
             "colour off\n"
             ".SH FILES\n.TP\n.I $XDG_DATA_HOME/underboss/underboss.db\nstored matches\n"
             ".TP\n.I $XDG_CACHE_HOME/underboss/\nweights trained on scenarios; safe to delete\n");
    return print_text(&text, error);
}
