/* Turning text of other encodings into UTF-8. */
#pragma once

#include "support/error.h"
#include "support/span.h"

/* Whether this system can read that encoding. */
bool encoding_is_known(const char *encoding);

/* Adds the text in UTF-8. False if it is not valid in that encoding, or that is not known. */
bool decode_text(Span bytes, const char *encoding, Text *text);
