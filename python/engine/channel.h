/* A Channel whose calls go to a Python object: see underboss/_kit/process.py. If one of them
 * raises, as on Ctrl-C, the exception stays set and the later calls do nothing. So check
 * PyErr_Occurred after each use of the bot. */
#pragma once

#include "binding.h"
#include "bots/channel.h"

typedef struct {
    Channel channel;
    PyObject *process;
    PyObject *line, *errors; /* The bytes that the library is borrowing. */
} PythonChannel;

PythonChannel python_channel(PyObject *process);
void python_channel_free(PythonChannel *channel);
