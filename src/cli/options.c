#include "cli/options.h"
#include "game/level.h"

#include <stddef.h>

const Option options[OPTION_COUNT] = {
    [OPTION_BEST_OF] = {"best-of", "N", "the number of games, from 1 to 65535"},
    [OPTION_DEAL] = {"deal", "D", "the starting board, from 0 to 4294967295"},
    [OPTION_DAILY] = {"daily", NULL, "today's, which is the same for everyone"},
    [OPTION_FROM] = {"from", "POSITION", "start from this position, in quotes"},
    [OPTION_CLOCK] = {"clock", "S[+I]",
                      "seconds for each game, and an increment for each move, such as 300+5"},
    [OPTION_RESUME] = {"resume", NULL, "continue match ID, or the latest unfinished one"},
    [OPTION_LEVEL] = {"level", "L", "the computer's level, " LEVEL_RANGE},
    [OPTION_GAME] = {"game", "K", "the game of the match, from 1"},
    [OPTION_STUDY] = {"study", NULL, "then step through the mistakes, or try other moves"},
    [OPTION_GAMES] = {"games", "N", "the number of games"},
    [OPTION_SEED] = {"seed", "S", "makes it repeatable; 1 by default, but random for a puzzle"},
    [OPTION_JOBS] = {"jobs", "J", "how many cores to use; all by default"},
    [OPTION_HOST] = {"host", "H", "the address to listen on; 127.0.0.1 by default"},
    [OPTION_PORT] = {"port", "P", "the port; 8080 by default, and 0 picks a free one"},
    [OPTION_ORIGIN] = {"origin", "URL",
                       "where visitors find it, such as https://club.example behind a proxy; "
                       "separate several with commas"},
    [OPTION_SCENARIO] = {"scenario", "FILE", "other rules: a file, or classic, quick or long"},
    [OPTION_ENCODING] = {"encoding", "NAME",
                         "that of a file which is not UTF-8, such as windows-1250"},
    [OPTION_WORTH] = {"worth", NULL, "also measure what each kind of move is worth"},
    [OPTION_SWEEP] = {"sweep", "KEY=A,B,C",
                      "try several values of one number, such as city_price or weapons.bat.price"},
    [OPTION_BALANCE] = {"balance", "KEY",
                        "find the value of one number at which the first mover wins half, and "
                        "print the scenario with it"},
    [OPTION_BOT] = {"bot", "COMMAND", "a bot plays the second seat; give it again with --resume"},
    [OPTION_ROSTER] = {"roster", "FILE", "a CSV file with a name and a command for each bot"},
    [OPTION_FORMAT] =
        {"format", "KIND",
         "round-robin (the default), gauntlet (the first bot against each other) or swiss"},
    [OPTION_ROUNDS] = {"rounds", "R", "the rounds of a Swiss tournament"},
    [OPTION_SPRT] = {"sprt", NULL,
                     "stop once it is clear whether the first of two bots is stronger"},
    [OPTION_SPRT_ELO] = {"sprt-elo", "E", "the lead that --sprt looks for; 30 by default"},
    [OPTION_SHARD] = {"shard", "K/N", "play only part K of N, for 'arena report' to merge"},
    [OPTION_SKIP_BROKEN] = {"skip-broken", NULL, "leave out bots that do not start, and go on"},
    [OPTION_MOVETIME] = {"movetime", "MS", "a bot's time for a move; 100 by default"},
    [OPTION_MARGIN] = {"margin", "MS", "how late a move may be; 200 by default"},
    [OPTION_STARTUP] = {"startup", "MS", "a bot's time to start; 10000 by default"},
    [OPTION_MEMORY] = {"memory", "MB", "a limit on the memory of each bot's process"},
    [OPTION_WRAPPER] = {"wrapper", "COMMAND",
                        "put this before each bot's command, such as a sandbox"},
    [OPTION_CSV] = {"csv", NULL, "print CSV"},
    [OPTION_HTML] = {"html", NULL, "print one HTML page"},
    [OPTION_JSON] = {"json", NULL, "print JSON"},
    [OPTION_DB] = {"db", "FILE",
                   "the match database; by default $UNDERBOSS_DB, or underboss/underboss.db in the "
                   "XDG data folder"},
    [OPTION_HELP] = {"help", NULL, "show help"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};
