/* The kit's calls on one bot. _engine.pyi describes them. */
#pragma once

#include "binding.h"
#include "bots/bot.h"

bool add_bot_calls(PyObject *module);

/* A converter for the "O&" format. */
int as_bot(PyObject *capsule, Bot **bot);

/* Converts the text to a str, and frees it. */
PyObject *str_of_text(Text *text);

/* After a failure, raises the library's error, unless the channel has left an exception. */
bool raise_unless_ok(bool ok, const Error *error);
