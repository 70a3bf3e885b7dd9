/* The calls that start a bot's process, write to it and read from it. The library decides what to
 * send and what the answers mean, but does no input or output. So whoever runs the bot supplies
 * these calls: the arena in C, with a guard and a sandbox, and the student's kit in Python, on any
 * system. */
#pragma once

#include "match/fault.h"
#include "support/error.h"
#include "support/span.h"

enum {
    MAX_BOT_LINE = 1 << 16, /* A longer line is read as an empty one. */
    ERROR_TAIL = 2048,      /* How many bytes of error output a channel holds. */
};

typedef enum { PIPE_OK, PIPE_LATE, PIPE_CLOSED, PIPE_INTERRUPTED } PipeResult;

/* The likely reason that no answer has come. */
typedef enum { NO_CLUE, LINE_UNFINISHED, INPUT_UNREAD } Clue;

/* How a bot's program ended. */
typedef struct {
    FaultKind kind;  /* FAULT_START, FAULT_MEMORY or FAULT_STOPPED. */
    char words[256]; /* Such as "exited with status 1". Empty if it had to be killed. */
} Exit;

/* Each kind of channel is a struct that starts with this one. */
typedef struct Channel Channel;
struct Channel {
    /* Fails only if our own program or the system does. If the bot's program is missing, this
     * succeeds and the next call finds the pipe closed. */
    bool (*start)(Channel *channel, Error *error);

    /* Writes to the bot, and gives it so many seconds from now to answer. */
    PipeResult (*send)(Channel *channel, Span text, double seconds);

    /* Waits for the next line until that time is up. The line is valid until the next call. */
    PipeResult (*read_line)(Channel *channel, Span *line);

    Clue (*find_clue)(Channel *channel);

    /* Closes the bot's input, and gives it so many more seconds to answer. */
    void (*close_input)(Channel *channel, double seconds);

    /* Gives the bot so many seconds to exit, and then kills it and all that it started. */
    Exit (*stop)(Channel *channel, double seconds);

    /* The last ERROR_TAIL bytes that it wrote to standard error since the last call. This includes
     * all that it wrote before the last line that was read. They are valid until the next call. */
    Span (*take_errors)(Channel *channel);

    /* The time in seconds, from any fixed moment. */
    double (*now)(Channel *channel);
};
