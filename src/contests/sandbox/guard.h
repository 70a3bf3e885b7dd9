/* The process that stands between us and each bot, so that no bot or child of one outlives us.
 *
 * It is this program again, started as: GUARD_NAME MEGABYTES PLACE COMMAND... It runs the bot and
 * holds one end of a socket, the lifeline. When the bot ends, or our end closes because we stopped
 * or were killed, it kills all that the bot started, and writes down the lifeline how the bot
 * ended.
 */
#pragma once

#define GUARD_NAME "underboss-guard"

/* PLACE is the folder to run in, or this if the command starts a sandbox. Then the guard also holds
 * all of the bot's processes together to the memory limit, and to its own cores. */
#define IN_SANDBOX ""

/* In such a command, the guard replaces this word with a user id that no other running bot has. */
#define OWN_USER_ID "<own user id>"

enum { LIFELINE_DESCRIPTOR = 3 };

/* How the bot ended. This is the first byte of the guard's report, and words for a person follow.
 */
typedef enum {
    ENDED_BADLY = 'E',
    ENDED_WELL = 'W',
    NEVER_RAN = 'N',
    OVER_MEMORY = 'M'
} ProcessOutcome;

int guard_main(int argc, char **argv);
