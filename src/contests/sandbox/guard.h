/* Each bot runs below a guard process, which makes sure that neither the bot nor its children
 * outlive the arena.
 *
 * The guard is this same program, started as: GUARD_NAME MEGABYTES PLACE COMMAND... It holds one
 * end of a socket, called the lifeline, and the arena holds the other. When the bot ends or the
 * arena's end closes, the guard kills everything that the bot started. It then writes to the
 * lifeline how the bot ended. */
#pragma once

#define GUARD_NAME "underboss-guard"

/* PLACE is the folder to run the bot in, or this value if the command starts a sandbox. For a
 * sandbox, the guard also limits the total memory of the bot's processes, and keeps them on its own
 * cores. */
#define IN_SANDBOX ""

/* In such a command, the guard replaces this word with a user id that no other running bot has. */
#define OWN_USER_ID "<own user id>"

enum { LIFELINE_DESCRIPTOR = 3 };

/* A command that starts a sandbox finds the filter of call_filter.h here. */
enum { FILTER_DESCRIPTOR = 4 };

/* How the bot ended. This is the first byte of the guard's report, and words for a person follow.
 */
typedef enum {
    ENDED_BADLY = 'E',
    ENDED_WELL = 'W',
    NEVER_RAN = 'N',
    OVER_MEMORY = 'M'
} ProcessOutcome;

int guard_main(int argc, char **argv);
