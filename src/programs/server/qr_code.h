#pragma once

#include "support/error.h"
#include "json/writer.h"

/* Puts `rows` of ones and zeros into an open object. */
bool put_qr_code(JsonWriter *json, const char *text, Error *error);
