#include "cli/commands.h"
#include "cli/help.h"
#include "sandbox/guard.h"
#include "site/worker_process.h"
#include "submissions/sandboxed_archive.h"
#include "submissions/unpack.h"
#include "system/own_path.h"
#include "terminal/charset.h"
#include "terminal/screen.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static bool run(const Args *args, Error *error) {
    if (args->options[OPTION_VERSION]) {
        puts("underboss " UNDERBOSS_VERSION);
        return true;
    }
    return args->options[OPTION_HELP] ? print_help(args, error) : args->command->run(args, error);
}

int main(int argc, char **argv) {
    if (argc > 0 && strcmp(argv[0], GUARD_NAME) == 0) {
        return guard_main(argc, argv);
    }
    own_path_find(argc > 0 ? argv[0] : "underboss");
    charset_choose();
    /* A file-size limit should fail a write, like a full disk, and not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    if (argc > 0 && strcmp(argv[0], UNPACKER_NAME) == 0) {
        return unpacker_main(argc, argv);
    }
    if (argc > 0 && strcmp(argv[0], WORKER_NAME) == 0) {
        return worker_main(argc, argv);
    }

    Args args;
    Error error;
    if (args_parse(all_commands, argc, argv, &args, &error) && run(&args, &error) &&
        flush_output(&error)) {
        return EXIT_SUCCESS;
    }
    fflush(stdout);
    fprintf(stderr, "underboss: %s\n", error.message);
    if (error.kind != ERROR_USAGE) {
        return EXIT_FAILURE;
    }
    fprintf(stderr, "See 'underboss %s%s--help'.\n", args.command ? args.command->name : "",
            args.command ? " " : "");
    return EXIT_USAGE;
}
